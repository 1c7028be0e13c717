"""Cutting a large picture into sheets of paper. Pure geometry."""

import math
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

from dampfross.editor.features.printing.options import Size
from dampfross.engine.map.hexes import row_letters

OVERLAP = 8.0
"""How much of the picture two neighbouring sheets share. The seam runs down its middle."""
FOOT = 8.0
"""The strip below the picture, for the sheet's name and the ruler."""


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self) -> Size:
        return Size(self.right - self.left, self.bottom - self.top)


class PaperTile(NamedTuple):
    row: int
    column: int
    own: Bounds
    """The part of the picture that this sheet shows once all are joined."""
    printed: Bounds
    """That, and half the overlap beyond each seam."""

    @property
    def name(self) -> str:
        return f"{row_letters(self.row)}{self.column + 1}"


class Tiling(NamedTuple):
    paper: Size
    """Upright or on its side."""
    rows: int
    columns: int
    tiles: tuple[PaperTile, ...]

    def beside(self, tile: PaperTile, down: int, right: int) -> PaperTile | None:
        place = tile.row + down, tile.column + right
        return next((it for it in self.tiles if (it.row, it.column) == place), None)


def printable(paper: Size, margin: float) -> Size:
    """How much of a picture one sheet can hold."""
    return Size(paper.width - 2 * margin, paper.height - 2 * margin - FOOT)


def count_sheets(picture: Size, paper: Size, margin: float) -> tuple[int, int]:
    """The rows and the columns that are needed, with the paper this way round.

    >>> count_sheets(Size(388, 277), Size(210, 297), 6)
    (1, 2)
    """
    room = printable(paper, margin)
    return _count(picture.height, room.height), _count(picture.width, room.width)


def least_sheets(picture: Size, paper: Size, margin: float) -> int:
    return min(math.prod(count_sheets(picture, it, margin)) for it in (paper, paper.turned()))


def cut_into_tiles(
    picture: Size, paper: Size, margin: float, wanted: Callable[[Bounds], bool] = lambda box: True
) -> Tiling:
    """The fewest sheets, upright unless fewer will do on their side.

    A sheet is left out if its part of the picture is not `wanted`. All have an equal share, unless
    filling them from one end leaves out more.
    """
    tilings = (
        _cut(picture, it, margin, wanted, ends)
        for ends in product((0, 1, -1), repeat=2)
        for it in (paper, paper.turned())
    )
    return min(tilings, key=lambda it: len(it.tiles))


def _cut(
    picture: Size,
    paper: Size,
    margin: float,
    wanted: Callable[[Bounds], bool],
    ends: tuple[int, ...],
) -> Tiling:
    rows, columns = count_sheets(picture, paper, margin)
    room, half = printable(paper, margin), OVERLAP / 2
    xs, ys = map(_seams, picture, room, (columns, rows), ends)
    tiles = []
    for row in range(rows):
        for column in range(columns):
            own = Bounds(xs[column], ys[row], xs[column + 1], ys[row + 1])
            printed = Bounds(
                max(own.left - half, 0),
                max(own.top - half, 0),
                min(own.right + half, picture.width),
                min(own.bottom + half, picture.height),
            )
            if wanted(own):
                tiles.append(PaperTile(row, column, own, printed))
    # A first row or column may have held nothing but the margin.
    top, left = (
        min((it.row for it in tiles), default=0),
        min((it.column for it in tiles), default=0),
    )
    tiles = [it._replace(row=it.row - top, column=it.column - left) for it in tiles]
    return Tiling(paper, rows - top, columns - left, tuple(tiles))


def _count(length: float, room: float) -> int:
    return max(math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9), 1)


def _seams(length: float, room: float, count: int, end: int) -> list[float]:
    """With `end` 1 the sheets are filled from the start, and with -1 from the other end."""
    step = room - OVERLAP if end else (length - OVERLAP) / count
    seams = [0, *(OVERLAP / 2 + step * n for n in range(1, count)), length]
    return [length - it for it in reversed(seams)] if end < 0 else seams
