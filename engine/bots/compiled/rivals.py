"""What the rivals are likely to do: which cities they link, and how well they are served."""

import numpy as np

from dampfross.engine.bots.compiled.jit import compiled
from dampfross.engine.bots.graph import Bounds, Burdens, Floats, Ints, Masks

_MOST_DETOUR = 8


@compiled()
def linked_cities(place_hexes: Ints, cities: int, network: Masks) -> Masks:
    """By city: who has it on their network."""
    linked = np.zeros(cities, np.uint8)
    for n in range(len(place_hexes)):
        if place_hexes[n, 1] < cities:
            linked[place_hexes[n, 1]] |= network[place_hexes[n, 0]]
    return linked


@compiled()
def follow_rivals(
    chances: Floats,
    last_hexes: Ints,
    network: Masks,
    place_hexes: Ints,
    points_to: Bounds,
    not_beaten: Floats,
    queue: float,
    heading: float,
) -> None:
    """Fill `chances[city, points]` from `not_beaten[a rival's points to it, points]`.

    `last_hexes` has, by seat, the last hex that a rival reached, or else -1.
    """
    furthest = len(not_beaten) - 1
    away = np.full((len(last_hexes), points_to.shape[1]), furthest, np.uint16)
    for at in range(len(network)):
        for seat in range(len(last_hexes) if network[at] else 0):
            if network[at] >> seat & 1 and last_hexes[seat] >= 0:
                for place in range(points_to.shape[1]):
                    away[seat, place] = min(away[seat, place], points_to[at, place])
    linked = linked_cities(place_hexes, len(chances), network)
    for city in range(len(chances)):
        for points in range(chances.shape[1]):
            chances[city, points] = 1
        for seat in range(len(last_hexes)):
            if last_hexes[seat] < 0 or linked[city]:
                continue
            theirs, nearer = np.int64(away[seat, city]), 0
            for other in range(len(chances) if queue else 0):
                nearer += away[seat, other] < theirs and not linked[other]
            detour = min(int(points_to[last_hexes[seat], city] - theirs), _MOST_DETOUR)
            delayed = min(int(theirs + queue * nearer + heading * max(detour, 0) + 0.5), furthest)
            for points in range(chances.shape[1]):
                chances[city, points] *= not_beaten[delayed, points]


@compiled(fastmath=True)
def rank_rival(ranks: Floats, pairs: Burdens, usual: Floats) -> None:
    """Put a rival's burdens beyond `usual` among the least, `ranks[0]`, and the next least."""
    for city in range(pairs.shape[0]):
        for place in range(pairs.shape[1]):
            excess = np.float32(0.5) * np.float32(pairs[city, place]) - usual[city, place]
            best = ranks[0, city, place]
            ranks[0, city, place] = min(best, excess)
            ranks[1, city, place] = min(ranks[1, city, place], max(best, excess))
