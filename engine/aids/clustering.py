"""Dividing 36 places into six compact regions of six. All sums are of integers, so exact."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.map import Hex, Layout

_SIX = range(6)
_DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (1, 1), (-1, 2), (-2, 1))
"""In axial steps, 30 degrees apart. The first guesses cut the board in strips across these."""


def squared_distances(layout: Layout, hexes: Sequence[Hex]) -> NDArray[np.int64]:
    """Between every two of the hexes, as the crow flies."""
    axial = np.array([layout.to_axial(at) for at in hexes], dtype=np.int64).reshape(-1, 2)
    q, r = np.moveaxis(axial[:, None] - axial, 2, 0)
    distances: NDArray[np.int64] = q * q + q * r + r * r
    return distances


def six_regions(layout: Layout, places: Sequence[Hex], pins: Sequence[int | None]) -> list[int]:
    """For each of 36 places its region, 0 to 5. A place with a pin gets the region of that number.

    Places in one hex stay together where they can. Regions without a pin count from the north.
    """
    apart = squared_distances(layout, places)
    cost = np.where(apart == 0, -apart.max(), apart)
    pinned = np.array([-1 if pin is None else pin for pin in pins])
    guesses = (_with_pins(guess, pinned) for guess in _strips(layout, places))
    regions = min(
        (_improved(guess, cost, pinned >= 0) for guess in guesses),
        key=lambda it: int(cost[it[:, None] == it].sum()),
    )

    def north(region: int) -> list[int]:
        return [int(it) for it in np.array(places)[regions == region].sum(axis=0)]

    free = [region for region in _SIX if region not in pins]
    renamed = dict(zip(sorted(free, key=north), free, strict=True))
    return [renamed.get(region, region) for region in regions.tolist()]


def _strips(layout: Layout, places: Sequence[Hex]) -> list[NDArray[np.int64]]:
    q, r = np.array([layout.to_axial(at) for at in places]).T
    guesses = []
    for dq, dr in _DIRECTIONS:
        along, across = q * (2 * dq + dr) + r * (dq + 2 * dr), q * dr - r * dq
        for strips in (2, 3):
            strip = np.argsort(np.lexsort((across, along))) // (36 // strips)
            guesses.append(np.argsort(np.lexsort((along, across, strip))) // 6)
    return guesses


def _with_pins(regions: NDArray[np.int64], pinned: NDArray[np.int64]) -> NDArray[np.int64]:
    """Name the regions so that most pins hold, and swap the other pinned places into theirs."""
    names = np.array(list(permutations(_SIX)))[:, regions]
    regions = np.array(names[(names == pinned).sum(axis=1).argmax()])
    for place in np.flatnonzero(pinned >= 0):
        if regions[place] != pinned[place]:
            other = np.flatnonzero((regions == pinned[place]) & (pinned != regions))[0]
            regions[[place, other]] = regions[[other, place]]
    return regions


def _improved(
    regions: NDArray[np.int64], cost: NDArray[np.int64], pinned: NDArray[np.bool_]
) -> NDArray[np.int64]:
    """Divide two regions' places anew in the best of all ways, until no two gain by it."""
    halves = _halves()
    # Floats multiply far sooner, and hold whole numbers of this size exactly.
    signs = np.where(halves[: len(halves) // 2], 1.0, -1.0)
    unsettled = list(combinations(_SIX, 2))
    while unsettled:
        pair = one, other = unsettled.pop(0)
        both = np.concatenate([np.flatnonzero(regions == one), np.flatnonzero(regions == other)])
        totals = np.einsum("hp,hp->h", signs @ cost[both][:, both], signs)
        if pinned[both].any():
            # The later halves are the earlier ones' counterparts, which matters only to pins.
            totals = np.concatenate([totals, totals[::-1]])
            totals[(halves != halves[0])[:, pinned[both]].any(axis=1)] = np.inf
        if best := totals.argmin():
            regions[both] = np.where(halves[best], one, other)
            touched = (it for it in combinations(_SIX, 2) if len({*it, *pair}) == 3)
            unsettled += [it for it in touched if it not in unsettled]
    return regions


@cache
def _halves() -> NDArray[np.bool_]:
    """Every choice of six among twelve; the first is that of the first six."""
    return np.array([[it in half for it in range(12)] for half in combinations(range(12), 6)])
