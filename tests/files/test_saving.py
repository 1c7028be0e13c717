import json
import os
from contextlib import nullcontext
from dataclasses import replace
from difflib import ndiff
from pathlib import Path

import pytest
import yaml

from dampfross.engine.files import load_map, map_text, read_map, save_map
from dampfross.engine.map import City, Hex, Label, Layout, Map, Side
from dampfross.engine.messages import DampfrossError
from tests.files.samples import ISLAND

island = read_map(ISLAND)
altdorf, westhafen, osthafen = island.cities
HEAD = "format: dampfross-map/1\nname: M\nterrain: |\n  . .\n   . .\n"


def changes(map, **fields):
    """The lines that this edit takes out of the file and puts in."""
    edited = replace(map, **fields)
    text = map_text(edited)
    assert read_map(text) == edited
    lines = list(ndiff(map.source.splitlines(), text.splitlines()))
    return [it[2:] for it in lines if it[0] == "-"], [it[2:] for it in lines if it[0] == "+"]


def painted(map):
    return replace(map, terrain=("^" + map.terrain[0][1:], *map.terrain[1:]))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_the_bytes_stay_but_for_a_painted_hex(write, encoding, line_end):
    text = ISLAND.replace("\n", line_end).rstrip()
    path = write("Größe 1.yml", text.encode(encoding))
    map = load_map(path)
    assert map == island
    save_map(map, path)
    assert path.read_bytes() == text.encode(encoding)
    save_map(painted(map), path)
    assert path.read_bytes() == text.replace(". . ~ ~ . . . .", "^ . ~ ~ . . . .").encode(encoding)


def test_painting_keeps_the_authors_spacing():
    map = read_map(HEAD.replace(". .\n   . .", "..\n  .\t."))
    assert changes(map, terrain=("..", ".~")) == (["  .\t."], ["  .\t~"])


@pytest.mark.parametrize(
    ("layout", "block"),
    [
        ("odd-r", "|\n  . ^\n   ~ o\n  _ .\n"),
        ("even-r", "|2\n   . ^\n  ~ o\n   _ .\n"),
        ("odd-q", "|\n  . ^\n  ~ o\n  _ .\n"),
        ("even-q", "|\n  . ^\n  ~ o\n  _ .\n"),
    ],
)
def test_terrain_looks_like_the_board(layout, block):
    map = Map("M", (".^", "~o", "_."), Layout(layout))
    assert map_text(map).endswith(f"layout: {layout}\nterrain: {block}")
    resized = map_text(replace(map, source=HEAD))
    assert resized.endswith(f"terrain: {block}")
    assert yaml.safe_load(resized)["terrain"].split() == list(".^~o_.")


def test_an_edited_item_keeps_its_comments_and_notes():
    moved = replace(osthafen, at=Hex.parse("B5"), start=True)
    assert changes(island, cities=(altdorf, westhafen, moved)) == (
        ["    at: A5  # on the beach"],
        ["    at: B5  # on the beach", "    start: true"],
    )
    assert changes(island, cities=(replace(altdorf, start=False), westhafen, osthafen))[1] == [
        "  - {name: Altdorf, at: A1, numbers: [11, 12], x-people: 900}"
    ]


def test_comments_go_only_with_their_item():
    assert changes(island, cities=(westhafen, osthafen)) == (ISLAND.splitlines()[12:14], [])
    assert changes(island, cities=(altdorf, osthafen)) == ([ISLAND.splitlines()[14]], [])
    assert "  # beyond the sound" not in changes(island, cities=())[0]


def test_a_commented_out_entry_is_not_part_of_the_next():
    map = read_map(HEAD + "cities:\n# - {name: A, at: A1}\n- {name: B, at: A2}\n")
    assert map_text(replace(map, cities=())).endswith("cities: []\n# - {name: A, at: A1}\n")


def test_comments_move_with_their_item():
    text = map_text(replace(island, cities=(westhafen, osthafen, altdorf)))
    assert '"move, perhaps"]\n  # the capital\n  - {name: Altdorf' in text


def test_a_side_changes_one_line_of_a_long_list():
    assert changes(island, borders=island.borders[1:]) == (
        ["  A7-A8, A8-B7,  # northern part"],
        ["  A8-B7,  # northern part"],
    )
    assert changes(island, borders=(*island.borders, Side.parse("A1-A2")))[1] == [
        "  B7-B8, B7-C8, C7-C8, A1-A2]"
    ]


def test_many_new_sides_are_wrapped():
    sides = tuple(Side(Hex(0, n), Hex(1, n)) for n in range(200))
    for map in (island, read_map(HEAD), read_map(HEAD + "borders: []\n")):
        _, added = changes(map, borders=map.borders + sides)
        assert 90 < max(len(it) for it in added) <= 100


def test_resizing_keeps_every_comment_in_its_place():
    def down(at):
        return Hex(at.row + 1, at.column)

    _, added = changes(
        island,
        layout=Layout.EVEN_R,
        terrain=("~" * 8, *island.terrain),
        cities=tuple(replace(it, at=down(it.at)) for it in island.cities),
        borders=tuple(Side(*map(down, it)) for it in island.borders),
        barriers=tuple(Side(*map(down, it)) for it in island.barriers),
    )
    assert [it for it in added if "#" in it] == [
        "terrain: |2  # seen from the south",
        "  - {name: Westhafen, at: B2}  # only a port",
        "    at: B5  # on the beach",
        "  B7-B8, B8-C7,  # northern part",
        "- C1-C2  # the cliff",
    ]


def test_notes_outlast_the_rule_beside_them():
    assert changes(island, rules={})[1] == ["  ferry: {x-why: too strong}"]


def test_notes_go_with_the_table_of_special_runs():
    map = read_map(ISLAND.replace("every: 4", "every: 4\n  x-note: rare"))
    removed, added = changes(map, special_runs=None)
    assert (len(removed), added) == (6, [])


def test_a_new_list_takes_its_usual_place():
    map = read_map(HEAD + "rules: {}\n")
    text = map_text(replace(map, author="Me", labels=(Label("Hi", Hex(0, 0)),)))
    assert list(yaml.safe_load(text)) == ["format", "name", "author", "terrain", "labels", "rules"]


def test_notes_of_several_lines_leave_the_comment_outside():
    map = read_map(HEAD + "notes: old  # for the legend\n            # keep it short\n")
    assert changes(map, notes="one\ntwo")[1] == [
        "# keep it short",
        "notes: |-  # for the legend",
        "  one",
        "  two",
    ]


@pytest.mark.parametrize(
    "name", ["No", "On", "Null", "1860", "0711", "1e3", "~", "a: b", "#1", " x", "<b>&%s{0}", "=A1"]
)
def test_names_stay_text_for_any_yaml_reader(name):
    text = map_text(replace(island, name=name, cities=(City(name, Hex(0, 0)),)))
    data = yaml.safe_load(text)
    assert data["name"] == data["cities"][0]["name"] == read_map(text).name == name


def test_json_stays_json():
    map = read_map(json.dumps(yaml.safe_load(ISLAND), indent=2))
    cities = (*map.cities[1:], City("Neu", Hex(2, 0), (14,), start=True))
    data = json.loads(map_text(replace(painted(map), cities=cities, author="Me")))
    assert data["cities"][2] == {"name": "Neu", "at": "C1", "numbers": [14], "start": True}
    assert (data["author"], data["x-version"], data["terrain"][0]) == ("Me", 7, "^")


def test_an_edit_does_not_spread_through_an_alias():
    map = read_map(HEAD + "borders: &both [A1-A2]  # one\nbarriers: *both  # two\n")
    assert changes(map, borders=())[1] == ["borders: &both []  # one", "barriers: [A1-A2]  # two"]


def test_a_borrowed_key_is_overridden():
    map = read_map(HEAD + "x-big: &big {start: true}\ncities:\n  - {<<: *big, name: A, at: A1}\n")
    assert changes(map, cities=(replace(map.cities[0], start=False),))[1] == [
        "  - {<<: *big, name: A, at: A1, start: false}"
    ]


def test_a_file_that_defies_patching_loses_nothing():
    odd = HEAD + "? cities\n: - {name: A, at: A1, x-n: 5}  # first\n? author\n: Me  # second\n"
    odd += "rules: {ferry: {price: 1, x-why: so}}\n"
    map = read_map(odd)
    text = map_text(replace(map, rules={}, cities=(replace(map.cities[0], name="B"),)))
    assert yaml.safe_load(text)["cities"] == [{"name": "B", "at": "A1", "x-n": 5}]
    assert yaml.safe_load(text)["rules"] == {"ferry": {"x-why": "so"}}
    assert "# first" in text
    assert "# second" in text


def test_what_would_not_open_is_not_saved(write):
    path = write("island.yaml", ISLAND)
    with pytest.raises(DampfrossError, match="more than 500 rows"):
        save_map(replace(island, terrain=(".",) * 501), path)
    assert load_map(path).source == ISLAND


def test_a_failed_save_leaves_the_old_file(write, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = write("island.yaml", ISLAND)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(DampfrossError, match="No space left"):
        save_map(painted(island), path)
    assert load_map(path).source == ISLAND
    assert list(path.parent.iterdir()) == [path]


def test_a_pin_of_a_traced_map_can_be_moved_after_reopening():
    pins = "[[0, 0, 0, 0], [60, 0, 400, 0], [60, 60, 400, 260], [0, 60, 0, 260]]"
    map = read_map(f"{HEAD}underlay:\n  image: a.png\n  opacity: 70\n  pins: {pins}  # corners\n")
    first, *others = map.underlay.pins
    moved = replace(map.underlay, pins=(first._replace(pixel_x=5), *others))
    assert map_text(replace(map, underlay=moved)) == map.source.replace("[[0,", "[[5,")


@pytest.mark.parametrize("fault", [TypeError, RecursionError, KeyError])
def test_any_fault_in_patching_gives_the_tidy_form(monkeypatch, fault):
    def fail(*_):
        raise fault

    edited = painted(island)
    monkeypatch.setattr("dampfross.engine.files.saving.Patcher.patched", fail)
    text = map_text(edited)
    assert read_map(text) == edited
    assert "# the cliff" in text
    assert "x-people: 900" in text
    monkeypatch.setattr("dampfross.engine.files.saving.with_notes", fail)
    assert map_text(edited) == map_text(replace(edited, source=None))


@pytest.mark.parametrize(("refusals", "is_saved"), [(8, True), (99, False)])
def test_a_file_that_a_virus_scanner_holds_is_tried_for_a_second(
    write, monkeypatch, refusals, is_saved
):
    path, swap, waits = write("map.yaml", ISLAND), Path.replace, []

    def scanned(aside, target):
        if len(waits) < refusals:
            raise PermissionError(13, "Access is denied")
        return swap(aside, target)

    monkeypatch.setattr(Path, "replace", scanned)
    monkeypatch.setattr("time.sleep", waits.append)
    with nullcontext() if is_saved else pytest.raises(DampfrossError, match="Access is denied"):
        save_map(painted(island), path)
    assert load_map(path) == (painted(island) if is_saved else island)
    assert 0.5 < sum(waits) < 1.5
