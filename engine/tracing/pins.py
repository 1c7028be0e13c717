"""How four pins hold a picture on the board."""

import cmath
import math
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.map import Grid, Hex, Map, Pin, Point
from dampfross.engine.map.kinds.underlay import pins_hold

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Mask: TypeAlias = NDArray[np.bool_]

_PARTS = 100
"""A pin's place on the board is in hundredths of a hex."""
_FURTHEST = 1_000_000
"""What a file can hold."""


def pin_at(pixel: Point, point: Point) -> Pin:
    """The pin that holds this pixel on this point of the board."""
    values = *pixel, point[0] * _PARTS, point[1] * _PARTS
    return Pin(*(round(min(max(it, -_FURTHEST), _FURTHEST)) for it in values))


def point_of(pin: Pin) -> Point:
    return pin.x / _PARTS, pin.y / _PARTS


def pinned_hex(pin: Pin, grid: Grid) -> Hex | None:
    """The hex in whose very middle the pin is."""
    at = grid.layout.hex_at(*point_of(pin))
    is_central = math.dist(grid.layout.centre(at), point_of(pin)) < 1 / _PARTS
    return at if is_central and at in grid else None


def first_pins(width: int, height: int, grid: Grid, turns: int = 0) -> tuple[Pin, ...]:
    """Pins in the corners of a picture that lies amid the sheet, after quarter turns clockwise."""
    across, down = (height, width) if turns % 2 else (width, height)
    right, bottom = grid.extent
    scale = min(right / across, bottom / down)
    x, y = across * scale / 2, down * scale / 2
    corners = [(-x, -y), (x, -y), (x, y), (-x, y)]
    points = [(right / 2 + dx, bottom / 2 + dy) for dx, dy in corners]
    pixels = [(0, 0), (width, 0), (width, height), (0, height)]
    return tuple(pin_at(it, points[(n + turns) % 4]) for n, it in enumerate(pixels))


def perspective(pins: Sequence[Pin]) -> Floats:
    """The matrix that takes a point of the board to its pixel. The pins must hold."""

    def from_basis(points: Sequence[Sequence[float]]) -> Floats:
        columns = np.array([(x, y, 1) for x, y in points], dtype=np.float64).T
        return columns[:, :3] * np.linalg.solve(columns[:, :3], columns[:, 3])

    pixels, points = [it[:2] for it in pins], [point_of(it) for it in pins]
    return from_basis(pixels) @ np.linalg.inv(from_basis(points))


def project(matrix: Floats, xs: Floats, ys: Floats) -> tuple[Floats, Floats]:
    """Where `matrix` takes these points. Those beyond the horizon land far off."""
    x, y, depth = (row[0] * xs + row[1] * ys + row[2] for row in matrix)
    ahead = depth > 1e-9
    depth = np.where(ahead, depth, 1)
    return np.where(ahead, x / depth, -_FURTHEST), np.where(ahead, y / depth, -_FURTHEST)


def projected(matrix: Floats, points: Floats) -> Floats:
    """Like `project`, with x and y along the last axis."""
    return np.stack(project(matrix, points[..., 0], points[..., 1]), axis=-1)


def pixel_under(pins: Sequence[Pin], point: Point) -> Point:
    x, y = project(perspective(pins), np.array(point[0]), np.array(point[1]))
    return float(x), float(y)


def hexes_after(old: Map, new: Map, hexes: Sequence[Hex]) -> dict[Hex, Hex]:
    """Which hex of `new` shows the same part of the picture as each of these did in `old`."""
    if not (old.underlay and new.underlay):
        return {}
    before, after = old.underlay.pins, new.underlay.pins
    if not (pins_hold(before) and pins_hold(after)):
        return {}
    centres = np.array([old.layout.centre(at) for at in hexes]).reshape(-1, 2)
    xs, ys = project(np.linalg.inv(perspective(after)) @ perspective(before), *centres.T)
    points = zip(xs.tolist(), ys.tolist(), strict=True)
    return {at: new.layout.hex_at(*point) for at, point in zip(hexes, points, strict=True)}


def quarter_turns(pins: Sequence[Pin]) -> int:
    """By about how many the picture is turned, clockwise."""
    pixels = [complex(it.pixel_x, it.pixel_y) for it in pins]
    middle = sum(pixels) / len(pixels)
    turn = sum(
        complex(it.x, it.y) * (at - middle).conjugate() for it, at in zip(pins, pixels, strict=True)
    )
    return round(cmath.phase(turn) / (cmath.pi / 2)) % 4
