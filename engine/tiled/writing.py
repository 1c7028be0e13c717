"""From our map to a Tiled map with its tileset, by way of data in the shape of its JSON."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from dampfross.engine.checks import ProblemError
from dampfross.engine.checks.sides import corner_links
from dampfross.engine.files import map_text, read_map
from dampfross.engine.files.disk import MAX_BYTES, StrPath, write_bytes, write_text
from dampfross.engine.files.pictures import as_stored_in
from dampfross.engine.files.yaml.syntax import plain_lines
from dampfross.engine.map import (
    STANDARD_TERRAINS,
    VOID,
    Corner,
    Grid,
    Hex,
    Layout,
    Map,
    Point,
    Side,
    Terrain,
)
from dampfross.engine.map.kinds.base import Form, ItemKind
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.tiled.geometry import STAGGERS, Geometry
from dampfross.engine.tiled.items import PROPERTIES
from dampfross.engine.tiled.reading import MAX_TILES, SOURCE, read_tiled
from dampfross.engine.tiled.shapes import (
    ALSO,
    ENTRY,
    OBJECT_KINDS,
    ORIGIN,
    is_shown,
    shown_text,
    side_is_shown,
)
from dampfross.engine.tiled.tiles import SYMBOL
from dampfross.engine.tiled.tileset_image import COLUMNS, tileset_png
from dampfross.engine.tiled.to_text import Data, json_text, xml_text

ENDINGS = (".tmx", ".tmj", ".json")
_TYPES = {str: "string", int: "int", bool: "bool"}
_LETTER = 20
"""The size of a label's letters, in pixels."""


def tileset_picture(path: StrPath) -> Path:
    """The picture that goes with the Tiled map at `path`."""
    stem = "".join(it if it.isprintable() and it not in ":\\" else "_" for it in Path(path).stem)
    return Path(path).parent / f"{stem}.tileset.png"


def save_tiled(map: Map, path: StrPath) -> None:
    """Write XML or JSON, by the ending, and the tileset's picture beside it.

    Raises `DampfrossError`, leaving an old map whole.
    """
    ending = Path(path).suffix.lower()
    if ending not in ENDINGS:
        message = Message(
            "unwritable", "The name of a Tiled map ends in .tmx, or for JSON in .tmj or .json."
        )
        raise DampfrossError(message)
    source, picture = plain_lines(map_text(as_stored_in(path, map))), tileset_picture(path)
    map = read_map(source)
    geometry = Geometry(map.layout, *((56, 64) if map.layout.pointy else (64, 56)), side=32)
    terrains = _terrains(map)
    data = _map_data(map, source, geometry, terrains, picture.name)
    text = xml_text(data) if ending == ".tmx" else json_text(data)
    if len(terrains) > MAX_TILES or not _reads_back(text, map):
        raise DampfrossError(
            Message(
                "too-large",
                "This map holds too much to be read back from a Tiled file, so none is written.",
            )
        )
    is_new = not os.path.lexists(picture)
    write_bytes(picture, tileset_png(terrains, geometry))
    try:
        write_text(path, text)
    except DampfrossError:
        with suppress(OSError):
            if is_new:
                picture.unlink()
        raise


def _reads_back(text: str, map: Map) -> bool:
    try:
        return len(text.encode()) <= MAX_BYTES and read_tiled(text).map() == map
    except ProblemError:
        return False


def _terrains(map: Map) -> list[Terrain]:
    """One for each tile. A symbol that the map does not declare gets one without a name."""
    symbols = dict.fromkeys([*(it.symbol for it in (*STANDARD_TERRAINS, *map.terrains))])
    symbols |= dict.fromkeys(map.symbols)
    return [map.terrain_by_symbol.get(it, Terrain("", it)) for it in symbols if it != VOID.symbol]


def _map_data(
    map: Map, source: str, geometry: Geometry, terrains: list[Terrain], picture: str
) -> Data:
    numbers = {it.symbol: number for number, it in enumerate(terrains, 1)}
    size = {"width": map.grid.columns, "height": map.grid.rows}
    tiles = [numbers.get(it, 0) for it in map.symbols]
    layers: list[Data] = [{"type": "tilelayer", "name": "Terrain", **size, "data": tiles}]
    ids = count(1)
    for noun, objects in objects_of(map, geometry).items():
        kind = OBJECT_KINDS.get(noun)
        name = (kind.key if kind else noun).capitalize()
        layer: Data = {"type": "objectgroup", "name": name, "draworder": "topdown"}
        layer |= {"color": kind.colour} if kind and kind.colour else {}
        layer |= {} if kind else {"visible": False}
        layers.append(layer | {"objects": [{"id": next(ids), **it} for it in objects]})
    usual = {"x": 0, "y": 0, "opacity": 1, "visible": True}
    details = {"name": map.name, "author": map.author, "notes": map.notes}
    axis, index = STAGGERS[map.layout]
    return {
        "type": "map",
        "version": "1.8",
        "orientation": "hexagonal",
        "renderorder": "right-down",
        **size,
        "tilewidth": geometry.width,
        "tileheight": geometry.height,
        "infinite": False,
        "hexsidelength": geometry.side,
        "staggeraxis": axis,
        "staggerindex": index,
        "nextlayerid": len(layers) + 1,
        "nextobjectid": next(ids),
        "properties": properties(
            {SOURCE: source} | {key: shown_text(it) for key, it in details.items()}
        ),
        "tilesets": [_tileset(terrains, geometry, picture)],
        "layers": [{"id": number, **usual, **it} for number, it in enumerate(layers, 1)],
    }


def _tileset(terrains: list[Terrain], geometry: Geometry, picture: str) -> Data:
    columns = min(len(terrains), COLUMNS)
    return {
        "firstgid": 1,
        "name": "Dampfross",
        "tilewidth": geometry.width,
        "tileheight": geometry.height,
        "tilecount": len(terrains),
        "columns": columns,
        "margin": 0,
        "spacing": 0,
        "image": picture,
        "imagewidth": columns * geometry.width,
        "imageheight": -(-len(terrains) // columns) * geometry.height,
        "tiles": [
            {"id": id, "type": shown_text(it.name), "properties": properties({SYMBOL: it.symbol})}
            for id, it in enumerate(terrains)
        ],
    }


def properties(values: Mapping[str, str | int | bool]) -> list[Data]:
    return [
        {"name": name, "type": _TYPES[type(it)], "value": it} for name, it in sorted(values.items())
    ]


def objects_of(map: Map, geometry: Geometry) -> dict[str, list[Data]]:
    """By class. Other programs may take any point for a city, so labels and marks are none."""
    objects = {ORIGIN: [_object(ORIGIN, "", _box(geometry, Hex(0, 0), 8, 8), {})]}
    for noun, kind in OBJECT_KINDS.items():
        if not isinstance(kind, ItemKind):
            outlines = _outlines(kind.form, kind.of(map), "", map.grid, geometry)
            objects[noun] = [_object(noun, "", it, {}) for it in outlines]
            continue
        objects[noun] = []
        for entry, item in enumerate(kind.of(map), 1):
            if is_shown(kind, item, map.grid):
                name, place = kind.name_of(item), getattr(item, kind.place_field)
                own = {
                    key: value
                    for key, it in PROPERTIES.items()
                    if key in vars(item) and (value := it.write(vars(item)[key])) is not None
                }
                outlines = _outlines(kind.form, place, name, map.grid, geometry)
                objects[noun] += (_object(noun, name, it, own | {ENTRY: entry}) for it in outlines)
                marks = _outlines(Form.MARKS, getattr(item, ALSO, ()), name, map.grid, geometry)
                objects[noun] += (
                    _object(noun, name, it, {ALSO: True, ENTRY: entry}) for it in marks
                )
    return objects


def _object(noun: str, name: str, outline: Data, own: Mapping[str, str | int | bool]) -> Data:
    usual = {
        "name": "" if "text" in outline else shown_text(name),
        "type": noun,
        "width": 0,
        "height": 0,
    }
    return usual | outline | {"rotation": 0, "visible": True, "properties": properties(own)}


def _outlines(form: Form, place: Any, name: str, grid: Grid, geometry: Geometry) -> list[Data]:
    layout = grid.layout
    match form:
        case Form.SIDES:
            lines = _polylines(layout, (it for it in place if side_is_shown(it, grid)))
            return [_line(geometry, map(layout.corner_point, it)) for it in lines]
        case Form.ROUTE:
            return [_line(geometry, map(layout.centre, place))]
        case Form.MARKS:
            return [_box(geometry, at, 28, 28) | {"ellipse": True} for at in place if at in grid]
        case Form.TEXT:
            text = {"text": shown_text(name), "pixelsize": _LETTER, "italic": True}
            frame = _box(geometry, place, _LETTER * min(len(name) + 1, 50), 2 * _LETTER)
            return [frame | {"text": text | {"halign": "center", "valign": "center"}}]
        case Form.POINT:
            return [_box(geometry, place) | {"point": True}]


def _box(geometry: Geometry, at: Hex, width: int = 0, height: int = 0) -> Data:
    x, y = geometry.to_pixels(geometry.layout.centre(at))
    return {"x": x - width / 2, "y": y - height / 2, "width": width, "height": height}


def _line(geometry: Geometry, points: Iterable[Point]) -> Data:
    pixels = [geometry.to_pixels(it) for it in points]
    left, top = pixels[0]
    steps = [{"x": round(x - left, 2), "y": round(y - top, 2)} for x, y in pixels]
    return {"x": left, "y": top, "polyline": steps}


def _polylines(layout: Layout, sides: Iterable[Side]) -> Iterator[list[Corner]]:
    """Few lines that run along every side once."""
    ways = corner_links(layout, sides)
    # A line that began in the middle would leave two for later.
    for start in sorted(ways, key=lambda it: (1, 3, 2).index(len(ways[it]))):
        while ways[start]:
            line = [start]
            while ways[here := line[-1]]:
                line.append(ways[here].pop(0))
                ways[line[-1]].remove(here)
            yield line
