"""What the panels beside a map share."""

from collections.abc import Callable

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QLabel,
    QLineEdit,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QTreeWidget,
    QWidget,
)

from dampfross.editor.base.icons import CHOSEN_BUTTON_STYLE
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import as_caption, plain_label
from dampfross.editor.base.widgets import scroll_area, vbox
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.map_page import MapPage

FINE = "#2f9e44"
AMISS = "#c98a00"


class Panel(QWidget):
    """Each map has panels of its own, so that none ever has to change its document."""

    def __init__(self, page: MapPage) -> None:
        super().__init__()
        self.page, self.document = page, page.document
        self._follower: Callable[[], None] | None = None

    def follow(self, refresh: Callable[[], None], *signals: SignalInstance) -> None:
        """Call `refresh` when the panel comes into sight, and on these signals while it is."""
        self._follower = refresh
        for signal in signals:
            signal.connect(self._catch_up)

    def scroll_column(self, content: QWidget, *parts: QWidget) -> QScrollArea:
        """Fill the panel with `content`, which holds these one below the other."""
        vbox(*parts, on=content).addStretch()
        scroller = scroll_area(content)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        vbox(scroller, on=self, margin=0)
        return scroller

    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def _catch_up(self) -> None:
        if self._follower and self.isVisible():
            self._follower()


class MarkingPanel(Panel):
    """Marks something on the board for as long as it is open."""

    def paint_board(self, painter: QPainter) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.page.canvas.remove_overlay(self.paint_board)
        self.page.canvas.add_overlay(self.paint_board)

    def hideEvent(self, event: QHideEvent) -> None:
        self.page.canvas.remove_overlay(self.paint_board)


class TextField(QLineEdit):
    """Shows a value of the map. What is typed counts on Enter, on leaving it, and before saving."""

    def __init__(self, page: MapPage, commit: Callable[[str], object]) -> None:
        super().__init__()
        self._canvas, self._commit = page.canvas, commit
        self._value = ""
        self.editingFinished.connect(self._finish)
        page.document.settling.connect(self._finish)

    def show_value(self, value: str) -> None:
        if value != self._value:
            self._value = value
            self._revert()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._revert()
        super().keyPressEvent(event)
        # Back on the board, the next letter chooses a tool.
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._canvas.setFocus()

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self._commit(self.text())
            self._revert()

    def _revert(self) -> None:
        self.setText(self._value)
        self.setCursorPosition(0)


class NumberField(NumberBox):
    """Like `TextField`, for a whole number."""

    def __init__(
        self, document: MapDocument, most: int, commit: Callable[[int], object], least: int = 1
    ) -> None:
        super().__init__(minimum=least, maximum=most)
        self.setKeyboardTracking(False)
        self._commit = commit
        self._value = self.value()
        self.valueChanged.connect(self._finish)
        document.settling.connect(self.conclude)

    def show_value(self, value: int) -> None:
        self._value = min(max(value, self.minimum()), self.maximum())
        self.setValue(self._value)

    def _finish(self, value: int) -> None:
        if value != self._value:
            self._value = value
            self._commit(value)


class OptionalField(NumberField):
    """A number from 0 up, or one step below that none, for which it shows some words."""

    def __init__(
        self, document: MapDocument, most: int, commit: Callable[[int | None], object]
    ) -> None:
        super().__init__(document, most, lambda it: commit(None if it < 0 else it), least=-1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_optional(self, value: int | None, without: str) -> None:
        self.setSpecialValueText(without)
        self.show_value(-1 if value is None else value)


def choice_button(text: str, tooltip: str = "") -> QToolButton:
    """A button that stays down, and leaves the keyboard with the board when it is clicked."""
    button = QToolButton()
    button.setCheckable(True)
    button.setText(as_caption(text))
    button.setToolTip(tooltip)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    button.setStyleSheet(CHOSEN_BUTTON_STYLE)
    return button


def striped_table() -> QTreeWidget:
    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setAlternatingRowColors(True)
    return table


def aside(text: str = "") -> QLabel:
    """An explanation in quieter type."""
    label = plain_label(text, wrap=True)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label
