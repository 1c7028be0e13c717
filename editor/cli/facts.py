"""What `--json` tells of a map."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from dampfross.engine.map import STANDARD_TERRAINS, VOID, Map, find_territory
from dampfross.engine.messages import Message


def map_facts(map: Map) -> dict[str, Any]:
    terrain = Counter({it.name: 0 for it in (*STANDARD_TERRAINS, *map.terrains) if it != VOID})
    for symbol, count in Counter(map.symbols).items():
        kind = map.terrain_by_symbol.get(symbol)
        if kind != VOID:
            terrain[kind.name if kind else symbol] += count
    sizes = Counter(find_territory(map).values())
    return {
        "name": map.name,
        "author": map.author,
        "layout": map.layout.value,
        "rows": map.grid.rows,
        "columns": map.grid.columns,
        "terrain": terrain,
        "river_sides": len(map.river_sides),
        "border_sides": len(map.border_sides),
        "barrier_sides": len(set(map.barriers)),
        "cities": [
            {"name": it.name, "at": str(it.at), "numbers": it.numbers, "start": it.start}
            for it in map.cities
        ],
        "ferries": [
            {"name": it.name, "route": [str(at) for at in it.route], "length": max(it.distance, 0)}
            for it in map.ferries
        ],
        "countries": [{"name": it.name, "hexes": sizes[it.name]} for it in map.countries],
    }


def remarks_data(remarks: Iterable[Message]) -> list[dict[str, str]]:
    return [{"code": it.code, "message": str(it)} for it in remarks]
