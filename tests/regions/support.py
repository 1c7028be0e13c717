from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.editing.support import LEFT, PLAIN_KEYS, answering, click_on, press, wait_until


def in_dialog(window, steps, keys="Ctrl+Shift+N"):
    """Do `steps(dialog)`, and cancel if they leave the dialog open."""

    def answer(dialog):
        steps(dialog)
        if dialog.isVisible():
            dialog.reject()

    with answering(answer):
        press(window, keys)


def drafted(dialog):
    """Wait for all answers, and return the map that the preview shows."""
    wait_until(lambda: not (dialog.place.busy or dialog.cities.field.busy or dialog.busy))
    return dialog.view.canvas.map


def closed(dialog):
    wait_until(lambda: not dialog.isVisible())


def city_names(map):
    return {it.name for it in map.cities}


def said(message):
    return message.text() if message.isVisible() else ""


def click_cell(view, name, column):
    index = view.model().index(view.names.index(name), column)
    view.scrollTo(index)
    click_on(view.viewport(), view.visualRect(index).center())


def drag_on(world, start, end, button=LEFT):
    """From one longitude and latitude to another."""
    QApplication.processEvents()
    start, end = (world.position_of(*it).toPoint() for it in (start, end))
    assert world.rect().contains(start)
    assert world.rect().contains(end)
    top = world.window()
    start, end = world.mapTo(top, start), world.mapTo(top, end)
    QTest.mouseMove(top.windowHandle(), start)
    QTest.mousePress(top.windowHandle(), button, PLAIN_KEYS, start)
    QTest.mouseMove(top.windowHandle(), end)
    QTest.mouseRelease(top.windowHandle(), button, PLAIN_KEYS, end)


def turn_wheel(world, at, notches):
    position = world.position_of(*at)
    event = QWheelEvent(
        position,
        QPointF(world.mapToGlobal(position)),
        QPoint(),
        QPoint(0, 120 * notches),
        Qt.MouseButton.NoButton,
        PLAIN_KEYS,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(world, event)
