"""Real rivers, laid along the sides of hexes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress, groupby, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import cKDTree

from dampfross.engine.checks.sides import check_river_gaps
from dampfross.engine.geo.atlas import Names
from dampfross.engine.geo.globe import Floats, Ints
from dampfross.engine.geo.graphs import Graph, components
from dampfross.engine.geo.mountains import heights
from dampfross.engine.geo.request import OwnRiver
from dampfross.engine.geo.watercourses import (
    SHORTEST,
    Ground,
    RealRiver,
    Source,
    astray,
    doubled,
    lesser_rivers,
    named_rivers,
    own_rivers,
    share_along,
)
from dampfross.engine.map import NO_HEX, Map, River, Side
from dampfross.engine.map.chains import connected_groups

_USUAL_DENSITY = 0.42
"""Sides for each hex of home land."""
_USUAL_MOST = 16
_LESSER_DENSITY, _LESSER_SHORTEST = 0.3, 9
"""Unless a number is asked for, lesser rivers fill up only so far, and must be longer."""
_OFF_COURSE = 4
"""What a step away from the real course costs, where one along it costs 1."""
_LONGEST_MOUTH = 4
_MEETING_KM = 2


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
        self.present = self.taken.copy()
        """Those on rivers that the map had before."""
        self.edge = np.bincount(self.steps[:, 0], minlength=len(self.hexes)) < 3
        globe = np.nan_to_num(sheet.projector.to_globe(self.points), posinf=0, neginf=0)
        self.heights = heights(globe)
        self._inland = np.minimum(self.graph.paths(np.flatnonzero(self.shore)).cost, 100)
        self._land = ground.land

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


class RiverLayer:
    """Lays rivers one by one; a tributary ends where it meets one that is there already."""

    def __init__(self, ground: Ground) -> None:
        self._ground, self._corners = ground, _Corners(ground)
        self._meeting, self._astray = _MEETING_KM / ground.sheet.hex_km, astray(ground.sheet)
        self._candidates: list[RealRiver] = []
        self._laid: list[tuple[RealRiver, list[int]]] = []
        self._present: list[RealRiver] = []
        self._sides = 0

    def avoid(self, lines: Sequence[shapely.Geometry]) -> None:
        """The rivers that a map has already, each side as a line."""
        for line in lines:
            points = shapely.get_coordinates(line)
            away, corners = self._corners.tree.query(points)
            on = corners[away < 0.1]
            self._corners.taken[on] = self._corners.present[on] = True
            self._present.append(RealRiver({}, Source.ON_THE_MAP, line, points))

    def wants_more(self, count: int | None, density: float = _USUAL_DENSITY) -> bool:
        if count is not None:
            return len(self._laid) < count
        return self._sides < density * self._ground.home.sum() and len(self._laid) < _USUAL_MOST

    def lay(
        self,
        rivers: list[RealRiver],
        count: int | None,
        density: float = _USUAL_DENSITY,
        shortest: int = SHORTEST,
    ) -> None:
        """Until there are `count` in all, or with None as many as suit the board."""
        self._candidates += rivers
        for river in rivers:
            if not (river.at_home and self.wants_more(count, density)):
                break
            for way in self._ways(river):
                at_home = sum(bool(self._ground.home[it].any()) for it in self._corners.banks(way))
                is_extension = at_home > 2 and self._extends(river, way)
                if is_extension or (at_home >= shortest and self.wants_more(count, density)):
                    self._corners.taken[way] = True
                    self._sides += at_home
                    self._laid += [(river, way)] * (not is_extension)

    def courses(self) -> list[Course]:
        corners, candidates, courses = self._corners, self._candidates, []
        systems = _systems(candidates, self._meeting)
        for river, way in self._laid:
            own = systems[candidates.index(river)]
            costs = _mouth_costs(self._ground, corners, list(compress(candidates, systems == own)))
            others = [it for _, it in self._laid if it is not way]
            # Where a double was left out, the gap is wider.
            limit = _LONGEST_MOUTH + (2 + 2 * self._astray) * (river.source is not Source.NAMED)
            way += _mouth(corners, way, costs, others, limit)
            corners.taken[way] = True
            sides = (Side(*map(self._ground.sheet.at, it)) for it in corners.banks(way))
            courses.append(Course(self._names(river), tuple(sides), river.line))
        return courses

    def _names(self, river: RealRiver) -> Names:
        """A lesser one may be a named one, of which the atlas has only a stretch abroad."""
        laid = [it for it, _ in self._laid]
        for other in self._candidates if river.source is Source.LESSER else ():
            is_free = other.source is Source.NAMED and other not in laid
            if (
                is_free
                and len(other.points) > 15
                and share_along(other.points, river.line, 1.5 * self._astray) > 0.9
            ):
                return other.names
        return river.names

    def _ways(self, river: RealRiver) -> Iterator[list[int]]:
        """One, or one for each stretch that does not repeat a river from another source."""
        repeats = doubled(river, [*self._present, *(it for it, _ in self._laid)], self._astray)
        own = np.flatnonzero(~repeats)
        for stretch in np.split(own, np.flatnonzero(np.diff(own) > 1) + 1) if len(own) else ():
            yield self._way(river, river.points[stretch], river.points[repeats])

    def _way(self, river: RealRiver, points: Floats, repeated: Floats) -> list[int]:
        corners = self._corners
        way = corners.downstream(_up_to_confluences(corners, _main_stem(corners, points)))
        if way and len(repeated):
            spring, mouth = cKDTree(repeated).query(corners.points[[way[0], way[-1]]])[0]
            way = way[::-1] if spring < mouth else way
        # An arm may branch off another river, but a spring must not touch one.
        while way and any(
            way[0] in other and not _meets(river, it, corners.points[way[0]], self._meeting)
            for it, other in self._laid
        ):
            del way[0]
        return way

    def _extends(self, river: RealRiver, way: list[int]) -> bool:
        """If it goes on from a river of another source, that one gets longer.

        Without a name it can only be the upper course. At the mouth it would be another river.
        """
        corners, name = self._corners, river.names["en"]
        for other, own in self._laid:
            is_same = other.source is not river.source and name in ("", *other.names.values())
            for end in (0, -1)[: 1 + bool(name)] if is_same else ():
                gap = np.linalg.norm(corners.points[own[end]] - corners.points[way[-1]])
                if gap > self._astray + 0.6 or corners.taken[way[:-1]].any():
                    continue
                is_open = ~corners.taken
                is_open[way], is_open[own[end]] = False, True
                steps = corners.steps[is_open[corners.steps[:, 1]]]
                paths = Graph(len(is_open), steps).paths(way[-1], 3 * gap + 1)
                if paths.nearest([own[end]]) is not None:
                    way += paths.to(own[end])[1:]
                    own[:] = own[:-1] + way[::-1] if end else way + own[1:]
                    return True
        return False


def lay_rivers(ground: Ground, count: int | None, own: Sequence[OwnRiver]) -> list[Course]:
    """The designer's own first, then those with names, and in each the greatest first."""
    layer = RiverLayer(ground)
    layer.lay(own_rivers(ground, own), count)
    layer.lay(named_rivers(ground), count)
    if layer.wants_more(count, _LESSER_DENSITY):
        shortest = _LESSER_SHORTEST if count is None else SHORTEST
        layer.lay(lesser_rivers(ground), count, _LESSER_DENSITY, shortest)
    return layer.courses()


def with_rivers(map: Map, rivers: list[River]) -> Map:
    """Of two with one name the lesser goes without, and a scrap that is cut off is left out."""
    kept = list(map.rivers)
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


def _meets(river: RealRiver, other: RealRiver, near: Floats, reach: float) -> bool:
    ends = shapely.clip_by_rect(river.line.boundary, *(near - 1.5), *(near + 1.5))
    return bool(shapely.dwithin(ends, other.line, reach))


def _systems(rivers: list[RealRiver], reach: float) -> Ints:
    """A label for each river, the same for all that flow into one another."""
    lines = np.array([it.line for it in rivers], object)
    ends = shapely.boundary(lines)
    return components(len(lines), shapely.STRtree(lines).query(ends, "dwithin", reach).T)


def _mouth_costs(ground: Ground, corners: _Corners, system: list[RealRiver]) -> Floats:
    """Of each step: low in an estuary too narrow for hexes, and along a river that is left out."""
    water = np.clip(6 * (1 - ground.dry[corners.hexes].mean(axis=1)), 0, 1)
    water[corners.tree.query(np.concatenate([it.points for it in system]))[1]] = 1
    here, there = corners.steps.T
    uphill = np.maximum(corners.heights[there] - corners.heights[here], 0)
    return np.asarray(1 - 0.85 * water[there] + uphill / 300)


def _mouth(
    corners: _Corners, way: list[int], costs: Floats, others: list[list[int]], limit: float
) -> list[int]:
    """What leads the lower end on to water, another river or the edge, if it stops short."""
    outlets = corners.shore | corners.edge | corners.present
    # Where a tributary joins at the very end, the water must still go somewhere.
    outlets[[at for other in others for at in other if (at, other[-1]) != (way[-1],) * 2]] = True
    behind = way[:-1] + [at for other in others if other[-1] in way for at in other[:-1]]
    open_ = ~np.isin(corners.steps[:, 1], behind)
    paths = Graph(len(outlets), corners.steps[open_], costs[open_]).paths(way[-1], limit)
    end = paths.nearest(np.flatnonzero(outlets))
    return [] if end is None else paths.to(end)[1:]
