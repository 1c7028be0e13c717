"""A text field on the board, for typing a name where it belongs."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.engine.map import Point
from dampfross.engine.messages import tr

_WIDTH = 170


class _Question(NamedTuple):
    point: Point
    accept: Callable[[str], bool]
    abandon: Callable[[], None]


class NameBox(QLineEdit):
    """Enter or a click elsewhere accepts the name, and Esc abandons it."""

    tabbed = Signal()
    """The name was accepted with Tab, which asks for the next field."""

    def __init__(self, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self.canvas = canvas
        self._question: _Question | None = None
        self.setAccessibleName(tr("Name"))
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setCursor(Qt.CursorShape.IBeamCursor)
        self.hide()
        canvas.view_changed.connect(self._place)

    @property
    def is_open(self) -> bool:
        return self._question is not None

    def ask(
        self,
        point: Point,
        text: str,
        prompt: str,
        accept: Callable[[str], bool],
        abandon: Callable[[], None] = lambda: None,
    ) -> None:
        """Open below `point`. `accept` returns whether the name will do."""
        self._question = _Question(point, accept, abandon)
        self.setText(text)
        self.setPlaceholderText(prompt)
        self.setAccessibleName(prompt)
        self.selectAll()
        self._place()
        self.show()
        self.setFocus()
        self._tell_tool()

    def conclude(self, *, keep: bool = True, insist: bool = False) -> None:
        """Close the box. With `insist` it stays open for another try if the name is refused."""
        question, self._question = self._question, None
        if question is None:
            return
        if not (keep and question.accept(self.text())):
            if insist:
                self._question = question
                self.selectAll()
                return
            question.abandon()
        if self.hasFocus():
            self.canvas.setFocus()
        self.hide()
        self._tell_tool()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.conclude(insist=True)
        elif event.key() == Qt.Key.Key_Escape:
            self.conclude(keep=False)
        else:
            super().keyPressEvent(event)
        # The canvas must not take a key that was typed here for one of its own.
        event.accept()

    def focusNextPrevChild(self, forward: bool) -> bool:
        self.conclude(insist=True)
        if forward and not self.is_open:
            self.tabbed.emit()
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        # Looking up the spelling in another window does not end the typing.
        away = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)
        if event.reason() not in away:
            self.conclude()

    def _tell_tool(self) -> None:
        if self.canvas.tool:
            self.canvas.tool.changed.emit()

    def _place(self) -> None:
        if self._question:
            x, y = self._question.point
            at, height = (
                self.canvas.to_widget((x, y + 0.7)).toPoint(),
                self.sizeHint().height() + 4,
            )
            left = max(0, min(at.x() - _WIDTH // 2, self.canvas.width() - _WIDTH))
            top = max(0, min(at.y(), self.canvas.height() - height))
            self.setGeometry(left, top, _WIDTH, height)
