"""How far one player can build from a start city."""

from collections import defaultdict, deque

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.map import City, Hex, Map
from dampfross.engine.rules.survey import Survey
from dampfross.engine.rules.values import FerryRules


class Regions:
    """The board in pieces within which links of at most `dearest` points lead everywhere.

    Links abroad and ferries lead from piece to piece, the ferries within `limits`.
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

        self._abroad: dict[int, set[int]] = defaultdict(set)
        for home, foreign in zip(self._label[here[abroad]], there[abroad], strict=True):
            self._abroad[int(home)].add(int(foreign))
        self._ferries: dict[int, set[tuple[int, Hex]]] = defaultdict(set)
        for ferry in survey.map.ferries:
            if ferry.route:
                shores = [{self.of(at) for at in _shore(survey.map, end)} for end in ferry.ends]
                for near, far in (shores, shores[::-1]):
                    for region in near:
                        self._ferries[region].update((it, ferry.route[0]) for it in far)
        self._reached: dict[int, set[int]] = {}

    def of(self, at: Hex) -> int:
        return int(self._label[self._grid.id_of(at)])

    def misses(self, reached: set[int], city: City) -> bool:
        """Whether none of a city's hexes lies in one of these regions."""
        return reached.isdisjoint(self._label[list(self._towns.of[city].hexes)].tolist())

    def reached_from(self, at: Hex) -> set[int]:
        start = self.of(at)
        if start not in self._reached:
            self._reached[start] = self._search(start)
        return self._reached[start]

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
            queue.extendleft((it, port, bought) for it in self._abroad.get(region, ()))
            if most is None or bought < most:
                for beyond, next_port in self._ferries.get(region, ()):
                    if next_port != port:
                        queue.append((beyond, next_port if distinct else None, bought + 1))
        return {region for region, _ in seen}


def _shore(map: Map, end: Hex) -> list[Hex]:
    """Where a ferry lands. One that stops just short of land has been reported already."""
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
