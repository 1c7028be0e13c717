"""How strong each start is, reckoned in cash, and the start bonuses that would even that out.

Cash says about three times as much as wins do about a start, once luck is taken out of it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.balance.trials import Rotation

Floats: TypeAlias = NDArray[np.float64]

_UNKNOWN = 60.0
"""In cash: how far from the mean a start may be of which nothing is known."""
_SPREAD_GAMES = 400
"""After so many games, half of a start's measured spread is believed."""
_NORMAL = {2: (1.13, 0), 3: (1.27, 0.6), 4: (1.37, 0.9), 5: (1.45, 1.1), 6: (1.52, 1.2)}
"""By players, if cash is normally distributed: the log odds of a win for one standard deviation
more, and the cash that one unit more of spread around the table's mean is worth."""


class Strength(NamedTuple):
    """Of the starts in use with one number of players."""

    seats: Mapping[str, float]
    """As `seats_at` gives them. The arrays are in this order."""
    cash: Floats
    variance: Floats
    """Of that estimate."""
    odds: float
    """The log odds of a win that a unit of cash brings."""

    def rates(self) -> Floats:
        """The win rates that this leads one to expect, as multiples of the fair share."""
        seats = np.array(list(self.seats.values()), float)
        players, own = seats.sum(), np.minimum(seats, 1)
        weights = np.exp(np.clip(self.odds * (self.cash - self.cash.max()), -30, 0))
        rival = (seats @ weights - own * weights) / (players - own)
        return np.asarray(players * weights / (weights + (players - 1) * rival))

    def plus(self, bonuses: Mapping[str, float]) -> "Strength":
        return self._replace(cash=self.cash + [bonuses.get(it, 0) for it in self.seats])

    def combined(self, other: "Strength") -> "Strength":
        """With an independent estimate. Each counts by how sure it is."""
        own, theirs = (it.cash - it.cash.mean() for it in (self, other))
        weight = other.variance / (self.variance + other.variance)
        return self._replace(
            cash=weight * own + (1 - weight) * theirs, variance=weight * self.variance
        )


Strengths: TypeAlias = Mapping[int, Strength]
"""By the number of players."""


def measure(rotations: Sequence[Rotation], seats: Mapping[str, float]) -> Strength:
    """By regression of each player's cash on their start and their luck."""
    starts = np.array([it.starts for it in rotations])
    count, players, size = len(rotations), starts.shape[2], len(seats)
    begins = (starts[..., None] == np.array(list(seats))).astype(float)
    cash = np.array([it.cash for it in rotations])
    causes = _centred(np.concatenate([begins, [it.luck for it in rotations]], axis=3))
    x, y = causes.reshape(-1, causes.shape[3]), _centred(cash).ravel()
    residuals = y - x @ np.linalg.lstsq(x, y)[0]
    # One more degree of freedom at the raw variance keeps a tiny sample from looking exact.
    freedom = max(count * (players - 1) ** 2 - x.shape[1], 0) + 1
    noise = (residuals @ residuals + cash.var() + 1) / freedom
    prior = np.r_[np.full(size, _UNKNOWN**-2), np.full(x.shape[1] - size, 1e-6)]
    covariance = np.linalg.inv(x.T @ x / noise + np.diag(prior))
    means = (covariance @ x.T @ y / noise)[:size]
    centring = np.eye(size) - 1 / size
    variance = np.diag(centring @ covariance[:size, :size] @ centring) + 1e-6

    swings = cash - begins @ means
    swings -= swings.mean(axis=2, keepdims=True)
    spread, games = max(float(swings.std()), 1), begins.sum(axis=(0, 1, 2))
    squares = np.einsum("rgs,rgsc->c", swings**2, begins)
    own = np.sqrt((squares + _SPREAD_GAMES * spread**2) / (games + _SPREAD_GAMES))
    odds, gamble = _NORMAL[players]
    odds /= spread * np.sqrt(players / (players - 1))
    return Strength(seats, means + gamble * (own - spread), variance, odds)


def _centred(values: Floats) -> Floats:
    """Less the mean of each game, and of each seat over its rotation."""
    values = values - values.mean(axis=2, keepdims=True)
    return np.asarray(values - values.mean(axis=1, keepdims=True))


def unevenness(strengths: Strengths) -> float:
    """About the root mean square of the starts' distances from the fair share, in multiples of it.

    It goes by the odds, so that it still falls when a hopeless start gets a little better.
    """
    squares = [(it.odds * (1 - 1 / n)) ** 2 * it.cash.var() for n, it in strengths.items()]
    return float(np.sqrt(np.mean(squares)))


def worst(strengths: Strengths) -> float:
    return max(float(np.abs(it.rates() - 1).max()) for it in strengths.values())


def evening_bonuses(
    strengths: Strengths, present: Mapping[str, int], free: Sequence[str]
) -> dict[str, int]:
    """New start bonuses for the `free` starts: one for all numbers of players, and none needless.

    `present` has those that the strengths were measured with, for every start.
    """
    rows, targets = [], []
    for column, it in enumerate(strengths.values()):
        for name, cash in zip(it.seats, it.cash, strict=True):
            own = [name == other for other in free] + [n == column for n in range(len(strengths))]
            rows.append(it.odds * np.array(own))
            targets.append(-it.odds * cash)
    changes = np.linalg.lstsq(np.array(rows), np.array(targets))[0][: len(free)]
    bonuses = changes + [present[it] for it in free]
    if len(free) == len(present):
        bonuses -= bonuses.min()
    return {
        name: round(it) if abs(it) >= 1.5 else 0
        for name, it in zip(free, bonuses.tolist(), strict=True)
    }
