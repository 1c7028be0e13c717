"""Mends of the table of special runs."""

from collections.abc import Iterator
from dataclasses import replace

from dampfross.engine.aids.mends.mend import Offer, index_of
from dampfross.engine.aids.own_rules import allows_building_abroad, switch_special_runs, with_rules
from dampfross.engine.checks import Problem
from dampfross.engine.map import Map, SpecialRow, TableRoll, find_territory
from dampfross.engine.map.editing import with_entry
from dampfross.engine.map.kinds.special_runs import remove_row, rolls_of, set_every, set_lowland
from dampfross.engine.messages import Message


def switch_off(map: Map, problem: Problem) -> Iterator[Offer]:
    title = Message("no-special-runs", "Change the rules: no special runs")
    yield title, lambda: [switch_special_runs(map, False)]


def open_row(map: Map, problem: Problem) -> Iterator[Offer]:
    if not allows_building_abroad(map) and find_territory(map).keys() & problem.hexes:
        title = Message("allow-abroad", "Change the rules: allow building abroad")
        yield title, lambda: [with_rules(map, "build", abroad=True)]
    yield from switch_off(map, problem)


def allow_mountains(map: Map, problem: Problem) -> Iterator[Offer]:
    title = Message("allow-mountains", "Let it lead to mountains too")
    yield title, lambda: [set_lowland(map, index_of(problem, 2), False)]


def repair_table(map: Map, problem: Problem) -> Iterator[Offer]:
    """Where a missing roll or an empty row should lead is for the designer to say."""
    assert map.special_runs
    runs = map.special_runs
    match problem.pointer:
        case (_, "every"):
            every = 4
            title = Message("set-every", "Make one run in {every} special", every=every)
            yield title, lambda: [set_every(map, every)]
        case (_, "table", int(index), "to") if not runs.table[index].rolls:
            yield Message("remove-row", "Remove the row"), lambda: [remove_row(map, index)]
        case (_, "table", int(index), "roll", int(place)):
            row, roll = runs.table[index], problem.message.params["roll"]
            if isinstance(roll, TableRoll):
                whole = row.rolls[place]
                halves = rolls_of(replace(row, rolls=(whole,)), runs.dice)
                rest = tuple(it for it in halves if it != roll)
            else:
                rest = ()
            rolls = (*row.rolls[:place], *rest, *row.rolls[place + 1 :])
            if rolls:
                title = Message("take-roll", "Take {roll} from row {row}", roll=roll, row=index + 1)
                yield title, lambda: [_with_row(map, index, replace(row, rolls=rolls))]
            else:
                title = Message("remove-row", "Remove row {row}", row=index + 1)
                yield title, lambda: [remove_row(map, index)]


def repair_place(map: Map, problem: Problem) -> Iterator[Offer]:
    """A wrong name is reported once, so it is mended in every row."""
    assert map.special_runs
    table = map.special_runs.table
    name = table[index_of(problem, 2)].to[index_of(problem, 4)]

    def replaced(*by: str) -> Iterator[Map]:
        mended = map
        for index, row in enumerate(table):
            if name in row.to:
                places = (new for it in row.to for new in (by if it == name else (it,)))
                mended = _with_row(mended, index, replace(row, to=tuple(dict.fromkeys(places))))
        yield mended

    if isinstance(likely := problem.message.params.get("likely"), str):
        yield Message("change-place", "Change it to {name}", name=likely), lambda: replaced(likely)
    if all(set(row.to) != {name} for row in table):
        yield Message("take-place", "Take {name} out of the table", name=name), replaced


def _with_row(map: Map, index: int, row: SpecialRow) -> Map:
    assert map.special_runs
    table = with_entry(map.special_runs.table, index, row)
    return replace(map, special_runs=replace(map.special_runs, table=table))
