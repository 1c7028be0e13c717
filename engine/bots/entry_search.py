"""Looking ahead to the end of the entries for a run."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple

from dampfross.engine.bots.capped import route_within_cap
from dampfross.engine.bots.entering import Field, Prospect
from dampfross.engine.bots.estimates import threats
from dampfross.engine.bots.graph import Route
from dampfross.engine.bots.offers import run_on
from dampfross.engine.bots.router import BALANCED, CHEAPEST, FASTEST, router_in
from dampfross.engine.game import Game, Run
from dampfross.engine.game.entries import over_cap
from dampfross.engine.game.routes import Entry, plan_entry
from dampfross.engine.game.track import Team

_WEIGHTINGS = FASTEST, BALANCED, CHEAPEST


class Choice(NamedTuple):
    """A way to enter, or `None` to pass, and what the run is then worth."""

    worth: float
    move: Run | None


class EntrySearch:
    """Serves one seat in one run. It takes the others to go by their own odds, as planners do.

    A run is worth the seat's mean gain, less `rivalry` times that of the rival to beat.
    """

    def __init__(self, game: Game, seat: int, rivalry: float, caution: float) -> None:
        self._game, self._state, self._router = game, game.state, router_in(game)
        self._seat, self._caution = seat, caution
        self._weights = [-rivalry * it for it in threats(game.state, seat)]
        self._weights[seat] = 1
        self._trains: dict[int, tuple[Run, Entry]] = {}
        self._options: dict[Team, list[tuple[Run, Entry]]] = {}

    def best(self, entries: Sequence[Entry], waiting: Sequence[int], joint: bool) -> Choice:
        """The seat's best answer on its turn, with a partner only if `joint` and they agree."""
        seat, field = self._seat, Field(self._router, _WEIGHTINGS, entries, waiting)
        best = Choice(self._play_out(entries, waiting) + self._caution, None)
        partners = waiting if joint and self._state.rules.runs.joint else ()
        for team in [(seat,), *((seat, partner) for partner in partners)]:
            least = field.best(team[1:]).gain if team[1:] else -inf
            for move, entry in self._options_of(team):
                if field.gain(team, entry.length, entry.fare) > least:
                    worth = self._play_out([*entries, entry], _without(waiting, team), entry)
                    best = Choice(worth, move) if worth > best.worth else best
        return best

    def best_anew(self, broken: Entry) -> Run | None:
        """What to put in the place of an entry that broke the cap."""
        others = [it for it in self._state.entries if it is not broken]
        best = Choice(self._worth(others), None)
        for move, entry in self._options_of(broken.team):
            if not over_cap(self._state, entry, []):
                worth = self._worth([*others, entry])
                best = Choice(worth, move) if worth > best.worth else best
        return best.move

    def agrees(self, entries: Sequence[Entry], waiting: Sequence[int], offered: Entry) -> bool:
        alone = Field(self._router, _WEIGHTINGS, entries, waiting).best(offered.team[:1])
        declined = self._play_out([*entries, *self._entered(alone)], waiting)
        return self._play_out([*entries, offered], _without(waiting, offered.team)) > declined

    def _play_out(
        self, entries: Sequence[Entry], waiting: Sequence[int], own: Entry | None = None
    ) -> float:
        """The run's worth once all have spoken. `own` must stand, or it would be a bluff."""
        while waiting:
            seat, *waiting = waiting
            if seat == self._seat:
                return self.best(entries, waiting, joint=True).worth
            field = Field(self._router, _WEIGHTINGS, entries, waiting)
            chosen = field.best((seat,))
            joint = field.best_joint(seat, chosen.gain)
            if joint.route and joint.gain > field.best(joint.team[1:]).gain:
                chosen, waiting = joint, _without(waiting, joint.team)
            entries = [*entries, *self._entered(chosen)]
        with suppress(StopIteration):
            while True:
                broken = next(it for it in entries if over_cap(self._state, it, entries))
                if broken is own:
                    return -inf
                others = [it for it in entries if it is not broken]
                anew = Field(self._router, _WEIGHTINGS, others).best(broken.team, within_cap=True)
                entries = [*others, *self._entered(anew)]
        return self._worth(entries)

    def _worth(self, entries: Sequence[Entry]) -> float:
        weights, worth = self._weights, 0.0
        for entry in entries:
            rivals = [it.length for it in entries if it is not entry]
            prize = self._router.odds(entry.team, entry.length, entry.fare, rivals).prize
            worth += (prize - entry.fare) * sum(weights[it] for it in entry.team) / len(entry.team)
            worth += sum(weights[rival] * fare for rival, fare in entry.fares.items())
        return worth

    def _options_of(self, team: Team) -> list[tuple[Run, Entry]]:
        if team not in self._options:
            distinct = {(it.length, *it.fares.items()): (run, it) for run, it in self._routes(team)}
            self._options[team] = list(distinct.values())
        return self._options[team]

    def _routes(self, team: Team) -> Iterator[tuple[Run, Entry]]:
        state, first_prize = self._state, self._router.at_stake
        routes = filter(None, (self._router.route(team, it) for it in _WEIGHTINGS))
        trains = [self._train(team, it) for it in routes if it.fare < first_prize]
        yield from trains
        capped = trains and all(over_cap(state, entry, []) for _, entry in trains)
        if capped and (run := route_within_cap(self._game, team, first_prize * 3 // 4)):
            yield run, plan_entry(state, team, run)

    def _entered(self, prospect: Prospect) -> list[Entry]:
        return [self._train(prospect.team, prospect.route)[1]] if prospect.route else []

    def _train(self, team: Team, route: Route) -> tuple[Run, Entry]:
        # The router keeps each route for the whole run, and for one team.
        if id(route) not in self._trains:
            run = run_on(self._state, team, route)
            self._trains[id(route)] = run, plan_entry(self._state, team, run)
        return self._trains[id(route)]


def _without(waiting: Sequence[int], team: Team) -> list[int]:
    return [seat for seat in waiting if seat not in team]
