"""How the atlas stores numbers and shapes, so that they compress well and load at once."""

from collections.abc import Callable
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

PER_DEGREE = 1000


def pack_numbers(numbers: NDArray[Any]) -> NDArray[np.uint8]:
    """Each as its step from the one before, with the sign in the lowest bit, byte by byte.

    >>> unpack_numbers(pack_numbers(np.array([5, -70000, 3]))).tolist()
    [5, -70000, 3]
    """
    steps = np.diff(numbers, prepend=0).astype(np.int64)
    return ((steps << 1) ^ (steps >> 63)).astype("<u4").view(np.uint8).reshape(-1, 4).T


def unpack_numbers(packed: NDArray[np.uint8]) -> NDArray[np.int64]:
    folded = np.ascontiguousarray(packed.T).view("<i4").ravel()
    return np.cumsum((folded >> 1) ^ -(folded & 1), dtype=np.int64)


def pack_shapes(shapes: NDArray[Any]) -> dict[str, NDArray[np.uint8]]:
    """Polygons or lines. Each part is stored on its own, with the index of the shape it is from."""
    parts, owners = shapely.get_parts(shapes, return_index=True)
    _, points, offsets = shapely.to_ragged_array(parts)
    x, y = np.round(points * PER_DEGREE).T
    rings = offsets[1] if len(offsets) > 1 else np.zeros(0)
    columns = {"x": x, "y": y, "points": offsets[0], "rings": rings, "owners": owners}
    return {key: pack_numbers(column) for key, column in columns.items()}


def unpack_shapes(column: Callable[[str], NDArray[np.int64]]) -> NDArray[Any]:
    points = np.stack([column("x"), column("y")], axis=1) / PER_DEGREE
    offsets = [it for it in (column("points"), column("rings")) if len(it)]
    kind = shapely.GeometryType.POLYGON if len(offsets) > 1 else shapely.GeometryType.LINESTRING
    parts: NDArray[Any] = shapely.from_ragged_array(kind, points, offsets)
    return parts
