"""Pins that are set by hand, on a picture whose grid has been found."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from dampfross.engine.map import Pin, Point
from dampfross.engine.tracing.grid_finder import find_grid
from dampfross.engine.tracing.honeycomb import STEPS
from dampfross.engine.tracing.photo import load_photo
from dampfross.engine.tracing.pins import Floats, point_of, projected

_ON_CENTRE = 0.15
"""In hexes."""


class PrintedHexes(NamedTuple):
    points: Floats
    """Their centres on the flat sheet, one hex apart."""
    pixels: Floats
    flat_pixels: Floats
    """The same in the picture as `bend` flattens it."""
    bend: tuple[tuple[int, ...], ...]

    def snapped(self, pixel: Point, is_flat: bool, *, to_flat: bool) -> Point | None:
        """The centre of the printed hex that has this pixel."""
        n = self._hex_at(pixel, is_flat, 0.58)
        if n is None:
            return None
        x, y = (self.flat_pixels if to_flat else self.pixels)[n].tolist()
        return x, y

    def miscounted(self, pins: Sequence[Pin], is_flat: bool) -> list[Pin]:
        """Those that are not as far from the others on the sheet as they are on the print."""
        places = {pin: self._hex_at(pin[:2], is_flat, _ON_CENTRE) for pin in pins}
        printed = {pin: self.points[n] for pin, n in places.items() if n is not None}
        misfits = [
            pair
            for pair in combinations(printed, 2)
            if abs(math.dist(*map(point_of, pair)) - math.dist(*map(printed.__getitem__, pair)))
            > 0.03
        ]
        in_all = [pin for pin in printed if all(pin in it for it in misfits)]
        return (in_all or [*printed]) if misfits else []

    def _hex_at(self, pixel: Sequence[float], is_flat: bool, within: float) -> int | None:
        pixels = self.flat_pixels if is_flat else self.pixels
        away = np.linalg.norm(pixels - pixel, axis=1)
        step = np.sort(np.linalg.norm(pixels - pixels[away.argmin()], axis=1))[1]
        return int(away.argmin()) if away.min() < within * step else None


def printed_hexes(path: str) -> PrintedHexes:
    """Raises `DampfrossError` if the picture shows no grid."""
    grid = find_grid(load_photo(path))
    points = grid.cells @ STEPS
    flat = projected(grid.matrix, points) if grid.bend.rows else grid.centres
    return PrintedHexes(points, grid.centres, flat, grid.bend.rows)
