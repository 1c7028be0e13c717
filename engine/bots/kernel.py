"""The compiled shortest-path search. It knows no rules: they come in as arrays."""

from heapq import heappop, heappush

import numpy as np
from numba import njit
from numpy.typing import NDArray

GRAIN = 4096
"""Weights are multiplied by this, which leaves room below for breaking ties."""
UNREACHED = 1 << 42

_HEX_BITS = 18  # enough for 500 by 500


@njit(cache=True)
def cheapest_ways(
    far_end: NDArray[np.int32],
    points: NDArray[np.int32],
    most_points: int,
    point_weight: int,
    charges: NDArray[np.int32],
    cash_weight: int,
    kinds: NDArray[np.uint8],
    owners: NDArray[np.uint8],
    present: NDArray[np.uint8],
    ferries: NDArray[np.int32],
    sources: NDArray[np.int32],
    is_goal: NDArray[np.uint8],
    lot: int,
) -> tuple[NDArray[np.int64], NDArray[np.int32], int]:
    """Dijkstra's search from `sources`, until it settles a hex that is a goal.

    A link weighs its `points`, plus `charges[kind of link, its owners, who is at its far end]`.
    Where either is negative, or the points exceed `most_points`, it is closed. `ferries` has rows
    of (from, to, weight). `lot` decides between ways of equal weight.

    Returns each hex's weight and the hex before it, and the goal that was reached or -1.
    """
    weights = np.full(len(present), UNREACHED, np.int64)
    came_from = np.full(len(present), -1, np.int32)
    queue = [np.int64(source) for source in np.sort(sources)]
    weights[sources] = 0
    while queue:
        key = heappop(queue)
        weight, here = key >> _HEX_BITS, key & ((1 << _HEX_BITS) - 1)
        if weight > weights[here]:
            continue
        if is_goal[here]:
            return weights, came_from, int(here)
        for way in range(6 + len(ferries)):
            if way < 6:
                link = 6 * here + way
                there = far_end[link]
                if there < 0 or not 0 <= points[link] <= most_points:
                    continue
                charge = charges[kinds[link], owners[link], present[there]]
                if charge < 0:
                    continue
                step = GRAIN * (point_weight * points[link] + cash_weight * charge) + 1
                if lot:
                    mixed = ((link ^ lot) * 0x2545F491) & 0x7FFFFFFF
                    step += ((mixed ^ mixed >> 15) * 0x2C1B3C6D >> 27) & 15
            elif ferries[way - 6, 0] == here:
                there, step = ferries[way - 6, 1], GRAIN * ferries[way - 6, 2] + 1
            else:
                continue
            if weight + step < weights[there]:
                weights[there] = weight + step
                came_from[there] = here
                heappush(queue, (weight + step) << _HEX_BITS | there)
    return weights, came_from, -1
