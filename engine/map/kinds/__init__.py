"""One module for each kind of thing on a map, and the one list of them.

Moving, pasting, resizing, saving, finding and Tiled all go through `KINDS`.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from dampfross.engine.map.document import Map
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds.base import ItemKind, Kind, PlacedKind
from dampfross.engine.map.kinds.cities import CITIES, SHARED_NUMBERS
from dampfross.engine.map.kinds.codecs import AS_IS, TEXT, ListOf, Record, Scalar
from dampfross.engine.map.kinds.countries import COUNTRIES
from dampfross.engine.map.kinds.crossings import CROSSINGS
from dampfross.engine.map.kinds.ferries import FERRIES
from dampfross.engine.map.kinds.labels import LABELS
from dampfross.engine.map.kinds.lines import BARRIERS, BORDERS
from dampfross.engine.map.kinds.naming import NAMING
from dampfross.engine.map.kinds.projection import PROJECTION
from dampfross.engine.map.kinds.rivers import RIVERS
from dampfross.engine.map.kinds.special_runs import SPECIAL_RUNS
from dampfross.engine.map.kinds.starts import STARTS
from dampfross.engine.map.kinds.terrains import TERRAINS
from dampfross.engine.map.kinds.underlay import UNDERLAY
from dampfross.engine.map.layout import Layout

KINDS: tuple[Kind[Any], ...] = (
    Kind("name", TEXT),
    Kind("author", TEXT),
    Kind("notes", TEXT),
    Kind("players", ListOf(AS_IS)),
    Kind("layout", Scalar(Layout, str)),
    NAMING,
    Kind("terrain", AS_IS),
    TERRAINS,
    CITIES,
    SHARED_NUMBERS,
    STARTS,
    RIVERS,
    BORDERS,
    BARRIERS,
    COUNTRIES,
    FERRIES,
    CROSSINGS,
    LABELS,
    SPECIAL_RUNS,
    Kind("rules", AS_IS),
    Kind("rules_name", TEXT),
    UNDERLAY,
    PROJECTION,
)
"""In the order of a file. The layout and the terrain are the sheet, which each edit sees to."""

MAP_RECORD = Record(Map, **{kind.key: kind.codec for kind in KINDS})
"""Making it fails if a field of `Map` has no kind."""
PLACED_KINDS = tuple(kind for kind in KINDS if isinstance(kind, PlacedKind))
ITEM_KINDS = {kind.key: kind for kind in KINDS if isinstance(kind, ItemKind)}
ITEM_LISTS = (TERRAINS.key, *ITEM_KINDS)
"""The lists whose items go along with a piece of the map."""


def rebuilt(map: Map, value_of: Callable[[Kind[Any]], Any]) -> Map:
    """With the value that each kind gives."""
    return replace(map, **{kind.key: value_of(kind) for kind in KINDS})


def held_hexes(map: Map) -> set[Hex]:
    """Those on which, or beside which, anything lies."""
    return {at for kind in PLACED_KINDS for at in kind.hexes(map)}
