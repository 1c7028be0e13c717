"""A few words over the board that go away by themselves."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from dampfross.editor.plain_text import shortened

_SHOWN_MS = 4500
_MARGIN = 14


class Notice(QLabel):
    """For what a designer should see at once, but need not answer."""

    def __init__(self, over: QWidget) -> None:
        super().__init__(over, textFormat=Qt.TextFormat.PlainText)
        self._over = over
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet(
            "background: #f02c2925; color: white; border-radius: 8px; padding: 8px 14px"
        )
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(shortened(text, 300))
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), self._over.width() - 2 * _MARGIN)
        self.setWordWrap(width < self.sizeHint().width())
        height = self.heightForWidth(width)
        self.setGeometry((self._over.width() - width) // 2, _MARGIN, width, height)
        self.show()
        self._timer.start()
