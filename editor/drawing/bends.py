"""Lines along the sides of hexes, cut into pieces around the corners that they pass."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, combinations

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from dampfross.editor.drawing.ground import centres
from dampfross.editor.drawing.shapes import square
from dampfross.engine.map import Layout, Point, Side
from dampfross.engine.map.layout import RADIUS

ARM = RADIUS / 2
"""From a corner to the middle of a side."""
REACH = 0.56
"""Whatever is drawn for a corner stays this near to it."""
VARIANTS = 1 << 12


class Bends:
    """The corners that some sides end in. Sides between hexes that do not touch are left out."""

    def __init__(self, layout: Layout, sides: Iterable[Side]) -> None:
        flat = np.fromiter(chain.from_iterable(chain.from_iterable(sides)), np.int64)
        xs, ys = centres(layout, *flat.reshape(-1, 2).T)
        points = xs + 1j * ys
        one, other = points[0::2], points[1::2]
        touch = np.isclose(abs(other - one), 1)
        middles, arms = ((one + other) / 2)[touch], ((other - one) * 1j * ARM)[touch]
        ends, arms = np.append(middles - arms, middles + arms), np.append(arms, -arms)
        # Corners lie on a lattice of half a hex along a line, and half a side across it.
        across, down = (0.5, ARM) if layout.pointy else (ARM, 0.5)
        places = np.rint(ends.imag / down) + 1j * np.rint(ends.real / across)
        corners, corner_of = np.unique(places, return_inverse=True)
        self.xs, self.ys = corners.imag * across, corners.real * down
        self.arms = np.zeros(len(corners), dtype=np.int64)
        """For each corner the sides that meet in it: bit n is the one at n times 30 degrees."""
        bits = 1 << np.rint(np.angle(arms) * 6 / math.pi).astype(np.int64) % 12
        np.bitwise_or.at(self.arms, corner_of, bits)

    def changes(self, before: "Bends") -> list[QRectF]:
        if before is self:
            return []
        return self._lacking_in(before) + before._lacking_in(self)

    def _lacking_in(self, other: "Bends") -> list[QRectF]:
        """Around the corners that `other` does not have, or has with other arms."""
        same = np.zeros(len(self.arms), dtype=bool)
        if len(other.arms):
            # The corners are sorted by y, then by x, as complex numbers are.
            places = np.searchsorted(other.ys + 1j * other.xs, self.ys + 1j * self.xs)
            at = places % len(other.arms)
            same = (other.xs[at] == self.xs) & (other.ys[at] == self.ys)
            same &= other.arms[at] == self.arms
        points = zip(self.xs[~same].tolist(), self.ys[~same].tolist(), strict=True)
        return [square(point, REACH) for point in points]


def headings(arms: int) -> list[Point]:
    """From a corner along each of its arms, 1 long."""
    angles = (bit * math.pi / 6 for bit in range(12) if arms >> bit & 1)
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


@lru_cache(maxsize=256)
def bend_path(arms: int, length: float) -> QPainterPath:
    """Curves round a corner at (0, 0) that join its arms, and run out along each for `length`."""
    ways = [QPointF(*it) for it in headings(arms)]
    path = QPainterPath()
    if len(ways) == 1:
        path.lineTo(ways[0] * length)
    for one, other in combinations(ways, 2):
        path.moveTo(one * length)
        path.lineTo(one * min(length, ARM))
        path.quadTo(QPointF(), other * min(length, ARM))
        path.lineTo(other * length)
    return path
