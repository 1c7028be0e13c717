"""Which of a few looks each hex has. Its spots vote, and those that fit no look abstain."""

from typing import NamedTuple

import numpy as np

from dampfross.engine.tracing.features import BOLDER, Features
from dampfross.engine.tracing.pins import Floats, Ints

_ITERATIONS = 6
_DF = 5
"""The degrees of freedom of Student's t, whose long tails let odd spots pull no look astray."""
_SPREAD, _INK_SPREAD = (0.5, 1.5), (1.3, 9)
"""The least and the most, of a look and of what is printed over any look."""
_INKED, _INKED_UNDER_TEXT = 0.2, 0.95
_VOTES = 0.3
"""Spots overlap, so each counts for less than one."""
_NEIGHBOUR_WEIGHT = 0.4


class Classes(NamedTuple):
    probabilities: Floats
    """By hex and look."""
    clear: Floats
    """The share of each hex that shows its look."""
    means: Floats
    """By look and feature."""


def classify(features: Features, seeds: list[Ints]) -> Classes:
    """`seeds` has, for each look, some hexes that have it."""
    spots, hidden, neighbours, _ = features
    spots, medians = spots.astype(np.float32), features.medians
    seeded = np.zeros((len(spots), len(seeds)))
    for look, hexes in enumerate(seeds):
        seeded[hexes, look] = 1
    means = np.array([np.median(medians[it], axis=0) for it in seeds])
    fits = np.array([1 / (1 + ((spots - it) ** 2).mean(axis=2) / 4) ** 2 for it in means])
    probabilities, clear = seeded, fits.max(axis=0)
    # Lettering that nobody has told of is bolder than the pattern of any look.
    boldness = features.boldness
    is_lettered = boldness > max(np.quantile(boldness[it], 0.3) for it in seeds) + BOLDER
    inked = np.where(hidden | is_lettered[:, None], _INKED_UNDER_TEXT, _INKED)
    for done in range(_ITERATIONS):
        ink = _fit(spots, (1 - clear) * inked, None, _INK_SPREAD)[0] + np.log(inked)
        scores = np.empty_like(seeded)
        for look in range(len(seeds)):
            shares = fits[look] * (1 - inked) * (probabilities + seeded)[:, look, None]
            density, means[look] = _fit(spots, shares, neighbours if done else None, _SPREAD)
            density += np.log(1 - inked)
            either = np.logaddexp(density, ink)
            fits[look] = np.exp(density - either)
            scores[:, look] = _VOTES * either.sum(axis=1)
        scores += np.log(probabilities.sum(axis=0) + 1)
        scores += _NEIGHBOUR_WEIGHT * probabilities[neighbours].sum(axis=1)
        probabilities = np.exp(scores - scores.max(axis=1, keepdims=True))
        probabilities /= probabilities.sum(axis=1, keepdims=True)
        clear = fits[probabilities.argmax(axis=1), np.arange(len(spots))]
    return Classes(probabilities, clear.mean(axis=1), means)


def _fit(
    spots: Floats, shares: Floats, neighbours: Ints | None, bounds: tuple[float, float]
) -> tuple[Floats, Floats]:
    """Each spot's log-density under a look, and its mean. That drifts with light and focus."""
    sums, totals = np.einsum("hs,hsf->hf", shares, spots), shares.sum(axis=1, keepdims=True)
    local = mean = sums.sum(axis=0) / (totals.sum() + 1e-9)
    if neighbours is not None:
        near = np.c_[sums, totals]
        for _ in range(12):
            near = near[neighbours].mean(axis=1)
        local = ((near[:, :-1] + 2 * mean) / (near[:, -1:] + 2))[:, None]
    squares = np.einsum("hs,hsf->f", shares, (spots - local) ** 2)
    spread = np.sqrt((squares + 20) / (totals.sum() + 20) + bounds[0] ** 2).clip(max=bounds[1])
    return _log_density(spots, local, spread), mean


def _log_density(spots: Floats, mean: Floats, spread: Floats) -> Floats:
    squares = (spots - mean.astype(np.float32)) ** 2 @ (spread**-2).astype(np.float32)
    density: Floats = -np.log(spread).sum() - (_DF + len(spread)) / 2 * np.log1p(squares / _DF)
    return density
