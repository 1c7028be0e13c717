"""Rivers, each in one piece under one name, and lakes."""

import math
import re
from collections import defaultdict
from itertools import product

import numpy as np
import shapely
from scipy.sparse.csgraph import connected_components

from dampfross.engine.geo.globe import KM_PER_DEGREE
from dampfross.maps.atlas.tools.courses import LAKES, RIVERS
from dampfross.maps.atlas.tools.sources import Datasets, Record, names_of, polygons

_MISSPELT = {"Red of the South": "Red"}
_EVERYWHERE = {"Sane": "Saône", "Rio Grande": "Rio Grande"}
"""By a river's own name in the source, what it is called in every language."""
_GERMAN = {"Doubs": "Doubs", "Douro": "Duero", "Rhône": "Rhone", "Ticino": "Ticino"}
_WORD_FOR_RIVER = re.compile(r"^([Rr][ií]o|[Ff]iume|[Ff]leuve|[Rr]ivière|Sungai) | (River|Nehri)$")
_CANAL = re.compile("canal|kanal|csatorna", re.IGNORECASE)
_TRACED_RANK = 8
_NEAR = 0.3
"""Pieces of one name are one river if they come within so many degrees."""


def river_table(sources: Datasets) -> tuple[list[Record], list[shapely.Geometry]]:
    by_name = defaultdict(list)
    for record, shape in sources.features("physical/ne_10m_rivers_lake_centerlines"):
        name: str = record["name_en"] or record["name"]
        if name and shape.length and not _CANAL.search(name):
            by_name[_MISSPELT.get(name, name)].append((record, shape))
    rivers, lines = [], []
    for name, pieces in sorted(by_name.items()):
        shapes = np.array([shape for _, shape in pieces])
        count, group = connected_components(shapely.distance(shapes[:, None], shapes) < _NEAR)
        for number in range(count):
            own = [piece for piece, it in zip(pieces, group, strict=True) if it == number]
            # A stretch through a lake may bear the lake's name.
            chief, _ = max(own, key=lambda it: (it[0]["featurecla"] == "River", it[1].length))
            rivers.append({"names": _names(name, chief), "rank": chief["scalerank"]})
            parts = shapely.get_parts(shapely.get_parts(shapes[group == number]))
            lines.append(shapely.MultiLineString([it for it in parts if it.length]))
    spots = defaultdict(list)
    for town in sources.geonames("cities500").values():
        spots[town["name"], town["countrycode"]].append((town["longitude"], town["latitude"]))
    for (name, country), towns in RIVERS.items():
        rivers.append({"names": {"en": name}, "rank": _TRACED_RANK})
        lines.append(_shortest_line([spots[it, country] for it in towns.split(", ")]))
    return rivers, lines


def lake_shapes(sources: Datasets) -> list[shapely.Polygon]:
    lakes = [it for _, shape in sources.features("physical/ne_10m_lakes") for it in polygons(shape)]
    for width, middle in LAKES.values():
        km = KM_PER_DEGREE * np.array([math.cos(math.radians(middle[0][1])), 1])
        shore = shapely.LineString(middle * km).buffer(width / 2).exterior
        lakes.append(shapely.Polygon(shapely.get_coordinates(shore) / km))
    return lakes


def _shortest_line(namesakes: list[list[tuple[float, float]]]) -> shapely.Geometry:
    """Through one of each list of points."""
    return min(map(shapely.LineString, product(*namesakes)), key=lambda it: it.length)


def _names(english: str, record: Record) -> dict[str, str]:
    if record["name"] in _EVERYWHERE:
        return {"en": _EVERYWHERE[record["name"]]}
    names = names_of(record) | {"en": english.split(" / ")[0]}
    if english in _GERMAN:
        names["de"] = _GERMAN[english]
    # A Río Negro keeps its first word wherever it has it in English.
    return {
        language: name if _WORD_FOR_RIVER.match(english) else _WORD_FOR_RIVER.sub("", name)
        for language, name in names.items()
    }
