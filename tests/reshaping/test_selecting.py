from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QToolBar

from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.editor.editing.tools.catalogue import tool_entries
from dampfross.engine.files import load_map
from tests.editing.support import (
    RIGHT,
    SHIFT,
    click,
    click_button,
    click_on,
    double_click,
    drag,
    hexes,
    hold,
    let_go,
    point_at,
    press,
    problem_codes,
    steps,
)
from tests.map.worlds import TEXT, H, inselland, where

CONTROL = Qt.KeyboardModifier.ControlModifier


def selected(page):
    return " ".join(str(at) for at in sorted(page.document.area))


def select(page, one, other):
    press(page, "R", "Esc")
    drag(page, one, other)


def test_rectangles_add_subtract_and_overlap_without_changing_the_map(page):
    select(page, "D2", "E4")
    assert selected(page) == "D2 D3 D4 E2 E3 E4"
    drag(page, "E4", "E6", keys=SHIFT)
    drag(page, "D3", "E3", keys=CONTROL)
    assert selected(page) == "D2 D4 E2 E4 E5 E6"
    drag(page, "E1", "F5", keys=SHIFT | CONTROL)
    assert selected(page) == "E2 E4 E5"
    click(page, "G8")
    assert (selected(page), steps(page), page.is_modified()) == ("", [], False)


def test_all_none_and_the_rest(page):
    press(page, "Ctrl+A")
    assert len(page.document.area) == 96
    drag(page, "A3", "H12", keys=CONTROL)
    press(page, "Ctrl+I")
    assert len(page.document.area) == 80
    press(page, "Ctrl+Shift+A")
    assert selected(page) == ""


def test_the_lasso_and_like_terrain(window, page):
    press(page, "L")
    drag(page, "D4", "D5", "E6", "F5", "F4", "E4")
    assert selected(page) == "D4 D5 E4 E5 E6 F4 F5"
    press(page, "4")
    click(page, "G2")
    press(page, "R")
    click_button(window.docks.panel(ToolPanel), "Terrain")
    click(page, "A5")
    assert selected(page) == "A5 B5 C5"
    double_click(page, "A5")
    assert selected(page) == "A5 B5 C5 G2"


def test_the_fill_fills_the_selection(page):
    select(page, "B1", "B3")
    press(page, "F", "3")
    click(page, "B3")
    assert page.document.map.terrain[1] == "ooo.~......."


def test_a_drag_moves_everything_as_one_step_and_the_file_keeps_its_comments(page):
    select(page, "A1", "C7")
    drag(page, "A1", "B1", "C2", "D2")
    assert where(page.document.map) == {"Altdorf": "E3", "Westhafen": "E6", "Osthafen": "E8"}
    assert (steps(page), page.is_modified()) == (["Move selection"], True)
    assert H("D2") in page.document.area
    press(page, "Ctrl+S")
    assert load_map(page.file()) == page.document.map
    assert page.file().read_text().count("#") == TEXT.count("#")
    press(page, "Ctrl+Z")
    assert page.document.map == inselland()
    assert H("A1") in page.document.area


def test_a_cancelled_or_returned_move_leaves_no_step(page):
    select(page, "A1", "C3")
    hold(page, "B2")
    point_at(page, "E2")
    assert where(page.document.map)["Altdorf"] == "E1"
    press(page, "Esc")
    let_go(page, "E2")
    drag(page, "B2", "E4", "B2")
    assert (page.document.map, steps(page), page.is_modified()) == (inselland(), [], False)
    assert len(page.document.area) == 9


def test_a_move_that_would_lose_a_city_waits_for_enter(page):
    select(page, "B4", "B6")
    drag(page, "B4", "E11")
    assert steps(page) == []
    assert "Enter" in page.hint()
    press(page, "Return")
    assert steps(page) == ["Move selection"]
    assert "Osthafen" not in where(page.document.map)


def test_saving_does_not_agree_to_a_loss(page):
    select(page, "B4", "B6")
    drag(page, "B4", "E11")
    press(page, "Ctrl+S")
    assert load_map(page.file()) == page.document.map == inselland()


def test_moving_on_brings_back_what_was_covered(page):
    press(page, "3")
    click(page, "E2")
    select(page, "B2", "B1")
    drag(page, "B2", "E2")
    assert page.document.map.terrain[4][:3] == ".^."
    press(page, "Right", "Right")
    assert page.document.map.terrain[4][:5] == ".o.^."
    assert steps(page)[1:] == ["Move selection"] * 3


def test_turning_and_flipping_in_place(window, page):
    select(page, "B4", "B6")
    drag(page, "B5", "E5")
    before = page.document.map
    press(page, "Z")
    assert page.document.map.ferries[0].route == tuple(hexes("D4 E5 F5"))
    press(page, "Shift+X")
    assert page.document.map.ferries[0].route == tuple(hexes("D5 E5 F4"))
    press(page, "Shift+Y")
    assert page.document.map.ferries[0].route == tuple(hexes("F5 E5 D4"))
    for _ in range(4):
        click_on(window.docks.panel(ToolPanel).options["picking"].buttons["turn_left"])
    assert page.document.map == before
    assert steps(page)[1:4] == ["Turn", "Flip", "Flip"]


def test_with_all_selected_the_sheet_itself_turns(page):
    codes = problem_codes(page)
    press(page, "Ctrl+A", "Z")
    assert page.document.map.grid.rows > 8
    assert (len(page.document.map.cities), problem_codes(page)) == (3, codes)
    press(page, *["Z"] * 5)
    assert page.document.map == inselland()


def test_delete_clears_the_selection(page):
    select(page, "A1", "C3")
    press(page, "Del")
    map = page.document.map
    assert (map.rivers, map.labels, map.barriers, len(map.cities)) == ((), (), (), 2)
    assert steps(page) == ["Delete selection"]


def test_the_right_button_offers_what_can_be_done(page):
    select(page, "A1", "C3")
    click(page, "B2", RIGHT)
    menu = QApplication.activePopupWidget()
    assert [it.text() for it in menu.actions()][:3] == ["Cut", "Copy", "Paste"]
    menu.close()


def test_every_tool_has_room_on_a_small_screen(window, page):
    QApplication.processEvents()
    bar = window.findChild(QToolBar, "tool_bar")
    assert window.height() <= 700
    assert all(bar.widgetForAction(window.commands[it.name]).isVisible() for it in tool_entries())
