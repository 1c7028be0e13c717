"""Cities: ringed hexes with their key numbers inside."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.drawing.lettering import Caption, Face, one_line, paint_captions
from dampfross.editor.drawing.shapes import faded, hexagon, pen, polyline, square
from dampfross.editor.drawing.surface import Look, Motif, Surface
from dampfross.engine.map import City, Grid, Hex, Point
from dampfross.engine.messages import number

_BEYOND = 8
"""What lies further than so many hexes off the map is shown at this distance."""
_REACH = 1.0
TAG = 0.19
"""The radius of the coin that shows a bonus."""
_LEGIBLE = 10.5
"""From this many pixels a hex the numbers can be read, since their cities are enlarged."""
_START, _NUMBERED, _SEVERAL, _MANY = 1, 2, 4, 8


class Site(NamedTuple):
    """A city where it is drawn."""

    name: str
    centre: Point
    numbers: tuple[int, ...]
    start: bool
    name_offset: tuple[int, int] | None = None
    also: tuple[Point, ...] = ()
    """The centres of its further hexes."""
    bonus: int | None = None
    start_bonus: int = 0

    @property
    def tags(self) -> dict[Point, tuple[str, bool]]:
        """By place: the text of each, and whether it is the start bonus and not the city's own."""
        (x, y), tags = self.centre, {}
        if self.bonus is not None and self.numbers:
            tags[x + 0.42, y + 0.42] = one_line(str(self.bonus), 4), False
        if self.start_bonus:
            tags[x + 0.42, y - 0.46] = one_line(number(self.start_bonus, 0, signed=True), 4), True
        return tags

    @property
    def radius(self) -> float:
        return 0.5 if self.numbers else 0.3


def shown_at(grid: Grid, at: Hex) -> Hex:
    """The hex itself, unless it is so far off the map that nobody would find it."""
    return Hex(
        min(max(at.row, -_BEYOND), grid.rows + _BEYOND),
        min(max(at.column, -_BEYOND), grid.columns + _BEYOND),
    )


def sites_of(grid: Grid, cities: Sequence[City]) -> list[Site]:
    sites = []
    for city in cities:
        at, name = shown_at(grid, city.at), one_line(city.name)
        name = name if at == city.at else f"{name} ({city.at})"
        also = tuple(grid.layout.centre(it) for it in city.also if it in grid and at == city.at)
        site = Site(name, grid.layout.centre(at), city.numbers, city.start, city.name_offset, also)
        sites.append(site._replace(bonus=city.bonus, start_bonus=city.start_bonus))
    return sites


def city_changes(now: Sequence[Site], before: Sequence[Site]) -> list[QRectF]:
    if now is before:
        return []
    changed = {it for _, it in _on_top(now).items() ^ _on_top(before).items()}
    changed |= {it for it in now if it.also} ^ {it for it in before if it.also}
    return [square(centre, _REACH) for it in changed for centre in (it.centre, *it.also)]


def paint_cities(surface: Surface, sites: Sequence[Site]) -> None:
    near = surface.area.adjusted(-_REACH, -_REACH, _REACH, _REACH)
    top, bottom = near.top(), near.bottom()
    level = (it for it in sites if top <= it.centre[1] <= bottom)  # Far quicker than asking Qt.
    seen = _on_top([it for it in level if near.contains(*it.centre)])
    if not seen:
        return
    shown = [seen[centre] for centre in sorted(seen)]
    xs, ys = np.array([it.centre for it in shown]).T
    kinds = np.array([_kind(it) for it in shown])
    surface.stamp(_CITY, xs, ys, kinds)
    if surface.scale >= _LEGIBLE:
        paint_captions(surface, (it for site in shown for it in _numbers(site, surface.look)))
    for site in shown if surface.scale >= 16 else ():
        _paint_tags(surface, site)


def _paint_tags(surface: Surface, site: Site) -> None:
    painter, inks = surface.painter, surface.inks
    for (x, y), (text, is_start) in site.tags.items():
        painter.setPen(pen(inks.start_ring if is_start else inks.city_ring, 0.03))
        painter.setBrush(QColor(inks.start_ring if is_start else inks.coin))
        wide = TAG + 0.05 * (len(text) - 1)
        painter.drawRoundedRect(QRectF(x - wide, y - TAG, 2 * wide, 2 * TAG), TAG, TAG)
        ink = inks.city if is_start else inks.text
        paint_captions(surface, [Caption(text, Face.BOLD, 0.28, ink, x, y)])


def _on_top(sites: Sequence[Site]) -> dict[Point, Site]:
    """Of two cities on one hex, the first shows."""
    return {it.centre: it for it in reversed(sites)}


def _kind(site: Site) -> int:
    count = len(site.numbers)
    return (
        _START * site.start + _NUMBERED * (count > 0) + _SEVERAL * (count > 1) + _MANY * (count > 2)
    )


def _growth(kind: int, scale: float) -> float:
    """By how much a city is enlarged to keep its numbers legible, short of touching its name."""
    pixels, most = (26, 1.5) if kind & _MANY else (21, 1.5) if kind & _SEVERAL else (16, 1.36)
    return min(max(pixels / scale, 1), most) if scale >= _LEGIBLE else 1


def _numbers(site: Site, look: Look) -> Iterator[Caption]:
    growth = _growth(_kind(site), look.scale)
    ink = look.inks.start_text if site.start else look.inks.text
    count = len(site.numbers)
    across = 1 if count <= 2 else math.ceil(math.sqrt(count))
    lines = [site.numbers[first : first + across] for first in range(0, count, across)]
    size = {1: 0.52, 2: 0.39, 3: 0.3}.get(count, 0.56 / across) * growth
    if count == 1 and growth > 1:
        size *= 1.1
    x, y = site.centre
    for line, numbers in enumerate(lines):
        down = (line - (len(lines) - 1) / 2) * size * 0.92 + (0.05 if count == 3 else 0)
        for place, key in enumerate(numbers):
            aside = (place - (len(numbers) - 1) / 2) * size * 1.34
            yield Caption(one_line(str(key), 3), Face.BOLD, size, ink, x + aside, y + down)


def _draw_city(painter: QPainter, kind: int, look: Look) -> None:
    inks, start = look.inks, kind & _START
    radius = look.width(0.505, 4.6) if kind & _NUMBERED else look.width(0.3, 3)
    radius = min(radius * (_growth(kind, look.scale) if kind & _NUMBERED else 1), 0.8)
    ring = QColor(inks.start_ring if start else inks.city_ring)
    width = look.width(0.075 if start else 0.058, 1.2)
    outline = polyline(hexagon(look.layout, radius), closed=True)
    painter.strokePath(outline.translated(0.015, 0.035), pen(faded(inks.text, 0.2), width + 0.04))
    painter.setPen(pen(ring, width))
    painter.setBrush(QColor(inks.start if start else inks.city))
    painter.drawPath(outline)
    if not kind & _NUMBERED:
        painter.setBrush(ring)
        painter.drawEllipse(QPointF(), 0.06, 0.06)


_CITY = Motif(_draw_city, _REACH)
