"""Rivers, borders and barriers."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator

from dampfross.engine.checks.problem import Pointer, Problem, error, warning
from dampfross.engine.checks.terrain import is_off_board
from dampfross.engine.map import Corner, Layout, Map, Side
from dampfross.engine.messages import Message

_MOST_ENDS = 300
"""Finding gaps takes time with the square of a river's loose ends, so only so many are tried."""


def check_sides(map: Map) -> Iterator[Problem]:
    for index, river in enumerate(map.rivers):
        yield from _sides(map, river.sides, ("rivers", index, "sides"))
    yield from _sides(map, map.borders, ("borders",))
    yield from _sides(map, map.barriers, ("barriers",))


def _sides(map: Map, sides: Iterable[Side], pointer: Pointer) -> Iterator[Problem]:
    for index, side in enumerate(sides):
        if _is_off_board(map, side):
            message = Message(
                "off-map", "The side {side} is not on the board. Correct or delete it.", side=side
            )
            yield error(message, (*pointer, index), side)
        elif not map.layout.adjacent(*side):
            message = Message(
                "not-adjacent",
                "{one} and {other} are not neighbours, so no side lies between them. "
                "The neighbours of {one} are {neighbours}.",
                one=side.a,
                other=side.b,
                neighbours=sorted(map.grid.neighbours(side.a)),
            )
            yield error(message, (*pointer, index), side)


def _is_off_board(map: Map, side: Side) -> bool:
    """A side may run along the outline of a board that does not fill its sheet."""
    beyond_sheet = side.a not in map.grid or side.b not in map.grid
    return beyond_sheet or (is_off_board(map, side.a) and is_off_board(map, side.b))


def corner_links(layout: Layout, sides: Iterable[Side]) -> dict[Corner, list[Corner]]:
    """For each corner that `sides` touch, the corners that they lead to from there."""
    links = defaultdict(list)
    for side in dict.fromkeys(sides):
        if layout.adjacent(*side):
            one, other = layout.side_corners(side)
            links[one].append(other)
            links[other].append(one)
    return links


def check_river_gaps(map: Map) -> Iterator[Problem]:
    sides_by_name: dict[str, list[Side]] = defaultdict(list)
    first_entry: dict[str, int] = {}
    for index, river in enumerate(map.rivers):
        if river.name:
            sides_by_name[river.name] += river.sides
            first_entry.setdefault(river.name, index)
    for name, sides in sides_by_name.items():
        # A mistyped side has been reported, and is most likely the one that is missing.
        if any(_is_off_board(map, it) or not map.layout.adjacent(*it) for it in sides):
            continue
        for one, other in _gaps(map.layout, _ends_by_piece(corner_links(map.layout, sides))):
            start, end = min(
                ((a, b) for a in one for b in other), key=lambda pair: map.layout.distance(*pair)
            )
            between = map.layout.line(start, end)
            on_shores = not all(map.is_land(at) for at in one) and not all(
                map.is_land(at) for at in other
            )
            if not on_shores and all(map.is_land(at) for at in between):
                message = Message(
                    "river-gap",
                    "The river {name} breaks off near {at}, where track can slip through "
                    "without a bridge. Join the pieces, or give one another name.",
                    name=name,
                    at=start,
                )
                hexes = dict.fromkeys([*one, *between, *other])
                on_sheet = (at for at in hexes if at in map.grid)
                yield warning(message, ("rivers", first_entry[name]), on_sheet)


def _ends_by_piece(links: dict[Corner, list[Corner]]) -> list[list[Corner]]:
    """The loose ends of each unbroken piece. A ring is stood for by one of its corners."""
    seen: set[Corner] = set()
    pieces = []
    for first in links:
        if first not in seen:
            seen.add(first)
            piece = [first]
            for corner in piece:
                fresh = [it for it in links[corner] if it not in seen]
                seen.update(fresh)
                piece += fresh
            pieces.append([it for it in piece if len(links[it]) == 1] or [first])
    return pieces


def _gaps(layout: Layout, pieces: list[list[Corner]]) -> Iterator[tuple[Corner, Corner]]:
    """The shortest jumps between loose ends that would join all pieces."""
    if len(pieces) < 2:
        return
    ends = [(piece, end) for piece, ends in enumerate(pieces) for end in ends][:_MOST_ENDS]
    points = [layout.corner_point(end) for _, end in ends]
    jumps = sorted(
        (math.dist(points[i], points[j]), j, i) for i in range(len(ends)) for j in range(i)
    )
    group = list(range(ends[-1][0] + 1))
    for _, i, j in jumps:
        kept, joined = group[ends[i][0]], group[ends[j][0]]
        if kept != joined:
            group = [kept if it == joined else it for it in group]
            yield ends[i][1], ends[j][1]
