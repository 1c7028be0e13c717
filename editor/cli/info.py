"""`dampfross info`, whose facts other commands print too."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable
from typing import Any

from dampfross.editor.cli.terminal import Status, say, say_json, say_table
from dampfross.engine.files import load_map
from dampfross.engine.map import STANDARD_TERRAINS, VOID, Map, find_territory
from dampfross.engine.messages import Message, tr, trc, trn

USAGE = "MAP"
EXAMPLES = ("germany", "my-map.yaml --json")


def summary() -> str:
    return tr("describe a map")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help=tr("a path or a shipped name"))


def run(options: Namespace) -> Status:
    facts = map_facts(load_map(options.map))
    if options.json:
        say_json(facts)
    else:
        _describe(facts)
    return Status.FINE


def _terrain_words(name: str) -> str:
    standard = {
        "plain": trc("terrain", "plain"),
        "mountain": trc("terrain", "mountain"),
        "lake": trc("terrain", "lake"),
        "sea": trc("terrain", "sea"),
    }
    return standard.get(name, name)


def _describe(facts: dict[str, Any]) -> None:
    say(tr("{name}, by {author}", **facts) if facts["author"] else facts["name"])
    say(tr("Rows: {rows}, columns: {columns}, layout: {layout}", **facts))
    say(tr("Sides with a river: {river_sides}, with a border: {border_sides}", **facts))
    tables: dict[str, list[tuple[object, ...]]] = {
        tr("Terrain"): [(_terrain_words(name), n) for name, n in facts["terrain"].items()],
        tr("Cities"): [
            (it["name"], it["at"], " ".join(map(str, it["numbers"])), tr("start") * it["start"])
            for it in facts["cities"]
        ],
        tr("Ferries"): [
            (it["name"], "-".join(it["route"]), tr("length {n}", n=it["length"]))
            for it in facts["ferries"]
        ],
        tr("Foreign countries"): [
            (it["name"], trn("{n} hex", "{n} hexes", it["hexes"])) for it in facts["countries"]
        ],
    }
    for title, rows in tables.items():
        if rows:
            say(f"\n{title}")
            say_table(rows)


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
