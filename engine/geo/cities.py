"""Choosing a draft's cities and the hex of each, and the ports that its ferries need."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial.distance import cdist

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import name_in
from dampfross.engine.geo.candidates import Candidates, Town
from dampfross.engine.geo.ferries import ferry_routes, within_reach
from dampfross.engine.geo.globe import Floats, Ints, Mask
from dampfross.engine.geo.homeland import Homeland
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.geo.request import CITY_COUNTS, RegionError, RegionRequest
from dampfross.engine.geo.rivers import Course
from dampfross.engine.map import KEY_NUMBERS, MAX_CITIES, Ferry
from dampfross.engine.map.editing import unused_name
from dampfross.engine.messages import Message, some, tr

_SPREAD = 3.6
"""How much distance from the cities chosen so far weighs against importance."""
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
_MAX_SHIFT, _PINNED_SHIFT = 1.3, 2.2
"""How many hexes a city may stand from its true place."""
_MOST_NUMBERS = 4
_STARTS = 3


class CitySite(NamedTuple):
    town: Town
    hex_id: int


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
        self.sites.append(CitySite(town, at))
        self._free[[at, *self._sheet.around(at)]] = False
        return True

    def fill(self, among: Ints, count: int, language: str) -> None:
        """Add towns, which are listed greatest first, by their importance and their remoteness."""
        towns, islands = atlas.towns(), self._cover.islands()
        points = self._sheet.projector.to_board(towns.degrees[among])
        hexes, first = np.unique(self._sheet.tree.query(points)[1], return_index=True)
        among, points = among[first], points[first]
        size = np.bincount(islands + 1)[islands + 1] * self._cover.home
        largest = np.maximum(size[hexes], size[self._sheet.neighbours[hexes]].max(axis=1))
        importance = towns.importance[among] - np.interp(largest, _ISLETS, _ISLET_PENALTIES)
        spacing = math.sqrt(len(self._land) / count)
        land = self._land[:: max(len(self._land) // _LAND_SAMPLES, 1)]
        to_land = cdist(points, land) / spacing
        waiting = np.ones(len(among), bool)
        while len(self.sites) < count and waiting.any():
            taken = self._sheet.centres[[it.hex_id for it in self.sites]]
            apart = cdist(points, taken).min(axis=1, initial=np.inf)
            room = _SPREAD * np.log(np.clip(apart / spacing, 0.01, _FAR_ENOUGH))
            room -= _CROWDING * (apart < 2.4)
            score = importance + room * (0.15 if len(self.sites) < _GREAT * count else 1)
            if len(self.sites) >= (1 - _LAST) * count:
                score += _COVERAGE * _land_served(cdist(taken, land).min(axis=0) / spacing, to_land)
            for best in np.argsort(-score, kind="stable"):
                if waiting[best]:
                    waiting[best] = False
                    if self.place(Town.from_atlas(among[best], language), _MAX_SHIFT):
                        break


def _land_served(to_cities: Floats, to_towns: Floats) -> Floats:
    """For each town, from 0 to 1, how much remote land it would bring near a city.

    Distances are in mean spacings, from points all over the land.
    """
    nearer = np.maximum(to_cities - np.maximum(to_towns, 0.8), 0)
    return np.asarray(np.minimum(40 * nearer.mean(axis=1), 1))


def number_counts(sites: Sequence[CitySite]) -> list[int]:
    """One each for the first 36, and what is left over for the greatest."""
    total = len(KEY_NUMBERS)
    counts = (np.arange(len(sites)) < total).astype(int)
    weight = np.exp(np.array([it.town.importance for it in sites]) / 2.5)
    for _ in range(total - counts.sum()):
        counts[np.argmax(weight / (counts + 1) * (counts < _MOST_NUMBERS))] += 1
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


@dataclass(frozen=True)
class Placement:
    sites: list[CitySite]
    """The first 36 carry numbers."""
    ports: list[CitySite]
    """Towns that are on the board only because a ferry lands there."""
    routes: list[list[int]]
    remarks: list[Message]

    @property
    def stops(self) -> list[int]:
        ends = (route[end] for route in self.routes for end in (0, -1))
        return [*(it.hex_id for it in self.sites), *ends]

    def ferries(self, cover: LandCover) -> tuple[Ferry, ...]:
        """Each is named after the cities nearest to its ends, on their own islands if it can be."""
        sheet, islands, sites = cover.sheet, cover.islands(), self.sites + self.ports
        hexes = [it.hex_id for it in sites]

        def called(end: int) -> str:
            apart = np.linalg.norm(sheet.centres[hexes] - sheet.centres[end], axis=1)
            return sites[int(np.lexsort((apart, islands[hexes] != islands[end]))[0])].town.name

        ferries: list[Ferry] = []
        for route in self.routes:
            name = tr("{one}–{other}", one=called(route[0]), other=called(route[-1]))
            name = unused_name(name, [it.name for it in ferries])
            ferries.append(Ferry(name, tuple(sheet.at(it) for it in route)))
        return tuple(ferries)


def raise_islands(cover: LandCover, wanted: list[Town]) -> None:
    """A wanted town on an island too small for a hex gets one."""
    sheet = cover.sheet
    for town in wanted:
        distance, at = sheet.tree.query(sheet.projector.to_board(town.degrees))
        if distance < 0.6 and town.importance and not cover.land[[at, *sheet.around(at)]].any():
            cover.make_home([at])


def place_cities(
    request: RegionRequest,
    homeland: Homeland,
    cover: LandCover,
    candidates: Candidates,
    rivers: list[Course],
) -> Placement:
    islands = cover.islands()
    largest = np.bincount(islands[cover.home]).argmax()
    reached = within_reach(cover, int(np.argmax(islands == largest)))
    _check_joined(homeland, cover, reached, request.language)

    placer = CityPlacer(cover, reached, [it.line for it in rivers])
    most = MAX_CITIES - 4 * len(KEY_NUMBERS)
    left_out = [
        it.name for it in candidates.wanted if len(placer.sites) >= most or not placer.place(it)
    ]
    placer.fill(candidates.others, request.cities, request.language)
    sites = placer.sites
    check_town_count(len(sites))

    harbours = _harbours(cover, candidates.others)
    rating = np.zeros(len(cover.sheet))
    for at, town in harbours.items():
        behind = min(it.town.importance for it in sites) - atlas.towns().importance[town]
        rating[at] = np.clip(0.8 - behind / 8, 0.1, 0.8)
    numbered = [it.hex_id for it in sites[: len(KEY_NUMBERS)]]
    routes = ferry_routes(cover, numbered, rating)
    ports: list[CitySite] = []
    for at in dict.fromkeys(route[end] for route in routes for end in (0, -1)):
        crowded = any(it.hex_id in (at, *cover.sheet.around(at)) for it in sites + ports)
        if at in harbours and not crowded:
            port = Town.from_atlas(harbours[at], request.language)
            if all(it.town.name != port.name for it in sites + ports):
                ports.append(CitySite(port, at))
    return Placement(sites, ports, routes, _remarks(request, sites, left_out))


def check_town_count(count: int) -> None:
    if not count:
        raise RegionError(
            Message(
                "too-few-towns",
                "No town here can stand on a board, which needs {least}. Add a neighbouring "
                "region, choose a larger box or size, or bring in a list of your own cities.",
                least=CITY_COUNTS[0],
            )
        )
    if count < CITY_COUNTS[0]:
        raise RegionError(
            Message.counted(
                "too-few-towns",
                "Only {n} town here can stand on a board, which needs {least}. Add a neighbouring "
                "region, choose a larger box or size, or bring in a list of your own cities.",
                "Only {n} towns here can stand on a board, which needs {least}. Add a neighbouring "
                "region, choose a larger box or size, or bring in a list of your own cities.",
                count,
                least=CITY_COUNTS[0],
            )
        )


def _check_joined(homeland: Homeland, cover: LandCover, reached: Mask, language: str) -> None:
    """A place that was asked for must not lie idle behind foreign land."""
    for place in homeland.places if homeland.named else ():
        own = cover.home & np.isin(cover.unit, place.units)
        if own.any() and not reached[own].any():
            raise RegionError(
                Message(
                    "regions-apart",
                    "Neither track nor a ferry can lead to {place} from the rest. "
                    "Add the land that lies between, or choose a box around it all.",
                    place=name_in(place.names, language),
                )
            )


def _harbours(cover: LandCover, towns: Ints) -> dict[int, int]:
    """For each hex on the shore that has ports near it, the greatest of them."""
    sheet = cover.sheet
    ports = towns[atlas.towns().port[towns]][::-1]
    distances, hexes = sheet.tree.query(sheet.projector.to_board(atlas.towns().degrees[ports]), 3)
    usable = (cover.home & sheet.touching(~cover.land))[hexes] & (distances < 1)
    nearest = hexes[np.arange(len(ports)), usable.argmax(axis=1)]
    ashore = usable.any(axis=1)
    return dict(zip(nearest[ashore].tolist(), ports[ashore].tolist(), strict=True))


def _remarks(request: RegionRequest, sites: list[CitySite], left_out: list[str]) -> list[Message]:
    remarks = []
    if left_out:
        remarks.append(
            Message(
                "cities-left-out",
                "There is no room for {cities}: outside the home land, out of reach, or too close "
                "to another city. A larger size or region may help.",
                cities=some(left_out, 12),
            )
        )
    if len(sites) < request.cities:
        remarks.append(
            Message(
                "fewer-cities",
                "The region has only {count} towns that lie far enough apart.",
                count=len(sites),
            )
        )
    if unnumbered := [it.town.name for it in sites[len(KEY_NUMBERS) :]]:
        remarks.append(
            Message(
                "cities-unnumbered",
                "There are only 36 key numbers, so none is left for {cities}.",
                cities=some(unnumbered, 12),
            )
        )
    return remarks
