"""How far one player can build from a start city."""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.map import City, Crossing, Ferry, Hex, Map
from dampfross.engine.rules.survey import Survey
from dampfross.engine.rules.values import FerryRules


class Regions:
    """The board in pieces within which links of at most `dearest` points lead everywhere.

    Links abroad, crossings and ferries lead from piece to piece, the ferries within `limits`.
    """

    def __init__(
        self, survey: Survey, dearest: int | None = None, limits: FerryRules | None = None
    ) -> None:
        self._grid, self._towns, legs = survey.map.grid, survey.towns, survey.legs
        self._limits = limits or FerryRules()
        points = legs.points[: legs.links]
        usable = (points >= 0) & (True if dearest is None else points <= dearest)
        here, there = legs.near_end[: legs.links][usable], legs.far_end[: legs.links][usable]
        abroad = survey.foreign[there]
        self._label = _label(len(self._grid), here[~abroad], there[~abroad])

        self._onward: dict[int, set[int]] = defaultdict(set)
        for home, foreign in zip(self._label[here[abroad]], there[abroad], strict=True):
            self._onward[int(home)].add(int(foreign))
        for crossing in survey.map.crossings:
            for near, far in self._ways_over(survey.map, crossing):
                self._onward[near].add(far)
        self._ferries: dict[int, set[tuple[int, Hex]]] = defaultdict(set)
        for ferry in survey.map.ferries:
            for near, far in self._ways_over(survey.map, ferry):
                self._ferries[near].add((far, ferry.route[0]))
        self._reached: dict[int, set[int]] = {}

    def of(self, at: Hex) -> int:
        return int(self._label[self._grid.id_of(at)])

    def misses(self, reached: set[int], city: City) -> bool:
        """Whether none of a city's hexes lies in one of these regions."""
        return reached.isdisjoint(self._label[list(self._towns.of[city].hexes)].tolist())

    def reached_from(self, city: City) -> set[int]:
        """By one who begins in whichever of its hexes leads there."""
        starts = set(self._label[list(self._towns.of[city].hexes)].tolist())
        for start in starts - self._reached.keys():
            self._reached[start] = self._search(start)
        return set().union(*(self._reached[start] for start in starts))

    def _ways_over(self, map: Map, span: Ferry | Crossing) -> Iterator[tuple[int, int]]:
        """From region to region, in both directions."""
        if span.route:
            shores = [{self.of(at) for at in _shore(map, end)} for end in span.ends]
            for one, other in product(*shores):
                yield from ((one, other), (other, one))

    def _search(self, start: int) -> set[int]:
        """Fewest ferries first. With distinct ports, it matters which port was used last."""
        most, distinct = self._limits.max_per_player, self._limits.distinct_ports
        seen: set[tuple[int, Hex | None]] = set()
        queue: deque[tuple[int, Hex | None, int]] = deque([(start, None, 0)])
        while queue:
            region, port, bought = queue.popleft()
            if (region, port) in seen:
                continue
            seen.add((region, port))
            queue.extendleft((it, port, bought) for it in self._onward.get(region, ()))
            if most is None or bought < most:
                for beyond, next_port in self._ferries.get(region, ()):
                    if next_port != port:
                        queue.append((beyond, next_port if distinct else None, bought + 1))
        return {region for region, _ in seen}


def _shore(map: Map, end: Hex) -> list[Hex]:
    """Where a span lands. One that stops just short of land has been reported already."""
    return [end] if map.is_land(end) else [at for at in map.grid.neighbours(end) if map.is_land(at)]


def _label(count: int, one: NDArray[np.int32], other: NDArray[np.int32]) -> NDArray[np.intp]:
    """For each hex, the lowest id that the links from `one` to `other` connect it with."""
    label = np.arange(count)
    while (apart := label[one] != label[other]).any():
        one, other = one[apart], other[apart]
        ends = label[one], label[other]
        label[np.maximum(*ends)] = np.minimum(*ends)
        while ((shortened := label[label]) != label).any():
            label = shortened
    return label
