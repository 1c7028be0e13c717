"""Fitting on a small screen. One of 1366 by 768 at 150% has room for about 905 by 425."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QScrollArea, QWidget

_FRAME = QSize(6, 40)
"""What the system draws around a window."""
_LOW = 640
_LEAST_HEIGHT = 50


def room_for(widget: QWidget) -> QSize:
    """The largest that a window can be on this widget's screen."""
    while parent := widget.parentWidget():
        widget = parent
    # Not `widget.screen()`: PySide would make the screen the widget's own, to be deleted with it.
    screen = QGuiApplication.screenAt(widget.geometry().center()) or QGuiApplication.primaryScreen()
    return screen.availableSize() - _FRAME


def is_screen_low(widget: QWidget) -> bool:
    return room_for(widget).height() < _LOW


def resize_within_screen(window: QWidget, size: QSize) -> None:
    window.resize(size.boundedTo(room_for(window)))


class Scroller(QScrollArea):
    """Asks for the room that its content needs, but on a low screen it scrolls instead."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._content = content
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def minimumSizeHint(self) -> QSize:
        least = self._content.minimumSizeHint().expandedTo(self._content.minimumSize())
        if is_screen_low(self):
            return QSize(least.width() + self.verticalScrollBar().sizeHint().width(), _LEAST_HEIGHT)
        return least

    def sizeHint(self) -> QSize:
        return self._content.sizeHint().expandedTo(self.minimumSizeHint())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)
