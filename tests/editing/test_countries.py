import pytest

from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.panels.problems import ProblemsPanel
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.engine.map import City, Hex, Map, find_territory
from tests.editing.support import (
    RIGHT,
    between,
    click,
    click_button,
    double_click,
    drag,
    enter,
    hexes,
    place_city,
    press,
    problem_codes,
    sides,
    steps,
)

EAST = dict.fromkeys(hexes("A6 A7 B6 B7 C6 C7"), "Ostland")
BORDER = sides("A5-A6 A6-B5 B5-B6 B5-C6 C5-C6")


@pytest.fixture
def page(window):
    cities = City("Altdorf", Hex.parse("A1"), (11,), True), City("Talheim", Hex.parse("C3"), (12,))
    return window.add_map(Map("Sheet", (".......",) * 3, cities=cities))


def paint_ostland(page):
    press(page, "U")
    drag(page, "A6", "A7", "B7", "B6", "C6", "C7")
    enter(page, "Ostland")


def test_the_country_brush_draws_the_border_in_one_step(page):
    paint_ostland(page)
    assert set(page.document.map.borders) == BORDER
    assert find_territory(page.document.map) == EAST == page.document.territory
    assert steps(page) == ["Paint country"]


def test_the_brush_picks_home_land_and_moves_the_border_back(page):
    paint_ostland(page)
    click(page, "B2", RIGHT)
    drag(page, "A6", "B6", "C6")
    assert sorted(find_territory(page.document.map)) == hexes("A7 B7 C7")
    assert set(page.document.map.borders) == sides("A6-A7 A7-B6 B6-B7 B6-C7 C6-C7")


def test_a_country_that_is_not_named_leaves_no_trace(page):
    before = page.document.map
    press(page, "U")
    drag(page, "A6", "A7")
    press(page, "Esc", "N")
    click(page, "B7")
    press(page, "Esc")
    assert page.document.map is before
    assert not page.document.territory
    assert page.undo_stack.count() == 0


def test_a_country_is_renamed_and_deleted(page):
    paint_ostland(page)
    press(page, "N")
    double_click(page, "B7")
    enter(page, "Fernland")
    assert set(page.document.territory.values()) == {"Fernland"}
    press(page, "Del")
    assert not page.document.map.countries
    assert not page.document.map.borders
    assert not page.document.territory


def test_while_a_border_is_open_the_board_keeps_its_colouring(window, page):
    paint_ostland(page)
    press(page, "O")
    click(page, between(page, "B5 B6"), RIGHT)
    assert "open-border" in problem_codes(page)
    assert page.document.territory == EAST
    assert "open near B5-B6" in window.docks.panel(ProblemsPanel).list.item(0).text()
    drag(page, between(page, "A6 B5 B6"), between(page, "B5 B6 C6"))
    assert "open-border" not in problem_codes(page)


def test_water_on_a_countrys_mark_leaves_the_rest_foreign(page):
    paint_ostland(page)
    [mark] = page.document.map.countries[0].at
    press(page, "3")
    click(page, mark)
    assert set(find_territory(page.document.map)) == set(EAST) - {mark}


def test_a_city_abroad_gets_no_key_number(page):
    paint_ostland(page)
    place_city(page, "B7", "Fernau")
    assert page.document.map.cities[-1].numbers == ()


def test_one_click_brings_a_country_into_the_game(window, page):
    paint_ostland(page)
    click_button(window, "Let trains run here")
    map = page.document.map
    [row] = map.special_runs.table
    assert (len(row.rolls), row.to) == (6, ("Ostland",))
    assert map.rules == {"build": {"abroad": True}, "runs": {"special": True}}
    assert problem_codes(page) == ["missing-number"]
    assert not window.docks.panel(ToolPanel).form(ItemType.COUNTRY).lead_runs.isVisible()
