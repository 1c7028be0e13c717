"""Sorting hexes into terrains by their looks, from a few examples of each."""

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.tracing.pins import Floats

Ints = NDArray[np.int64]

_ROUNDS = 12
_TAILS = 4
"""The degrees of freedom of Student's t, whose long tails let odd hexes pull no terrain astray."""
_OWN_SPREAD = 0.2
"""How far a terrain's own spread counts, against that of all terrains together."""
_LEAST_SPREAD = 0.1
_EXAMPLE_WEIGHT = 3
_NEIGHBOURLINESS = 0.3
_EMPHASES = np.array([(1, 1, 1, 1, 1, 1), (1, 0.4, 0.4, 2, 2, 2)])
"""For first guesses: all of a look alike, and above all its pattern."""


def chances_of(
    looks: Floats, trust: Floats, neighbours: Ints, examples: Ints, kinds: Ints
) -> Floats:
    """For each hex and each kind of terrain, how likely it is.

    `examples` are places in `looks`, of these `kinds`, which are counted from 0. They give a first
    guess. The surest hexes then show how much each terrain varies, in the tints of foreign land
    for instance, and all are judged again. A look with little `trust` yields to the neighbours.
    """
    given = np.eye(kinds.max() + 1)[kinds]
    of_kinds = [examples[it > 0] for it in given.T]
    models = [it[trust[it] >= np.minimum(trust[it].max(), 0.8)] for it in of_kinds]
    variance = np.mean([looks[it].var(axis=0) for it in models], axis=0) + _LEAST_SPREAD
    # A first guess can lead astray, into telling home from abroad, and then belies the examples.
    tries = []
    for emphasis in (1 / np.sqrt(variance), *_EMPHASES):
        stressed = looks * emphasis
        first = [-np.log1p(_distance(stressed, stressed[it])) for it in models]
        tries.append(_refined(np.array(first).T, looks, trust, neighbours, examples, given))
    chances = max(tries, key=lambda it: np.log(it[examples, kinds] + 0.02) @ trust[examples])
    chances[examples] = given
    return chances


def _refined(
    scores: Floats, looks: Floats, trust: Floats, neighbours: Ints, examples: Ints, given: Floats
) -> Floats:
    chances: Floats = np.eye(given.shape[1])[scores.argmax(axis=1)]
    typical = np.ones_like(scores)
    for done in range(_ROUNDS):
        chances[examples] = given
        lead = scores.max(axis=1) - np.sort(scores)[:, -2]
        sure = lead >= np.quantile(lead, max(0.5 - 0.1 * done, 0))
        weights = chances * typical * (sure * trust)[:, None]
        weights[examples] = _EXAMPLE_WEIGHT * given * (trust[examples, None] + 0.01)
        fit, typical = _fit(looks, weights)
        scores = fit * trust[:, None] + 0.5 * np.log(chances.sum(axis=0))
        scores += _NEIGHBOURLINESS * chances[neighbours].sum(axis=1)
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
    return chances


def _distance(looks: Floats, examples: Floats) -> Floats:
    """Squared, to the two nearest examples."""
    spread = examples[:: len(examples) // 30 + 1]
    squares = np.array([((looks - it) ** 2).sum(axis=1) for it in spread])
    mean: Floats = np.sort(squares, axis=0)[:2].mean(axis=0)
    return mean


def _fit(looks: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """By hex and kind: the logarithm of its likelihood, and how typical it is, up to 1."""
    size, totals = looks.shape[1], weights.sum(axis=0)
    strays = looks - (weights.T @ looks / totals[:, None])[:, None]
    scatter = (strays * weights.T[..., None]).transpose(0, 2, 1) @ strays
    common = scatter.sum(axis=0) / totals.sum()
    own = (scatter + 10 * common) / (totals + 10)[:, None, None]
    spreads = _OWN_SPREAD * own + (1 - _OWN_SPREAD) * common + _LEAST_SPREAD * np.eye(size)
    squares = ((strays @ np.linalg.inv(spreads)) * strays).sum(axis=2).T
    fit = -(np.linalg.slogdet(spreads)[1] + (_TAILS + size) * np.log1p(squares / _TAILS)) / 2
    return fit, np.minimum((_TAILS + size) / (_TAILS + squares), 1)
