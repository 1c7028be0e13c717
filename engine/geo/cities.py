"""A draft's cities, the ferries and bridges that they need, and the ports of those."""

from dataclasses import dataclass

import numpy as np

from dampfross.engine.geo.atlas import Towns, name_in
from dampfross.engine.geo.candidates import Candidates, Town
from dampfross.engine.geo.city_sites import CityPlacer, CitySite
from dampfross.engine.geo.ferries import water_crossings, within_reach
from dampfross.engine.geo.globe import Mask
from dampfross.engine.geo.homeland import Homeland
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.geo.request import CITY_COUNTS, RegionError, RegionRequest
from dampfross.engine.geo.rivers import Course
from dampfross.engine.map import KEY_NUMBERS, MAX_CITIES, Ferry
from dampfross.engine.map.editing import unused_name
from dampfross.engine.messages import Message, some, tr

_WITHOUT_SUBURBS = 18
"""Suburbs only make up the number of cities to this."""
_LAST_SHIFT = 6


@dataclass(frozen=True)
class Placement:
    sites: list[CitySite]
    """The first 36 carry numbers."""
    ports: list[CitySite]
    """Towns that are on the board only because a ferry lands there."""
    routes: list[list[int]]
    bridges: list[list[int]]
    remarks: list[Message]

    @property
    def stops(self) -> list[int]:
        ends = (route[end] for route in self.routes + self.bridges for end in (0, -1))
        return [*(at for it in self.sites for at in (it.hex_id, *it.also)), *ends]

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
    others, sites, language = candidates.others, placer.sites, request.language
    placer.fill(others, np.flatnonzero(~others.suburb), request.cities, language)
    placer.fill(
        others, np.flatnonzero(others.suburb), min(request.cities, _WITHOUT_SUBURBS), language
    )
    for town in range(len(others.lines)):
        if len(sites) >= CITY_COUNTS[0]:
            break
        placer.place(Town.of(others, town, language), _LAST_SHIFT)
    check_town_count(len(sites))

    harbours = _harbours(cover, candidates.others)
    rating = np.zeros(len(cover.sheet))
    for at, town in harbours.items():
        behind = min(it.town.importance for it in sites) - others.importance[town]
        rating[at] = np.clip(0.8 - behind / 8, 0.1, 0.8)
    numbered = [it.hex_id for it in sites[: len(KEY_NUMBERS)]]
    routes, bridges = water_crossings(cover, numbered, rating)
    ports: list[CitySite] = []
    for at in dict.fromkeys(route[end] for route in routes for end in (0, -1)):
        crowded = any({it.hex_id, *it.also} & {at, *cover.sheet.around(at)} for it in sites + ports)
        if at in harbours and not crowded:
            port = Town.of(others, harbours[at], language)
            if all(it.town.name != port.name for it in sites + ports):
                ports.append(CitySite(port, at))
    return Placement(sites, ports, routes, bridges, _remarks(request, sites, left_out))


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


def _harbours(cover: LandCover, towns: Towns) -> dict[int, int]:
    """For each hex on the shore that has ports near it, the greatest of them."""
    sheet = cover.sheet
    ports = np.flatnonzero(towns.port)[::-1]
    distances, hexes = sheet.tree.query(sheet.projector.to_board(towns.degrees[ports]), 3)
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
