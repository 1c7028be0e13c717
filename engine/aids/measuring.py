"""The cheapest track from one hex to every other, on a map that may still have errors."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.aids.own_rules import own_rules
from dampfross.engine.checks.terrain import is_sound
from dampfross.engine.map import Crossing, Ferry, Hex, Map
from dampfross.engine.messages import Message
from dampfross.engine.rules import Rules
from dampfross.engine.rules.survey import Survey

UNREACHED = -1
_POINT_WEIGHT = 2**24
"""The weight of a point. A train's points weigh 1, and so only decide between equal costs."""


@dataclass(frozen=True)
class Way:
    """A track and the run along it. A ferry or a crossing is a step between its two ends."""

    hexes: tuple[Hex, ...]
    points: int
    """To build its links and crossings."""
    ferries: tuple[Ferry, ...]
    cash: int
    """To buy its ferries."""
    length: int
    """Links and the lengths of spans, as they count towards a run's least distance."""
    train_points: int
    """What a train must roll, from the first hex to the last."""
    remarks: tuple[Message, ...]
    """What the rules have against one player's building it."""
    crossings: tuple[Crossing, ...] = ()


@dataclass(frozen=True, eq=False)
class CheapestWays:
    """What `cheapest_ways` found. A node is a hex id, plus the grid's size for each ferry used."""

    costs: NDArray[np.int64]
    """By hex id, the points plus the price of the ferries, or `UNREACHED`."""
    survey: Survey
    _best_node: NDArray[np.intp]
    _predecessors: NDArray[np.int32]
    _spans: dict[tuple[int, int], int]

    @property
    def rules(self) -> Rules:
        return self.survey.rules

    def to(self, end: Hex) -> Way | None:
        map, legs = self.survey.map, self.survey.legs
        if end not in map.grid or self.costs[map.grid.id_of(end)] == UNREACHED:
            return None
        nodes = [int(self._best_node[map.grid.id_of(end)])]
        while (before := int(self._predecessors[nodes[-1]])) >= 0:
            nodes.append(before)
        ids = [node % len(map.grid) for node in reversed(nodes)]
        taken = [
            self._spans.get((a, b)) or 6 * a + self.survey.neighbours[a].tolist().index(b)
            for a, b in pairwise(ids)
        ]
        ferries = tuple(map.ferries[leg - legs.links] for leg in taken if leg in legs.ferries)
        crossings = (
            map.crossings[it - legs.first_crossing] for it in taken if it in legs.crossings
        )
        points, cash, distance, length = (
            it[taken].tolist() for it in (legs.points, legs.price, legs.distance, legs.length)
        )
        hexes = tuple(map.grid.hex_of(at) for at in ids)
        links = [cost for leg, cost in zip(taken, points, strict=True) if leg < legs.links]
        sums = sum(points), ferries, sum(cash), sum(distance), sum(length)
        return Way(hexes, *sums, tuple(_remarks(self.rules, links, ferries)), tuple(crossings))


def cheapest_ways(map: Map, start: Hex) -> CheapestWays:
    """Search under the map's own rules. A ferry counts as its price, within the limit a player.

    Of ways that cost the same, the quickest for a train is taken.

    >>> way = cheapest_ways(Map("Pass", (".^.",)), Hex(0, 0)).to(Hex(0, 2))
    >>> way.points, way.length, way.train_points
    (6, 2, 3)
    """
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import dijkstra

    survey = survey_of(map)
    grid, legs, size = map.grid, survey.legs, len(map.grid)
    spans = {}
    for leg in reversed(legs.spans):
        if legs.points[leg] >= 0:
            one, other = legs.near_end.item(leg), legs.far_end.item(leg)
            spans[one, other] = spans[other, one] = leg
    most = survey.rules.ferry.max_per_player
    # Where the limit can bite, each ferry leads to a further copy of the board.
    limited = most is not None and most < sum(it in legs.ferries for it in spans.values()) // 2
    copies = (most or 0) + 1 if limited else 1

    weights = (legs.points + legs.price) * float(_POINT_WEIGHT) + legs.length
    links = np.flatnonzero(legs.points[: legs.links] >= 0)
    here, there = legs.near_end[links], legs.far_end[links]
    ports = np.array(list(spans), int).reshape(-1, 2).T
    edges = [(weights[links], here + n * size, there + n * size) for n in range(copies)]
    taken = np.array(list(spans.values()), int)
    for n in range(copies):
        beyond = n + limited * (taken < legs.first_crossing)
        near, far, fits = ports[0] + n * size, ports[1] + beyond * size, beyond < copies
        edges.append((weights[taken[fits]], near[fits], far[fits]))
    weight, tail, head = (np.concatenate(part) for part in zip(*edges, strict=True))
    found, before = np.full(copies * size, np.inf), np.zeros(0, np.int32)
    if map.is_land(start):
        ends = tail.astype(np.int32), head.astype(np.int32)
        graph = csr_array((weight, ends), shape=(copies * size,) * 2)
        found, before = dijkstra(graph, indices=grid.id_of(start), return_predecessors=True)
    best = found.reshape(copies, size).argmin(axis=0) * size + np.arange(size)
    costs = np.nan_to_num(found[best], posinf=UNREACHED) // _POINT_WEIGHT
    return CheapestWays(costs.astype(np.int64), survey, best, before, spans)


def survey_of(map: Map) -> Survey:
    """The survey under the map's own rules, without what is too wrong to be surveyed."""
    return Survey(replace(map, terrains=tuple(filter(is_sound, map.terrains))), own_rules(map))


def _remarks(rules: Rules, links: list[int], ferries: tuple[Ferry, ...]) -> list[Message]:
    remarks = []
    if (dearest := max(links, default=0)) > rules.build.most_points:
        remarks.append(
            Message(
                "dear-link",
                "One link costs {cost}, more than the best roll, {best}.",
                cost=dearest,
                best=rules.build.most_points,
            )
        )
    if rules.ferry.distinct_ports and len({it.route[0] for it in ferries}) < len(ferries):
        remarks.append(Message("same-port", "No player may own two ferries from one port."))
    return remarks
