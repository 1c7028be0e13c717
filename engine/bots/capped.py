"""The best route that keeps within the cap, which the plain search knows nothing of."""

from heapq import heappop, heappush
from itertools import count, pairwise
from operator import le
from typing import NamedTuple

from dampfross.engine.bots.router import router_in
from dampfross.engine.game import Game, Run
from dampfross.engine.game.entries import most_owed
from dampfross.engine.game.track import SEATS_IN, Team, mask_of

_MOST_STEPS = 8_000
"""The ways can be as many as the ways to share out the fares, so the search gives up in time."""


class _Step(NamedTuple):
    at: int
    weight: int
    owed: tuple[int, ...]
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
    first = _Step(draw.start, 0, (0,) * len(state.names), False, None, None, frozenset())
    queue, order = [(0, 0, first)], count(1)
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
            for payee in (
                () if there in visited else [None] if is_own else SEATS_IN[track.owners[leg]]
            ):
                fare = 0 if is_own else board.fare[leg]
                owed = tuple(it + fare * (seat == payee) for seat, it in enumerate(step.owed))
                if max(owed) <= most and sum(owed) <= most_fares:
                    weight = step.weight + board.length[leg] + fare
                    onward = _Step(
                        there, weight, owed, step.uses_own or is_own, payee, step, visited
                    )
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
