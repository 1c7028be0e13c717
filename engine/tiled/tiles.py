"""What the tilesets say of the tiles that a map uses."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from dampfross.engine.checks.wording import brief
from dampfross.engine.map import PLAIN, STANDARD_TERRAINS, Terrain
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.tiled.guessing import guess_terrain
from dampfross.engine.tiled.parts import Part
from dampfross.engine.tiled.sources import Sources, local_file

SYMBOL = "dampfross-symbol"
"""The property by which a tile says for certain which terrain it is."""


class TilePicture(NamedTuple):
    name: str
    within: str | None
    """The file that names it."""
    box: tuple[int, int, int, int] | None
    """Left, top, width and height; None for the whole picture."""

    def file(self) -> Path | None:
        """None if it is missing."""
        return local_file(self.name, self.within)


@dataclass(frozen=True)
class Tile:
    number: int
    """As in the layers: counted through all tilesets, from 1."""
    names: tuple[str, ...]
    """From its properties, its class and its picture's file; the most telling first."""
    hexes: int
    """How often it is laid."""
    terrain: Terrain | None
    """What it is taken for. None lets the tile beneath it count, or plain if there is none."""
    is_certain: bool
    is_recognised: bool
    """Whether there was anything to go by."""
    picture: TilePicture | None

    @property
    def name(self) -> str:
        return brief(self.names[0]) if self.names else ""


class Tilesets:
    def __init__(self, map: Part, sources: Sources, declared: tuple[Terrain, ...]) -> None:
        self._by_symbol = {it.symbol: it for it in (*reversed(declared), *STANDARD_TERRAINS)}
        self._declared = declared
        self._sets: dict[int, tuple[Part, dict[int, Part]]] = {}
        listed: dict[int, dict[int, Part]] = {}
        for entry in map.parts("tilesets"):
            tileset = (entry.text("source") and sources.named_by(entry, "source")) or entry
            if id(tileset) not in listed:
                listed[id(tileset)] = _tiles_in(tileset)
            self._sets[entry.whole("firstgid", 1)] = tileset, listed[id(tileset)]
        self._firsts = sorted(self._sets)
        self._nothing = map.alike({})

    def tile(self, number: int, hexes: int, *, covers_others: bool) -> Tile:
        tileset = entry = self._nothing
        place = 0
        if found := bisect_right(self._firsts, number):
            tileset, entries = self._sets[self._firsts[found - 1]]
            place = number - self._firsts[found - 1]
            entry = entries.get(place, entry)
        properties = entry.properties()
        names = [
            *(properties[it].text("value") for it in ("terrain", "name") if it in properties),
            entry.class_name(),
            PurePosixPath(entry.text("image")[-200:].replace("\\", "/")).stem,
        ]
        names = list(dict.fromkeys(filter(None, (tidy_name(it[:200]) for it in names))))
        symbol = properties[SYMBOL].text("value") if SYMBOL in properties else ""
        is_certain = len(symbol) == 1 and symbol.isprintable() and not symbol.isspace()
        terrain: Terrain | None
        if is_certain:
            terrain = self._by_symbol.get(symbol) or Terrain(next(iter(names), ""), symbol)
        else:
            terrain = guess_terrain(names, self._declared)
        # An unknown tile on top of others is most likely an ornament.
        taken_for = terrain or (None if covers_others else PLAIN)
        picture = _picture(tileset, entry, place)
        return Tile(number, tuple(names), hexes, taken_for, is_certain, bool(terrain), picture)


def _tiles_in(tileset: Part) -> dict[int, Part]:
    tiles = tileset.get("tiles")
    if isinstance(tiles, Part) and "id" not in tiles:  # Before version 1.2, a mapping by id.
        return {int(tiles.as_number(key, key)): it for key in tiles for it in tiles.parts(key)}
    return {it.whole("id"): it for it in tileset.parts("tiles")}


def _picture(tileset: Part, entry: Part, place: int) -> TilePicture | None:
    if image := entry.text("image"):
        return TilePicture(image, entry.file, None)
    if not (image := tileset.text("image")):
        return None
    keys = ("tilewidth", "tileheight", "margin", "spacing", "imagewidth")
    width, height, margin, spacing, across = (tileset.whole(it, 0) for it in keys)
    columns = tileset.whole("columns", 0) or (across - margin + spacing) // (width + spacing or 1)
    row, column = divmod(place, max(columns, 1))
    box = margin + column * (width + spacing), margin + row * (height + spacing), width, height
    return TilePicture(image, tileset.file, box)
