"""The race, and its prizes."""

from collections.abc import Generator, Sequence
from functools import lru_cache
from itertools import groupby

from dampfross.engine.game.events import Placed, Purpose, Reason, TrainMoved
from dampfross.engine.game.routes import Entry
from dampfross.engine.game.state import State
from dampfross.engine.game.steps import DiceStep, Step

_moved = lru_cache(maxsize=16_000)(TrainMoved)


def prize_share(prizes: Sequence[int], ahead: int, level: int) -> int:
    """The prize for each of `level` trains that finish together behind `ahead` others.

    >>> prize_share([20, 10], 0, 2), prize_share([20, 10], 1, 3)
    (15, 3)
    """
    return sum(prizes[ahead : ahead + level]) // level


def race(state: State) -> Generator[Step, None, list[int]]:
    """Race the entered trains, and return each seat's prize."""
    rules = state.rules.runs
    assert state.draw
    prizes = rules.prizes_for(len(state.entries), state.draw.extra)
    won = [0] * len(state.names)
    under_way, placed = list(state.entries), 0

    def place(trains: list[Entry], spare: int | None) -> None:
        nonlocal placed
        prize = prize_share(prizes, placed, len(trains))
        for train in trains:
            names, train.prize = state.names_of(train.team), prize
            state.events.append(Placed(names, placed + 1, spare, tied=len(trains) > 1))
            for seat, share in state.award(train.team, prize, Reason.PRIZE):
                won[seat] = share
        placed += len(trains)

    racing = [
        (it, state.names_of(it.team), DiceStep(state, rules.dice, Purpose.RACE, it.team[0]))
        for it in under_way
    ]
    while len(under_way) > 1 and placed < len(prizes):
        arrived = []
        for train, names, roll in racing:
            yield roll
            train.points += sum(roll.pips)
            state.events.append(_moved(names, train.points, train.length))
            if train.points >= train.length:
                arrived.append(train)
        if not arrived:
            continue
        racing = [it for it in racing if _spare(it[0]) < 0]
        under_way = [train for train, _, _ in racing]
        for spare, level in groupby(sorted(arrived, key=_spare, reverse=True), key=_spare):
            place(list(level), spare)
    if under_way and placed < len(prizes):
        place(under_way, None)
    return won


def _spare(train: Entry) -> int:
    return train.points - train.length
