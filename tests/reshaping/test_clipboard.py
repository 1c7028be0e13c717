import json
from itertools import pairwise

import pytest
from PySide6.QtGui import QGuiApplication

from dampfross.engine.files import map_text, read_map
from dampfross.engine.map import Layout, Map
from tests.editing.support import RIGHT, click, point_at, press, steps, wait_until
from tests.map.worlds import TEXT, inselland, where
from tests.reshaping.test_selecting import select


def test_a_paste_floats_until_it_is_clicked_down_and_says_what_it_renamed(page):
    select(page, "B4", "B6")
    press(page, "Ctrl+C", "Ctrl+V")
    point_at(page, "G3")
    wait_until(lambda: where(page.document.map).get("Osthafen 2") == "G4")
    assert steps(page) == []
    click(page, "E5")
    point_at(page, "G3")
    assert where(page.document.map)["Osthafen 2"] == "E6"
    assert steps(page) == ["Paste"]
    assert "Osthafen to Osthafen 2" in page.notice.text()
    assert "Osthafen 2 gets 15" in page.notice.text()


@pytest.mark.parametrize("way", ["Esc", "B", "right button"])
def test_a_cancelled_paste_leaves_nothing(page, way):
    select(page, "B4", "B6")
    press(page, "Ctrl+C", "Ctrl+V")
    point_at(page, "G3")
    click(page, "G3", RIGHT) if way == "right button" else press(page, way)
    assert (page.document.map, steps(page), page.is_modified()) == (inselland(), [], False)


@pytest.mark.parametrize("layout", Layout)
def test_cut_from_a_shifted_row_and_paste_into_another_map(window, page, layout):
    select(page, "B1", "C7")
    press(page, "Ctrl+X")
    assert (where(page.document.map), steps(page)) == ({}, ["Cut"])
    other = window.add_map(Map.blank("Other", 10, 12, layout))
    press(other, "Ctrl+V")
    click(other, "E6")
    map = other.document.map
    altdorf, westhafen, _ = map.cities
    assert layout.distance(altdorf.at, westhafen.at) == 3
    assert all(layout.adjacent(*it) for it in (*map.river_sides, *pairwise(map.ferries[0].route)))
    assert (len(map.river_sides), map.terrains[0].name, map.symbols.count("s")) == (2, "swamp", 1)
    assert ("30°" in other.notice.text()) != layout.pointy


def test_the_clipboard_holds_a_map_file_and_takes_one(window, page):
    select(page, "B4", "B6")
    press(page, "Ctrl+C")
    assert read_map(QGuiApplication.clipboard().text()).terrain == (".~.",)
    QGuiApplication.clipboard().setText(TEXT)
    other = window.add_map(Map.blank("Other", 12, 16))
    press(other, "Ctrl+V", "Shift+X")
    click(other, "F8")
    altdorf, westhafen, _ = other.document.map.cities
    assert altdorf.at.column == westhafen.at.column + 3


@pytest.mark.parametrize(
    ("text", "said"),
    [("Dear diary", "no piece of a map"), (TEXT.replace("at: B4", "at: 4B"), "4B")],
)
def test_other_text_is_not_pasted(page, text, said):
    QGuiApplication.clipboard().setText(text)
    press(page, "Ctrl+V")
    assert said in page.notice.text()
    assert not page.is_modified()


REMARKED = [
    "  # the capital\n  - {name: Altdorf,",
    "numbers: [12]}  # a port\n",
    "numbers: [13], x-size: 3}  # another\n",
    "]}  # short\n",
    "]}  # daily\n",
    "}  # gloomy\n",
    "build: 2}  # wet\n",
]


@pytest.mark.parametrize("elsewhere", [False, True])
def test_comments_and_notes_go_through_the_clipboard(window, page, elsewhere):
    select(page, "B1", "C7")
    press(page, "Ctrl+X")
    assert "a port" not in map_text(page.document.map)
    if elsewhere:
        page = window.add_map(Map.blank("Other", 10, 12))
    for _ in range(2):
        press(page, "Ctrl+V")
        click(page, "E5")
        text = map_text(page.document.map)
        assert [text.count(it) for it in REMARKED] == [1] * len(REMARKED)
        press(page, "Ctrl+X")


@pytest.mark.parametrize(
    "cities",
    [
        "cities: [{name: Fern, at: J12}]",
        "cities: [\n  {name: Fern, at: J12},  # far\n]",
        "cities: []",
        "cities:\n- name: Fern\n  at: J12",
    ],
)
def test_comments_come_into_any_style_of_list_and_out_again(window, page, cities):
    select(page, "B4", "B6")
    press(page, "Ctrl+C")
    other = window.add_map(read_map(map_text(Map.blank("Other", 10, 12)) + cities + "\n"))
    press(other, "Ctrl+V")
    click(other, "E5")
    text = map_text(other.document.map)
    assert [text.count(it) for it in ("# a port", "# another", "x-size: 3")] == [1, 1, 1]
    assert ("# far" in text) == ("# far" in cities)
    assert text.startswith("format:")
    press(window.add_map(read_map(text)), "Ctrl+A", "Ctrl+C")
    assert "# another" in QGuiApplication.clipboard().text()


def test_a_lone_item_brings_its_notes_and_a_json_file_stays_json(window, page):
    head = "format: dampfross-map/1\nname: One\nterrain: .\n"
    QGuiApplication.clipboard().setText(head + "cities: {name: A, at: A1, x-k: [big, 2]}  # c\n")
    press(page, "Ctrl+V")
    click(page, "E5")
    assert "{name: A, at: E5, x-k: [big, 2]}  # c\n" in map_text(page.document.map)
    data = {"format": "dampfross-map/1", "name": "J", "terrain": "...\n..."}
    other = window.add_map(read_map(json.dumps(data | {"cities": [{"name": "Z", "at": "B3"}]})))
    press(other, "Ctrl+V")
    click(other, "A1")
    assert json.loads(map_text(other.document.map))["cities"][1]["x-k"] == ["big", 2]
