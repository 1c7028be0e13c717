"""The key numbers of a draft's cities, and which are starts."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from dampfross.engine.aids.key_numbers import number_cities
from dampfross.engine.geo.city_sites import CitySite
from dampfross.engine.geo.globe import Floats
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.map import KEY_NUMBERS, City, Map
from dampfross.engine.map.edits.numbering import share_number

_MOST_NUMBERS = 4
_STARTS = 3
_SHARING_HEXES, _MOST_SHARED = 4.1, 2
"""On a local board, two small towns so near each other share a number; so many pairs."""


def with_cities(map: Map, cover: LandCover, sites: list[CitySite], ports: list[CitySite]) -> Map:
    starts = [it.hex_id for it in start_sites(cover, sites[: len(KEY_NUMBERS)])]
    cities = tuple(
        City(
            it.town.name,
            cover.sheet.at(it.hex_id),
            start=it.hex_id in starts,
            also=tuple(cover.sheet.at(at) for at in it.also),
        )
        for it in sites + ports
    )
    counts = number_counts(sites)
    pairs = _sharing(
        cover,
        sites,
        [it == 1 and site.hex_id not in starts for it, site in zip(counts, sites, strict=True)],
    )
    # The numbers that this saves go to the greatest.
    alone = [n for n in range(len(sites)) if n not in pairs]
    counts = number_counts([sites[it] for it in alone]) if pairs else counts
    weights = dict(zip(alone, counts, strict=True))
    map = number_cities(
        replace(map, cities=cities), [weights.get(n, 0) for n in range(len(cities))]
    )
    for lesser, greater in pairs.items():
        map = share_number(map, lesser, map.cities[greater].numbers[-1])
    return replace(map, cities=tuple(sorted(map.cities, key=lambda it: it.numbers or (99,))))


def _sharing(cover: LandCover, sites: Sequence[CitySite], may: Sequence[bool]) -> dict[int, int]:
    """By the lesser of each pair, the greater."""
    if not cover.sheet.is_local or len(sites) > len(KEY_NUMBERS):
        return {}
    hexes = [it.hex_id for it in sites]
    points, islands = cover.sheet.centres[hexes], cover.islands()[hexes]
    small = sorted(range(len(sites)), key=lambda it: sites[it].town.importance)[: len(sites) // 2]
    near = [
        (math.dist(points[a], points[b]), a, b)
        for a, b in combinations(small, 2)
        if islands[a] == islands[b]
    ]
    pairs: dict[int, int] = {}
    for apart, *pair in sorted(near):
        is_free = all(may[it] and it not in (*pairs, *pairs.values()) for it in pair)
        if apart < _SHARING_HEXES and is_free and len(pairs) < _MOST_SHARED:
            pairs[pair[0]] = pair[1]
    return pairs


def number_counts(sites: Sequence[CitySite]) -> list[int]:
    """One each for the first 36, and what is left over for the greatest."""
    total = len(KEY_NUMBERS)
    counts = (np.arange(len(sites)) < total).astype(int)
    weight = np.exp(np.array([it.town.importance for it in sites]) / 2.5)
    most = max(_MOST_NUMBERS, total // len(sites) + 2 * (len(sites) < 9))
    for _ in range(total - counts.sum()):
        counts[np.argmax(weight / (counts + 1) * (counts < most))] += 1
    return list(counts.tolist())


def start_sites(cover: LandCover, sites: Sequence[CitySite]) -> list[CitySite]:
    """Great cities that lie well apart, none on a lesser island or far from all the others."""
    hexes = [it.hex_id for it in sites]
    islands = cover.islands()[hexes]
    company = np.bincount(islands)[islands]
    points = cover.sheet.centres[hexes]
    apart: Floats = np.linalg.norm(points[:, None] - points, axis=2)
    remoteness = apart.mean(axis=1) / np.median(apart.mean(axis=1))
    score = np.array([it.town.importance for it in sites]) - 4 * np.maximum(remoteness - 1.2, 0)
    roomy = np.flatnonzero(company >= company.max() / 2).tolist()

    def total_score(starts: tuple[int, ...]) -> float:
        gaps = [apart[it] / np.median(apart) for it in combinations(starts, 2)]
        return float(score[list(starts)].sum() + 2.5 * np.log(np.minimum(gaps, 0.9)).sum())

    greatest = sorted(roomy, key=lambda it: -score[it])[:10]
    return [
        sites[it] for it in max(combinations(greatest, min(_STARTS, len(roomy))), key=total_score)
    ]
