"""Handing out all 36 key numbers at once."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from statistics import median_low

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.aids.clustering import six_regions, squared_distances
from dampfross.engine.aids.measuring import survey_of
from dampfross.engine.checks.regions import Regions
from dampfross.engine.map import KEY_NUMBERS, Map
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.numbering import number_holders
from dampfross.engine.messages import Message

ORDINARY, LARGE = 1.0, 2.5
"""Weights. A large city gets its second number before an ordinary one gets its first."""
_MOST = 4
"""No city gets more numbers while another has fewer."""


def number_cities(map: Map, weights: Sequence[float], fixed: Collection[int] = ()) -> Map:
    """Hand out 11 to 66 in six compact regions, always in the same way.

    `weights` has an entry for each city. Numbers go to the highest of weight / 1, weight / 2 and
    so on, like seats in a parliament, so a weight should grow as the wanted count does: the root
    of a population suits. A city of weight 0 gets none. Among equals, an extra number goes first
    to a city that has it now; then come start cities, and then the most remote.
    The `fixed` and the shared numbers stay where they are, and count towards a city's share.

    >>> from dampfross.engine.map import City, Hex
    >>> cities = tuple(City(f"Town {n}", Hex(4 * (n // 5), 4 * (n % 5))) for n in range(35))
    >>> map = number_cities(replace(Map.blank("Sheet", 28, 20), cities=cities), [2.5] + [1] * 34)
    >>> [len(city.numbers) for city in map.cities[:3]]
    [2, 1, 1]
    """
    if len(weights) != len(map.cities):
        raise ValueError("There must be one weight for each city.")
    held, fixed = number_holders(map), {*fixed, *map.shared_numbers}
    kept = {n: holders[0] for n, holders in held.items() if holders and n in fixed}
    sharing = [(n, it) for n in map.shared_numbers for it in dict.fromkeys(held.get(n, [])[1:])]
    # A small town has all that it needs with its part in a number.
    weights = [
        weight * all(index != it for _, it in sharing) for index, weight in enumerate(weights)
    ]
    owners = [*kept.values(), *_claims(map, weights, kept)]
    pins = [*(number // 10 - 1 for number in kept), *[None] * (len(owners) - len(kept))]
    regions = six_regions(map.layout, [map.cities[it].at for it in owners], pins)

    free = [number for number in KEY_NUMBERS if number not in kept]
    new = sorted(
        (region, map.cities[owner].at, owner)
        for region, owner in list(zip(regions, owners, strict=True))[len(kept) :]
    )
    given = defaultdict(list)
    for number, owner in sorted(
        [*kept.items(), *sharing, *zip(free, (it[2] for it in new), strict=True)]
    ):
        given[owner].append(number)
    cities = (
        city if sorted(city.numbers) == given[index] else replace(city, numbers=tuple(given[index]))
        for index, city in enumerate(map.cities)
    )
    return replace(map, cities=tuple(cities))


def _claims(map: Map, weights: Sequence[float], kept: dict[int, int]) -> list[int]:
    """The cities that get the numbers which are not kept, each as often as it gets one."""
    weight = np.array(weights, dtype=float)
    if len(kept) < len(KEY_NUMBERS) and not (weight > 0).any():
        raise EditError(Message("nothing-to-number", "No city is there to take the numbers."))
    apart = squared_distances(map.layout, [city.at for city in map.cities])
    counts = np.bincount(list(kept.values()), minlength=len(weight))
    present = np.array([len(city.numbers) for city in map.cities])
    starts = np.array([city.start for city in map.cities])
    # The last numbers of a region that is mostly settled go to its own cities, or to new ones.
    regions = ([it for n, it in kept.items() if n // 10 == tens] for tens in range(1, 7))
    settled = [owners for owners in regions if len(owners) >= 3 for _ in range(6 - len(owners))]

    claims = []
    for _ in range(len(KEY_NUMBERS) - len(kept)):
        region = settled.pop() if settled else []
        among = weight > 0
        if region:
            among = _narrowed(among, (counts == 0) | np.isin(np.arange(len(counts)), region))
        claim = weight / (counts + 1) * _narrowed(among, counts < _MOST)
        among = _narrowed(claim == claim.max(), (counts > 0) & (counts < present))
        equals = np.flatnonzero(_narrowed(among, starts))
        if region:
            city = equals[apart[equals][:, region].sum(axis=1).argmin()]
        else:
            served = apart[equals][:, counts > counts[equals].min()]
            city = equals[served.min(axis=1).argmax() if served.size else 0]
        counts[city] += 1
        claims.append(int(city))
    return sorted(claims)


def _narrowed(among: NDArray[np.bool_], wish: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return among & wish if (among & wish).any() else among


def likely_weights(map: Map) -> list[float]:
    """Weights as the map suggests them. A city with more numbers than most is large.

    One without numbers stays so if a number would bring a problem, or if it looks like the mere
    port of a ferry on a map that is numbered already.
    """
    counts = [len(city.numbers) for city in map.numbered_cities]
    usual = median_low(counts or [0])
    ports = {at for ferry in map.ferries if ferry.route and counts for at in ferry.ends}
    taken = {at for city in map.numbered_cities for at in city.hexes}
    linkable = _linkable(map)
    weights = []
    for index, city in enumerate(map.cities):
        if city.numbers:
            weights.append(LARGE if len(city.numbers) > usual else ORDINARY)
            continue
        crowded = not all(taken.isdisjoint(map.layout.around(at, 1)) for at in city.hexes)
        if index in linkable and not crowded and city.at not in ports:
            taken.update(city.hexes)
            weights.append(ORDINARY)
        else:
            weights.append(0.0)
    return weights


def _linkable(map: Map) -> set[int]:
    """The home cities that one player can link, beginning where that is true of the most."""
    survey = survey_of(map)
    regions = Regions(survey, survey.rules.build.most_points, survey.rules.ferry)
    home = {
        index: city
        for index, city in enumerate(map.cities)
        if map.is_land(city.at) and city.at not in survey.territory
    }
    starts = [city for city in map.start_cities if city in home.values()] or home.values()
    reaches = (regions.reached_from(it) for it in {regions.of(it.at): it for it in starts}.values())
    linked = ({i for i, city in home.items() if regions.of(city.at) in it} for it in reaches)
    return max(linked, key=len, default=set())
