"""What the compiled searches take and return. Reading it needs no compiled code."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.int32]
Floats: TypeAlias = NDArray[np.float32]
Masks: TypeAlias = NDArray[np.uint8]
Fields: TypeAlias = tuple[Any, ...]
"""Those of a named tuple, as `graph[:]` gives them. Compiled code takes them in half the time."""
Bounds: TypeAlias = NDArray[np.uint16]
Burdens: TypeAlias = NDArray[np.int16]
"""In half points. Small integers make the loops over them six times quicker than floats."""

UNREACHED = 1 << 30
ANY = UNREACHED - 1
"""As a limit: none."""
FAR = 0xFFFF
"""The bound where no way leads."""

FAR_END, POINTS, KIND = range(3)
"""The columns of a table of links. Negative points close a link."""
NEAR_END, CASH, LEG = range(2, 5)
"""The columns of a table of spans, after `FAR_END` and `POINTS`. Each direction has a row."""
PORT = 4
"""Is added to the kind of a link that leaves the end of a span."""
WEIGHT, BEFORE = range(2)
"""The rows of a tree of ways."""


class Graph(NamedTuple):
    """The steps open to a team, each with its points and its cash: to build, or to ride."""

    links: Ints
    charges: Ints
    """A link's cash, by its kind, its owners, and who is at its far end. Negative closes it."""
    spans: Ints
    owners: Masks
    present: Masks
    network: Masks
    team: int


class Scale(NamedTuple):
    """How a search weighs a step."""

    per_point: int = 1
    per_cash: int = 1
    most_points: int = ANY
    """Dearer links are closed."""
    limit: int = ANY
    """Heavier ways are given up."""
    tie_seed: int = 0
    """Unless it is 0, it decides between ways and between goals of equal weight."""


class Aim(NamedTuple):
    """Where a search ends. Without any `places` it spreads evenly."""

    goals: Masks
    bounds: Bounds
    """By hex and place: the least points to get there."""
    places: Ints
    """Every goal is in one of these."""


class Forecast(NamedTuple):
    """What a planner expects of the rest of a game."""

    place_hexes: Ints
    leg_lengths: Burdens
    usual: Floats
    """From each city to each place: how long a good route is."""
    demand: Floats
    """The chance that a run goes from that city to that place."""
    bonuses: Floats
    """By city."""
    effort: Floats
    """By a link's cost: the points that it takes, counting those lost waiting for the roll."""
    points_to: Bounds
    chances: Floats
    """By unlinked city, and the points to it beyond this turn's: the chance to be there first."""
    rivals: Floats
    """From each city to each place: the best rival's burden beyond `usual`, and the next's."""
    threats: Floats
    """By seat: the chance that this is the rival to beat."""
    sure: Floats
    """By city: what reaching it brings even if a rival is there first. It is not in `bonuses`."""


class WayTree(NamedTuple):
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
    """Hex ids joined by links and spans that are yet to be had."""

    hexes: list[int]
    prices: list[int]
    """The points, fees and ferries up to each hex."""
    costs: list[int]
    """The points of the link to each hex; -1 for the first, and -1 less its points for a span."""
    legs: list[int]
    """The leg to each hex; -1 for the first."""


class Route(NamedTuple):
    """Hex ids along track, which a team may enter."""

    hexes: NDArray[np.int32]
    length: int
    fare: int
    """With tolls and the entry fee."""
    has_choice: bool
    """Whether some link of it belongs to several rivals, of whom one is paid."""
