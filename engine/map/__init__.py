"""Hex geometry, the `Map` document, and edits as pure functions."""

from dampfross.engine.map.document import MAX_CITIES, MAX_SIZE, Map
from dampfross.engine.map.features import (
    KEY_NUMBERS,
    LAKE,
    MOUNTAIN,
    PLAIN,
    SEA,
    STANDARD_TERRAINS,
    VOID,
    City,
    Country,
    Ferry,
    Label,
    Pin,
    River,
    SpecialRow,
    SpecialRuns,
    TableRoll,
    Terrain,
    Underlay,
)
from dampfross.engine.map.grid import NO_HEX, Grid
from dampfross.engine.map.hexes import Hex, HexNameError, Side, parse_path, path_text
from dampfross.engine.map.layout import Corner, Layout, Point
from dampfross.engine.map.territory import Territory, find_territory, place_hexes

__all__ = [
    "KEY_NUMBERS",
    "LAKE",
    "MAX_CITIES",
    "MAX_SIZE",
    "MOUNTAIN",
    "NO_HEX",
    "PLAIN",
    "SEA",
    "STANDARD_TERRAINS",
    "VOID",
    "City",
    "Corner",
    "Country",
    "Ferry",
    "Grid",
    "Hex",
    "HexNameError",
    "Label",
    "Layout",
    "Map",
    "Pin",
    "Point",
    "River",
    "Side",
    "SpecialRow",
    "SpecialRuns",
    "TableRoll",
    "Terrain",
    "Territory",
    "Underlay",
    "find_territory",
    "parse_path",
    "path_text",
    "place_hexes",
]
