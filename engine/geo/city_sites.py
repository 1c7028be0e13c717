"""Which towns stand on a draft, and in which hexes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial.distance import cdist

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Towns
from dampfross.engine.geo.candidates import Town
from dampfross.engine.geo.globe import Floats, Ints, Mask
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.map.layout import PITCH

_SPREAD = 3.6
"""How much distance from the cities chosen so far weighs against importance."""
_FAR_ENOUGH = 2.0
"""Beyond so many times the mean spacing, more distance counts for nothing."""
_CROWDING = 0.8
"""What it costs a town to have only one hex between itself and a city."""
_GREAT, _GREAT_LOCALLY = 0.25, 0.4
"""This first share of the cities is chosen with little regard for distance."""
_LAST, _COVERAGE = 0.4, 3.0
"""In this last share, a town gains up to so much for the idle land that it would serve."""
_LAND_SAMPLES = 300
_NEXT_DOOR = 0.5
_ISLETS, _ISLET_PENALTIES = (3, 20), (2.5, 0)
"""What it costs a town to lie on an island of so many hexes."""
_MAX_SHIFT, _PINNED_SHIFT = 1.3, 2.2
"""How many hexes a city may stand from its true place."""
_PEOPLE_A_SQUARE_KM, _MOST_HEXES, _MOST_LARGE = 4000, 3, 4
"""Of a great city; and how many of those a board gets."""
_LEAST_PEOPLE = 150_000


class CitySite(NamedTuple):
    town: Town
    hex_id: int
    also: tuple[int, ...] = ()
    """Its further hexes."""


class CityPlacer:
    """Places cities on `open_` hexes, never on neighbouring ones."""

    def __init__(self, cover: LandCover, open_: Mask, rivers: Sequence[shapely.Geometry]) -> None:
        self.sites: list[CitySite] = []
        self._cover, self._sheet = cover, cover.sheet
        self._free = open_.copy()
        self._land = self._sheet.centres[open_]
        self._coast = self._sheet.touching(~cover.land & ~cover.fresh)
        self._rivers = shapely.STRtree(shapely.get_parts(np.array(rivers, object)))

    def place(self, town: Town, shift: float = _PINNED_SHIFT) -> bool:
        """In the nearest free hex, rather on its own bank and, for a port, on the coast."""
        point = self._sheet.projector.to_board(town.degrees)
        near = np.array(self._sheet.tree.query_ball_point(point, shift, return_sorted=True), int)
        near = near[self._free[near]]
        if not len(near) or any(it.town.name == town.name for it in self.sites):
            return False
        centres = self._sheet.centres[near]
        paths = shapely.linestrings(np.stack([centres, np.broadcast_to(point, centres.shape)], 1))
        cost = np.linalg.norm(centres - point, axis=1)
        cost[self._rivers.query(paths, "intersects")[0]] += 0.5
        cost += 0.7 * (town.port & ~self._coast[near])
        mass = atlas.layer("land").locate(town.degrees[None])[0]
        cost += 0.7 * (self._cover.mass[near] != mass)
        at = int(near[cost.argmin()])
        self.sites.append(CitySite(town, at, also := self._further_hexes(town, at, point)))
        for own in (at, *also):
            self._free[[own, *self._sheet.around(own)]] = False
        return True

    def _further_hexes(self, town: Town, at: int, point: Floats) -> tuple[int, ...]:
        """As many as it really fills, close together."""
        fills = town.people / _PEOPLE_A_SQUARE_KM / (PITCH * self._sheet.hex_km**2)
        if town.people < _LEAST_PEOPLE or sum(bool(it.also) for it in self.sites) >= _MOST_LARGE:
            return ()
        centres, own = self._sheet.centres, [at]
        free = [it for it in self._sheet.around(at) if self._free[it]]
        while free and len(own) < min(int(fills), _MOST_HEXES):
            own.append(min(free, key=lambda it: math.dist(centres[it], point)))
            free = [it for it in free if it in self._sheet.around(own[-1])]
        return tuple(own[1:])

    def fill(self, towns: Towns, among: Ints, count: int, language: str) -> None:
        """Add towns, which are listed greatest first, by their importance and their remoteness."""
        if len(self.sites) >= count or not len(among):
            return
        standing = towns.importance
        if self._sheet.is_local:
            # Locals go by size more than by fame abroad.
            standing = 0.35 * standing + 0.85 * np.log(towns.people + 100)
            among = among[np.argsort(-standing[among], kind="stable")]
        points, islands = (
            self._sheet.projector.to_board(towns.degrees[among]),
            self._cover.islands(),
        )
        hexes, first = np.unique(self._sheet.tree.query(points)[1], return_index=True)
        among, points = among[first], points[first]
        size = np.bincount(islands + 1)[islands + 1] * self._cover.home
        largest = np.maximum(size[hexes], size[self._sheet.neighbours[hexes]].max(axis=1))
        importance = standing[among] - np.interp(largest, _ISLETS, _ISLET_PENALTIES)
        spacing = math.sqrt(len(self._land) / count)
        if self._sheet.is_local:
            importance -= _overshadowed(towns.people[among], cdist(points, points) / spacing)
        land = self._land[:: max(len(self._land) // _LAND_SAMPLES, 1)]
        to_land = cdist(points, land) / spacing
        great = _GREAT_LOCALLY if self._sheet.is_local else _GREAT
        waiting = np.ones(len(among), bool)
        while len(self.sites) < count and waiting.any():
            taken = self._sheet.centres[[it.hex_id for it in self.sites]]
            apart = cdist(points, taken).min(axis=1, initial=np.inf)
            room = _SPREAD * np.log(np.clip(apart / spacing, 0.01, _FAR_ENOUGH))
            room -= _CROWDING * (apart < 2.4)
            score = importance + room * (0.15 if len(self.sites) < great * count else 1)
            if len(self.sites) >= (1 - _LAST) * count:
                score += _COVERAGE * _land_served(cdist(taken, land).min(axis=0) / spacing, to_land)
            for best in np.argsort(-score, kind="stable"):
                if waiting[best]:
                    waiting[best] = False
                    if self.place(Town.of(towns, among[best], language), _MAX_SHIFT):
                        break


def _overshadowed(people: Floats, apart: Floats) -> Floats:
    """From 0 to 1, by how much a larger town next door would be missed. Distances are in mean
    spacings.
    """
    size = np.log(people + 100)
    return np.asarray((np.where(apart < _NEXT_DOOR, size, 0).max(axis=1) - size).clip(0, 1))


def _land_served(to_cities: Floats, to_towns: Floats) -> Floats:
    """For each town, from 0 to 1, how much remote land it would bring near a city.

    Distances are in mean spacings, from points all over the land.
    """
    nearer = np.maximum(to_cities - np.maximum(to_towns, 0.8), 0)
    return np.asarray(np.minimum(40 * nearer.mean(axis=1), 1))
