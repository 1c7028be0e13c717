"""Where each kind of name could go, the best place first, each with its cost."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from PySide6.QtCore import QRectF

from dampfross.editor.drawing.cities import Site
from dampfross.editor.drawing.crossings import PLATE, CrossingCurve
from dampfross.editor.drawing.ground import Owners, centres
from dampfross.editor.drawing.lettering import Caption
from dampfross.editor.drawing.shapes import side_ends
from dampfross.engine.map import Grid, Layout, Point, Side

Choices: TypeAlias = Iterator[tuple[float, Caption]]
Course: TypeAlias = tuple[Point, ...]

_TRIES = 24
_ATTEMPTS = ((1, 0), (0.8, 0), (0.62, 0), (0.62, 0.4), (0.45, 0), (0.45, 0.4), (0.45, 0.8))
"""For a city's name: the share of its full size, and how much further off it may stand."""


def beside_city(site: Site, name: Caption, magnification: float, grid: Grid) -> Choices:
    """Right, left, above and below; then in the margin, smaller, and a little further off."""
    (xs, ys), (right, bottom) = zip(site.centre, *site.also, strict=True), grid.extent
    wide, high = (max(xs) - min(xs)) / 2, (max(ys) - min(ys)) / 2
    x, y = min(xs) + wide, min(ys) + high
    text, face, full_size, colour, *_, halo = name
    for attempt, (shrink, further) in enumerate(_ATTEMPTS[: 1 if magnification > 1.3 else None]):
        size, half = full_size * shrink, name.width * shrink / 2
        gap = site.radius + further + 0.11 * magnification
        aside, above = gap + wide + half + 0.05 * size, gap + high + 0.52 * size
        offsets = [(aside, 0.0), (-aside, 0.0), (0.0, -above), (0.0, above)]
        offsets += [(way * half, rise * above) for way in (0.8, -0.8) for rise in (-1, 1)]
        offsets += [(way * aside, rise * size) for way in (1, -1) for rise in (-0.6, 0.6)]
        in_margin = []
        for rank, (dx, dy) in enumerate(offsets):
            caption = Caption(text, face, size, colour, x + dx, y + dy, 0, halo)
            if half < caption.x < right - half and 0 < caption.y < bottom:
                yield 30 * attempt + 0.6 * rank, caption
            else:
                in_margin.append((30 * attempt + 20 + 0.6 * rank, caption))
        yield from in_margin


def beside_crossing(curve: CrossingCurve, name: Caption, grid: Grid) -> Choices:
    """Along a long one, and otherwise as a city's name would stand around its middle."""
    course = tuple(map(curve.beside, curve.stations(0, curve.length, 0.5)))
    for gap, cost in (0.3, 0), (2 * PLATE + 0.3, 10):
        yield from ((cost + it, at) for it, at in along_line(course, name, gap, bend=0.25)[:4])
    sites = (Site("", it, (), False) for it in (curve.middle, curve.plate))
    level = (it for site in sites for it in beside_city(site, name, 1, grid))
    yield from sorted((20 + cost, caption) for cost, caption in level)


def where_dragged(site: Site, name: Caption, magnification: float, card: QRectF) -> list[Caption]:
    """Where the designer put it, and for a magnified name also further out; always on the card."""
    dx, dy = site.name_offset or (0, 0)
    across, down = name.width / 2 + 0.2, 0.7 * name.size
    places = []
    for stretch in (1, (1 + magnification) / 2, magnification):
        x, y = site.centre[0] + stretch * dx / 100, site.centre[1] + stretch * dy / 100
        x = max(card.left() + across, min(x, card.right() - across))
        y = max(card.top() + down, min(y, card.bottom() - down))
        places.append(name._replace(x=x, y=y))
    return places


@lru_cache(maxsize=256)  # Names are placed anew after every line that is drawn.
def along_line(
    points: Course, name: Caption, gap: float, bend: float = 1.5
) -> list[tuple[float, Caption]]:
    """Beside the straightest stretches of a line, whose points are about half a hex apart.

    A stretch that swings by more than `bend` will not do.
    """
    span = math.ceil(name.width / 0.5) + 1
    starts = range(0, len(points) - span, max(1, (len(points) - span) // _TRIES))
    stretches = []
    for start in starts:
        (x1, y1), (x2, y2) = sorted((points[start], points[start + span]))
        length = math.hypot(x2 - x1, y2 - y1)
        if length < 0.7 * name.width:
            continue
        dx, dy = (x2 - x1) / length, (y2 - y1) / length
        strays = [(y - y1) * dx - (x - x1) * dy for x, y in points[start : start + span + 1]]
        if max(strays) - min(strays) > bend:
            continue
        off_middle = abs((start + span / 2) / len(points) - 0.5)
        cost = 4 * (max(strays) - min(strays)) + 3 * off_middle + 1.5 * abs(dy)
        middle, clear = ((x1 + x2) / 2, (y1 + y2) / 2), gap + 0.52 * name.size
        stretches.append((cost, middle, dx, dy, min(strays) - clear))
        stretches.append((cost + 0.3, middle, dx, dy, max(strays) + clear))
    choices = []
    for cost, (x, y), dx, dy, aside in sorted(stretches):
        angle = round(math.degrees(math.atan2(dy, dx)))
        choices.append((cost, name._replace(x=x - dy * aside, y=y + dx * aside, angle=angle)))
    return choices


def longest_course(layout: Layout, sides: Sequence[Side]) -> Course:
    """The corners along the longest unbroken stretch of a river."""
    onward: dict[Point, list[Point]] = defaultdict(list)
    for side in sides:
        if layout.adjacent(*side):
            one, other = ((round(x, 3), round(y, 3)) for x, y in side_ends(layout, side))
            onward[one].append(other)
            onward[other].append(one)

    def furthest_from(start: Point) -> tuple[list[Point], list[Point]]:
        came_from, reached = {start: start}, [start]
        for here in reached:
            for there in onward[here]:
                if there not in came_from:
                    came_from[there] = here
                    reached.append(there)
        way = [reached[-1]]
        while way[-1] != start:
            way.append(came_from[way[-1]])
        return way, reached

    longest: list[Point] = []
    seen: set[Point] = set()
    for corner in sorted(onward):
        if corner not in seen:
            way, reached = furthest_from(corner)
            seen.update(reached)
            longest = max(longest, furthest_from(way[0])[0], key=len)
    return tuple(longest)


def heartlands(grid: Grid, owners: Owners) -> list[list[Point]]:
    """For each country some of its hexes' centres, those deep inside it first."""
    ids = np.flatnonzero(owners.of)
    around, owner = grid.neighbour_ids[ids], owners.of[ids]
    alike = owners.of[around] == owner[:, None]
    depth = np.zeros(len(owners.of), dtype=np.int8)
    for _ in range(4):
        depth[ids] = np.minimum.reduce((depth[around] * alike).T) + 1
    xs, ys = centres(grid.layout, *np.divmod(ids, max(grid.columns, 1)))
    found = []
    for number in range(1, len(owners.names) + 1):
        own = np.flatnonzero(owner == number)
        if len(own):
            off_middle = np.hypot(xs[own] - xs[own].mean(), ys[own] - ys[own].mean())
            own = own[np.argsort(off_middle - 4.0 * depth[ids[own]], kind="stable")[: 2 * _TRIES]]
        found.append(list(zip(xs[own].tolist(), ys[own].tolist(), strict=True)))
    return found


def within_country(
    grid: Grid, owners: Owners, number: int, heart: Sequence[Point], name: Caption, least: float
) -> Choices:
    """As large as fits inside the country, or failing that small and as near as may be."""

    def inside(x: float, y: float) -> bool:
        at = grid.layout.hex_at(x, y)
        return at in grid and owners.of[grid.id_of(at)] == number

    sizes = [size for size in (name.size * 0.8**step for step in range(5)) if size > least]
    for step, size in enumerate(sizes):
        half = name.width * size / name.size / 2 + 0.25
        for rank, (x, y) in enumerate(heart[:_TRIES]):
            if all(inside(x + half * share, y) for share in (1, -1, 0.5, -0.5)):
                yield 5 * step + 0.2 * rank, name._replace(x=x, y=y, size=size)
    half = name.width * least / name.size / 2
    for rank, (x, y) in enumerate(heart):
        x = max(half, min(x, grid.extent[0] - half))
        yield 30 + 0.5 * rank, name._replace(x=x, y=y, size=least)
