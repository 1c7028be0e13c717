"""A ring that closes in on what was found, so that the eye finds it too."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QVariantAnimation
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.icons import ACCENT
from dampfross.editor.drawing.marks import mark_hexes, pixel_size
from dampfross.editor.drawing.shapes import faded, pen
from dampfross.engine.map import Hex

_MS = 1400
_WIDEST_PIXELS = 140


class Spotlight(QVariantAnimation):
    """It starts at once, and removes itself."""

    def __init__(self, canvas: BoardCanvas, hexes: Sequence[Hex]) -> None:
        super().__init__(canvas)
        self._canvas, self._hexes = canvas, hexes
        self.setStartValue(1.0)
        self.setEndValue(0.0)
        self.setDuration(_MS)
        self.setEasingCurve(QEasingCurve.Type.OutQuint)
        self.valueChanged.connect(lambda: canvas.update())
        self.finished.connect(lambda: canvas.remove_overlay(self._paint))
        canvas.add_overlay(self._paint)
        self.start(QVariantAnimation.DeletionPolicy.DeleteWhenStopped)

    def _paint(self, painter: QPainter) -> None:
        layout, pixel = self._canvas.map.layout, pixel_size(painter)
        mark_hexes(painter, layout, self._hexes, ACCENT, fill=False)
        if len(self._hexes) == 1:
            radius = 0.9 + _WIDEST_PIXELS * pixel * self.currentValue()
            painter.setPen(pen(faded(ACCENT, 0.8), 4 * pixel))
            painter.drawEllipse(QPointF(*layout.centre(self._hexes[0])), radius, radius)
