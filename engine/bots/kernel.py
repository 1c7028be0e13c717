"""The compiled search for ways to build. It knows no rules: those come in as arrays.

All compiled code is plain loops, since numpy's conveniences take numba many seconds to compile.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.compiling import compiled
from dampfross.engine.bots.ways import UNREACHED
from dampfross.engine.game import odds

Ints: TypeAlias = NDArray[np.int32]
Masks: TypeAlias = NDArray[np.uint8]
Bounds: TypeAlias = NDArray[np.uint16]

FAR_END, POINTS, KIND = range(3)
"""The columns of a table of links. Negative points close a link."""
PORT = 4
"""Is added to the kind of a link that leaves a ferry's port."""
WEIGHT, BEFORE = range(2)
"""The rows of a tree of ways."""

FAR = 0xFFFF
"""The bound where no way leads."""

_LAST_BUCKET = 127

index: Callable[[Any], Any] = np.uint32
"""Spares the compiled code its check for negative indices."""
whole: Callable[[Any], Any] = np.int64
"""One type of integer for all arguments, as each other type is compiled apart."""

weigh_finishes = compiled()(odds.weigh_finishes)


@compiled()
def drawn(at: int, lot: int) -> int:
    """A number below 2 ** 20 that looks drawn at random for this hex."""
    mixed = ((at ^ lot) * 0x2545F491) & 0x7FFFFFFF
    return ((mixed ^ mixed >> 15) * 0x2C1B3C6D >> 12) & 0xFFFFF


@compiled(inline="always")
def _least(bounds: Bounds, at: int, aims: Ints) -> int:
    least = whole(FAR if len(aims) else 0)
    for n in range(len(aims)):
        least = min(least, whole(bounds[index(at), index(aims[n])]))
    return UNREACHED if least == FAR else least


@compiled(inline="always")
def _push(queue: Ints, heads: Ints, entry: int, at: int, weight: int, hope: int) -> int:
    bucket, row = index(hope & _LAST_BUCKET), index(entry)
    queue[row, 0], queue[row, 1], queue[row, 2], queue[row, 3] = at, weight, hope, heads[bucket]
    heads[bucket] = entry
    return entry + 1


@compiled()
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
    bounds: Bounds,
    aims: Ints,
    limit: int,
    lot: int,
) -> tuple[Ints, int]:
    """An A* search from `sources`, until it settles a hex that is a goal or passes `limit`.

    A link weighs its points, plus `charges[its kind, its owners, who is at its far end]`. A
    negative charge, or more than `most_points`, closes it. `ferries` has rows of (from, to,
    weight). `bounds[hex, place]` are the least points to a place, and every goal is in one of the
    places in `aims`; without any, the search spreads evenly. `lot`, unless it is 0, decides
    between ways and between goals of equal weight.

    Returns the tree of ways, and the goal that was reached or -1.
    """
    tree = np.empty((2, len(present)), np.int32)
    for at in range(len(present)):
        tree[WEIGHT, at], tree[BEFORE, at] = UNREACHED, -1
    # Weights are small, so the queue is a ring of buckets. Each is a list of entries: a hex, its
    # weight, that plus the bound on the rest, and the next entry.
    queue = np.empty((len(sources) + len(links) + len(ferries), 4), np.int32)
    heads = np.empty(_LAST_BUCKET + 1, np.int32)
    for bucket in range(len(heads)):
        heads[bucket] = -1
    entries = whole(0)
    for source in sources:
        tree[WEIGHT, source] = 0
        hope = point_weight * _least(bounds, whole(source), aims)
        if hope <= limit:
            entries = _push(queue, heads, entries, whole(source), whole(0), hope)
    only_track = charges[0, 0, 0] < 0
    level, taken, goal = 0, 0, whole(-1)
    while taken < entries and goal < 0:
        bucket, later = level & _LAST_BUCKET, -1
        while heads[bucket] >= 0:
            entry = index(heads[bucket])
            here, weight, heads[bucket] = index(queue[entry, 0]), queue[entry, 1], queue[entry, 3]
            if queue[entry, 2] > level:
                queue[entry, 3], later = later, entry
                continue
            taken += 1
            if tree[WEIGHT, here] < weight:
                continue
            if goals[here]:
                if goal < 0 or drawn(whole(here), lot) < drawn(goal, lot):
                    goal = whole(here)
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
                    hope = total + point_weight * _least(bounds, whole(there), aims)
                    if hope <= limit:
                        tree[WEIGHT, there], tree[BEFORE, there] = total, here
                        entries = _push(queue, heads, entries, whole(there), whole(total), hope)
                elif total == tree[WEIGHT, there] and total > weight and lot:
                    rival, mixed = whole(tree[BEFORE, there]), lot + 40503 * whole(there)
                    if drawn(whole(here), mixed) < drawn(rival, mixed):
                        tree[BEFORE, there] = here
        heads[bucket] = later
        level += 1
    return tree, goal


@compiled()
def way_in(tree: Ints, end: int) -> Ints:
    """The hexes from a source to `end`; none if that is -1."""
    steps, at = 0, end
    while at >= 0:
        steps, at = steps + 1, tree[BEFORE, at]
    way, at = np.empty(steps, np.int32), end
    for step in range(steps - 1, -1, -1):
        way[step], at = at, tree[BEFORE, at]
    return way


@compiled()
def hexes_on(network: Masks, team: int) -> Ints:
    """The hexes that are on the network of everyone in the team."""
    hexes, count = np.empty(len(network), np.int32), 0
    for at in range(len(network)):
        if network[at] & team == team:
            hexes[index(count)], count = at, count + 1
    return hexes[:count]


@compiled()
def way_to_nearest(
    links: Ints,
    most_points: int,
    charges: Ints,
    owners: Masks,
    present: Masks,
    network: Masks,
    ferries: Ints,
    team: int,
    start: int,
    places: Ints,
    bounds: Bounds,
    unless: int,
    limit: int,
    lot: int,
) -> Ints:
    """The `Way` to the nearest of `places`.

    It begins on the team's network, or in `start` unless that is -1. `places` has rows of (hex,
    place). A place is left out if it has `start`, or a hex on the network of anyone in `unless`.
    """
    reached = np.zeros(bounds.shape[1], np.uint8)
    for n in range(len(places)):
        reached[places[n, 1]] |= network[places[n, 0]] & unless > 0 or places[n, 0] == start
    goals, aims, wanted = np.zeros(len(network), np.uint8), np.empty(len(reached), np.int32), 0
    for n in range(len(places)):
        if not reached[places[n, 1]]:
            goals[places[n, 0]] = 1
            if not wanted or aims[wanted - 1] != places[n, 1]:
                aims[wanted], wanted = places[n, 1], wanted + 1
    sources = hexes_on(network, team) if start < 0 else np.full(1, start, np.int32)
    tree, goal = cheapest_ways(
        links,
        most_points,
        whole(1),
        charges,
        whole(1),
        owners,
        present,
        ferries,
        sources if wanted else sources[:0],
        goals,
        bounds,
        aims[:wanted],
        limit,
        lot,
    )
    return priced_way(links, charges, owners, present, ferries, way_in(tree, goal))


@compiled()
def priced_way(
    links: Ints, charges: Ints, owners: Masks, present: Masks, ferries: Ints, hexes: Ints
) -> Ints:
    """The rows of a `Way` through these hexes."""
    way, price = np.empty((3, len(hexes)), np.int32), 0
    for step in range(len(hexes)):
        here, there, points = hexes[step - 1], hexes[step], -1
        for link in range(6 * here, 6 * here + 6 if step else 0):
            if links[link, FAR_END] == there:
                points = links[link, POINTS]
                price += (
                    points + charges[links[link, KIND] & PORT - 1, owners[link], present[there]]
                )
        if step and points < 0:
            price += ferries[0, 2]
        way[0, step], way[1, step], way[2, step] = there, price, points
    return way
