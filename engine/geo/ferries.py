"""Ferries and bridges to the islands that have cities."""

from collections.abc import Sequence

import numpy as np

from dampfross.engine.geo.globe import Floats, Ints, Mask
from dampfross.engine.geo.graphs import Graph, components
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.geo.straits import narrowest_crossing

_CITIES_A_FERRY = 2
"""A ferry has one owner, so an island gets another for each so many cities beyond its first."""
_MOST_AN_ISLAND = 3
_PORTS_APART = 4
_LONGEST_EXTRA = 6
"""A further ferry may be so long, and one hex longer for each city on its island."""
_FAIR_HARBOUR = 0.5
_NO_HARBOUR = 6.0
"""A ferry goes so many hexes further to land at a city rather than on an empty shore."""


def within_reach(cover: LandCover, start: int) -> Mask:
    """The home land to which track and ferries can lead from this hex."""
    sheet = cover.sheet
    passable = cover.home | ~cover.land
    label = components(len(sheet), sheet.pairs[passable[sheet.pairs].all(axis=1)])
    return np.asarray(cover.home & (label == label[start]))


def water_crossings(
    cover: LandCover, cities: Sequence[int], harbours: Floats
) -> tuple[list[list[int]], list[list[int]]]:
    """Routes of ferries and of bridges: from the island with most cities, to the nearest first.

    `harbours` rates each hex as a landing, from 0 to 1.
    """
    islands = cover.islands()
    counts = np.bincount(islands[cities])
    landing = _NO_HARBOUR * (1 - harbours)
    landing[cities] = 0
    linked = islands == counts.argmax()
    routes, bridges = list[list[int]](), list[list[int]]()
    while not linked[cities].all():
        wanted = np.isin(islands, islands[cities]) & ~linked
        bridge = narrowest_crossing(cover, linked, wanted)
        # If no island with a city can be reached, one without serves as a stepping stone.
        route = (
            bridge
            or _crossing(cover, linked, wanted, landing)
            or _crossing(cover, linked, cover.home & ~linked, landing)
        )
        island = islands == islands[route[-1]]
        own = [route]
        served = int(island[cities].sum())
        extra = (served - 1) // _CITIES_A_FERRY
        for _ in range(min(extra, _MOST_AN_ISLAND - 1)):
            clear = _clear_of(cover, own) & (landing <= _NO_HARBOUR * (1 - _FAIR_HARBOUR))
            route = _crossing(cover, linked & clear, island & clear, landing)
            if route and len(route) - 1 <= max(_LONGEST_EXTRA + served, len(own[0]) + 2):
                own.append(route)
        routes += own[bool(bridge) :]
        bridges += own[: bool(bridge)]
        linked |= island
    return routes, bridges


def _clear_of(cover: LandCover, routes: list[list[int]]) -> Mask:
    centres = cover.sheet.centres
    ends = centres[[it[end] for it in routes for end in (0, -1)]]
    return np.asarray(np.linalg.norm(centres[:, None] - ends, axis=2).min(axis=1) >= _PORTS_APART)


def _crossing(cover: LandCover, near: Mask, far: Mask, landing: Floats) -> list[int]:
    """The best route between two shores, or none."""
    sheet, water = cover.sheet, ~cover.land
    here, there = sheet.steps.T
    steps: Ints = sheet.steps[(near[here] & water[there]) | (water[here] & (water | far)[there])]
    # Keeping off the coast looks more like a ship's course.
    toll = np.where(water, 0.05 * sheet.touching(cover.land), landing)
    if not near.any():
        return []
    paths = Graph(len(sheet), steps, 1 + toll[steps].sum(axis=1)).paths(np.flatnonzero(near))
    end = paths.nearest(np.flatnonzero(far))
    return [] if end is None else _straightened(cover, paths.to(end))


def _straightened(cover: LandCover, route: list[int]) -> list[int]:
    grid = cover.sheet.grid
    for turn in range(len(route) - 1, 1, -1):
        line = grid.layout.line(grid.hex_of(route[0]), grid.hex_of(route[turn]))
        if all(it in grid and not cover.land[grid.id_of(it)] for it in line[1:-1]):
            return [grid.id_of(it) for it in line[:-1]] + _straightened(cover, route[turn:])
    return route
