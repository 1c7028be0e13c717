"""The ground of a city of several hexes. It lies under the track, which its hexes still need."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from dampfross.editor.drawing.cities import Site
from dampfross.editor.drawing.shapes import faded, pen, polyline, side_ends, union_outline
from dampfross.editor.drawing.surface import Surface
from dampfross.engine.map import Layout, Point, Side

_INSET = 0.063
"""As far as a single city's ring lies within its hex."""
_HOUSES = (
    (-0.3, -0.24, 0.2, 0.12),
    (-0.05, -0.36, 0.14, 0.2),
    (0.14, -0.22, 0.18, 0.12),
    (-0.34, 0.07, 0.16, 0.15),
    (-0.12, 0.17, 0.2, 0.16),
    (0.15, 0.06, 0.17, 0.17),
)


def paint_towns(surface: Surface, sites: Sequence[Site]) -> None:
    painter, inks, look = surface.painter, surface.inks, surface.look
    for site in (it for it in sites if it.also):
        outline, inner = _shape(look.layout, (site.centre, *site.also))
        if not outline.boundingRect().adjusted(-0.3, -0.3, 0.3, 0.3).intersects(surface.area):
            continue
        ring = inks.start_ring if site.start else inks.city_ring
        painter.fillPath(outline, QColor(inks.town))
        painter.strokePath(inner, pen(faded(ring, 0.45), look.width(0.02, 0.6), flat=True))
        for x, y in site.also:
            for house in _HOUSES if surface.scale >= 12 else ():
                painter.fillRect(QRectF(*house).translated(x, y), QColor(inks.houses))
            dot = QPainterPath()
            dot.addEllipse(QPointF(x, y), 0.06, 0.06)
            painter.fillPath(dot, QColor(ring))
        painter.strokePath(outline, pen(ring, look.width(0.075 if site.start else 0.058, 1.2)))


@lru_cache(maxsize=256)
def _shape(layout: Layout, centres: tuple[Point, ...]) -> tuple[QPainterPath, QPainterPath]:
    """The line around the hexes, and the sides between them."""
    hexes = {layout.hex_at(*it) for it in centres}
    outline, inner = QPainterPath(), QPainterPath()
    for ring in union_outline(layout, hexes).toSubpathPolygons():
        corners = [complex(it.x(), it.y()) for it in ring.toList()[:-1]]
        outline.addPath(polyline(_inset(corners), closed=True))
    for side in sorted(
        {Side.between(a, b) for a in hexes for b in hexes & {*layout.neighbours(a)}}
    ):
        one, other = (complex(*it) for it in side_ends(layout, side))
        ends = (one + 0.13 * (other - one), other + 0.13 * (one - other))
        inner.addPath(polyline((it.real, it.imag) for it in ends))
    return outline, inner


def _inset(corners: list[complex]) -> list[Point]:
    """The inside is to the right, and every corner turns by 60 degrees."""
    points = []
    for before, corner, after in zip(
        corners[-1:] + corners[:-1], corners, corners[1:] + corners[:1], strict=True
    ):
        inward = 1j * (after - before) / abs(after - before)
        moved = corner + inward * _INSET / 0.866
        points.append((moved.real, moved.imag))
    return points
