"""Using the editor as a person does. Events go to the top window, so Qt itself routes them.

A place on the board is a hex's name such as "B3", a `Hex`, or a point in board units.
"""

import time
from contextlib import contextmanager

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDockWidget,
    QLineEdit,
    QMenu,
    QProgressDialog,
)

from dampfross.engine.map import Hex, Side

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN_KEYS, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def hexes(names):
    return [Hex.parse(name) for name in names.split()]


def sides(names):
    return {Side.parse(name) for name in names.split()}


def between(page, names):
    """The point amid these hexes: the middle of a side for two, a corner for three."""
    centres = [page.canvas.map.layout.centre(at) for at in hexes(names)]
    return tuple(sum(values) / len(centres) for values in zip(*centres, strict=True))


def _aim(widget, position):
    top = widget.window()
    return top.windowHandle(), widget.mapTo(top, position)


def _aim_at(page, place):
    QApplication.processEvents()
    if isinstance(place, str):
        place = Hex.parse(place)
    point = page.canvas.map.layout.centre(place) if isinstance(place, Hex) else place
    position = page.canvas.to_widget(point).toPoint()
    assert page.canvas.rect().contains(position), f"{place} is out of view"
    return _aim(page.canvas, position)


def point_at(page, *places):
    for place in places:
        QTest.mouseMove(*_aim_at(page, place))


def hold(page, place, button=LEFT, keys=PLAIN_KEYS):
    point_at(page, place)
    handle, position = _aim_at(page, place)
    QTest.mousePress(handle, button, keys, position)


def let_go(page, place, button=LEFT, keys=PLAIN_KEYS):
    handle, position = _aim_at(page, place)
    QTest.mouseRelease(handle, button, keys, position)


def drag(page, *places, button=LEFT, keys=PLAIN_KEYS):
    """One mouse event for each place, as from a very fast hand."""
    hold(page, places[0], button, keys)
    point_at(page, *places[1:])
    let_go(page, places[-1], button, keys)


def click(page, place, button=LEFT, keys=PLAIN_KEYS):
    drag(page, place, button=button, keys=keys)


def double_click(page, place):
    point_at(page, place)
    handle, position = _aim_at(page, place)
    QTest.mouseDClick(handle, LEFT, PLAIN_KEYS, position)


def _let_settle(widget):
    """A new size climbs through nested layouts in several rounds of events."""
    before = None
    while before != (before := (widget.mapTo(widget.window(), QPoint()), widget.size())):
        QApplication.processEvents()


def click_on(widget, position=None, keys=PLAIN_KEYS):
    QApplication.processEvents()
    _let_settle(widget)
    assert widget.isVisible()
    if position is None:
        # A check box answers only where its box and text are.
        position = QPoint(min(10, widget.width() // 2), widget.height() // 2)
    handle, position = _aim(widget, position)
    QTest.mouseClick(handle, LEFT, keys, position)


def close_panel(panel):
    """Click the cross of its dock."""
    [dock] = [it for it in panel.window().findChildren(QDockWidget) if it.isAncestorOf(panel)]
    click_on(dock.findChild(QAbstractButton, "qt_dockwidget_closebutton"))


def click_row(view, row):
    """Click a row of a list, tree or table."""
    QApplication.processEvents()
    index = view.model().index(row, 0)
    view.scrollTo(index)
    click_on(view.viewport(), view.visualRect(index).center())


def click_button(parent, text):
    buttons = parent.findChildren(QAbstractButton)
    [button] = [it for it in buttons if it.isVisible() and it.text().replace("&", "") == text]
    click_on(button)


def _activate(widget):
    top = widget.window()
    if not top.isActiveWindow():
        top.activateWindow()
        wait_until(top.isActiveWindow)
    return top


def press(widget, *keys):
    """Press keys such as "B", "Ctrl+Z" or "Return" in the window of `widget`."""
    for key in keys:
        combination = QKeySequence(key)[0]
        handle = _activate(widget).windowHandle()
        QTest.keyClick(handle, combination.key(), combination.keyboardModifiers())


def type_text(widget, text):
    """Type into whatever has the keyboard in the window of `widget`."""
    for letter in text:
        key = Qt.Key(ord(letter.upper())) if letter.isascii() else Qt.Key.Key_unknown
        target = _activate(widget).focusWidget()
        QTest.sendKeyEvent(QTest.KeyAction.Click, target, key, letter, PLAIN_KEYS)


def enter(widget, text):
    type_text(widget, text)
    press(widget, "Return")


def fill_in(field, text):
    """Replace what a field holds, without leaving it."""
    _activate(field)
    click_on(field)
    press(field, "Ctrl+A", "Backspace")
    type_text(field, text)


def wait_until(condition, seconds=30):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end, "waited in vain"
        QTest.qWait(2)
        time.sleep(0.002)  # Lets the thread run that brings a worker's answer.


def problem_codes(page):
    """Wait for the checks."""
    wait_until(lambda: page.document.is_reviewed)
    return [problem.code for problem in page.document.problems]


def steps(page):
    """The names of the steps that can be undone, the latest last."""
    return [page.undo_stack.text(index) for index in range(page.undo_stack.index())]


@contextmanager
def answering(*answers):
    """Within the block, give each modal dialog that opens to the next of these functions."""
    waiting, seen, faults = list(answers), [], []

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog is None or not dialog.isVisible() or any(dialog is it for it in seen):
            return
        if isinstance(dialog, QProgressDialog):
            return  # It asks nothing, and shows only where the work is slow.
        seen.append(dialog)
        # A timer does not fire while its own handler runs, and an answer may open a dialog.
        QTimer.singleShot(0, lambda: answer(dialog))

    def answer(dialog):
        try:
            assert waiting, f"an unexpected dialog: {dialog.windowTitle()}"
            waiting.pop(0)(dialog)
            assert not dialog.isVisible(), "the answer left the dialog open"
        except Exception as fault:
            faults.append(fault)
            dialog.done(0)

    timer = QTimer(interval=5)
    timer.timeout.connect(look)
    timer.start()
    try:
        yield
    finally:
        timer.stop()
    if faults:
        raise faults[0]
    assert not waiting, "a dialog did not open"


def button(text, said=None):
    """An answer that clicks a button, after adding a message box's words to the list `said`."""

    def answer(dialog):
        if said is not None:
            said.append(dialog.text())
        click_button(dialog, text)

    return answer


def file_named(path):
    """An answer for a file dialog."""

    def answer(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return answer


def choose_in_menu(window, *titles):
    """Go through the menus with the mouse, as in `choose_in_menu(window, "Map", "Terrains…")`."""
    menu = _activate(window).menuBar()
    for title in titles:
        wait_until(menu.isVisible)
        [action] = [it for it in menu.actions() if it.text().replace("&", "") == title]
        QTest.mouseClick(menu, LEFT, PLAIN_KEYS, menu.actionGeometry(action).center())
        menu = submenu(window, action)


def submenu(owner, action):
    """Not `action.menu()`, after which some versions of PySide delete the menu."""
    return next((it for it in owner.findChildren(QMenu) if it.menuAction() == action), None)


def new_map(window, name, rows, columns):
    def answer(dialog):
        for field, text in ((dialog.name, name), (dialog.rows, rows), (dialog.columns, columns)):
            fill_in(field, str(text))
        click_button(dialog, "Create")

    with answering(answer):
        press(window, "Ctrl+N")
    return window.page


def place_city(page, at, name, keys=PLAIN_KEYS):
    press(page, "C")
    click(page, at, keys=keys)
    enter(page, name)


def paint_playable_map(window):
    """Make a small map from nothing, and return its page.

    It has a sound, mountains, a river, a foreign country, five numbered cities and a ferry.
    """
    page = new_map(window, "Sundland", 9, 14)
    press(page, "4")
    drag(page, "A7", "B7", "C7", "D7", "E7")
    drag(page, "A8", "B8", "C8", "D8", "E8")
    press(page, "2")
    drag(page, "E3", "E4")
    press(page, "V")
    drag(page, between(page, "F7 F8 E8"), between(page, "I8 J7 J8"))
    press(page, "O")
    drag(
        page,
        between(page, "F14 G14 G15"),
        between(page, "F12 G12 G13"),
        between(page, "I12 J11 J12"),
    )
    press(page, "N")
    click(page, "H14")
    enter(page, "Ostland")
    for at, name in (
        ("B2", "Altdorf"),
        ("B6", "Westhafen"),
        ("B9", "Osthafen"),
        ("H3", "Talheim"),
        ("E13", "Neustadt"),
    ):
        place_city(page, at, name)
    click(page, "B2")
    press(page, "S", "Y")
    click(page, "B6")
    click(page, "B9")
    return page
