from dataclasses import replace

import pytest

from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.engine.map import City, Hex, Label, Layout, Map, River, Side
from tests.editing.support import (
    RIGHT,
    SHIFT,
    click,
    click_button,
    drag,
    hexes,
    hold,
    let_go,
    point_at,
    press,
    steps,
)


def painted(page, symbol="^"):
    map = page.document.map
    return [at for at in map.grid if map.symbol_at(at) == symbol]


def test_a_fast_drag_skips_no_hex_and_is_one_step(page):
    drag(page, "C2", "C11")
    assert page.document.map.terrain[2] == ".^^^^^^^^^^."
    assert steps(page) == ["Paint terrain"]
    assert page.is_modified()
    press(page, "Ctrl+Z")
    assert not painted(page)
    assert not page.is_modified()


@pytest.mark.parametrize("layout", Layout)
def test_a_slanting_stroke_is_unbroken_in_every_layout(window, layout):
    page = window.add_map(Map.blank("Sheet", 10, 12, layout))
    start, end = hexes("A2 J11")
    drag(page, start, end)
    stroke = sorted(painted(page), key=lambda at: layout.distance(start, at))
    assert len(stroke) == layout.distance(start, end) + 1
    assert all(map(layout.adjacent, stroke, stroke[1:]))


@pytest.mark.parametrize(("size", "count"), [("1 hex", 1), ("7 hexes", 7), ("19 hexes", 19)])
def test_the_brush_has_three_sizes(window, page, size, count):
    click_button(window.docks.panel(ToolPanel), size)
    click(page, "E6")
    assert len(painted(page)) == count


def test_brackets_change_the_size_within_its_bounds(page):
    press(page, "]", "]", "]", "[")
    click(page, "E6")
    assert len(painted(page)) == 7


def test_digits_and_the_palette_choose_the_terrain(window, page):
    for key, at in zip("2345", hexes("A1 A2 A3 A4"), strict=True):
        press(page, key)
        click(page, at)
    press(page, "1")
    click(page, "A4")
    click_button(window.docks.panel(ToolPanel), "Lake")
    click(page, "A5")
    assert page.document.map.terrain[0] == "^o~.o......."


def test_right_click_picks_and_shift_click_draws_a_line(window):
    page = window.add_map(Map("Sheet", ("o.......", "........", "........")))
    click(page, "A1", RIGHT)
    assert window.status.hint.text().startswith("Lake: ")
    click(page, "C2")
    click(page, "C7", keys=SHIFT)
    assert page.document.map.terrain[2] == ".oooooo."


def test_fill_stops_at_other_terrain_and_the_eraser_makes_plain(window):
    page = window.add_map(Map("Sheet", ("..^..", "..^..", "..^..")))
    press(page, "F", "4")
    click(page, "B1")
    assert page.document.map.terrain == ("~~^..",) * 3
    press(page, "E")
    drag(page, "A1", "A3")
    assert page.document.map.terrain[0] == "....."
    assert steps(page) == ["Fill terrain", "Erase terrain"]


@pytest.mark.parametrize("key", ["Esc", "F"])
def test_a_cancelled_stroke_leaves_no_step(page, key):
    hold(page, "C2")
    point_at(page, "C6")
    assert len(painted(page)) == 5
    press(page, key)
    point_at(page, "C8")
    let_go(page, "C8")
    assert not painted(page)
    assert page.undo_stack.count() == 0
    assert not page.is_modified()


def test_undo_during_a_stroke_takes_back_that_stroke_alone(page):
    click(page, "A1")
    hold(page, "C2")
    press(page, "Ctrl+Z")
    let_go(page, "C4")
    assert painted(page) == hexes("A1")


def test_a_stroke_that_changes_nothing_is_no_step(page):
    press(page, "1")
    drag(page, "C2", "C6")
    assert page.undo_stack.count() == 0
    assert not page.is_modified()


@pytest.mark.parametrize("keys", [["4"], ["E"], ["F", "3"]])
def test_painting_erases_no_label_city_or_line(window, keys):
    at, side = Hex.parse("B2"), Side.parse("B2-B3")
    before = Map(
        "Sheet",
        ("^^^^",) * 3,
        labels=(Label("Sund", at),),
        cities=(City("Altdorf", at, (11,)),),
        rivers=(River("Aa", (side,)),),
        borders=(side,),
    )
    page = window.add_map(before)
    press(page, *keys)
    drag(page, "B1", "B4")
    assert page.document.map.symbol_at(at) != "^"
    assert replace(page.document.map, terrain=before.terrain) == before


def test_a_stroke_may_leave_the_sheet_and_come_back(page):
    drag(page, "A2", (1.5, -0.4), (5.5, -0.4), "A6")
    assert painted(page) == hexes("A2 A6")


def test_a_sheet_of_sea_begins_with_a_large_brush_of_land(window):
    page = window.add_map(Map("Ocean", ("~~~~~~~",) * 7))
    click(page, "D4")
    assert "".join(page.document.map.terrain).count(".") == 19
