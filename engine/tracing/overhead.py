"""The board in its picture, as seen from straight above."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from dampfross.engine.map import Grid, Hex, Underlay
from dampfross.engine.tracing.photo import Photo
from dampfross.engine.tracing.pins import Floats, Mask, perspective, point_of
from dampfross.engine.tracing.warp import Bend, Warp, resampled

_PIXELS_A_HEX = 48
_MOST_PIXELS = 12_000_000
_MARGIN = 2
"""In hexes. Names reach over the edge."""


class Overhead:
    def __init__(self, photo: Photo, underlay: Underlay, grid: Grid) -> None:
        self.layout, pins = grid.layout, underlay.pins
        self._warp = Warp(perspective(pins), Bend.of(underlay.bend, photo.size))
        self._photo_size = photo.size
        width, height = (it + 2 * _MARGIN for it in grid.extent)
        self.density = min(_PIXELS_A_HEX, math.sqrt(_MOST_PIXELS / width / height))
        """Pixels a hex."""
        pixels = sum(math.dist(it[:2], pins[0][:2]) for it in pins)
        scale = (
            self.density * sum(math.dist(point_of(it), point_of(pins[0])) for it in pins) / pixels
        )
        if 1.2 * scale < photo.scale:
            photo = photo.resized(1.2 * scale)
        size = round(width * self.density), round(height * self.density)
        self.image = resampled(
            photo.image, size, lambda it: self._warp(self.to_board(it)) * photo.scale, 48
        )
        self._planes = [np.asarray(it) for it in self.image.split()]

    def to_board(self, pixels: Floats) -> Floats:
        return pixels / self.density - _MARGIN

    def to_pixels(self, points: Floats) -> Floats:
        return (points + _MARGIN) * self.density

    def centres(self, hexes: Iterable[Hex]) -> Floats:
        return np.array([self.layout.centre(at) for at in hexes]).reshape(-1, 2)

    def shows(self, points: Floats) -> Mask:
        pixels = self._warp(points)
        return np.asarray(((pixels >= 0) & (pixels < self._photo_size)).all(axis=-1))

    def from_grid(self, points: Floats) -> Floats:
        """How far these points are from the nearest side of a hex."""
        first = Hex(0, 0)
        ways = self.centres(self.layout.neighbours(first)) - self.layout.centre(first)
        steps = (points - self.layout.centre(first)) @ np.linalg.inv(ways[:2]) % 1
        offsets = (steps[..., None, :] - [(0, 0), (0, 1), (1, 0), (1, 1)]) @ ways[:2]
        away: Floats = 0.5 - (offsets @ ways.T).max(axis=-1).min(axis=-1)
        return away

    def colours(self, points: Floats) -> Floats:
        """Red, green and blue at these points of the board, along the first axis."""
        where = np.moveaxis(self.to_pixels(points) - 0.5, -1, 0)[::-1]
        return np.array(
            [ndimage.map_coordinates(it, where, np.float32, 1, "nearest") for it in self._planes]
        )

    def crop(self, centre: Floats, width: float, height: float, pixels: int) -> Image.Image:
        """A piece of the board, made so many pixels high."""
        box = self.to_pixels(centre + np.outer((-0.5, 0.5), (width, height))).ravel().tolist()
        size = round(pixels * width / height), pixels
        return self.image.transform(size, Image.Transform.EXTENT, box, Image.Resampling.BICUBIC)


def tones(colours: Floats) -> Floats:
    """Lightness, blueness and greenness. As logarithms, to which a shadow only adds a constant."""
    # Noise in black would else seem strong.
    red, green, blue = np.log(colours + 20)
    return np.array([0.3 * red + 0.6 * green + 0.1 * blue, blue - red, green - (red + blue) / 2])


def planar(points: NDArray[np.inexact]) -> Floats:
    """From complex numbers to x and y."""
    return np.stack([points.real, points.imag], axis=-1)
