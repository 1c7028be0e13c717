"""Classifying hexes by their features, from a few examples of each."""

import numpy as np

from dampfross.engine.tracing.pins import Floats, Ints

_ITERATIONS = 12
_DF = 4
"""The degrees of freedom of Student's t, whose long tails let odd hexes pull no terrain astray."""
_OWN_COVARIANCE = 0.2
"""How far a terrain's own covariance counts, against that of all terrains together."""
_MIN_VARIANCE = 0.1
_EXAMPLE_WEIGHT = 3
_NEIGHBOUR_WEIGHT = 0.3
_FEATURE_WEIGHTS = np.array([(1, 1, 1, 1, 1, 1), (1, 0.4, 0.4, 2, 2, 2)])
"""For first guesses: all features alike, and above all the pattern."""


def class_probabilities(
    features: Floats, reliability: Floats, neighbours: Ints, examples: Ints, kinds: Ints
) -> Floats:
    """For each hex and each kind of terrain, its probability.

    `examples` are indices into `features`, of these `kinds`, which are counted from 0. They give a
    first guess. The surest hexes then show how much each terrain varies, in the tints of foreign
    land for instance, and all are classified again. An unreliable hex yields to its neighbours.
    """
    given = np.eye(kinds.max() + 1)[kinds]
    of_kinds = [examples[it > 0] for it in given.T]
    models = [it[reliability[it] >= np.minimum(reliability[it].max(), 0.8)] for it in of_kinds]
    variance = np.mean([features[it].var(axis=0) for it in models], axis=0) + _MIN_VARIANCE
    # A first guess can lead astray, into telling home from abroad, and then fails the examples.
    tries = []
    for weights in (1 / np.sqrt(variance), *_FEATURE_WEIGHTS):
        weighted = features * weights
        first = [-np.log1p(_distance(weighted, weighted[it])) for it in models]
        tries.append(
            _fit_mixture(np.array(first).T, features, reliability, neighbours, examples, given)
        )
    probs = max(tries, key=lambda it: np.log(it[examples, kinds] + 0.02) @ reliability[examples])
    probs[examples] = given
    return probs


def _fit_mixture(
    scores: Floats,
    features: Floats,
    reliability: Floats,
    neighbours: Ints,
    examples: Ints,
    given: Floats,
) -> Floats:
    probs: Floats = np.eye(given.shape[1])[scores.argmax(axis=1)]
    typical = np.ones_like(scores)
    for done in range(_ITERATIONS):
        probs[examples] = given
        lead = scores.max(axis=1) - np.sort(scores)[:, -2]
        sure = lead >= np.quantile(lead, max(0.5 - 0.1 * done, 0))
        weights = probs * typical * (sure * reliability)[:, None]
        weights[examples] = _EXAMPLE_WEIGHT * given * (reliability[examples, None] + 0.01)
        fit, typical = _fit(features, weights)
        scores = fit * reliability[:, None] + 0.5 * np.log(probs.sum(axis=0))
        scores += _NEIGHBOUR_WEIGHT * probs[neighbours].sum(axis=1)
        probs = np.exp(scores - scores.max(axis=1, keepdims=True))
        probs /= probs.sum(axis=1, keepdims=True)
    return probs


def _distance(features: Floats, examples: Floats) -> Floats:
    """Squared, to the two nearest examples."""
    spread = examples[:: len(examples) // 30 + 1]
    squares = np.array([((features - it) ** 2).sum(axis=1) for it in spread])
    mean: Floats = np.sort(squares, axis=0)[:2].mean(axis=0)
    return mean


def _fit(features: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """By hex and kind: its log-likelihood, and how typical it is, up to 1."""
    size, totals = features.shape[1], weights.sum(axis=0)
    residuals = features - (weights.T @ features / totals[:, None])[:, None]
    scatter = (residuals * weights.T[..., None]).transpose(0, 2, 1) @ residuals
    pooled = scatter.sum(axis=0) / totals.sum()
    own = (scatter + 10 * pooled) / (totals + 10)[:, None, None]
    cov = _OWN_COVARIANCE * own + (1 - _OWN_COVARIANCE) * pooled + _MIN_VARIANCE * np.eye(size)
    squares = ((residuals @ np.linalg.inv(cov)) * residuals).sum(axis=2).T
    fit = -(np.linalg.slogdet(cov)[1] + (_DF + size) * np.log1p(squares / _DF)) / 2
    return fit, np.minimum((_DF + size) / (_DF + squares), 1)
