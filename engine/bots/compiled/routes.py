"""The search for a route that uses some of one's own track."""

import numpy as np

from dampfross.engine.bots.compiled.jit import compiled
from dampfross.engine.bots.compiled.paths import cheapest_ways, way_in
from dampfross.engine.bots.graph import (
    ANY,
    BEFORE,
    CASH,
    FAR_END,
    KIND,
    LEG,
    NEAR_END,
    POINTS,
    PORT,
    UNREACHED,
    WEIGHT,
    Aim,
    Fields,
    Graph,
    Ints,
    Scale,
)


@compiled()
def best_route(
    graph_fields: Fields, weights: tuple[int, int], course: Fields, most_for_detour: int
) -> tuple[Ints, int, int, bool]:
    """The parts of a `Route`; a length of 0 if none was found.

    `course` has the seed for ties, the starts, the targets and the fields of their `Aim`. If the
    best way has none of the team's track, and its fares are at most `most_for_detour`, a longer
    one is looked for that has some.
    """
    graph, aim, (tie_seed, start, targets) = Graph(*graph_fields), Aim(*course[3:]), course[:3]
    scale = Scale(weights[0], weights[1], ANY, ANY, tie_seed)
    out, goal = cheapest_ways(graph, scale, start, aim)
    route = way_in(out, goal)
    length, fare, uses_own, choice = _measure(graph, route)
    if not uses_own and fare <= most_for_detour:
        anywhere = Aim(np.zeros(len(aim.goals), np.uint8), aim.bounds, aim.places[:0])
        out, _ = cheapest_ways(graph, scale, start, anywhere)
        home, _ = cheapest_ways(graph, scale, targets, anywhere)
        route = _detour(graph, out, home)
        length, fare, uses_own, choice = _measure(graph, route)
    return route, length * uses_own, fare, choice


@compiled()
def _measure(graph: Graph, route: Ints) -> tuple[int, int, bool, bool]:
    links, charges, spans, owners_of, present, _, team = graph
    length, fare, uses_own, choice = 0, 0, False, False
    for step in range(len(route) - 1):
        here, there, owners = route[step], route[step + 1], 0
        for link in range(6 * here, 6 * here + 6):
            if links[link, FAR_END] == there and owners_of[link]:
                owners, length = owners_of[link], length + links[link, POINTS]
                fare += charges[links[link, KIND] & PORT - 1, owners, present[there]]
        for row in range(len(spans)):
            if not owners and spans[row, NEAR_END] == here and spans[row, FAR_END] == there:
                owners, length = owners_of[spans[row, LEG]], length + spans[row, POINTS]
                fare += spans[row, CASH]
        uses_own |= owners & team > 0
        choice |= owners & team == 0 and owners & (owners - 1) > 0
    return length, fare, uses_own, choice


@compiled()
def _detour(graph: Graph, out: Ints, home: Ints) -> Ints:
    """Join a way from the start to one from the destination across any one leg."""
    links, sold, owners = graph.links, graph.spans, graph.owners
    best, least = np.empty(0, np.int32), UNREACHED
    seen = np.zeros(out.shape[1], np.int32)
    for here in range(out.shape[1]):
        for way in range(6 + len(sold) if out[WEIGHT, here] < UNREACHED else 0):
            if way < 6:
                there = links[6 * here + way, FAR_END] if owners[6 * here + way] else -1
            else:
                there = sold[way - 6, FAR_END] if sold[way - 6, NEAR_END] == here else -1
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
            if _measure(graph, route)[2]:
                best, least = route, out[WEIGHT, here] + home[WEIGHT, there]
    return best
