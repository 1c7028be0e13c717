"""From the rough path of a pen to an unbroken chain of hex sides."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from dampfross.engine.map.hexes import Side
from dampfross.engine.map.layout import Corner, Layout, Point, corner_sides

_SAMPLE = 0.1
"""A pen's path is looked at this often, in board units, however fast the pen moved."""
_STRIDE = 0.5
_HYSTERESIS = 0.12
"""How much nearer (in squared units) a corner must be before the chain moves on to it."""
_SMALL_LOOP = 18
"""A loop of up to this many sides in the middle of a stroke is a slip of the hand."""
_OVERSHOOT = 2
"""A ring may begin and end this many sides away from where it closes."""


class _TrailPoint(NamedTuple):
    point: Point
    walk: tuple[Corner, ...]


@dataclass(frozen=True)
class Chain:
    """A pen's way along the sides. Going back over it takes sides off again."""

    layout: Layout
    walk: tuple[Corner, ...]
    pen: Point
    trail: tuple[_TrailPoint, ...]
    """Where the pen has been, a stride apart, and what the walk was then."""

    @classmethod
    def begin(cls, layout: Layout, point: Point) -> "Chain":
        walk = (nearest_corner(layout, point),)
        return cls(layout, walk, point, (_TrailPoint(point, walk),))

    def follow(self, point: Point) -> "Chain":
        """The chain after the pen has been dragged straight on to `point`."""
        walk, trail = list(self.walk), list(self.trail)
        for sample in samples(self.pen, point):
            # On its way back a pen seldom passes the same corners, but it stays near its trail.
            away, back = min((math.dist(it.point, sample), i) for i, it in enumerate(trail[:-5:-1]))
            if away < _STRIDE:
                del trail[len(trail) - back :]
                walk = list(trail[-1].walk)
            self._approach(walk, sample)
            if away >= _STRIDE:
                trail.append(_TrailPoint(sample, tuple(walk)))
        return Chain(self.layout, tuple(walk), point, tuple(trail))

    def reach(self, point: Point) -> "Chain":
        """The chain led straight on to the corner nearest `point`, as for a click."""
        end = self.layout.corner_point(nearest_corner(self.layout, point))
        walk = list(self.walk)
        for sample in samples(self.layout.corner_point(walk[-1]), end):
            self._approach(walk, sample)
        return Chain(self.layout, tuple(walk), end, (_TrailPoint(end, tuple(walk)),))

    def _approach(self, walk: list[Corner], point: Point) -> None:
        def away(corner: Corner) -> float:
            return math.dist(self.layout.corner_point(corner), point) ** 2

        while True:
            needed = away(walk[-1]) - _HYSTERESIS
            if len(walk) > 1 and away(walk[-2]) < needed:
                walk.pop()
            elif away(step := min(_next_corners(self.layout, walk[-1]), key=away)) < needed:
                walk.append(step)
            else:
                return

    @property
    def is_ring(self) -> bool:
        return len(self.walk) > 1 and self.walk[0] == self.walk[-1]

    @cached_property
    def sides(self) -> list[Side]:
        """In the order drawn, each once, without the hand's small loops."""
        return list(dict.fromkeys(_sides_of(_without_small_loops(self.walk))))


def _without_small_loops(walk: Sequence[Corner]) -> list[Corner]:
    kept: list[Corner] = []
    place: dict[Corner, int] = {}
    for step, corner in enumerate(walk):
        before = place.get(corner)
        if before is not None:
            ring = [*kept[before:], corner]
            if before <= _OVERSHOOT and len(ring) > 6:
                beyond = set(_sides_of(walk[step:])).difference(_sides_of(ring))
                if len(beyond) <= _OVERSHOOT:
                    return ring
            if len(kept) - before <= _SMALL_LOOP:
                del kept[before:]
                place = {it: i for i, it in enumerate(kept)}
        place[corner] = len(kept)
        kept.append(corner)
    return kept


def _sides_of(walk: Sequence[Corner]) -> Iterator[Side]:
    for one, other in pairwise(walk):
        yield Side(*(at for at in one if at in other))


@lru_cache(maxsize=64)
def _next_corners(layout: Layout, corner: Corner) -> list[Corner]:
    ends = (end for side in corner_sides(corner) for end in layout.side_corners(side))
    return [end for end in ends if end != corner]


def samples(start: Point, end: Point) -> list[Point]:
    """Points close together from just after `start` up to `end`."""
    steps = max(1, math.ceil(math.dist(start, end) / _SAMPLE))
    (x1, y1), (x2, y2) = start, end
    return [(x1 + (x2 - x1) * i / steps, y1 + (y2 - y1) * i / steps) for i in range(1, steps + 1)]


def nearest_corner(layout: Layout, point: Point) -> Corner:
    corners = layout.corners(layout.hex_at(*point))
    return min(corners, key=lambda corner: math.dist(layout.corner_point(corner), point))


def side_near(layout: Layout, point: Point, among: Collection[Side]) -> Side | None:
    """The nearest of those sides, if one is within about half a hex of `point`."""

    def away(side: Side) -> float:
        (x1, y1), (x2, y2) = map(layout.centre, side)
        return math.dist(((x1 + x2) / 2, (y1 + y2) / 2), point)

    corners = layout.corners(layout.hex_at(*point))
    near = sorted({side for it in corners for side in corner_sides(it) if side in among})
    return min((side for side in near if away(side) <= 0.5), key=away, default=None)


def sides_erased(layout: Layout, start: Point, end: Point, among: Collection[Side]) -> set[Side]:
    """Those of the sides that a rubber passes on its way, more forgivingly than a chain does."""
    rubbed = set()
    for point in samples(start, end):
        side = side_near(layout, point, among)
        if side:
            # Near a corner the rubber might mean any of three sides.
            ends = map(layout.corner_point, layout.side_corners(side))
            one, other = (math.dist(corner, point) for corner in ends)
            if abs(one**2 - other**2) < 0.17:
                rubbed.add(side)
    return rubbed


def corners_of(layout: Layout, sides: Iterable[Side]) -> list[Corner]:
    """Both ends of each side. A side between hexes that are no neighbours has none."""
    return [end for side in sides if layout.adjacent(*side) for end in layout.side_corners(side)]


def connected_groups(layout: Layout, sides: Sequence[Side]) -> list[list[Side]]:
    """The sides in groups that hang together, all in their first order."""
    piece_of: dict[Side, Side] = {}
    wanted = set(sides)
    for first in sides:
        reached = [first]
        while reached:
            side = reached.pop()
            if side in wanted and side not in piece_of:
                piece_of[side] = first
                reached += (it for end in corners_of(layout, [side]) for it in corner_sides(end))
    groups: dict[Side, list[Side]] = {}
    for side in sides:
        groups.setdefault(piece_of[side], []).append(side)
    return list(groups.values())
