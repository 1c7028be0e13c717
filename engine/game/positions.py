"""Making a scenario: taking a game's position, and changing a setup."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from dampfross.engine.game.game import Game
from dampfross.engine.game.links import places_left
from dampfross.engine.game.record import GameRecord, Phase, Player, Setup
from dampfross.engine.map import Hex, Side

Held = TypeVar("Held")


def scenario_from(game: Game, players: Sequence[Player] = ()) -> GameRecord:
    """A record without moves that begins with this game's track, spans, cash and phase.

    The player on turn gets the first seat. Rounds and runs are counted anew. `players` replace
    the game's own, if seats have changed between people and bots.
    """
    state, board = game.state, game.board
    first = game.step.seat if game.step and game.step.seat is not None else 0
    links: dict[str, list[Side]] = {name: [] for name in state.names}
    for link, team in state.track.lines:
        for name in state.names_of(team):
            links[name].append(board.side_of(link))
    track = state.track

    def held(by_seat: Callable[[int], Iterable[Held]]) -> dict[str, tuple[Held, ...]]:
        return _without_empty({name: tuple(by_seat(n)) for n, name in enumerate(state.names)})

    crossings = {it.leg: it.crossing.name for it in board.crossing_legs}
    setup = Setup(
        Phase.BUILD if game.phase is Phase.BUILD else Phase.RUN,
        {name: cash for name, cash in game.cash.items() if cash != game.rules.money.start},
        _without_empty({name: as_paths(sides) for name, sides in links.items()}),
        held(lambda seat: (it.ferry.name for it in track.ferries_of(seat))),
        crossings=held(lambda seat: (it.crossing.name for it in track.crossings_of(seat))),
        work=held(
            lambda seat: ((crossings[leg], n) for (leg, by), n in track.work.items() if by == seat)
        ),
        joined=held(
            lambda seat: (crossings[leg] for leg, by in sorted(track.joined) if by == seat)
        ),
    )
    players = players or game.players
    if places_left(state) is not None and not all(track.hexes_of):
        # Track from a setup uses no place, so those who have begun are bound to theirs.
        players = [replace(it, start=state.starts.get(seat)) for seat, it in enumerate(players)]
    seated = tuple(players[seat] for seat in state.seat_order(first))
    return GameRecord(board.map, game.rules, seated, setup)


def links_of(setup: Setup, player: str) -> set[Side]:
    return {Side.between(*ends) for path in setup.track.get(player, ()) for ends in pairwise(path)}


def with_links(setup: Setup, player: str, links: Iterable[Side]) -> Setup:
    """The setup in which the player has just these links."""
    return replace(setup, track=_without_empty({**setup.track, player: as_paths(links)}))


def with_ferry_owner(setup: Setup, ferry: str, owner: str | None) -> Setup:
    return replace(setup, ferries=_handed(setup.ferries, ferry, owner))


def with_crossing_owner(setup: Setup, crossing: str, owner: str | None) -> Setup:
    """Unfinished work on it goes."""
    work = {name: tuple(it for it in own if it[0] != crossing) for name, own in setup.work.items()}
    crossings = _handed(setup.crossings, crossing, owner)
    return replace(setup, crossings=crossings, work=_without_empty(work))


def with_joined(setup: Setup, crossing: str, player: str, joined: bool) -> Setup:
    others = (it for it in setup.joined.get(player, ()) if it != crossing)
    own = (*others, crossing) if joined else tuple(others)
    return replace(setup, joined=_without_empty({**setup.joined, player: own}))


def _handed(
    held: Mapping[str, tuple[str, ...]], span: str, owner: str | None
) -> dict[str, tuple[str, ...]]:
    after = {name: tuple(it for it in own if it != span) for name, own in held.items()}
    if owner:
        after[owner] = (*after.get(owner, ()), span)
    return _without_empty(after)


def as_paths(links: Iterable[Side]) -> tuple[tuple[Hex, ...], ...]:
    """A few long paths that have each of the links once.

    >>> from dampfross.engine.map import path_text
    >>> [path_text(it) for it in as_paths(map(Side.parse, ["A2-A3", "A2-B2", "A1-A2"]))]
    ['A1-A2-A3', 'A2-B2']
    """
    onward: dict[Hex, set[Hex]] = defaultdict(set)
    for a, b in links:
        onward[a].add(b)
        onward[b].add(a)
    paths = []
    # Beginning at loose ends keeps a line in one piece.
    for loose_ends_only in (True, False):
        for start in sorted(onward):
            while onward[start] and (len(onward[start]) % 2 or not loose_ends_only):
                path = [start]
                while onward[here := path[-1]]:
                    path.append(min(onward[here]))
                    onward[here].remove(path[-1])
                    onward[path[-1]].remove(here)
                paths.append(tuple(path))
    return tuple(paths)


def _without_empty(held: Mapping[str, tuple[Held, ...]]) -> dict[str, tuple[Held, ...]]:
    return {name: items for name, items in held.items() if items}
