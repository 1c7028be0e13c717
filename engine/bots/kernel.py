"""The compiled search for ways to build. It knows no rules: those come in as arrays.

All compiled code is plain loops, since numpy's conveniences take numba many seconds to compile.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from dampfross.engine.bots.ways import UNREACHED
from dampfross.engine.game import odds

Ints: TypeAlias = NDArray[np.int32]
Masks: TypeAlias = NDArray[np.uint8]

FAR_END, POINTS, KIND = range(3)
"""The columns of a table of links. Negative points close a link."""
PORT = 4
"""Is added to the kind of a link that leaves a ferry's port."""
WEIGHT, BEFORE = range(2)
"""The rows of a tree of ways."""

_LAST_BUCKET = 127

index: Callable[[Any], Any] = np.uint32
"""Spares the compiled code its check for negative indices."""
whole: Callable[[Any], Any] = np.int64
"""One type of integer for all arguments, as each other type is compiled apart."""

weigh_finishes = njit(cache=True)(odds.weigh_finishes)


@njit(cache=True)
def _drawn(at: int, lot: int) -> int:
    mixed = ((at ^ lot) * 0x2545F491) & 0x7FFFFFFF
    return ((mixed ^ mixed >> 15) * 0x2C1B3C6D >> 12) & 0xFFFFF


@njit(cache=True)
def cheapest_ways(
    links: Ints,
    most_points: int,
    point_weight: int,
    charges: Ints,
    cash_weight: int,
    owners: Masks,
    present: Masks,
    ferries: Ints,
    sources: Ints,
    goals: Masks,
    limit: int,
    lot: int,
) -> tuple[Ints, int]:
    """Dijkstra's search from `sources`, until it settles a hex that is a goal or passes `limit`.

    A link weighs its points, plus `charges[its kind, its owners, who is at its far end]`. A
    negative charge, or more than `most_points`, closes it. `ferries` has rows of (from, to,
    weight). `lot`, unless it is 0, decides between ways and between goals of equal weight.

    Returns the tree of ways, and the goal that was reached or -1.
    """
    tree = np.empty((2, len(present)), np.int32)
    for at in range(len(present)):
        tree[WEIGHT, at], tree[BEFORE, at] = UNREACHED, -1
    # Weights are small, so the queue is a ring of buckets: lists of (hex, weight, next entry).
    queue = np.empty((len(sources) + len(links) + len(ferries), 3), np.int32)
    heads = np.empty(_LAST_BUCKET + 1, np.int32)
    for bucket in range(len(heads)):
        heads[bucket] = -1
    for n in range(len(sources)):
        tree[WEIGHT, sources[n]] = 0
        queue[n, 0], queue[n, 1], queue[n, 2], heads[0] = sources[n], 0, n - 1, n
    entries = waiting = len(sources)
    only_track = charges[0, 0, 0] < 0
    weight, goal = 0, -1
    while waiting and goal < 0 and weight <= limit:
        bucket, later = weight & _LAST_BUCKET, -1
        while heads[bucket] >= 0:
            entry = index(heads[bucket])
            here, heads[bucket] = index(queue[entry, 0]), queue[entry, 2]
            if queue[entry, 1] > weight:
                queue[entry, 2], later = later, entry
                continue
            waiting -= 1
            if tree[WEIGHT, here] < weight:
                continue
            if goals[here] and (goal < 0 or _drawn(whole(here), lot) < _drawn(goal, lot)):
                goal = whole(here)
            if goal >= 0:
                continue
            for way in range(6 + len(ferries) if links[6 * here, KIND] >= PORT else 6):
                if way < 6:
                    link = index(6 * here + way)
                    if only_track and not owners[link]:
                        continue
                    there, points = index(links[link, FAR_END]), links[link, POINTS]
                    if index(points) > most_points:
                        continue
                    charge = charges[links[link, KIND] & PORT - 1, owners[link], present[there]]
                    if charge < 0:
                        continue
                    total = weight + point_weight * points + cash_weight * charge
                elif ferries[way - 6, 0] == here:
                    there, total = index(ferries[way - 6, 1]), weight + ferries[way - 6, 2]
                else:
                    continue
                if total < tree[WEIGHT, there]:
                    tree[WEIGHT, there], tree[BEFORE, there] = total, here
                    queue[entries, 0], queue[entries, 1] = there, total
                    queue[entries, 2] = heads[total & _LAST_BUCKET]
                    heads[total & _LAST_BUCKET] = entries
                    entries += 1
                    waiting += 1
                elif total == tree[WEIGHT, there] and total > weight and lot:
                    rival, mixed = whole(tree[BEFORE, there]), lot + 40503 * there
                    if _drawn(whole(here), mixed) < _drawn(rival, mixed):
                        tree[BEFORE, there] = here
        heads[bucket] = later
        weight += 1
    return tree, goal


@njit(cache=True)
def way_in(tree: Ints, end: int) -> Ints:
    """The hexes from a source to `end`; none if that is -1."""
    steps, at = 0, end
    while at >= 0:
        steps, at = steps + 1, tree[BEFORE, at]
    way, at = np.empty(steps, np.int32), end
    for step in range(steps - 1, -1, -1):
        way[step], at = at, tree[BEFORE, at]
    return way


@njit(cache=True)
def way_to_nearest(
    links: Ints,
    most_points: int,
    charges: Ints,
    owners: Masks,
    present: Masks,
    network: Masks,
    ferries: Ints,
    team: int,
    wanted: Ints,
    unless: int,
    limit: int,
    lot: int,
) -> Ints:
    """The way from the team's network to the nearest `wanted` hex: its hexes, and their weights.

    Hexes on the network of anyone in `unless` are not wanted.
    """
    goals, sources = np.zeros(len(network), np.uint8), np.empty(len(network), np.int32)
    count, any_left = whole(0), False
    for at in wanted:
        if not network[at] & unless:
            goals[at], any_left = 1, True
    for at in range(len(network) if any_left else 0):
        sources[count] = at
        count += network[at] & team == team
    one = whole(1)
    tree, goal = cheapest_ways(
        links,
        most_points,
        one,
        charges,
        one,
        owners,
        present,
        ferries,
        sources[:count],
        goals,
        limit,
        lot,
    )
    hexes = way_in(tree, goal)
    way = np.empty((2, len(hexes)), np.int32)
    for step in range(len(hexes)):
        way[0, step], way[1, step] = hexes[step], tree[WEIGHT, hexes[step]]
    return way
