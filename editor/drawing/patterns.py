"""Patterns: for impassable terrain, and on paper the hexes' dots and what replaces colours."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from dampfross.editor.drawing.ground import LAND, OFF, WATER, Ground, Patch
from dampfross.editor.drawing.lettering import Caption, Face, paint_captions
from dampfross.editor.drawing.shapes import faded, hexagon, pen, polyline
from dampfross.editor.drawing.surface import Look, Motif, Surface
from dampfross.engine.map import LAKE, MOUNTAIN, SEA, STANDARD_TERRAINS, Layout, Point

_DOT = 0.036
_LINE = 0.013
_SIGNS: tuple[list[list[Point]], ...] = (
    [[(-1, 1), (1, 1)], [(0, 1), (0, -1)], [(-0.4, 1), (-0.9, -0.4)], [(0.4, 1), (0.9, -0.4)]],
    [[(0, 1.2), (0, 0.6), (-0.8, 0.6), (0, -1.2), (0.8, 0.6), (0, 0.6)]],
    [[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]],
    [[(-0.7, -0.7), (0.7, -0.7), (0.7, 0.7), (-0.7, 0.7), (-0.7, -0.7)]],
    [[(-1, -0.6), (0, 0.7), (1, -0.6)]],
)
"""For the terrains that a map declares: reeds, trees, crosses, squares and ticks."""


def paint_dots(surface: Surface, ground: Ground, patch: Patch) -> None:
    """Track is drawn from dot to dot. None is drawn on water, so the dots are faint there."""
    inks, peaks = surface.inks, ground.symbols[patch.ids] == ord(MOUNTAIN.symbol)
    for x, y, length, is_peak in patch.runs(peaks.astype(np.int64)):
        if is_peak:
            clearings = _dots(ground.grid.layout, length, 1.9 * _DOT)
            surface.painter.fillPath(clearings.translated(x, y), QColor(inks.rock_light))
    colours = {LAND: QColor(inks.dot), WATER: faded(inks.coast, 0.4)}
    elements = np.where(_is_impassable(ground, patch), OFF, ground.elements[patch.ids])
    for x, y, length, element in patch.runs(elements.astype(np.int64)):
        if element in colours:
            dots = _dots(ground.grid.layout, length, _DOT)
            surface.painter.fillPath(dots.translated(x, y), colours[element])


def paint_impassable(surface: Surface, ground: Ground, patch: Patch) -> None:
    """A lattice, whatever the terrain's colour."""
    if ground.map.impassable_symbols:
        closed = _is_impassable(ground, patch)
        surface.stamp(LATTICE, patch.xs[closed], patch.ys[closed], np.zeros(closed.sum(), np.int64))


def _is_impassable(ground: Ground, patch: Patch) -> NDArray[np.bool_]:
    symbols = [ord(it) for it in ground.map.impassable_symbols if len(it) == 1]
    return np.isin(ground.symbols[patch.ids], symbols)


def paint_patterns(surface: Surface, ground: Ground, patch: Patch) -> None:
    symbols = ground.symbols[patch.ids]

    def stamp(motif: Motif, where: NDArray[np.bool_], variant: int = 0) -> None:
        surface.stamp(motif, patch.xs[where], patch.ys[where], np.full(where.sum(), variant))

    stamp(_HATCHING, (ground.owners.of[patch.ids] > 0) & (ground.elements[patch.ids] == LAND))
    stamp(_SWELL, symbols == ord(SEA.symbol))
    stamp(_RIPPLES, symbols == ord(LAKE.symbol))
    declared = [it.symbol for it in ground.map.terrains]
    others = set(map(chr, np.unique(symbols).tolist())) - {it.symbol for it in STANDARD_TERRAINS}
    for symbol in sorted(others):
        where = symbols == ord(symbol)
        if symbol in declared[: len(_SIGNS)]:
            stamp(_SIGN, where, declared.index(symbol))
            continue
        # When the signs run out, a terrain shows its own symbol.
        places = zip(patch.xs[where].tolist(), patch.ys[where].tolist(), strict=True)
        letter = Caption(symbol, Face.BOLD, 0.3, surface.inks.country_text)
        paint_captions(surface, (letter._replace(x=x, y=y - 0.24) for x, y in places))


@lru_cache(maxsize=256)
def _dots(layout: Layout, length: int, radius: float) -> QPainterPath:
    path = QPainterPath()
    for at in range(length):
        path.addEllipse(QPointF(at, 0) if layout.pointy else QPointF(0, at), radius, radius)
    return path


@lru_cache(maxsize=4)
def _hatching(layout: Layout) -> QPainterPath:
    """Slanting lines that run on from hex to hex."""
    corners = [complex(*it) for it in hexagon(layout)]
    if layout.pointy:
        along = complex(math.cos(math.pi / 3), -math.sin(math.pi / 3))
    else:
        along = complex(math.cos(math.pi / 6), -math.sin(math.pi / 6))
    # Seen along the lines, the hex has a corner at either side and a flat at either end.
    radius, path = abs(corners[0]), QPainterPath()
    for aside in ((n + 0.5) * 0.75 * radius / 2 for n in range(-3, 3)):
        half = min(0.5, (radius - abs(aside)) * math.sqrt(3))
        ends = (complex(way * half, aside) * along for way in (-1, 1))
        path.addPath(polyline((it.real, it.imag) for it in ends))
    return path


def _draw_hatching(painter: QPainter, variant: int, look: Look) -> None:
    painter.strokePath(_hatching(look.layout), pen("#a8a8a8", 0.01, flat=True))


def _draw_lattice(painter: QPainter, variant: int, look: Look) -> None:
    ink, lines = pen(faded(look.inks.text, 0.4), 0.016, flat=True), _hatching(look.layout)
    painter.strokePath(lines, ink)
    painter.strokePath(QTransform.fromScale(-1, 1).map(lines), ink)


@lru_cache(maxsize=1)
def _swell() -> QPainterPath:
    path = QPainterPath()
    for y in (-0.2, 0.14):
        path.moveTo(-0.24, y)
        for x in (-0.24, -0.08, 0.08):
            path.quadTo(x + 0.08, y + 0.11, x + 0.16, y)
    return path


def _draw_swell(painter: QPainter, variant: int, look: Look) -> None:
    painter.strokePath(_swell(), pen(look.inks.country_text, _LINE))


def _draw_ripples(painter: QPainter, variant: int, look: Look) -> None:
    path = QPainterPath()
    for y, half in ((-0.27, 0.16), (-0.16, 0.28), (0.16, 0.28), (0.27, 0.16)):
        path.addPath(polyline([(-half, y), (half, y)]))
    painter.strokePath(path, pen(look.inks.country_text, _LINE))


def _draw_sign(painter: QPainter, variant: int, look: Look) -> None:
    path = QPainterPath()
    for x, y in ((0, -0.27), (-0.24, 0.13), (0.24, 0.13)):
        for line in _SIGNS[variant]:
            path.addPath(polyline((x + 0.085 * dx, y + 0.085 * dy) for dx, dy in line))
    painter.strokePath(path, pen(look.inks.country_text, 1.3 * _LINE))


_HATCHING = Motif(_draw_hatching, 0.6)
LATTICE = Motif(_draw_lattice, 0.6)
_SWELL = Motif(_draw_swell, 0.35)
_RIPPLES = Motif(_draw_ripples, 0.35)
_SIGN = Motif(_draw_sign, 0.42)
