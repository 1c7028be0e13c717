"""What new track would bring a player in bonuses and runs, and which way brings most."""

from typing import Any

import numpy as np

from dampfross.engine.bots.compiled.burdens import pairs_with
from dampfross.engine.bots.compiled.jit import compiled
from dampfross.engine.bots.compiled.paths import (
    cheapest_ways,
    index,
    int64,
    priced_way,
    tie_break,
    way_in,
)
from dampfross.engine.bots.compiled.rivals import linked_cities
from dampfross.engine.bots.compiled.shortcuts import find_shortcuts, way_across, way_over
from dampfross.engine.bots.graph import (
    FAR_END,
    KIND,
    POINTS,
    PORT,
    UNREACHED,
    WEIGHT,
    Aim,
    Burdens,
    Floats,
    Forecast,
    Graph,
    Ints,
    Scale,
)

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


@compiled(fastmath=True, inline="always")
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
            total += forecast.bonuses[city] * hope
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
    """The nearest hex of each place, or -1 if it has none, and the far end of each span."""
    ends = np.empty(place_hexes[-1, 1] + 1 + len(spans), np.int32)
    for n in range(len(ends)):
        ends[n] = -1
    for n in range(len(spans)):
        ends[-1 - n] = spans[n, FAR_END]
    for n in range(len(place_hexes)):
        at, place = place_hexes[n, 0], place_hexes[n, 1]
        if ends[place] < 0 or tree[WEIGHT, at] < tree[WEIGHT, ends[place]]:
            ends[place] = at
    return ends


@compiled(inline="always")
def _distances_to_cities(forecast: Forecast, tree: Ints, cities: int) -> Ints:
    """The points from the network to each city, as far as the forecast reaches."""
    near, points_to = np.empty(cities, np.int32), forecast.points_to
    for city in range(cities):
        near[city] = forecast.chances.shape[1] - 1
    for at in range(tree.shape[1]):
        for city in range(cities if tree[WEIGHT, at] == 0 else 0):
            near[city] = min(near[city], points_to[at, city])
    return near


@compiled(fastmath=True)
def best_ways(
    graph: Graph,
    links: Ints,
    search: tuple[int, int, int, int],
    sources: Ints,
    forecast: Forecast,
    served: tuple[Burdens, Burdens],
    all_terms: Any,
    turn: tuple[int, int, int, float],
    count: int,
) -> list[tuple[Ints, tuple[float, float, float]]]:
    """The fields of the best `planning.Plan`s, from ways to places, shortcuts and crossings.

    The search weighs the points in `links`. `search` has the weight of a point, the dearest link,
    the reach and the seed for ties. `served` are the burdens of hexes and of pairs. `all_terms`
    holds one record of `planning.TERMS`. `turn` has the points now, the most for a first link,
    the points spent on earlier ways, and the runs to serve. These are plain tuples, which numba
    takes in half the time of named ones.
    """
    per_point, most, reach, tie_seed = search
    (burdens, pairs), (points, most_at_first, behind, runs_now) = served, turn
    place_hexes, leg_lengths, usual, demand, bonuses, effort, points_to, chances = forecast[:8]
    terms, network, rivals = all_terms[0], graph.network, forecast.rivals
    on_budget, last = terms.on_budget > 0, chances.shape[1] - 1
    slow = Graph(links, *graph[1:])
    anywhere = Aim(np.zeros(len(network), np.uint8), points_to, sources[:0])
    scale = Scale(per_point, 1, most, reach * per_point, tie_seed)
    tree = cheapest_ways(slow, scale, sources, anywhere)[0]

    cities = np.zeros(len(network), np.int32)
    unlinked, open_ = np.empty(len(usual), np.int32), 0
    linked, passed = linked_cities(place_hexes, len(usual), network), np.zeros(len(usual), np.int32)
    for n in range(len(place_hexes)):
        city = place_hexes[n, 1]
        if city < len(usual) and (forecast.sure[city] or not linked[city]):
            cities[place_hexes[n, 0]] = city + 1
    for city in range(len(usual)):
        if terms.outlook and not linked[city]:
            unlinked[open_], open_ = city, open_ + 1
    near = _distances_to_cities(forecast, tree, len(usual)) if open_ else unlinked
    fading = np.empty(last + 1 if open_ else 0, np.float32)
    for away in range(len(fading)):
        fading[away] = np.exp(-away / terms.outlook_range)
    income = _income(pairs, usual, demand, terms)
    has_edge = terms.over_best or terms.over_second or terms.tolls
    edge = _edge(pairs, usual, demand, rivals, terms) if has_edge else 0

    goals = _way_ends(tree, place_hexes, graph.spans)
    shortcuts = find_shortcuts(graph, tree, burdens, reach / 3)
    found = [(tree, (0.0, 0.0, max(float(terms.least_ratio), 0.0)))]
    for n in range(len(goals) + len(shortcuts) + 2 * len(graph.spans)):
        over = n - len(goals) - len(shortcuts)
        if over >= 0:
            # Only a crossing takes points. It may be worth them although its far end is near.
            span = graph.spans[over // 2]
            hexes = way_over(tree, span, over % 2 == 1) if span[POINTS] else sources[:0]
            if not len(hexes):
                continue
        elif n < len(goals):
            if goals[n] < 0 or not 0 < tree[WEIGHT, goals[n]] < UNREACHED:
                continue
            hexes = way_in(tree, int64(goals[n]))
        elif shortcuts[n - len(goals), 0] >= 0:
            hexes = way_across(tree, shortcuts[n - len(goals), 0], shortcuts[n - len(goals), 1])
        else:
            continue
        way = priced_way(graph, hexes)
        # A way back to the network can have a step that is open the other way round only.
        if way[3, 1:].min() < 0:
            continue
        if way[2, 1] >= 0 and (way[1, 1] if on_budget else way[2, 1]) > most_at_first:
            continue
        lengths, spent, later = np.empty(len(hexes), np.int16), 0, 0.0
        gain, fees, spite = 0.0, 0, 0.0
        if cities[hexes[0]]:
            passed[cities[hexes[0]] - 1] = n + 1
        for step in range(1, len(hexes)):
            at, cost = hexes[step], max(way[2, step], -1 - way[2, step])
            spent += cost
            if way[2, step] >= 0 and spent > points and not on_budget:
                later += effort[cost] - cost
            lengths[step] = leg_lengths[way[3, step]]
            fee = way[1, step] - way[1, step - 1] - cost
            fees += fee if cost else 0
            if cost and fee and terms.spite:
                spite += _fees_to_threats(graph, way[3, step], at, forecast.threats)
            gain += terms.per_link if way[2, step] >= 0 else 0 if cost else terms.per_ferry
            if cities[at] and passed[cities[at] - 1] <= n:
                passed[cities[at] - 1] = n + 1
                gain += forecast.sure[cities[at] - 1]
                if linked[cities[at] - 1]:
                    continue
                beyond = min(max(int(spent + later) + behind - points, 0), last)
                now = chances[cities[at] - 1, beyond]
                then = chances[cities[at] - 1, min(beyond + _DELAY, last)]
                gain += bonuses[cities[at] - 1] * (terms.bonus * now - terms.patience * then)
        if open_:
            gain += terms.outlook * _outlook(forecast, near, unlinked[:open_], hexes, fading)
        after = pairs_with(pairs, burdens, hexes, lengths, network)
        price, runs = way[1, len(hexes) - 1], float(np.float32(runs_now))
        if on_budget:
            runs -= max(price - points, 0) / float(terms.budget)
        gain += runs * (_income(after, usual, demand, terms) - income)
        if has_edge:
            gain += runs * (_edge(after, usual, demand, rivals, terms) - edge)
        gain -= price if on_budget else price - spent
        gain -= (terms.fees - 1) * fees + terms.spite * spite
        taken = float(price) if on_budget else spent + later
        lot = 1 + terms.whim * 1e-6 * tie_break(int64(hexes[-1]), tie_seed)
        ratio, rank = gain / (taken + terms.overhead) * lot, len(found)
        while rank and ratio > found[rank - 1][1][2]:
            rank -= 1
        # The last entry stands for the least that will do.
        if rank < min(count, len(found)):
            found.insert(rank, (way, (gain, taken, ratio)))
    return found[: min(count, len(found) - 1)]
