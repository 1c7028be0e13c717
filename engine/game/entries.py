"""Entering trains for a run, the cap on fares, and paying them."""

from collections.abc import Generator, Iterator, Sequence
from math import inf

from dampfross.engine.game.events import Entered, OverCap, Passed, Reason
from dampfross.engine.game.moves import IllegalMoveError, Move, Pass, Run
from dampfross.engine.game.routes import Entry, plan_entry
from dampfross.engine.game.sharing import split_debts
from dampfross.engine.game.state import State
from dampfross.engine.game.steps import Step
from dampfross.engine.game.track import Team
from dampfross.engine.messages import Message

_TOLL, _FEE = -1, -2
"""Stand for the bank among a train's creditors."""


class EntryTurn(Step):
    """A player enters a train or passes. `waiting` have not spoken yet.

    With `anew`, that entry broke the cap and is replaced or withdrawn.
    """

    seat: int
    player: str

    def __init__(
        self, state: State, seat: int, waiting: Sequence[int] = (), anew: Entry | None = None
    ) -> None:
        self.state = state
        self.seat = seat
        self.player = state.names[seat]
        self.waiting = waiting
        self.anew = anew
        self.team: Team = anew.team if anew else (seat,)

    def prompt(self) -> Message:
        if self.anew:
            return Message(
                "enter-anew",
                "{player} must enter anew, paying no rival more than {cap}, or withdraw.",
                player=self.player,
                cap=self.state.rules.runs.fare_cap,
            )
        return Message("enter", "{player} enters a train or passes.", player=self.player)

    def partners(self) -> list[int]:
        return list(self.waiting) if self.state.rules.runs.joint else []

    def entry_for(self, move: Run) -> Entry:
        """The train that `move` would enter. Refuses it just as `play` would."""
        entry = plan_entry(self.state, self._team_for(move), move)
        if self.anew and (breach := over_cap(self.state, entry, [])):
            raise IllegalMoveError(
                Message(
                    "over-cap",
                    "{player} would owe {rival} {owed}, and the cap is {cap}.",
                    cap=self.state.rules.runs.fare_cap,
                    **breach._asdict(),
                )
            )
        return entry

    def play(self, move: Move) -> None:
        if not isinstance(move, (Run, Pass)) or move.player != self.player:
            raise self.not_now(move)
        state = self.state
        trains = [self.entry_for(move)] if isinstance(move, Run) else []
        place = state.entries.index(self.anew) if self.anew else len(state.entries)
        state.entries[place : place + 1] = trains
        if trains:
            entry = trains[0]
            self.team = entry.team
            names = state.names_of(entry.team)
            state.events.append(Entered(names, entry.route, entry.length, entry.fare))
        else:
            state.events.append(Passed(state.names_of(self.team)))
        self.finished = True

    def _team_for(self, move: Run) -> Team:
        state = self.state
        team = (self.seat, state.seat_of(move.partner)) if move.partner else (self.seat,)
        if team == self.team or team[-1] in self.partners():
            return team
        if self.anew:
            why = Message(
                "same-partners",
                "An entry that is made anew is for the same players as before: {players}.",
                players=list(state.names_of(self.team)),
            )
        elif state.rules.runs.joint:
            why = Message(
                "has-spoken",
                "{player} can only run with another player who has not yet spoken.",
                player=self.player,
            )
        else:
            why = Message("no-joint-runs", "The rules do not allow running jointly.")
        raise IllegalMoveError(why)


def take_entries(state: State, order: Sequence[int]) -> Generator[Step, None, None]:
    """Everyone speaks in run order; then entries over the cap are made anew."""
    waiting = list(order)
    while waiting:
        turn = EntryTurn(state, waiting.pop(0), waiting)
        yield turn
        if len(turn.team) > 1:
            waiting.remove(turn.team[1])
    while True:
        for entry in state.entries:
            if breach := over_cap(state, entry, state.entries):
                state.events.append(breach)
                yield EntryTurn(state, entry.team[0], anew=entry)
                break
        else:
            return


def over_cap(state: State, entry: Entry, others: Sequence[Entry]) -> OverCap | None:
    """How `entry` breaks the cap, after deducting what the trains in `others` owe in return."""
    cap = state.rules.runs.fare_cap
    if cap is None or entry.fare <= cap:
        return None
    return next(breaches(state, entry, others), None)


def breaches(state: State, entry: Entry, others: Sequence[Entry]) -> Iterator[OverCap]:
    """Like `over_cap`, for each payer and rival."""
    cap = state.rules.runs.fare_cap
    owed = {(payer, rival): amount for it in others for payer, rival, amount in _debts(state, it)}
    for payer, rival, amount in _debts(state, entry):
        balance = amount - owed.get((rival, payer), 0)
        if cap is not None and balance > cap:
            yield OverCap(state.names[payer], state.names[rival], balance)


def most_owed(state: State, team: Team) -> float:
    """What a train may owe one rival without anything in return. Partners each have the cap."""
    cap = state.rules.runs.fare_cap
    return inf if cap is None else cap * len(team)


def pay_fares(state: State) -> list[int]:
    """Settle all fares, tolls and entry fees, and return what each seat received."""
    received = [0] * len(state.names)
    # Split first: partners' shares go by their wealth before any fare is paid.
    debts = [
        debt
        for it in state.entries
        for debt in split_debts(
            it.team, state.cash, [*it.fares.items(), (_TOLL, it.toll), (_FEE, it.fee)]
        )
    ]
    for payer, rival, amount in debts:
        if rival < 0:
            state.pay(payer, None, amount, Reason.TOLL if rival == _TOLL else Reason.ENTRY)
        else:
            state.pay(payer, rival, amount, Reason.FARE)
            received[rival] += amount
    return received


def _debts(state: State, entry: Entry) -> list[tuple[int, int, int]]:
    return split_debts(entry.team, state.cash, entry.fares.items())
