"""From a request to a map that is ready to play."""

from dataclasses import replace

import numpy as np

from dampfross.engine.aids.key_numbers import number_cities
from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import name_in
from dampfross.engine.geo.cities import number_counts, start_sites
from dampfross.engine.geo.globe import Ints
from dampfross.engine.geo.ground import Ground, join_necks
from dampfross.engine.geo.homeland import Homeland, find_homeland
from dampfross.engine.geo.mountains import open_passes, raise_mountains
from dampfross.engine.geo.neighbours import borders, countries, find_neighbours
from dampfross.engine.geo.request import Draft, RegionError, RegionRequest, check_request
from dampfross.engine.geo.rivers import lay_rivers, named_rivers
from dampfross.engine.geo.seas import find_seas, sea_labels
from dampfross.engine.geo.settling import Settlement, check_town_count, raise_islands, settle
from dampfross.engine.geo.sheet import Sheet, lay_out
from dampfross.engine.geo.special_runs import special_runs
from dampfross.engine.geo.straits import open_straits
from dampfross.engine.geo.wishes import read_wishes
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
    wishes = read_wishes(request, towns_at_home(sheet, homeland))
    check_town_count(len(wishes.wanted) + len(wishes.others))

    ground = Ground(sheet, homeland)
    _check_land(ground)
    join_necks(ground)
    open_straits(ground)
    raise_islands(ground, wishes.wanted)
    neighbours = find_neighbours(ground, homeland, language)
    relief = raise_mountains(ground, request.mountains)
    courses = lay_rivers(ground, request.rivers)
    settlement = settle(request, homeland, ground, wishes, courses)
    open_passes(ground, relief, settlement.stops)

    seas, islands = find_seas(ground, language, homeland.spoken), ground.islands()
    served = np.isin(islands, islands[settlement.stops[: len(KEY_NUMBERS)]])
    map = Map(
        name=tidy_name(request.name) or _title(homeland, ground, language),
        notes=data_credits(),
        layout=sheet.grid.layout,
        terrain=_terrain(ground),
        borders=borders(ground, neighbours),
        countries=countries(ground, neighbours),
        ferries=settlement.ferries(ground),
        labels=sea_labels(ground, seas, settlement.routes),
        special_runs=special_runs(
            ground, served, settlement.sites[: len(KEY_NUMBERS)], neighbours, seas
        ),
        projection=sheet.projection,
    )
    rivers = [River(name_in(it.names, language, homeland.spoken), it.sides) for it in courses]
    map = _with_cities(named_rivers(map, rivers), ground, settlement)
    mountains = round(100 * float(ground.mountain[ground.home].mean()))
    return Draft(map, int(ground.home.sum()), mountains, tuple(settlement.remarks))


def towns_at_home(sheet: Sheet, homeland: Homeland) -> Ints:
    towns = atlas.towns()
    at_home = np.flatnonzero(homeland.holds(towns.degrees, towns.unit))
    points = sheet.projector.to_board(towns.degrees[at_home])
    return at_home[((points > 0) & (points < sheet.grid.extent)).all(axis=1)]


def _check_land(ground: Ground) -> None:
    if ground.home.sum() < _LEAST_LAND:
        raise RegionError(
            Message(
                "too-little-land",
                "The land here is too small or too scattered for a board. Choose a box around "
                "its largest island, add a neighbouring region, or try a larger size.",
            )
        )


def _terrain(ground: Ground) -> tuple[str, ...]:
    kinds = {MOUNTAIN: ground.mountain, PLAIN: ground.land, LAKE: ground.fresh}
    symbols = np.select(list(kinds.values()), [it.symbol for it in kinds], SEA.symbol)
    return tuple("".join(row) for row in symbols.reshape(ground.sheet.grid.rows, -1))


def _with_cities(map: Map, ground: Ground, settlement: Settlement) -> Map:
    starts = [it.hex_id for it in start_sites(ground, settlement.sites[: len(KEY_NUMBERS)])]
    cities = tuple(
        City(town.name, ground.sheet.at(at), start=at in starts)
        for town, at in settlement.sites + settlement.ports
    )
    weights = number_counts(settlement.sites) + [0] * len(settlement.ports)
    map = number_cities(replace(map, cities=cities), weights)
    return replace(map, cities=tuple(sorted(map.cities, key=lambda it: it.numbers or (99,))))


def _title(homeland: Homeland, ground: Ground, language: str) -> str:
    """A box is named after the countries that have a fair part of it."""
    units = ground.unit[ground.home]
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
