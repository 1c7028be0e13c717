"""Mends of rivers, borders and barriers."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, pairwise, product

from dampfross.engine.aids.mends.mend import Offer, index_of
from dampfross.engine.checks import Problem
from dampfross.engine.checks.sides import corner_links
from dampfross.engine.map import Corner, Map, Side
from dampfross.engine.map.chains import Chain, connected_groups, corners_of
from dampfross.engine.map.editing import with_entry, without_entry
from dampfross.engine.map.kinds.lines import BORDERS
from dampfross.engine.map.kinds.rivers import sides_ashore
from dampfross.engine.messages import Message

_WIDEST_GAP = 4
"""In hexes. Where more of a border is missing, its course is not obvious."""


def delete(map: Map, problem: Problem) -> Iterator[Offer]:
    side = Side(*problem.hexes)

    def without(sides: Iterable[Side]) -> tuple[Side, ...]:
        return tuple(it for it in sides if it != side)

    def deleted() -> Iterator[Map]:
        if problem.pointer[0] == "borders":
            yield replace(map, borders=without(map.borders))
        elif problem.pointer[0] == "barriers":
            yield replace(map, barriers=without(map.barriers))
        else:
            index = index_of(problem)
            river = replace(map.rivers[index], sides=without(map.rivers[index].sides))
            left = with_entry(map.rivers, index, river)
            yield replace(map, rivers=left if river.sides else without_entry(left, index))

    yield Message("delete-side", "Delete the side {side}", side=side), deleted


def join_river(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    river = map.rivers[index]

    def joined() -> Iterator[Map]:
        sides = [side for it in map.rivers if it.name == river.name for side in it.sides]
        near = [
            {it for it in corners_of(map.layout, piece) if _is_among(map, it, problem)}
            for piece in connected_groups(map.layout, sides)
        ]
        pairs = (pair for one, other in combinations(near, 2) for pair in product(one, other))
        for chain in _chains(map, pairs):
            new = (side for side in sides_ashore(map, chain) if side not in sides)
            longer = replace(river, sides=(*river.sides, *new))
            yield replace(map, rivers=with_entry(map.rivers, index, longer))

    yield Message("join-river", "Join the pieces"), joined


def _is_among(map: Map, corner: Corner, problem: Problem) -> bool:
    return all(at in problem.hexes or at not in map.grid for at in corner)


def close_border(map: Map, problem: Problem) -> Iterator[Offer]:
    """Lead a border that stops beside the leak on to another loose end, or to a coast."""
    layout = map.layout
    near = {at for step in problem.hexes for at in layout.around(step, 1)}
    around = {at for step in near for at in layout.neighbours(step)}
    links = corner_links(layout, (side for side in map.borders if side.a in around))
    loose = [
        corner
        for corner, onward in links.items()
        if len(onward) == 1
        and not near.isdisjoint(corner)
        and all(map.is_land(it) for it in corner)
    ]

    def closed() -> Iterator[Map]:
        every = corner_links(layout, map.borders)
        way = {Side.between(*step) for step in pairwise(problem.hexes)}
        ends, coasts = [], []
        for end in loose:
            for to in {c for at in layout.around(end[0], _WIDEST_GAP) for c in layout.corners(at)}:
                if len(every.get(to, ())) == 1 and to != end:
                    ends.append((min(end, to), max(end, to)))
                elif not all(map.is_land(at) for at in to):
                    coasts.append((end, to))
        for chain in (*_chains(map, set(ends)), *_chains(map, coasts)):
            if way.intersection(chain):
                yield BORDERS.draw(map, chain)

    if loose:
        yield Message("close-border", "Close the gap"), closed


def _chains(map: Map, pairs: Iterable[tuple[Corner, Corner]]) -> Iterator[list[Side]]:
    """The straightest sides between each pair of corners, the nearest pair first."""
    points = [[map.layout.corner_point(corner) for corner in pair] for pair in sorted(pairs)]
    for start, end in sorted(points, key=lambda pair: round(math.dist(*pair), 6)):
        yield Chain.begin(map.layout, start).reach(end).sides
