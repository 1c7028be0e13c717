"""The locomotive that stands for a train in a race."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dampfross.editor.drawing.marks import pixel_size
from dampfross.editor.drawing.shapes import pen, polyline
from dampfross.engine.map import Point

_LENGTH = 1.15
_LEAST_PIXELS = 32
_IRON = "#231f1c"
_BRASS = "#f2c75c"
_WHEELS = ((-27, 20, 13), (1, 20, 13), (27, 24, 9))


def train_size(pixel: float) -> QSizeF:
    """In board units, where a screen pixel is this large."""
    length = max(_LENGTH, _LEAST_PIXELS * pixel)
    return QSizeF(1.1 * length, 0.82 * length)


def draw_train(
    painter: QPainter, point: Point, heading_radians: float, colours: Sequence[QColor]
) -> None:
    """Draw a locomotive from the side, never upside down. A heading of 0 is to the right.

    A second colour, for a joint run, goes on the cab.
    """
    size = train_size(pixel_size(painter)).width() / 110
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(*point)
    painter.rotate(math.degrees(heading_radians))
    painter.scale(size, -size if math.cos(heading_radians) < -1e-6 else size)
    painter.translate(0, -6)

    parts = [
        (polyline([(36, 10), (50, 30), (36, 30)], closed=True), QColor(_IRON)),
        (polyline([(23, -12), (18, -36), (38, -36), (33, -12)], closed=True), QColor(_IRON)),
        (_rounded(-1, -26, 13, 18, 6), QColor(_BRASS)),
        (_rounded(-20, -16, 64, 29, 9), colours[0]),
        (_rounded(-44, -30, 30, 43, 2), colours[-1]),
        (_rounded(-49, -35, 40, 6, 3), QColor(_IRON)),
        (_rounded(-37, -23, 16, 14, 2), QColor("#fff8e2")),
        (_rounded(-48, 10, 90, 6, 2), QColor(_IRON)),
    ]
    parts += [(_rounded(x - r, y - r, 2 * r, 2 * r, r), colours[0]) for x, y, r in _WHEELS]
    for outline in (pen("#38000000", 17), pen("#ffffff", 12)):
        for path, _ in parts:
            painter.strokePath(path, outline)
    painter.setPen(pen(_IRON, 3.5))
    for path, colour in parts:
        painter.setBrush(colour)
        painter.drawPath(path)
    painter.setPen(pen("#f4efe6", 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for x, y, radius in _WHEELS:
        painter.drawEllipse(QPointF(x, y), radius - 3, radius - 3)
    painter.setPen(pen(_BRASS, 2.5, flat=True))
    for x in (16, 31):
        painter.drawLine(QPointF(x, -14), QPointF(x, 8))
    painter.setPen(pen("#f4efe6", 4))
    painter.drawLine(QPointF(-27, 22), QPointF(1, 22))
    painter.restore()


def _rounded(x: float, y: float, width: float, height: float, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(x, y, width, height), radius, radius)
    return path
