"""From a request to a map that is ready to play."""

from dataclasses import replace

import numpy as np

from dampfross.engine.aids.key_numbers import number_cities
from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import name_in
from dampfross.engine.geo.candidates import candidate_towns
from dampfross.engine.geo.cities import (
    Placement,
    check_town_count,
    number_counts,
    place_cities,
    raise_islands,
    start_sites,
)
from dampfross.engine.geo.geo_sheet import GeoSheet, lay_out
from dampfross.engine.geo.globe import Ints
from dampfross.engine.geo.homeland import Homeland, find_homeland
from dampfross.engine.geo.land_cover import LandCover, join_necks
from dampfross.engine.geo.mountains import open_passes, raise_mountains
from dampfross.engine.geo.neighbours import borders, countries, find_neighbours
from dampfross.engine.geo.request import Draft, RegionError, RegionRequest, check_request
from dampfross.engine.geo.rivers import lay_rivers, named_rivers
from dampfross.engine.geo.seas import find_seas, sea_labels
from dampfross.engine.geo.special_runs import special_runs
from dampfross.engine.geo.straits import open_straits
from dampfross.engine.map import KEY_NUMBERS, LAKE, MOUNTAIN, PLAIN, SEA, City, Map, River
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.messages import Message, some, tr

_LEAST_LAND = 60


def draft_map(request: RegionRequest) -> Draft:
    """The same request always gives the same map. Raises `RegionError` if there can be none.

    >>> draft = draft_map(RegionRequest(("Bayern",), language="en"))
    >>> draft.map.name, sorted(river.name for river in draft.map.rivers)
    ('Bavaria', ['Danube', 'Inn', 'Isar', 'Lech', 'Main'])
    """
    check_request(request)
    homeland, language = find_homeland(request), request.language
    sheet = lay_out(homeland, request.size)
    candidates = candidate_towns(request, towns_at_home(sheet, homeland))
    check_town_count(len(candidates.wanted) + len(candidates.others))

    cover = LandCover(sheet, homeland)
    _check_land(cover)
    join_necks(cover)
    open_straits(cover)
    raise_islands(cover, candidates.wanted)
    neighbours = find_neighbours(cover, homeland, language)
    relief = raise_mountains(cover, request.mountains)
    courses = lay_rivers(cover, request.rivers)
    placement = place_cities(request, homeland, cover, candidates, courses)
    open_passes(cover, relief, placement.stops)

    seas, islands = find_seas(cover, language, homeland.spoken), cover.islands()
    served = np.isin(islands, islands[placement.stops[: len(KEY_NUMBERS)]])
    map = Map(
        name=tidy_name(request.name) or _title(homeland, cover, language),
        notes=data_credits(),
        layout=sheet.grid.layout,
        terrain=_terrain(cover),
        borders=borders(cover, neighbours),
        countries=countries(cover, neighbours),
        ferries=placement.ferries(cover),
        labels=sea_labels(cover, seas, placement.routes),
        special_runs=special_runs(
            cover, served, placement.sites[: len(KEY_NUMBERS)], neighbours, seas
        ),
        projection=sheet.projection,
    )
    rivers = [River(name_in(it.names, language, homeland.spoken), it.sides) for it in courses]
    map = _with_cities(named_rivers(map, rivers), cover, placement)
    mountains = round(100 * float(cover.mountain[cover.home].mean()))
    return Draft(map, int(cover.home.sum()), mountains, tuple(placement.remarks))


def towns_at_home(sheet: GeoSheet, homeland: Homeland) -> Ints:
    towns = atlas.towns()
    at_home = np.flatnonzero(homeland.holds(towns.degrees, towns.unit))
    points = sheet.projector.to_board(towns.degrees[at_home])
    return at_home[((points > 0) & (points < sheet.grid.extent)).all(axis=1)]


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


def _with_cities(map: Map, cover: LandCover, placement: Placement) -> Map:
    starts = [it.hex_id for it in start_sites(cover, placement.sites[: len(KEY_NUMBERS)])]
    cities = tuple(
        City(town.name, cover.sheet.at(at), start=at in starts)
        for town, at in placement.sites + placement.ports
    )
    weights = number_counts(placement.sites) + [0] * len(placement.ports)
    map = number_cities(replace(map, cities=cities), weights)
    return replace(map, cities=tuple(sorted(map.cities, key=lambda it: it.numbers or (99,))))


def _title(homeland: Homeland, cover: LandCover, language: str) -> str:
    """A box is named after the countries that have a fair part of it."""
    units = cover.unit[cover.home]
    places = [
        it for it in homeland.places if homeland.named or np.isin(units, it.units).mean() > 0.1
    ]
    names = [name_in(it.names, language) for it in places or homeland.places]
    # Commas suit the names of any language.
    return ", ".join(names) if len(names) <= 4 else tr("{places}", places=some(names, 4))


def data_credits() -> str:
    return tr(
        "Drafted from Natural Earth (public domain), GeoNames (geonames.org, CC BY 4.0) and "
        "Mapzen's terrain data (USGS, NOAA, Copernicus EU-DEM and other open sources)."
    )
