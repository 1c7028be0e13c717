"""The result of a search."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Ways(NamedTuple):
    """A tree of cheapest ways over hex ids. Reading it needs no compiled code."""

    weights: NDArray[np.int64]
    came_from: NDArray[np.int32]
    goal: int
    """The goal that the search stopped at, or -1."""

    def reaches(self, hex_id: int) -> bool:
        return bool(self.came_from[hex_id] >= 0 or self.weights[hex_id] == 0)

    def to(self, hex_id: int) -> list[int]:
        """The way from a source to this hex, or nothing if there is none."""
        if hex_id < 0 or not self.reaches(hex_id):
            return []
        way, before = [], self.came_from.item
        while hex_id >= 0:
            way.append(hex_id)
            hex_id = before(hex_id)
        return way[::-1]

    def to_goal(self) -> list[int]:
        return self.to(self.goal)
