"""What each hex looks like, in small spots, so that lettering spoils only some of them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import lsqr

from dampfross.engine.map import Hex
from dampfross.engine.tracing.overhead import Overhead, planar, tones
from dampfross.engine.tracing.pins import Floats, Ints, Mask

LIGHT, BLUE, GREEN, FINE, COARSE, BLUE_INK, LEVEL, SLANT = range(8)
"""The colour; how strong a fine and a coarse pattern are; the pattern's hue; which way it runs."""
SCALES = np.array([0.05, 0.04, 0.025, 0.25, 0.25, 0.15, 0.25, 0.25])
"""By about how much each of them differs between hexes of one terrain."""
BOLDER = 1.2
"""By so much more `boldness`, a hex has something printed over its terrain."""

_REACH = 0.41
"""How far from a hex's centre to look. Further out are the grid, rivers and borders."""
_SAMPLES = 34
_SPOTS = planar(
    np.r_[0, 0.16 * 1j ** (np.arange(6) / 1.5), 0.31 * 1j ** ((np.arange(12) + 0.5) / 3)]
)
_SPOT = 0.065
_FAINTEST = 0.012
"""Contrast that counts as none."""
_STEEPEST = 5
"""The most that light changes the blueness from hex to hex, in `SCALES`."""
_BATCH = 500


class Features(NamedTuple):
    spots: Floats
    """By hex, spot and feature, in units of `SCALES`."""
    hidden: Mask
    """By hex and spot: under lettering, or beyond the picture."""
    neighbours: Ints
    """Six for each hex; its own index where it lacks one."""
    lost_blue: Floats
    """By hex: blueness that was taken out as the light's, but came in steps too steep for that.

    Sea, shore and hills in a row lose theirs so. So do tints, where that helps to group hexes.
    """

    @property
    def boldness(self) -> Floats:
        """By hex: the strongest contrast in it."""
        boldest: Floats = self.spots[..., COARSE].max(axis=1)
        return boldest

    @property
    def medians(self) -> Floats:
        """By hex and feature."""
        order = self.spots.argsort(axis=1)
        sums = np.take_along_axis(np.where(self.hidden, 0.01, 1)[..., None], order, 1).cumsum(
            axis=1
        )
        middle = np.take_along_axis(order, (sums < sums[:, -1:] / 2).sum(axis=1, keepdims=True), 1)
        return np.take_along_axis(self.spots, middle, 1)[:, 0]


def features_of(view: Overhead, hexes: Sequence[Hex], lettering: Iterable[Floats] = ()) -> Features:
    """`lettering` has the top left and bottom right corners of what is known to be text."""
    centres, places = view.centres(hexes), {at: n for n, at in enumerate(hexes)}
    batches = (centres[first : first + _BATCH] for first in range(0, len(hexes), _BATCH))
    spots = np.concatenate([_extract(view, it) for it in batches])
    points = centres[:, None] + _SPOTS
    hidden = ~view.shows(points)
    for low, high in lettering:
        hidden |= ((points > low) & (points < high)).all(axis=2)
    around = [[places.get(it, n) for it in view.layout.neighbours(at)] for at, n in places.items()]
    features = Features(spots / SCALES, hidden, np.array(around), np.zeros(len(hexes)))
    for tone, values in enumerate(features.medians.T[:FINE]):
        light = _illumination(values, features.neighbours)
        features.spots[..., tone] -= light[:, None]
        if tone == BLUE:
            features.lost_blue[:] = light - _illumination(values, features.neighbours, _STEEPEST)
    return features


def _extract(view: Overhead, centres: Floats) -> Floats:
    square = np.stack(np.meshgrid(*[np.linspace(-_REACH, _REACH, _SAMPLES)] * 2), axis=-1)
    inside = (np.linalg.norm(square, axis=-1) <= _REACH).astype(np.float32)
    windows = np.exp(-((square - _SPOTS[:, None, None]) ** 2).sum(-1) / (2 * _SPOT**2)) * inside
    windows = (windows / windows.sum(axis=(1, 2), keepdims=True)).reshape(len(_SPOTS), -1)

    def mean(patches: Floats) -> Floats:
        means: Floats = patches.reshape(*patches.shape[:-2], -1) @ windows.T.astype(np.float32)
        return means

    def blurred(patches: Floats, spread: float) -> Floats:
        steps = np.arange(_SAMPLES, dtype=np.float32)
        weights = np.exp(-((steps[:, None] - steps) ** 2) / (2 * spread**2))
        soft: Floats = weights @ (patches * inside) @ weights / (weights @ inside @ weights + 1e-6)
        return soft

    colours = view.colours(centres[:, None, None] + square)
    light, blue, _ = tones(colours)
    soft, softer, softest = (blurred(light, it) for it in (0.6, 1.6, 3.2))
    coarse = softer - softest
    hue = mean(-coarse * (blurred(blue, 1.6) - blurred(blue, 3.2))) / (mean(coarse**2) + 0.02**2)
    down, right = np.array(np.gradient(blurred(light, 1.1), axis=(1, 2)))
    slopes = mean(down**2 + right**2) + (1.5 * _FAINTEST) ** 2
    strengths = (np.log(np.sqrt(mean(it**2)) + _FAINTEST) for it in (soft - softer, coarse))
    ways = mean(down**2 - right**2) / slopes, mean(2 * down * right) / slopes
    return np.stack([*tones(mean(colours)), *strengths, hue, *ways], axis=-1)


def _illumination(values: Floats, neighbours: Ints, steepest: float = np.inf) -> Floats:
    """The part of each hex's value that is due to the light.

    Light changes a little from every hex to the next, and print a lot between a few. So the
    median step in a neighbourhood is the light's, and these steps are added up again.
    """
    own, ahead = np.arange(len(values)), neighbours[:, :3]
    steps = values[ahead] - values[:, None]
    steps[abs(steps) > steepest] = 0
    for _ in range(2):
        steps = np.median(steps[np.c_[own, neighbours]], axis=1)
    same = sparse.eye(len(values), format="csr")
    light: Floats = lsqr(same[ahead.ravel()] - same[own.repeat(3)], steps.ravel(), iter_lim=300)[0]
    return light
