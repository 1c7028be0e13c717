"""A summary of one finished game, made in a single pass over its events."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from dampfross.engine.game import Game
from dampfross.engine.game.events import (
    BuildingEnded,
    Built,
    Entered,
    FerryBought,
    Paid,
    Passed,
    Reason,
    RoundBegan,
    RunBegan,
    RunDrawn,
)
from dampfross.engine.lab.measures import Flow
from dampfross.engine.map import Hex

_READ = frozenset(
    {Paid, Built, Entered, Passed, RoundBegan, RunBegan, RunDrawn, FerryBought, BuildingEnded}
)
_INCOME = {
    Reason.PRIZE: Flow.PRIZES,
    Reason.BONUS: Flow.BONUSES,
    Reason.FARE: Flow.FARES_IN,
    Reason.JUNCTION: Flow.FEES_IN,
    Reason.PARALLEL: Flow.FEES_IN,
}
_OUTLAY = {
    Reason.FARE: Flow.FARES_OUT,
    Reason.JUNCTION: Flow.FEES_OUT,
    Reason.PARALLEL: Flow.FEES_OUT,
    Reason.TRACK: Flow.TRACK,
    Reason.FERRY: Flow.FERRIES,
}


class GameSummary:
    """Players, cities and ferries go by name."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.money = {name: dict.fromkeys(Flow, 0) for name in game.state.names}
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
        self.ferry_owners: dict[str, str] = {}
        self.ferry_trains: Counter[str] = Counter()
        self.ferry_gains: Counter[str] = Counter()
        """The fares and the bonus that each brought its owner, less its price."""
        self._cities = {game.board.hexes[at]: it.name for at, it in game.board.cities.items()}
        self._unlinked = set(self._cities)
        self._read_events()
        self.standings.append(self._richest())
        if self.ferry_owners:
            self._follow_ferries()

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

    def trains(self) -> Iterator[Entered]:
        return (train for run in self.runs for train in run.values())

    def runs_with(self, trains: int) -> int:
        return sum(len(run) == trains for run in self.runs)

    def _read_events(self) -> None:
        money, ferry = self.money, ""
        # Most events are rolls and the progress of trains.
        for event in [it for it in self.game.events if type(it) in _READ]:
            if type(event) is Paid:
                payer, payee, amount, reason, _ = event
                if payer:
                    money[payer][_OUTLAY[reason]] -= amount
                if payee:
                    money[payee][_INCOME[reason]] += amount
                if ferry and reason is Reason.BONUS:
                    self.ferry_gains[ferry] += amount
            elif type(event) is Built:
                ferry = ""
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
                if event.special:
                    self.special_runs.add(event.destination)
            elif type(event) is FerryBought:
                ferry = event.ferry
                self._buy(event)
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
            self.linked[self._cities[at]] = None if self.leaders else self.rounds

    def _buy(self, event: FerryBought) -> None:
        crossing = self.game.board.crossing_named(event.ferry)
        assert crossing
        self.ferry_owners[event.ferry] = event.player
        self.ferry_gains[event.ferry] -= self.game.board.legs.price.item(crossing.leg)
        self._link((crossing.ferry.route[0], crossing.ferry.route[-1]))

    def _follow_ferries(self) -> None:
        board = self.game.board
        crossings = {
            (board.hexes[near], board.hexes[far]): it
            for (near, far), it in board.crossing_between.items()
        }
        for train in self.trains():
            for ends in crossings.keys() & pairwise(train.route):
                ferry = crossings[ends].ferry.name
                self.ferry_trains[ferry] += 1
                if self.ferry_owners[ferry] not in train.players:
                    self.ferry_gains[ferry] += board.fare[crossings[ends].leg]
