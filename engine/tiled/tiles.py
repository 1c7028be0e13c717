"""What the tilesets say of the tiles that a map uses."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from unicodedata import normalize

from dampfross.engine.checks.wording import brief
from dampfross.engine.map import LAKE, MOUNTAIN, PLAIN, SEA, STANDARD_TERRAINS, VOID, Terrain
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.tiled.elements import Element, over_budget
from dampfross.engine.tiled.sources import Sources, local_file

SYMBOL = "dampfross-symbol"
"""The property by which a tile says for certain which terrain it is."""
_MOST_TILESETS = 256
# The more telling come first: a “grassy hill” is a mountain, and “lake water” a lake.
_WORDS = {
    MOUNTAIN: "mountain mount mtn hill highland peak alp rock cliff volcano ridge "
    "berg gebirge hügel huegel fels gipfel vulkan",
    LAKE: "lake pond loch lagoon see binnensee teich weiher",
    SEA: "sea ocean water deep shallow meer ozean wasser nordsee ostsee",
    VOID: "void empty blank nothing offboard leer",
    PLAIN: "plain grass grassland land lowland flatland field farm farmland meadow prairie steppe "
    "savanna forest wood tree jungle desert sand beach dirt swamp marsh tundra snow town city "
    "village ebene flachland gras wiese feld acker wald wüste strand sumpf moor stadt dorf",
}
_TERRAINS = {word: kind for kind, words in _WORDS.items() for word in words.split()}
_ENDINGS = ("s", "es", "y", "e", "en")
_SHORTEST_MISSPELT = 6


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


class _TilesetImage(NamedTuple):
    """The one picture from which a tileset's tiles are cut, if it has one."""

    image: str
    within: str | None
    width: int
    height: int
    margin: int
    spacing: int
    columns: int

    @classmethod
    def of(cls, tileset: Element) -> "_TilesetImage":
        keys = ("tilewidth", "tileheight", "margin", "spacing", "columns", "imagewidth")
        width, height, margin, spacing, columns, across = (tileset.integer(it, 0) for it in keys)
        columns = max(columns or (across - margin + spacing) // (width + spacing or 1), 1)
        return cls(tileset.text("image"), tileset.file, width, height, margin, spacing, columns)

    def cut(self, place: int) -> TilePicture | None:
        row, column = divmod(place, self.columns)
        left = self.margin + column * (self.width + self.spacing)
        top = self.margin + row * (self.height + self.spacing)
        box = left, top, self.width, self.height
        return TilePicture(self.image, self.within, box) if self.image else None


class Tilesets:
    def __init__(self, map: Element, sources: Sources, declared: tuple[Terrain, ...]) -> None:
        self._by_symbol = {it.symbol: it for it in (*reversed(declared), *STANDARD_TERRAINS)}
        self._declared = declared
        self._sets: dict[int, tuple[Element, _TilesetImage, dict[int, Element]]] = {}
        for count, entry in enumerate(map.children("tilesets") or map.children("tileset")):
            if count >= _MOST_TILESETS:
                raise entry.file_error(over_budget())
            tileset = (entry.text("source") and sources.referenced(entry, "source")) or entry
            first = entry.integer("firstgid", 1)
            self._sets[first] = tileset, _TilesetImage.of(tileset), _tiles_in(tileset)
        self._firsts = sorted(self._sets)
        self._nothing = map.with_values({})

    def lookup(self, number: int) -> tuple[Element, Element, TilePicture | None]:
        """A tile's tileset, its entry there and its cut of the image. Any may be empty."""
        if found := bisect_right(self._firsts, number):
            tileset, image, entries = self._sets[first := self._firsts[found - 1]]
            return tileset, entries.get(number - first, self._nothing), image.cut(number - first)
        return self._nothing, self._nothing, None

    def tile(self, number: int, hexes: int, *, covers_others: bool) -> Tile:
        _, entry, picture = self.lookup(number)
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


def _tiles_in(tileset: Element) -> dict[int, Element]:
    tiles = tileset.get("tiles")
    if isinstance(tiles, Element) and "id" not in tiles:  # Before version 1.2, a mapping by id.
        return {int(tiles.as_number(key, key)): it for key in tiles for it in tiles.children(key)}
    return {it.integer("id"): it for it in tileset.children("tiles")}


def guess_terrain(names: Iterable[str], declared: Iterable[Terrain] = ()) -> Terrain | None:
    """From the first of the names that says anything, in English or German.

    >>> [guess_terrain([it]).name for it in ["hexGrassHills02", "moutain", "Tiefes Meer"]]
    ['mountain', 'mountain', 'sea']
    >>> guess_terrain(["seat", "fountain"]) is None
    True
    """
    own = {it.name.casefold(): it for it in declared}
    for name in names:
        name = normalize("NFC", name[:100].strip())
        if name.casefold() in own:
            return own[name.casefold()]
        words = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower())
        found = set(map(_terrain_of, words[:6]))
        if kind := next((it for it in _WORDS if it in found), None):
            return kind
    return None


@lru_cache(maxsize=1024)
def _terrain_of(word: str) -> Terrain | None:
    for stem in (word, *map(word.removesuffix, _ENDINGS)):
        if stem in _TERRAINS:
            return _TERRAINS[stem]
    if len(word) < _SHORTEST_MISSPELT:
        return None
    near = [it for it in _TERRAINS if it[0] == word[0] and abs(len(it) - len(word)) < 2]
    close = get_close_matches(word, near, 1, 0.86)
    return _TERRAINS[close[0]] if close else None
