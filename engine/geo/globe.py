"""Between the globe and the board."""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyproj import Proj

from dampfross.engine.map import Projection

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Mask: TypeAlias = NDArray[np.bool_]

EARTH_KM = 6371.0
KM_PER_DEGREE = math.radians(EARTH_KM)
_FAR_AWAY = 1e12


def to_cartesian(longitude: ArrayLike, latitude: ArrayLike) -> Floats:
    """Points in km from the middle of the earth, where 180 degrees is no edge."""
    east, north = np.radians(longitude), np.radians(latitude)
    x, y = np.cos(north) * np.cos(east), np.cos(north) * np.sin(east)
    return np.asarray(EARTH_KM * np.stack([x, y, np.sin(north)], axis=-1))


class Projector:
    """Applies a map's `Projection`. Points are pairs along the last axis, longitude first."""

    def __init__(self, projection: Projection) -> None:
        self._proj = Proj(
            proj="laea",
            lat_0=projection.latitude / 1000,
            lon_0=projection.longitude / 1000,
            R=EARTH_KM * 1000,
        )
        sin, cos = (it(math.radians(projection.north)) for it in (math.sin, math.cos))
        east = (-cos, -sin) if projection.mirrored else (cos, sin)
        self._axes = np.array([east, (sin, -cos)]) / projection.hex_metres
        self._centre = np.array([projection.x, projection.y]) / 100

    def to_board(self, degrees: ArrayLike) -> Floats:
        points = np.asarray(degrees, dtype=float)
        metres = np.stack(self._proj(points[..., 0], points[..., 1]), axis=-1)
        # The point opposite the centre has no place.
        metres = np.nan_to_num(metres, posinf=_FAR_AWAY)
        board: Floats = metres @ self._axes + self._centre
        return board

    def to_globe(self, points: ArrayLike) -> Floats:
        """What lies beyond the rim of the projection comes out as infinite."""
        metres = (np.asarray(points) - self._centre) @ np.linalg.inv(self._axes)
        return np.stack(self._proj(metres[..., 0], metres[..., 1], inverse=True), axis=-1)
