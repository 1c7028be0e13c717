import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from dampfross.engine.map import Hex, Map
from tests.editing.support import hold, let_go, point_at, press, steps, wait_until


@pytest.fixture
def page(window):
    """A board of which only the middle is in view."""
    page = window.add_map(Map.blank("Wide", 21, 30))
    point_at(page, "K15")
    page.canvas.zoom_by(1.3 * page.canvas.width() / 30 / page.canvas.scale)
    return page


def right_edge(page):
    canvas = page.canvas
    return canvas.to_board(QPointF(canvas.width() - 2, canvas.height() / 2))


def drag_to_the_last_column(page):
    assert page.canvas.visible_area().right() < 28
    hold(page, "K15")
    point_at(page, right_edge(page))
    wait_until(lambda: page.canvas.visible_area().right() > 30, seconds=10)


def test_a_selection_grows_while_the_view_scrolls(page):
    press(page, "R")
    drag_to_the_last_column(page)
    let_go(page, right_edge(page))
    assert Hex.parse("K30") in page.document.area


def test_a_river_goes_on_while_the_view_scrolls(page):
    press(page, "V")
    drag_to_the_last_column(page)
    let_go(page, right_edge(page))
    assert max(side.b.column for side in page.document.map.river_sides) == 29
    assert len(steps(page)) == 1


@pytest.mark.parametrize("why", ["let go", "cancelled", "came back", "no button", "all in view"])
def test_the_view_stands_still(page, why):
    press(page, "R", *["Ctrl+0"] * (why == "all in view"))
    if why != "no button":
        hold(page, "K15")
    point_at(page, right_edge(page))
    if why == "let go":
        let_go(page, right_edge(page))
    elif why == "cancelled":
        press(page, "Esc")
    elif why == "came back":
        point_at(page, "K16")
    before = page.canvas.visible_area()
    QTest.qWait(100)
    assert page.canvas.visible_area() == before
    let_go(page, "K16")
