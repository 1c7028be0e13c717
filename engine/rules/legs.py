"""One table of the steps that track can make: links and ferries."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.map import NO_HEX, Ferry, Map
from dampfross.engine.rules.values import Rules

Column: TypeAlias = NDArray[np.int32]


class Legs(NamedTuple):
    """Each column has a row for every leg.

    Links come first, at `6 * hex + direction`, once from either end. Then come the *spans*, which
    join hexes that need not be neighbours and have one row for both directions: the map's ferries.
    """

    near_end: Column
    far_end: Column
    """An end that is off the sheet is `NO_HEX`."""
    points: Column
    """To build it, or -1 where it cannot be had."""
    price: Column
    """The cash to buy it."""
    length: Column
    """The points that a train needs for it."""
    distance: Column
    """What it counts toward a run's least distance."""
    fare: Column
    """What a rival pays to ride it."""
    links: int
    """How many of the legs are links."""

    @property
    def spans(self) -> range:
        return range(self.links, len(self.points))


def make_legs(map: Map, rules: Rules, points: Column, length: Column) -> Legs:
    """`points` and `length` are those of the links."""
    far_end = map.grid.neighbour_ids.ravel()
    links = len(far_end)
    table = np.empty((7, links + len(map.ferries)), np.int32)
    near_end = np.arange(links) // 6
    table[:, :links] = np.broadcast_arrays(near_end, far_end, points, 0, length, 1, rules.runs.fare)
    for leg, ferry in enumerate(map.ferries, links):
        table[:, leg] = _ferry_row(map, rules, ferry)
    return Legs._make([*table, links])


def _ferry_row(map: Map, rules: Rules, ferry: Ferry) -> tuple[int, ...]:
    if not ferry.route:
        return NO_HEX, NO_HEX, -1, 0, 0, 0, 0
    near, far = (map.grid.id_of(at) if at in map.grid else NO_HEX for at in ferry.ends)
    lands = all(map.is_land(at) for at in ferry.ends) and map.layout.distance(*ferry.ends) > 1
    points, terms = 0 if lands and ferry.distance > 0 else -1, rules.ferry
    # A map with errors may give any length.
    distance = min(max(ferry.distance, 0), 2**16)
    return near, far, points, terms.price, distance + terms.handling, distance, terms.fare
