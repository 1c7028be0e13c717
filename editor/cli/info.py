"""`dampfross info`, whose facts other commands print too."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterable
from typing import Any

from dampfross.editor.cli.terminal import Status, say, say_json, say_table
from dampfross.engine.checks.starts import player_counts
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
    map = load_map(options.map)
    if options.json:
        say_json(map_facts(map))
    else:
        _describe(map)
    return Status.FINE


def _terrain_words(name: str) -> str:
    standard = {
        "plain": trc("terrain", "plain"),
        "mountain": trc("terrain", "mountain"),
        "lake": trc("terrain", "lake"),
        "sea": trc("terrain", "sea"),
    }
    return standard.get(name, name)


def _describe(map: Map) -> None:
    facts, names = map_facts(map), map.names
    say(tr("{name}, by {author}", **facts) if facts["author"] else facts["name"])
    say(tr("Rows: {rows}, columns: {columns}, layout: {layout}", **facts))
    say(tr("Sides with a river: {river_sides}, with a border: {border_sides}", **facts))
    if map.players:
        say(tr("For {counts} players", counts=player_counts(map)))
    tables: dict[str, list[tuple[object, ...]]] = {
        tr("Terrain"): [(_terrain_words(name), n) for name, n in facts["terrain"].items()],
        tr("Cities"): [
            (
                it.name,
                " ".join(names.of(at) for at in it.hexes),
                " ".join(str(number) for number in it.numbers),
                tr("start") * it.start + f" {it.start_bonus:+}" * bool(it.start_bonus),
            )
            for it in map.cities
        ],
        tr("Start places"): [(n, ", ".join(places)) for n, places in sorted(map.starts.items())],
        tr("Ferries"): [
            (it.name, names.path(it.route), tr("length {n}", n=max(it.distance, 0)))
            for it in map.ferries
        ],
        tr("Crossings"): [
            (
                it.name,
                names.path(it.route),
                tr("length {n}", n=max(it.distance, 0)),
                trn("{n} point", "{n} points", it.points) if it.points else tr("ready-built"),
            )
            for it in map.crossings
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
            | _stated(also=[str(at) for at in it.also] or None, bonus=it.bonus)
            | _stated(start_bonus=it.start_bonus or None)
            for it in map.cities
        ],
        "players": map.players,
        "starts": map.starts,
        "shared_numbers": map.shared_numbers,
        "crossings": [
            {"name": it.name, "kind": it.kind, "route": [str(at) for at in it.route]}
            | {"length": max(it.distance, 0), "points": it.points, "fare": it.fare, "toll": it.toll}
            for it in map.crossings
        ],
        "ferries": [
            {"name": it.name, "route": [str(at) for at in it.route], "length": max(it.distance, 0)}
            for it in map.ferries
        ],
        "countries": [{"name": it.name, "hexes": sizes[it.name]} for it in map.countries],
    }


def _stated(**values: object) -> dict[str, object]:
    return {key: it for key, it in values.items() if it is not None}


def remarks_data(remarks: Iterable[Message]) -> list[dict[str, str]]:
    return [{"code": it.code, "message": str(it)} for it in remarks]
