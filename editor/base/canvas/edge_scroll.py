"""Scrolling while a drag rests at the edge of the view."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from dampfross.editor.base.canvas.camera import Camera

_BAND = 12
"""It begins so many pixels inside the edge, since that may also be the screen's."""
_SLOWEST, _FASTEST = 4, 48
"""Pixels a step: the further out the mouse is, the faster."""
_STEP_MS = 30


class EdgeScroll(QObject):
    """It goes on only while a part of the board is hidden on that side."""

    due = Signal(QPointF)
    """The board should move by so many pixels."""

    def __init__(self, camera: Callable[[], Camera], parent: QObject) -> None:
        super().__init__(parent)
        self._camera, self._pointer = camera, QPointF()
        self._timer = QTimer(self, interval=_STEP_MS)
        self._timer.timeout.connect(self._step)

    def follow(self, pointer: QPointF) -> None:
        """A drag has moved here."""
        self._pointer = pointer
        if self._way().isNull():
            self.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()

    def _step(self) -> None:
        way = self._way()
        # A dialog that opens during a drag keeps the release to itself.
        if way.isNull() or QGuiApplication.mouseButtons() == Qt.MouseButton.NoButton:
            self.stop()
        else:
            self.due.emit(way)

    def _way(self) -> QPointF:
        camera, at = self._camera(), self._pointer
        corner = camera.to_widget((camera.board.left(), camera.board.top()))
        board = QRectF(corner, camera.board.size() * camera.scale)
        width, height = camera.size.width(), camera.size.height()
        return QPointF(
            _pull(at.x(), board.left()) - _pull(width - at.x(), width - board.right()),
            _pull(at.y(), board.top()) - _pull(height - at.y(), height - board.bottom()),
        )


def _pull(pointer: float, rim: float) -> int:
    """From how far inside one edge of the view the mouse and the board's rim are."""
    if pointer >= _BAND or rim >= 0:
        return 0
    return round(min(_SLOWEST + (_BAND - pointer) / 2, _FASTEST, -rim))
