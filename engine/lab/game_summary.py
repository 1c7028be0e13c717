"""A summary of one finished game, made in a single pass over its events."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise

from dampfross.engine.game import Build, BuildCrossing, Close, Done, Game, Pass, Run
from dampfross.engine.game.crossings import find_crossing
from dampfross.engine.game.events import (
    BuildingEnded,
    Built,
    Entered,
    FerryBought,
    Joined,
    Paid,
    Passed,
    Reason,
    RoundBegan,
    RunBegan,
    RunDrawn,
    Worked,
)
from dampfross.engine.game.ferries import find_ferry
from dampfross.engine.lab.measures import PAYMENT, Flow
from dampfross.engine.map import Hex

_READ = frozenset(
    {Paid, Built, Entered, Passed, RoundBegan, RunBegan, RunDrawn, BuildingEnded}
    | {FerryBought, Worked, Joined}
)
_INCOME = {
    Reason.PRIZE: Flow.PRIZES,
    Reason.BONUS: Flow.BONUSES,
    Reason.FARE: Flow.FARES_IN,
    Reason.JUNCTION: Flow.FEES_IN,
    Reason.PARALLEL: Flow.FEES_IN,
    Reason.START: Flow.STARTS,
    Reason.LATER_BONUS: Flow.LATER_BONUSES,
}
_OUTLAY = {
    Reason.FARE: Flow.FARES_OUT,
    Reason.JUNCTION: Flow.FEES_OUT,
    Reason.PARALLEL: Flow.FEES_OUT,
    Reason.TRACK: Flow.TRACK,
    Reason.FERRY: Flow.FERRIES,
    Reason.START: Flow.STARTS,
    Reason.CROSSING: Flow.CROSSINGS,
    Reason.TOLL: Flow.TOLLS,
    Reason.ENTRY: Flow.ENTRY_FEES,
}


class GameSummary:
    """Players and cities go by name, and ferries and crossings by leg."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.money = {name: Counter[str]() for name in game.state.names}
        """What each player received, and as negative amounts what they paid."""
        self.starts: dict[str, str] = {}
        self.leaders: list[str] = []
        """The richest when building ended."""
        self.standings: list[list[str]] = []
        """The richest before each run, and at the end."""
        self.rounds = 0
        self.linked: dict[str, int | None] = {}
        """The round in which each city was linked, or None if that was during the runs."""
        self.paths: list[tuple[Hex, ...]] = []
        self.runs: list[dict[str, Entered]] = []
        """The trains that set out in each run, by their leaders."""
        self.special_runs: set[str] = set()
        self.drawn: set[str] = set()
        """The places that runs went from or to."""
        self.span_owners: dict[int, str] = {}
        self.span_trains: Counter[int] = Counter()
        self.span_gains: Counter[int] = Counter()
        """The fares and the bonus that each brought its owner, less its price or its points."""
        self.joined: set[int] = set()
        self.points_lost: Counter[int] = Counter()
        """What went into each crossing from players who did not finish it."""
        self._cities = {game.board.hexes[at]: it.name for at, it in game.board.cities.items()}
        self._unlinked = set(self._cities)
        self._spans_owned: list[int] = []
        """How many had an owner at each run."""
        self._read_events()
        self.standings.append(self._richest())
        if self.span_owners or game.board.toll:
            self._follow_spans()

    @property
    def margin(self) -> int:
        second, first = sorted(self.game.state.cash)[-2:]
        return first - second

    @property
    def lead_changes(self) -> int:
        """How often a new player is alone in the lead. Drawing level is no change."""
        alone = [richest[0] for richest in self.standings if len(richest) == 1]
        return sum(one != other for one, other in pairwise(alone))

    @property
    def decided_after(self) -> int:
        """The number of runs after which nobody but a winner led, or shared the lead."""
        winners = set(self.game.winners)
        still_open = (n for n, it in enumerate(self.standings, 1) if not winners.issuperset(it))
        return min(max(still_open, default=0), len(self.runs))

    def links_by_turn(self) -> list[int]:
        """For each turn of the building phase. Work on a crossing counts as two."""
        turns = [0]
        for move in self.game.moves:
            if type(move) is Build:
                turns[-1] += len(move.path) - 1
            elif type(move) is BuildCrossing:
                turns[-1] += 2
            elif type(move) in (Done, Close):
                turns.append(0)
            elif type(move) in (Run, Pass):
                break
        return turns[:-1]

    def trains(self) -> Iterator[Entered]:
        return (train for run in self.runs for train in run.values())

    def runs_with(self, trains: int) -> int:
        return sum(len(run) == trains for run in self.runs)

    def _read_events(self) -> None:
        money, span = self.money, 0
        # Most events are rolls and the progress of trains.
        for event in [it for it in self.game.events if type(it) in _READ]:
            if type(event) is Paid:
                payer, payee, amount, reason, about = event
                if payer:
                    money[payer][_OUTLAY.get(reason) or PAYMENT + about] -= amount
                if payee:
                    money[payee][_INCOME.get(reason) or PAYMENT + about] += amount
                if span and reason in (Reason.BONUS, Reason.LATER_BONUS):
                    self.span_gains[span] += amount
            elif type(event) is Built:
                span = 0
                self.paths.append(event.path)
                if event.players[0] not in self.starts:
                    self.starts[event.players[0]] = self._cities[event.path[0]]
                self._link(event.path)
            elif type(event) is Entered:
                self.runs[-1][event.players[0]] = event
            elif type(event) is Passed:
                self.runs[-1].pop(event.players[0], None)
            elif type(event) is RoundBegan:
                self.rounds = event.round
            elif type(event) is RunBegan:
                self.standings.append(self._richest())
            elif type(event) is RunDrawn:
                self.runs.append({})
                self._spans_owned.append(len(self.span_owners))
                self.drawn.update(event[:2])
                if event.special:
                    self.special_runs.add(event.destination)
            elif type(event) is FerryBought:
                span = self._buy(event)
            elif isinstance(event, Worked | Joined):
                span = self._cross(event)
            else:
                self.leaders = self._richest()

    def _richest(self) -> list[str]:
        """All begin with the same cash."""
        gains = {name: sum(flows.values()) for name, flows in self.money.items()}
        most = max(gains.values())
        return [name for name, gain in gains.items() if gain == most]

    def _link(self, hexes: tuple[Hex, ...]) -> None:
        for at in self._unlinked.intersection(hexes):
            self._unlinked.remove(at)
            self.linked.setdefault(self._cities[at], None if self.leaders else self.rounds)

    def _buy(self, event: FerryBought) -> int:
        ferry = find_ferry(self.game.state, event.ferry)
        self.span_owners[ferry.leg] = event.player
        self.span_gains[ferry.leg] -= self.game.board.legs.price.item(ferry.leg)
        self._link(ferry.ferry.ends)
        return ferry.leg

    def _cross(self, event: Worked | Joined) -> int:
        crossing, _, leg = find_crossing(self.game.state, event.crossing)
        if isinstance(event, Joined):
            self.joined.add(leg)
        else:
            self.points_lost[leg] += event.points
            if event.missing:
                return leg
            self.span_owners[leg] = event.player
            self.span_gains[leg] -= crossing.points or 0
            self.points_lost[leg] -= crossing.points or 0
        self._link(crossing.ends)
        return leg

    def _follow_spans(self) -> None:
        """A train that crossed for a toll, before anyone owned the crossing, paid no fare."""
        board, owners = self.game.board, dict[int, str]()
        legs = {(board.hexes[a], board.hexes[b]): it for (a, b), it in board.span_between.items()}
        for trains, count in zip(self.runs, self._spans_owned, strict=True):
            owners.update(islice(self.span_owners.items(), count))
            for train in trains.values():
                for leg in map(legs.__getitem__, legs.keys() & pairwise(train.route)):
                    self.span_trains[leg] += 1
                    if leg in owners and owners[leg] not in train.players:
                        self.span_gains[leg] += board.fare[leg]
