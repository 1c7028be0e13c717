"""The one validator, for the editor and the command line: the schema, then the meaning."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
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
from dampfross.engine.checks.rules import check_rules
from dampfross.engine.checks.wording import brief
from dampfross.engine.files.disk import StrPath, encoding_warnings, read_text
from dampfross.engine.files.game_files import game_header, malformed_moves, play_moves, record_of
from dampfross.engine.files.map_files import map_of, map_text
from dampfross.engine.files.pictures import check_underlay
from dampfross.engine.files.reading import ParsedFile, read, read_file
from dampfross.engine.files.rules_files import rules_of
from dampfross.engine.files.shipped import find_file, shipped_files
from dampfross.engine.files.yaml.limits import MAX_PROBLEMS
from dampfross.engine.files.yaml.tree import Tree
from dampfross.engine.game import GameRecord
from dampfross.engine.map import Map, Territory
from dampfross.engine.messages import Message
from dampfross.engine.rules import HouseRules, rules_for

_TEXT_KEYS = frozenset({"name", "author", "notes", "text", "image"})
_NUMBER_LISTS = frozenset({"prizes", "prizes_by_trains", "later_bonus", "dice"})
_CUT_OFF = re.compile(r"[ \t]*(#[^\s#].*)")
_THOUSANDS = re.compile(r"(?<![0-9])([0-9]{1,3}),([0-9]{3})(?![0-9])")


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
        parsed = read(text, file)
        return [*_check(parsed, rules), *misreadings(parsed), *encoding_warnings(text, file)]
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


def content_of(parsed: ParsedFile) -> Map | HouseRules | GameRecord:
    if parsed.kind == "lab":
        message = Message(
            "schema", "This file holds the lab's results, not a map, rules or a game."
        )
        raise parsed.file_error(message, "format")
    if parsed.kind == "map":
        return map_of(parsed)
    return rules_of(parsed) if parsed.kind == "rules" else record_of(parsed)


def _check(parsed: ParsedFile, rules: HouseRules | None) -> list[Problem]:
    if parsed.kind == "map":
        map = map_of(parsed)
        played = rules_for(map, rules)
        idle = [replace(it, pointer=("rules", *it.pointer)) for it in check_rules(played, map)]
        return parsed.locate([*check_map(map, played), *idle, *check_underlay(map)])
    if parsed.kind == "game":
        return _check_game(parsed)
    if parsed.kind == "rules":
        return parsed.locate(check_rules(rules_for(Map.blank("", 1, 1), rules_of(parsed))))
    return []


def _check_game(parsed: ParsedFile) -> list[Problem]:
    opening, parsed_map = game_header(parsed)
    of_map = [
        replace(it, severity=Severity.WARNING) if bars_only_new_games(it) else it
        for it in parsed_map.locate(check_map(opening.map, opening.rules))
    ]
    try:
        stop = play_moves(parsed, opening, parsed_map).stop
        found = [stop] if stop else []
    except ProblemError as fault:
        found = errors(fault.problems)
    return list(dict.fromkeys([*found, *(malformed_moves(parsed) if found else ()), *of_map]))


def misreadings(parsed: ParsedFile) -> Iterator[Problem]:
    """Warnings for what YAML silently reads otherwise than it was meant."""
    tree = parsed.tree
    for offset, message in islice(_find_misreadings(tree), MAX_PROBLEMS):
        yield Problem(Severity.WARNING, message, file=parsed.file, line=tree.line_at(offset))


def _find_misreadings(tree: Tree) -> Iterator[tuple[int, Message]]:
    for name, node in tree.unused_anchors.items():
        message = Message(
            "dropped-word",
            "“&{name}” is not read as part of the text. Put text that begins with “&” between "
            "quotes.",
            name=brief(name),
        )
        yield node.start, message
    for node in tree.root.walk():
        key = node.key.value if node.key else ""
        if key in _TEXT_KEYS and not node.style and (cut := _CUT_OFF.match(tree.text, node.end)):
            message = Message(
                "dropped-word",
                "“{words}” is read as a comment. Put text with a “#” in it between quotes, or a "
                "blank after the “#” of a comment.",
                words=brief(cut[1].rstrip()),
            )
            yield node.end, message
        elif key in _NUMBER_LISTS:
            yield from _split_numbers(tree.text, node.start, node.end)


def _split_numbers(text: str, start: int, end: int) -> Iterator[tuple[int, Message]]:
    """`1,000` is two numbers. So is `200,100`, which is meant so if no comma has a blank."""
    for found in _THOUSANDS.finditer(text, start, end):
        first, second = found.groups()
        if second[0] == "0" or len(first) < 3 or ", " in text[start:end]:
            message = Message(
                "split-number",
                "“{typed}” is read as two numbers, {first} and {second}. Write {joined} for one "
                "number, or put a blank after the comma.",
                typed=found[0],
                first=first,
                second=second,
                joined=first + second,
            )
            yield found.start(), message
