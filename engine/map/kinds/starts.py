"""The places in start cities for each number of players, and their edits."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from dampfross.engine.map.document import Map
from dampfross.engine.map.kinds.base import Kind, Relocation
from dampfross.engine.map.kinds.codecs import Scalar, nfc

Starts: TypeAlias = Mapping[int, tuple[str, ...]]
_USUAL_PLAYERS = 4


class StartsKind(Kind[Starts]):
    def update_references(self, map: Map, move: Relocation) -> Starts:
        """A list that has lost a place is left short, and the checks say so."""
        gone = {it.name for it in move.before.cities} - {it.name for it in map.cities}
        left = {n: tuple(it for it in places if it not in gone) for n, places in map.starts.items()}
        return {n: places for n, places in left.items() if places or not map.starts[n]}

    def rename_references(self, map: Map, old: str, new: str) -> Starts:
        if any(city.name == old for city in map.cities):
            return map.starts
        return {n: tuple(new if it == old else it for it in at) for n, at in map.starts.items()}


STARTS = StartsKind(
    "starts",
    Scalar(
        lambda data: {int(n): tuple(places) for n, places in data.items()},
        lambda starts: {str(n): list(map(nfc, places)) for n, places in starts.items()},
    ),
)


def usual_players(map: Map, wish: int = _USUAL_PLAYERS) -> int:
    """Of the numbers of players that the board is meant for, the nearest to `wish`.

    >>> usual_players(replace(Map.blank("Isle", 1, 1), players=(2, 3)))
    3
    """
    return min(map.players, key=lambda n: (abs(n - wish), n), default=wish)


def set_players(map: Map, counts: Iterable[int]) -> Map:
    counts = set(counts)
    return map if counts == set(map.players) else replace(map, players=tuple(sorted(counts)))


def set_places(map: Map, players: int, places: Sequence[str]) -> Map:
    """No places let anyone begin in any start city. The cities named become start cities."""
    starts = {**map.starts, players: tuple(places)}
    if players not in map.starts:
        starts = dict(sorted(starts.items()))
    named = set(places)
    needs_marks = any(it.start for it in map.cities) or any(
        it.name in named and not it.numbers for it in map.cities
    )
    cities = (replace(it, start=True) if it.name in named else it for it in map.cities)
    return replace(
        map,
        starts={n: it for n, it in starts.items() if it},
        cities=tuple(cities) if needs_marks else map.cities,
    )


def even_places(map: Map, players: int, kept: Sequence[str] = ()) -> tuple[str, ...]:
    """That many places: those `kept` that are in start cities, then where there are fewest."""
    cities = [it.name for it in map.start_cities]
    places = [it for it in kept if it in cities][:players]
    while cities and len(places) < players:
        places.append(min(cities, key=places.count))
    return tuple(sorted(places, key=cities.index))
