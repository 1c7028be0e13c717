"""The cheapest ways through a graph."""

from collections.abc import Callable
from typing import Any

import numpy as np

from dampfross.engine.bots.compiled.jit import compiled
from dampfross.engine.bots.graph import (
    BEFORE,
    CASH,
    FAR,
    FAR_END,
    KIND,
    LEG,
    NEAR_END,
    POINTS,
    PORT,
    UNREACHED,
    WEIGHT,
    Aim,
    Bounds,
    Fields,
    Graph,
    Ints,
    Masks,
    Scale,
)
from dampfross.engine.game import odds

_LAST_BUCKET = 127

index: Callable[[Any], Any] = np.uint32
"""Spares the compiled code its check for negative indices."""
int64: Callable[[Any], Any] = np.int64
"""One type of integer for all arguments, as each other type is compiled apart."""

weigh_finishes = compiled()(odds.weigh_finishes)


@compiled()
def tie_break(at: int, tie_seed: int) -> int:
    """A number below 2 ** 20 that looks drawn at random for this hex."""
    mixed = ((at ^ tie_seed) * 0x2545F491) & 0x7FFFFFFF
    return ((mixed ^ mixed >> 15) * 0x2C1B3C6D >> 12) & 0xFFFFF


@compiled(inline="always")
def _least(bounds: Bounds, at: int, aims: Ints) -> int:
    least = int64(FAR if len(aims) else 0)
    for n in range(len(aims)):
        least = min(least, int64(bounds[index(at), index(aims[n])]))
    return UNREACHED if least == FAR else least


@compiled(inline="always")
def _push(queue: Ints, heads: Ints, entry: int, at: int, weight: int, estimate: int) -> int:
    bucket, row = index(estimate & _LAST_BUCKET), index(entry)
    queue[row, 0], queue[row, 1], queue[row, 2], queue[row, 3] = at, weight, estimate, heads[bucket]
    heads[bucket] = entry
    return entry + 1


@compiled()
def cheapest_ways(graph: Graph, scale: Scale, sources: Ints, aim: Aim) -> tuple[Ints, int]:
    """An A* search. Returns the tree of ways, and the goal that was reached or -1."""
    links, charges, spans, owners, present = graph[:5]
    per_point, per_cash, most_points, limit, tie_seed = scale
    goals, bounds, aims = aim
    tree = np.empty((2, len(present)), np.int32)
    for at in range(len(present)):
        tree[WEIGHT, at], tree[BEFORE, at] = UNREACHED, -1
    # Weights are small, so the queue is a ring of buckets. Each is a list of entries: a hex, its
    # weight, that plus the bound on the rest, and the next entry.
    queue = np.empty((len(sources) + len(links) + len(spans), 4), np.int32)
    heads = np.empty(_LAST_BUCKET + 1, np.int32)
    for bucket in range(len(heads)):
        heads[bucket] = -1
    entries = int64(0)
    for source in sources:
        tree[WEIGHT, source] = 0
        estimate = per_point * _least(bounds, int64(source), aims)
        if estimate <= limit:
            entries = _push(queue, heads, entries, int64(source), int64(0), estimate)
    only_track = charges[0, 0, 0] < 0
    level, taken, goal = 0, 0, int64(-1)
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
                if goal < 0 or tie_break(int64(here), tie_seed) < tie_break(goal, tie_seed):
                    goal = int64(here)
                continue
            for way in range(6 + len(spans) if links[6 * here, KIND] >= PORT else 6):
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
                elif spans[way - 6, NEAR_END] == here:
                    there = index(spans[way - 6, FAR_END])
                    points, charge = spans[way - 6, POINTS], spans[way - 6, CASH]
                else:
                    continue
                total = weight + per_point * points + per_cash * charge
                if total < tree[WEIGHT, there]:
                    estimate = total + per_point * _least(bounds, int64(there), aims)
                    if estimate <= limit:
                        tree[WEIGHT, there], tree[BEFORE, there] = total, here
                        entries = _push(queue, heads, entries, int64(there), int64(total), estimate)
                elif total == tree[WEIGHT, there] and total > weight and tie_seed:
                    rival, mixed = int64(tree[BEFORE, there]), tie_seed + 40503 * int64(there)
                    if tie_break(int64(here), mixed) < tie_break(rival, mixed):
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
    graph_fields: Fields, scale: Fields, start: int, places: Ints, bounds: Bounds, unless: int
) -> Ints:
    """The rows of the `Way` to the nearest of `places`.

    It begins on the team's network, or in `start` unless that is -1. `places` has rows of (hex,
    place). A place is left out if it has `start`, or a hex on the network of anyone in `unless`.
    """
    graph = Graph(*graph_fields)
    network = graph.network
    reached = np.zeros(bounds.shape[1], np.uint8)
    for n in range(len(places)):
        reached[places[n, 1]] |= network[places[n, 0]] & unless > 0 or places[n, 0] == start
    goals, aims, wanted = np.zeros(len(network), np.uint8), np.empty(len(reached), np.int32), 0
    for n in range(len(places)):
        if not reached[places[n, 1]]:
            goals[places[n, 0]] = 1
            if not wanted or aims[wanted - 1] != places[n, 1]:
                aims[wanted], wanted = places[n, 1], wanted + 1
    sources = hexes_on(network, graph.team) if start < 0 else np.full(1, start, np.int32)
    aim = Aim(goals, bounds, aims[:wanted])
    tree, goal = cheapest_ways(graph, Scale(*scale), sources if wanted else sources[:0], aim)
    return priced_way(graph, way_in(tree, goal))


@compiled()
def priced_way(graph: Graph, hexes: Ints) -> Ints:
    """The rows of a `Way` through these hexes. A step that cannot be had has the leg -1."""
    links, charges, spans, owners, present = graph[:5]
    way, price, leg, points = np.empty((4, len(hexes)), np.int32), 0, -1, -1
    for step in range(len(hexes)):
        if step:
            here, there, leg = hexes[step - 1], hexes[step], -1
            for link in range(6 * here, 6 * here + 6):
                if links[index(link), FAR_END] == there and links[index(link), POINTS] >= 0:
                    leg = link
            if leg >= 0:
                points, kind = links[leg, POINTS], links[leg, KIND] & PORT - 1
                price += points + charges[kind, owners[leg], present[there]]
            for row in range(len(spans) if leg < 0 else 0):
                if leg < 0 and spans[row, NEAR_END] == here and spans[row, FAR_END] == there:
                    leg, points = spans[row, LEG], -1 - spans[row, POINTS]
                    price += spans[row, POINTS] + spans[row, CASH]
        way[0, step], way[1, step], way[2, step], way[3, step] = hexes[step], price, points, leg
    return way
