"""The table that a board lies on."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPalette

_LIGHT, _DARK = "#dedad2", "#25272a"


def surround_colour(palette: QPalette) -> QColor:
    return QColor(_DARK if palette.color(QPalette.ColorRole.Window).lightness() < 128 else _LIGHT)


def paint_shadow(painter: QPainter, card: QRectF, pixel: float) -> None:
    for spread in range(1, 7):
        reach = spread * pixel
        outer = card.adjusted(-reach / 2, -reach / 4, reach / 2, reach)
        for strip in (
            QRectF(outer.topLeft(), QPointF(outer.right(), card.top())),
            QRectF(QPointF(outer.left(), card.bottom()), outer.bottomRight()),
            QRectF(QPointF(outer.left(), card.top()), card.bottomLeft()),
            QRectF(card.topRight(), QPointF(outer.right(), card.bottom())),
        ):
            painter.fillRect(strip, QColor(0, 0, 0, 10))
