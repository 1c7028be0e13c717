"""Deciding whether to enter a run, alone or with a partner, by the exact odds."""

from collections.abc import Sequence
from typing import NamedTuple

from dampfross.engine.bots.bot import Bot
from dampfross.engine.bots.graph import Route
from dampfross.engine.bots.offers import run_on
from dampfross.engine.bots.router import BALANCED, CHEAPEST, Router, Weights, router_in
from dampfross.engine.bots.styles import PLANNER
from dampfross.engine.game import EntryTurn, Game, Joint, Pass, Run
from dampfross.engine.game.entries import over_cap
from dampfross.engine.game.routes import Entry, plan_entry
from dampfross.engine.game.track import Team
from dampfross.engine.messages import Message


class Prospect(NamedTuple):
    """What each of a team can expect from a route. Passing has no route."""

    gain: float
    team: Team
    route: Route | None = None


class Field:
    """The trains of a run as the player on turn sees them: entered, or likely to be."""

    def __init__(
        self,
        router: Router,
        weightings: Sequence[Weights],
        entries: Sequence[Entry],
        waiting: Sequence[int] = (),
    ) -> None:
        self._router, self._weightings, self._waiting = router, weightings, waiting
        state, self._first_prize = router.state, router.at_stake
        assert state.draw
        players = len(state.names)
        most_fares = sum(state.rules.runs.prizes_for(players, state.draw.extra)) // players
        self._trains = [(entry.team[0], entry.length) for entry in entries]
        for seat in waiting:
            route = router.route((seat,), BALANCED)
            if route and route.fare <= most_fares:
                self._trains.append((seat, route.length))

    def gain(self, team: Team, length: int, fare: int) -> float:
        rivals = [length for seat, length in self._trains if seat not in team]
        return (self._router.odds(team, length, fare, rivals).prize - fare) / len(team)

    def best(self, team: Team, least: float = 0, within_cap: bool = False) -> Prospect:
        """The team's best route, if it brings more than `least`."""
        router, best = self._router, Prospect(least, team)
        for weights in self._weightings:
            route = router.route(team, weights)
            if not route:
                break
            if route.fare < self._first_prize and not (within_cap and self._over_cap(team, route)):
                gain = self.gain(team, route.length, route.fare)
                best = Prospect(gain, team, route) if gain > best.gain else best
            # The weightings go from quick to cheap, and no route is cheaper than a free one.
            if route.fare == router.state.rules.runs.entry_fee:
                break
        return best

    def best_joint(self, seat: int, least: float) -> Prospect:
        """The best run with a player who can hardly afford to run alone."""
        best, running = Prospect(least, (seat,)), [seat for seat, _ in self._trains]
        for partner in self._waiting if self._router.state.rules.runs.joint else ():
            if partner not in running and (joint := self.best((seat, partner), best.gain)).route:
                best = joint
        return best

    def _over_cap(self, team: Team, route: Route) -> bool:
        state = self._router.state
        return bool(over_cap(state, plan_entry(state, team, run_on(state, team, route)), []))


class Entrant(Bot):
    """The half of a bot that enters runs. It counts on rivals who are yet to speak."""

    weightings: Sequence[Weights] = BALANCED, CHEAPEST
    style = PLANNER
    _seen: tuple[EntryTurn, Field, Prospect] | None = None

    def enter(self, game: Game, turn: EntryTurn) -> Run | Pass:
        _, alone = self.survey(game, turn)
        if alone.route:
            return run_on(game.state, turn.team, alone.route)
        return Pass(game.state.names[self.seat])

    def survey(self, game: Game, turn: EntryTurn) -> tuple[Field, Prospect]:
        """The other trains, and the prospect without a new partner."""
        if not self._seen or self._seen[0] is not turn:
            field = Field(router_in(game), self.weightings, game.state.entries, turn.waiting)
            team = turn.team if turn.anew else (self.seat,)
            self._seen = turn, field, field.best(team, self.style.caution, bool(turn.anew))
        return self._seen[1:]

    def joint_run(self, game: Game, turn: EntryTurn) -> Run | None:
        field, alone = self.survey(game, turn)
        _, team, route = field.best_joint(self.seat, alone.gain)
        return run_on(game.state, team, route) if route else None

    def joins_run(self, game: Game, proposal: Run) -> bool:
        together, alone = self._gains(game, proposal)
        return together > alone.gain

    def why_declined(self, game: Game, proposal: Joint | Run) -> Message:
        player = game.state.names[self.seat]
        if isinstance(proposal, Joint):
            return Message(
                "builds-better-alone", "{player} expects more from building alone.", player=player
            )
        together, alone = self._gains(game, proposal)
        if alone.route and alone.gain >= together:
            return Message(
                "runs-better-alone",
                "{player} expects about {alone} from running alone, and {together} from this.",
                player=player,
                alone=round(alone.gain),
                together=round(together),
            )
        if together <= max(self.style.caution, 0):
            return Message(
                "fares-too-high",
                "{player} finds the chance of a prize too small for these fares.",
                player=player,
            )
        return Message(
            "helps-a-rival",
            "{player} would gain too little by it for the help that it gives to rivals.",
            player=player,
        )

    def _gains(self, game: Game, proposal: Run) -> tuple[float, Prospect]:
        turn, team = game.step, (game.state.seat_of(proposal.player), self.seat)
        assert isinstance(turn, EntryTurn)
        (field, alone), entry = self.survey(game, turn), plan_entry(game.state, team, proposal)
        return field.gain(team, entry.length, entry.fare), alone
