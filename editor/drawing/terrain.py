"""The flat colours of land and water, with foreign land muted."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.drawing.ground import LAND, Ground, Patch
from dampfross.editor.drawing.shapes import hexagon, mixed, polyline
from dampfross.editor.drawing.style import Inks
from dampfross.editor.drawing.surface import Look, Motif, Surface
from dampfross.engine.map import LAKE, MOUNTAIN, PLAIN, SEA, VOID, Terrain
from dampfross.engine.map.layout import RADIUS

_DARKEST_WASHED = 0.22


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
    colour = colour if colour.isValid() else QColor.fromHsl(hue, 80, 185)
    if not inks.wash or terrain in standard:
        return colour
    darkness = 1 - (colour.redF() + colour.greenF() + colour.blueF()) / 3
    return mixed(colour, "#ffffff", max(inks.wash, 1 - _DARKEST_WASHED / max(darkness, 0.01)))


def paint_terrain(surface: Surface, ground: Ground, patch: Patch) -> None:
    """Only hexes next to another colour are drawn as hexes. Rectangles fill the rest far sooner."""
    kinds = len(surface.inks.foreign) + 1
    symbols, owners = ground.symbols[patch.ids], ground.owners.of[patch.ids]
    neighbours = ground.neighbours(patch.ids).T
    around = ground.symbols.take(neighbours)
    inner = ((around == symbols) & (ground.owners.of.take(neighbours) == owners)).all(axis=0)
    # Plain at home may spill over, since its neighbours of other colours are drawn on top.
    inner |= (symbols == ord(PLAIN.symbol)) & (owners == 0) & (around != ord(VOID.symbol)).all(0)
    foreign = (owners > 0) & (ground.elements[patch.ids] == LAND)
    shades = symbols.astype(np.int64) * kinds + foreign * ((owners - 1) % (kinds - 1) + 1)
    present, places = np.unique(shades, return_inverse=True)
    colours = [_colour(ground, it // kinds, it % kinds, surface.inks) for it in present.tolist()]
    painter = surface.painter
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for x, y, length, place in patch.runs(np.where(inner, places, -1)):
        if place < 0:
            continue
        if ground.grid.layout.pointy:
            painter.fillRect(QRectF(x - 0.6, y - 0.6, length + 0.2, 1.2), colours[place])
        else:
            painter.fillRect(QRectF(x - 0.6, y - 0.6, 1.2, length + 0.2), colours[place])
    painter.restore()
    values = np.array([colour.rgb() & 0xFFFFFF for colour in colours], dtype=np.int64)
    surface.stamp(_HEX, patch.xs[~inner], patch.ys[~inner], values[places[~inner]])


def _colour(ground: Ground, symbol: int, tint: int, inks: Inks) -> QColor:
    terrain = ground.map.terrain_by_symbol.get(chr(symbol))
    colour = ground_colour(terrain, inks)
    if not tint or terrain is None or colour == QColor(inks.foreign[tint - 1]):
        return colour
    if terrain is MOUNTAIN:
        return mixed(colour, inks.foreign[tint - 1], 0.75).darker(105)
    return mixed(colour, inks.foreign[tint - 1], 0.85 if terrain is PLAIN else 0.5)


def _draw_hex(painter: QPainter, rgb: int, look: Look) -> None:
    outline = polyline(hexagon(look.layout, RADIUS + min(look.bleed, 0.12)), closed=True)
    painter.fillPath(outline, QColor.fromRgb(rgb))


_HEX = Motif(_draw_hex, 0.7, steps=2)
