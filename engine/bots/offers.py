"""The routes worth considering for a run, with their odds."""

from collections.abc import Sequence
from typing import NamedTuple

from dampfross.engine.bots.capped import route_within_cap
from dampfross.engine.bots.graph import Route
from dampfross.engine.bots.router import BALANCED, router_in
from dampfross.engine.game import EntryTurn, Game, Odds, Run, race_odds
from dampfross.engine.game.entries import most_owed, over_cap
from dampfross.engine.game.routes import Entry, legs_along, plan_entry
from dampfross.engine.game.state import State
from dampfross.engine.game.track import SEATS_IN, Team, mask_of

_EVERY_WEIGHTING = (16, 1), (2, 1), BALANCED, (1, 2), (1, 16)


class Offer(NamedTuple):
    """A way to enter the run. `gain` is the mean prize less the fares, for each of the team."""

    move: Run
    entry: Entry
    odds: Odds
    gain: float
    over_cap: bool
    """Whether it stands only if the rival who is owed too much pays fares in return."""


def weigh(game: Game, team: Team, move: Run) -> Offer:
    """The odds of a route against the trains entered so far."""
    state = game.state
    entry = plan_entry(state, team, move)
    rivals = [it.length for it in state.entries if it.team[0] not in team]
    odds = race_odds(state.rules.runs, entry.length, rivals)
    gain = (odds.prize - entry.fare) / len(team)
    return Offer(move, entry, odds, gain, over_cap(state, entry, []) is not None)


def find_offers(game: Game, team: Team) -> list[Offer]:
    """The best routes that the team could enter now, most gainful first."""
    routes = [it for weights in _EVERY_WEIGHTING if (it := router_in(game).route(team, weights))]
    offers = [weigh(game, team, run_on(game.state, team, it)) for it in routes]
    if any(it.over_cap for it in offers) and (within := route_within_cap(game, team)):
        offers.append(weigh(game, team, within))
    if isinstance(game.step, EntryTurn) and game.step.anew:
        offers = [offer for offer in offers if not offer.over_cap]
    # Routes that differ only in their hexes are one offer.
    distinct = {(it.entry.length, *it.entry.fares.items()): it for it in offers}
    return sorted(distinct.values(), key=lambda offer: (-offer.gain, offer.entry.length))


def run_on(state: State, team: Team, route: Route) -> Run:
    return run_along(state, team, route.hexes.tolist(), route.has_choice)


def run_along(state: State, team: Team, route: Sequence[int], has_choice: bool = True) -> Run:
    """The move for a route along track."""
    pay = _choose_payees(state, team, legs_along(state, route)) if has_choice else ()
    partner = state.names[team[1]] if len(team) > 1 else None
    return Run(state.names[team[0]], tuple(map(state.board.hexes.__getitem__, route)), pay, partner)


def _choose_payees(state: State, team: Team, legs: Sequence[int]) -> tuple[str | None, ...]:
    """Where there is a choice, pay the poorest rival, as far as the cap allows."""
    own, most, owners = mask_of(team), most_owed(state, team), state.track.owners
    foreign = [(step, leg) for step, leg in enumerate(legs) if not owners[leg] & own]
    shared = [(step, leg) for step, leg in foreign if len(SEATS_IN[owners[leg]]) > 1]
    if not shared:
        return ()
    owed, fare = [0] * len(state.names), state.board.fare
    for _, leg in set(foreign).difference(shared):
        owed[SEATS_IN[owners[leg]][0]] += fare[leg]
    pay: list[str | None] = [None] * len(legs)
    for step, leg in shared:
        for payee in sorted(SEATS_IN[owners[leg]], key=state.cash.__getitem__):
            if owed[payee] + fare[leg] <= most:
                break
        owed[payee] += fare[leg]
        pay[step] = state.names[payee]
    return tuple(pay)
