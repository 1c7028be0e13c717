"""A train's exact chances in a race."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.game.race import prize_share
from dampfross.engine.rules import PLAYER_COUNTS, Dice
from dampfross.engine.rules.values import RunRules


class Odds(NamedTuple):
    """The chances of first and second place, a tie counting as a share, and the mean prize."""

    first: float
    second: float
    prize: float


Chances: TypeAlias = NDArray[np.float64]

_NEGLIGIBLE = 1e-15
"""A smaller chance is lost in a float's rounding anyway."""
_MOST_KNOWN = 20_000


def weigh_finishes(
    finishes: Chances, own: int, rivals: NDArray[np.int64], worth: Chances
) -> Chances:
    """The sum over our finishes of what each is worth, given who is ahead of it or level.

    It is written in plain loops, so that bots can have it compiled.
    """
    trains, total = len(rivals) + 1, np.zeros(3)
    not_behind = np.zeros(len(rivals))
    chances = np.zeros((trains + 1, trains + 1))
    for finish in range(finishes.shape[1]):
        for rival in range(len(rivals)):
            not_behind[rival] += finishes[rivals[rival], finish]
        if finishes[own, finish] < _NEGLIGIBLE:
            continue
        # By how many rivals are ahead and how many level, each counted from 1.
        chances[:] = 0
        chances[1, 1] = finishes[own, finish]
        for rival in range(len(rivals)):
            level = finishes[rivals[rival], finish]
            ahead, behind = not_behind[rival] - level, max(1 - not_behind[rival], 0)
            for a in range(rival + 2, 0, -1):
                for b in range(rival + 3 - a, 0, -1):
                    before = chances[a - 1, b] * ahead + chances[a, b - 1] * level
                    chances[a, b] = chances[a, b] * behind + before
        for a in range(trains):
            for b in range(trains - a):
                for part in range(3):
                    total[part] += chances[a + 1, b + 1] * worth[a, b, part]
    return total


class OddsTable:
    """The odds under one set of rules. `weigh` is `weigh_finishes`, compiled or not."""

    def __init__(self, rules: RunRules, weigh: Callable[..., Chances] = weigh_finishes) -> None:
        self._rules, self._dice, self._weigh = rules, rules.dice, weigh
        self._rows: dict[int, int] = {}
        self._finishes = np.zeros((0, 0))
        self._known: dict[object, Odds] = {}

    def of(self, length: int, rivals: Iterable[int], prizes: tuple[int, ...] = ()) -> Odds:
        """`prizes` take the place of those that the rules give for so many trains."""
        lengths = length, *sorted(rivals)
        if odds := self._known.get(key := (lengths, prizes)):
            return odds
        if len(self._known) > _MOST_KNOWN:
            self._known.clear()
        worth = _worth(prizes or self._rules.prizes_for(len(lengths)))
        if len(lengths) == 1:
            total = worth[0, 0]
        else:
            own, *others = [self._rows.get(it) or self._add_row(it) for it in lengths]
            total = self._weigh(self._finishes, own, np.array(others, np.int64), worth)
        odds = self._known[key] = Odds(*total.tolist())
        return odds

    def _add_row(self, length: int) -> int:
        row, finishes = len(self._rows) + 1, _finishes(self._dice, length)
        rows, columns = self._finishes.shape
        more = (0, 0 if row < rows else row + 1), (0, max(len(finishes) - columns, 0))
        self._finishes = np.pad(self._finishes, more)
        self._finishes[row, : len(finishes)] = finishes
        self._rows[length] = row
        return row


_table_for = lru_cache(maxsize=8)(OddsTable)


def race_odds(rules: RunRules, length: int, rivals: Iterable[int]) -> Odds:
    """The odds of a train with a route of `length` against trains with routes of these lengths.

    >>> race_odds(RunRules(), 12, [])
    Odds(first=1.0, second=0.0, prize=20.0)
    >>> round(race_odds(RunRules(), 12, [12]).prize, 6)
    15.0
    """
    return _table_for(rules).of(length, rivals)


@lru_cache(maxsize=4096)
def _worth(prizes: tuple[int, ...]) -> Chances:
    """By how many rivals are ahead and how many level: the three parts of `Odds`."""
    rivals = range(max(PLAYER_COUNTS))
    return np.array(
        [
            [
                (
                    (ahead == 0) / (level + 1),
                    (ahead <= 1 <= ahead + level) / (level + 1),
                    prize_share(prizes, ahead, level + 1),
                )
                for level in rivals
            ]
            for ahead in rivals
        ]
    )


def _finishes(dice: Dice, length: int) -> Chances:
    """The chance of each finish, best first: by round, and within it by most spare points."""
    roll = np.zeros(dice.best + 1)
    roll[list(dice.chances)] = list(dice.chances.values())
    under_way = np.zeros(length)
    under_way[0] = 1
    rounds = []
    while under_way.sum() > _NEGLIGIBLE:
        points = np.convolve(under_way, roll)
        under_way = points[:length]
        rounds.append(points[length:][::-1])
    return np.concatenate(rounds)
