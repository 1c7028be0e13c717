"""The flat colours of land and water, with foreign land muted."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from dampfross.editor.drawing.ground import LAND, Ground, Patch
from dampfross.editor.drawing.shapes import mixed, polygon, zigzag
from dampfross.editor.drawing.sheet import Sheet
from dampfross.editor.drawing.style import Inks
from dampfross.engine.map import LAKE, MOUNTAIN, PLAIN, SEA, VOID, Layout, Terrain
from dampfross.engine.map.layout import PITCH

_BRICKS = 11
"""Below this many pixels a hex nobody can tell its shape, and rectangles are much quicker."""


def ground_colour(terrain: Terrain | None, inks: Inks) -> QColor:
    """The colour of a terrain at home. None is a symbol that the map does not declare."""
    if terrain is None:
        return QColor(inks.unknown)
    standard = {
        PLAIN: inks.plain,
        MOUNTAIN: inks.mountain,
        LAKE: inks.lake,
        SEA: inks.sea,
        VOID: inks.card,
    }
    colour = QColor(standard.get(terrain) or terrain.colour or "")
    # Terrains that state no colour must still differ from each other.
    hue = sum(map(ord, terrain.symbol)) * 47 % 360
    return colour if colour.isValid() else QColor.fromHsl(hue, 80, 185)


def paint_terrain(sheet: Sheet, ground: Ground, patch: Patch) -> None:
    painter, layout, tints = sheet.painter, ground.grid.layout, len(sheet.inks.foreign)
    owners = ground.owners.of[patch.ids] * (ground.elements[patch.ids] == LAND)
    tint = np.where(owners > 0, (owners - 1) % tints + 1, 0)
    runs = list(patch.runs(ground.symbols[patch.ids].astype(np.int64) * (tints + 1) + tint))
    colours = {
        shade: _colour(ground, *divmod(shade, tints + 1), sheet.inks)
        for shade in {run[3] for run in runs}
    }
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    if sheet.raster and sheet.density < _BRICKS:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for x, y, length, shade in runs:
            if layout.pointy:
                brick = QRectF(x - 0.5, y - PITCH / 2, length + 0.01, PITCH + 0.01)
            else:
                brick = QRectF(x - PITCH / 2, y - 0.5, PITCH + 0.01, length + 0.01)
            painter.fillRect(brick, colours[shade])
    else:
        for x, y, length, shade in runs:
            painter.setBrush(colours[shade])
            painter.drawPolygon(_strip(layout, length, sheet.look.bleed).translated(x, y))
    painter.restore()


def _colour(ground: Ground, symbol: int, tint: int, inks: Inks) -> QColor:
    terrain = ground.map.terrain_by_symbol.get(chr(symbol))
    colour = ground_colour(terrain, inks)
    if not tint or terrain is None:
        return colour
    if terrain is MOUNTAIN:
        return mixed(colour, inks.foreign[tint - 1], 0.75).darker(105)
    return mixed(colour, inks.foreign[tint - 1], 0.85 if terrain is PLAIN else 0.5)


@lru_cache(maxsize=1024)
def _strip(layout: Layout, length: int, bleed: float) -> QPolygonF:
    """The outline of so many hexes in a line, the first of them around (0, 0)."""
    edge = [(along, across - bleed) for along, across in zigzag(length)]
    edge[0], edge[-1] = (edge[0][0] - bleed, edge[0][1]), (edge[-1][0] + bleed, edge[-1][1])
    outline = edge + [(along, -across) for along, across in reversed(edge)]
    return polygon(outline if layout.pointy else [(y, x) for x, y in outline])
