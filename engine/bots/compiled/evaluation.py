"""What new track would bring a player in bonuses and runs, and which way brings most."""

from typing import Any

import numpy as np

from dampfross.engine.bots.compiled.burdens import pairs_with
from dampfross.engine.bots.compiled.jit import compiled
from dampfross.engine.bots.compiled.paths import index, int64, priced_way, tie_break, way_in
from dampfross.engine.bots.compiled.shortcuts import find_shortcuts, way_across
from dampfross.engine.bots.graph import (
    FAR_END,
    KIND,
    PORT,
    UNREACHED,
    WEIGHT,
    Burdens,
    Floats,
    Forecast,
    Graph,
    Ints,
)

_USUAL_BUDGET = 8
_DELAY = 10
"""The points after which a city that is put off would have its turn."""


@compiled(fastmath=True)
def _income(pairs: Burdens, usual: Floats, demand: Floats, terms: Any) -> float:
    """What a run brings on average, but for a constant."""
    best, slope, earnings = terms.best_gain, terms.gain_per_burden, terms.earnings
    total = nothing = np.float32(0)
    burdens, lengths, chances = pairs.ravel(), usual.ravel(), demand.ravel()
    for n in range(len(burdens)):
        excess = np.float32(0.5) * np.float32(burdens[n]) - lengths[n]
        total += chances[n] * (max(best - slope * excess, nothing) - earnings * excess)
    return float(total)


@compiled(fastmath=True)
def _edge(pairs: Burdens, usual: Floats, demand: Floats, rivals: Floats, terms: Any) -> float:
    """What a run brings beyond `_income` for how one's track compares with the rivals'."""
    over_best, over_second, tolls = terms.over_best, terms.over_second, terms.tolls / terms.hopeless
    if not (over_best or over_second or tolls):
        return 0
    lead, width, hopeless = terms.lead, terms.width, terms.hopeless
    total = nothing = np.float32(0)
    burdens, lengths, chances = pairs.ravel(), usual.ravel(), demand.ravel()
    best, second = rivals[0].ravel(), rivals[1].ravel()
    for n in range(len(burdens)):
        excess = np.float32(0.5) * np.float32(burdens[n]) - lengths[n]
        edge = over_best * min(max(min(best[n] + lead, hopeless) - excess, nothing), width)
        edge += over_second * min(max(min(second[n] + lead, hopeless) - excess, nothing), width)
        total += chances[n] * (edge - tolls * max(hopeless - best[n], nothing) * excess)
    return float(total)


@compiled(fastmath=True)
def _outlook(forecast: Forecast, near: Ints, unlinked: Ints, hexes: Ints, fading: Floats) -> float:
    """How much more of the bonuses that lie beside a way can be hoped for once it is built."""
    total, last = 0.0, len(fading) - 1
    for city in unlinked:
        before = after = min(near[city], last)
        for at in hexes:
            after = min(after, forecast.points_to[index(at), index(city)])
        if 0 < after < before:
            chances = forecast.chances[city]
            hope = chances[min(after + _DELAY // 2, last)] * fading[after]
            hope -= chances[min(before + _DELAY // 2, last)] * fading[before]
            total += forecast.bonuses[forecast.place_hexes[city, 0]] * hope
    return total


@compiled(inline="always")
def _fees_to_threats(graph: Graph, link: int, there: int, threats: Floats) -> float:
    total, kind = 0.0, graph.links[link, KIND] & PORT - 1
    for seat in range(len(threats)):
        both = 1 << seat | graph.team
        fee = graph.charges[kind, graph.owners[link] & both, graph.present[there] & both]
        total += threats[seat] * fee
    return total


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


@compiled()
def way_between(graph: Graph, tree: Ints, here: int, there: int) -> Ints:
    """The `Way` in `tree` to `here`, and back to the network from `there` unless that is -1."""
    return priced_way(graph, way_in(tree, here) if there < 0 else way_across(tree, here, there))


@compiled(fastmath=True)
def weigh_ways(
    graph: Graph,
    tree: Ints,
    forecast: Forecast,
    burdens: Burdens,
    pairs: Burdens,
    all_terms: Any,
    tie_seed: int,
) -> tuple[Ints, Floats]:
    """The ways in `tree` and the shortcuts, as the ends for `way_between`, and their worth.

    That has rows for what each brings, the points that it takes, and the ratio of the two, which
    is 0 if its first link cannot be had now. `all_terms` holds one record of `planning.TERMS`.
    """
    place_hexes, leg_lengths, usual, demand, bonuses, effort, points_to, chances = forecast[:8]
    terms, network, rivals = all_terms[0], graph.network, forecast.rivals
    points, on_budget, last = terms.points, terms.on_budget, chances.shape[1] - 1
    cities = np.zeros(len(network), np.int32)
    unlinked, count = np.empty(len(usual), np.int32), 0
    for city in range(len(usual)):
        cities[place_hexes[city, 0]] = city + 1
        if terms.outlook and not network[place_hexes[city, 0]]:
            unlinked[count], count = city, count + 1
    near, fading = np.empty(len(usual), np.int32), np.empty(last + 1, np.float32)
    if count:
        for city in range(len(near)):
            near[city] = last
        for at in range(len(network)):
            for city in range(len(near) if tree[WEIGHT, at] == 0 else 0):
                near[city] = min(near[city], points_to[at, city])
        for away in range(len(fading)):
            fading[away] = np.exp(-away / terms.outlook_range)
    income = _income(pairs, usual, demand, terms)
    edge = _edge(pairs, usual, demand, rivals, terms)

    goals = _way_ends(tree, place_hexes, graph.spans)
    shortcuts = find_shortcuts(graph, tree, burdens, terms.reach / 3)
    ends = np.empty((len(goals) + len(shortcuts), 2), np.int32)
    worth = np.zeros((3, len(ends)), np.float64)
    for n in range(len(ends)):
        if n < len(goals):
            ends[n, 0], ends[n, 1] = goals[n], -1
            if not 0 < tree[WEIGHT, goals[n]] < UNREACHED:
                continue
        else:
            ends[n, 0], ends[n, 1] = shortcuts[n - len(goals), 0], shortcuts[n - len(goals), 1]
            if ends[n, 0] < 0:
                continue
        way = way_between(graph, tree, int64(ends[n, 0]), int64(ends[n, 1]))
        hexes, first = way[0], way[1, 1] if on_budget else way[2, 1]
        if way[2, 1] >= 0 and first > points and not terms.behind:
            continue
        lengths, spent, later = np.empty(len(hexes), np.int16), 0, 0.0
        gain, fees, spite = 0.0, 0, 0.0
        for step in range(1, len(hexes)):
            at, cost = hexes[step], max(way[2, step], 0)
            spent += cost
            later += effort[cost] - cost if spent > points and not on_budget else 0
            lengths[step] = leg_lengths[way[3, step]]
            fee = way[1, step] - way[1, step - 1] - cost
            if cost and fee:
                fees += fee
                spite += _fees_to_threats(graph, way[3, step], at, forecast.threats)
            if cities[at] and not network[at]:
                beyond = min(max(int(spent + later) + terms.behind - points, 0), last)
                now, then = beyond, min(beyond + _DELAY, last)
                first_there = chances[cities[at] - 1]
                hope = terms.bonus * first_there[now] - terms.patience * first_there[then]
                gain += bonuses[at] * hope
        if count:
            gain += terms.outlook * _outlook(forecast, near, unlinked[:count], hexes, fading)
        after = pairs_with(pairs, burdens, hexes, lengths, network)
        price, runs = way[1, len(hexes) - 1], terms.runs
        if on_budget:
            runs -= max(price - points, 0) / _USUAL_BUDGET
        gain += runs * (_income(after, usual, demand, terms) - income)
        gain += runs * (_edge(after, usual, demand, rivals, terms) - edge)
        gain -= price if on_budget else price - spent
        gain -= (terms.fees - 1) * fees + terms.spite * spite
        taken = price if on_budget else spent + later
        lot = 1 + terms.whim * 1e-6 * tie_break(int64(hexes[-1]), tie_seed)
        worth[0, n], worth[1, n], worth[2, n] = gain, taken, gain / (taken + terms.overhead) * lot
    return ends, worth
