"""Pens and outlines in board units, shared by the layers."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import TypeAlias

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from dampfross.engine.map import Grid, Hex, Layout, Point, Side
from dampfross.engine.map.layout import PITCH, RADIUS

Colour: TypeAlias = QColor | str


def pen(colour: Colour, width: float, *, flat: bool = False) -> QPen:
    """A pen with round joins, and round ends unless they are to be `flat`."""
    cap = Qt.PenCapStyle.FlatCap if flat else Qt.PenCapStyle.RoundCap
    return QPen(QColor(colour), width, Qt.PenStyle.SolidLine, cap, Qt.PenJoinStyle.RoundJoin)


def stroke_dashed(painter: QPainter, path: QPainterPath, dashes: QPen) -> None:
    """Qt's SVG gets the dashes of a pen wrong that is thinner than one unit."""
    if painter.paintEngine().type() != QPaintEngine.Type.SVG:
        painter.strokePath(path, dashes)
        return
    width, unit = dashes.widthF(), QPen(dashes)
    unit.setWidthF(1)
    painter.save()
    painter.scale(width, width)
    painter.strokePath(QTransform.fromScale(1 / width, 1 / width).map(path), unit)
    painter.restore()


def faded(colour: Colour, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(result.alphaF() * opacity)
    return result


def mixed(colour: Colour, other: Colour, share: float) -> QColor:
    """`colour` with this share of `other` stirred in."""
    one, two = QColor(colour), QColor(other)
    return QColor.fromRgbF(
        one.redF() + (two.redF() - one.redF()) * share,
        one.greenF() + (two.greenF() - one.greenF()) * share,
        one.blueF() + (two.blueF() - one.blueF()) * share,
    )


def polygon(points: Iterable[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


def polyline(points: Iterable[Point], *, closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(polygon(points))
    if closed:
        path.closeSubpath()
    return path


def towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def smooth_path(points: Sequence[Point]) -> QPainterPath:
    """A curve from the first point to the last that rounds off those between."""
    path = QPainterPath(QPointF(*points[0]))
    for here, there in pairwise(points[1:]):
        path.quadTo(QPointF(*here), QPointF(*towards(here, there, 0.5)))
    path.lineTo(*points[-1])
    return path


def square(centre: Point, reach: float) -> QRectF:
    return QRectF(centre[0] - reach, centre[1] - reach, 2 * reach, 2 * reach)


@lru_cache(maxsize=64)
def hexagon(layout: Layout, radius: float = RADIUS) -> list[Point]:
    """The corners of a hex around (0, 0), in the order of `Layout.outline`."""
    x, y = layout.centre(Hex(0, 0))
    grow = radius / RADIUS
    return [((cx - x) * grow, (cy - y) * grow) for cx, cy in layout.outline(Hex(0, 0))]


@cache
def steps(layout: Layout) -> list[Point]:
    """From a hex's centre to its neighbours', by direction."""
    x, y = layout.centre(Hex(0, 0))
    return [(nx - x, ny - y) for nx, ny in map(layout.centre, layout.neighbours(Hex(0, 0)))]


def side_ends(layout: Layout, side: Side) -> tuple[Point, Point]:
    """The two ends of a side. Its hexes must be neighbours."""
    (ax, ay), (bx, by) = layout.centre(side.a), layout.centre(side.b)
    x, y = (ax + bx) / 2, (ay + by) / 2
    dx, dy = (ay - by) * RADIUS / 2, (bx - ax) * RADIUS / 2
    return (x - dx, y - dy), (x + dx, y + dy)


def union_outline(layout: Layout, hexes: Iterable[Hex]) -> QPainterPath:
    """The closed lines around these hexes and around the holes among them."""
    inside = set(hexes)
    rim: dict[tuple[Hex, Hex], int] = {
        (at, other): direction
        for at in inside
        for direction, other in enumerate(layout.neighbours(at))
        if other not in inside
    }
    path = QPainterPath()
    while rim:
        at, outside = next(iter(rim))
        points = []
        while (direction := rim.pop((at, outside), None)) is not None:
            points.append(layout.outline(at)[direction])
            ahead = layout.neighbours(at)[(direction + 1) % 6]
            at, outside = (ahead, outside) if ahead in inside else (at, ahead)
        path.addPath(polyline(points, closed=True))
    return path


def spacing(layout: Layout) -> Point:
    """From one column to the next, and from one row to the next."""
    return (1.0, PITCH) if layout.pointy else (PITCH, 1.0)


def rows_and_columns(grid: Grid, area: QRectF, reach: float) -> tuple[range, range]:
    """Ranges that hold every hex whose centre is within `reach` of `area`."""
    across, down = spacing(grid.layout)

    def span(low: float, high: float, step: float, count: int) -> range:
        # A centre lies between 0.5 and 1 beyond its index times the step.
        first, last = math.ceil((low - reach - 1) / step), math.floor((high + reach - 0.5) / step)
        return range(max(first, 0), min(last + 1, count))

    return (
        span(area.top(), area.bottom(), down, grid.rows),
        span(area.left(), area.right(), across, grid.columns),
    )
