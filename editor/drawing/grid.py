"""The lines between the hexes, and the rim of the board."""

from functools import lru_cache

import numpy as np
from PySide6.QtGui import QPainter, QPainterPath

from dampfross.editor.drawing.ground import OFF, Ground, Patch
from dampfross.editor.drawing.shapes import faded, pen, polyline, steps
from dampfross.editor.drawing.surface import Look, Motif, Surface
from dampfross.engine.map import Layout
from dampfross.engine.map.layout import RADIUS

_FADE = 12, 24
"""The grid comes into view between these many pixels a hex."""
_WIDTH = 0.014


def paint_grid(
    surface: Surface, ground: Ground, patch: Patch, *, bold: bool, solid: bool = False
) -> None:
    """A `bold` grid can be seen on a photo, and from further off.

    A `solid` one is opaque, which a PDF can hold as lines rather than as their outlines.
    """
    strength = min(((1 + bold) * surface.scale - _FADE[0]) / (_FADE[1] - _FADE[0]), 1)
    if strength <= 0:
        return
    opacity, pixels = 0.06 + (0.2 if bold else 0.15) * strength, surface.density * _WIDTH
    if solid:
        line = pen(surface.inks.grid, 0 if surface.raster and pixels < 1.5 else _WIDTH, flat=True)
    elif surface.raster and pixels < 2.5:
        # Qt draws lines of one pixel many times faster, so a darker one stands in for a wider.
        line = pen(faded(surface.inks.grid, opacity * max(pixels, 1)), 0)
    else:
        line = pen(faded(surface.inks.grid, opacity), _WIDTH, flat=True)
    for x, y, length, on_board in patch.runs(np.sign(ground.elements[patch.ids], dtype=np.int64)):
        if on_board:
            surface.painter.strokePath(_mesh(ground.grid.layout, length).translated(x, y), line)


def paint_rim(surface: Surface, ground: Ground, patch: Patch) -> None:
    on_board = ground.elements[patch.ids] != OFF
    rim = (ground.around(patch.ids) == OFF) & on_board[:, None]
    if not rim.any():
        return
    hexes, directions = np.divmod(np.flatnonzero(rim), 6)
    dx, dy = np.array(steps(ground.grid.layout))[directions].T / 2
    surface.stamp(_RIM, patch.xs[hexes] + dx, patch.ys[hexes] + dy, directions % 3)


@lru_cache(maxsize=256)
def _mesh(layout: Layout, length: int) -> QPainterPath:
    """Three sides of each hex in a line. The other three are a neighbour's, or on the rim."""
    lines = [[(n / 2 - 0.5, -RADIUS if n % 2 else -RADIUS / 2) for n in range(2 * length + 1)]]
    lines += [[(at - 0.5, -RADIUS / 2), (at - 0.5, RADIUS / 2)] for at in range(length)]
    path = QPainterPath()
    for line in lines:
        path.addPath(polyline(line if layout.pointy else [(y, x) for x, y in line]))
    return path


def _draw_rim(painter: QPainter, direction: int, look: Look) -> None:
    dx, dy = (it * RADIUS / 2 for it in steps(look.layout)[direction])
    painter.strokePath(polyline([(dy, -dx), (-dy, dx)]), pen(look.inks.edge, look.width(0.035, 1)))


_RIM = Motif(_draw_rim, 0.36)
