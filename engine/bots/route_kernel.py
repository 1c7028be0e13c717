"""The compiled search for a route that uses some of one's own track."""

import numpy as np

from dampfross.engine.bots.compiling import compiled
from dampfross.engine.bots.kernel import (
    BEFORE,
    FAR_END,
    POINTS,
    WEIGHT,
    Bounds,
    Ints,
    Masks,
    cheapest_ways,
    way_in,
    whole,
)
from dampfross.engine.bots.ways import ANY, UNREACHED

FROM, TO, LENGTH, FARE, OWNERS = range(5)
"""The columns of a table of sold ferries."""


@compiled()
def ways_by_rail(
    links: Ints,
    fares: Ints,
    owners: Masks,
    present: Masks,
    sold: Ints,
    team: int,
    by_length: int,
    by_fare: int,
    sources: Ints,
    targets: Ints,
    bounds: Bounds,
    aims: Ints,
    lot: int,
) -> tuple[Ints, int]:
    """`cheapest_ways` along track. `fares` are its charges."""
    ferries = np.empty((len(sold), 3), np.int32)
    for n in range(len(sold)):
        fare = 0 if sold[n, OWNERS] & team else sold[n, FARE]
        ferries[n, 0], ferries[n, 1] = sold[n, FROM], sold[n, TO]
        ferries[n, 2] = by_length * sold[n, LENGTH] + by_fare * fare
    goals, most = np.zeros(len(present), np.uint8), whole(ANY)
    for at in targets:
        goals[at] = 1
    return cheapest_ways(
        links,
        most,
        by_length,
        fares,
        by_fare,
        owners,
        present,
        ferries,
        sources,
        goals,
        bounds,
        aims,
        most,
        lot,
    )


@compiled()
def best_route(
    links: Ints,
    owners: Masks,
    present: Masks,
    sold: Ints,
    begin: int,
    targets: Ints,
    bounds: Bounds,
    lot: int,
    team: int,
    fares: Ints,
    by_length: int,
    by_fare: int,
    most_for_detour: int,
) -> tuple[Ints, int, int, bool]:
    """The parts of a `Route`; a length of 0 if none was found.

    If the best way has none of the team's track, and its fares are at most `most_for_detour`, a
    longer one is looked for that has some.
    """
    rails = links, fares, owners, present, sold, team, by_length, by_fare
    start, aims = np.empty(1, np.int32), np.zeros(1, np.int32)
    start[0] = begin
    out, goal = ways_by_rail(*rails, start, targets, bounds, aims, lot)
    route = way_in(out, goal)
    length, fare, uses_own, choice = _measure(links, fares, owners, sold, team, route)
    if not uses_own and fare <= most_for_detour:
        out, _ = ways_by_rail(*rails, start, targets[:0], bounds, aims[:0], lot)
        home, _ = ways_by_rail(*rails, targets, targets[:0], bounds, aims[:0], lot)
        route = _detour(links, fares, owners, sold, team, out, home)
        length, fare, uses_own, choice = _measure(links, fares, owners, sold, team, route)
    return route, length * uses_own, fare, choice


@compiled()
def _measure(
    links: Ints, fares: Ints, owners: Masks, sold: Ints, team: int, route: Ints
) -> tuple[int, int, bool, bool]:
    length, fare, uses_own, choice = 0, 0, False, False
    for step in range(len(route) - 1):
        here, there = route[step], route[step + 1]
        for link in range(6 * here, 6 * here + 6):
            if links[link, FAR_END] == there:
                length += links[link, POINTS]
                fare += fares[0, owners[link], 0]
                uses_own |= owners[link] & team > 0
                choice |= owners[link] & team == 0 and owners[link] & (owners[link] - 1) > 0
        for n in range(len(sold)):
            if sold[n, FROM] == here and sold[n, TO] == there:
                length += sold[n, LENGTH]
                fare += 0 if sold[n, OWNERS] & team else sold[n, FARE]
                uses_own |= sold[n, OWNERS] & team > 0
    return length, fare, uses_own, choice


@compiled()
def _detour(
    links: Ints, fares: Ints, owners: Masks, sold: Ints, team: int, out: Ints, home: Ints
) -> Ints:
    """Join a way from the start to one from the destination across any one leg."""
    best, least = np.empty(0, np.int32), 2 * UNREACHED
    seen = np.zeros(out.shape[1], np.int32)
    for here in range(out.shape[1]):
        for way in range(6 + len(sold) if out[WEIGHT, here] < UNREACHED else 0):
            if way < 6:
                there = links[6 * here + way, FAR_END] if owners[6 * here + way] else -1
            else:
                there = sold[way - 6, TO] if sold[way - 6, FROM] == here else -1
            if there < 0 or out[WEIGHT, here] + home[WEIGHT, there] >= least:
                continue
            # Each detour is met once: where the way out ends and would not simply turn back.
            if there == out[BEFORE, here] or here in (out[BEFORE, there], home[BEFORE, there]):
                continue
            at, first, steps = here, 0, 0
            while at >= 0:
                seen[at], at, first = here + 1, out[BEFORE, at], first + 1
            at = there
            while at >= 0 and seen[at] != here + 1:
                at, steps = home[BEFORE, at], steps + 1
            if at >= 0:
                continue
            route = np.empty(first + steps, np.int32)
            route[first - 1], route[first] = here, there
            for step in range(first - 1, 0, -1):
                route[step - 1] = out[BEFORE, route[step]]
            for step in range(first + 1, len(route)):
                route[step] = home[BEFORE, route[step - 1]]
            if _measure(links, fares, owners, sold, team, route)[2]:
                best, least = route, out[WEIGHT, here] + home[WEIGHT, there]
    return best
