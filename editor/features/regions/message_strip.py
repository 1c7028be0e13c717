"""A strip of words: what to know about a result, or why there is none."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from dampfross.editor.base.plain_text import shortened
from dampfross.engine.messages import DampfrossError, tr, trn

_MOST_LINES = 4
_STYLE = "background: #28{0}; border: 1px solid #a0{0}; border-radius: 6px; padding: 6px 10px"
_REMARK, _REFUSAL = "e8890c", "d1242f"


class MessageStrip(QLabel):
    """It hides while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setMinimumWidth(1)
        self.hide()

    def remark(self, text: str = "") -> None:
        self._say(text, _REMARK)

    def refuse(self, reason: object) -> None:
        if isinstance(reason, Exception) and not isinstance(reason, DampfrossError):
            reason = tr("The atlas could not answer: {why}", why=repr(reason))
        self._say(str(reason), _REFUSAL)

    def _say(self, text: str, colour: str) -> None:
        lines = text.splitlines()
        shown = [shortened(line, 300) for line in lines[:_MOST_LINES]]
        if more := len(lines) - len(shown):
            shown.append(trn("… and {n} more.", "… and {n} more.", more))
        self.setStyleSheet(_STYLE.format(colour))
        self.setText("\n".join(shown))
        self.setVisible(bool(text))
