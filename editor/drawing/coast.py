"""The shore: a rounded line, with a beach on one side and shallows on the other.

It is put together from pieces that reach from the middle of one side to the middle of the next.
"""

import math
from enum import IntEnum
from functools import lru_cache

import numpy as np
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dampfross.editor.drawing.ground import LAND, OFF, WATER, Ground, Patch
from dampfross.editor.drawing.shapes import hexagon, mixed, polyline, steps
from dampfross.editor.drawing.surface import Look, Motif, Surface
from dampfross.engine.map import LAKE, Point
from dampfross.engine.map.layout import RADIUS


class _Turn(IntEnum):
    """What the shore does in a corner, going clockwise round the water."""

    ENDS = OFF
    BAY = LAND
    CAPE = WATER
    BEGINS = 3


_CURVE = 0.35
"""The radius of bays and capes."""
_SHALLOWS = ((0.33, 0.16), (0.2, 0.36), (0.1, 0.6))
"""How far out each band reaches, and how pale it is."""
_BEACH = 0.085


def paint_coast(surface: Surface, ground: Ground, patch: Patch) -> None:
    wet = ground.elements[patch.ids] == WATER
    ids, xs, ys = patch.ids[wet], patch.xs[wet], patch.ys[wet]
    around = ground.around(ids)
    hexes, directions = np.nonzero(around == LAND)
    if not len(hexes):
        return
    turns = around[hexes, (directions + 1) % 6].astype(np.int64)
    begins = around[hexes, directions - 1] == OFF
    corners = np.append(directions, directions[begins] - 1)
    turns = np.append(turns, np.full(begins.sum(), _Turn.BEGINS))
    hexes, directions = np.append(hexes, hexes[begins]), np.append(directions, directions[begins])
    dx, dy = np.array(hexagon(ground.grid.layout))[corners].T
    variants = (directions * 4 + turns) * 2 + (ground.symbols[ids[hexes]] == ord(LAKE.symbol))
    surface.stamp(_SHORE, xs[hexes] + dx, ys[hexes] + dy, variants)


def _draw_shore(painter: QPainter, variant: int, look: Look) -> None:
    direction, turn = divmod(variant // 2, 4)
    dx, dy = steps(look.layout)[direction]
    painter.rotate(math.degrees(math.atan2(dy, dx)) + 90)
    if turn == _Turn.BEGINS:
        painter.scale(-1, 1)
    for band, colour in _bands(_Turn(turn), variant % 2, look):
        painter.fillPath(band, colour)


@lru_cache(maxsize=16)
def _bands(turn: _Turn, lake: int, look: Look) -> list[tuple[QPainterPath, QColor]]:
    inks, line = look.inks, look.width(0.03, 1) / 2
    bands = [
        (0.0, reach, mixed(inks.lake if lake else inks.sea, inks.surf, paleness))
        for reach, paleness in _SHALLOWS[lake:]
    ]
    bands += [(-_BEACH, 0.0, QColor(inks.beach)), (-line, line, QColor(inks.coast))]
    # Each band is longer than the one beneath it, whose end would else show as a seam.
    return [
        (_band(turn, near, far, min(look.bleed * (1 + index / 2), 0.12)), colour)
        for index, (near, far, colour) in enumerate(bands)
    ]


def _band(turn: _Turn, near: float, far: float, overlap: float) -> QPainterPath:
    return polyline(_beside(turn, near, overlap) + _beside(turn, far, overlap)[::-1], closed=True)


def _beside(turn: _Turn, offset: float, overlap: float) -> list[Point]:
    """A line at `offset` from a shore that comes from the left to (0, 0), with water below."""
    start = -RADIUS / 2 - overlap, offset
    if turn in (_Turn.ENDS, _Turn.BEGINS):
        return [start, (abs(offset) * math.tan(math.pi / 6), offset)]
    sign = 1 if turn == _Turn.BAY else -1
    tangent, radius = _CURVE * math.tan(math.pi / 6), _CURVE - sign * offset
    arc = [
        (radius * math.sin(angle) - tangent, sign * (_CURVE - radius * math.cos(angle)))
        for angle in (math.pi / 3 * step / 10 for step in range(11))
    ]
    rest = RADIUS / 2 - tangent + overlap
    return [start, *arc, (arc[-1][0] + rest / 2, arc[-1][1] + sign * rest * math.sin(math.pi / 3))]


_SHORE = Motif(_draw_shore, 0.56)
