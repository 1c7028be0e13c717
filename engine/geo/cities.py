"""Choosing the cities, and the hex of each."""

import math
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial.distance import cdist

from dampfross.engine.geo import atlas
from dampfross.engine.geo.globe import Floats, Ints, Mask
from dampfross.engine.geo.ground import Ground
from dampfross.engine.geo.wishes import Town
from dampfross.engine.map import KEY_NUMBERS

_SPREAD = 3.6
"""How much distance from the cities chosen so far weighs against standing."""
_FAR_ENOUGH = 2.0
"""Beyond so many times the mean spacing, more distance counts for nothing."""
_CROWDING = 0.8
"""What it costs a town to have only one hex between itself and a city."""
_GREAT = 0.25
"""This first share of the cities is chosen with little regard for distance."""
_LAST, _COVERAGE = 0.4, 3.0
"""In this last share, a town gains up to so much for the idle land that it would serve."""
_LAND_SAMPLES = 300
_ISLETS, _ISLET_PENALTIES = (3, 20), (2.5, 0)
"""What it costs a town to lie on an island of so many hexes."""
_NUDGE, _WANTED_NUDGE = 1.3, 2.2
"""How many hexes a city may stand from its true place."""
_MOST_NUMBERS = 4
_STARTS = 3


class Site(NamedTuple):
    town: Town
    hex_id: int


class Settler:
    """Places cities on `open_` hexes, never on neighbouring ones."""

    def __init__(self, ground: Ground, open_: Mask, rivers: Sequence[shapely.Geometry]) -> None:
        self.sites: list[Site] = []
        self._ground, self._sheet = ground, ground.sheet
        self._free = open_.copy()
        self._land = self._sheet.centres[open_]
        self._coast = self._sheet.touching(~ground.land & ~ground.fresh)
        self._rivers = shapely.STRtree(shapely.get_parts(np.array(rivers, object)))

    def settle(self, town: Town, nudge: float = _WANTED_NUDGE) -> bool:
        """In the nearest free hex, rather on its own bank and, for a port, on the coast."""
        point = self._sheet.projector.to_board(town.degrees)
        near = np.array(self._sheet.tree.query_ball_point(point, nudge, return_sorted=True), int)
        near = near[self._free[near]]
        if not len(near) or any(it.town.name == town.name for it in self.sites):
            return False
        centres = self._sheet.centres[near]
        paths = shapely.linestrings(np.stack([centres, np.broadcast_to(point, centres.shape)], 1))
        cost = np.linalg.norm(centres - point, axis=1)
        cost[self._rivers.query(paths, "intersects")[0]] += 0.5
        cost += 0.7 * (town.port & ~self._coast[near])
        mass = atlas.layer("land").locate(town.degrees[None])[0]
        cost += 0.7 * (self._ground.mass[near] != mass)
        at = int(near[cost.argmin()])
        self.sites.append(Site(town, at))
        self._free[[at, *self._sheet.around(at)]] = False
        return True

    def fill(self, among: Ints, count: int, language: str) -> None:
        """Add towns, which are listed greatest first, by their standing and their remoteness."""
        towns, islands = atlas.towns(), self._ground.islands()
        points = self._sheet.projector.to_board(towns.degrees[among])
        hexes, first = np.unique(self._sheet.tree.query(points)[1], return_index=True)
        among, points = among[first], points[first]
        size = np.bincount(islands + 1)[islands + 1] * self._ground.home
        largest = np.maximum(size[hexes], size[self._sheet.neighbours[hexes]].max(axis=1))
        standing = towns.standing[among] - np.interp(largest, _ISLETS, _ISLET_PENALTIES)
        spacing = math.sqrt(len(self._land) / count)
        land = self._land[:: max(len(self._land) // _LAND_SAMPLES, 1)]
        to_land = cdist(points, land) / spacing
        waiting = np.ones(len(among), bool)
        while len(self.sites) < count and waiting.any():
            taken = self._sheet.centres[[it.hex_id for it in self.sites]]
            apart = cdist(points, taken).min(axis=1, initial=np.inf)
            room = _SPREAD * np.log(np.clip(apart / spacing, 0.01, _FAR_ENOUGH))
            room -= _CROWDING * (apart < 2.4)
            worth = standing + room * (0.15 if len(self.sites) < _GREAT * count else 1)
            if len(self.sites) >= (1 - _LAST) * count:
                worth += _COVERAGE * _land_served(cdist(taken, land).min(axis=0) / spacing, to_land)
            for best in np.argsort(-worth, kind="stable"):
                if waiting[best]:
                    waiting[best] = False
                    if self.settle(Town.from_atlas(among[best], language), _NUDGE):
                        break


def _land_served(to_cities: Floats, to_towns: Floats) -> Floats:
    """For each town, from 0 to 1, how much remote land it would bring near a city.

    Distances are in mean spacings, from points all over the land.
    """
    nearer = np.maximum(to_cities - np.maximum(to_towns, 0.8), 0)
    return np.asarray(np.minimum(40 * nearer.mean(axis=1), 1))


def number_counts(sites: Sequence[Site]) -> list[int]:
    """One each for the first 36, and what is left over for the greatest."""
    total = len(KEY_NUMBERS)
    counts = (np.arange(len(sites)) < total).astype(int)
    weight = np.exp(np.array([it.town.standing for it in sites]) / 2.5)
    for _ in range(total - counts.sum()):
        counts[np.argmax(weight / (counts + 1) * (counts < _MOST_NUMBERS))] += 1
    return list(counts.tolist())


def start_sites(ground: Ground, sites: Sequence[Site]) -> list[Site]:
    """Great cities that lie well apart, none on a lesser island or far from all the others."""
    hexes = [it.hex_id for it in sites]
    islands = ground.islands()[hexes]
    company = np.bincount(islands)[islands]
    points = ground.sheet.centres[hexes]
    apart: Floats = np.linalg.norm(points[:, None] - points, axis=2)
    remoteness = apart.mean(axis=1) / np.median(apart.mean(axis=1))
    worth = np.array([it.town.standing for it in sites]) - 4 * np.maximum(remoteness - 1.2, 0)
    roomy = np.flatnonzero(company >= company.max() / 2).tolist()

    def merit(starts: tuple[int, ...]) -> float:
        gaps = [apart[it] / np.median(apart) for it in combinations(starts, 2)]
        return float(worth[list(starts)].sum() + 2.5 * np.log(np.minimum(gaps, 0.9)).sum())

    greatest = sorted(roomy, key=lambda it: -worth[it])[:10]
    return [sites[it] for it in max(combinations(greatest, min(_STARTS, len(roomy))), key=merit)]
