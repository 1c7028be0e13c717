"""Real rivers, laid along the sides of hexes."""

from dataclasses import dataclass, replace
from itertools import compress, groupby, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import cKDTree

from dampfross.engine.checks.sides import check_river_gaps
from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Names
from dampfross.engine.geo.globe import KM_PER_DEGREE, Floats, Ints
from dampfross.engine.geo.graphs import Graph, components
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.geo.mountains import heights
from dampfross.engine.map import NO_HEX, Map, River, Side
from dampfross.engine.map.chains import connected_groups

_SHORTEST = 6
"""Sides that a river must have along home land."""
_USUAL_DENSITY = 0.42
"""Sides for each hex of home land."""
_USUAL_MOST = 16
_OFF_COURSE = 4
"""What a step away from the real course costs, where one along it costs 1."""
_LONGEST_MOUTH = 4
_MEETING_KM = 2


class Course(NamedTuple):
    names: Names
    sides: tuple[Side, ...]
    line: shapely.Geometry
    """Where it really runs, on the board."""


@dataclass(frozen=True, eq=False)
class _RealRiver:
    names: Names
    line: shapely.Geometry
    points: Floats
    """Close-set, along it on the sheet."""
    at_home: bool


class _Corners:
    """The corners at which three hexes of the sheet meet."""

    def __init__(self, cover: LandCover) -> None:
        sheet = cover.sheet
        own = np.arange(len(sheet))[:, None]
        hexes = np.concatenate([np.hstack([own, sheet.neighbours[:, d : d + 2]]) for d in (0, 1)])
        self.hexes: Ints = hexes[(hexes != NO_HEX).all(axis=1)]
        self.points = sheet.centres[self.hexes].mean(axis=1)
        self.tree = cKDTree(self.points)
        links = self.tree.query_pairs(0.6, output_type="ndarray")
        self.steps = np.concatenate([links, links[:, ::-1]])
        self.graph = Graph(len(self.hexes), self.steps)
        self.shore = ~cover.land[self.hexes].all(axis=1)
        self.taken = np.zeros(len(self.hexes), bool)
        self.edge = np.bincount(self.steps[:, 0], minlength=len(self.hexes)) < 3
        globe = np.nan_to_num(sheet.projector.to_globe(self.points), posinf=0, neginf=0)
        self.heights = heights(globe)
        self._inland = np.minimum(self.graph.paths(np.flatnonzero(self.shore)).cost, 100)
        self._land = cover.land

    def banks(self, way: list[int]) -> list[list[int]]:
        """The two hexes beside each step, where both are land."""
        threes = [set(it) for it in self.hexes[way].tolist()]
        pairs = (sorted(one & other) for one, other in pairwise(threes))
        return [it for it in pairs if self._land[it].all()]

    def downstream(self, way: list[int]) -> list[int]:
        """In flat land the end that is nearer to open water is the lower."""
        ends = way[:1] + way[-1:]
        levels = self.heights[ends] + 2 * self._inland[ends]
        return way[::-1] if way and levels[0] < levels[1] else way


def lay_rivers(cover: LandCover, count: int | None) -> list[Course]:
    """The greatest first; a tributary ends where it meets one that is there already."""
    corners, candidates = _Corners(cover), _candidates(cover)
    laid: list[tuple[_RealRiver, list[int]]] = []
    meeting = _MEETING_KM / cover.sheet.hex_km
    room = _USUAL_DENSITY * cover.home.sum()
    for river in candidates:
        enough = (room <= 0 or len(laid) == _USUAL_MOST) if count is None else len(laid) == count
        if enough or not river.at_home:
            break
        way = corners.downstream(_up_to_confluences(corners, _main_stem(corners, river.points)))
        # An arm may branch off another river, but a spring must not touch one.
        while way and any(
            way[0] in other and not _meets(river, it, corners.points[way[0]], meeting)
            for it, other in laid
        ):
            del way[0]
        at_home = sum(cover.home[it].any() for it in corners.banks(way))
        if at_home >= _SHORTEST:
            corners.taken[way] = True
            room -= at_home
            laid.append((river, way))

    courses, systems = [], _systems(candidates, meeting)
    for river, way in laid:
        own = systems[candidates.index(river)]
        costs = _mouth_costs(cover, corners, list(compress(candidates, systems == own)))
        way += _mouth(corners, way, costs, [it for _, it in laid if it is not way])
        corners.taken[way] = True
        sides = (Side(*map(cover.sheet.at, it)) for it in corners.banks(way))
        courses.append(Course(river.names, tuple(sides), river.line))
    return courses


def named_rivers(map: Map, rivers: list[River]) -> Map:
    """Of two with one name the lesser goes without, and a scrap that is cut off is left out."""
    kept: list[River] = []
    for river in rivers:
        parts = sorted(connected_groups(map.layout, river.sides), key=len, reverse=True)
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


def _candidates(cover: LandCover) -> list[_RealRiver]:
    """The rivers on the sheet: first those at home, by their rank and their length there."""
    sheet, layer, facts = cover.sheet, atlas.layer("rivers"), atlas.table("rivers")
    near = layer.near(sheet.samples.reshape(-1, 2))
    fine = shapely.segmentize(layer.parts[near], sheet.hex_km / KM_PER_DEGREE / 5)
    lines = shapely.transform(fine, sheet.projector.to_board)
    points, part = shapely.get_coordinates(lines, return_index=True)
    distance, hexes = sheet.tree.query(points, distance_upper_bound=0.58)
    on_sheet = np.isfinite(distance)
    points, hexes, owner = points[on_sheet], hexes[on_sheet], layer.owners[near[part[on_sheet]]]
    homely = cover.home | sheet.touching(cover.home)
    ranked = []
    for river in np.unique(owner).tolist():
        length = homely[np.unique(hexes[owner == river])].sum()
        order = facts[river]["rank"] - 2.5 * np.log(max(length, 1))
        ranked.append((bool(length < _SHORTEST / 2), order, river))
    return [
        _RealRiver(
            facts[river]["names"],
            shapely.multilinestrings(lines[layer.owners[near] == river]),
            points[owner == river],
            not abroad,
        )
        for abroad, _, river in sorted(ranked)
    ]


def _main_stem(corners: _Corners, points: Floats) -> list[int]:
    """The way between the two ends that lie furthest apart, so without loops or side arms."""
    visited = np.zeros(len(corners.hexes), bool)
    visited[corners.tree.query(points)[1]] = True
    # Gaps in the data, and where the river leaves the sheet for a moment, are bridged.
    near = corners.graph.paths(np.flatnonzero(visited), 2).cost <= 2
    steps = corners.steps[near[corners.steps].all(axis=1)]
    graph = Graph(len(visited), steps, np.where(visited[steps[:, 1]], 1, _OFF_COURSE))
    best: list[int] = []
    while visited.any():
        paths = graph.paths(visited.argmax())
        piece = np.flatnonzero(visited & np.isfinite(paths.cost))
        paths = graph.paths(piece[paths.cost[piece].argmax()])
        best = max(best, paths.to(piece[paths.cost[piece].argmax()]), key=len)
        visited[piece] = False
    return best


def _up_to_confluences(corners: _Corners, way: list[int]) -> list[int]:
    """The longest stretch that is no other river's, with the corners at which it meets them."""
    runs = groupby(range(len(way)), lambda it: corners.taken[way[it]])
    free = max((list(run) for taken, run in runs if not taken), key=len, default=[])
    return way[max(free[0] - 1, 0) : free[-1] + 2] if free else []


def _meets(river: _RealRiver, other: _RealRiver, near: Floats, reach: float) -> bool:
    ends = shapely.clip_by_rect(river.line.boundary, *(near - 1.5), *(near + 1.5))
    return bool(shapely.dwithin(ends, other.line, reach))


def _systems(rivers: list[_RealRiver], reach: float) -> Ints:
    """A label for each river, the same for all that flow into one another."""
    lines = np.array([it.line for it in rivers], object)
    ends = shapely.boundary(lines)
    return components(len(lines), shapely.STRtree(lines).query(ends, "dwithin", reach).T)


def _mouth_costs(cover: LandCover, corners: _Corners, system: list[_RealRiver]) -> Floats:
    """Of each step: low in an estuary too narrow for hexes, and along a river that is left out."""
    water = np.clip(6 * (1 - cover.dry[corners.hexes].mean(axis=1)), 0, 1)
    water[corners.tree.query(np.concatenate([it.points for it in system]))[1]] = 1
    here, there = corners.steps.T
    uphill = np.maximum(corners.heights[there] - corners.heights[here], 0)
    return np.asarray(1 - 0.85 * water[there] + uphill / 300)


def _mouth(corners: _Corners, way: list[int], costs: Floats, others: list[list[int]]) -> list[int]:
    """What leads the lower end on to water, another river or the edge, if it stops short."""
    outlets = corners.shore | corners.edge
    # Where a tributary joins at the very end, the water must still go somewhere.
    outlets[[at for other in others for at in other if (at, other[-1]) != (way[-1],) * 2]] = True
    behind = way[:-1] + [at for other in others if other[-1] in way for at in other[:-1]]
    open_ = ~np.isin(corners.steps[:, 1], behind)
    paths = Graph(len(outlets), corners.steps[open_], costs[open_]).paths(way[-1], _LONGEST_MOUTH)
    end = paths.nearest(np.flatnonzero(outlets))
    return [] if end is None else paths.to(end)[1:]
