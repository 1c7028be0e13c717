"""A layout cut to a number of rows and columns."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.layout import PITCH, RADIUS, Layout, Point

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

NO_HEX = -1
"""The id of what lies beyond the edge."""


@dataclass(frozen=True)
class Grid:
    """The sheet of hexes. Each has an integer id, counted row by row, for use in arrays."""

    layout: Layout
    rows: int
    columns: int

    def __contains__(self, at: Hex) -> bool:
        return 0 <= at.row < self.rows and 0 <= at.column < self.columns

    def __iter__(self) -> Iterator[Hex]:
        return (Hex(row, column) for row in range(self.rows) for column in range(self.columns))

    def __len__(self) -> int:
        return self.rows * self.columns

    def id_of(self, at: Hex) -> int:
        """The id of a hex that is on the grid."""
        return at.row * self.columns + at.column

    def hex_of(self, hex_id: int) -> Hex:
        return Hex(*divmod(hex_id, self.columns))

    def neighbours(self, at: Hex) -> list[Hex]:
        """The neighbours that are on the grid."""
        return [other for other in self.layout.neighbours(at) if other in self]

    @property
    def neighbour_ids(self) -> "NDArray[np.int32]":
        """For each id and direction the neighbour's id, or `NO_HEX`. Shared: do not change it."""
        return _neighbour_ids(self)

    @property
    def extent(self) -> Point:
        """Width and height in board units."""
        if self.layout.pointy:
            return self.columns + 0.5, (self.rows - 1) * PITCH + 2 * RADIUS
        return (self.columns - 1) * PITCH + 2 * RADIUS, self.rows + 0.5


@lru_cache(maxsize=4)
def _neighbour_ids(grid: Grid) -> "NDArray[np.int32]":
    import numpy as np

    rows, columns = np.divmod(np.arange(len(grid)), max(grid.columns, 1))
    # The steps to a hex's neighbours depend only on whether its row or column is odd.
    steps = np.array([grid.layout.steps(Hex(odd, odd)) for odd in (0, 1)])
    step = steps[(rows if grid.layout.pointy else columns) % 2]
    row, column = rows[:, None] + step[..., 0], columns[:, None] + step[..., 1]
    inside = (row >= 0) & (row < grid.rows) & (column >= 0) & (column < grid.columns)
    return np.where(inside, row * grid.columns + column, NO_HEX).astype(np.int32)
