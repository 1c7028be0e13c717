"""Previews and highlights over the board. Every painter here is in board units."""

import math
from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath

from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.shapes import (
    Colour,
    faded,
    pen,
    polyline,
    side_ends,
    union_outline,
)
from dampfross.engine.map import Hex, Layout, Point, Side

_CASING = "#c8ffffff"
_BADGE = "#f02c2925"
_BADGE_WIDTH = 380
_BADGE_GAP = 14
_outline = lru_cache(maxsize=16)(union_outline)  # Most marks are the same in every frame.


def pixel_size(painter: QPainter) -> float:
    """The size of a screen pixel in board units."""
    transform = painter.worldTransform()
    return 1 / math.hypot(transform.m11(), transform.m12())


def mark_hexes(
    painter: QPainter, layout: Layout, hexes: Iterable[Hex], colour: Colour, fill: bool = True
) -> None:
    """Tint the hexes and draw a line around them all."""
    if not (marked := frozenset(hexes)):
        return
    outline = _outline(layout, marked)
    if fill:
        painter.fillPath(outline, faded(colour, 0.35))
    _stroke(painter, outline, colour, 2 * pixel_size(painter))


def mark_sides(painter: QPainter, layout: Layout, sides: Iterable[Side], colour: Colour) -> None:
    """Trace the sides. Two hexes that share no side are joined centre to centre instead."""
    path = QPainterPath()
    for side in sides:
        adjacent = layout.adjacent(*side)
        path.addPath(polyline(side_ends(layout, side) if adjacent else map(layout.centre, side)))
    _stroke(painter, path, colour, max(0.14, 3 * pixel_size(painter)))


def mark_path(
    painter: QPainter,
    layout: Layout,
    hexes: Iterable[Hex],
    colour: Colour,
    dashed: bool = False,
    width: float = 0.16,
) -> None:
    """Draw a line through the hexes' centres, `width` board units wide but never too thin."""
    path = polyline(map(layout.centre, hexes))
    _stroke(painter, path, colour, max(width, 2.5 * pixel_size(painter)), dashed)


def mark_point(painter: QPainter, point: Point, colour: Colour) -> None:
    """Draw a round handle of constant size on the screen."""
    pixel = pixel_size(painter)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(*point)
    painter.scale(pixel, pixel)
    painter.setPen(pen("#ffffff", 1.8))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(), 5.5, 5.5)
    painter.restore()


def draw_badge(
    painter: QPainter, point: Point, text: str, colour: Colour | None = None, below: bool = False
) -> None:
    """Show plain text in a bubble above `point`, at constant size and inside the view."""
    if not text:
        return
    anchor = painter.worldTransform().map(QPointF(*point))
    view = QRectF(painter.window()).adjusted(4, 4, -4, -4)
    font = board_font(13, bold=True)
    flags = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
    room = QRectF(0, 0, min(_BADGE_WIDTH, view.width() - 16), view.height())
    words = QFontMetricsF(font).boundingRect(room, flags, text)
    box = QRectF(0, 0, math.ceil(words.width()) + 16, math.ceil(words.height()) + 9)
    top = anchor.y() - _BADGE_GAP - box.height()
    if below or top < view.top():
        top = anchor.y() + 2 * _BADGE_GAP
    box.moveTo(
        round(max(view.left(), min(anchor.x() - box.width() / 2, view.right() - box.width()))),
        round(max(view.top(), min(top, view.bottom() - box.height()))),
    )
    ground = QColor(_BADGE if colour is None else colour)
    brightness = 0.3 * ground.redF() + 0.59 * ground.greenF() + 0.11 * ground.blueF()
    painter.save()
    painter.resetTransform()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen(_CASING, 1))
    painter.setBrush(ground)
    painter.drawRoundedRect(box.adjusted(-0.5, -0.5, 0.5, 0.5), 6, 6)
    painter.setFont(font)
    painter.setPen(QColor("#1c1814" if brightness > 0.58 else "#ffffff"))
    painter.drawText(box.adjusted(8, 4, -7, 0), flags, text)
    painter.restore()


def _stroke(
    painter: QPainter, path: QPainterPath, colour: Colour, width: float, dashed: bool = False
) -> None:
    """Draw a line on a pale casing, which sets it off from any ground."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    casing = faded(_CASING, QColor(colour).alphaF())
    painter.strokePath(path, pen(casing, width + 2 * pixel_size(painter)))
    line = pen(colour, width)
    if dashed:
        line.setDashPattern([1.0, 1.9])
    painter.strokePath(path, line)
    painter.restore()
