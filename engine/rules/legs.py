"""One table of the steps that track can make: links, ferries and crossings."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.map import NO_HEX, Crossing, Ferry, Map
from dampfross.engine.rules.values import Rules

Column: TypeAlias = NDArray[np.int32]
_NOWHERE = NO_HEX, NO_HEX, -1, 0, 0, 0, 0, -1


class Legs(NamedTuple):
    """Each column has a row for every leg.

    Links come first, at `6 * hex + direction`, once from either end. Then come the *spans*, which
    join hexes that need not be neighbours and have one row for both directions: the map's ferries,
    and then its crossings.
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
    toll: Column
    """What a train pays the bank for it while nobody owns it, or -1 if it is closed until then."""
    links: int
    """How many of the legs are links."""
    first_crossing: int

    @property
    def spans(self) -> range:
        return range(self.links, len(self.points))

    @property
    def ferries(self) -> range:
        return range(self.links, self.first_crossing)

    @property
    def crossings(self) -> range:
        return range(self.first_crossing, len(self.points))


def make_legs(map: Map, rules: Rules, points: Column, length: Column) -> Legs:
    """`points` and `length` are those of the links."""
    far_end = map.grid.neighbour_ids.ravel()
    links, fare = len(far_end), rules.runs.fare
    spans = [_ferry_row(map, rules, it) for it in map.ferries]
    spans += [_crossing_row(map, rules, it) for it in map.crossings]
    table = np.empty((len(_NOWHERE), links + len(spans)), np.int32)
    near_end = np.arange(links) // 6
    table[:, :links] = np.broadcast_arrays(near_end, far_end, points, 0, length, 1, fare, -1)
    for leg, row in enumerate(spans, links):
        table[:, leg] = row
    return Legs._make([*table, links, links + len(map.ferries)])


def _ferry_row(map: Map, rules: Rules, ferry: Ferry) -> tuple[int, ...]:
    if not ferry.route:
        return _NOWHERE
    lands = all(map.is_land(at) for at in ferry.ends) and map.layout.distance(*ferry.ends) > 1
    points, terms = 0 if lands and ferry.distance > 0 else -1, rules.ferry
    distance = _bounded(ferry.distance)
    return (
        *_ends(map, ferry),
        points,
        terms.price,
        distance + terms.handling,
        distance,
        terms.fare,
        -1,
    )


def _crossing_row(map: Map, rules: Rules, crossing: Crossing) -> tuple[int, ...]:
    if not crossing.route:
        return _NOWHERE
    lands = all(map.is_land(at) for at in crossing.ends) and len(set(crossing.ends)) == 2
    points = _bounded(crossing.points or 0) if lands and crossing.distance > 0 else -1
    length = _bounded(crossing.distance)
    fare = _bounded(rules.runs.fare * length if crossing.fare is None else crossing.fare)
    is_open = crossing.points is None or crossing.toll is not None
    toll = _bounded(crossing.toll or 0) if is_open else -1
    return *_ends(map, crossing), points, 0, length, length, fare, toll


def _ends(map: Map, span: Ferry | Crossing) -> list[int]:
    return [map.grid.id_of(at) if at in map.grid else NO_HEX for at in span.ends]


def _bounded(figure: int) -> int:
    """A map with errors may give any figure."""
    return min(max(figure, 0), 2**24)
