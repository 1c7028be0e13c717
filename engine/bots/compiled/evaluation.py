"""What new track would bring a player in bonuses and runs, and which way brings most."""

import numpy as np

from dampfross.engine.bots.compiled.burdens import pairs_on, pairs_with
from dampfross.engine.bots.compiled.jit import compiled
from dampfross.engine.bots.compiled.paths import int64, priced_way, tie_break, way_in
from dampfross.engine.bots.compiled.shortcuts import find_shortcuts, way_across
from dampfross.engine.bots.graph import (
    FAR_END,
    UNREACHED,
    WEIGHT,
    Bounds,
    Burdens,
    Floats,
    Forecast,
    Graph,
    Ints,
    Masks,
)

BEST_GAIN, GAIN_PER_BURDEN, EARNINGS, RUNS, OVERHEAD, HALF_SHORTCUT = range(6)
"""The entries of `terms`."""

_TIE = 1e-9
"""Times a `tie_break`, this is up to a thousandth: enough to decide between equal ways."""
_SEATS = 6
_USUAL_BUDGET = 8


@compiled()
def follow_rivals(
    chances: Floats, rivals: int, network: Masks, points_to: Bounds, not_beaten: Floats
) -> None:
    """Fill `chances[city, points]` from `not_beaten[a rival's points to it, points]`."""
    away = np.full((_SEATS, points_to.shape[1]), len(not_beaten) - 1, np.uint16)
    present = 0
    for at in range(len(network)):
        there = network[at] & rivals
        present |= there
        for seat in range(_SEATS if there else 0):
            if there >> seat & 1:
                for place in range(points_to.shape[1]):
                    away[seat, place] = min(away[seat, place], points_to[at, place])
    for city in range(len(chances)):
        for points in range(chances.shape[1]):
            chances[city, points] = 1
        for seat in range(_SEATS):
            for points in range(chances.shape[1] if present >> seat & 1 else 0):
                chances[city, points] *= not_beaten[away[seat, city], points]


@compiled(fastmath=True)
def _income(pairs: Burdens, usual: Floats, demand: Floats, terms: Floats) -> float:
    """What a run brings on average, but for a constant."""
    best, slope, earnings = terms[BEST_GAIN], terms[GAIN_PER_BURDEN], terms[EARNINGS]
    total = nothing = np.float32(0)
    burdens, lengths, chances = pairs.ravel(), usual.ravel(), demand.ravel()
    for n in range(len(burdens)):
        excess = np.float32(0.5) * np.float32(burdens[n]) - lengths[n]
        total += chances[n] * (max(best - slope * excess, nothing) - earnings * excess)
    return float(total)


@compiled(inline="always")
def _way_ends(tree: Ints, place_hexes: Ints, spans: Ints) -> Ints:
    """The nearest hex of each place, and the far end of each span."""
    ends = np.empty(place_hexes[-1, 1] + 1 + len(spans), np.int32)
    for n in range(len(spans)):
        ends[-1 - n] = spans[n, FAR_END]
    for n in range(len(place_hexes)):
        at, place = place_hexes[n, 0], place_hexes[n, 1]
        if not n or place != place_hexes[n - 1, 1] or tree[WEIGHT, at] < tree[WEIGHT, ends[place]]:
            ends[place] = at
    return ends


@compiled(fastmath=True)
def best_way(
    graph: Graph,
    tree: Ints,
    forecast: Forecast,
    terms: Floats,
    points: int,
    on_budget: bool,
    tie_seed: int,
) -> tuple[Ints, float]:
    """The `Way` in `tree`, or shortcut, that brings most for what it takes, and that ratio.

    Only ways whose first link can be had now count.
    """
    place_hexes, leg_lengths, usual, demand, bonuses, effort, burdens, chances = forecast
    network, team = graph.network, graph.team
    cities = np.zeros(len(network), np.int32)
    for city in range(len(usual)):
        cities[place_hexes[city, 0]] = city + 1
    pairs = pairs_on(burdens, place_hexes, len(usual), network, team)
    income = _income(pairs, usual, demand, terms)

    ends = _way_ends(tree, place_hexes, graph.spans)
    shortcuts = find_shortcuts(graph, tree, burdens, terms[HALF_SHORTCUT])
    best: Ints = np.empty((4, 0), np.int32)
    most = 0.0
    for candidate in range(len(ends) + len(shortcuts)):
        if candidate < len(ends):
            if not 0 < tree[WEIGHT, ends[candidate]] < UNREACHED:
                continue
            hexes = way_in(tree, int64(ends[candidate]))
        else:
            shortcut = shortcuts[candidate - len(ends)]
            if shortcut[0] < 0:
                continue
            hexes = way_across(tree, shortcut[0], shortcut[1])
        way = priced_way(graph, hexes)
        first = way[1, 1] if on_budget else way[2, 1]
        if way[2, 1] >= 0 and first > points:
            continue
        lengths, spent, later, gain = np.empty(len(hexes), np.int16), 0, 0.0, 0.0
        for step in range(1, len(hexes)):
            at, cost = hexes[step], max(way[2, step], 0)
            spent += cost
            later += effort[cost] - cost if spent > points and not on_budget else 0
            lengths[step] = leg_lengths[way[3, step]]
            if cities[at] and not network[at]:
                beyond = min(max(int(spent + later) - points, 0), len(chances[0]) - 1)
                gain += bonuses[at] * chances[cities[at] - 1, beyond]
        after = pairs_with(pairs, burdens, hexes, lengths, network)
        price, runs = way[1, len(hexes) - 1], terms[RUNS]
        if on_budget:
            runs -= max(price - points, 0) / _USUAL_BUDGET
        gain += runs * (_income(after, usual, demand, terms) - income)
        gain -= price if on_budget else price - spent
        ratio = gain / ((price if on_budget else spent + later) + terms[OVERHEAD])
        ratio *= 1 + _TIE * tie_break(int64(hexes[-1]), tie_seed)
        if ratio > most:
            best, most = way, ratio
    return best, most
