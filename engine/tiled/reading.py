"""From a Tiled map to ours, by way of the question which tile is which terrain."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

import numpy as np

from dampfross.engine.checks import ProblemError, sound_territory
from dampfross.engine.checks.wording import brief
from dampfross.engine.files import read_map
from dampfross.engine.files.disk import StrPath, read_text
from dampfross.engine.files.shipped import find_file
from dampfross.engine.map import MAX_SIZE, PLAIN, VOID, Grid, Hex, Map, Terrain
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.map.resizing import Margins, resize
from dampfross.engine.map.terrains import free_symbol
from dampfross.engine.messages import Message, some
from dampfross.engine.tiled.geometry import Geometry
from dampfross.engine.tiled.items import Items, text_or_original
from dampfross.engine.tiled.layers import Layer, Patch, layers_in, patches_of, too_many_hexes
from dampfross.engine.tiled.parts import Part
from dampfross.engine.tiled.shapes import Kind, Shape, shapes_in
from dampfross.engine.tiled.sources import Sources
from dampfross.engine.tiled.tiles import Tile, Tilesets

SOURCE = "dampfross-map"
"""The property that holds the text of the map that was written."""
MAX_TILES = 2000

Choices: TypeAlias = Mapping[int, Terrain | None]
"""A terrain for a tile's number. One without a symbol is declared; None is as in `Tile`."""


@dataclass(frozen=True, eq=False)
class TiledMap:
    """A Tiled map that has been read, and lacks only the designer's word on its tiles."""

    tiles: tuple[Tile, ...]
    """Those that are in use, by number."""
    remarks: tuple[Message, ...]
    """What was missing or left out."""
    bare: Map
    """All but the terrain."""
    _grid: Grid
    _patches: tuple[Patch, ...]

    def map(self, choices: Choices | None = None) -> Map:
        """Tiles that `choices` leave out are what they were taken for."""
        chosen = [(choices or {}).get(it.number, it.terrain) for it in self.tiles]
        terrains, symbols = _declared(self.bare, chosen)
        numbers = np.array([0, *(it.number for it in self.tiles)], np.uint32)
        codes = np.array([0, *(ord(symbols[it]) if it else 0 for it in chosen)], np.uint32)
        sheet = np.full((self._grid.rows, self._grid.columns), ord(VOID.symbol), "<u4")
        for patch in self._patches:
            sheet[_window(patch)][patch.numbers > 0] = ord(PLAIN.symbol)
        for patch in self._patches:
            laid = codes[np.searchsorted(numbers, patch.numbers)]
            np.copyto(sheet[_window(patch)], laid, where=laid > 0)
        rows = tuple(row.tobytes().decode("utf-32-le") for row in sheet)
        # Rows of unequal length come back as they were, unless something was painted.
        is_same = self.bare.grid == self._grid and self.bare.symbols == "".join(rows)
        return replace(self.bare, terrain=self.bare.terrain if is_same else rows, terrains=terrains)

    def hexes_with(self, numbers: set[int]) -> frozenset[Hex]:
        """Where these tiles are laid."""
        places = (
            np.argwhere(np.isin(it.numbers, list(numbers))) + it.first for it in self._patches
        )
        return frozenset(Hex(*at) for found in places for at in found.tolist())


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
    corners = [] if is_infinite else _stated_corners(root)
    patches = [it for layer in used for it in patches_of(layer.part, sources.allowance)]
    shapes = shapes_in(layers, sources, geometry)
    written = _written_map(root)
    origin = _origin(shapes, geometry)
    if is_infinite and written:
        rows, columns = written.grid.rows, written.grid.columns
        corners += [origin, Hex(origin.row + rows - 1, origin.column + columns - 1)]
    if not (patches or written):
        raise root.refusal(Message("no-tiles", "This Tiled map has no tiles. Paint some first."))
    first, last = _extent(root, corners + [at for it in patches for at in (it.first, it.last)])
    geometry = replace(geometry, first=first)
    grid = Grid(geometry.layout, last.row - first.row + 1, last.column - first.column + 1)
    patches = [it._replace(first=_less(it.first, first)) for it in patches]
    tilesets = Tilesets(root, sources, written.terrains if written else ())
    tiles = _tiles(root, tilesets, patches, grid)
    base = _moved(written, _less(origin, first), grid) if written else Map(_title(file), ())
    items = Items(base, shapes, geometry, grid)
    bare = _with_details(replace(items.map(), layout=grid.layout), root)
    hidden = [it.part.text("name") for it in tile_layers if not it.is_visible]
    remarks = _remarks(sources, hidden if len(used) < len(tile_layers) else [], shapes, items)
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


def _stated_corners(root: Part) -> list[Hex]:
    rows, columns = root.whole("height", least=1), root.whole("width", least=1)
    if max(rows, columns) > MAX_SIZE:
        raise root.refusal(too_many_hexes(rows, columns), "width" if rows < columns else "height")
    return [Hex(0, 0), Hex(rows - 1, columns - 1)]


def _extent(root: Part, corners: list[Hex]) -> tuple[Hex, Hex]:
    rows, columns = zip(*corners, strict=True)
    size = max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
    if max(size) > MAX_SIZE:
        raise root.refusal(too_many_hexes(*size))
    return Hex(min(rows), min(columns)), Hex(max(rows), max(columns))


def _less(at: Hex, first: Hex) -> Hex:
    return Hex(at.row - first.row, at.column - first.column)


def _window(patch: Patch) -> tuple[slice, slice]:
    (top, left), (bottom, right) = patch.first, patch.last
    return slice(top, bottom + 1), slice(left, right + 1)


def _written_map(root: Part) -> Map | None:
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
        raise stated.refusal(message, "value") from None


def _origin(shapes: list[Shape], geometry: Geometry) -> Hex:
    """Where the written map's A1 is now. Resizing in Tiled moves it with all other objects."""
    return next((it.hexes(geometry)[0] for it in shapes if it.kind is Kind.ORIGIN), Hex(0, 0))


def _moved(written: Map, origin: Hex, grid: Grid) -> Map:
    """For the sake of what has no object: the table's hexes, the picture and the projection."""
    if origin == (0, 0) or max(map(abs, origin)) > MAX_SIZE:
        return written
    bottom = grid.rows - written.grid.rows - origin.row
    right = grid.columns - written.grid.columns - origin.column
    margins = Margins(origin.row, bottom, origin.column, right)
    moved = resize(written, sound_territory(written) or {}, margins, VOID).map
    return replace(
        written,
        special_runs=moved.special_runs,
        underlay=moved.underlay,
        projection=moved.projection,
    )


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
        on_top.append(patch.numbers[is_laid[_window(patch)]])
        is_laid[_window(patch)] |= patch.numbers > 0
    numbers, counts = np.unique(np.concatenate(laid), return_counts=True)
    if len(numbers) > MAX_TILES:
        message = Message(
            "too-large", "The Tiled map uses more than {limit} different tiles.", limit=MAX_TILES
        )
        raise root.refusal(message)
    covering = np.isin(numbers, np.concatenate(on_top))
    found = zip(numbers.tolist(), counts.tolist(), covering.tolist(), strict=True)
    return tuple(tilesets.tile(number, hexes, covers_others=top) for number, hexes, top in found)


def _declared(
    map: Map, chosen: list[Terrain | None]
) -> tuple[tuple[Terrain, ...], dict[Terrain, str]]:
    """The map's terrains with those that the choices add, and the symbol of each choice."""
    terrains, symbols = list(map.terrains), dict[Terrain, str]()
    known = {it.name: it.symbol for it in map.terrain_by_symbol.values()}
    taken = {*known.values(), *(it.symbol for it in chosen if it)}
    for kind in dict.fromkeys(filter(None, chosen)):
        symbol = kind.symbol or known.get(kind.name) or free_symbol(kind.name, taken)
        symbols[kind] = symbol = symbol or PLAIN.symbol
        if kind.name and kind.name not in known and symbol not in known.values():
            terrains.append(replace(kind, symbol=symbol))
            known[kind.name] = symbol
            taken.add(symbol)
    return tuple(terrains), symbols


def _remarks(
    sources: Sources, hidden: list[str], shapes: list[Shape], items: Items
) -> tuple[Message, ...]:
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
            sum(it.kind is None for it in shapes),
        ),
    ]
    return tuple(it for it in remarks if it.params["n"])
