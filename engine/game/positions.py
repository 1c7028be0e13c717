"""Making a scenario: taking a game's position, and changing a setup."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from dampfross.engine.game.game import Game
from dampfross.engine.game.record import GameRecord, Phase, Player, Setup
from dampfross.engine.map import Hex, Side

Held = TypeVar("Held")


def scenario_from(game: Game, players: Sequence[Player] = ()) -> GameRecord:
    """A record without moves that begins with this game's track, ferries, cash and phase.

    The player on turn gets the first seat. Rounds and runs are counted anew. `players` replace
    the game's own, if seats have changed between people and bots.
    """
    state, board = game.state, game.board
    first = game.step.seat if game.step and game.step.seat is not None else 0
    links: dict[str, list[Side]] = {name: [] for name in state.names}
    for link, team in state.track.lines:
        for name in state.names_of(team):
            links[name].append(board.side_of(link))
    ferries = {
        name: tuple(it.ferry.name for it in state.track.ferries_of(seat))
        for seat, name in enumerate(state.names)
    }
    setup = Setup(
        Phase.BUILD if game.phase is Phase.BUILD else Phase.RUN,
        {name: cash for name, cash in game.cash.items() if cash != game.rules.money.start},
        _without_empty({name: as_paths(sides) for name, sides in links.items()}),
        _without_empty(ferries),
    )
    seated = tuple((players or game.players)[seat] for seat in state.seat_order(first))
    return GameRecord(board.map, game.rules, seated, setup)


def links_of(setup: Setup, player: str) -> set[Side]:
    return {Side.between(*ends) for path in setup.track.get(player, ()) for ends in pairwise(path)}


def with_links(setup: Setup, player: str, links: Iterable[Side]) -> Setup:
    """The setup in which the player has just these links."""
    return replace(setup, track=_without_empty({**setup.track, player: as_paths(links)}))


def with_ferry_owner(setup: Setup, ferry: str, owner: str | None) -> Setup:
    ferries = {name: tuple(it for it in own if it != ferry) for name, own in setup.ferries.items()}
    if owner:
        ferries[owner] = (*ferries.get(owner, ()), ferry)
    return replace(setup, ferries=_without_empty(ferries))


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
