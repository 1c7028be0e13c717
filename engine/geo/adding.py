"""Bringing a designer's own geography into a map that knows where on earth it lies."""

from dataclasses import replace

import numpy as np
import shapely

from dampfross.engine.checks import sound_territory
from dampfross.engine.geo.gazetteer import projection_of
from dampfross.engine.geo.geo_sheet import GeoSheet
from dampfross.engine.geo.geojson import credit_for
from dampfross.engine.geo.globe import Mask, Projector
from dampfross.engine.geo.land_cover import LAKE_SHARE, in_lakes
from dampfross.engine.geo.request import Geography
from dampfross.engine.geo.rivers import RiverLayer, with_rivers
from dampfross.engine.geo.spelling import folded
from dampfross.engine.geo.watercourses import Ground, astray, own_rivers, share_along
from dampfross.engine.map import LAKE, Hex, Map, River, Territory
from dampfross.engine.map.editing import EditError, unused_name
from dampfross.engine.map.edits.numbering import give_number, next_free_number
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.kinds.cities import place_city
from dampfross.engine.map.kinds.countries import keep_countries, paint_country
from dampfross.engine.messages import Message, some, tr

MOST_RIVERS, MOST_TOWNS = 12, 12
"""At one time. A file of all streams or all villages would else bury the board."""


def add_geography(map: Map, geography: Geography) -> tuple[Map, list[Message]]:
    """The map keeps what it has. Also says what came of it. Raises `EditError`."""
    sheet, before, remarks = GeoSheet(map.grid, projection_of(map)), map, list[Message]()
    if (territory := sound_territory(map)) is None:
        raise EditError(Message("open-border", "Close the map's borders first."))
    if geography.outline:
        map, territory = _within_outline(map, territory, sheet, geography.outline)
    flooded = in_lakes(sheet, geography.lakes).mean(axis=1) >= LAKE_SHARE
    lakes = _free_land(map, sheet, flooded)
    map = keep_countries(paint_terrain(map, lakes, LAKE.symbol), territory, lakes)
    map = _with_own_rivers(map, territory, sheet, geography)
    map = _with_towns(map, territory, geography)
    if map == before:
        raise EditError(
            Message(
                "nothing-to-add",
                "Nothing in it is new to this map, lies on it, and is large enough for its hexes.",
            )
        )
    remarks.append(
        Message(
            "geography-added",
            "New rivers: {rivers}. Hexes of lake: {lakes}. Towns: {towns}.",
            rivers=len(map.rivers) - len(before.rivers),
            lakes=len(lakes),
            towns=len(map.cities) - len(before.cities),
        )
    )
    if unnumbered := [it.name for it in map.cities[len(before.cities) :] if not it.numbers]:
        remarks.append(
            Message(
                "cities-unnumbered",
                "There are only 36 key numbers, so none is left for {cities}.",
                cities=some(unnumbered, 12),
            )
        )
    credit = credit_for(geography)
    return replace(
        map, notes=map.notes if credit in map.notes else f"{map.notes.rstrip()} {credit}".strip()
    ), remarks


def _free_land(map: Map, sheet: GeoSheet, among: Mask) -> list[Hex]:
    """Cities keep their land, and so do ferries and crossings."""
    ends = {it.route[end] for own in (map.ferries, map.crossings) for it in own for end in (0, -1)}
    hexes = (sheet.at(it) for it in np.flatnonzero(among).tolist())
    return [at for at in hexes if map.is_land(at) and not map.city_at(at) and at not in ends]


def _within_outline(
    map: Map, territory: Territory, sheet: GeoSheet, outline: bytes
) -> tuple[Map, Territory]:
    """Home land beyond it becomes foreign."""
    shapely.prepare(area := shapely.from_wkb(outline))
    beyond = shapely.contains_xy(area, *np.moveaxis(sheet.samples, -1, 0)).mean(axis=1) < 0.3
    if lost := [it.name for it in map.numbered_cities if beyond[map.grid.id_of(it.at)]]:
        raise EditError(
            Message(
                "cities-outside",
                "The outline would leave out {cities}. Remove those first, do without the outline, "
                "or draft a new map from it.",
                cities=some(lost, 6),
            )
        )
    hexes = [at for at in _free_land(map, sheet, beyond) if at not in territory]
    taken = [it.name for it in map.countries] + [it.name for it in map.cities]
    return paint_country(map, territory, hexes, unused_name(tr("Outside"), taken))


def _with_own_rivers(map: Map, territory: Territory, sheet: GeoSheet, geography: Geography) -> Map:
    """A nameless river on the map takes the name of the one that it runs along."""
    land = np.array([map.is_land(at) for at in map.grid])
    ground = Ground(
        sheet, land, land & [at not in territory for at in map.grid], land.astype(float)
    )
    real, layer, rivers = own_rivers(ground, geography.rivers), RiverLayer(ground), list[River]()
    lines = [_line(map, it) for it in map.rivers]
    reach = astray(sheet) + 0.5
    for river, line in zip(map.rivers, lines, strict=True):
        points, taken = (
            shapely.get_coordinates(line),
            {"", *(it.name for it in (*map.rivers, *rivers))},
        )
        for it in real if river.sides and not river.name else ():
            along = max(share_along(points, it.line, reach), share_along(it.points, line, reach))
            if along > 0.7 and it.at_home and it.names["en"] not in taken:
                river = replace(river, name=it.names["en"])
                break
        rivers.append(river)
    layer.avoid(lines)
    layer.lay(real, MOST_RIVERS)
    new = [River(it.names["en"], it.sides) for it in layer.courses()]
    return with_rivers(replace(map, rivers=tuple(rivers)), new)


def _line(map: Map, river: River) -> shapely.Geometry:
    corners = (map.layout.side_corners(it) for it in river.sides)
    return shapely.MultiLineString([[map.layout.corner_point(at) for at in it] for it in corners])


def _with_towns(map: Map, territory: Territory, geography: Geography) -> Map:
    """The largest first, where there is room at home."""
    most, known = len(map.cities) + MOST_TOWNS, {folded(it.name) for it in map.cities}
    projector = Projector(projection_of(map))
    towns = sorted(geography.towns, key=lambda it: -(it.population or 0))
    points = projector.to_board(np.reshape([(it.longitude, it.latitude) for it in towns], (-1, 2)))
    for town, point in zip(towns, points.tolist(), strict=True):
        at = map.layout.hex_at(*point)
        is_crowded = any(map.city_at(it) for it in map.layout.around(at, 1))
        if map.is_land(at) and not (at in territory or is_crowded or folded(town.name) in known):
            map, number = place_city(map, at, town.name), next_free_number(map)
            map = give_number(map, len(map.cities) - 1, number) if number else map
            known.add(folded(town.name))
            if len(map.cities) == most:
                break
    return map
