"""From our map to a Tiled map with its tileset."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from dampfross.engine.checks import ProblemError
from dampfross.engine.files import map_text, read_map
from dampfross.engine.files.disk import MAX_BYTES, StrPath, write_bytes, write_text
from dampfross.engine.files.pictures import as_stored_in
from dampfross.engine.files.yaml.syntax import plain_lines
from dampfross.engine.map import STANDARD_TERRAINS, VOID, Map, Terrain
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.tiled.geometry import STAGGERS, Geometry
from dampfross.engine.tiled.objects import Data, objects_of, properties
from dampfross.engine.tiled.picture import COLUMNS, tileset_png
from dampfross.engine.tiled.reading import MAX_TILES, read_tiled
from dampfross.engine.tiled.shapes import LAYER_NAMES, Kind
from dampfross.engine.tiled.showing import shown_text
from dampfross.engine.tiled.tiles import SYMBOL
from dampfross.engine.tiled.to_text import json_text, xml_text
from dampfross.engine.tiled.written import SOURCE

ENDINGS = (".tmx", ".tmj", ".json")
_COLOURS = {
    Kind.RIVER: "#2f86d0",
    Kind.BORDER: "#d0203f",
    Kind.BARRIER: "#57402f",
    Kind.FERRY: "#1f4d72",
    Kind.COUNTRY: "#7d5ba6",
    Kind.CITY: "#e05a10",
}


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
    for kind, objects in objects_of(map, geometry).items():
        layer: Data = {"type": "objectgroup", "name": LAYER_NAMES[kind], "draworder": "topdown"}
        layer |= {"color": _COLOURS[kind]} if kind in _COLOURS else {}
        layer |= {"visible": False} if kind is Kind.ORIGIN else {}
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
