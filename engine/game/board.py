"""A valid map under some rules, compiled into arrays for play."""

from array import array
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import product, starmap
from typing import NamedTuple

import numpy as np

from dampfross.engine.checks import ProblemError, check_map, errors
from dampfross.engine.checks.problem import bars_only_new_games
from dampfross.engine.map import City, Crossing, Ferry, Hex, Map, Side, SpecialRow
from dampfross.engine.map.territory import row_hexes
from dampfross.engine.rules import Rules, rules_for
from dampfross.engine.rules.survey import Survey


class FerryLeg(NamedTuple):
    """A ferry as the game sees it. `port` is the first hex of its route."""

    number: int
    ferry: Ferry
    port: int
    far_port: int
    leg: int


class CrossingLeg(NamedTuple):
    """A crossing as the game sees it."""

    crossing: Crossing
    ends: tuple[int, int]
    leg: int


class Board:
    """What never changes during a game, so that any number of games can share it.

    A hex is an integer id here. A link is `6 * hex + direction`, seen from the hex that it leaves.
    A leg is one step for a train: a link, or a span (ferry or crossing), which come after those.
    Where one hex stands for a city, it is the city's first.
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
        legs, towns = self.legs, self.towns = self.survey.legs, self.survey.towns

        # The rest are views of those two tables that Python reads quickly. Arrays are packed,
        # because a list's scattered numbers would crowd the processor's cache.
        self.far_end = array("i", legs.far_end[: legs.links].tolist())
        backwards = 6 * self.survey.neighbours + np.array([3, 4, 5, 0, 1, 2], np.int32)
        self.way_back = array("i", backwards.ravel().tolist())
        """For each link, the same one seen from its other end."""
        self.cost: list[int] = legs.points[: legs.links].tolist()
        self.dearest_link = max(self.cost)
        self.length: list[int] = legs.length.tolist()
        self.fare: list[int] = legs.fare.tolist()
        self.toll = {leg: legs.toll.item(leg) for leg in legs.crossings if legs.toll[leg] >= 0}
        """Of the legs that anyone may ride while nobody owns them."""

        self.cities: dict[int, City] = {at: town.city for at, town in towns.at.items()}
        self.numbered = frozenset(town.hexes[0] for town in towns if town.city.numbers)
        self.paying = frozenset(at for at in self.numbered if not self.survey.foreign[at])
        """The cities that have a bonus to pay."""
        self.starts = tuple(towns.of[city].hexes[0] for city in map.start_cities)
        self.open_starts = tuple(at for at in self.starts if self.survey.exits(at))
        """The start cities in which a first link can be built."""
        self.key_numbers = {n: it[0].hexes[0] for n, it in towns.with_number.items()}
        self.number_hexes = {
            number: frozenset(at for town in carriers for at in town.hexes)
            for number, carriers in towns.with_number.items()
        }
        """All that each key number stands for."""
        self.first_hex = {at: town.hexes[0] for at, town in towns.at.items()}
        """For each hex of a city."""

        ends = {leg: (legs.near_end.item(leg), legs.far_end.item(leg)) for leg in legs.spans}
        self.ferry_legs = tuple(
            FerryLeg(n, ferry, *ends[leg], leg)
            for n, (ferry, leg) in enumerate(zip(map.ferries, legs.ferries, strict=True))
        )
        self.crossing_legs = tuple(
            CrossingLeg(crossing, ends[leg], leg)
            for crossing, leg in zip(map.crossings, legs.crossings, strict=True)
        )
        self.spans: dict[int, FerryLeg | CrossingLeg] = {it.leg: it for it in self.ferry_legs}
        self.spans |= {it.leg: it for it in self.crossing_legs}
        self.span_between = {pair: leg for leg, pair in ends.items()}
        self.span_between |= {pair[::-1]: leg for leg, pair in ends.items()}
        self.spans_from: dict[int, dict[int, int]] = {}
        """For each end of a span: the other ends, each with its leg."""
        for (here, there), leg in self.span_between.items():
            self.spans_from.setdefault(here, {})[there] = leg

    # Programs know the ferries by these four names, which is why they do not mean crossings.
    @property
    def crossings(self) -> tuple[FerryLeg, ...]:
        return self.ferry_legs

    @cached_property
    def crossing_between(self) -> dict[tuple[int, int], FerryLeg]:
        spans = ((ends, self.spans[leg]) for ends, leg in self.span_between.items())
        return {ends: it for ends, it in spans if isinstance(it, FerryLeg)}

    @cached_property
    def ports(self) -> frozenset[int]:
        return frozenset(port for port, _ in self.crossing_between)

    def crossing_named(self, name: str) -> FerryLeg | None:
        return self.ferry_named(name)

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
        """The name of the city in a hex, or else the hex's printed name."""
        city = self.cities.get(hex_id)
        return city.name if city else self.map.names.of(self.hexes[hex_id])

    def places_name(self, hexes: Iterable[int]) -> str:
        """Of the cities that a key number stands for, as in “Ash / Oak”."""
        return " / ".join(dict.fromkeys(map(self.place_name, sorted(hexes))))

    def ferry_named(self, name: str) -> FerryLeg | None:
        return next((it for it in self.ferry_legs if it.ferry.name == name), None)

    @cached_property
    def least_distance(self) -> Callable[[int, int], int]:
        """A bound below which no track can bring the distance between two hexes."""
        layout, hexes = self.map.layout, self.hexes
        near, far, distance = self.legs.near_end, self.legs.far_end, self.legs.distance
        saved = sum(
            max(layout.distance(hexes[near[leg]], hexes[far[leg]]) - distance.item(leg), 0)
            for leg in self.legs.spans
        )
        return lru_cache(maxsize=20_000)(lambda a, b: layout.distance(hexes[a], hexes[b]) - saved)

    @cached_property
    def least_between(self) -> Callable[[frozenset[int], frozenset[int]], int]:
        """Like `least_distance`, from any of some hexes to any of others."""
        least = self.least_distance
        return lru_cache(maxsize=20_000)(lambda a, b: min(starmap(least, product(a, b))))

    @cached_property
    def special_places(self) -> dict[SpecialRow, frozenset[int]]:
        """The hexes that each row of the table names. Empty if no special runs are played."""
        if not (self.rules.runs.special and self.map.special_runs):
            return {}
        rows, territory = self.map.special_runs.table, self.survey.territory
        return {
            row: frozenset(self.ids[at] for at in row_hexes(self.map, territory, row))
            for row in rows
        }
