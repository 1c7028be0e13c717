"""Fields for a number. Qt's own drop each key that does not fit, which makes 63 of “6, 3”."""

import re
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QValidator
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox, QToolTip

from dampfross.editor.base.plain_text import as_tooltip
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    _Base = QSpinBox
else:
    _Base = object

_REFUSED = "color: #d1242f"


class _Strict(_Base):
    """Takes every key, and is red while its text is no number within the limits.

    If it is left so, it says why and goes back to the value from before the typing.
    """

    judged = Signal()
    """The text has ceased to be a number, or is one again."""

    _NUMBER = "[-+]?[0-9]{1,18}"

    def __init__(self, **properties: Any) -> None:
        self._before: Any = None
        super().__init__(**properties)
        self.setValue(self.value())  # Until it is shown, a box at 0 would have no text.
        self.lineEdit().textChanged.connect(self._tint)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        is_fine = self._read(text) is not None
        states = QValidator.State
        return states.Acceptable if is_fine else states.Intermediate, text, position

    def valueFromText(self, text: str) -> Any:
        number = self._read(text)
        return self.value() if number is None else number

    def fixup(self, text: str) -> str:
        return text

    def stepBy(self, steps: int) -> None:
        self.conclude()
        super().stepBy(steps)

    def conclude(self) -> bool:
        """End the typing, and return whether it was a number."""
        before, self._before = self._before, None
        if self.hasAcceptableInput():
            self.interpretText()
            return True
        words = tr(
            "“{text}” was not taken. Type one number from {least} to {most}.",
            text=self.cleanText(),
            least=self.minimum() + bool(self.specialValueText()),
            most=self.maximum(),
        )
        self.setValue(self.value() if before is None else before)
        below = self.mapToGlobal(self.rect().bottomLeft())
        # Later, since a change of focus hides every tooltip.
        QTimer.singleShot(0, lambda: QToolTip.showText(below, as_tooltip(words)))
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not self.conclude():
                self.selectAll()
                return  # Nor does it reach the dialog's OK.
        elif self._before is None and event.text():
            self._before = self.value()
        super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.conclude()
        super().focusOutEvent(event)

    def _read(self, text: str) -> float | None:
        if text and text == self.specialValueText():
            return self.minimum()
        text = (
            text.removeprefix(self.prefix()).rstrip(self.suffix() + " ").strip().replace("−", "-")
        )
        if not re.fullmatch(self._NUMBER, text):
            return None
        number = type(self.value())(text.replace(",", "."))
        return number if self.minimum() <= number <= self.maximum() else None

    def _tint(self) -> None:
        style = "" if self.hasAcceptableInput() else _REFUSED
        if style != self.lineEdit().styleSheet():
            self.lineEdit().setStyleSheet(style)
            self.judged.emit()


class NumberBox(_Strict, QSpinBox):
    """For a whole number."""


class DecimalBox(_Strict, QDoubleSpinBox):  # type: ignore[misc]
    """For a number with one decimal, after a point or a comma."""

    _NUMBER = "[-+]?[0-9]{1,18}([.,][0-9]?)?"

    def __init__(self, **properties: Any) -> None:
        super().__init__(decimals=1, **properties)
