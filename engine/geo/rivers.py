"""Real rivers, laid along the sides of hexes."""

from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import cKDTree

from dampfross.engine.checks.sides import check_river_gaps
from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Names
from dampfross.engine.geo.globe import KM_PER_DEGREE, Floats, Ints
from dampfross.engine.geo.graphs import Graph
from dampfross.engine.geo.ground import Ground
from dampfross.engine.geo.mountains import heights
from dampfross.engine.map import NO_HEX, Map, River, Side
from dampfross.engine.map.chains import pieces

_SHORTEST = 6
"""Sides that a river must have along home land."""
_USUAL_DENSITY = 0.36
"""Sides for each hex of home land."""
_OFF_COURSE = 4
"""What a step away from the real course costs, where one along it costs 1."""
_LONGEST_MOUTH = 4


class Course(NamedTuple):
    names: Names
    sides: tuple[Side, ...]
    line: shapely.Geometry
    """Where it really runs, on the board."""


class _Corners:
    """The corners at which three hexes of the sheet meet."""

    def __init__(self, ground: Ground) -> None:
        sheet = ground.sheet
        own = np.arange(len(sheet))[:, None]
        hexes = np.concatenate([np.hstack([own, sheet.neighbours[:, d : d + 2]]) for d in (0, 1)])
        self.hexes: Ints = hexes[(hexes != NO_HEX).all(axis=1)]
        self.points = sheet.centres[self.hexes].mean(axis=1)
        self.tree = cKDTree(self.points)
        links = self.tree.query_pairs(0.6, output_type="ndarray")
        self.steps = np.concatenate([links, links[:, ::-1]])
        self.graph = Graph(len(self.hexes), self.steps)
        self.shore = ~ground.land[self.hexes].all(axis=1)
        self.taken = np.zeros(len(self.hexes), bool)

    def between(self, one: int, other: int) -> list[int]:
        return sorted({*self.hexes[one].tolist()} & {*self.hexes[other].tolist()})


def lay_rivers(ground: Ground, count: int | None) -> list[Course]:
    """The greatest first; a tributary ends where it meets one that is there already."""
    sheet, corners = ground.sheet, _Corners(ground)
    courses: list[Course] = []
    room = _USUAL_DENSITY * ground.home.sum()
    for names, line, points in _candidates(ground):
        if len(courses) == count or (count is None and room <= 0):
            break
        way = _main_stem(corners, points)
        way = _with_mouth(ground, corners, _up_to_confluences(corners, way))
        banks = [corners.between(*it) for it in pairwise(way)]
        banks = [it for it in banks if ground.land[it].all()]
        at_home = sum(ground.home[it].any() for it in banks)
        if at_home >= _SHORTEST:
            corners.taken[way] = True
            room -= at_home
            sides = tuple(Side(sheet.at(a), sheet.at(b)) for a, b in banks)
            courses.append(Course(names, sides, line))
    return courses


def named_rivers(map: Map, rivers: list[River]) -> Map:
    """Of two with one name the lesser goes without, and a scrap that is cut off is left out."""
    kept: list[River] = []
    for river in rivers:
        parts = sorted(pieces(map.layout, river.sides), key=len, reverse=True)
        parts = [it for it in parts if len(it) > 2 or it is parts[0]]
        while True:
            wanted = {side for part in parts for side in part}
            river = replace(river, sides=tuple(it for it in river.sides if it in wanted))
            if not any(check_river_gaps(replace(map, rivers=(river,)))):
                break
            parts.pop()
        taken = any(it.name == river.name for it in kept)
        kept.append(replace(river, name="") if taken else river)
    return replace(map, rivers=tuple(kept))


def _candidates(ground: Ground) -> list[tuple[Names, shapely.Geometry, Floats]]:
    """Each river that touches home land, with close-set points along it on the sheet."""
    sheet, layer, facts = ground.sheet, atlas.layer("rivers"), atlas.table("rivers")
    near = layer.near(sheet.samples.reshape(-1, 2))
    fine = shapely.segmentize(layer.parts[near], sheet.hex_km / KM_PER_DEGREE / 5)
    lines = shapely.transform(fine, sheet.projector.to_board)
    points, part = shapely.get_coordinates(lines, return_index=True)
    distance, hexes = sheet.tree.query(points, distance_upper_bound=0.58)
    on_sheet = np.isfinite(distance)
    points, hexes, owner = points[on_sheet], hexes[on_sheet], layer.owners[near[part[on_sheet]]]
    homely = ground.home | sheet.touching(ground.home)
    ranked = []
    for river in np.unique(owner).tolist():
        length = homely[np.unique(hexes[owner == river])].sum()
        if length >= _SHORTEST / 2:
            ranked.append((facts[river]["rank"] - 2.5 * np.log(length), river))
    return [
        (
            facts[river]["names"],
            shapely.multilinestrings(lines[layer.owners[near] == river]),
            points[owner == river],
        )
        for _, river in sorted(ranked)
    ]


def _main_stem(corners: _Corners, points: Floats) -> list[int]:
    """The way between the two ends that lie furthest apart, so without loops or side arms."""
    visited = np.zeros(len(corners.hexes), bool)
    visited[corners.tree.query(points)[1]] = True
    # Gaps in the data, and where the river leaves the sheet for a moment, are bridged.
    near = corners.graph.ways(np.flatnonzero(visited), 2).cost <= 2
    steps = corners.steps[near[corners.steps].all(axis=1)]
    graph = Graph(len(visited), steps, np.where(visited[steps[:, 1]], 1, _OFF_COURSE))
    best: list[int] = []
    while visited.any():
        ways = graph.ways(visited.argmax())
        piece = np.flatnonzero(visited & np.isfinite(ways.cost))
        ways = graph.ways(piece[ways.cost[piece].argmax()])
        best = max(best, ways.to(piece[ways.cost[piece].argmax()]), key=len)
        visited[piece] = False
    return best


def _up_to_confluences(corners: _Corners, way: list[int]) -> list[int]:
    """The longest stretch that is no other river's, with the corners at which it meets them."""
    runs = groupby(range(len(way)), lambda it: corners.taken[way[it]])
    free = max((list(run) for taken, run in runs if not taken), key=len, default=[])
    return way[max(free[0] - 1, 0) : free[-1] + 2] if free else []


def _with_mouth(ground: Ground, corners: _Corners, way: list[int]) -> list[int]:
    """Lead the lower end on to water or another river, if it stops just short."""
    if len(way) < 2:
        return way
    first, last = heights(ground.sheet.projector.to_globe(corners.points[[way[0], way[-1]]]))
    way = way if first >= last else way[::-1]
    ways = corners.graph.ways(way[-1], _LONGEST_MOUTH)
    end = ways.nearest(np.flatnonzero(corners.shore | corners.taken))
    onward = [] if end is None else ways.to(end)[1:]
    return way if set(onward) & set(way) else way + onward
