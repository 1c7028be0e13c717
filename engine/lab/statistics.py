"""Estimates with their 95% intervals, and significance tests.

The game is the unit of sampling: the seats of one game, and its runs, are not independent.
The variance of a ratio therefore comes from each game's residual, `amount - ratio * base`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

_Z = 1.959964
_MIN_GAMES = 10
"""An average of fewer games proves nothing, however alike they are."""


class Sums(NamedTuple):
    """Over the games in which the base was not zero; y is the amount, and x the base."""

    games: float
    y: float
    x: float
    yy: float
    xy: float
    xx: float

    @property
    def ratio(self) -> float:
        return self.y / self.x if self.x else math.nan

    @property
    def variance(self) -> float:
        """Of the ratio."""
        if self.games < 2:
            return math.nan
        squares = self.yy - 2 * self.ratio * self.xy + self.ratio**2 * self.xx
        if squares < 1e-12 * self.yy:  # only the rounding is left
            return 0
        return squares / self.x**2 * self.games / (self.games - 1)


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% interval. What the games cannot tell is NaN."""

    value: float
    low: float
    high: float
    games: int

    def p_value(self, threshold: float, above: bool) -> float:
        """One-sided, against the null hypothesis that the true value is `threshold`."""
        raise NotImplementedError


@dataclass(frozen=True)
class Share(Estimate):
    trials: float
    """The effective sample size."""
    seats: float = 1
    """For a win rate, how many players of a game it stands for."""

    def p_value(self, threshold: float, above: bool) -> float:
        from scipy.special import betainc

        successes, null = self.value * self.seats * self.trials, threshold * self.seats
        if not above:
            successes, null = self.trials - successes, 1 - null
        if not (successes > 0 and 0 < null < 1):
            return 1
        return float(betainc(successes, self.trials - successes + 1, null))  # the binomial tail


@dataclass(frozen=True)
class Mean(Estimate):
    error: float

    def p_value(self, threshold: float, above: bool) -> float:
        from scipy.special import stdtr

        lead = self.value - threshold if above else threshold - self.value
        if self.games < _MIN_GAMES or not lead > 0:
            return 1
        return float(stdtr(self.games - 1, -lead / self.error)) if self.error else 0


def share(sums: Sums, unit: int = 1, seats: float = 1) -> Share:
    """Wilson's interval, with the effective sample size that the variance between games gives.

    >>> quarter = share(Sums(1000, 250, 1000, 250, 250, 1000))
    >>> round(quarter.low, 3), round(quarter.high, 3)
    (0.224, 0.278)
    """
    games = int(sums.games)
    if not games:
        return Share(math.nan, 0, 1, 0, 0)
    p, trials = min(sums.ratio * seats, 1), sums.games
    if sums.variance > 0 and p < 1:
        most = sums.x / unit / seats
        trials = min(p * (1 - p) / (sums.variance * seats**2), most)
        if most > 1.001 * games:
            # The variance is itself estimated, and few games may happen to be alike.
            trials *= (_Z / _t_quantile(games)) ** 2
    shrinkage = _Z**2 / trials
    middle = (p + shrinkage / 2) / (1 + shrinkage)
    half_width = _Z * math.sqrt(p * (1 - p) / trials + shrinkage / (4 * trials)) / (1 + shrinkage)
    low, high = max(min(middle - half_width, p), 0), min(max(middle + half_width, p), 1)
    return Share(sums.ratio, low / seats, high / seats, games, trials, seats)


def win_rate(sums: Sums, unit: int, players: int) -> Share:
    """Several players with the same bot or start still win only one game between them."""
    seats = sums.x / unit / sums.games if sums.games else 1
    if seats == players:
        return Share(1 / players, 1 / players, 1 / players, int(sums.games), 0, seats)
    return share(sums, unit, seats)


def mean(sums: Sums) -> Mean:
    return _mean(sums.ratio, sums.variance, int(sums.games))


def difference(first: Sums, second: Sums, products: Sequence[float], of_shares: bool) -> Mean:
    """`second` less `first`, paired game by game.

    `products` are the sums of y y, y x, x y and x x, each the first's times the second's.
    They are zero for independent samples.
    """
    games, change = int(min(first.games, second.games)), second.ratio - first.ratio
    if games < 2:
        return _mean(change, math.nan, games)
    (yy, yx, xy, xx), r, s = products, first.ratio, second.ratio
    most = max(first.games, second.games)
    covariance = (yy - s * yx - r * xy + r * s * xx) / (first.x * second.x) * most / (most - 1)
    variance = max(first.variance + second.variance - 2 * covariance, 0)
    if not of_shares:
        return _mean(change, variance, games)
    # One game more that differs, after Agresti and Min: rare events show no variance of their own.
    wide = _mean(change, variance + 1 / games**2, games)
    return replace(wide, low=max(wide.low, -1), high=min(wide.high, 1))


def holm(p_values: Sequence[float], alpha: float) -> list[bool]:
    """Which tests are significant by Holm's method, at a family-wise error rate of `alpha`.

    >>> holm([0.02, 0.001, 0.3], 0.05), holm([0.02, 0.5, 0.3], 0.05)
    ([True, True, False], [False, False, False])
    """
    passed = [False] * len(p_values)
    for rank, test in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        if p_values[test] > alpha / (len(p_values) - rank):
            break
        passed[test] = True
    return passed


def two_sided_p_value(estimate: Estimate, threshold: float) -> float:
    return min(2 * estimate.p_value(threshold, estimate.value > threshold), 1)


def _mean(value: float, variance: float, games: int) -> Mean:
    error = math.sqrt(variance)
    half_width = error * _t_quantile(games)
    return Mean(value, value - half_width, value + half_width, games, error)


def _t_quantile(games: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(games - 1, 0.975)) if games > 1 else math.nan
