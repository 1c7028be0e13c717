"""Rivers: rounded blue lines that begin thin and widen where they meet the water."""

import math

import numpy as np
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter

from dampfross.editor.drawing.bends import ARM, REACH, VARIANTS, Bends, bend_path, headings
from dampfross.editor.drawing.shapes import mixed, pen, polyline
from dampfross.editor.drawing.surface import Look, Motif, Surface
from dampfross.engine.map import Map

_ONWARD, _SPRING, _MOUTH = range(3)
_WIDTH = 0.15


def paint_rivers(surface: Surface, map: Map, bends: Bends) -> None:
    near = surface.area.adjusted(-REACH, -REACH, REACH, REACH)
    variants = bends.arms.copy()
    ends = np.flatnonzero(variants & (variants - 1) == 0)
    for end, x, y in zip(ends, bends.xs[ends].tolist(), bends.ys[ends].tolist(), strict=True):
        if near.contains(x, y):
            ((dx, dy),) = headings(int(variants[end]))
            ahead = map.layout.hex_at(x - dx * ARM, y - dy * ARM)
            kind = _MOUTH if map.is_water(ahead) else _SPRING if map.is_land(ahead) else _ONWARD
            variants[end] += kind * VARIANTS
    surface.stamp(_RIVER, bends.xs, bends.ys, variants)


def _draw_river(painter: QPainter, variant: int, look: Look) -> None:
    kind, arms = divmod(variant, VARIANTS)
    width, bank = look.width(_WIDTH, 1.8), 0.022
    strokes = (
        (look.inks.river_bank, width, ARM + look.bleed),
        (look.inks.river, width - 2 * bank, ARM + min(2.5 * look.bleed, 0.12)),
    )
    if kind == _ONWARD:
        for colour, wide, length in strokes:
            painter.strokePath(bend_path(arms, length), pen(colour, wide, flat=True))
        return
    ((dx, dy),) = headings(arms)
    painter.rotate(math.degrees(math.atan2(dy, dx)))
    for colour, wide, length in strokes:
        half, fill = wide / 2, QBrush(QColor(colour))
        if kind == _SPRING:
            edge = [(length, half), (ARM * 0.7, half * 0.9), (0.08, half * 0.5), (-half, 0)]
        else:
            flare = ((0.14, 0.004), (0.05, 0.018), (-0.01, 0.04), (-0.06, 0.075), (-0.085, 0.11))
            edge = [(length, half)] + [(x, half + wider) for x, wider in flare]
            if colour == look.inks.river:
                # The water opens the coast line and pales to the colour of the shallows.
                edge.append((-0.125, half + 0.08))
                paling = QLinearGradient(0.22, 0, -0.1, 0)
                paling.setStops(
                    [(0, QColor(colour)), (1, mixed(look.inks.sea, look.inks.surf, 0.6))]
                )
                fill = QBrush(paling)
        outline = polyline(edge + [(x, -y) for x, y in reversed(edge)], closed=True)
        painter.fillPath(outline, fill)


_RIVER = Motif(_draw_river, REACH)
