"""What the tilesets say of the tiles that a map uses."""

from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from dampfross.engine.checks.wording import brief
from dampfross.engine.map import PLAIN, STANDARD_TERRAINS, Terrain
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.tiled.guessing import guess_terrain
from dampfross.engine.tiled.parts import Part, too_much
from dampfross.engine.tiled.sources import Sources, local_file

SYMBOL = "dampfross-symbol"
"""The property by which a tile says for certain which terrain it is."""
_MOST_TILESETS = 256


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


class _Sheet(NamedTuple):
    """The one picture from which a tileset's tiles are cut, if it has one."""

    image: str
    within: str | None
    width: int
    height: int
    margin: int
    spacing: int
    columns: int

    @classmethod
    def of(cls, tileset: Part) -> "_Sheet":
        keys = ("tilewidth", "tileheight", "margin", "spacing", "columns", "imagewidth")
        width, height, margin, spacing, columns, across = (tileset.whole(it, 0) for it in keys)
        columns = max(columns or (across - margin + spacing) // (width + spacing or 1), 1)
        return cls(tileset.text("image"), tileset.file, width, height, margin, spacing, columns)

    def cut(self, place: int) -> TilePicture | None:
        row, column = divmod(place, self.columns)
        left = self.margin + column * (self.width + self.spacing)
        top = self.margin + row * (self.height + self.spacing)
        box = left, top, self.width, self.height
        return TilePicture(self.image, self.within, box) if self.image else None


class Tilesets:
    def __init__(self, map: Part, sources: Sources, declared: tuple[Terrain, ...]) -> None:
        self._by_symbol = {it.symbol: it for it in (*reversed(declared), *STANDARD_TERRAINS)}
        self._declared = declared
        self._sets: dict[int, tuple[Part, _Sheet, dict[int, Part]]] = {}
        for count, entry in enumerate(map.parts("tilesets") or map.parts("tileset")):
            if count >= _MOST_TILESETS:
                raise entry.refusal(too_much())
            tileset = (entry.text("source") and sources.named_by(entry, "source")) or entry
            first = entry.whole("firstgid", 1)
            self._sets[first] = tileset, _Sheet.of(tileset), _tiles_in(tileset)
        self._firsts = sorted(self._sets)
        self._nothing = map.alike({})

    def described(self, number: int) -> tuple[Part, Part]:
        """A tile's tileset, and its entry there. Either is empty if there is none."""
        if found := bisect_right(self._firsts, number):
            tileset, _, entries = self._sets[first := self._firsts[found - 1]]
            return tileset, entries.get(number - first, self._nothing)
        return self._nothing, self._nothing

    def tile(self, number: int, hexes: int, *, covers_others: bool) -> Tile:
        entry, picture = self._nothing, None
        if found := bisect_right(self._firsts, number):
            _, sheet, entries = self._sets[first := self._firsts[found - 1]]
            entry, picture = entries.get(number - first, entry), sheet.cut(number - first)
        if image := entry.text("image"):
            picture = TilePicture(image, entry.file, None)
        properties = entry.properties()
        names = [
            *(properties[it].text("value") for it in ("terrain", "name") if it in properties),
            entry.class_name(),
            PurePosixPath(image[-200:].replace("\\", "/")).stem,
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
        return Tile(number, tuple(names), hexes, taken_for, is_certain, bool(terrain), picture)


def _tiles_in(tileset: Part) -> dict[int, Part]:
    tiles = tileset.get("tiles")
    if isinstance(tiles, Part) and "id" not in tiles:  # Before version 1.2, a mapping by id.
        return {int(tiles.as_number(key, key)): it for key in tiles for it in tiles.parts(key)}
    return {it.whole("id"): it for it in tileset.parts("tiles")}
