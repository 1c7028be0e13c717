"""From the designer's wishes to the cities and ferries of a draft."""

from dataclasses import dataclass

import numpy as np

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import name_in
from dampfross.engine.geo.cities import Settler, Site
from dampfross.engine.geo.ferries import ferry_routes, within_reach
from dampfross.engine.geo.globe import Ints, Mask
from dampfross.engine.geo.ground import Ground
from dampfross.engine.geo.homeland import Homeland
from dampfross.engine.geo.request import CITY_COUNTS, RegionError, RegionRequest
from dampfross.engine.geo.rivers import Course
from dampfross.engine.geo.wishes import Town, Wishes
from dampfross.engine.map import KEY_NUMBERS, MAX_CITIES, Ferry
from dampfross.engine.map.editing import unused_name
from dampfross.engine.messages import Message, some, tr


@dataclass(frozen=True)
class Settlement:
    sites: list[Site]
    """The first 36 carry numbers."""
    ports: list[Site]
    """Towns that are on the board only because a ferry lands there."""
    routes: list[list[int]]
    remarks: list[Message]

    @property
    def stops(self) -> list[int]:
        ends = (route[end] for route in self.routes for end in (0, -1))
        return [*(it.hex_id for it in self.sites), *ends]

    def ferries(self, ground: Ground) -> tuple[Ferry, ...]:
        """Each is named after the cities nearest to its ends, on their own islands if it can be."""
        sheet, islands, sites = ground.sheet, ground.islands(), self.sites + self.ports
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


def raise_islands(ground: Ground, wanted: list[Town]) -> None:
    """A wanted town on an island too small for a hex gets one."""
    sheet = ground.sheet
    for town in wanted:
        distance, at = sheet.tree.query(sheet.projector.to_board(town.degrees))
        if distance < 0.6 and town.standing and not ground.land[[at, *sheet.around(at)]].any():
            ground.make_home([at])


def settle(
    request: RegionRequest, homeland: Homeland, ground: Ground, wishes: Wishes, rivers: list[Course]
) -> Settlement:
    islands = ground.islands()
    largest = np.bincount(islands[ground.home]).argmax()
    reached = within_reach(ground, int(np.argmax(islands == largest)))
    _check_joined(homeland, ground, reached, request.language)

    settler = Settler(ground, reached, [it.line for it in rivers])
    most = MAX_CITIES - 4 * len(KEY_NUMBERS)
    left_out = [
        it.name for it in wishes.wanted if len(settler.sites) >= most or not settler.settle(it)
    ]
    settler.fill(wishes.others, request.cities, request.language)
    sites = settler.sites
    check_town_count(len(sites))

    harbours = _harbours(ground, wishes.others)
    rating = np.zeros(len(ground.sheet))
    for at, town in harbours.items():
        behind = min(it.town.standing for it in sites) - atlas.towns().standing[town]
        rating[at] = np.clip(0.8 - behind / 8, 0.1, 0.8)
    numbered = [it.hex_id for it in sites[: len(KEY_NUMBERS)]]
    routes = ferry_routes(ground, numbered, rating)
    ports: list[Site] = []
    for at in dict.fromkeys(route[end] for route in routes for end in (0, -1)):
        crowded = any(it.hex_id in (at, *ground.sheet.around(at)) for it in sites + ports)
        if at in harbours and not crowded:
            port = Town.from_atlas(harbours[at], request.language)
            if all(it.town.name != port.name for it in sites + ports):
                ports.append(Site(port, at))
    return Settlement(sites, ports, routes, _remarks(request, sites, left_out))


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


def _check_joined(homeland: Homeland, ground: Ground, reached: Mask, language: str) -> None:
    """A place that was asked for must not lie idle behind foreign land."""
    for place in homeland.places if homeland.named else ():
        own = ground.home & np.isin(ground.unit, place.units)
        if own.any() and not reached[own].any():
            raise RegionError(
                Message(
                    "regions-apart",
                    "Neither track nor a ferry can lead to {place} from the rest. "
                    "Add the land that lies between, or choose a box around it all.",
                    place=name_in(place.names, language),
                )
            )


def _harbours(ground: Ground, towns: Ints) -> dict[int, int]:
    """For each hex on the shore that has ports near it, the greatest of them."""
    sheet = ground.sheet
    ports = towns[atlas.towns().port[towns]][::-1]
    distances, hexes = sheet.tree.query(sheet.projector.to_board(atlas.towns().degrees[ports]), 3)
    usable = (ground.home & sheet.touching(~ground.land))[hexes] & (distances < 1)
    nearest = hexes[np.arange(len(ports)), usable.argmax(axis=1)]
    ashore = usable.any(axis=1)
    return dict(zip(nearest[ashore].tolist(), ports[ashore].tolist(), strict=True))


def _remarks(request: RegionRequest, sites: list[Site], left_out: list[str]) -> list[Message]:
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
