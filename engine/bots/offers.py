"""The routes worth considering for a run, with their odds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dampfross.engine.bots.capped import Standing, route_within_cap, standing_of
from dampfross.engine.bots.graph import ANY, Route
from dampfross.engine.bots.router import BALANCED, router_in
from dampfross.engine.game import EntryTurn, Game, Odds, Run
from dampfross.engine.game.entries import most_owed, over_cap
from dampfross.engine.game.events import OverCap
from dampfross.engine.game.routes import Entry, legs_along, plan_entry
from dampfross.engine.game.state import State
from dampfross.engine.game.track import SEATS_IN, Team, mask_of

_EVERY_WEIGHTING = (16, 1), (2, 1), BALANCED, (1, 2), (1, 16)


class Offer(NamedTuple):
    """A way to enter the run."""

    move: Run
    entry: Entry
    odds: Odds
    """Against the trains that are entered, and the `likely` ones."""
    likely: tuple[Entry, ...]
    """The trains of those who are yet to speak, and would gain by entering against this one."""
    standing: Standing
    debt: OverCap | None
    """Why it is not safe from the cap."""

    @property
    def gain(self) -> float:
        """The mean prize less the fares, for each of the team."""
        return (self.odds.prize - self.entry.fare) / len(self.entry.team)

    def paid_otherwise(self, turn: EntryTurn, move: Run) -> "Offer":
        """The same route with other payees. This needs no search."""
        entry = plan_entry(turn.state, self.entry.team, move)
        return Offer(move, entry, self.odds, self.likely, *standing_of(turn, entry, self.likely))


class Offers(NamedTuple):
    possible: list[Offer]
    """Most gainful first, but those that the cap will probably strike out come last."""
    ruled_out: Offer | None
    """The shortest route of all, if the cap forbids it."""


class Race:
    """The run that is being entered, as the player on turn can foresee it."""

    def __init__(self, game: Game) -> None:
        assert isinstance(game.step, EntryTurn)
        self._game, self._state, self._turn = game, game.state, game.step
        self._router = router_in(game)
        self._entered = [it for it in game.state.entries if it is not self._turn.anew]
        self._choices: dict[int, list[Entry]] = {}

    def offers(self, team: Team) -> Offers:
        """The best routes that the team could enter now."""
        found = [self.weigh(move) for move in self._routes(team)]
        possible = [it for it in found if it.standing is not Standing.RULED_OUT]
        possible.sort(key=lambda it: (it.standing is Standing.DOUBTFUL, -it.gain, it.entry.length))
        shortest = min([*possible, *found], key=lambda it: it.entry.length, default=None)
        return Offers(possible, None if shortest in possible else shortest)

    def weigh(self, move: Run) -> Offer:
        """Raises `IllegalMoveError` if the route cannot be run, whatever the cap."""
        team = tuple(self._state.seat_of(it) for it in (move.player, move.partner) if it)
        entry = plan_entry(self._state, team, move)
        likely = self._likely_against(entry)
        odds = self._odds_of(entry, [*self._entered, *likely])
        return Offer(move, entry, odds, likely, *standing_of(self._turn, entry, likely))

    def _routes(self, team: Team, most_fares: int = ANY) -> list[Run]:
        state, router = self._state, self._router
        found = (router.route(team, weights, any_fare=True) for weights in _EVERY_WEIGHTING)
        moves = [run_on(state, team, it) for it in found if it and it.fare <= most_fares]
        if any(over_cap(state, plan_entry(state, team, it), []) for it in moves):
            moves += filter(None, [route_within_cap(self._game, team, most_fares)])
        # Routes that differ only in their hexes are one.
        entries = ((plan_entry(state, team, move), move) for move in moves)
        return list({(it.length, *it.fares.items()): move for it, move in entries}.values())

    def _likely_against(self, entry: Entry) -> tuple[Entry, ...]:
        """All who wait take their best route, and the worst off drop out until the rest gain."""
        certain = [*self._entered, entry]
        choices = {
            seat: [it for it in self._choices_of(seat) if not over_cap(self._state, it, certain)]
            for seat in self._turn.waiting
            if seat not in entry.team
        }
        trains: dict[int, Entry] = {}

        def gain(train: Entry) -> float:
            others = (it for it in trains.values() if it.team != train.team)
            return self._odds_of(train, [*certain, *others]).prize - train.fare

        while True:
            for seat in filter(choices.__getitem__, choices):
                trains[seat] = max(choices[seat], key=gain)
            # Of equals, the one who speaks last finds the race full.
            worst = min(reversed(trains.values()), key=gain, default=None)
            if worst is None or gain(worst) > 0:
                return tuple(trains.values())
            del trains[worst.team[0]], choices[worst.team[0]]

    def _choices_of(self, seat: int) -> list[Entry]:
        if seat not in self._choices:
            moves = self._routes((seat,), self._router.at_stake)
            self._choices[seat] = [plan_entry(self._state, (seat,), it) for it in moves]
        return self._choices[seat]

    def _odds_of(self, train: Entry, rivals: Iterable[Entry]) -> Odds:
        return self._router.odds(train.team, train.length, train.fare, [it.length for it in rivals])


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
    foreign = [
        (step, leg) for step, leg in enumerate(legs) if owners[leg] and not owners[leg] & own
    ]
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
