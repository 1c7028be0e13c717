"""From a flat sheet to its picture: a perspective, and then a smooth bend."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy.interpolate import make_interp_spline

from dampfross.engine.tracing.pins import Floats, projected

KNOTS = 11
"""Along each edge of the picture."""
_STIFFNESS = 0.05
_ENOUGH_FOR_PERSPECTIVE = 30


class Bend(NamedTuple):
    offsets: Floats
    """By the knots' rows and columns: x and y, in pixels."""
    size: tuple[int, int]

    @classmethod
    def of(cls, rows: tuple[tuple[int, ...], ...], size: tuple[int, int]) -> "Bend":
        """From an underlay's `bend`."""
        shape = KNOTS, KNOTS, 2
        return cls(np.array(rows, float).reshape(shape) if rows else np.zeros(shape), size)

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        whole = np.rint(self.offsets).clip(-10_000, 10_000).astype(int).reshape(KNOTS, -1)
        return tuple(map(tuple, whole.tolist())) if abs(whole).max() > 1 else ()

    def bent(self, flat: Floats) -> Floats:
        across, down = _weights(flat, self.size)
        by_row = (across @ self.offsets.swapaxes(0, 1).reshape(KNOTS, -1)).reshape(-1, KNOTS, 2)
        pixels: Floats = flat + (down[..., None] * by_row).sum(axis=1).reshape(flat.shape)
        return pixels

    def flat(self, pixels: Floats) -> Floats:
        flat = pixels
        for _ in range(5):
            flat = flat + pixels - self.bent(flat)
        return flat


class Warp(NamedTuple):
    matrix: Floats
    bend: Bend

    def __call__(self, points: Floats) -> Floats:
        return self.bend.bent(projected(self.matrix, points))

    @classmethod
    def fit(cls, points: Floats, pixels: Floats, size: tuple[int, int]) -> "Warp":
        """Beyond the points it goes on as straight as it can."""
        matrix = _perspective(points, pixels)
        flat = projected(matrix, points)
        across, down = _weights(flat, size)
        design = (down[:, :, None] * across[:, None, :]).reshape(len(points), -1)
        offsets = np.linalg.solve(design.T @ design + _penalty(), design.T @ (pixels - flat))
        return cls(matrix, Bend(offsets.astype(float).reshape(KNOTS, KNOTS, 2), size))


def resampled(
    image: Image.Image, size: tuple[int, int], source: Callable[[Floats], Floats], tile: int
) -> Image.Image:
    """A picture of this size, whose pixels lie at `source` in `image`, exactly at every `tile`."""
    xs, ys = (np.r_[0:it:tile, it].tolist() for it in size)
    at = source(np.stack(np.meshgrid(xs, ys), axis=-1).astype(float)).tolist()
    mesh = [
        (
            (xs[c], ys[r], xs[c + 1], ys[r + 1]),
            (*at[r][c], *at[r + 1][c], *at[r + 1][c + 1], *at[r][c + 1]),
        )
        for r in range(len(ys) - 1)
        for c in range(len(xs) - 1)
    ]
    return image.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BICUBIC, 1, "white")


def _perspective(points: Floats, pixels: Floats) -> Floats:
    plain = np.c_[points, np.ones(len(points))]
    middle, none = pixels.mean(axis=0), np.zeros_like(plain)
    x, y = (pixels - middle).T
    tilt = points * (len(points) >= _ENOUGH_FOR_PERSPECTIVE)
    rows = np.r_[np.c_[plain, none, -x[:, None] * tilt], np.c_[none, plain, -y[:, None] * tilt]]
    matrix: Floats = np.r_[np.linalg.lstsq(rows, np.r_[x, y], rcond=None)[0], 1].reshape(3, 3)
    matrix[:2] += middle[:, None] * matrix[2]
    return matrix


def _weights(flat: Floats, size: tuple[int, int]) -> tuple[Floats, Floats]:
    """For each point, how much each column of knots counts, and each row."""
    across, down = _spline()((flat.reshape(-1, 2) / size).clip(0, 1).T)
    return across, down


@cache
def _spline() -> Callable[[Floats], Floats]:
    knots = np.linspace(0, 1, KNOTS)
    spline: Callable[[Floats], Floats] = make_interp_spline(knots, np.eye(KNOTS), bc_type="natural")
    return spline


@cache
def _penalty() -> Floats:
    same = np.eye(KNOTS)
    slope, curve = np.diff(same, 1, axis=0), np.diff(same, 2, axis=0)
    parts = np.kron(same, curve), np.kron(curve, same), np.kron(slope, slope)
    penalty: Floats = _STIFFNESS * (sum(it.T @ it for it in parts) + 0.02 * np.eye(KNOTS**2))
    return penalty
