"""The special-run table, and its edits. Those of a row need a map that has one."""

import re
from collections.abc import Iterable
from dataclasses import replace

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import (
    EditError,
    checked_name,
    tidy_name,
    with_entry,
    without_entry,
)
from dampfross.engine.map.features import SpecialRow, SpecialRuns, TableRoll
from dampfross.engine.map.hexes import Hex, HexNameError
from dampfross.engine.map.kinds.base import Kind, Relocation
from dampfross.engine.map.kinds.codecs import AS_IS, TEXT, Key, ListOf, Record, Scalar
from dampfross.engine.messages import Message

_NEW_TABLE = SpecialRuns(4, ())


class SpecialRunKind(Kind[SpecialRuns | None]):
    def update_references(self, map: Map, move: Relocation) -> SpecialRuns | None:
        if map.special_runs is None:
            return None
        names, left = set(place_names(move.before)), set(place_names(map))
        lost: list[Hex] = []

        def successor(place: str) -> str | None:
            if place in names:
                return place if place in left else None
            try:
                at = Hex.parse(place)
            except HexNameError:
                return place
            if (to := move.where(at)) is None:
                lost.append(at)
                return None
            return place if to == at else str(to)

        table = tuple(
            replace(row, to=tuple(it for place in row.to if (it := successor(place)) is not None))
            for row in map.special_runs.table
        )
        move.losses[self.key] = tuple(dict.fromkeys(lost))
        return replace(map.special_runs, table=table)

    def rename_references(self, map: Map, old: str, new: str) -> SpecialRuns | None:
        """Where another place still bears the old name, the table goes on naming both."""
        if map.special_runs is None:
            return None
        shared = old in place_names(map)
        successors = (old, new) if shared else (new,)
        table = []
        for row in map.special_runs.table:
            if old in row.to:
                places = (name for it in row.to for name in (successors if it == old else (it,)))
                title = new if row.name == old and not shared else row.name
                row = replace(row, name=title, to=tuple(dict.fromkeys(places)))
            table.append(row)
        return replace(map.special_runs, table=tuple(table))

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted(
            "lost-destinations",
            "the special-run destination {names}",
            "{n} special-run destinations ({names})",
            n,
            names=names,
        )


def _read_roll(value: int | str) -> TableRoll:
    text = str(value).lower()
    red = int(re.sub("[^0-9]", "", text))
    return TableRoll(red, "even" if "even" in text else "odd" if "odd" in text else None)


_ROLLS = ListOf(Scalar(_read_roll, lambda roll: str(roll) if roll.white else roll.red))
_ROW = Record(
    SpecialRow,
    rolls=Key(_ROLLS, "roll"),
    name=Key(TEXT, default=""),
    to=ListOf(TEXT),
    lowland=AS_IS,
)
SPECIAL_RUNS = SpecialRunKind("special_runs", Record(SpecialRuns, every=AS_IS, table=ListOf(_ROW)))


def all_rolls(dice: int) -> list[TableRoll]:
    """What a table for so many dice must have a row for."""
    return _expanded(map(TableRoll, range(1, 7)), dice)


def rolls_of(row: SpecialRow, dice: int) -> list[TableRoll]:
    """A row's rolls as `all_rolls` has them: with two dice, “3” is “3 even” and “3 odd”."""
    return _expanded(row.rolls, dice)


def _expanded(rolls: Iterable[TableRoll], dice: int) -> list[TableRoll]:
    spelled = []
    for roll in rolls:
        both = [TableRoll(roll.red, "even"), TableRoll(roll.red, "odd")]
        spelled += both if dice == 2 and not roll.white else [roll]
    return list(dict.fromkeys(spelled))


def add_row(map: Map) -> Map:
    """The new row is the last, and has the first roll that is free."""
    runs = _runs(map)
    taken = {roll for row in runs.table for roll in rolls_of(row, runs.dice)}
    free = [roll for roll in all_rolls(runs.dice) if roll not in taken]
    return _with_table(map, (*runs.table, SpecialRow(tuple(free[:1]), "", ())))


def remove_row(map: Map, index: int) -> Map:
    """With its last row, the table goes."""
    table = without_entry(_runs(map).table, index)
    return _with_table(map, table) if table else replace(map, special_runs=None)


def set_every(map: Map, every: int) -> Map:
    return replace(map, special_runs=replace(_runs(map), every=every))


def set_dice(map: Map, dice: int) -> Map:
    """Going down to one die, the first row with a red number keeps it. No row is dropped."""
    runs = _runs(map)
    if dice == runs.dice:
        return map
    table: list[SpecialRow] = []
    for row in runs.table:
        taken = {roll for before in table for roll in before.rolls}
        rolls = _expanded((TableRoll(roll.red) for roll in row.rolls), dice)
        table.append(replace(row, rolls=tuple(roll for roll in rolls if roll not in taken)))
    return _with_table(map, table)


def toggle_roll(map: Map, index: int, roll: TableRoll) -> Map:
    """Take the roll from the row if it has it; otherwise give it, from whichever row has it."""
    runs = _runs(map)
    table = list(runs.table)
    for i, row in enumerate(table):
        rolls = rolls_of(row, runs.dice)
        if roll in rolls:
            table[i] = replace(row, rolls=tuple(it for it in rolls if it != roll))
        elif i == index:
            table[i] = replace(row, rolls=tuple(sorted([*rolls, roll], key=str)))
    return _with_table(map, table)


def name_row(map: Map, index: int, name: str) -> Map:
    return _with_row(map, index, replace(_runs(map).table[index], name=tidy_name(name)))


def set_lowland(map: Map, index: int, lowland: bool) -> Map:
    return _with_row(map, index, replace(_runs(map).table[index], lowland=lowland))


def add_place(map: Map, index: int, typed: str) -> Map:
    """Add a city, a country or a hex, in whatever case it was typed."""
    row = _runs(map).table[index]
    places = dict.fromkeys((*row.to, _resolve_place(map, typed)))
    return _with_row(map, index, replace(row, to=tuple(places)))


def remove_place(map: Map, index: int, place: str) -> Map:
    row = _runs(map).table[index]
    return _with_row(map, index, replace(row, to=tuple(it for it in row.to if it != place)))


def place_names(map: Map) -> list[str]:
    """The countries and then the cities, each in alphabetical order."""
    countries = sorted((country.name for country in map.countries), key=str.casefold)
    cities = sorted((city.name for city in map.cities), key=str.casefold)
    return list(dict.fromkeys(countries + cities))


def _resolve_place(map: Map, typed: str) -> str:
    names, text = place_names(map), checked_name(typed, ())
    if typed in names:
        return typed
    for name in names:
        if tidy_name(name).casefold() == text.casefold():
            return name
    try:
        if map.is_on_board(at := map.names.parse(text)):
            return str(at)
    except HexNameError:
        pass
    raise EditError(
        Message("no-such-place", "“{name}” is no city, country or hex of this map.", name=text)
    )


def _runs(map: Map) -> SpecialRuns:
    return map.special_runs or _NEW_TABLE


def _with_row(map: Map, index: int, row: SpecialRow) -> Map:
    return _with_table(map, with_entry(_runs(map).table, index, row))


def _with_table(map: Map, table: Iterable[SpecialRow]) -> Map:
    return replace(map, special_runs=replace(_runs(map), table=tuple(table)))
