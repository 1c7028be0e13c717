"""Seating the players and laying out a scenario's position."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from dampfross.engine.checks.problem import Pointer, Problem, ProblemError, Severity
from dampfross.engine.game.board import Board
from dampfross.engine.game.crossings import find_crossing, why_taken
from dampfross.engine.game.ferries import find_ferry, why_not_own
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
                seat, leg = state.seat_of(name), find_ferry(state, ferry)
                if why := why_not_own(state, seat, leg):
                    raise IllegalMoveError(why)
                state.track.sell(leg, seat)
    for name, crossings in setup.crossings.items():
        for index, crossing in enumerate(crossings):
            with reporting("crossings", name, index):
                _work_on(state, state.seat_of(name), crossing, None)
    for name, work in setup.work.items():
        for index, (crossing, points) in enumerate(work):
            with reporting("work", name, index):
                _work_on(state, state.seat_of(name), crossing, points)
    for name, crossings in setup.joined.items():
        for index, crossing in enumerate(crossings):
            with reporting("joined", name, index):
                _join(state, state.seat_of(name), crossing)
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


def _work_on(state: State, seat: int, name: str, points: int | None) -> None:
    """Without `points`, it is finished."""
    crossing = find_crossing(state, name)
    missing, why = state.track.missing(crossing, seat), why_taken(state, crossing)
    if crossing.crossing.points is None:
        why = Message(
            "ready-built", "{name} is ready-built, so nobody builds or owns it.", name=name
        )
    elif not why and points is not None and not 0 < points < missing:
        why = Message(
            "bad-work",
            "Unfinished work on {name} must come to fewer points than the {n} that finish it.",
            name=name,
            n=crossing.crossing.points,
        )
    if why:
        raise IllegalMoveError(why)
    state.track.work_on(crossing, seat, points or missing)


def _join(state: State, seat: int, name: str) -> None:
    crossing = find_crossing(state, name)
    if crossing.crossing.points is not None:
        raise IllegalMoveError(
            Message("not-ready-built", "{name} has to be built, so it cannot be joined.", name=name)
        )
    state.track.join(crossing, seat)
