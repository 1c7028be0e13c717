"""The cap on fares, which the plain search knows nothing of: its verdict, and a way around it."""

from collections.abc import Sequence
from enum import Enum, auto
from heapq import heappop, heappush
from itertools import count, pairwise
from operator import le
from typing import NamedTuple

from dampfross.engine.bots.router import router_in
from dampfross.engine.game import EntryTurn, Game, Run
from dampfross.engine.game.entries import breaches, most_owed, over_cap
from dampfross.engine.game.events import OverCap
from dampfross.engine.game.routes import Entry
from dampfross.engine.game.state import State
from dampfross.engine.game.track import SEATS_IN, Team, mask_of

_MOST_STEPS = 8_000
"""The ways can be as many as the ways to share out the fares, so the search gives up in time."""


class Standing(Enum):
    """What the cap will make of an entry, once everyone has spoken."""

    SAFE = auto()
    LIKELY = auto()
    """It is over the cap, but the likely trains owe enough in return."""
    DOUBTFUL = auto()
    """A rival who is yet to speak could owe enough in return, but hardly will."""
    RULED_OUT = auto()


def standing_of(
    turn: EntryTurn, entry: Entry, likely: Sequence[Entry]
) -> tuple[Standing, OverCap | None]:
    """The verdict on an entry that is made now, and the debt on which it rests."""
    state = turn.state
    entered = [] if turn.anew else state.entries
    debts = list(breaches(state, entry, entered))
    for debt in debts:
        payer, rival = state.seat_of(debt.player), state.seat_of(debt.rival)
        to_come = _all_fares(state, rival, payer) if rival in turn.waiting else 0
        if debt.owed - to_come > most_owed(state, (payer,)):
            return Standing.RULED_OUT, debt
    if not debts:
        return Standing.SAFE, None
    if left := over_cap(state, entry, [*entered, *likely]):
        return Standing.DOUBTFUL, next(it for it in debts if it[:2] == left[:2])
    return Standing.LIKELY, debts[0]


def _all_fares(state: State, payer: int, owner: int) -> int:
    """What a train would owe if it took every line of `owner`. No route can owe more."""
    track, legs = state.track, dict[frozenset[int], int]()
    for here in track.hexes_of[owner]:
        for there, leg in track.ways_from(here).items():
            if owner in (owners := SEATS_IN[track.owners[leg]]) and payer not in owners:
                ends = frozenset((here, there))
                legs[ends] = max(legs.get(ends, 0), state.board.fare[leg])
    return sum(legs.values())


class _Step(NamedTuple):
    at: int
    weight: int
    owed: tuple[int, ...]
    tolls: int
    uses_own: bool
    payee: int | None
    before: "_Step | None"
    visited: frozenset[int]


def route_within_cap(game: Game, team: Team, most_fares: int = 1 << 30) -> Run | None:
    """The entry with the least length plus fares that owes no rival more than the cap."""
    state, board, track, own = game.state, game.board, game.state.track, mask_of(team)
    draw, most = state.draw, most_owed(state, team)
    assert draw
    to_go = router_in(game).ways(team, draw.targets).weights.item
    nothing, order = (0,) * len(state.names), count()
    firsts = (
        _Step(at, 0, nothing, 0, False, None, None, frozenset()) for at in sorted(draw.starts)
    )
    queue = [(0, next(order), it) for it in firsts]
    settled: dict[tuple[int, bool], list[tuple[int, ...]]] = {}
    for _ in range(_MOST_STEPS):
        if not queue:
            break
        step = heappop(queue)[2]
        if step.uses_own and step.at in draw.targets:
            return _entry(game, team, step)
        earlier = settled.setdefault((step.at, step.uses_own), [])
        if any(all(map(le, owed, step.owed)) for owed in earlier):
            continue
        earlier.append(step.owed)
        visited = step.visited | {step.at}
        for there, leg in track.ways_from(step.at).items():
            is_own = bool(track.owners[leg] & own)
            rivals = () if is_own else SEATS_IN[track.owners[leg]]
            toll = 0 if track.owners[leg] else board.toll[leg]
            for payee in () if there in visited else rivals or [None]:
                fare = board.fare[leg] if rivals else 0
                owed = tuple(it + fare * (seat == payee) for seat, it in enumerate(step.owed))
                tolls, uses_own = step.tolls + toll, step.uses_own or is_own
                if max(owed) <= most and sum(owed) + tolls <= most_fares:
                    weight = step.weight + board.length[leg] + fare + toll
                    onward = _Step(there, weight, owed, tolls, uses_own, payee, step, visited)
                    heappush(queue, (weight + to_go(there), -next(order), onward))
    return None


def _entry(game: Game, team: Team, last: _Step) -> Run:
    steps = [last]
    while steps[0].before:
        steps.insert(0, steps[0].before)
    names, track = game.state.names, game.state.track
    pay = [
        names[b.payee]
        if b.payee is not None and len(SEATS_IN[track.owners[track.ways_from(a.at)[b.at]]]) > 1
        else None
        for a, b in pairwise(steps)
    ]
    route = tuple(game.board.hexes[step.at] for step in steps)
    return Run(names[team[0]], route, tuple(pay), names[team[1]] if len(team) > 1 else None)
