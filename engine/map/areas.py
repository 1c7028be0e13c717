"""Ways to pick out an area: a set of hexes on the sheet."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

from dampfross.engine.map.document import Map
from dampfross.engine.map.grid import Grid
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.layout import Layout, Point

Area: TypeAlias = frozenset[Hex]


def rectangle(grid: Grid, one: Hex, other: Hex) -> Area:
    """The rows and columns from one corner to the other, as far as they are on the sheet."""
    (top, bottom), (left, right) = (sorted(ends) for ends in zip(one, other, strict=True))
    rows = range(max(top, 0), min(bottom + 1, grid.rows))
    columns = range(max(left, 0), min(right + 1, grid.columns))
    return frozenset(Hex(row, column) for row in rows for column in columns)


def corners(hexes: Area) -> tuple[Hex, Hex]:
    """The top left and bottom right of the smallest rectangle that holds these hexes."""
    rows, columns = zip(*hexes, strict=True)
    return Hex(min(rows), min(columns)), Hex(max(rows), max(columns))


def lasso(grid: Grid, loop: Sequence[Point]) -> Area:
    """The hexes that a line runs through, and those that it encloses once its ends are joined."""
    import shapely

    layout = grid.layout
    stops = [layout.hex_at(*point) for point in loop]
    touched = frozenset(stops).union(*(layout.line(*leg) for leg in pairwise(stops)))
    near = list(rectangle(grid, *corners(touched)))
    if len(loop) < 3 or not near:
        return touched.intersection(near)
    inside = shapely.contains_xy(shapely.Polygon(loop), [layout.centre(at) for at in near])
    return frozenset(at for at, within in zip(near, inside, strict=True) if within or at in touched)


def same_terrain(map: Map, at: Hex) -> Area:
    """Every hex with the terrain of this one, however far apart they lie."""
    symbol = map.symbol_at(at)
    return frozenset(other for other in map.grid if map.symbol_at(other) == symbol)


def pieces_of(layout: Layout, hexes: Iterable[Hex]) -> list[set[Hex]]:
    """The groups of hexes that hang together. The first has the first hex."""
    left, pieces = dict.fromkeys(hexes), []
    while left:
        piece = [next(iter(left))]
        del left[piece[0]]
        for here in piece:
            for there in layout.neighbours(here):
                if there in left:
                    del left[there]
                    piece.append(there)
        pieces.append(set(piece))
    return pieces
