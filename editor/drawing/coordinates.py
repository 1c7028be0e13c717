"""The names of hexes: in the margin, and in the hexes themselves."""

import math
from collections.abc import Iterator

from dampfross.editor.drawing.lettering import Caption, Face, paint_captions
from dampfross.editor.drawing.shapes import rows_and_columns
from dampfross.editor.drawing.surface import Surface
from dampfross.engine.map import Grid, Hex, Map
from dampfross.engine.map.hexes import row_letters

MARGIN = 0.9
"""The card's blank edge around the hexes."""
_ROOM = 34
"""The pixels that a hex's name needs. Smaller hexes share one name among several."""


def paint_coordinates(surface: Surface, grid: Grid) -> None:
    size = min(max(0.32, 9 / surface.scale), 0.55)
    if size * surface.scale >= 6.5:
        paint_captions(surface, _in_margin(surface, grid, size))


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
            Caption(str(at), Face.REGULAR, size, surface.inks.dot, x, y + drop)
            for at, (x, y) in places
        ),
    )


def _in_margin(surface: Surface, grid: Grid, size: float) -> Iterator[Caption]:
    area, layout, ink = surface.area, grid.layout, surface.inks.edge
    width, height = grid.extent
    rows, columns = rows_and_columns(grid, area, 1)
    for x in (-MARGIN / 2, width + MARGIN / 2):
        for row in rows if area.left() - 1 < x < area.right() + 1 else ():
            y = layout.centre(Hex(row, 0 if x < 0 else grid.columns - 1))[1]
            yield Caption(row_letters(row), Face.REGULAR, size, ink, x, y)
    for y in (-MARGIN / 2, height + MARGIN / 2):
        for column in columns if area.top() - 1 < y < area.bottom() + 1 else ():
            x = layout.centre(Hex(0 if y < 0 else grid.rows - 1, column))[0]
            narrow = min(size, 0.45) if column >= 99 else size
            yield Caption(str(column + 1), Face.REGULAR, narrow, ink, x, y)
