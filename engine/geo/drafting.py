"""From a request to a map that is ready to play."""

from functools import partial

import numpy as np

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Towns, name_in
from dampfross.engine.geo.candidates import Candidates, candidate_towns
from dampfross.engine.geo.cities import (
    check_town_count,
    place_cities,
    raise_islands,
)
from dampfross.engine.geo.city_roles import with_cities
from dampfross.engine.geo.geo_sheet import GeoSheet, lay_out
from dampfross.engine.geo.geojson import credit_for
from dampfross.engine.geo.globe import Floats, Ints, Mask
from dampfross.engine.geo.homeland import Homeland, find_homeland
from dampfross.engine.geo.land_cover import LandCover, join_necks
from dampfross.engine.geo.mountains import open_passes, raise_mountains
from dampfross.engine.geo.neighbours import borders, countries, find_neighbours
from dampfross.engine.geo.request import SIZES, Draft, RegionError, RegionRequest, check_request
from dampfross.engine.geo.rivers import lay_rivers, with_rivers
from dampfross.engine.geo.seas import find_seas, sea_labels
from dampfross.engine.geo.special_runs import special_runs
from dampfross.engine.geo.straits import open_inlets, open_straits
from dampfross.engine.geo.titles import title_of
from dampfross.engine.geo.watercourses import Ground
from dampfross.engine.map import (
    KEY_NUMBERS,
    LAKE,
    MOUNTAIN,
    PLAIN,
    SEA,
    Map,
    River,
    Structure,
)
from dampfross.engine.map.editing import tidy_name, unused_name
from dampfross.engine.map.kinds.crossings import CROSSINGS, add_crossing
from dampfross.engine.messages import Message, tr

_LEAST_LAND = 60
_TOWNS_FOR_FULL_SIZE = 22
_GREAT_TOWNS = 10


def draft_map(request: RegionRequest) -> Draft:
    """The same request always gives the same map. Raises `RegionError` if there can be none.

    >>> draft = draft_map(RegionRequest(("Bayern",), language="en"))
    >>> draft.map.name, sorted(river.name for river in draft.map.rivers if river.name)
    ('Bavaria', ['Danube', 'Inn', 'Isar', 'Lech', 'Main'])
    """
    check_request(request)
    homeland, language = find_homeland(request), request.language
    sheet = lay_out(homeland, request.size)
    candidates = candidate_towns(
        request, towns_at_home(sheet, homeland), partial(_lie_at_home, sheet, homeland)
    )
    check_town_count(candidates.total)
    remarks = candidates.remarks
    if candidates.total < min(request.cities, _TOWNS_FOR_FULL_SIZE):
        size = max(request.size * candidates.total // _TOWNS_FOR_FULL_SIZE, SIZES[0])
        sheet = lay_out(homeland, size)
        remarks += [Message("smaller-board", "With so few towns, the board is smaller.")] * (
            size < request.size
        )

    cover = LandCover(sheet, homeland, request.geography.lakes)
    _check_land(cover)
    join_necks(cover)
    open_straits(cover)
    open_inlets(cover, _great_ports(candidates))
    raise_islands(cover, candidates.wanted)
    neighbours = find_neighbours(cover, homeland, language)
    relief = raise_mountains(cover, request.mountains)
    ground = Ground(sheet, cover.land, cover.home, cover.dry)
    courses = lay_rivers(ground, request.rivers, request.geography.rivers)
    placement = place_cities(request, homeland, cover, candidates, courses)
    open_passes(cover, relief, placement.stops)

    seas, islands = find_seas(cover, language, homeland.spoken), cover.islands()
    served = np.isin(islands, islands[placement.stops[: len(KEY_NUMBERS)]])
    map = Map(
        name=tidy_name(request.name)
        or request.geography.name
        or title_of(homeland, cover, placement.sites, language),
        notes=f"{data_credits()} {credit_for(request.geography)}".strip(),
        layout=sheet.grid.layout,
        terrain=_terrain(cover),
        borders=borders(cover, neighbours),
        countries=countries(cover, neighbours),
        ferries=placement.ferries(cover),
        labels=sea_labels(cover, seas, placement.routes + placement.bridges),
        special_runs=special_runs(
            cover, served, placement.sites[: len(KEY_NUMBERS)], neighbours, seas
        ),
        projection=sheet.projection,
    )
    rivers = [River(name_in(it.names, language, homeland.spoken), it.sides) for it in courses]
    map = with_cities(with_rivers(map, rivers), cover, placement.sites, placement.ports)
    for route in placement.bridges:
        map = add_crossing(map, sheet.at(route[0]), sheet.at(route[-1]), Structure.BRIDGE)
        map = _named_bridge(map, sheet, candidates.others, language)
    remarks += placement.remarks + [_fewer_rivers(len(rivers))] * (
        len(rivers) < (request.rivers or 0)
    )
    mountains = round(100 * float(cover.mountain[cover.home].mean()))
    return Draft(map, int(cover.home.sum()), mountains, tuple(remarks))


def towns_at_home(sheet: GeoSheet, homeland: Homeland) -> Ints:
    towns = atlas.towns()
    at_home = np.flatnonzero(homeland.holds(towns.degrees, towns.unit))
    return at_home[_on_sheet(sheet, towns.degrees[at_home])]


def _on_sheet(sheet: GeoSheet, degrees: Floats) -> Mask:
    points = sheet.projector.to_board(degrees)
    return np.asarray(((points > 0) & (points < sheet.grid.extent)).all(axis=1))


def _lie_at_home(sheet: GeoSheet, homeland: Homeland, degrees: Floats) -> Mask:
    """The atlas's coasts are a little off, so a town in the sea gets the benefit of the doubt."""
    found = _on_sheet(sheet, degrees)
    if found.any():
        units = atlas.layer("units").locate(degrees[found])
        found[found] = homeland.holds(degrees[found], np.where(units < 0, homeland.units[0], units))
    return found


def _great_ports(candidates: Candidates) -> Floats:
    others = candidates.others
    great = np.flatnonzero(~others.suburb)[:_GREAT_TOWNS]
    ports = [it.degrees for it in candidates.wanted[:_GREAT_TOWNS] if it.port]
    return np.reshape([*ports, *others.degrees[great[others.port[great]]]], (-1, 2))


def _named_bridge(map: Map, sheet: GeoSheet, towns: Towns, language: str) -> Map:
    """The last one, after a town at its foot, which need not be on the board."""
    middle = np.mean([map.layout.centre(at) for at in map.crossings[-1].route], axis=0)
    away = np.linalg.norm(sheet.projector.to_board(towns.degrees) - middle, axis=1)
    names = (towns.names(it)[language] for it in np.flatnonzero(away < 1.5).tolist())
    if town := next((it for it in names if " " not in it), None):
        name = unused_name(
            tr("{city} {structure}", city=town, structure=tr("Bridge")),
            [it.name for it in map.crossings[:-1]],
        )
        return CROSSINGS.edit(map, len(map.crossings) - 1, name=name)
    return map


def _fewer_rivers(count: int) -> Message:
    return Message(
        "fewer-rivers",
        "Rivers that are known here and long enough for the hexes: only {count}. You can bring "
        "in more as GeoJSON.",
        count=count,
    )


def _check_land(cover: LandCover) -> None:
    if cover.home.sum() < _LEAST_LAND:
        raise RegionError(
            Message(
                "too-little-land",
                "The land here is too small or too scattered for a board. Choose a box around "
                "its largest island, add a neighbouring region, or try a larger size.",
            )
        )


def _terrain(cover: LandCover) -> tuple[str, ...]:
    kinds = {MOUNTAIN: cover.mountain, PLAIN: cover.land, LAKE: cover.fresh}
    symbols = np.select(list(kinds.values()), [it.symbol for it in kinds], SEA.symbol)
    return tuple("".join(row) for row in symbols.reshape(cover.sheet.grid.rows, -1))


def data_credits() -> str:
    return tr(
        "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0), World "
        "Data Bank II (by way of GSHHG) and Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM "
        "and other open sources)."
    )
