"""Edits of the terrain."""

from collections.abc import Iterable
from dataclasses import replace

from dampfross.engine.map.document import Map
from dampfross.engine.map.features import STANDARD_TERRAINS, VOID, Terrain
from dampfross.engine.map.grid import NO_HEX
from dampfross.engine.map.hexes import Hex


def paintable_terrains(map: Map) -> list[Terrain]:
    """Plain, mountain, lake and sea, then those that the map declares."""
    kinds = (*STANDARD_TERRAINS, *map.terrains)
    return [it for it in kinds if it is not VOID and map.terrain_by_symbol[it.symbol] is it]


def paint_terrain(map: Map, hexes: Iterable[Hex], symbol: str) -> Map:
    """Hexes beyond the edge are skipped. If nothing changes, the result is `map` itself."""
    return paint_symbols(map, ((at, symbol) for at in hexes))


def paint_symbols(map: Map, symbols: Iterable[tuple[Hex, str]]) -> Map:
    """Like `paint_terrain`, with a symbol for each hex."""
    rows: dict[int, list[str]] = {}
    for at, symbol in symbols:
        if at in map.grid and map.symbol_at(at) != symbol:
            if at.row not in rows:
                rows[at.row] = list(map.terrain[at.row].ljust(map.grid.columns, VOID.symbol))
            rows[at.row][at.column] = symbol
    if not rows:
        return map
    terrain = ("".join(rows[i]) if i in rows else row for i, row in enumerate(map.terrain))
    return replace(map, terrain=tuple(terrain))


def flood_fill(map: Map, start: Hex) -> list[Hex]:
    """The hexes that `start` reaches over its own kind of terrain: what a fill would cover."""
    grid = map.grid
    if start not in grid:
        return []
    symbols, neighbours = map.symbols, grid.neighbour_ids.tolist()
    found = [grid.id_of(start)]
    seen, symbol = {NO_HEX, *found}, symbols[found[0]]
    for here in found:
        for there in neighbours[here]:
            if there not in seen and symbols[there] == symbol:
                seen.add(there)
                found.append(there)
    return [grid.hex_of(hex_id) for hex_id in found]
