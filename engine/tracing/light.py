"""Telling uneven light from print."""

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.tracing.pins import Floats

_ROUNDS = 200


def light_on(values: Floats, neighbours: NDArray[np.int64]) -> Floats:
    """The part of each hex's value that is due to the light.

    Light changes a little from every hex to the next, and print a lot between a few. So the
    median step in a neighbourhood is the light's, and these steps are added up again.
    `neighbours` has six places in `values` for each hex, its own where it lacks a neighbour.
    """
    own = np.arange(len(values))[:, None]
    near = np.hstack([own, neighbours])
    steps = values[neighbours[:, :3]] - values[:, None]
    for _ in range(2):
        steps = np.median(steps[near], axis=1)
    steps *= neighbours[:, :3] != own
    inflow = np.bincount(neighbours[:, :3].ravel(), steps.ravel(), len(values))
    return _integrated(inflow - steps.sum(axis=1), neighbours)


def _integrated(rest: Floats, neighbours: NDArray[np.int64]) -> Floats:
    """The values that exceed their neighbours' by `rest` in sum, by conjugate gradients."""
    values, way = np.zeros_like(rest), rest
    for _ in range(_ROUNDS):
        if (left := rest @ rest) < 1e-10:
            break
        effect = 6 * way - way[neighbours].sum(axis=1)
        length = left / (way @ effect)
        values, rest = values + length * way, rest - length * effect
        way = rest + way * (rest @ rest) / left
    return values
