"""Rivers, each in one piece under one name."""

import re
from collections import defaultdict

import numpy as np
import shapely
from scipy.sparse.csgraph import connected_components

from dampfross.maps.atlas.sources import Record, Sources, names_of

_MISSPELT = {"Sane": "Saône", "Red of the South": "Red"}
_GERMAN = {"Doubs": "Doubs", "Douro": "Duero", "Rhône": "Rhone", "Ticino": "Ticino"}
_WORD_FOR_RIVER = re.compile(r"^([Rr][ií]o|[Ff]iume|[Ff]leuve|[Rr]ivière|Sungai) | (River|Nehri)$")
_CANAL = re.compile("canal|kanal|csatorna", re.IGNORECASE)
_NEAR = 0.3
"""Pieces of one name are one river if they come within so many degrees."""


def river_table(sources: Sources) -> tuple[list[Record], list[shapely.Geometry]]:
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
    return rivers, lines


def _names(english: str, record: Record) -> dict[str, str]:
    names = names_of(record) | {"en": english}
    if english in _GERMAN:
        names["de"] = _GERMAN[english]
    # The Rio Grande keeps its first word wherever it has it in English.
    return {
        language: name if _WORD_FOR_RIVER.match(english) else _WORD_FOR_RIVER.sub("", name)
        for language, name in names.items()
    }
