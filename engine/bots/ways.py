"""The results of a search. Reading them needs no compiled code."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

UNREACHED = 1 << 30
ANY = UNREACHED - 1
"""As a limit: none."""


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


class Way(NamedTuple):
    """Hex ids joined by links and ferries that are yet to be had."""

    hexes: list[int]
    prices: list[int]
    """The points, fees and ferries up to each hex."""
    costs: list[int]
    """The points of the link to each hex; -1 for the first, and after a ferry."""


class Route(NamedTuple):
    """Hex ids along track, which a team may enter."""

    hexes: NDArray[np.int32]
    length: int
    fare: int
    has_choice: bool
    """Whether some link of it belongs to several rivals, of whom one is paid."""
