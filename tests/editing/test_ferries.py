import pytest

from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.engine.map import Hex, Map
from tests.editing.support import (
    click,
    drag,
    fill_in,
    hexes,
    place_city,
    press,
    problem_codes,
    steps,
)


@pytest.fixture
def page(window):
    page = window.add_map(Map("Sheet", ("..~~~~..",) * 6))
    press(page, "Y")
    return page


def lay(page):
    click(page, "C2")
    click(page, "C7")


def route(page):
    [ferry] = page.document.map.ferries
    return list(ferry.route)


@pytest.mark.parametrize("how", [lay, lambda page: drag(page, "C2", "C5", "C7")])
def test_two_shores_give_the_route_over_the_water(page, how):
    how(page)
    assert route(page) == hexes("C2 C3 C4 C5 C6 C7")
    assert steps(page) == ["Lay ferry"]


def test_inland_is_refused_and_escape_forgets_the_first_shore(page):
    click(page, "C1")
    assert "beside the water" in page.notice.text()
    click(page, "C2")
    press(page, "Esc")
    click(page, "C7")
    assert page.undo_stack.count() == 0


def test_a_city_near_the_coast_stands_for_the_shore_beside_it(page):
    place_city(page, "C1", "Westport")
    press(page, "Y")
    click(page, "C7")
    click(page, "C1")
    assert route(page) == hexes("C7 C6 C5 C4 C3 C2")


def test_the_route_and_its_ends_are_adjusted_by_dragging(page):
    lay(page)
    drag(page, "C4", "D4", "E4")
    assert Hex.parse("E4") in route(page)
    drag(page, "C7", "D7")
    assert [route(page)[0], route(page)[-1]] == hexes("C2 D7")
    assert "bad-ferry" not in problem_codes(page)
    assert steps(page) == ["Lay ferry", "Adjust ferry", "Adjust ferry"]


def test_name_and_length_are_set_in_the_panel(window, page):
    lay(page)
    form = window.docks.panel(ToolPanel).form(ItemType.FERRY)
    assert form.length.value() == 5
    fill_in(form.name, "Sundfähre")
    fill_in(form.length, "12")
    press(page, "Return")
    [ferry] = page.document.map.ferries
    assert (ferry.name, ferry.length) == ("Sundfähre", 12)
    assert steps(page) == ["Lay ferry", "Rename ferry", "Change ferry's length"]
