"""The order of play, from the first roll to the winner.

These generators yield the step that the game waits for, and go on once moves have finished it.
"""

from collections.abc import Generator
from itertools import count

from dampfross.engine.game.building import BuildRoll, BuildTurn
from dampfross.engine.game.draw import draw_run
from dampfross.engine.game.entries import pay_fares, take_entries
from dampfross.engine.game.events import (
    BudgetSet,
    BuildingEnded,
    Ending,
    Outcome,
    PhaseEnding,
    Purpose,
    RoundBegan,
    RunBegan,
)
from dampfross.engine.game.payments import make_payments
from dampfross.engine.game.race import race
from dampfross.engine.game.record import Phase
from dampfross.engine.game.state import State
from dampfross.engine.game.steps import DiceStep, Step
from dampfross.engine.rules.values import joint_points

ROUNDS_AFTER_LAST_CITY = 2
IDLE_ROUNDS = 3
IDLE_RUNS = 12
LEAST_TITHE = 5


def whole_game(state: State) -> Generator[Step, None, None]:
    first = 0
    if state.phase is Phase.BUILD:
        first = 1 + (yield from _building_phase(state))
        make_payments(state, "building-ends")
    state.phase = Phase.RUN
    why = yield from _operating_phase(state, first)
    make_payments(state, "game-ends")
    state.phase = Phase.OVER
    most = max(state.cash)
    winners = [name for name, cash in zip(state.names, state.cash, strict=True) if cash == most]
    state.outcome = Outcome(why, tuple(winners))
    state.events.append(state.outcome)


def _building_phase(state: State) -> Generator[Step, None, int]:
    """Returns the seat that ended the phase."""
    rules, track = state.rules.build, state.track
    rounds_on_last_city = idle_rounds = 0
    while True:
        state.round += 1
        state.events.append(RoundBegan(state.round))
        may_close = rounds_on_last_city > ROUNDS_AFTER_LAST_CITY or idle_rounds >= IDLE_ROUNDS
        lines_before = len(track.lines)
        shared = None
        if rules.shared_roll:
            roll = DiceStep(state, rules.dice, Purpose.BUILD)
            yield roll
            shared = sum(roll.pips)

        waiting = state.seat_order(state.round - 1 if rules.rotate_first else 0)
        while waiting:
            seat = waiting.pop(0)
            if shared is None:
                turn = yield from _roll_for_turn(state, seat, waiting, may_close)
            else:
                turn = BuildTurn(state, (seat,), shared, may_close, waiting)
            yield turn
            if len(turn.team) > 1:
                waiting.remove(turn.team[1])
            if why := _phase_ending(state, turn, last_of_round=not waiting):
                state.events.append(BuildingEnded(why, state.names[seat]))
                return seat

        make_payments(state, "round-ends", state.round)
        rounds_on_last_city += len(track.unlinked) == rules.cities_left + 1
        idle_rounds = idle_rounds + 1 if len(track.lines) == lines_before else 0


def _roll_for_turn(
    state: State, seat: int, waiting: list[int], may_close: bool
) -> Generator[Step, None, BuildTurn]:
    roll = BuildRoll(state, seat, waiting)
    yield roll
    if roll.partner is None:
        return BuildTurn(state, (seat,), sum(roll.pips), may_close)
    team, total = (seat, roll.partner), 0
    for member in team:
        roll = BuildRoll(state, member)
        yield roll
        total += sum(roll.pips)
    return BuildTurn(state, team, joint_points(total), may_close)


def _phase_ending(state: State, turn: BuildTurn, last_of_round: bool) -> PhaseEnding | None:
    rules = state.rules.build
    if len(state.track.unlinked) <= rules.cities_left:
        return PhaseEnding.LINKED
    if last_of_round and state.round == rules.max_rounds:
        return PhaseEnding.LAST_ROUND
    return PhaseEnding.CLOSED if turn.closed else None


def _operating_phase(state: State, first: int) -> Generator[Step, None, Ending]:
    idle_runs = 0
    for seat in count(first):
        state.run += 1
        state.events.append(RunBegan(state.run))
        previous, state.draw, state.entries = state.draw, None, []
        state.draw = yield from draw_run(state, previous)
        if not state.draw:
            break

        order = _run_order(state, seat)
        yield from take_entries(state, order)
        fares = pay_fares(state)
        prizes = yield from race(state)
        make_payments(state, "run-ends", state.run)
        idle_runs = 0 if state.entries else idle_runs + 1
        if _target_reached(state):
            return Ending.TARGET
        if state.run == state.rules.end.runs:
            return Ending.LAST_RUN
        if idle_runs == IDLE_RUNS:
            return Ending.NO_TRAINS

        budgets = [_budget(state, it, fares[it] + prizes[it]) for it in order]
        for builder, budget in zip(order, budgets, strict=True):
            if budget > 0:
                state.events.append(BudgetSet(state.names[builder], budget))
                yield BuildTurn(state, (builder,), budget)
        if _target_reached(state):
            return Ending.TARGET
    return Ending.NO_RUN


def _run_order(state: State, first: int) -> list[int]:
    sign = {"seats": 0, "poorest": 1, "richest": -1}[state.rules.runs.order]
    return sorted(state.seat_order(first), key=lambda seat: sign * state.cash[seat])


def _budget(state: State, seat: int, income: int) -> int:
    match state.rules.runs.reinvest:
        case "income":
            return income
        case "tithe" if state.run % 2 == 0:
            return max(state.cash[seat] // 10, LEAST_TITHE)
        case "fixed":
            return state.rules.runs.budget
    return 0


def _target_reached(state: State) -> bool:
    target = state.rules.end.target_for(len(state.names))
    return target is not None and max(state.cash) >= target
