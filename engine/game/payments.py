"""Making the payments that house rules add."""

from collections.abc import Sequence

from dampfross.engine.game.events import Reason
from dampfross.engine.game.state import State
from dampfross.engine.game.track import SEATS_IN
from dampfross.engine.rules.payments import Count, Payment, When, Who, payment_labels

RANKED_BY: dict[Who, Count] = {
    "poorest": "cash",
    "richest": "cash",
    "most-cities": "city",
    "most-links": "link",
}


def make_payments(state: State, when: When, number: int = 0) -> None:
    """`number` is that of the round or the run."""
    if not (payments := state.rules.payments):
        return
    for payment, label in zip(payments, payment_labels(payments), strict=True):
        if payment.when == when and number % payment.every == 0:
            counts = holdings(state, payment.per or "cash")
            for seat in _concerned(state, payment):
                state.settle(seat, payment.due_for(counts[seat]), Reason.PAYMENT, label)


def holdings(state: State, count: Count) -> list[int]:
    """By seat: how many each player has of it."""
    track, seats = state.track, range(len(state.names))
    if count == "cash":
        return list(state.cash)
    if count == "ferry":
        return [track.ferry_owners.count(seat) for seat in seats]
    teams: Sequence[Sequence[int]]
    if count == "link":
        teams = [team for _, team in track.lines]
    else:
        teams = [SEATS_IN[track.holders(it)] for it in state.board.towns if it.city.numbers]
    held = [seat for team in teams for seat in team]
    return [held.count(seat) for seat in seats]


def _concerned(state: State, payment: Payment) -> list[int]:
    if payment.who == "everyone":
        return state.seat_order(0)
    if payment.who == "losers":
        return sorted(seat for train in state.entries if not train.prize for seat in train.team)
    counts = holdings(state, RANKED_BY[payment.who])
    mark = min(counts) if payment.who == "poorest" else max(counts)
    return [seat for seat, count in enumerate(counts) if count == mark]
