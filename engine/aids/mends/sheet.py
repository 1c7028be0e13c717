"""Mends of the terrain, of names and labels, and of the rules."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from dampfross.engine.aids.mends.mend import Offer, index_of, nearest_hexes
from dampfross.engine.aids.own_rules import with_rules
from dampfross.engine.checks import Problem
from dampfross.engine.checks.terrain import MAX_TERRAIN_COST
from dampfross.engine.map import PLAIN, STANDARD_TERRAINS, VOID, Map
from dampfross.engine.map.editing import tidy_name, unused_name, with_entry, without_entry
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.hexes import reads_as_path
from dampfross.engine.map.kinds import ITEM_KINDS
from dampfross.engine.map.kinds.crossings import structure_title
from dampfross.engine.map.kinds.terrains import free_symbol
from dampfross.engine.messages import Message, tr


def even_rows(map: Map, problem: Problem) -> Iterator[Offer]:
    """Short rows go on as they end. Beside a row that is too long, the board does not grow."""
    [(usual, _)] = Counter(len(row) for row in map.terrain).most_common(1)

    def filled(symbol: str | None) -> Map:
        rows = (row.ljust(usual, symbol or row[-1:] or PLAIN.symbol) for row in map.terrain)
        return replace(map, terrain=tuple(it.ljust(map.grid.columns, VOID.symbol) for it in rows))

    title = Message("even-rows", "Fill up the shorter rows")
    yield title, lambda: [filled(None), filled(PLAIN.symbol)]


def make_plain(map: Map, problem: Problem) -> Iterator[Offer]:
    title = Message.counted("make-plain", "Make it plain", "Make them plain", len(problem.hexes))
    yield title, lambda: [paint_terrain(map, problem.hexes, PLAIN.symbol)]


def repair_terrain(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    kind = map.terrains[index]
    if problem.code == "duplicate-symbol" or len(kind.symbol) != 1 or kind.symbol.isspace():
        symbol = free_symbol(kind.name, {*map.symbols, *(it.symbol for it in map.terrains)})
        kind = replace(kind, symbol=symbol)
        title = Message("new-symbol", "Give it the symbol “{symbol}”", symbol=symbol)
    else:
        title = Message("fit-costs", "Bring its costs within the limits")
    build, climb = (min(max(cost, 0), MAX_TERRAIN_COST) for cost in (kind.build, kind.climb))
    terrains = with_entry(map.terrains, index, replace(kind, build=build, climb=climb))
    yield title, lambda: [replace(map, terrains=terrains)]


def rename(map: Map, problem: Problem) -> Iterator[Offer]:
    """For a city, a span or a terrain. The special runs go on meaning the first of that name."""
    key, index = str(problem.pointer[0]), index_of(problem)
    items = getattr(map, key)
    taken = {tidy_name(it.name) for it in (*without_entry(items, index), *STANDARD_TERRAINS)}
    if stem := tidy_name(items[index].name):
        if key == "crossings" and reads_as_path(stem):
            stem = f"{structure_title(items[index].kind)} {stem}"
        name = unused_name(stem, taken)
    else:
        name = unused_name(
            ITEM_KINDS[key].title() if key in ITEM_KINDS else tr("Terrain"), taken, numbered=True
        )
    renamed = with_entry(items, index, replace(items[index], name=name))
    title = Message("rename", "Call it “{name}”", name=name)
    if problem.code == "duplicate-name":
        title = Message("rename", "Call the second “{name}”", name=name)
    yield title, lambda: [replace(map, **{key: renamed})]  # type: ignore[arg-type]


def fetch_label(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    label = map.labels[index]

    def fetched() -> Iterator[Map]:
        for at in nearest_hexes(map, label.at, lambda at: True):
            yield replace(map, labels=with_entry(map.labels, index, replace(label, at=at)))

    yield Message("fetch-label", "Move it onto the map"), fetched


def repair_naming(map: Map, problem: Problem) -> Iterator[Offer]:
    naming = map.naming
    assert naming
    if isinstance(least := problem.message.params.get("least"), int):
        add = -(-least // 10) * 10
        title = Message("add-more", "Add {n} to the numbers", n=add)
        yield title, lambda: [replace(map, naming=replace(naming, add=add))]
    else:
        title = Message("numbers-across", "Let the numbers run across the letters")
        yield title, lambda: [replace(map, naming=replace(naming, numbers=None))]


def cap_links(map: Map, problem: Problem) -> Iterator[Offer]:
    best = problem.message.params["best"]
    title = Message("cap-links", "Change the rules: no link costs more than {best}", best=best)
    yield title, lambda: [with_rules(map, "build", max_link_cost=best)]
