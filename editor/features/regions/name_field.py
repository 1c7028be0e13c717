"""A field that offers names while one types."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from dampfross.editor.base.icons import ACCENT
from dampfross.editor.base.widgets import name_clear_button
from dampfross.editor.base.worker import Query, Worker
from dampfross.editor.features.regions.jobs import Suggestion, Suggestions
from dampfross.engine.messages import tr

_Key = Qt.Key
_LONGEST = 500
_STYLE = f"""
QListWidget {{ border: 1px solid {ACCENT}; background: palette(base) }}
QListWidget::item {{ padding: 3px 4px }}
QListWidget::item:hover {{ background: #301f6feb }}
QListWidget::item:selected {{ background: {ACCENT}; color: white }}
"""


class NameField(QLineEdit):
    """Its list lies over the dialog and is no popup, so it never takes a click or a key away."""

    taken = Signal()
    """A suggestion was put into the field."""
    entered = Signal()
    """Enter was pressed, with no suggestion marked."""
    offered = Signal()
    """The suggestions for the present text have come."""

    def __init__(
        self, dialog: QWidget, worker: Worker, job: Callable[[str], Callable[[], Suggestions]]
    ) -> None:
        """`job(text)` is what the worker is to do."""
        super().__init__(dialog, maxLength=_LONGEST, clearButtonEnabled=True)
        name_clear_button(self)
        self._job = job
        self.choices: list[Suggestion] = []
        self.list = QListWidget(dialog)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setAccessibleName(tr("Matches"))
        self.list.setFocusProxy(self)
        self.list.setStyleSheet(_STYLE)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.hide()
        self.list.clicked.connect(lambda index: self.take(index.row()))
        self._query = Query(worker, self)
        self._query.answered.connect(self._offer)
        self._query.failed.connect(lambda _: self._offer(Suggestions([])))
        self.textEdited.connect(self._ask)

    @property
    def busy(self) -> bool:
        return self._query.busy

    def take(self, row: int) -> None:
        self.setText(self.choices[row].line)
        self.dismiss()
        self.taken.emit()

    def dismiss(self) -> None:
        self._query.cancel()
        self.choices = []
        self.list.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_open = event.key(), self.list.isVisible()
        row = self.list.currentRow() if is_open else -1
        if key in (_Key.Key_Return, _Key.Key_Enter):
            if row >= 0:
                self.take(row)
            else:
                self.entered.emit()
        elif is_open and key == _Key.Key_Down:
            self.list.setCurrentRow(min(row + 1, len(self.choices) - 1))
        elif is_open and key == _Key.Key_Up:
            self.list.setCurrentRow(max(row - 1, -1))
        elif is_open and key == _Key.Key_Escape:
            self.dismiss()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.list.hide()

    def _ask(self, text: str) -> None:
        # What was marked was meant for the text before.
        self.list.setCurrentRow(-1)
        if text.strip():
            self._query.ask(self._job(text))
        else:
            self.dismiss()

    def _offer(self, suggestions: Suggestions) -> None:
        self.choices = suggestions.choices
        self.list.clear()
        self.list.addItems([it.label for it in self.choices])
        self.list.setCurrentRow(-1 if suggestions.known else 0)
        height = len(self.choices) * self.list.sizeHintForRow(0) + 2 * self.list.frameWidth()
        corner = self.mapTo(self.window(), QPoint(0, self.height()))
        room = self.window().height() - corner.y()
        self.list.setGeometry(corner.x(), corner.y(), self.width(), min(height, room))
        self.list.setVisible(bool(self.choices) and self.window().focusWidget() is self)
        self.list.raise_()
        self.offered.emit()
