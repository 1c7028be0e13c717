"""A first piece of hex grid in a picture: how large its hexes are, how they stand, and where.

The lines repeat, which gives two steps from hex to hex. Laid over each other, the cells of those
steps must then show a hex's sides, and not a chessboard or a screen of dots.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import fft, ndimage

from dampfross.engine.map.layout import PITCH
from dampfross.engine.tracing.photo import Photo
from dampfross.engine.tracing.pins import Floats, Ints

STEPS = np.array([(1, 0), (0.5, PITCH)])
"""On the plane, from a hex to two of its neighbours."""
_WIDTHS = 1600, 800, 400
"""The picture is looked at in these sizes, in one of which its hexes have `_PIXELS`."""
_PIXELS = 13, 40
_PATCH = 224
_BINS = 24
_LEAST_LIKENESS = 0.3


class Honeycomb(NamedTuple):
    likeness: float
    centre: Floats
    """Of one hex, in the file's pixels."""
    steps: Floats
    """`STEPS` in those pixels."""
    is_light: bool
    """Whether the lines are lighter than the ground."""


def log_grey(image: Image.Image) -> Floats:
    """In logarithms a shadow only adds a constant."""
    grey: Floats = np.log(np.asarray(image.convert("L"), np.float32) + 20)
    return grey


def thin_lines(grey: Floats, is_light: bool) -> Floats:
    """From 0 to 1. Lettering counts no more than the faint lines around it."""
    lines = ndimage.black_tophat(ndimage.gaussian_filter(-grey if is_light else grey, 0.7), size=5)
    shares: Floats = lines / (lines + 2 * ndimage.uniform_filter(lines, 25) + 0.004)
    return shares


def find_honeycombs(photo: Photo) -> list[Honeycomb]:
    """The likeliest first."""
    found = []
    # A small picture would have the same size twice.
    scales = dict.fromkeys(min(width / max(photo.size), 2) for width in _WIDTHS)
    for small, is_light in product(map(photo.resized, scales), (False, True)):
        lines = thin_lines(log_grey(small.image), is_light)
        for middle in product(*(np.array([0.3, 0.5, 0.7]) * it for it in small.image.size)):
            for steps in _steps(lines, middle):
                likeness, centre = _phase(lines, np.array(middle), steps)
                pixels = centre / small.scale, steps / small.scale
                found.append(Honeycomb(likeness, *pixels, is_light))
    likely = (it for it in found if it.likeness >= _LEAST_LIKENESS)
    return sorted(likely, key=lambda it: -it.likeness)


def _steps(lines: Floats, middle: tuple[float, ...]) -> Iterator[Floats]:
    """The likeliest pairs of steps by which a patch repeats."""
    left, top = (max(round(it) - _PATCH // 2, 0) for it in middle)
    patch, reach = lines[top : top + _PATCH, left : left + _PATCH], _PIXELS[1] + 10
    shape = (_PATCH + 64,) * 2
    power = abs(fft.rfft2(patch - patch.mean(), shape)) ** 2
    match = np.roll(fft.irfft2(power, shape), (reach, reach), (0, 1))[: 2 * reach, : 2 * reach]
    match -= ndimage.gaussian_filter(match, 3)
    ys, xs = np.nonzero((match == ndimage.maximum_filter(match, 5)) & (match > 0))
    lengths = np.hypot(xs - reach, ys - reach)
    fitting = np.flatnonzero((lengths >= _PIXELS[0] * 0.8) & (lengths < reach - 2))
    best = fitting[np.argsort(-match[ys[fitting], xs[fitting]])[:48]]
    places, heights = _summits(match, xs[best], ys[best]) - reach * (1 + 1j), match[ys, xs][best]
    sizes = abs(places)
    is_first = (
        (_PIXELS[0] <= sizes) & (sizes <= _PIXELS[1]) & (abs(places.imag) < 0.7 * places.real)
    )
    is_sixth = abs(places / places[:, None] - complex(0.5, PITCH)) < 0.25
    pairs = []
    for first, second in np.argwhere(is_first[:, None] & is_sixth):
        a, b = places[first], places[second]
        third = heights[abs(places - b + a) < 2].max(initial=0)
        pairs.append((min(heights[first], heights[second], third) / abs(a) ** 0.5, a, b))
    for strength, a, b in sorted(pairs, key=lambda it: -it[0])[:3]:
        if strength > 0:
            yield np.array([(a.real, a.imag), (b.real, b.imag)])


def _summits(values: Floats, xs: Ints, ys: Ints) -> NDArray[np.complex128]:
    """Where the peaks at these pixels lie exactly."""

    def shift(across: int, down: int) -> Floats:
        before, peak, after = (values[ys + it * down, xs + it * across] for it in (-1, 0, 1))
        shifts: Floats = (before - after) / (2 * (before + after) - 4 * peak - 1e-9)
        return shifts

    return np.asarray(xs + shift(1, 0) + 1j * (ys + shift(0, 1)))


def _phase(lines: Floats, middle: Floats, steps: Floats) -> tuple[float, Floats]:
    """How like a hex the cells around `middle` are, and the centre of one."""
    along = np.arange(-3 * _BINS, 3 * _BINS) / _BINS
    pixels = middle + along[:, None, None] * steps[0] + along[None, :, None] * steps[1]
    cells = ndimage.map_coordinates(lines, (pixels - 0.5).T[::-1], order=1).T
    cell = cells.reshape(6, _BINS, 6, _BINS).mean(axis=(0, 2))
    cell = (cell - cell.mean()) / (cell.std() * _BINS + 1e-6)
    # Sides of all three directions must be there.
    fits = fft.irfft2(fft.rfft2(cell) * fft.rfft2(_sides()).conj()).min(axis=0) * np.sqrt(3)
    shift = np.array(np.unravel_index(fits.argmax(), fits.shape)) / _BINS
    return float(fits.max()), middle + shift @ steps


@cache
def _sides() -> Floats:
    """For each direction, a cell with only those sides, around a hex at its corner."""
    along = np.arange(_BINS) / _BINS
    points = along[:, None, None] * STEPS[0] + along[None, :, None] * STEPS[1]
    sides = np.zeros((3, _BINS, _BINS))
    for direction, (q, r) in product(range(3), product(range(-1, 3), repeat=2)):
        turn = np.exp(-1j * np.pi / 3 * direction)
        off = ((points - np.array([q, r]) @ STEPS) @ (1, 1j)) * turn - 0.5
        sides[direction] += np.exp(-((off.real / 0.06) ** 2)) * (abs(off.imag) < 0.25)
    sides -= sides.mean(axis=(1, 2), keepdims=True)
    unit: Floats = sides / np.linalg.norm(sides, axis=(1, 2), keepdims=True)
    return unit
