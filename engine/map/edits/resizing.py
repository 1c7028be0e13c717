"""Changing the sheet and the board on it: resizing, cropping, turning it whole, and its shape."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from dampfross.engine.map.areas import Area, corners
from dampfross.engine.map.document import MAX_SIZE, Map
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.painting import paint_symbols, paint_terrain
from dampfross.engine.map.edits.relocate import Losses, Reshaped, relocate
from dampfross.engine.map.features import PLAIN, VOID, Terrain
from dampfross.engine.map.grid import Grid
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds import held_hexes
from dampfross.engine.map.kinds.countries import refit_countries
from dampfross.engine.map.layout import Layout
from dampfross.engine.map.motion import Motion, Turn
from dampfross.engine.map.territory import Territory
from dampfross.engine.messages import Message


class Margins(NamedTuple):
    """How many rows or columns to add on each side; below zero, to cut off."""

    top: int = 0
    bottom: int = 0
    left: int = 0
    right: int = 0

    @classmethod
    def around(cls, grid: Grid, area: Area) -> "Margins":
        """Those that crop the sheet to an area."""
        first, last = corners(area)
        return cls(
            -first.row, last.row + 1 - grid.rows, -first.column, last.column + 1 - grid.columns
        )

    def size(self, grid: Grid) -> tuple[int, int]:
        """The rows and columns that the sheet has with them."""
        return grid.rows + self.top + self.bottom, grid.columns + self.left + self.right


def resize(
    map: Map, territory: Territory, margins: Margins, ground: Terrain | None = None
) -> Reshaped:
    """New hexes get `ground`, or else go on as the edge was: land, sea or off the board.

    >>> resize(Map.blank("", 2, 2), {}, Margins(top=1)).map.layout.value
    'even-r'
    """
    motion, grid = _with_margins(Motion(map.layout, map.layout), map.grid, margins)
    moved = _move_contents(map, territory, motion, grid)
    new: list[Hex] = []

    def symbol(at: Hex) -> str:
        old = Hex(at.row - margins.top, at.column - margins.left)
        if old in map.grid:
            return map.symbol_at(old)
        new.append(at)
        if ground:
            return ground.symbol
        row, column = min(old.row, map.grid.rows - 1), min(old.column, map.grid.columns - 1)
        return _continued(map, Hex(max(row, 0), max(column, 0)))

    terrain = tuple(
        "".join(symbol(Hex(row, column)) for column in range(grid.columns))
        for row in range(grid.rows)
    )
    return _refitted(moved._replace(map=replace(moved.map, terrain=terrain)), new)


def resizing_losses(map: Map, territory: Territory, margins: Margins) -> Losses:
    """Those of `resize`, found more quickly."""
    return _move_contents(
        map, territory, *_with_margins(Motion(map.layout, map.layout), map.grid, margins)
    ).losses


def turn_sheet(map: Map, territory: Territory, turn: Turn) -> Reshaped:
    """Turn or flip the whole map, on a sheet that is just large enough."""
    kept = list(map.grid)
    if turn in (Turn.LEFT, Turn.RIGHT):
        # Without this, every turn would add more empty corners.
        used = held_hexes(map)
        kept = [at for at in kept if map.is_on_board(at) or at in used] or kept
    motions = (Motion(map.layout, it).turned(turn) for it in (map.layout, _other(map.layout)))
    motion, grid = min((_tightest(it, kept) for it in motions), key=lambda framed: len(framed[1]))
    moved = _move_contents(map, territory, motion, grid)
    empty = replace(moved.map, terrain=(VOID.symbol * grid.columns,) * grid.rows)
    turned = paint_symbols(empty, ((motion(at), map.symbol_at(at)) for at in kept))
    return moved._replace(map=turned, area=frozenset(grid))


def take_off(map: Map, territory: Territory, hexes: Collection[Hex]) -> Reshaped:
    """Make hexes no part of the board. All that lay on them goes, except for labels."""
    gone = frozenset(at for at in hexes if map.is_on_board(at))
    left = relocate(map, territory, lambda at: None if at in gone else at, None)
    board = paint_terrain(left.map, gone, VOID.symbol)
    return _refitted(left._replace(map=board), ())


def put_back(map: Map, territory: Territory, hexes: Iterable[Hex]) -> Reshaped:
    """Make hexes part of the board again, as land or water like the nearest that is."""
    new = sorted({at for at in hexes if at in map.grid and not map.is_on_board(at)})
    around = {it for at in new for it in map.layout.neighbours(at) if map.is_on_board(it)}
    symbols = {at: _continued(map, at) for at in sorted(around)}
    waiting, reached = set(new), list(symbols)
    for here in reached:
        for there in waiting.intersection(map.layout.neighbours(here)):
            waiting.remove(there)
            reached.append(there)
            symbols[there] = symbols[here]
    board = paint_symbols(map, ((at, symbols.get(at, PLAIN.symbol)) for at in new))
    return _refitted(Reshaped(board, territory), new)


def _continued(map: Map, at: Hex) -> str:
    return PLAIN.symbol if map.is_land(at) else map.symbol_at(at)


def _refitted(result: Reshaped, new: Collection[Hex]) -> Reshaped:
    map, land = refit_countries(result.map, result.territory, result.territory, new, new, cut=True)
    return result._replace(map=map, territory=land)


def _other(layout: Layout) -> Layout:
    return next(it for it in Layout if it.pointy == layout.pointy and it is not layout)


def _with_margins(motion: Motion, grid: Grid, margins: Margins) -> tuple[Motion, Grid]:
    """Shift by whole rows and columns. An odd number of lines makes the others the shifted ones."""
    rows, columns = margins.size(grid)
    if not (1 <= rows <= MAX_SIZE and 1 <= columns <= MAX_SIZE):
        raise EditError(
            Message(
                "bad-size",
                "That would make {rows} rows and {columns} columns. A map has 1 to {most} of each.",
                rows=rows,
                columns=columns,
                most=MAX_SIZE,
            )
        )
    layout, at = motion.target, Hex(0, 0)
    if (margins.top if layout.pointy else margins.left) % 2:
        layout = _other(layout)
    to = Hex(motion(at).row + margins.top, motion(at).column + margins.left)
    return replace(motion, target=layout).sending(at, to), Grid(layout, rows, columns)


def _tightest(motion: Motion, hexes: list[Hex]) -> tuple[Motion, Grid]:
    nothing = Grid(motion.target, 0, 0)
    return _with_margins(
        motion, nothing, Margins.around(nothing, frozenset(motion(at) for at in hexes))
    )


def _move_contents(map: Map, territory: Territory, motion: Motion, grid: Grid) -> Reshaped:
    """All but the terrain."""

    def where(at: Hex) -> Hex | None:
        to = motion(at)
        # What was beyond the edge already is kept, for as long as its hex has a name.
        return to if to in grid or (at not in map.grid and min(to) >= 0) else None

    moved = relocate(map, territory, where, motion, grid)
    carried = replace(moved.map, layout=grid.layout, motions=(*map.motions, motion))
    return moved._replace(map=carried)
