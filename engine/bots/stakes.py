"""What the rules in force put at stake: in a usual run, in this one, and for what one owns."""

from functools import lru_cache
from math import exp, pi, sqrt
from typing import NamedTuple

from dampfross.engine.game import Board, Phase
from dampfross.engine.game.payments import RANKED_BY, holdings
from dampfross.engine.game.state import State
from dampfross.engine.game.track import Team
from dampfross.engine.rules.payments import Count, Payment

_USUAL_TRAINS = 3
_LEADERS_SHARE = 1.5
"""How much faster than the average the richest player gets richer."""
_CITIES_A_ROUND = 0.4
"""How many cities each player links in a round."""
_SWING: dict[Count, float] = {"city": 2, "link": 12}
"""By how many a lead in these may change before it counts."""
_STAYS = 0.5
"""The chance that the rivals' prizes leave the poorest and the richest as they look now."""


class Rewards(NamedTuple):
    """What one more of each will bring a player in payments, until the game ends."""

    city: float = 0
    link: float = 0
    ferry: float = 0


@lru_cache(maxsize=32)
def usual_prizes(board: Board, players: int) -> tuple[int, ...]:
    """Those of a race with a usual number of trains, over a usual distance."""
    rules, extra = board.rules.runs, 0
    if rules.distance_per_unit:
        places = list(board.number_hexes.values())
        distances = [board.least_between(a, b) for a in places for b in places]
        extra = sum(distances) // len(distances) // rules.distance_per_unit
    return rules.prizes_for(min(players, _USUAL_TRAINS), extra)


def first_prize(state: State) -> int:
    """What a usual run can bring, less its entry fee."""
    return max(*usual_prizes(state.board, len(state.names)), 0) - state.rules.runs.entry_fee


@lru_cache(maxsize=32)
def _leaders_prizes(board: Board, players: int) -> float:
    runs, fields = board.rules.runs, [players]
    extra = usual_prizes(board, players)[0] - runs.prizes_for(min(players, _USUAL_TRAINS))[0]
    if runs.prizes_by_trains or runs.entry_fee:
        # Seven races in ten have two trains, and the others a third.
        fields = [2] * 7 + [min(players, _USUAL_TRAINS)] * 3
    paid = [sum(runs.prizes_for(it, extra)[:it]) - it * runs.entry_fee for it in fields]
    return _LEADERS_SHARE * max(sum(paid) / len(paid), 1) / players


def leaders_income(state: State) -> float:
    """By how much the richest player gets richer in a usual run."""
    players, leader = len(state.names), state.cash.index(max(state.cash))
    income = _leaders_prizes(state.board, players)
    for it in state.rules.payments:
        if it.when == "run-ends" and it.who not in ("poorest", "losers"):
            share = 1 if it.who in ("everyone", "richest") else 0.5
            income += share * _due_now(state, it, leader) / it.every
    return max(income, _LEADERS_SHARE / players)


def most_at_stake(state: State) -> int:
    """The most that a train can win in the run that has been drawn."""
    assert state.draw
    rules, fields = state.rules, range(1, len(state.names) + 1)
    prize = max(max(rules.runs.prizes_for(trains, state.draw.extra)) for trains in fields)
    return max([prize, *(it.amount for it in rules.payments if it.who == "losers")])


def payouts(state: State, team: Team, fare: int, trains: int) -> tuple[int, ...]:
    """What each place in this run brings a team: its prize, and what that does to payments."""
    assert state.draw
    prizes = state.rules.runs.prizes_for(trains, state.draw.extra)
    due = [it for it in state.rules.payments if it.when == "run-ends" and not state.run % it.every]
    if not due:
        return prizes

    def effect(prize: int) -> float:
        change = (prize - fare) // len(team)
        return sum(
            _due(state, it, seat, change, lost=not prize) - _due(state, it, seat, 0, lost=False)
            for it in due
            for seat in team
        )

    return tuple(it + round(effect(it)) for it in (*prizes, *[0] * trains)[:trains])


def _due(state: State, payment: Payment, seat: int, change: int, lost: bool) -> float:
    cash, others = state.cash[seat] + change, state.cash[:seat] + state.cash[seat + 1 :]
    share = {
        "everyone": 1,
        "losers": lost,
        "poorest": _STAYS * (cash <= min(others)),
        "richest": _STAYS * (cash >= max(others)),
    }.get(payment.who, 0)
    if not share or payment.per == "cash" or not payment.per:
        return share * payment.due_for(cash)
    # What all get for their track is the same, whatever the run brings.
    return 0 if payment.who == "everyone" else share * _due_now(state, payment, seat)


def _due_now(state: State, payment: Payment, seat: int) -> int:
    return payment.due_for(holdings(state, payment.per or "cash")[seat])


def rewards(state: State, seat: int, runs: float) -> Rewards:
    """With so many `runs` to come."""
    worth = dict.fromkeys(Rewards._fields, 0.0)
    for payment in state.rules.payments:
        times = _times_left(state, payment, runs)
        chance = 1 if payment.who == "everyone" else 1 / len(state.names)
        if (count := RANKED_BY.get(payment.who, "cash")) in _SWING:
            counts = holdings(state, count)
            lead = (counts.pop(seat) + 0.5 - max(counts)) / _SWING[count]
            chance = 1 / (1 + exp(min(-1.7 * lead, 50)))
            tips = exp(-(lead**2) / 2) / sqrt(2 * pi) / _SWING[count]
            worth[count] += times * tips * _due_now(state, payment, seat)
        if payment.per and payment.per in worth:
            worth[payment.per] += times * chance * payment.amount / payment.each
    return Rewards(**worth)


def _times_left(state: State, payment: Payment, runs: float) -> float:
    is_building = state.phase is Phase.BUILD
    rounds = len(state.track.unlinked) / _CITIES_A_ROUND / len(state.names)
    times = {
        "round-ends": rounds * is_building,
        "building-ends": is_building,
        "run-ends": runs,
        "game-ends": 1,
    }
    return times[payment.when] / payment.every
