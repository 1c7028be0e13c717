"""Seating the players and laying out a scenario's position."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from dampfross.engine.checks.problem import Pointer, Problem, ProblemError, Severity
from dampfross.engine.game.board import Board
from dampfross.engine.game.ferries import find_crossing, why_not_own
from dampfross.engine.game.links import buildable_link
from dampfross.engine.game.moves import IllegalMoveError
from dampfross.engine.game.record import Phase, Player, Setup
from dampfross.engine.game.state import State
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message
from dampfross.engine.rules import PLAYER_COUNTS


def set_up(board: Board, players: Sequence[Player], setup: Setup) -> State:
    """The first position. Raises `ProblemError`, pointing into the game file, if there is none."""
    if problems := check_players(board, players):
        raise ProblemError(problems)
    state = State(board, players)

    @contextmanager
    def reporting(*pointer: str | int, hexes: tuple[Hex, ...] = ()) -> Iterator[None]:
        try:
            yield
        except IllegalMoveError as error:
            problems.append(Problem(Severity.ERROR, error.message, ("setup", *pointer), hexes))

    with reporting("phase"):
        if setup.phase is Phase.OVER:
            raise IllegalMoveError(Message("bad-phase", "A game begins in phase build or run."))
        state.phase = setup.phase
    for name, cash in setup.cash.items():
        with reporting("cash", name):
            state.cash[state.seat_of(name)] = cash
    for name, paths in setup.track.items():
        for index, path in enumerate(paths):
            with reporting("track", name, index, hexes=path):
                _lay_path(state, state.seat_of(name), path)
    for name, ferries in setup.ferries.items():
        for index, ferry in enumerate(ferries):
            with reporting("ferries", name, index):
                seat, crossing = state.seat_of(name), find_crossing(state, ferry)
                if why := why_not_own(state, seat, crossing):
                    raise IllegalMoveError(why)
                state.track.sell(crossing, seat)
    if problems:
        raise ProblemError(problems)
    return state


def why_not_name(name: str, others: Sequence[str]) -> Message | None:
    """What is wrong with a player's name, given the names taken already."""
    if not name.isalnum() or name in ("roll", "dice"):
        return Message(
            "bad-player",
            "“{name}” cannot be a player's name. Use one word of letters and digits, "
            "other than “roll” and “dice”.",
            name=name,
        )
    if name in others:
        return Message("duplicate-name", "Two players are called {name}.", name=name)
    return None


def check_players(board: Board, players: Sequence[Player]) -> list[Problem]:
    faults: list[tuple[Pointer, Message]] = []
    if len(players) not in PLAYER_COUNTS:
        why = Message("player-count", "The game is for 2 to 6 players, not {n}.", n=len(players))
        faults.append((("players",), why))
    starts = [board.place_name(start) for start in board.starts]
    for seat, player in enumerate(players):
        if bad_name := why_not_name(player.name, [it.name for it in players[:seat]]):
            faults.append((("players", seat), bad_name))
        if player.start is not None and player.start not in starts:
            why = Message(
                "not-a-start",
                "{city} is not a start city. The start cities are {cities}.",
                city=player.start,
                cities=starts,
            )
            faults.append((("players", seat, "start"), why))
    return [Problem(Severity.ERROR, message, pointer) for pointer, message in faults]


def _lay_path(state: State, seat: int, path: Sequence[Hex]) -> None:
    foreign = state.board.survey.foreign
    for here, there in pairwise(state.ids_of(path)):
        # Track that is already there has no direction, so a path may be written from abroad.
        link = buildable_link(state.board, *((there, here) if foreign[here] else (here, there)))
        if not state.track.owners[link] >> seat & 1:
            state.track.lay([link], (seat,))
