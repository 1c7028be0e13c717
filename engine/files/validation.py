"""The one validator, for the editor and the command line: the schema, then the meaning."""

from dataclasses import replace
from typing import NamedTuple

from dampfross.engine.checks import (
    Problem,
    ProblemError,
    Severity,
    check_map,
    errors,
    sound_territory,
)
from dampfross.engine.checks.problem import bars_only_new_games
from dampfross.engine.files.disk import StrPath, encoding_warnings, read_text
from dampfross.engine.files.game_reading import malformed_moves, opening_of, play_moves, record_of
from dampfross.engine.files.map_reading import map_of
from dampfross.engine.files.map_writing import map_text
from dampfross.engine.files.misreadings import misreadings
from dampfross.engine.files.pictures import check_underlay
from dampfross.engine.files.reading import Reading, read, read_file
from dampfross.engine.files.rules_files import rules_of
from dampfross.engine.files.shipped import find_file, shipped_files
from dampfross.engine.game import GameRecord
from dampfross.engine.map import Map, Territory
from dampfross.engine.messages import Message
from dampfross.engine.rules import HouseRules, rules_for


class Review(NamedTuple):
    problems: tuple[Problem, ...]
    """Errors first. Their lines are those that the map would have if it were saved now."""
    territory: Territory | None
    """The foreign land, or None while a border is open."""


def review_map(map: Map) -> Review:
    """What `validate` would say of `map` once it was saved."""
    try:
        problems = validate(str(map_text(map))) + encoding_warnings(map.source)
    except ProblemError as fault:
        # The checks know the hexes, which the schema does not.
        problems = check_map(map) if errors(check_map(map)) else list(fault.problems)
    return Review(tuple(problems), sound_territory(map))


def validate(text: str, file: str | None = None, rules: HouseRules | None = None) -> list[Problem]:
    """Everything that is wrong with a map, rules or game, errors first. A map is held to `rules`.

    >>> print(*validate("format: dampfross-rules/1\\nname: Mine\\nfery: {price: 2}", "mine.yaml"))
    mine.yaml:3: There is no key “fery” here. Did you mean “ferry”?
    """
    try:
        reading = read(text, file)
        return [*_check(reading, rules), *misreadings(reading), *encoding_warnings(text, file)]
    except ProblemError as fault:
        return list(fault.problems)


def validate_file(path_or_name: StrPath, rules: HouseRules | None = None) -> list[Problem]:
    try:
        path = find_file(path_or_name, shipped_files())
        return validate(read_text(path), str(path), rules)
    except ProblemError as fault:
        return list(fault.problems)


def load(path_or_name: StrPath) -> Map | HouseRules | GameRecord:
    """Read a map, rules or a game. Raises `ProblemError`."""
    return content_of(read_file(find_file(path_or_name, shipped_files())))


def content_of(reading: Reading) -> Map | HouseRules | GameRecord:
    if reading.kind == "lab":
        message = Message(
            "schema", "This file holds the lab's results, not a map, rules or a game."
        )
        raise reading.refusal(message, "format")
    if reading.kind == "map":
        return map_of(reading)
    return rules_of(reading) if reading.kind == "rules" else record_of(reading)


def _check(reading: Reading, rules: HouseRules | None) -> list[Problem]:
    if reading.kind == "map":
        map = map_of(reading)
        return reading.locate([*check_map(map, rules_for(map, rules)), *check_underlay(map)])
    if reading.kind == "game":
        return _check_game(reading)
    if reading.kind == "rules":
        rules_of(reading)
    return []


def _check_game(reading: Reading) -> list[Problem]:
    opening, map_reading = opening_of(reading)
    of_map = [
        replace(it, severity=Severity.WARNING) if bars_only_new_games(it) else it
        for it in map_reading.locate(check_map(opening.map, opening.rules))
    ]
    try:
        stop = play_moves(reading, opening, map_reading).stop
        found = [stop] if stop else []
    except ProblemError as fault:
        found = errors(fault.problems)
    return list(dict.fromkeys([*found, *(malformed_moves(reading) if found else ()), *of_map]))
