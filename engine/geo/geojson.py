"""A designer's own geography, from GeoJSON as overpass turbo and QGIS write it."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PurePath
from typing import Any, NamedTuple

import numpy as np
import shapely
from pyproj import Transformer
from pyproj.exceptions import ProjError
from shapely.errors import ShapelyError
from shapely.geometry import shape

from dampfross.engine.files.disk import BOM, StrPath, file_error, read_text
from dampfross.engine.geo.angles import people_in
from dampfross.engine.geo.graphs import components
from dampfross.engine.geo.request import Geography, ListedCity, OwnRiver
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.messages import DampfrossError, Message, tr

_MOST_FEATURES, _MOST_POINTS = 200_000, 3_000_000
_DETAIL = 0.0003
"""Degrees by which a line may be straightened: a tenth of the smallest hex."""
_SAME_RIVER = 0.05
"""Degrees."""
_LONGEST_NAME = 80
_NAME_KEYS = "name", "name_en", "nam", "gen", "bezeichnung", "title"
_PEOPLE_KEYS = "population", "pop", "pop_max", "einwohner", "ewz"
_WATERWAYS = "river", "canal", "stream", "tidal_channel"
_PLACES = "city", "town", "village", "hamlet"
_RUNNING = "river", "canal", "stream", "ditch", "lock"
_LAKE_WORD = re.compile(r"(?<![a-z])(lakes?|water|reservoirs?|seen?|gew(ä|ae)sser)(?![a-z])", re.I)
_OPEN_STREET_MAP = "© OpenStreetMap contributors (openstreetmap.org/copyright, ODbL)"


class _Feature(NamedTuple):
    shape: shapely.Geometry
    tags: Mapping[str, str]
    """With keys in lower case."""
    layer: str

    @property
    def name(self) -> str:
        name = next((self.tags[it] for it in _NAME_KEYS if self.tags.get(it)), "")
        return tidy_name(re.sub(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]", " ", name[:_LONGEST_NAME]))

    @property
    def is_from_osm(self) -> bool:
        return not self.tags.keys().isdisjoint(("@id", "osm_id"))

    @property
    def is_town(self) -> bool:
        kind = self.tags.get("place") or self.tags.get("fclass")
        return bool(self.name) and (kind in _PLACES or not self.is_from_osm)

    @property
    def is_river(self) -> bool:
        kind = self.tags.get("waterway") or self.tags.get("fclass")
        is_other = self.is_from_osm or self.tags.keys() & {"waterway", "highway", "railway"}
        return kind in _WATERWAYS or not is_other

    @property
    def is_water(self) -> bool:
        kinds = (
            self.tags.get(it, "")
            for it in ("natural", "landuse", "featurecla", "fclass", "type", "kind")
        )
        return bool(
            self.tags.keys() & {"water", "waterway"}
            or _LAKE_WORD.search(" ".join([*kinds, self.layer]))
        )

    @property
    def is_lake(self) -> bool:
        return (
            self.is_water and "waterway" not in self.tags and self.tags.get("water") not in _RUNNING
        )

    @property
    def is_outline(self) -> bool:
        return "boundary" in self.tags or not (self.is_water or self.is_from_osm)


def load_geography(*paths: StrPath) -> Geography:
    """Of one file or several. Raises `ProblemError`, which names the file and the feature."""
    features: list[_Feature] = []
    credits = []
    for file in (os.fspath(it) for it in paths):
        own = _features(read_text(file, is_data=True).removeprefix(BOM), file)
        if not _geography(own):
            message = Message(
                "no-geography",
                "It has no outline, river, lake or named town. Of OpenStreetMap's data, "
                "boundaries, waterways, lakes and places are read.",
            )
            raise file_error(message, file)
        features += own
        is_osm = any(it.is_from_osm for it in own)
        credits.append(_OPEN_STREET_MAP if is_osm else PurePath(file).name)
    return replace(_geography(features), credits=tuple(dict.fromkeys(credits)))


def credit_for(geography: Geography) -> str:
    return (
        tr("With data from {sources}.", sources=list(geography.credits))
        if geography.credits
        else ""
    )


def _geography(features: list[_Feature]) -> Geography:
    towns, lines, areas = (
        [it for it in features if shapely.get_dimensions(it.shape) == n] for n in range(3)
    )
    by_name = defaultdict(list)
    for line in (it for it in lines if it.is_river):
        by_name[line.name].append(line.shape)
    outlines = [it for it in areas if it.is_outline]
    names = {it.name for it in outlines}
    return Geography(
        outline=shapely.union_all([it.shape for it in outlines]).wkb if outlines else b"",
        rivers=tuple(
            OwnRiver(name, it.wkb) for name, own in by_name.items() for it in _joined(own, name)
        ),
        lakes=tuple(it.shape.wkb for it in areas if it.is_lake),
        towns=tuple(dict.fromkeys(_town(it) for it in towns if it.is_town)),
        name=names.pop() if len(names) == 1 else "",
    )


def _town(feature: _Feature) -> ListedCity:
    counts = (people_in(feature.tags.get(it)) for it in _PEOPLE_KEYS)
    return ListedCity(
        feature.name, feature.shape.y, feature.shape.x, next(filter(None, counts), None)
    )


def _joined(pieces: list[shapely.Geometry], name: str) -> Iterator[shapely.Geometry]:
    """Pieces of one name are one river where they come close, as on both sides of a lake."""
    lines = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(pieces)))
    near = shapely.STRtree(lines).query(
        shapely.boundary(lines), "dwithin", _SAME_RIVER if name else _DETAIL
    )
    groups = components(len(lines), near.T)
    order = np.argsort(groups, kind="stable")
    yield from shapely.multilinestrings(lines[order], indices=groups[order])


def _features(text: str, file: str) -> list[_Feature]:
    """Each with one point, line or polygon."""
    data = _parsed(text, file)
    listed = data.get("features", [data if "geometry" in data else {"geometry": data}])
    if not isinstance(listed, list):
        raise file_error(_not_geojson(), file)
    if len(listed) > _MOST_FEATURES:
        raise file_error(_too_large(), file)
    layer = re.sub(r"[\W_]", " ", f"{data.get('name', '')} {PurePath(file).stem}"[:200])
    to_degrees, features = _transformer(data, file), list[_Feature]()
    for number, feature in enumerate(listed, 1):
        try:
            if feature["geometry"] is not None:
                properties = feature.get("properties") or {}
                tags = {key.lower(): str(it) for key, it in properties.items() if it is not None}
                features += (
                    _Feature(it, tags, layer) for it in _parts(feature["geometry"], to_degrees)
                )
        except (
            AttributeError,
            LookupError,
            TypeError,
            ValueError,
            OverflowError,
            RecursionError,
            ShapelyError,
        ):
            message = Message(
                "bad-feature", "The shape of feature {number} is damaged.", number=number
            )
            raise file_error(message, file) from None
        except DampfrossError as fault:
            raise file_error(fault.message, file) from None
    return features


def _parts(geometry: Any, to_degrees: Transformer | None) -> Iterator[shapely.Geometry]:
    whole = shapely.force_2d(shape(geometry))
    if to_degrees:
        whole = shapely.transform(whole, lambda it: np.c_[to_degrees.transform(*it.T)])
    if not (abs(shapely.get_coordinates(whole)) <= (180, 90)).all():
        raise DampfrossError(
            Message(
                "not-degrees",
                "Its coordinates are not longitudes and latitudes. Export it again with the "
                "coordinate system WGS 84 (EPSG:4326).",
            )
        )
    for part in shapely.get_parts(shapely.get_parts(whole)):
        tidy = shapely.get_parts(
            shapely.get_parts(shapely.make_valid(shapely.simplify(part, _DETAIL)))
        )
        yield from (it for it in tidy if it.geom_type == part.geom_type and not it.is_empty)


def _parsed(text: str, file: str) -> dict[str, Any]:
    if text.count("[") > _MOST_POINTS or text.count("{") > 5 * _MOST_FEATURES:
        raise file_error(_too_large(), file)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as fault:
        is_json = text.lstrip().startswith("{")
        damaged = Message("syntax", "The file is cut short or damaged here. Export it again.")
        raise file_error(damaged if is_json else _not_geojson(), file, fault.lineno) from None
    except (RecursionError, ValueError):
        raise file_error(_not_geojson(), file) from None
    if not (
        isinstance(data, dict)
        and data.keys() & {"features", "geometry", "coordinates", "geometries"}
    ):
        raise file_error(_not_geojson(), file)
    return data


def _transformer(data: dict[str, Any], file: str) -> Transformer | None:
    """QGIS keeps a layer's own coordinate system, and names it."""
    named = json.dumps(data.get("crs"))
    if named == "null" or "CRS84" in named:
        return None
    code = re.search(r"EPSG:[\d.]*?:?(\d{4,6})\b", named)
    try:
        return Transformer.from_crs(int(code[1]) if code else 0, 4326, always_xy=True)
    except ProjError:
        message = Message(
            "not-degrees",
            "Its coordinate system is unknown. Export it again with WGS 84 (EPSG:4326).",
        )
        raise file_error(message, file) from None


def _not_geojson() -> Message:
    return Message(
        "syntax", "This is not GeoJSON. In overpass turbo or QGIS, export it as GeoJSON."
    )


def _too_large() -> Message:
    return Message(
        "too-large",
        "It has more than {features} features or {points} points. Export a smaller area, or "
        "leave out the streams.",
        features=_MOST_FEATURES,
        points=_MOST_POINTS,
    )
