"""A few words over the board that go away by themselves."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from dampfross.editor.base.plain_text import shortened

_SHOWN_MS = 4500
_MS_A_LETTER = 65
"""Long ones stay until they can have been read."""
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
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        over.installEventFilter(self)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(shortened(text, 300))
        self._centre()
        self.show()
        self._timer.start(max(_SHOWN_MS, _MS_A_LETTER * len(self.text())))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._centre()
        return False

    def _centre(self) -> None:
        self.setWordWrap(False)
        width = min(self.sizeHint().width(), self._over.width() - 2 * _MARGIN)
        self.setWordWrap(width < self.sizeHint().width())
        height = self.heightForWidth(width)
        self.setGeometry((self._over.width() - width) // 2, _MARGIN, width, height)
