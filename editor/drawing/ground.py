"""A map's hexes as arrays, from which the layers pick those that they paint."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF

from dampfross.editor.drawing.shapes import rows_and_columns, square
from dampfross.editor.drawing.surface import Floats, Ints
from dampfross.engine.map import LAKE, SEA, VOID, Grid, Hex, Layout, Map, Territory
from dampfross.engine.map.layout import PITCH, RADIUS

OFF, LAND, WATER = range(3)
_INFLUENCE = 1.6
"""How far from its centre a hex's terrain shows: in the coast, and in its neighbours' peaks."""
_MANY = 400


def centres(layout: Layout, rows: Ints, columns: Ints) -> tuple[Floats, Floats]:
    """`Layout.centre` for many hexes at once."""
    lines, places = (rows, columns) if layout.pointy else (columns, rows)
    along: Floats = np.where((lines % 2 == 1) == layout.is_shifted(1), 1.0, 0.5) + places
    across: Floats = RADIUS + lines * PITCH
    return (along, across) if layout.pointy else (across, along)


class Owners:
    """The countries by hex id: 0 for home, else 1 more than the country's place in `names`."""

    def __init__(self, grid: Grid, territory: Territory, countries: Sequence[str]) -> None:
        self.names = list(dict.fromkeys(chain(countries, territory.values())))
        self.of = np.zeros(len(grid) + 1, dtype=np.int64)
        number = {name: index + 1 for index, name in enumerate(self.names)}
        rows, columns = np.fromiter(chain.from_iterable(territory), np.int64).reshape(-1, 2).T
        owners = np.fromiter(map(number.__getitem__, territory.values()), np.int64)
        inside = (rows >= 0) & (rows < grid.rows) & (columns >= 0) & (columns < grid.columns)
        self.of[(rows * grid.columns + columns)[inside]] = owners[inside]


class Patch(NamedTuple):
    """Some hexes, line by line: rows of pointy hexes, or columns of flat ones."""

    ids: Ints
    xs: Floats
    ys: Floats
    line_length: int

    def runs(self, values: Ints) -> Iterator[tuple[float, float, int, int]]:
        """Stretches of a line that have one value: where each begins, its length, the value."""
        begins = np.ones(len(values), dtype=bool)
        begins[1:] = values[1:] != values[:-1]
        begins[:: self.line_length] = True
        first = np.flatnonzero(begins)
        lengths = np.append(first[1:], len(values))[: len(first)] - first
        found = self.xs[first], self.ys[first], lengths, values[first]
        return zip(*(it.tolist() for it in found), strict=True)

    def lots(self) -> Ints:
        """For each hex a number that looks drawn by lot, and is the same every time."""
        mixed = (self.ids + 7) * 2654435761 % 2**31
        return (mixed ^ mixed >> 13) * 1274126177 >> 20 & 0xFFFF


class Ground:
    """Arrays by hex id. Their last entry, at `NO_HEX`, stands for all beyond the edge."""

    def __init__(self, map: Map, owners: Owners) -> None:
        self.map, self.grid, self.owners = map, map.grid, owners
        text = (map.symbols + VOID.symbol).encode("utf-32-le", "surrogatepass")
        self.symbols: NDArray[np.uint32] = np.frombuffer(text, dtype="<u4")
        """Each hex's terrain symbol, as its code point."""
        self.elements = np.full(len(self.symbols), LAND, dtype=np.int8)
        self.elements[(self.symbols == ord(SEA.symbol)) | (self.symbols == ord(LAKE.symbol))] = (
            WATER
        )
        self.elements[self.symbols == ord(VOID.symbol)] = OFF

    def patch(self, area: QRectF) -> Patch:
        """The hexes that may show in `area`."""
        rows, columns = rows_and_columns(self.grid, area, 1.1)
        ids = np.add.outer(
            np.arange(rows.start, rows.stop) * self.grid.columns,
            np.arange(columns.start, columns.stop),
        )
        lines = ids if self.grid.layout.pointy else ids.T
        ids = lines.ravel()
        xs, ys = centres(self.grid.layout, *np.divmod(ids, max(self.grid.columns, 1)))
        return Patch(ids, xs, ys, max(lines.shape[1], 1))

    def around(self, ids: Ints) -> NDArray[np.int8]:
        """For each of these hexes and each direction, whether `LAND`, `WATER` or `OFF` is there."""
        return self.elements.take(self.neighbours(ids))

    def neighbours(self, ids: Ints) -> NDArray[np.int32]:
        return self.grid.neighbour_ids.take(ids, axis=0)  # Several times as fast as indexing.

    def changes(self, before: "Ground") -> list[QRectF]:
        """The areas that look different from `before`, which has the same grid."""
        changed = (self.symbols != before.symbols) | (self.owners.of != before.owners.of)
        hexes = [Hex(*divmod(it, self.grid.columns)) for it in np.flatnonzero(changed).tolist()]
        if len(hexes) > _MANY:
            return [QRectF(0, 0, *self.grid.extent).adjusted(-1, -1, 1, 1)]
        return [square(self.grid.layout.centre(at), _INFLUENCE) for at in hexes]
