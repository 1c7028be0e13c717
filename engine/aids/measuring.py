"""The cheapest track from one hex to every other, on a map that may still have errors."""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.checks.terrain import is_sound
from dampfross.engine.map import Ferry, Grid, Hex, Map
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules import Rules, rules_for
from dampfross.engine.rules.survey import Survey

UNREACHED = -1
_POINT_WEIGHT = 2**24
"""The weight of a point. A train's points weigh 1, and so only decide between equal costs."""


@dataclass(frozen=True)
class Way:
    """A track and the run along it. A ferry is a step between its two ends."""

    hexes: tuple[Hex, ...]
    points: int
    """To build its links."""
    ferries: tuple[Ferry, ...]
    cash: int
    """To buy its ferries."""
    length: int
    """Links and ferries' lengths, as they count towards a run's least distance."""
    train_points: int
    """What a train must roll, from the first hex to the last."""
    remarks: tuple[Message, ...]
    """What the rules have against one player's building it."""


@dataclass(frozen=True, eq=False)
class CheapestWays:
    """What `cheapest_ways` found. A node is a hex id, plus the grid's size for each ferry used."""

    costs: NDArray[np.int64]
    """By hex id, the points plus the price of the ferries, or `UNREACHED`."""
    rules: Rules
    _grid: Grid
    _best_node: NDArray[np.intp]
    _predecessors: NDArray[np.int32]
    _weights: NDArray[np.float64]
    _ferries: dict[tuple[Hex, Hex], Ferry]

    def to(self, end: Hex) -> Way | None:
        if end not in self._grid or self.costs[self._grid.id_of(end)] == UNREACHED:
            return None
        nodes = [int(self._best_node[self._grid.id_of(end)])]
        while (before := int(self._predecessors[nodes[-1]])) >= 0:
            nodes.append(before)
        nodes.reverse()
        hexes = tuple(self._grid.hex_of(node % len(self._grid)) for node in nodes)
        costs, rolled = np.divmod(self._weights[nodes].astype(np.int64), _POINT_WEIGHT)
        steps = dict(zip(pairwise(hexes), np.diff(costs).tolist(), strict=True))
        ferries = tuple(self._ferries[step] for step in steps if step in self._ferries)
        links = [cost for step, cost in steps.items() if step not in self._ferries]
        return Way(
            hexes,
            sum(links),
            ferries,
            len(ferries) * self.rules.ferry.price,
            len(links) + sum(ferry.distance for ferry in ferries),
            int(rolled[-1]),
            tuple(_remarks(self.rules, links, ferries)),
        )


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
    grid, rules, size = map.grid, survey.rules, len(map.grid)
    ferries = _usable_ferries(map)
    most = rules.ferry.max_per_player
    # Where the limit can bite, each ferry leads to a further copy of the board.
    limited = most is not None and most < len(ferries) // 2
    copies = (most or 0) + 1 if limited else 1

    here, direction = np.nonzero(survey.cost >= 0)
    there = survey.neighbours[here, direction]
    weights = survey.cost[here, direction] * float(_POINT_WEIGHT) + survey.length[here, direction]
    ports = np.array([[grid.id_of(at) for at in ends] for ends in ferries], int).reshape(-1, 2).T
    lengths = np.array([survey.ferry_length(ferry) for ferry in ferries.values()], float)
    fares = rules.ferry.price * _POINT_WEIGHT + np.minimum(lengths, 2**16)
    edges = [(weights, here + n * size, there + n * size) for n in range(copies)]
    edges += [
        (fares, ports[0] + n * size, ports[1] + (n + limited) * size)
        for n in range(copies - limited)
    ]
    weight, tail, head = (np.concatenate(part) for part in zip(*edges, strict=True))
    found, before = np.full(copies * size, np.inf), np.zeros(0, np.int32)
    if map.is_land(start):
        ends = tail.astype(np.int32), head.astype(np.int32)
        graph = csr_array((weight, ends), shape=(copies * size,) * 2)
        found, before = dijkstra(graph, indices=grid.id_of(start), return_predecessors=True)
    best = found.reshape(copies, size).argmin(axis=0) * size + np.arange(size)
    costs = np.nan_to_num(found[best], posinf=UNREACHED) // _POINT_WEIGHT
    return CheapestWays(costs.astype(np.int64), rules, grid, best, before, found, ferries)


def survey_of(map: Map) -> Survey:
    """The survey under the map's own rules, without what is too wrong to be surveyed."""
    try:
        rules = rules_for(map)
    except DampfrossError:
        rules = Rules()
    return Survey(replace(map, terrains=tuple(filter(is_sound, map.terrains))), rules)


def _usable_ferries(map: Map) -> dict[tuple[Hex, Hex], Ferry]:
    """The ferries that join two shores, by their ends in either order."""
    ferries = {}
    for ferry in reversed(map.ferries):
        if ferry.route and ferry.distance > 0:
            one, other = ferry.ends
            if map.is_land(one) and map.is_land(other) and map.layout.distance(one, other) > 1:
                ferries[one, other] = ferries[other, one] = ferry
    return ferries


def _remarks(rules: Rules, links: list[int], ferries: tuple[Ferry, ...]) -> list[Message]:
    remarks = []
    if (dearest := max(links, default=0)) > rules.build.dice.best:
        remarks.append(
            Message(
                "dear-link",
                "One link costs {cost}, more than the best roll, {best}.",
                cost=dearest,
                best=rules.build.dice.best,
            )
        )
    if rules.ferry.distinct_ports and len({it.route[0] for it in ferries}) < len(ferries):
        remarks.append(Message("same-port", "No player may own two ferries from one port."))
    return remarks
