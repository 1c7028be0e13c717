"""The single edits that the search may make, each of which leaves a board the designer's own."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import combinations, permutations, product
from statistics import mean

import numpy as np
from scipy.optimize import linear_sum_assignment

from dampfross.engine.balance.scope import Lever, Scope, seats_at
from dampfross.engine.balance.territory_model import TerritoryModel
from dampfross.engine.lab.starts import other_starts
from dampfross.engine.map import MOUNTAIN, PLAIN, City, Hex, Map
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.kinds.crossings import add_crossing
from dampfross.engine.map.kinds.starts import even_places, set_places
from dampfross.engine.map.territory import find_territory

_NEAREST, _APART = 0.75, 0.85
"""What must be left of the least distance between starts, and of the mean one."""
_MOST_NUMBERS, _FURTHEST_MOVE, _ELBOW_ROOM = 4, 2, 3
_RENUMBERING, _STRAY = 4, 3
"""A number is changed to save 2 hexes of straying from its region, and never strays more than 3."""
_WIDEST_GAP, _LEAST_SAVING, _GAPS_EACH = 3, 3, 3


class Edits:
    """Limits such as “a hex or two” count from the `original`, however many edits are made."""

    def __init__(self, original: Map, scope: Scope, model: TerritoryModel) -> None:
        self._original, self._scope, self._model = original, scope, model
        self._foreign = find_territory(original)
        self._possible = {it.name for it in (*original.start_cities, *other_starts(original))}
        self._sites: dict[int, list[Hex]] = {}

    def of(self, map: Map, lever: Lever) -> Iterator[Map]:
        ways: dict[Lever, Callable[[Map], Iterator[Map]]] = {
            Lever.STARTS: self._other_starts,
            Lever.NUMBERS: self._moved_numbers,
            Lever.TOWNS: self._moved_towns,
            Lever.PASSES: self._passes,
            Lever.CROSSINGS: self._crossings,
        }
        return ways[lever](map)

    def _free(self, map: Map) -> list[City]:
        return [it for it in map.cities if self._scope.is_free(it)]

    def _other_starts(self, map: Map) -> Iterator[Map]:
        for players in self._scope.players:
            yield from _other_places(map, players)
        starts = [it for it in self._free(map) if it.start]
        others = [it for it in self._free(map) if it.name in self._possible and not it.start]
        for new in others if any(it.start for it in map.cities) else ():
            edited = [_swapped(map, old, new) for old in starts]
            edited += _with_further_start(map, new, self._scope.players)
            yield from filter(self._lie_apart, edited)

    def _lie_apart(self, map: Map) -> bool:
        before, after = (
            [map.layout.distance(a.at, b.at) for a, b in combinations(it.start_cities, 2)]
            for it in (self._original, map)
        )
        return min(after) >= _NEAREST * min(before) and mean(after) >= _APART * mean(before)

    def _moved_numbers(self, map: Map) -> Iterator[Map]:
        """Which number goes is left to `with_compact_regions`."""
        cities = [it for it in self._free(map) if it.numbers and _has_own_numbers(map, it)]
        for giver, taker in product((it for it in cities if len(it.numbers) > 1), cities):
            if giver is not taker and len(taker.numbers) < _MOST_NUMBERS:
                given = replace(giver, numbers=giver.numbers[:-1])
                yield _with(map, given, replace(taker, numbers=taker.numbers + giver.numbers[-1:]))

    def _moved_towns(self, map: Map) -> Iterator[Map]:
        for index, city in enumerate(map.cities):
            if index not in self._sites:
                self._sites[index] = self._sites_for(self._original.cities[index])
            near = [
                at
                for it in map.cities
                if it is not city and map.layout.distance(it.at, city.at) < 3 * _ELBOW_ROOM
                for at in it.hexes
            ]
            for site in self._sites[index]:
                if all(map.layout.distance(site, at) >= _ELBOW_ROOM for at in near):
                    yield _with(map, replace(city, at=site))

    def _sites_for(self, city: City) -> list[Hex]:
        """A port stays on its coast, and a city on a river stays on one."""
        map, layout = self._original, self._original.layout
        ends = _under_spans(map)
        if city.also or not city.numbers or city.at in ends or not self._is_open(city.at):
            return []
        banks = {at for side in map.river_sides for at in side}

        def setting(at: Hex) -> tuple[bool, bool]:
            return any(map.is_water(it) for it in layout.neighbours(at)), at in banks

        def is_by_land(at: Hex) -> bool:
            return all(self._is_open(it) and map.is_land(it) for it in layout.line(city.at, at))

        return [
            at
            for at in layout.around(city.at, _FURTHEST_MOVE)
            if at != city.at and at not in ends and is_by_land(at)
            if map.symbol_at(at) == PLAIN.symbol and setting(at) == setting(city.at)
        ]

    def _is_open(self, at: Hex) -> bool:
        return at not in self._foreign and at not in self._scope.locked

    def _passes(self, map: Map) -> Iterator[Map]:
        for route in self._gaps(map, over_water=False):
            yield paint_terrain(map, route[1:-1], PLAIN.symbol)

    def _crossings(self, map: Map) -> Iterator[Map]:
        taken = _under_spans(map)
        for route in (*self._gaps(map, over_water=True), *self._gaps(map, over_water=False)):
            if taken.isdisjoint(route):
                yield add_crossing(map, route[0], route[-1])

    def _gaps(self, map: Map, over_water: bool) -> list[tuple[Hex, ...]]:
        """Short straight ways over water or through mountains that save some start most points."""
        routes = list(self._straight_gaps(map, over_water))
        found: list[tuple[Hex, ...]] = []
        for start in map.start_cities:
            points = self._model.points_from(map, start.at)
            worth = {}
            for route in routes:
                near, far = (points[map.grid.id_of(route[end])] for end in (0, -1))
                if (saving := far - near - (len(route) - 1)) >= _LEAST_SAVING:
                    worth[route] = saving / (near + 10)
            found += sorted(worth, key=worth.__getitem__, reverse=True)[:_GAPS_EACH]
        return list(dict.fromkeys(found))

    def _straight_gaps(self, map: Map, over_water: bool) -> Iterator[tuple[Hex, ...]]:
        cities = {at for it in map.cities for at in it.hexes}
        hexes = [at for at in map.grid if self._is_open(at)]
        level = {at for at in hexes if map.symbol_at(at) == PLAIN.symbol or at in cities}
        in_the_way = {
            at
            for at in hexes
            if (map.is_water(at) if over_water else map.symbol_at(at) == MOUNTAIN.symbol)
        } - cities
        for begin, direction in product(sorted(level), range(6)):
            route = [begin, map.layout.neighbours(begin)[direction]]
            while route[-1] in in_the_way and len(route) <= _WIDEST_GAP + 1:
                route.append(map.layout.neighbours(route[-1])[direction])
            if len(route) > 2 and route[-1] in level:
                yield tuple(route)


def with_compact_regions(original: Map, map: Map, scope: Scope) -> Map | None:
    """`map` with as many numbers in each city, but each near its region in the `original`.

    As few as may be change their city. None if one would have to stray.
    """
    pairs = [
        (old, new)
        for old, new in zip(original.cities, map.cities, strict=True)
        if scope.is_free(old) and _has_own_numbers(original, old)
    ]
    slots = [pair for pair in pairs for _ in pair[1].numbers]
    numbers = [number for old, _ in pairs for number in old.numbers]
    places = np.array([map.layout.centre(new.at) for _, new in slots]).reshape(-1, 2)
    strays = np.zeros((len(numbers), len(slots)))
    for row, number in enumerate(numbers):
        region = [it for it in original.cities for n in it.numbers if n // 10 == number // 10]
        points = np.array([map.layout.centre(it.at) for it in region])
        radius = np.linalg.norm(points - points.mean(axis=0), axis=1).max()
        strays[row] = np.maximum(np.linalg.norm(places - points.mean(axis=0), axis=1) - radius, 0)
    moves = np.array([[n not in old.numbers for old, _ in slots] for n in numbers], bool)
    moves = moves.reshape(strays.shape)
    rows, columns = linear_sum_assignment(moves * (_RENUMBERING + strays**2))
    if ((moves * strays)[rows, columns] > _STRAY).any():
        return None
    own: dict[str, list[int]] = {new.name: [] for _, new in pairs}
    for row, column in zip(rows, columns, strict=True):
        own[slots[column][1].name].append(numbers[row])
    cities = (
        replace(
            new,
            numbers=old.numbers
            if {*old.numbers} == {*own[new.name]}
            else tuple(sorted(own[new.name])),
        )
        for old, new in pairs
    )
    return _with(map, *cities)


def with_start_bonuses(map: Map, bonuses: dict[str, int]) -> Map:
    paying = (replace(it, start_bonus=bonuses[it.name]) for it in map.cities if it.name in bonuses)
    return _with(map, *paying)


def _under_spans(map: Map) -> set[Hex]:
    routes = [it.route for it in map.ferries] + [it.route for it in map.crossings]
    return {at for route in routes for at in route}


def _has_own_numbers(map: Map, city: City) -> bool:
    return set(city.numbers).isdisjoint(map.shared_numbers)


def _with(map: Map, *cities: City) -> Map:
    by_name = {it.name: it for it in cities}
    return replace(map, cities=tuple(by_name.get(it.name, it) for it in map.cities))


def _swapped(map: Map, old: City, new: City) -> Map:
    lists = {
        players: tuple(new.name if it == old.name else it for it in places)
        for players, places in map.starts.items()
    }
    map = _with(map, replace(old, start=False, start_bonus=0), replace(new, start=True))
    return replace(map, starts=lists)


def _places(map: Map, players: int) -> tuple[str, ...]:
    return map.starts.get(players) or even_places(map, players)


def _other_places(map: Map, players: int) -> Iterator[Map]:
    """Where players must share a city, they share another."""
    starts = list(seats_at(map, players))
    if len(starts) >= players:
        return
    places = _places(map, players)
    if players not in map.starts:
        yield set_places(map, players, places)
    for old, new in permutations(starts, 2):
        if places.count(old) > 1:
            yield set_places(map, players, _replacing(map, places, old, new))


def _with_further_start(map: Map, new: City, counts: tuple[int, ...]) -> list[Map]:
    """It takes a place wherever players had to share a city, and no other."""
    lists = {n: _places(map, n) for n in counts if len(seats_at(map, n)) <= n}
    if all(len(set(places)) == n for n, places in lists.items()):
        return []
    map = _with(map, replace(new, start=True))
    for players, places in lists.items():
        shared = [it for it in places if places.count(it) > 1]
        map = set_places(
            map, players, _replacing(map, places, shared[-1], new.name) if shared else places
        )
    return [map]


def _replacing(map: Map, places: tuple[str, ...], old: str, new: str) -> list[str]:
    others = list(places)
    others.remove(old)
    return sorted([*others, new], key=[it.name for it in map.cities].index)
