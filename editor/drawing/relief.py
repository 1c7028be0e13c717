"""Peaks on the mountains, and here and there grass on the plains and a wave on the sea."""

from functools import cache
from typing import NamedTuple

import numpy as np
from PySide6.QtGui import QColor, QPainter, QPainterPath

from dampfross.editor.drawing.ground import WATER, Ground, Patch
from dampfross.editor.drawing.shapes import faded, mixed, pen, polyline
from dampfross.editor.drawing.surface import Look, Motif, Surface
from dampfross.engine.map import MOUNTAIN, PLAIN, SEA, Point


class _Peak(NamedTuple):
    x: float
    foot: float
    half_width: float
    height: float


_RANGES = (
    (_Peak(0.16, 0.17, 0.27, 0.40), _Peak(-0.08, 0.25, 0.33, 0.58)),
    (_Peak(-0.17, 0.16, 0.26, 0.38), _Peak(0.07, 0.25, 0.34, 0.60)),
    (_Peak(-0.02, 0.19, 0.36, 0.58), _Peak(0.19, 0.27, 0.22, 0.28)),
    (_Peak(0.05, 0.18, 0.35, 0.55), _Peak(-0.17, 0.27, 0.24, 0.32)),
    (_Peak(0.0, 0.14, 0.30, 0.53), _Peak(-0.22, 0.23, 0.2, 0.27), _Peak(0.17, 0.28, 0.24, 0.33)),
)
"""Groups of peaks that fill a hex, each from back to front."""

# One peak's lines, with its summit at (0, -1) and its foot from (-1, 0) to (1, 0).
_LEFT = ((-1, 0), (-0.66, -0.32), (-0.5, -0.4), (-0.24, -0.78), (0, -1))
_RIGHT = ((0, -1), (0.2, -0.8), (0.32, -0.56), (0.5, -0.48), (0.74, -0.18), (1, 0))
_RIDGE = ((0.3, 0.08), (0.02, -0.2), (0.13, -0.42), (-0.07, -0.66))
_SNOW = ((-0.4, -0.55), (-0.24, -0.78), (0, -1), (0.2, -0.8), (0.32, -0.56), (0.14, -0.64))
_SNOW_LINE = ((0.04, -0.48), (-0.14, -0.64))
_FINE = 18
"""From this many pixels a hex there is room for small things."""


def paint_relief(
    surface: Surface, ground: Ground, patch: Patch, *, only_peaks: bool = False
) -> None:
    symbols, lots = ground.symbols[patch.ids], patch.lots()
    high = symbols == ord(MOUNTAIN.symbol)
    ids = patch.ids[high]
    snowy = (ground.symbols.take(ground.neighbours(ids)) == ord(MOUNTAIN.symbol)).all(axis=1)
    variants = lots[high] % len(_RANGES) * 4 + snowy * 2 + (ground.owners.of[ids] > 0)
    surface.stamp(PEAKS, patch.xs[high], patch.ys[high], variants)
    if only_peaks or surface.scale < _FINE:
        return
    open_sea = (symbols == ord(SEA.symbol)) & (lots % 7 == 0)
    open_sea[open_sea] = (ground.around(patch.ids[open_sea]) == WATER).all(axis=1)
    surface.stamp(WAVES, patch.xs[open_sea], patch.ys[open_sea], np.zeros_like(lots[open_sea]))
    meadow = (symbols == ord(PLAIN.symbol)) & (lots % 6 == 0) & (ground.owners.of[patch.ids] == 0)
    surface.stamp(_GRASS, patch.xs[meadow], patch.ys[meadow], lots[meadow] // 6 % 3)


def _draw_peaks(painter: QPainter, variant: int, look: Look) -> None:
    inks, snowy, foreign = look.inks, variant & 2, variant & 1
    light, shade, line = (
        mixed(ink, grey, 0.68 * foreign)
        for ink, grey in zip(
            (inks.rock_light, inks.rock_shade, inks.rock_line), inks.far_rock, strict=True
        )
    )
    outline = pen(faded(line, min(1, look.scale / 26)), look.width(0.022, 0.8))
    for peak in _RANGES[variant // 4]:
        painter.fillPath(_shape(peak, (*_LEFT, *_RIGHT, _RIDGE[0])), light)
        painter.fillPath(_shape(peak, _RIGHT + _RIDGE), shade)
        if snowy and peak.height > 0.5:
            painter.fillPath(_shape(peak, _SNOW + _SNOW_LINE), QColor(inks.snow))
            painter.fillPath(_shape(peak, _RIGHT + _RIDGE), faded(shade, 0.3))
        painter.strokePath(_shape(peak, _LEFT + _RIGHT[1:]), outline)


@cache
def _shape(peak: _Peak, points: tuple[Point, ...]) -> QPainterPath:
    return polyline((peak.x + x * peak.half_width, peak.foot + y * peak.height) for x, y in points)


def _draw_waves(painter: QPainter, variant: int, look: Look) -> None:
    path = QPainterPath()
    for left, y, crests in ((-0.27, -0.07, 3), (-0.12, 0.08, 2)):
        path.moveTo(left, y)
        for crest in range(crests):
            x = left + 0.17 * crest
            path.quadTo(x + 0.085, y + 0.1, x + 0.17, y)
    painter.strokePath(path, pen(faded(look.inks.surf, 0.6), look.width(0.022, 0.8)))


def _draw_grass(painter: QPainter, variant: int, look: Look) -> None:
    x, y = ((-0.17, 0.22), (0.18, 0.14), (0.02, 0.3))[variant]
    path = QPainterPath()
    for root, lean, height in ((-0.04, -0.05, 0.08), (0, 0, 0.12), (0.04, 0.05, 0.085)):
        path.moveTo(x + root, y)
        path.quadTo(x + root, y - height / 2, x + root + lean, y - height)
    painter.strokePath(path, pen(look.inks.grass, look.width(0.018, 0.7)))


PEAKS = Motif(_draw_peaks, 0.47, steps=1)
WAVES = Motif(_draw_waves, 0.3, steps=1)
_GRASS = Motif(_draw_grass, 0.34, steps=1)
