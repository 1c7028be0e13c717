"""Bridges, tunnels, causeways and lines, in the signs of a railway map."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dampfross.editor.drawing.ferries import ferry_bounds, ferry_path
from dampfross.editor.drawing.lettering import Caption, Face, one_line, paint_captions
from dampfross.editor.drawing.shapes import pen, polyline, square, stroke_dashed
from dampfross.editor.drawing.surface import Surface
from dampfross.engine.map import Crossing, Hex, Layout, Point, Structure

PLATE = 0.21
"""Half the side of the plate that shows the points or the toll."""
_DECK = 0.125
"""Half the width between the walls, which leaves room for a pen."""
_APPROACH = 0.3
"""From an end's centre to where the structure begins."""
_MOST_STEPS = 2000


class CrossingCurve:
    """A crossing as it is drawn."""

    def __init__(self, layout: Layout, crossing: Crossing) -> None:
        self.crossing = crossing
        self.path = ferry_path(layout, _straightened(layout, crossing.route))
        self.bounds = ferry_bounds(layout, crossing.route)
        self.length = self.path.length()
        self.middle = self.beside(self.length / 2)
        aside = _DECK + PLATE + 0.1
        sides = (self.beside(self.length / 2, it) for it in (-aside, aside))
        self.plate = min(sides, key=lambda it: (round(it[1], 2), -it[0]))
        """Above it, or else to its right."""

    @property
    def figure(self) -> int | None:
        """What the plate shows, if there is one."""
        return self.crossing.points or self.crossing.toll or None

    def beside(self, along: float, aside: float = 0) -> Point:
        """The point so far from its first end, and so far to the right of it."""
        share = self.path.percentAtLength(min(max(along, 0), self.length)) if self.length else 0
        point, angle = (
            self.path.pointAtPercent(share),
            math.radians(self.path.angleAtPercent(share)),
        )
        return point.x() + aside * math.sin(angle), point.y() + aside * math.cos(angle)

    def stations(self, begin: float, end: float, step: float) -> Iterator[float]:
        """Evenly spaced distances along it, with both of these."""
        count = min(max(round((end - begin) / step), 1), _MOST_STEPS)
        return (begin + (end - begin) * n / count for n in range(count + 1))

    def line(self, begin: float, end: float, aside: float = 0) -> list[Point]:
        return [self.beside(it, aside) for it in self.stations(begin, end, 0.1)]


def _straightened(layout: Layout, route: tuple[Hex, ...]) -> tuple[Hex, ...]:
    """Only the ends, if the hexes between zigzag along a straight line."""
    first, *between, last = (complex(*layout.centre(at)) for at in (route[0], *route))
    chord = last - first
    asides = (abs(((it - first) * chord.conjugate()).imag) for it in between)
    return (
        (route[0], route[-1]) if all(it <= 0.55 * abs(chord) for it in asides) and chord else route
    )


def curves_of(layout: Layout, crossings: Sequence[Crossing]) -> list[CrossingCurve]:
    return [CrossingCurve(layout, it) for it in crossings if it.route]


def crossing_changes(now: Sequence[CrossingCurve], before: Sequence[CrossingCurve]) -> list[QRectF]:
    if now is before:
        return []
    kept = {it.crossing for it in now} & {it.crossing for it in before}
    return [it.bounds for it in (*now, *before) if it.crossing not in kept]


def paint_crossings(surface: Surface, curves: Sequence[CrossingCurve]) -> None:
    """One that is to be built has an empty deck for its builder's line. Others have their rails."""
    draw = {Structure.BRIDGE: _bridge, Structure.TUNNEL: _tunnel, Structure.CAUSEWAY: _causeway}
    surface.painter.save()
    for curve in curves:
        if curve.bounds.intersects(surface.area) and curve.length > 2 * _APPROACH:
            if curve.crossing.kind in draw:
                draw[curve.crossing.kind](surface, curve, _APPROACH, curve.length - _APPROACH)
            _rails(surface, curve)
    surface.painter.restore()


def paint_plates(surface: Surface, curves: Sequence[CrossingCurve]) -> None:
    """A square for the points that it takes, or a coin for the toll of a ready-built one."""
    painter, inks = surface.painter, surface.inks
    for curve in curves if surface.scale >= 16 else ():
        if curve.figure and curve.bounds.intersects(surface.area):
            is_toll = not curve.crossing.points
            painter.setPen(pen(inks.city_ring, surface.look.width(0.03, 1)))
            painter.setBrush(QColor(inks.coin if is_toll else inks.city_ring))
            corner = PLATE if is_toll else 0.05
            painter.drawRoundedRect(square(curve.plate, PLATE), corner, corner)
            text, ink = one_line(str(curve.figure), 4), inks.text if is_toll else inks.city
            size = 0.39 - 0.055 * len(text)
            paint_captions(surface, [Caption(text, Face.BOLD, size, ink, *curve.plate)])


def _bridge(surface: Surface, curve: CrossingCurve, begin: float, end: float) -> None:
    """Two parapets that flare at the banks, on piers."""
    painter, inks = surface.painter, surface.inks
    piers = list(curve.stations(begin, end, 0.5))[1:-1]
    painter.strokePath(_ticks(curve, piers, -0.2, 0.2), pen(inks.city_ring, 0.085, flat=True))
    _deck(painter, curve, begin, end, _DECK, inks.city)
    for side in (-1, 1):
        wings = (curve.beside(at, side * (_DECK + 0.13)) for at in (begin - 0.12, end + 0.12))
        parapet = polyline([next(wings), *curve.line(begin, end, side * _DECK), next(wings)])
        painter.strokePath(parapet, pen(inks.city_ring, surface.look.width(0.045, 1.1)))


def _tunnel(surface: Surface, curve: CrossingCurve, begin: float, end: float) -> None:
    """Broken walls between two portals."""
    painter, inks = surface.painter, surface.inks
    _deck(painter, curve, begin, end, _DECK, inks.halo)
    width = surface.look.width(0.04, 1)
    dashes = pen(inks.city_ring, width, flat=True)
    dashes.setDashPattern([3.2, 2.2])
    for side in (-1, 1):
        stroke_dashed(painter, polyline(curve.line(begin, end, side * _DECK)), dashes)
    for mouth, inward in (begin, 1), (end, -1):
        portal = QPainterPath(QPointF(*curve.beside(mouth - 0.13 * inward, -0.24)))
        crown, wing = curve.beside(mouth + 0.2 * inward), curve.beside(mouth - 0.13 * inward, 0.24)
        portal.quadTo(QPointF(*crown), QPointF(*wing))
        painter.strokePath(portal, pen(inks.city_ring, 1.9 * width))


def _causeway(surface: Surface, curve: CrossingCurve, begin: float, end: float) -> None:
    """A bank, with the hachures of its slopes."""
    painter, inks = surface.painter, surface.inks
    _deck(painter, curve, begin, end, _DECK + 0.11, inks.beach)
    ink = pen(inks.rock_line, surface.look.width(0.024, 0.7), flat=True)
    stations = list(curve.stations(begin, end, 0.085))
    for side in (-1, 1):
        for first, reach in (0, 0.11), (1, 0.06):
            slope = _ticks(curve, stations[first::2], side * _DECK, side * (_DECK + reach))
            painter.strokePath(slope, ink)
        painter.strokePath(polyline(curve.line(begin, end, side * _DECK)), ink)


def _rails(surface: Surface, curve: CrossingCurve) -> None:
    painter, inks, crossing = surface.painter, surface.inks, curve.crossing
    width = surface.look.width(0.05, 1.2)
    line = pen(inks.city_ring, width, flat=True)
    if crossing.points is None:
        sleepers = list(curve.stations(0, curve.length, 0.2))[1:-1]
        painter.strokePath(_ticks(curve, sleepers, -0.08, 0.08), pen(inks.city_ring, 0.6 * width))
        painter.strokePath(curve.path, line)
    elif crossing.kind is Structure.LINE:
        line.setDashPattern([3.4, 2.2])
        stroke_dashed(painter, curve.path, line)
    else:
        for stub in (0, _APPROACH), (curve.length - _APPROACH, curve.length):
            painter.strokePath(polyline(curve.line(*stub)), pen(inks.city_ring, 0.6 * width))
    painter.setPen(pen(inks.city_ring, 0.7 * width))
    painter.setBrush(QColor(inks.city_ring if crossing.points is None else inks.city))
    for end in (0, curve.length):
        painter.drawEllipse(QPointF(*curve.beside(end)), 1.7 * width, 1.7 * width)


def _deck(
    painter: QPainter, curve: CrossingCurve, begin: float, end: float, half: float, colour: str
) -> None:
    painter.strokePath(polyline(curve.line(begin, end)), pen(colour, 2 * half, flat=True))


def _ticks(
    curve: CrossingCurve, stations: Sequence[float], near: float, far: float
) -> QPainterPath:
    path = QPainterPath()
    for along in stations:
        path.addPath(polyline([curve.beside(along, near), curve.beside(along, far)]))
    return path
