"""What the designer allows the search to do."""

from dataclasses import dataclass
from enum import StrEnum

from dampfross.engine.map import City, Hex, Map
from dampfross.engine.map.kinds.starts import usual_players
from dampfross.engine.messages import tr

_SECONDS_EACH, _MOST_SECONDS = 180, 600


class Lever(StrEnum):
    STARTS = "starts"
    NUMBERS = "numbers"
    TOWNS = "towns"
    PASSES = "passes"
    CROSSINGS = "crossings"
    BONUSES = "bonuses"

    @property
    def words(self) -> str:
        return {
            Lever.STARTS: tr("Choose start cities and places"),
            Lever.NUMBERS: tr("Move key numbers"),
            Lever.TOWNS: tr("Move towns by a hex or two"),
            Lever.PASSES: tr("Open passes"),
            Lever.CROSSINGS: tr("Add bridges and tunnels"),
            Lever.BONUSES: tr("Set start bonuses"),
        }[self]


@dataclass(frozen=True)
class Scope:
    """A city with a `locked` hex keeps its place, its numbers, its start and its start bonus."""

    players: tuple[int, ...]
    levers: frozenset[Lever] = frozenset(Lever)
    locked: frozenset[Hex] = frozenset()

    @property
    def usual_seconds(self) -> int:
        return min(_SECONDS_EACH * len(self.players), _MOST_SECONDS)

    def is_free(self, city: City) -> bool:
        return self.locked.isdisjoint(city.hexes)


def players_for(map: Map) -> tuple[int, ...]:
    """Those that the board is meant for."""
    return tuple(sorted(set(map.players))) or (usual_players(map),)


def seats_at(map: Map, players: int) -> dict[str, float]:
    """By each start in use: how many players begin there in a game, on average."""
    if places := map.starts.get(players):
        return {name: places.count(name) for name in places}
    return {it.name: players / len(map.start_cities) for it in map.start_cities}
