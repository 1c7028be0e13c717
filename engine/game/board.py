"""A valid map under some rules, compiled into arrays for play."""

from array import array
from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from dampfross.engine.checks import ProblemError, check_map, errors
from dampfross.engine.checks.problem import bars_only_new_games
from dampfross.engine.map import City, Ferry, Hex, Map, Side, SpecialRow, place_hexes
from dampfross.engine.rules import Rules, rules_for
from dampfross.engine.rules.survey import Survey


class Crossing(NamedTuple):
    """A ferry as the game sees it. `port` is the first hex of its route."""

    number: int
    ferry: Ferry
    port: int
    far_port: int
    leg: int


class Board:
    """What never changes during a game, so that any number of games can share it.

    A hex is an integer id here. A link is `6 * hex + direction`, seen from the hex that it leaves.
    A leg is one step for a train: a link, or a ferry, whose numbers follow those of the links.
    Raises `ProblemError` if the map has errors under these rules, but see `check_new_game`.
    """

    def __init__(self, map: Map, rules: Rules | None = None) -> None:
        self.map = map
        self.rules = rules or rules_for(map)
        problems = check_map(map, self.rules)
        self._hindrances = errors(problems)
        if not all(bars_only_new_games(it) for it in self._hindrances):
            raise ProblemError(problems)

        self.survey = Survey(map, self.rules)
        self.hexes: list[Hex] = list(map.grid)
        self.ids: dict[Hex, int] = {at: hex_id for hex_id, at in enumerate(self.hexes)}
        # Packed, because a list's scattered numbers would crowd the processor's cache.
        self.far_end = array("i", self.survey.neighbours.ravel().tolist())
        backwards = 6 * self.survey.neighbours + np.array([3, 4, 5, 0, 1, 2], np.int32)
        self.way_back = array("i", backwards.ravel().tolist())
        """For each link, the same one seen from its other end."""
        self.cost: list[int] = self.survey.cost.ravel().tolist()
        self.dearest_link = max(self.cost)

        self.cities: dict[int, City] = {self.ids[city.at]: city for city in map.cities}
        self.numbered = frozenset(at for at, city in self.cities.items() if city.numbers)
        self.paying = frozenset(at for at in self.numbered if not self.survey.foreign[at])
        """The cities that have a bonus to pay."""
        self.starts = tuple(self.ids[city.at] for city in map.start_cities)
        self.open_starts = tuple(at for at in self.starts if self.survey.exits(at))
        """The start cities in which a first link can be built."""
        self.key_numbers = {n: at for at, city in self.cities.items() for n in city.numbers}

        links, ferry_rules = len(self.far_end), self.rules.ferry
        self.crossings = tuple(
            Crossing(n, ferry, self.ids[ferry.route[0]], self.ids[ferry.route[-1]], links + n)
            for n, ferry in enumerate(map.ferries)
        )
        self.length: list[int] = self.survey.length.ravel().tolist()
        """By leg: the points that a train needs."""
        self.length += [self.survey.ferry_length(ferry) for ferry in map.ferries]
        self.fare = [self.rules.runs.fare] * links + [ferry_rules.fare] * len(map.ferries)
        """By leg: what a rival pays for it."""
        self.crossing_between = {(it.port, it.far_port): it for it in self.crossings}
        self.crossing_between |= {(it.far_port, it.port): it for it in self.crossings}
        self.ports = frozenset(port for port, _ in self.crossing_between)

    def __reduce__(self) -> tuple[type["Board"], tuple[Map, Rules]]:
        return Board, (self.map, self.rules)

    def check_new_game(self) -> None:
        """Raises `ProblemError` if nobody can begin here. Stored games and scenarios go on."""
        if self._hindrances:
            raise ProblemError(self._hindrances)

    def link_between(self, here: int, there: int) -> int | None:
        """The link from `here` to `there`, or None if they are not neighbours."""
        try:
            return self.far_end.index(there, 6 * here, 6 * here + 6)
        except ValueError:
            return None

    def side_of(self, link: int) -> Side:
        return Side.between(self.hexes[link // 6], self.hexes[self.far_end[link]])

    def place_name(self, hex_id: int) -> str:
        """The name of the city in a hex, or else of the hex."""
        city = self.cities.get(hex_id)
        return city.name if city else str(self.hexes[hex_id])

    def crossing_named(self, name: str) -> Crossing | None:
        return next((it for it in self.crossings if it.ferry.name == name), None)

    @cached_property
    def least_distance(self) -> Callable[[int, int], int]:
        """A bound below which no track can bring the distance between two hexes."""
        layout, hexes = self.map.layout, self.hexes
        saved = sum(max(layout.distance(*it.ends) - it.distance, 0) for it in self.map.ferries)
        return lru_cache(maxsize=20_000)(lambda a, b: layout.distance(hexes[a], hexes[b]) - saved)

    @cached_property
    def special_places(self) -> dict[SpecialRow, frozenset[int]]:
        """The hexes that each row of the table names. Empty if no special runs are played."""
        if not (self.rules.runs.special and self.map.special_runs):
            return {}
        return {
            row: frozenset(
                self.ids[at]
                for name in row.to
                for at in place_hexes(self.map, self.survey.territory, name)
            )
            for row in self.map.special_runs.table
        }
