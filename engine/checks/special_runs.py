"""The table of special runs."""

from collections.abc import Iterator

from dampfross.engine.checks.problem import Problem, error, warning
from dampfross.engine.checks.terrain import is_off_board
from dampfross.engine.checks.wording import nearest
from dampfross.engine.map import Hex, HexNameError, Map, SpecialRuns, TableRoll
from dampfross.engine.map.kinds.special_runs import all_rolls
from dampfross.engine.messages import Message
from dampfross.engine.rules import Rules

_MOST_SUGGESTIONS = 20
"""A suggestion searches all names, so a table full of wrong ones gets only so many."""


def check_special_runs(map: Map, rules: Rules) -> Iterator[Problem]:
    if map.special_runs:
        yield from _rolls(map.special_runs)
        yield from _places(map, map.special_runs)
    elif rules.runs.special:
        message = Message(
            "no-special-table",
            "The rules ask for special runs, but the map has no table for them, "
            "so every run will be an ordinary one.",
        )
        yield warning(message, ("rules", "runs", "special"))


def _rolls(runs: SpecialRuns) -> Iterator[Problem]:
    if runs.every < 1:
        message = Message(
            "incomplete-table", "Say how often a run is special: “every” must be at least 1."
        )
        yield error(message, ("special_runs", "every"))

    outcomes = all_rolls(runs.dice)
    taken: dict[TableRoll, int] = {}
    for index, row in enumerate(runs.table):
        for place, roll in enumerate(row.rolls):
            pointer = ("special_runs", "table", index, "roll", place)
            covered = [it for it in outcomes if roll in (it, TableRoll(it.red))]
            if not covered:
                message = Message(
                    "incomplete-table",
                    "A die cannot show {roll}. The table's rolls go from 1 to 6.",
                    roll=roll.red,
                )
                yield error(message, pointer)
            if twice := [it for it in covered if taken.setdefault(it, index) != index]:
                message = Message(
                    "incomplete-table",
                    "The roll {roll} is in both row {first} and row {second} of the table of "
                    "special runs. Keep it in one.",
                    roll=twice[0],
                    first=taken[twice[0]] + 1,
                    second=index + 1,
                )
                yield error(message, pointer)
    if missing := [it for it in outcomes if it not in taken]:
        message = Message.counted(
            "incomplete-table",
            "The table of special runs has no row for the roll {rolls}. Add it to a row.",
            "The table of special runs has no row for the rolls {rolls}. Give each a row.",
            len(missing),
            rolls=missing,
        )
        yield error(message, ("special_runs", "table"))


def _places(map: Map, runs: SpecialRuns) -> Iterator[Problem]:
    known = {city.name for city in map.cities} | {country.name for country in map.countries}
    reported: set[str] = set()
    for index, row in enumerate(runs.table):
        pointer = ("special_runs", "table", index, "to")
        if not row.to:
            message = Message(
                "incomplete-table",
                "Row {row} of the table of special runs leads nowhere. "
                "Name a city, a country or a hex.",
                row=index + 1,
            )
            yield error(message, pointer)
        for place, name in enumerate(row.to):
            if name in known or name in reported:
                continue
            try:
                at = Hex.parse(name)
            except HexNameError:
                reported.add(name)
                likely = nearest(name, known) if len(reported) <= _MOST_SUGGESTIONS else None
                yield error(_unknown_place(name, likely), (*pointer, place))
                continue
            if is_off_board(map, at):
                message = Message(
                    "off-map",
                    "A special run leads to {at}, which is not on the board. Name another place.",
                    at=at,
                )
                yield error(message, (*pointer, place), [at])


def _unknown_place(name: str, likely: str | None) -> Message:
    if likely:
        return Message(
            "unknown-place",
            "A special run leads to “{name}”, which is not on this map. Did you mean “{likely}”?",
            name=name,
            likely=likely,
        )
    return Message(
        "unknown-place",
        "A special run leads to “{name}”, which is not on this map. "
        "Name a city, a country or a hex.",
        name=name,
    )
