"""The tileset's picture, as a PNG. It is made without Qt, so that converting needs none."""

import colorsys
import struct
import zlib
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.map import LAKE, MOUNTAIN, PLAIN, SEA, Terrain
from dampfross.engine.tiled.geometry import Geometry

_Field: TypeAlias = NDArray[np.float64]

COLUMNS = 8
_COLOURS = {PLAIN: "#f5e9c4", MOUNTAIN: "#e2c994", LAKE: "#b4e0e4", SEA: "#8fbdd6"}
_UNDECLARED = "#ff4fd8"


def tileset_png(terrains: Sequence[Terrain], geometry: Geometry) -> bytes:
    """One tile for each terrain, `COLUMNS` to a row."""
    width, height = geometry.width, geometry.height
    rows, columns = -(-len(terrains) // COLUMNS), min(len(terrains), COLUMNS)
    pixels = np.zeros((rows * height, columns * width, 4), np.uint8)
    for place, terrain in enumerate(terrains):
        top, left = place // COLUMNS * height, place % COLUMNS * width
        pixels[top : top + height, left : left + width] = _tile(terrain, geometry)
    header = struct.pack(">2I5B", columns * width, rows * height, 8, 6, 0, 0, 0)
    content = zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels))
    chunks = (b"IHDR" + header, b"IDAT" + content, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(it) - 4) + it + struct.pack(">I", zlib.crc32(it)) for it in chunks
    )


def _tile(terrain: Terrain, geometry: Geometry) -> _Field:
    """Each figure is given by how many pixels inside it a point lies, which smooths its edge."""
    width, height = geometry.width, geometry.height
    y, x = np.indices((height, width)) + 0.5 - np.array([height, width])[:, None, None] / 2
    along, across = (abs(x), abs(y)) if geometry.layout.pointy else (abs(y), abs(x))
    half, tip = min(width, height) / 2, max(width, height) / 2
    slope = (tip - geometry.side / 2) / half
    inside = np.minimum(half - along, (tip - across - along * slope) / np.hypot(1, slope))
    colours = np.zeros((height, width, 3)) + _ground(terrain)

    def paint(figure: _Field, colour: str, opacity: float = 1) -> None:
        colours[:] += (_rgb(colour) - colours) * np.clip(figure + 0.5, 0, 1)[..., None] * opacity

    if terrain == MOUNTAIN:
        peak = np.minimum(11 - y, (y + 15 - 1.45 * abs(x)) / 1.76)
        paint(peak, "#86653c")
        paint(peak - 1.3, "#b8925c")
        paint(np.minimum(peak - 1.3, -x), "#f6e8c2")
    elif terrain == SEA:
        wave = abs(abs(y - 1.5 * np.sin(x / 2)) - 5)
        paint(np.minimum(0.8 - wave, 12 - abs(x)), "#e9f6f3")
    paint(0.7 - inside, "#4a4030", 0.35)
    pixels: _Field = np.dstack([colours, 255 * np.clip(inside + 1, 0, 1)]).round()
    return pixels


def _ground(terrain: Terrain) -> _Field:
    if colour := _COLOURS.get(terrain) or terrain.colour or (not terrain.name and _UNDECLARED):
        return _rgb(colour)
    return np.array(
        [255 * it for it in colorsys.hls_to_rgb(ord(terrain.symbol) * 47 % 360 / 360, 0.73, 0.31)]
    )


def _rgb(colour: str) -> _Field:
    digits = colour[1:7] if len(colour) >= 7 else "".join(it * 2 for it in colour[1:4])
    return np.array(list(bytes.fromhex(digits)), float)
