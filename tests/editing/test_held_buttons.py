"""Any command may come while a mouse button is down."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from dampfross.editor.editing.tools.catalogue import tool_entries
from dampfross.editor.features.lab.page import LabPage
from dampfross.engine.map import City, Hex, Map
from tests.editing.support import LEFT, PLAIN_KEYS, RIGHT, hold, let_go, press, steps
from tests.game.support import FLAT, new_game
from tests.play.support import open_game

CITY = "B2"
SMALL = replace(Map.blank("Small", 5, 6), cities=(City("Au", Hex.parse(CITY), (11,)),))


def test_the_lab_opens_under_the_right_button_and_no_menu_follows(window):
    page = window.add_map(SMALL)
    press(page, "C")
    hold(page, CITY, RIGHT)
    press(page, "F6")
    let_go(page, CITY, RIGHT)
    assert isinstance(window.page, LabPage)
    assert QApplication.activePopupWidget() is None


def refuse_dialogs(window):
    timer = QTimer(window, interval=1)
    timer.timeout.connect(
        lambda: isinstance(it := QApplication.activeModalWidget(), QDialog) and it.reject()
    )
    timer.start()


def drag_through(window, page, button, name, start, end):
    """Mouse events go where the board was, since the command may take the page away."""
    QApplication.processEvents()
    there = page.canvas.to_widget(page.canvas.map.layout.centre(Hex.parse(end))).toPoint()
    there = page.canvas.mapTo(window, there)
    hold(page, start, button)
    window.commands[name].trigger()
    if button == LEFT:
        QTest.mouseMove(window.windowHandle(), there)
    QTest.mouseRelease(window.windowHandle(), button, PLAIN_KEYS, there)


@pytest.mark.parametrize("button", [LEFT, RIGHT])
@pytest.mark.parametrize("tool", [it.name for it in tool_entries()])
def test_no_command_breaks_into_a_drag(window, tool, button):
    """One command stands for each kind: other tools, edits, dialogs, other tabs, no tab."""
    refuse_dialogs(window)
    window.resize(window.minimumSizeHint())  # Painting is most of the work.
    other = window.add_map(SMALL)
    page = window.add_map(SMALL)
    for name in ["city", "delete", "undo", "select_all", "turn_right", "paste", "details", "close"]:
        window.commands[tool].trigger()
        drag_through(window, page, button, name, "B2", "C4")
        if popup := QApplication.activePopupWidget():
            popup.close()
        if name != "close":
            page.settle()
            page.undo_stack.setIndex(0)
            assert page.document.map == SMALL, name
    assert other.document.map == SMALL


@pytest.mark.parametrize("name", ["play", "lab", "close"])
def test_no_move_is_made_by_a_drag_that_a_command_broke_off(window, name):
    refuse_dialogs(window)
    page = open_game(window, new_game(FLAT, "roll 3"))
    game = page.play
    drag_through(window, page, LEFT, name, "B1", "B3")
    assert not any("build" in str(move) for move in game.record().moves)


def test_a_dialog_ends_a_stroke_for_good(window, page):
    refuse_dialogs(window)
    press(page, "2")
    drag_through(window, page, LEFT, "new", "B2", "C4")
    assert steps(page) == []
