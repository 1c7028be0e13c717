"""From the text of a Tiled map to its sheet, its tiles and its items."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np

from dampfross.engine.checks import ProblemError, sound_territory
from dampfross.engine.checks.wording import brief
from dampfross.engine.files import read_map
from dampfross.engine.files.disk import StrPath, read_text
from dampfross.engine.files.shipped import find_file
from dampfross.engine.map import MAX_SIZE, VOID, Grid, Hex, Map, Point
from dampfross.engine.map.areas import corners
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.map.edits.resizing import Margins, resize
from dampfross.engine.map.kinds import PLACED_KINDS, rebuilt
from dampfross.engine.messages import Message, some
from dampfross.engine.tiled.elements import Budget, Element
from dampfross.engine.tiled.geometry import Geometry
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
from dampfross.engine.tiled.shapes import ORIGIN, Inheritance, Shape, shapes_in
from dampfross.engine.tiled.sources import Sources
from dampfross.engine.tiled.tiled_map import TiledMap
from dampfross.engine.tiled.tiles import Tile, Tilesets

MAX_TILES = 2000
SOURCE = "dampfross-map"
"""The property that holds the text of the map that was written."""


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
    tile_layers = [it for it in layers if "data" in it.element or "chunks" in it.element]
    used = [it for it in tile_layers if it.is_visible] or tile_layers
    is_infinite = root.flag("infinite")
    within = [] if is_infinite else _stated_corners(root)
    ground, patches = _tile_patches(used, geometry, sources.budget)
    embedded = _embedded_map(root)
    tilesets = Tilesets(root, sources, embedded.terrains if embedded else ())
    layers = [relative_to(ground, it) for it in layers]
    shapes = shapes_in(layers, Inheritance(sources, tilesets), geometry)
    origin = _origin_among(shapes, geometry)
    if is_infinite and embedded:
        rows, columns = embedded.grid.rows, embedded.grid.columns
        within += [origin, Hex(origin.row + rows - 1, origin.column + columns - 1)]
    if not (patches or embedded):
        raise root.file_error(Message("no-tiles", "This Tiled map has no tiles. Paint some first."))
    first, last = _extent(root, within + [at for it in patches for at in (it.first, it.last)])
    geometry = replace(geometry, first=first)
    grid = Grid(geometry.layout, last.row - first.row + 1, last.column - first.column + 1)
    patches = [it._replace(first=_minus(it.first, first)) for it in patches]
    tiles = _tiles(root, tilesets, patches, grid)
    base = _moved_to(embedded, _minus(origin, first), grid) if embedded else Map(_title(file), ())
    items = Items(base, shapes, geometry, grid)
    bare = _with_details(replace(items.map(), layout=grid.layout), root)
    hidden = [it.element.text("name") for it in tile_layers if not it.is_visible]
    remarks = _remarks_on(sources, hidden if len(used) < len(tile_layers) else [], shapes, items)
    return TiledMap(tiles, remarks, bare, grid, tuple(patches))


def _check_is_map(root: Element) -> None:
    kind = root.text("type").strip().lower()
    if kind == "tileset":
        message = Message("schema", "This is a tileset. Choose the Tiled map that uses it.")
        raise root.file_error(message)
    if kind not in ("map", ""):
        raise root.file_error(
            Message("schema", "This is no Tiled map: its type is “{type}”.", type=brief(kind)),
            "type",
        )


def _tile_patches(
    layers: list[Layer], geometry: Geometry, budget: Budget
) -> tuple[Point, list[Patch]]:
    """The offset of the lowest layer with tiles, which is the board, and all tiles on that."""
    found = [(layer, it) for layer in layers for it in patches_of(layer.element, budget)]
    ground = found[0][0].offset if found else (0, 0)
    moved = (as_drawn(it, relative_to(ground, layer).offset, geometry) for layer, it in found)
    return ground, [it for patches in moved for it in patches]


def _stated_corners(root: Element) -> list[Hex]:
    rows, columns = root.integer("height", least=1), root.integer("width", least=1)
    if max(rows, columns) > MAX_SIZE:
        raise root.file_error(
            too_many_hexes(rows, columns), "width" if rows < columns else "height"
        )
    return [Hex(0, 0), Hex(rows - 1, columns - 1)]


def _extent(root: Element, within: list[Hex]) -> tuple[Hex, Hex]:
    first, last = corners(frozenset(within))
    size = last.row - first.row + 1, last.column - first.column + 1
    if max(size) > MAX_SIZE:
        raise root.file_error(too_many_hexes(*size))
    return first, last


def _minus(at: Hex, first: Hex) -> Hex:
    return Hex(at.row - first.row, at.column - first.column)


def _title(file: str | None) -> str:
    return tidy_name(Path(file or "").stem.encode(errors="replace").decode())


def _with_details(map: Map, root: Element) -> Map:
    properties = root.properties()
    name, author, notes = (
        text_or_original(properties[key].text("value"), old) if key in properties else old
        for key, old in (("name", map.name), ("author", map.author), ("notes", map.notes))
    )
    return replace(map, name=name, author=author, notes=notes)


def _tiles(root: Element, tilesets: Tilesets, patches: list[Patch], grid: Grid) -> tuple[Tile, ...]:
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
        raise root.file_error(message)
    covering = np.isin(numbers, np.concatenate(on_top))
    found = zip(numbers.tolist(), counts.tolist(), covering.tolist(), strict=True)
    return tuple(tilesets.tile(number, hexes, covers_others=top) for number, hexes, top in found)


def _embedded_map(root: Element) -> Map | None:
    """The map that the file was written from, which it carries as a property."""
    if not (stated := root.properties().get(SOURCE)):
        return None
    try:
        return read_map(stated.text("value"), root.file)
    except ProblemError as fault:
        message = Message(
            fault.message.code,
            "The map property “{name}” is damaged in its line {line}: {reason} Mend it, or "
            "delete it to do without the rules, special runs and comments that it holds.",
            name=SOURCE,
            line=fault.problems[0].line or 1,
            reason=fault.message,
        )
        raise stated.file_error(message, "value") from None


def _origin_among(shapes: list[Shape], geometry: Geometry) -> Hex:
    """Where the written map's A1 is now. Resizing in Tiled moves it with all other objects."""
    return next((it.hexes(geometry)[0] for it in shapes if it.kind == ORIGIN), Hex(0, 0))


def _moved_to(embedded: Map, origin: Hex, grid: Grid) -> Map:
    """For the sake of what has no object: the table's hexes, the picture and the projection."""
    if origin == (0, 0) or max(map(abs, origin)) > MAX_SIZE:
        return embedded
    bottom = grid.rows - embedded.grid.rows - origin.row
    right = grid.columns - embedded.grid.columns - origin.column
    margins = Margins(origin.row, bottom, origin.column, right)
    moved = resize(embedded, sound_territory(embedded) or {}, margins, VOID).map
    as_before = ("layout", "terrain", *(kind.key for kind in PLACED_KINDS))
    return rebuilt(embedded, lambda kind: kind.of(embedded if kind.key in as_before else moved))


def _remarks_on(
    sources: Sources, hidden: list[str], shapes: list[Shape], items: Items
) -> tuple[Message, ...]:
    """What the Tiled map lacks, and what of it is left out."""

    def quoted(names: list[str]) -> list[object]:
        return some([Message("quoted", "“{name}”", name=brief(it)) for it in names])

    remarks = [
        Message.counted(
            "missing-file",
            "The tileset or template {names} is missing, so its names are not known.",
            "The tilesets or templates {names} are missing, so their names are not known.",
            len(sources.missing),
            names=quoted(sources.missing),
        ),
        Message.counted(
            "hidden-layer",
            "The hidden tile layer {names} is left out.",
            "The hidden tile layers {names} are left out.",
            len(hidden),
            names=quoted(hidden),
        ),
        Message.counted(
            "object-off-map",
            "{names} lies beyond the edge of the map and is left out.",
            "{names} lie beyond the edge of the map and are left out.",
            len(items.beyond_edge),
            names=quoted(items.beyond_edge),
        ),
        Message.counted(
            "unused-object",
            "{n} object is left out. A city is a point with a name.",
            "{n} objects are left out. A city is a point with a name.",
            sum(not it.kind for it in shapes) + items.left_over,
        ),
    ]
    return tuple(it for it in remarks if it.params["n"])
