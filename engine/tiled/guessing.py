"""Which terrain a tile's name suggests."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from dampfross.engine.map import LAKE, MOUNTAIN, PLAIN, SEA, VOID, Terrain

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
    alike = get_close_matches(word, near, 1, 0.86)
    return _TERRAINS[alike[0]] if alike else None
