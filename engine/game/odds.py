"""A train's exact chances in a race."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.game.race import prize_share
from dampfross.engine.rules import Dice
from dampfross.engine.rules.values import RunRules


class Odds(NamedTuple):
    """The chances of first and second place, a tie counting as a share, and the mean prize."""

    first: float
    second: float
    prize: float


def race_odds(rules: RunRules, length: int, rivals: Iterable[int]) -> Odds:
    """The odds of a train with a route of `length` against trains with routes of these lengths.

    >>> race_odds(RunRules(), 12, [])
    Odds(first=1.0, second=0.0, prize=20.0)
    >>> round(race_odds(RunRules(), 12, [12]).prize, 6)
    15.0
    """
    return _odds(rules.dice, rules.prizes, length, tuple(sorted(rivals)))


@lru_cache(maxsize=50_000)
def _odds(dice: Dice, prizes: tuple[int, ...], length: int, rivals: tuple[int, ...]) -> Odds:
    if not rivals:
        return Odds(1.0, 0.0, float(prize_share(prizes, 0, 1)))
    own = _finishes(dice, length)
    trains = len(rivals) + 1
    # By how many rivals are ahead, how many are level, and our own finish.
    chances = np.zeros((trains, trains, len(own)))
    chances[0, 0] = own
    for rival in rivals:
        ahead, level, behind = _standing(dice, rival, len(own))
        before, chances = chances, chances * behind
        chances[1:] += before[:-1] * ahead
        chances[:, 1:] += before[:, :-1] * level
    return Odds(*(_worth(prizes, trains) @ chances.sum(axis=2).ravel()).tolist())


@lru_cache(maxsize=64)
def _worth(prizes: tuple[int, ...], trains: int) -> NDArray[np.float64]:
    """What each count of rivals ahead and level is worth, as the three parts of `Odds`."""
    return np.array(
        [
            (
                (ahead == 0) / (level + 1),
                (ahead <= 1 <= ahead + level) / (level + 1),
                prize_share(prizes, ahead, level + 1),
            )
            for ahead in range(trains)
            for level in range(trains)
        ]
    ).T


@lru_cache(maxsize=1024)
def _finishes(dice: Dice, length: int) -> NDArray[np.float64]:
    """The chance of each finish, best first: by round, and within it by most spare points."""
    roll = np.zeros(dice.best + 1)
    roll[list(dice.chances)] = list(dice.chances.values())
    under_way = np.zeros(length)
    under_way[0] = 1
    rounds = []
    # What is left beyond this bound is lost in a float's rounding anyway.
    while under_way.sum() > 1e-17:
        points = np.convolve(under_way, roll)
        under_way = points[:length]
        rounds.append(points[length:][::-1])
    return np.concatenate(rounds)


@lru_cache(maxsize=8192)
def _standing(dice: Dice, length: int, finishes: int) -> tuple[NDArray[np.float64], ...]:
    """For each of our finishes, the chance that a rival is ahead of it, level, or behind."""
    level = np.zeros(finishes)
    known = _finishes(dice, length)[:finishes]
    level[: len(known)] = known
    not_behind = np.cumsum(level)
    return not_behind - level, level, np.maximum(1 - not_behind, 0)
