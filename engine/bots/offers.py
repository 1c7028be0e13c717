"""The routes worth considering for a run, with their odds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from dampfross.engine.bots.search import Search
from dampfross.engine.game import EntryTurn, Game, Odds, Run, race_odds
from dampfross.engine.game.entries import over_cap
from dampfross.engine.game.routes import Entry, Leg, leg_between, plan_entry
from dampfross.engine.game.state import State
from dampfross.engine.game.track import SEATS_IN, Team, mask_of

FASTEST, BALANCED, CHEAPEST = (16, 1), (1, 1), (1, 16)
"""How much a search minds a route's length, and how much its fares."""
EVERY_WEIGHTING = (FASTEST, (2, 1), BALANCED, (1, 2), CHEAPEST)


class Offer(NamedTuple):
    """A way to enter the run. `gain` is the mean prize less the fares, for each of the team."""

    move: Run
    entry: Entry
    odds: Odds
    gain: float
    over_cap: bool
    """Whether it stands only if the rival who is owed too much pays fares in return."""


def weigh(game: Game, team: Team, move: Run, rivals: Sequence[int] | None = None) -> Offer:
    """The odds of a route against trains of these lengths, by default those entered so far."""
    state = game.state
    entry = plan_entry(state, team, move)
    if rivals is None:
        rivals = rival_lengths(state, team)
    odds = race_odds(state.rules.runs, entry.length, rivals)
    gain = (odds.prize - entry.fare) / len(team)
    return Offer(move, entry, odds, gain, over_cap(state, entry, []) is not None)


def rival_lengths(state: State, team: Team) -> list[int]:
    return [entry.length for entry in state.entries if entry.team[0] not in team]


def find_offers(
    search: Search,
    team: Team,
    weightings: Iterable[tuple[int, int]] = EVERY_WEIGHTING,
    rivals: Sequence[int] | None = None,
) -> list[Offer]:
    """The best routes that the team could enter now, most gainful first."""
    game = search.game
    state, draw = game.state, game.state.draw
    assert draw
    routes = []
    for weights in weightings:
        route = search.for_running(team, [draw.start], draw.targets, weights).to_goal()
        if route not in routes:
            routes.append(route)
    moves = [move for route in routes if (move := run_along(state, team, route))]
    if not moves and (detour := _detour_over_own_track(search, team)):
        moves = [detour]
    offers = [weigh(game, team, move, rivals) for move in moves]
    if isinstance(game.step, EntryTurn) and game.step.anew:
        offers = [offer for offer in offers if not offer.over_cap]
    # Routes that differ only in their hexes are one offer.
    distinct = {(it.entry.length, *it.entry.fares.items()): it for it in offers}
    return sorted(distinct.values(), key=lambda offer: (-offer.gain, offer.entry.length))


def run_along(state: State, team: Team, route: Sequence[int]) -> Run | None:
    """The move for a route along track, or None if it uses none of the team's own."""
    legs = [leg for here, there in pairwise(route) if (leg := leg_between(state, here, there))]
    own = mask_of(team)
    if not any(leg.owners & own for leg in legs):
        return None
    leader, *partner = state.names_of(team)
    hexes = tuple([state.board.hexes[at] for at in route])
    return Run(leader, hexes, choose_payees(state, team, legs), partner[0] if partner else None)


def choose_payees(state: State, team: Team, legs: Sequence[Leg]) -> tuple[str | None, ...]:
    """Where there is a choice, pay the poorest rival, as far as the cap allows."""
    own, cap = mask_of(team), state.rules.runs.fare_cap
    owed: Counter[int] = Counter()
    open_choices = []
    for step, leg in enumerate(legs):
        if not leg.owners & own:
            if len(SEATS_IN[leg.owners]) == 1:
                owed[SEATS_IN[leg.owners][0]] += leg.fare
            else:
                open_choices.append(step)
    pay: list[str | None] = [None] * len(legs)
    for step in open_choices:
        leg = legs[step]
        _, _, payee = min(
            (cap is not None and owed[seat] + leg.fare > cap * len(team), state.cash[seat], seat)
            for seat in SEATS_IN[leg.owners]
        )
        owed[payee] += leg.fare
        pay[step] = state.names[payee]
    return tuple(pay)


def _detour_over_own_track(search: Search, team: Team) -> Run | None:
    """Join a cheapest way from the start to one from the destination, across any one leg."""
    state = search.game.state
    assert state.draw
    track, own = state.track, mask_of(team)
    region = track.reachable_from(state.draw.start)
    if not any(at in region for seat in team for at in track.hexes_of[seat]):
        return None
    out = search.for_running(team, [state.draw.start])
    home = search.for_running(team, sorted(state.draw.targets))
    before, after = out.came_from.tolist(), home.came_from.tolist()
    so_far, to_go = out.weights.tolist(), home.weights.tolist()
    joints = sorted(
        (so_far[here] + to_go[there], here, there)
        for here in region
        for there in track.ways_from(here)
        # Each detour is met once: where the way out ends and would not simply turn back.
        if before[here] != there and after[there] != here and before[there] != here
    )
    for _, here, there in joints:
        route = out.to(here) + home.to(there)[::-1]
        simple = len(set(route)) == len(route) and any(track.network[at] & own for at in route)
        if simple and (move := run_along(state, team, route)):
            return move
    return None
