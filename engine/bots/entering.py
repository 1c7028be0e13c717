"""Deciding whether to enter a run, alone or with a partner, by the exact odds."""

from collections.abc import Sequence
from typing import NamedTuple

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.graph import Route
from dampfross.engine.bots.offers import run_on
from dampfross.engine.bots.router import BALANCED, CHEAPEST, Router, Weights, router_in
from dampfross.engine.game import EntryTurn, Game, Pass, Run
from dampfross.engine.game.entries import over_cap
from dampfross.engine.game.routes import plan_entry
from dampfross.engine.game.track import Team


class Prospect(NamedTuple):
    """What each of a team can expect from a route. Passing has none, and gains nothing."""

    gain: float
    route: Route | None


_PASSING = Prospect(0, None)


class Entrant(Bot):
    """The half of a bot that enters runs. It counts on rivals who are yet to speak."""

    weightings: Sequence[Weights] = BALANCED, CHEAPEST
    _turn: EntryTurn | None = None
    _alone = _PASSING
    _trains: Sequence[tuple[int, int]] = ()
    """The leader's seat and the length of each train that is in the race, or likely to be."""

    def enter(self, game: Game, turn: EntryTurn) -> Run | Pass:
        route = self.alone(game, turn).route
        if route:
            return run_on(game.state, turn.team, route)
        return Pass(game.state.names[self.seat])

    def alone(self, game: Game, turn: EntryTurn) -> Prospect:
        """The prospect without a new partner. Ask for it first in each turn."""
        if self._turn is not turn:
            router = router_in(game)
            self._turn, self._trains = turn, self._likely_trains(router, turn)
            self._alone = self._best(router, turn, turn.team if turn.anew else (self.seat,))
        return self._alone

    def joint_run(self, game: Game, turn: EntryTurn) -> Run | None:
        """The best joint run with a player who can hardly afford to run alone, if it pays."""
        router, best, team = router_in(game), Prospect(self.alone(game, turn).gain, None), turn.team
        running = [seat for seat, _ in self._trains]
        for partner in turn.partners():
            if partner not in running:
                prospect = self._best(router, turn, (self.seat, partner))
                if prospect.gain > best.gain:
                    best, team = prospect, (self.seat, partner)
        return run_on(game.state, team, best.route) if best.route else None

    def joins_run(self, game: Game, proposal: Run) -> bool:
        turn, team = game.step, (game.state.seat_of(proposal.player), self.seat)
        assert isinstance(turn, EntryTurn)
        alone, entry = self.alone(game, turn), plan_entry(game.state, team, proposal)
        return self.gain(router_in(game), team, entry.length, entry.fare) > alone.gain

    def gain(self, router: Router, team: Team, length: int, fare: int) -> float:
        rivals = [length for seat, length in self._trains if seat not in team]
        return (router.tables.odds.of(length, rivals).prize - fare) / len(team)

    def _likely_trains(self, router: Router, turn: EntryTurn) -> list[tuple[int, int]]:
        state, prizes = router.state, router.state.rules.runs.prizes
        trains = [(entry.team[0], entry.length) for entry in state.entries]
        most_for_detour, most_fares = _most_for_detour(prizes), sum(prizes) // len(state.names)
        for seat in turn.waiting:
            route = router.route((seat,), BALANCED, most_for_detour)
            if route and route.fare <= most_fares:
                trains.append((seat, route.length))
        return trains

    def _best(self, router: Router, turn: EntryTurn, team: Team) -> Prospect:
        best, prizes = _PASSING, router.state.rules.runs.prizes
        for weights in self.weightings:
            route = router.route(team, weights, _most_for_detour(prizes))
            if not route:
                break
            if route.fare < max(prizes) and not (turn.anew and _over_cap(router, team, route)):
                gain = self.gain(router, team, route.length, route.fare)
                best = Prospect(gain, route) if gain > best.gain else best
            # The weightings go from quick to cheap, and no route is cheaper than a free one.
            if not route.fare:
                break
        return best


def _most_for_detour(prizes: Sequence[int]) -> int:
    """A detour only adds to fares that are hard enough to win back."""
    return prizes[0] // 2


def _over_cap(router: Router, team: Team, route: Route) -> bool:
    entry = plan_entry(router.state, team, run_on(router.state, team, route))
    return over_cap(router.state, entry, []) is not None
