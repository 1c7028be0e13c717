"""From a `Map` to a map file."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import partial
from typing import Any
from unicodedata import normalize

from dampfross.engine.files.disk import StrPath, write_text
from dampfross.engine.files.map_reading import map_of
from dampfross.engine.files.pictures import as_stored_in
from dampfross.engine.files.reading import read
from dampfross.engine.files.rows import rows_of
from dampfross.engine.files.saving import text_for
from dampfross.engine.files.schemas import format_name, plain_data
from dampfross.engine.files.yaml.writing import Fields
from dampfross.engine.map import (
    City,
    Ferry,
    HexNameError,
    Map,
    River,
    SpecialRow,
    SpecialRuns,
    Terrain,
    Underlay,
    parse_path,
    path_text,
)
from dampfross.engine.map.motion import Motion


def save_map(map: Map, path: StrPath) -> None:
    """Replace the file in one step. Raises `DampfrossError`, leaving the old file whole."""
    write_text(path, map_text(as_stored_in(path, map)), like=map.source)


def map_text(map: Map) -> str:
    """The text that `map` was read from with only the changes made, or else a tidy new one.

    >>> print(map_text(Map.blank("No", 2, 3)), end="")
    format: dampfross-map/1
    name: "No"
    layout: odd-r
    terrain: |
      . . .
       . . .
    """
    return text_for(map_data(map), map.source, _data_in, partial(_renamed, map.motions))


def _renamed(motions: tuple[Motion, ...], value: Any) -> Any:
    """What a hex or a side in the file is called, now that the sheet has moved."""
    if not (motions and isinstance(value, str)):
        return value
    try:
        hexes = parse_path(value)
    except HexNameError:
        return value
    for motion in motions:
        hexes = tuple(map(motion, hexes))
    return path_text(tuple(sorted(hexes)))


def _data_in(text: str) -> Fields:
    return map_data(map_of(read(text, None, "map")))


def map_data(map: Map) -> Fields:
    values = {
        "format": format_name("map"),
        "name": composed(map.name),
        "author": composed(map.author),
        "notes": composed(map.notes),
        "layout": map.layout.value,
        "terrain": rows_of(map),
        "terrains": [_terrain(it) for it in map.terrains],
        "cities": [_city(it) for it in map.cities],
        "rivers": [_river(it) for it in map.rivers],
        "borders": _names(map.borders),
        "barriers": _names(map.barriers),
        "countries": [
            Fields.of(it, {"name": composed(it.name), "at": _names(it.at)}) for it in map.countries
        ],
        "ferries": [_ferry(it) for it in map.ferries],
        "labels": [
            Fields.of(it, {"text": composed(it.text), "at": str(it.at)}) for it in map.labels
        ],
        "special_runs": _special_runs(map.special_runs) if map.special_runs else None,
        "rules": _rules(map),
        "underlay": _underlay(map.underlay) if map.underlay else None,
        "projection": Fields(asdict(map.projection), "north mirrored") if map.projection else None,
    }
    optional = "author notes terrains cities rivers borders barriers countries ferries labels"
    data = Fields(values, optional + " special_runs rules underlay projection")
    # These are items of their own, and their comments go with them.
    data.blanks.pop("special_runs", None)
    data.blanks.pop("underlay", None)
    data.blanks.pop("projection", None)
    return data


def composed(text: str) -> str:
    return normalize("NFC", text)


def _names(places: Iterable[object]) -> list[str]:
    return [str(it) for it in places]


def _rules(map: Map) -> dict[str, Any]:
    name = {"name": composed(map.rules_name)} if map.rules_name else {}
    return {**name, **plain_data(map.rules)}


def _terrain(kind: Terrain) -> Fields:
    colour = {"colour": kind.colour} if kind.colour else {}
    values = {"name": composed(kind.name), "symbol": kind.symbol, **colour}
    return Fields.of(kind, {**values, "build": kind.build, "climb": kind.climb}, "build climb")


def _city(city: City) -> Fields:
    values: dict[str, Any] = {"name": composed(city.name), "at": str(city.at)}
    values["numbers"] = list(city.numbers)
    values |= {"start": city.start, "name_offset": list(city.name_offset or ())}
    fields = Fields.of(city, values, "numbers start name_offset")
    fields.blanks.pop("name_offset", None)
    return fields


def _river(river: River) -> Fields:
    fields = Fields.of(river, {"name": composed(river.name), "sides": _names(river.sides)}, "name")
    fields.absorbed = river.absorbed
    return fields


def _underlay(underlay: Underlay) -> dict[str, Any]:
    pins = [list(pin) for pin in underlay.pins]
    return {"image": composed(underlay.image), "opacity": underlay.opacity, "pins": pins}


def _ferry(ferry: Ferry) -> Fields:
    values = {"name": composed(ferry.name), "route": _names(ferry.route), "length": ferry.length}
    return Fields.of(ferry, values, "length" if ferry.length is None else "")


def _special_runs(runs: SpecialRuns) -> dict[str, Any]:
    return {"every": runs.every, "table": [_row(it) for it in runs.table]}


def _row(row: SpecialRow) -> Fields:
    rolls = [str(it) if it.white else it.red for it in row.rolls]
    values = {"roll": rolls, "name": composed(row.name), "to": [composed(it) for it in row.to]}
    return Fields.of(row, values, "name")
