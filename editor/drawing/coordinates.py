"""The names of hexes: in the margin, and in the hexes themselves."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF

from dampfross.editor.drawing.lettering import Caption, Face, paint_captions
from dampfross.editor.drawing.shapes import rows_and_columns
from dampfross.editor.drawing.surface import Surface
from dampfross.engine.map import Grid, Hex, HexNames, Map
from dampfross.engine.map.layout import PITCH

MARGIN = 0.9
"""The card's blank edge around the hexes."""
_ROOM = 34
"""The pixels that a hex's name needs. Smaller hexes share one name among several."""


class Crop(NamedTuple):
    """The rows and columns that are shown. Hexes keep their places and their names."""

    rows: range
    columns: range

    @classmethod
    def whole(cls, grid: Grid) -> "Crop":
        return cls(range(grid.rows), range(grid.columns))

    def area(self, grid: Grid) -> QRectF:
        across, down = (1, PITCH) if grid.layout.pointy else (PITCH, 1)
        extent = Grid(grid.layout, len(self.rows), len(self.columns)).extent
        return QRectF(self.columns.start * across, self.rows.start * down, *extent)


def paint_coordinates(surface: Surface, names: HexNames, crop: Crop) -> None:
    size = min(max(0.32, 9 / surface.scale), 0.55)
    if size * surface.scale >= 6.5:
        paint_captions(surface, _in_margin(surface, names, size, crop))


def paint_hex_names(surface: Surface, map: Map) -> None:
    step = 1 if surface.scale >= _ROOM else math.ceil(1.5 * _ROOM / surface.scale)
    size = max(0.17, 8 / surface.scale)
    drop = 0.38 if step == 1 else 0
    rows, columns = rows_and_columns(map.grid, surface.area, 0.5 + 2 * size)
    hexes = (
        Hex(row, column)
        for row in rows[-rows.start % step :: step]
        for column in columns[-columns.start % step :: step]
    )
    places = ((at, map.layout.centre(at)) for at in hexes if map.is_on_board(at))
    paint_captions(
        surface,
        (
            Caption(map.names.of(at), Face.REGULAR, size, surface.inks.dot, x, y + drop)
            for at, (x, y) in places
        ),
    )


def _in_margin(surface: Surface, names: HexNames, size: float, crop: Crop) -> Iterator[Caption]:
    """Each row and column has the part of its name that holds for the hex at that edge."""
    grid, area, ink = names.grid, surface.area, surface.inks.edge
    shown, (rows, columns) = crop.area(grid), rows_and_columns(grid, area, 1)
    lettered_rows = not names.naming or names.naming.letters.counts_rows

    def caption(at: Hex, lettered: bool, x: float, y: float) -> Caption:
        text = str(names.parts(at)[0 if lettered else 1])
        return Caption(text, Face.REGULAR, min(size, 0.45) if len(text) > 2 else size, ink, x, y)

    for x, end in (shown.left() - MARGIN / 2, 0), (shown.right() + MARGIN / 2, -1):
        for row in rows if area.left() - 1 < x < area.right() + 1 else ():
            if row in crop.rows:
                at = Hex(row, crop.columns[end])
                yield caption(at, lettered_rows, x, grid.layout.centre(at)[1])
    for y, end in (shown.top() - MARGIN / 2, 0), (shown.bottom() + MARGIN / 2, -1):
        for column in columns if area.top() - 1 < y < area.bottom() + 1 else ():
            if column in crop.columns:
                at = Hex(crop.rows[end], column)
                yield caption(at, not lettered_rows, grid.layout.centre(at)[0], y)
