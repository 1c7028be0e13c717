"""A Tiled map that has been read, and how its tiles become terrain."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from dampfross.engine.map import PLAIN, VOID, Grid, Hex, Map, Terrain
from dampfross.engine.map.kinds.terrains import free_symbol
from dampfross.engine.messages import Message
from dampfross.engine.tiled.layers import Patch
from dampfross.engine.tiled.tiles import Tile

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
            sheet[patch.window][patch.numbers > 0] = ord(PLAIN.symbol)
        for patch in self._patches:
            laid = codes[np.searchsorted(numbers, patch.numbers)]
            np.copyto(sheet[patch.window], laid, where=laid > 0)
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
