"""A feature vector for each hex of a picture, which light and lettering hardly change.

Features are logarithms of brightness, in which a shadow only adds a constant to the lightness.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.tracing.pins import Floats, Ints, project

Pixels: TypeAlias = NDArray[np.uint8]
"""Rows of pixels, each red, green and blue."""
_Patches: TypeAlias = NDArray[np.float32]

LIGHTNESS = 0
"""The features are lightness, blueness, greenness, and three measures of pattern."""
SCALES = (0.1, 0.06, 0.03, 0.25, 0.25, 0.25)
"""By about how much each of them differs within one terrain."""

_REACH = 0.36
"""How far from a hex's centre to look. Further out are the grid, rivers and borders."""
_SAMPLES = 24
_CELLS = 6
_FEWEST_CELLS = 3
_BATCH = 500
_DARKEST = 8
"""Added to every value, since the noise in black would else seem a strong pattern."""
_FAINTEST = 0.006
"""Contrast that counts as none."""
_FAINTEST_INK = 0.03
_ITERATIONS = 200


class Photo(NamedTuple):
    """A picture, and the matrix that takes a point of the board to its pixel."""

    pixels: Pixels
    to_pixels: Floats


def ink_contrast(photo: Photo, examples: Iterable[Floats]) -> float:
    """More contrast than any terrain's pattern has, given the centres of each one's examples.

    What has more is a name, a city or a line.
    """
    strongest = _FAINTEST_INK
    for centres in examples:
        light = np.concatenate([_lightness(it) for it in _patches(photo, centres)])
        contrast = _contrast(_details(light)[0])
        strongest = max(strongest, 1.1 * np.median(np.quantile(contrast, 0.9, axis=(1, 2))).item())
    return strongest


def features_of(photo: Photo, centres: Floats, ink: float) -> tuple[Floats, Floats]:
    """For each of these centres its features, and the share of its hex that is clear of ink."""
    features, clear = zip(*(_extract(it, ink) for it in _patches(photo, centres)), strict=True)
    return np.concatenate(features), np.concatenate(clear)


def _patches(photo: Photo, centres: Floats) -> Iterator[_Patches]:
    """Squares around the centres as seen from straight above, by colour, hex, row and column."""
    pixels, to_pixels = photo
    height, width, _ = pixels.shape
    planes = pixels.reshape(-1, 3).T
    dx, dy = np.meshgrid(*[np.linspace(-_REACH, _REACH, _SAMPLES)] * 2)
    for first in range(0, len(centres), _BATCH):
        x, y = centres[first : first + _BATCH].T[..., None, None]
        x, y = project(to_pixels, x + dx, y + dy)
        x, y = (x - 0.5).clip(0, width - 1.001), (y - 0.5).clip(0, height - 1.001)
        at = y.astype(np.int64) * width + x.astype(np.int64)
        right, down = (x % 1).astype(np.float32), (y % 1).astype(np.float32)
        upper, lower = (
            planes[:, it] * (1 - right) + planes[:, it + 1] * right for it in (at, at + width)
        )
        yield np.log(upper * (1 - down) + lower * down + _DARKEST)


def _extract(patches: _Patches, ink: float) -> tuple[Floats, Floats]:
    red, green, blue = patches
    light = _lightness(patches)
    fine, coarse = _details(light)
    inked = _cells(_blurred((_contrast(fine) > ink).astype(np.float32), 4))
    fine, coarse = (np.log(np.sqrt(_cells(it**2)) + _FAINTEST) for it in (fine, coarse))
    clear = inked < 0.05
    used = clear | (inked <= np.sort(inked)[:, _FEWEST_CELLS - 1, None])

    def quantile(cells: _Patches, share: float) -> _Patches:
        places = np.rint(share * (used.sum(axis=1) - 1)).astype(np.int64)
        return np.take_along_axis(np.sort(np.where(used, cells, np.inf)), places[:, None], 1)[:, 0]

    colour = [quantile(_cells(it), 0.5) for it in (light, blue - red, green - (red + blue) / 2)]
    # A pattern covers most of a hex, and the edge of a river only some of it.
    pattern = [quantile(fine, 0.15), quantile(fine, 0.45), quantile(coarse, 0.2)]
    return np.array(colour + pattern, dtype=np.float64).T, clear.mean(axis=1)


def _lightness(patches: _Patches) -> _Patches:
    return np.tensordot(np.array([0.3, 0.6, 0.1], dtype=np.float32), patches, 1)


def _details(light: _Patches) -> tuple[_Patches, _Patches]:
    """What varies within about a twentieth of a hex, and within a tenth."""
    soft = _blurred(light, 1)
    softer = _blurred(soft, 3)
    return soft - softer, softer - _blurred(softer, 6)


def _contrast(detail: _Patches) -> _Patches:
    return np.sqrt(_blurred(detail**2, 3))


def _cells(patches: _Patches) -> _Patches:
    """The means of a few small squares in each patch."""
    mean = np.eye(_CELLS, dtype=np.float32).repeat(_SAMPLES // _CELLS, 1) * (_CELLS / _SAMPLES)
    means: _Patches = mean @ patches @ mean.T
    return means.reshape(len(patches), -1)


def _blurred(patches: _Patches, spread: float) -> _Patches:
    steps = np.arange(_SAMPLES, dtype=np.float32)
    weights = np.exp(-((steps[:, None] - steps) ** 2) / spread)
    weights /= weights.sum(axis=1, keepdims=True)
    blurred: _Patches = weights @ patches @ weights.T
    return blurred


def illumination(values: Floats, neighbours: Ints) -> Floats:
    """The part of each hex's value that is due to the light.

    Light changes a little from every hex to the next, and print a lot between a few. So the
    median step in a neighbourhood is the light's, and these steps are added up again.
    `neighbours` has six indices into `values` for each hex, its own where it lacks a neighbour.
    """
    own = np.arange(len(values))[:, None]
    near = np.hstack([own, neighbours])
    steps = values[neighbours[:, :3]] - values[:, None]
    for _ in range(2):
        steps = np.median(steps[near], axis=1)
    steps *= neighbours[:, :3] != own
    inflow = np.bincount(neighbours[:, :3].ravel(), steps.ravel(), len(values))
    return _solve_poisson(inflow - steps.sum(axis=1), neighbours)


def _solve_poisson(residual: Floats, neighbours: Ints) -> Floats:
    """The values that exceed their neighbours' by `residual` in sum, by conjugate gradients."""
    values, direction = np.zeros_like(residual), residual
    for _ in range(_ITERATIONS):
        if (left := residual @ residual) < 1e-10:
            break
        effect = 6 * direction - direction[neighbours].sum(axis=1)
        length = left / (direction @ effect)
        values, residual = values + length * direction, residual - length * effect
        direction = residual + direction * (residual @ residual) / left
    return values
