"""From the text of a Tiled map to its sheet, its tiles and its items."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np

from dampfross.engine.checks.wording import brief
from dampfross.engine.files.disk import StrPath, read_text
from dampfross.engine.files.shipped import find_file
from dampfross.engine.map import MAX_SIZE, Grid, Hex, Map, Point
from dampfross.engine.map.areas import corners
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.messages import Message
from dampfross.engine.tiled.geometry import Geometry
from dampfross.engine.tiled.inheriting import Inheritance
from dampfross.engine.tiled.items import Items, text_or_original
from dampfross.engine.tiled.layers import (
    Layer,
    Patch,
    as_drawn,
    layers_in,
    patches_of,
    relative_to,
    too_many_hexes,
)
from dampfross.engine.tiled.parts import Allowance, Part
from dampfross.engine.tiled.remarks import remarks_on
from dampfross.engine.tiled.shapes import shapes_in
from dampfross.engine.tiled.sources import Sources
from dampfross.engine.tiled.tiled_map import TiledMap
from dampfross.engine.tiled.tiles import Tile, Tilesets
from dampfross.engine.tiled.written import moved_to, origin_among, written_map

MAX_TILES = 2000


def load_tiled(path: StrPath) -> TiledMap:
    """Raises `ProblemError`, with the file and the line."""
    return read_tiled(read_text(find_file(path, {})), os.fspath(path))


def read_tiled(text: str, file: str | None = None) -> TiledMap:
    """`text` is XML or JSON. Tilesets and templates are looked for from the folder of `file`."""
    sources = Sources()
    root = sources.parse(text, file)
    _check_is_map(root)
    geometry = Geometry.of(root)
    layers = list(layers_in(Layer(root, (0, 0), True)))
    tile_layers = [it for it in layers if "data" in it.part or "chunks" in it.part]
    used = [it for it in tile_layers if it.is_visible] or tile_layers
    is_infinite = root.flag("infinite")
    within = [] if is_infinite else _stated_corners(root)
    ground, patches = _laid(used, geometry, sources.allowance)
    written = written_map(root)
    tilesets = Tilesets(root, sources, written.terrains if written else ())
    layers = [relative_to(ground, it) for it in layers]
    shapes = shapes_in(layers, Inheritance(sources, tilesets), geometry)
    origin = origin_among(shapes, geometry)
    if is_infinite and written:
        rows, columns = written.grid.rows, written.grid.columns
        within += [origin, Hex(origin.row + rows - 1, origin.column + columns - 1)]
    if not (patches or written):
        raise root.refusal(Message("no-tiles", "This Tiled map has no tiles. Paint some first."))
    first, last = _extent(root, within + [at for it in patches for at in (it.first, it.last)])
    geometry = replace(geometry, first=first)
    grid = Grid(geometry.layout, last.row - first.row + 1, last.column - first.column + 1)
    patches = [it._replace(first=_less(it.first, first)) for it in patches]
    tiles = _tiles(root, tilesets, patches, grid)
    base = moved_to(written, _less(origin, first), grid) if written else Map(_title(file), ())
    items = Items(base, shapes, geometry, grid)
    bare = _with_details(replace(items.map(), layout=grid.layout), root)
    hidden = [it.part.text("name") for it in tile_layers if not it.is_visible]
    remarks = remarks_on(sources, hidden if len(used) < len(tile_layers) else [], shapes, items)
    return TiledMap(tiles, remarks, bare, grid, tuple(patches))


def _check_is_map(root: Part) -> None:
    kind = root.text("type").strip().lower()
    if kind == "tileset":
        message = Message("schema", "This is a tileset. Choose the Tiled map that uses it.")
        raise root.refusal(message)
    if kind not in ("map", ""):
        raise root.refusal(
            Message("schema", "This is no Tiled map: its type is “{type}”.", type=brief(kind)),
            "type",
        )


def _laid(
    layers: list[Layer], geometry: Geometry, allowance: Allowance
) -> tuple[Point, list[Patch]]:
    """The offset of the lowest layer with tiles, which is the board, and all tiles on that."""
    found = [(layer, it) for layer in layers for it in patches_of(layer.part, allowance)]
    ground = found[0][0].offset if found else (0, 0)
    moved = (as_drawn(it, relative_to(ground, layer).offset, geometry) for layer, it in found)
    return ground, [it for patches in moved for it in patches]


def _stated_corners(root: Part) -> list[Hex]:
    rows, columns = root.whole("height", least=1), root.whole("width", least=1)
    if max(rows, columns) > MAX_SIZE:
        raise root.refusal(too_many_hexes(rows, columns), "width" if rows < columns else "height")
    return [Hex(0, 0), Hex(rows - 1, columns - 1)]


def _extent(root: Part, within: list[Hex]) -> tuple[Hex, Hex]:
    first, last = corners(frozenset(within))
    size = last.row - first.row + 1, last.column - first.column + 1
    if max(size) > MAX_SIZE:
        raise root.refusal(too_many_hexes(*size))
    return first, last


def _less(at: Hex, first: Hex) -> Hex:
    return Hex(at.row - first.row, at.column - first.column)


def _title(file: str | None) -> str:
    return tidy_name(Path(file or "").stem.encode(errors="replace").decode())


def _with_details(map: Map, root: Part) -> Map:
    properties = root.properties()
    name, author, notes = (
        text_or_original(properties[key].text("value"), old) if key in properties else old
        for key, old in (("name", map.name), ("author", map.author), ("notes", map.notes))
    )
    return replace(map, name=name, author=author, notes=notes)


def _tiles(root: Part, tilesets: Tilesets, patches: list[Patch], grid: Grid) -> tuple[Tile, ...]:
    is_laid = np.zeros((grid.rows, grid.columns), bool)
    laid, on_top = [np.zeros(0, np.uint32)], [np.zeros(0, np.uint32)]
    for patch in patches:
        laid.append(patch.numbers[patch.numbers > 0])
        on_top.append(patch.numbers[is_laid[patch.window]])
        is_laid[patch.window] |= patch.numbers > 0
    numbers, counts = np.unique(np.concatenate(laid), return_counts=True)
    if len(numbers) > MAX_TILES:
        message = Message(
            "too-large", "The Tiled map uses more than {limit} different tiles.", limit=MAX_TILES
        )
        raise root.refusal(message)
    covering = np.isin(numbers, np.concatenate(on_top))
    found = zip(numbers.tolist(), counts.tolist(), covering.tolist(), strict=True)
    return tuple(tilesets.tile(number, hexes, covers_others=top) for number, hexes, top in found)
