"""The results of a search. Reading them needs no compiled code."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

UNREACHED = 1 << 30


class Ways(NamedTuple):
    """A tree of cheapest ways over hex ids."""

    weights: NDArray[np.int32]
    came_from: NDArray[np.int32]

    def to(self, hex_id: int) -> list[int]:
        """The way from a source to this hex, or nothing if there is none."""
        if hex_id < 0 or self.weights[hex_id] == UNREACHED:
            return []
        way, before = [], self.came_from.item
        while hex_id >= 0:
            way.append(hex_id)
            hex_id = before(hex_id)
        return way[::-1]

    def way_to(self, hex_id: int) -> "Way | None":
        hexes = self.to(hex_id)
        return Way(hexes, self.weights[hexes].tolist()) if hexes else None


class Way(NamedTuple):
    """Hex ids joined by links and ferries that are yet to be had, and the price up to each."""

    hexes: list[int]
    prices: list[int]


class Route(NamedTuple):
    """Hex ids along track, which a team may enter."""

    hexes: NDArray[np.int32]
    length: int
    fare: int
