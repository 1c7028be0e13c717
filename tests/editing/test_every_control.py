"""What must hold for all pages, panels and dialogs. One walk through them finds it all out."""

from collections import defaultdict

import pytest
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QAccessible, QScreen, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QProgressBar,
    QScrollArea,
    QSlider,
    QTabBar,
    QTabWidget,
    QWidget,
)

from dampfross.editor.base.number_box import DecimalBox, NumberBox
from dampfross.editor.features.rules.dialog import RulesDialog
from tests.editing.scenes import scenes
from tests.editing.support import fill_in
from tests.german.conftest import german  # noqa: F401
from tests.german.test_editor import german_window  # noqa: F401
from tests.lab.conftest import no_processes  # noqa: F401

SCREEN = QSize(911, 464)
"""1366 by 768 at 150%, without the task bar of Windows."""
ROOM = SCREEN - QSize(2, 32)
"""Within a frame and a title bar."""


@pytest.fixture
def example_cards():
    """The real ones."""


def controls(top):
    """Without Qt's own parts of a control, and what only holds others or is named by its text."""
    for it in top.findChildren(QWidget):
        is_used = it.focusPolicy() != Qt.FocusPolicy.NoFocus
        is_shown = isinstance(it, QAbstractButton | QAbstractItemView | QSlider | QProgressBar)
        is_part = it.objectName().startswith("qt_") or isinstance(
            it.parent(), QComboBox | QAbstractSpinBox
        )
        is_holder = isinstance(it, QScrollArea | QTabWidget | QTabBar | QHeaderView | QLabel)
        if (is_used or is_shown) and it.window() is top and not (is_part or is_holder):
            yield it


def is_named(control):
    if isinstance(control, QComboBox):  # On Linux, Qt gives its value for its name.
        labels = control.window().findChildren(QLabel)
        return control.accessibleName() or any(it.buddy() is control and it.text() for it in labels)
    return QAccessible.queryAccessibleInterface(control).text(QAccessible.Text.Name)


def obeys_the_wheel(field):
    read = field.currentIndex if isinstance(field, QComboBox) else field.value
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    field.ensurePolished()
    before = read()
    for turn in 120, -120:
        event = QWheelEvent(QPointF(), QPointF(), QPoint(), QPoint(0, turn), *none, False)
        QApplication.sendEvent(field, event)
        if read() != before:
            return True
    return field.focusPolicy() == Qt.FocusPolicy.WheelFocus


@pytest.mark.usefixtures("no_processes")
@pytest.mark.parametrize("editor", ["window", "german_window"])
def test_all_fits_a_small_screen_has_names_and_is_safe_to_scroll_and_type_in(
    editor, request, monkeypatch, tmp_path
):
    monkeypatch.setattr(QScreen, "availableSize", lambda screen: SCREEN)
    window = request.getfixturevalue(editor)
    window.resize(ROOM)
    faults, met = defaultdict(set), set()
    for scene, top in scenes(window, tmp_path):
        if top.size().boundedTo(ROOM) != top.size():
            faults["too large"].add((scene, top.size().toTuple()))
        for area in top.findChildren(QScrollArea):
            if area.isVisible() and area.horizontalScrollBar().maximum():
                faults["too wide"].add((scene, type(area.widget()).__name__))
        for it in set(controls(top)) - met:
            met.add(it)
            place = scene, type(it.parent()).__name__, type(it).__name__, it.toolTip()
            if not is_named(it):
                faults["no name"].add(place)
            is_field = isinstance(it, QComboBox | QAbstractSpinBox | QSlider)
            if is_field and not it.hasFocus() and obeys_the_wheel(it):
                faults["turned by the wheel"].add(place)
            if isinstance(it, QAbstractSpinBox) and not isinstance(it, NumberBox | DecimalBox):
                faults["drops keys"].add(place)
    assert dict(faults) == {}
    assert len(met) > 400


def test_the_wheel_scrolls_past_a_field_until_that_is_clicked(window, page):
    dialog = RulesDialog(page.document, window.settings, window)
    dialog.show()
    dialog.resize(700, 300)
    dialog.tabs.setCurrentIndex(3)
    area = dialog.tabs.currentWidget()
    field, bar = area.findChild(NumberBox), area.verticalScrollBar()
    before = field.value()

    def turn(angle):
        QApplication.processEvents()
        at = QPointF(field.mapTo(dialog, field.rect().center()))
        QTest.wheelEvent(dialog.windowHandle(), at, QPoint(0, angle))

    turn(-120)
    assert (field.value(), bar.value() > 0) == (before, True)
    bar.setValue(0)
    fill_in(field, "3")
    turn(120)
    assert (field.value(), bar.value()) == (4, 0)
    dialog.close()
