import pytest
from PySide6.QtWidgets import QApplication

from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.engine.map import Layout, Map
from dampfross.engine.map.chains import connected_groups
from tests.editing.support import (
    RIGHT,
    between,
    click,
    click_button,
    double_click,
    drag,
    enter,
    fill_in,
    hold,
    let_go,
    point_at,
    press,
    problem_codes,
    sides,
    steps,
)

PENS = {
    "V": ("river", lambda map: set(map.river_sides)),
    "O": ("border", lambda map: set(map.borders)),
    "X": ("barrier", lambda map: set(map.barriers)),
}
# The zigzag between rows C and D, from one corner to another.
WEST, MIDDLE, EAST = "C2 C3 D2", "C3 C4 D3", "C4 C5 D4"
ZIGZAG = sides("C3-D2 C3-D3 C4-D3 C4-D4")


def draw_zigzag(page, **how):
    drag(page, between(page, WEST), between(page, EAST), **how)


@pytest.mark.parametrize("key", PENS)
def test_a_pen_draws_and_with_the_right_button_erases(page, key):
    word, drawn = PENS[key]
    press(page, key)
    draw_zigzag(page)
    assert drawn(page.document.map) == ZIGZAG
    click(page, between(page, "C3 D2"), RIGHT)
    assert drawn(page.document.map) == ZIGZAG - sides("C3-D2")
    draw_zigzag(page, button=RIGHT)
    assert not drawn(page.document.map)
    assert steps(page) == [f"Draw {word}", f"Erase {word}", f"Erase {word}"]


def test_the_left_button_erases_in_erase_mode_and_only_the_pens_own_line(window, page):
    for key in "VO":
        press(page, key)
        draw_zigzag(page)
    click_button(window.docks.panel(ToolPanel), "Erase")
    draw_zigzag(page)
    assert not page.document.map.borders
    assert page.document.map.river_sides == ZIGZAG


@pytest.mark.parametrize("layout", Layout)
def test_a_rough_fast_drag_is_one_unbroken_chain(window, layout):
    page = window.add_map(Map.blank("Sheet", 10, 12, layout))
    press(page, "O")
    drag(page, (1.2, 1.3), (4.1, 2.9), (4.6, 6.2), (9.3, 7.1))
    border = page.document.map.borders
    assert len(border) > 15
    assert len(connected_groups(layout, border)) == 1


def test_a_loop_that_is_taken_off_leaves_no_trace_on_the_screen(page):
    def screen():
        QApplication.processEvents()
        return page.screen().grabWindow(page.window().winId()).toImage()

    press(page, "V")
    problem_codes(page)
    hold(page, (1, 4))
    for place in [(5, 4), (7, 4), (7, 2.5), (5, 2.5), (5, 3.2), (5, 3.6), (5, 4), (5, 6)]:
        point_at(page, place)
        in_part = screen()
        page.canvas.update()
        assert screen() == in_part, place


def test_a_drag_shows_a_preview_and_escape_leaves_nothing(page):
    press(page, "V")
    spot = page.canvas.to_widget(between(page, "C3 D3")).toPoint()
    before = page.canvas.grab().toImage().pixelColor(spot)
    hold(page, between(page, WEST))
    point_at(page, between(page, EAST))
    assert page.canvas.grab().toImage().pixelColor(spot).name() == page.tool.colour
    press(page, "Esc")
    let_go(page, between(page, EAST))
    assert page.canvas.grab().toImage().pixelColor(spot) == before
    assert page.undo_stack.count() == 0


def test_click_by_click_with_backspace_and_enter(page):
    press(page, "O")
    for corner in (WEST, MIDDLE, "F5 F6 G6"):
        click(page, between(page, corner))
    press(page, "Backspace")
    click(page, between(page, EAST))
    assert not page.document.map.borders
    press(page, "Return")
    assert set(page.document.map.borders) == ZIGZAG
    assert steps(page) == ["Draw border"]


def test_a_river_is_named_on_the_board_or_in_the_panel_and_deleted(window, page):
    press(page, "V")
    draw_zigzag(page)
    double_click(page, between(page, "C3 D3"))
    enter(page, "Aa")
    assert page.document.map.rivers[0].name == "Aa"
    fill_in(window.docks.panel(ToolPanel).form(ItemType.RIVER).name, "Vecht")
    press(page, "Return")
    assert [river.name for river in page.document.map.rivers] == ["Vecht"]
    press(page, "Del")
    assert steps(page) == ["Draw river", "Name river", "Name river", "Delete river"]
    assert not page.document.map.rivers
