"""The numbers of players, and their places in start cities."""

from collections.abc import Iterable, Iterator

from dampfross.engine.checks.problem import Problem, error, warning
from dampfross.engine.checks.wording import nearest
from dampfross.engine.map import Map
from dampfross.engine.messages import Message


def check_starts(map: Map) -> Iterator[Problem]:
    cities, starts = {it.name: it for it in map.cities}, {it.name for it in map.start_cities}
    for players, places in map.starts.items():
        pointer = "starts", str(players)
        if len(places) != players:
            message = Message.counted(
                "bad-starts",
                "The list of starts for {players} players has {n} place. It needs one for each.",
                "The list of starts for {players} players has {n} places. It needs one for each.",
                len(places),
                players=players,
            )
            yield error(message, pointer, (cities[it].at for it in places if it in cities))
        for name in list(dict.fromkeys(places))[:players]:
            if name not in cities:
                yield error(_unknown(name, players, cities), (*pointer, places.index(name)))
            elif name not in starts:
                message = Message(
                    "not-a-start",
                    "{city} has a place among the starts for {players} players, but is no start "
                    "city. Mark it as one, or name another.",
                    city=name,
                    players=players,
                )
                yield error(message, (*pointer, places.index(name)), [cities[name].at])
    for index, city in enumerate(map.cities):
        if city.start_bonus and city.name not in starts:
            message = Message(
                "idle-start-bonus",
                "{city} has a start bonus, but is no start city, so nobody gets it.",
                city=city.name,
            )
            yield warning(message, ("cities", index, "start_bonus"), [city.at])


def _unknown(name: str, players: int, known: Iterable[str]) -> Message:
    if likely := nearest(name, known):
        return Message(
            "unknown-place",
            "The starts for {players} players name “{name}”, which is no city of this map. "
            "Did you mean “{likely}”?",
            players=players,
            name=name,
            likely=likely,
        )
    return Message(
        "unknown-place",
        "The starts for {players} players name “{name}”, which is no city of this map.",
        players=players,
        name=name,
    )


def not_meant_for(map: Map, players: int) -> Message | None:
    """The warning for a number of players that the board is not meant for."""
    if not map.players or players in map.players:
        return None
    return Message(
        "other-players",
        "{map} is meant for {counts} players, not for {n}.",
        map=map.name,
        counts=player_counts(map),
        n=players,
    )


def player_counts(map: Map) -> Message:
    """As in “3 to 5”. The map must list some."""
    *first, last = sorted(set(map.players))
    if len(first) > 1 and last - first[0] == len(first):
        return Message("range", "{first} to {last}", first=first[0], last=last)
    if first:
        return Message(
            "either", "{first} or {last}", first=", ".join(f"{n}" for n in first), last=last
        )
    return Message("count", "{n}", n=last)
