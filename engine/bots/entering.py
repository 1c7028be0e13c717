"""Deciding whether to enter a run, alone or with a partner, by the exact odds."""

from collections.abc import Sequence
from typing import NamedTuple

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.offers import rival_lengths, run_along
from dampfross.engine.bots.search import BALANCED, CHEAPEST, Search, search_in
from dampfross.engine.bots.ways import Route
from dampfross.engine.game import EntryTurn, Game, Pass, Run
from dampfross.engine.game.entries import over_cap
from dampfross.engine.game.routes import plan_entry
from dampfross.engine.game.track import Team


class Prospect(NamedTuple):
    """What each of a team can expect from a route. Passing has none, and gains nothing."""

    gain: float
    route: Route | None


PASSING = Prospect(0, None)


class Entrant(Bot):
    """The half of a bot that enters runs. It counts on rivals who are yet to speak."""

    weightings: Sequence[tuple[int, int]] = BALANCED, CHEAPEST
    _alone: tuple[EntryTurn, Prospect] | None = None

    def enter(self, game: Game, turn: EntryTurn) -> Run | Pass:
        route = (self._best(game, turn, turn.team) if turn.anew else self.alone(game, turn)).route
        return (
            run_along(game.state, turn.team, route.hexes.tolist())
            if route
            else Pass(game.state.names[self.seat])
        )

    def joint_run(self, game: Game, turn: EntryTurn, least: float) -> Run | None:
        """The best joint run, if it brings more than `least`."""
        best, partners = Prospect(least, None), turn.team
        for team in [(self.seat, partner) for partner in turn.partners()]:
            if (prospect := self._best(game, turn, team)).gain > best.gain:
                best, partners = prospect, team
        return run_along(game.state, partners, best.route.hexes.tolist()) if best.route else None

    def joins_run(self, game: Game, proposal: Run) -> bool:
        turn, team = game.step, (game.state.seat_of(proposal.player), self.seat)
        assert isinstance(turn, EntryTurn)
        entry, search = plan_entry(game.state, team, proposal), search_in(game)
        gain = self.gain(search, team, entry.length, entry.fare, self.rivals(search, turn, team))
        return gain > self.alone(game, turn).gain

    def alone(self, game: Game, turn: EntryTurn) -> Prospect:
        if not self._alone or self._alone[0] is not turn:
            self._alone = turn, self._best(game, turn, (self.seat,))
        return self._alone[1]

    def gain(self, search: Search, team: Team, length: int, fare: int, rivals: list[int]) -> float:
        return (search.charts.odds.of(length, rivals).prize - fare) / len(team)

    def rivals(self, search: Search, turn: EntryTurn, team: Team) -> list[int]:
        """The lengths of the trains entered, and of those that later players can well afford."""
        state = search.state
        lengths = rival_lengths(state, team)
        fair_share = sum(state.rules.runs.prizes) / len(state.names)
        for seat in (turn.seat, *turn.waiting):
            route = seat not in team and self.route(search, (seat,), BALANCED)
            if route and route.fare <= fair_share:
                lengths.append(route.length)
        return lengths

    def route(self, search: Search, team: Team, weights: tuple[int, int]) -> Route | None:
        # A detour only adds to fares that are hard enough to win back.
        return search.route(team, weights, search.state.rules.runs.prizes[0] * 2 // 3)

    def _best(self, game: Game, turn: EntryTurn, team: Team) -> Prospect:
        state, search = game.state, search_in(game)
        best, rivals, prize = PASSING, None, max(state.rules.runs.prizes)
        for weights in self.weightings:
            route = self.route(search, team, weights)
            if route and route.fare < prize and not (turn.anew and _over_cap(search, team, route)):
                rivals = self.rivals(search, turn, team) if rivals is None else rivals
                gain = self.gain(search, team, route.length, route.fare, rivals)
                best = Prospect(gain, route) if gain > best.gain else best
            # Without fares there is nothing to save, and the other weightings only save fares.
            if not route or (not route.fare and weights is BALANCED):
                break
        return best


def _over_cap(search: Search, team: Team, route: Route) -> bool:
    state = search.state
    entry = plan_entry(state, team, run_along(state, team, route.hexes.tolist()))
    return over_cap(state, entry, []) is not None
