"""How well the track serves a player.

A player's *burden* between two places is the length of their best route plus its fares, weighted.
Where there is no track yet, it is taken to be a rival's, and not quite straight.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from dampfross.engine.bots.compiled.jit import compiled
from dampfross.engine.bots.compiled.paths import index
from dampfross.engine.bots.graph import Burdens, Ints, Masks

short: Callable[[Any], Any] = np.int16
_MOST = 0x7FFF


@compiled(fastmath=True)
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


@compiled(fastmath=True, inline="always")
def _meet_in(pairs: Burdens, burdens: Burdens, at: int) -> None:
    """Lower the burdens from cities to places to those of going through one hex."""
    for city in range(pairs.shape[0]):
        so_far = burdens[index(at), city]
        for place in range(pairs.shape[1]):
            pairs[city, place] = min(pairs[city, place], short(so_far + burdens[index(at), place]))


@compiled(fastmath=True)
def pairs_on(
    burdens: Burdens, place_hexes: Ints, cities: int, network: Masks, team: int
) -> Burdens:
    """The team's burdens from each city to each place."""
    pairs: Burdens = np.empty((cities, burdens.shape[1]), np.int16)
    for city in range(cities):
        for place in range(pairs.shape[1]):
            pairs[city, place] = _MOST
    for n in range(len(place_hexes)):
        at, city = place_hexes[n, 0], place_hexes[n, 1]
        for place in range(pairs.shape[1] if city < cities else 0):
            pairs[city, place] = min(pairs[city, place], burdens[at, place])
    for at in range(len(network)):
        if network[at] & team:
            _meet_in(pairs, burdens, at)
    return pairs


@compiled(fastmath=True)
def pairs_with(
    pairs: Burdens, burdens: Burdens, hexes: Ints, lengths: Burdens, joins: Masks
) -> Burdens:
    """`pairs` as they would be with one's own track through these hexes."""
    places, last = burdens.shape[1], len(hexes) - 1
    along, after = np.empty((last + 1, places), np.int16), np.empty(pairs.shape, np.int16)
    for place in range(places):
        along[0, place] = burdens[index(hexes[0]), place]
    for step in range(1, last + 1):
        at, here, before, length = index(hexes[step]), index(step), index(step - 1), lengths[step]
        for place in range(places):
            along[here, place] = min(burdens[at, place], short(along[before, place] + length))
    for step in range(last, 0, -1):
        here, before, length = index(step - 1), index(step), lengths[step]
        for place in range(places):
            along[here, place] = min(along[here, place], short(along[before, place] + length))
    # Both ends at once, and so in one pass over most ways.
    for city in range(pairs.shape[0]):
        one, other = along[0, city], along[index(last), city]
        for place in range(places):
            by_ends = min(short(one + along[0, place]), short(other + along[index(last), place]))
            after[city, place] = min(pairs[city, place], by_ends)
    for step in range(1, last):
        if joins[hexes[step]]:
            _meet_in(after, along, step)
    return after
