"""Compiled: what new track would be worth to a player, and which way is worth most.

A player's *burden* between two places is the length of their best route plus its fares, weighted.
Where there is no track yet, it is taken to be a rival's, and not quite straight.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from dampfross.engine.bots.kernel import (
    BEFORE,
    FAR_END,
    POINTS,
    WEIGHT,
    Bounds,
    Ints,
    Masks,
    drawn,
    index,
    priced_way,
    way_in,
    whole,
)
from dampfross.engine.bots.ways import UNREACHED

Floats: TypeAlias = NDArray[np.float32]
Burdens: TypeAlias = NDArray[np.int16]
"""In half points. Small integers make the loops over them six times quicker than floats."""
short: Callable[[Any], Any] = np.int16

BEST_GAIN, GAIN_PER_BURDEN, EARNINGS, RUNS, OVERHEAD, HALF_SHORTCUT = range(6)
"""The entries of `terms`."""

_TIE = 1e-9
"""Times a lot, this is up to a thousandth: enough to decide between ways that are as good."""
_SEATS = 6
_LEAST_SAVING = 8
_MOST_SHORTCUTS = 16
_USUAL_BUDGET = 8


@njit(cache=True, fastmath=True)
def follow_track(
    burdens: Burdens,
    legs: Ints,
    known: int,
    ends: Ints,
    own: Burdens,
    rivals: Burdens,
    owners: Masks,
    team: int,
) -> None:
    """Lower `burdens[hex, place]` to what the legs allow, as was done for the first `known`.

    A leg joins its `ends`, at the burden for one's `own` or for `rivals`.
    """
    lowered_in = np.zeros(len(burdens), np.int32)
    for n in range(known, len(legs)):
        lowered_in[ends[legs[n], 0]] = 1
    sweep = latest = 1
    while latest >= sweep:
        sweep += 1
        for turn in range(len(legs)):
            leg = index(legs[turn if sweep % 2 else len(legs) - 1 - turn])
            a, b = index(ends[leg, 0]), index(ends[leg, 1])
            if max(lowered_in[a], lowered_in[b]) < sweep - 1:
                continue
            weight, apart = own[leg] if owners[leg] & team else rivals[leg], short(0)
            for place in range(burdens.shape[1]):
                here, there = burdens[a, place], burdens[b, place]
                burdens[a, place] = min(here, short(there + weight))
                burdens[b, place] = min(there, short(here + weight))
                apart = max(apart, short(here - there), short(there - here))
            if apart > weight:
                lowered_in[a] = lowered_in[b] = latest = sweep


@njit(cache=True)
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


@njit(cache=True, fastmath=True, inline="always")
def _meet_in(pairs: Burdens, burdens: Burdens, at: int) -> None:
    """Lower the burdens from cities to places to those of going through one hex."""
    for city in range(pairs.shape[0]):
        so_far = burdens[index(at), city]
        for place in range(pairs.shape[1]):
            pairs[city, place] = min(pairs[city, place], short(so_far + burdens[index(at), place]))


@njit(cache=True, fastmath=True)
def _income(pairs: Burdens, usual: Floats, demand: Floats, terms: Floats) -> float:
    """What a run brings on average, but for a constant."""
    best, slope, earnings = terms[BEST_GAIN], terms[GAIN_PER_BURDEN], terms[EARNINGS]
    total = nothing = np.float32(0)
    burdens, lengths, chances = pairs.ravel(), usual.ravel(), demand.ravel()
    for n in range(len(burdens)):
        excess = np.float32(0.5) * np.float32(burdens[n]) - lengths[n]
        total += chances[n] * (max(best - slope * excess, nothing) - earnings * excess)
    return float(total)


@njit(cache=True, fastmath=True)
def _pairs_with(
    pairs: Burdens, burdens: Burdens, hexes: Ints, lengths: Burdens, joins: Masks
) -> Burdens:
    """`pairs` as they would be with one's own track through these hexes."""
    places = burdens.shape[1]
    along, after = np.empty((len(hexes), places), np.int16), np.empty(pairs.shape, np.int16)
    for step in range(len(hexes)):
        for place in range(places):
            along[step, place] = burdens[hexes[step], place]
    for turn in range(1, 2 * len(hexes) - 1):
        step = turn if turn < len(hexes) else 2 * len(hexes) - 2 - turn
        before = step - 1 if turn < len(hexes) else step + 1
        length = lengths[max(step, before)]
        for place in range(places):
            along[step, place] = min(along[step, place], short(along[before, place] + length))
    for city in range(pairs.shape[0]):
        for place in range(places):
            after[city, place] = pairs[city, place]
    for step in range(len(hexes)):
        if joins[hexes[step]] or step == 0 or step == len(hexes) - 1:
            _meet_in(after, along, step)
    return after


@njit(cache=True, fastmath=True)
def _shortcuts(
    links: Ints,
    charges: Ints,
    owners: Masks,
    present: Masks,
    tree: Ints,
    burdens: Burdens,
    reach: float,
) -> Ints:
    """Links, as (hex, hex), at which two ways from far-apart points of a network meet."""
    roots, near, count = np.empty(len(present), np.int32), np.empty(len(present), np.int32), 0
    for at in range(len(present)):
        roots[at] = -1
        if tree[WEIGHT, at] <= reach:
            roots[at], near[count], count = at, at, count + 1
            while tree[BEFORE, roots[at]] >= 0:
                roots[at] = tree[BEFORE, roots[at]]
    found, merits = np.empty((_MOST_SHORTCUTS, 2), np.int32), np.zeros(_MOST_SHORTCUTS, np.float32)
    for n in range(6 * count):
        here = near[n // 6]
        link = 6 * here + n % 6
        there = links[link, FAR_END]
        # Ways from neighbouring hexes of a line meet all the time, and save nothing.
        if links[link, POINTS] < 0 or roots[there] <= roots[here] + 1:
            continue
        if (
            charges[0, owners[link], present[there]] < 0
            or links[6 * there + (link + 3) % 6, POINTS] < 0
        ):
            continue
        apart = short(0)
        for place in range(burdens.shape[1]):
            apart = max(
                apart,
                short(
                    abs(burdens[index(roots[here]), place] - burdens[index(roots[there]), place])
                ),
            )
        # One for each part of the network, so that they are not all the same shortcut.
        slot = (roots[here] // 3 * 7 + roots[there] // 3) % _MOST_SHORTCUTS
        merit = apart / (tree[WEIGHT, here] + tree[WEIGHT, there] + links[link, POINTS] + 1)
        if apart >= _LEAST_SAVING and merit > merits[slot]:
            merits[slot], found[slot, 0], found[slot, 1] = merit, here, there
    for slot in range(_MOST_SHORTCUTS):
        found[slot, 0] = found[slot, 0] if merits[slot] else -1
    return found


@njit(cache=True, inline="always")
def _leg(links: Ints, ends: Ints, here: int, there: int) -> int:
    """The link between two hexes, or else the ferry."""
    for link in range(6 * here, 6 * here + 6):
        if links[link, FAR_END] == there:
            return link
    leg = len(links)
    while ends[leg, 0] + ends[leg, 1] != here + there or here not in (ends[leg, 0], ends[leg, 1]):
        leg += 1
    return leg


@njit(cache=True, fastmath=True)
def best_way(
    links: Ints,
    charges: Ints,
    owners: Masks,
    present: Masks,
    network: Masks,
    ferries: Ints,
    team: int,
    tree: Ints,
    place_hexes: Ints,
    burdens: Burdens,
    leg_ends: Ints,
    leg_lengths: Burdens,
    usual: Floats,
    demand: Floats,
    bonuses: Floats,
    chances: Floats,
    effort: Floats,
    points: int,
    on_budget: bool,
    terms: Floats,
    lot: int,
) -> tuple[Ints, float]:
    """The `Way` in `tree`, or shortcut, that brings most for what it takes, and that ratio.

    `chances[city, points]` is how likely the player is to get to an unlinked city first, if that
    is so many points beyond this turn's. Only ways whose first link can be had now count.
    """
    pairs: Burdens = np.empty(usual.shape, np.int16)
    cities = np.zeros(len(network), np.int32)
    for city in range(len(pairs)):
        cities[place_hexes[city, 0]] = city + 1
        for place in range(pairs.shape[1]):
            pairs[city, place] = burdens[place_hexes[city, 0], place]
    for at in range(len(network)):
        if network[at] & team:
            _meet_in(pairs, burdens, at)
    income = _income(pairs, usual, demand, terms)

    # The nearest hex of each place, and the far end of each ferry.
    ends = np.empty(place_hexes[-1, 1] + 1 + len(ferries), np.int32)
    for n in range(len(ferries)):
        ends[-1 - n] = ferries[n, 1]
    for n in range(len(place_hexes)):
        at, place = place_hexes[n, 0], place_hexes[n, 1]
        if not n or place != place_hexes[n - 1, 1] or tree[WEIGHT, at] < tree[WEIGHT, ends[place]]:
            ends[place] = at
    shortcuts = _shortcuts(links, charges, owners, present, tree, burdens, terms[HALF_SHORTCUT])
    best: Ints = np.empty((3, 0), np.int32)
    most = 0.0
    for candidate in range(len(ends) + len(shortcuts)):
        if candidate < len(ends):
            if not 0 < tree[WEIGHT, ends[candidate]] < UNREACHED:
                continue
            hexes = way_in(tree, whole(ends[candidate]))
        elif shortcuts[candidate - len(ends), 0] >= 0:
            out = way_in(tree, whole(shortcuts[candidate - len(ends), 0]))
            back = way_in(tree, whole(shortcuts[candidate - len(ends), 1]))
            hexes = np.empty(len(out) + len(back), np.int32)
            for step in range(len(hexes)):
                hexes[step] = out[step] if step < len(out) else back[len(hexes) - 1 - step]
        else:
            continue
        way = priced_way(links, charges, owners, present, ferries, hexes)
        first = way[1, 1] if on_budget else way[2, 1]
        if way[2, 1] >= 0 and first > points:
            continue
        lengths, spent, later, gain = np.empty(len(hexes), np.int16), 0, 0.0, 0.0
        for step in range(1, len(hexes)):
            at, cost = hexes[step], max(way[2, step], 0)
            spent += cost
            later += effort[cost] - cost if spent > points and not on_budget else 0
            lengths[step] = leg_lengths[_leg(links, leg_ends, hexes[step - 1], at)]
            if cities[at] and not network[at]:
                beyond = min(max(int(spent + later) - points, 0), len(chances[0]) - 1)
                gain += bonuses[at] * chances[cities[at] - 1, beyond]
        after = _pairs_with(pairs, burdens, hexes, lengths, network)
        price, runs = way[1, len(hexes) - 1], terms[RUNS]
        if on_budget:
            runs -= max(price - points, 0) / _USUAL_BUDGET
        gain += runs * (_income(after, usual, demand, terms) - income)
        gain -= price if on_budget else price - spent
        ratio = gain / ((price if on_budget else spent + later) + terms[OVERHEAD])
        ratio *= 1 + _TIE * drawn(whole(hexes[-1]), lot)
        if ratio > most:
            best, most = way, ratio
    return best, most
