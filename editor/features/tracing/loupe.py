"""A magnifying glass beside the mouse, to find the middle of a printed hex without zooming."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from dampfross.editor.drawing.marks import pixel_size
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.editing.tools.base import POINTED
from dampfross.editor.features.tracing.picture import Picture
from dampfross.engine.map import Pin, Point
from dampfross.engine.tracing.pins import pixel_under

_RADIUS = 72
_ASIDE = 84
_LEAST_SCALE = 52
_CROSS = 7


def paint_loupe(painter: QPainter, picture: Picture, pins: Sequence[Pin], point: Point) -> None:
    """Show the picture alone around `point`. The painter is in board units."""
    if not QRectF(QPointF(), picture.size).contains(*pixel_under(pins, point)):
        return
    mouse, view = painter.worldTransform().map(QPointF(*point)), painter.window()
    scale = max(_LEAST_SCALE, 1.5 / pixel_size(painter))
    x = mouse.x() + (_ASIDE if mouse.x() + _ASIDE + _RADIUS < view.right() else -_ASIDE)
    y = mouse.y() + (-_ASIDE if mouse.y() - _ASIDE - _RADIUS > view.top() else _ASIDE)
    glass = QPainterPath()
    glass.addEllipse(QPointF(), _RADIUS, _RADIUS)
    painter.save()
    painter.setWorldTransform(QTransform.fromTranslate(x, y))
    painter.fillPath(glass, Qt.GlobalColor.gray)
    painter.save()
    painter.setClipPath(glass)
    painter.scale(scale, scale)
    painter.translate(-QPointF(*point))
    picture.paint(painter, pins)
    painter.restore()
    for line in (pen("#ffffff", 4), pen(POINTED, 1.6)):
        painter.setPen(line)
        painter.drawPath(glass)
        painter.drawLines([QLineF(-_CROSS, 0, _CROSS, 0), QLineF(0, -_CROSS, 0, _CROSS)])
    painter.restore()
