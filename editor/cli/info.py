"""`dampfross info`"""

from argparse import ArgumentParser, Namespace
from typing import Any

from dampfross.editor.cli.facts import map_facts
from dampfross.editor.cli.terminal import Status, say, say_json, say_table
from dampfross.engine.files import load_map
from dampfross.engine.messages import tr, trc, trn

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
