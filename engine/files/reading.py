"""From a file's text to data that fits its schema."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, get_args

from dampfross.engine.checks import Pointer, Problem, ProblemError
from dampfross.engine.checks.problem import error
from dampfross.engine.checks.wording import brief
from dampfross.engine.files.disk import StrPath, file_error, read_text
from dampfross.engine.files.parsing import parse
from dampfross.engine.files.schema_errors import schema_problems
from dampfross.engine.files.schemas import VERSION, FileKind, format_name, schema_of, typed
from dampfross.engine.files.shipped import follow_reference, translate_if_shipped
from dampfross.engine.files.yaml.tree import Node, Tree
from dampfross.engine.messages import DampfrossError, Message

_FORMAT = re.compile(r"dampfross-(map|rules|game|lab)/([0-9]{1,9}(?:\.[0-9]{1,9})?)")


@dataclass(frozen=True)
class ParsedFile:
    """A file whose `data` fits the schema of its `kind`."""

    kind: FileKind
    data: dict[str, Any]
    text: str
    tree: Tree
    file: str | None
    within: Pointer = ()
    """Where in the file `data` stands."""

    def locate(self, problems: Iterable[Problem]) -> list[Problem]:
        """Give this file and a line to those problems that have no place yet."""
        return [it if it.line else self._placed(it) for it in problems]

    def _placed(self, problem: Problem) -> Problem:
        line = self.tree.line_of((*self.within, *problem.pointer))
        return replace(problem, file=self.file, line=line)

    @contextmanager
    def locating(self) -> Iterator[None]:
        try:
            yield
        except ProblemError as fault:
            raise ProblemError(self.locate(fault.problems)) from None

    def file_error(self, message: Message, *pointer: str | int) -> ProblemError:
        return ProblemError(self.locate([error(message, pointer)]))

    def inline(self, kind: FileKind, *holder: str | int) -> "ParsedFile":
        """The map or the rules that this file holds in full, at its top or in `holder`."""
        data: Any = self.data
        for step in (within := (*holder, kind)):
            data = data[step]
        return replace(self, kind=kind, data=data, within=within)


def read(text: str, file: str | None = None, expected: FileKind | None = None) -> ParsedFile:
    """Raises `ProblemError` with all that is wrong with the syntax or, failing that, the form."""
    tree = parse(text, file)
    kind = _kind_of(tree, file, expected)
    parsed = ParsedFile(kind, typed_data(tree, kind), text, tree, file)
    if problems := schema_problems(parsed.data, kind):
        raise ProblemError(sorted(parsed.locate(problems), key=lambda it: it.line or 0))
    return parsed


def read_file(path: StrPath, expected: FileKind | None = None) -> ParsedFile:
    parsed = read(read_text(path), os.fspath(path), expected)
    translate_if_shipped(parsed.data, os.fspath(path))
    return parsed


def holds_results(path: StrPath) -> bool:
    """Whether a file says that it has the lab's results. False if it cannot be read at all."""
    mark = "dampfross-lab/"
    try:
        # A pipe can be read only once.
        text = read_text(path) if os.path.isfile(path) else ""  # noqa: PTH113
        node = parse(text, None).root.get("format") if mark in text else None
    except DampfrossError:
        return False
    return bool(node and str(node.value).startswith(mark))


def read_replaced(path: StrPath, kind: FileKind) -> ParsedFile | None:
    """What saving to `path` is about to replace, if that is a sound file of this kind."""
    try:
        return read_file(path, kind) if os.path.isfile(path) else None  # noqa: PTH113
    except ProblemError:
        return None


def read_reference(
    parsed: ParsedFile, key: str, kind: FileKind, shipped: Mapping[str, Path]
) -> ParsedFile:
    """Read the file that `parsed` names under `key`."""
    try:
        path = follow_reference(parsed.data[key], parsed.file, shipped)
    except DampfrossError as fault:
        raise parsed.file_error(fault.message, key) from None
    return read_file(path, kind)


def typed_data(tree: Tree, kind: FileKind) -> dict[str, Any]:
    data: dict[str, Any] = typed(tree.root, schema_of(kind))
    if kind == "map":
        _restore_rows(tree, tree.root, data)
    elif kind == "game" and (inline := tree.root.get("map")):
        _restore_rows(tree, inline, data["map"])
    return data


def _restore_rows(tree: Tree, map: Node, data: Any) -> None:
    """Without a `|`, YAML would run the rows of the terrain together."""
    node = map.get("terrain")
    if node and isinstance(node.value, str) and not node.style:
        as_typed = tree.text[node.start : node.end]
        if as_typed.split() == node.value.split():
            data["terrain"] = as_typed


def _kind_of(tree: Tree, file: str | None, expected: FileKind | None) -> FileKind:
    root = tree.root
    if not isinstance(root.value, dict):
        message = Message(
            "schema",
            "This is no Dampfross file. One begins with a line such as “format: {format}”.",
            format=format_name(expected or "map"),
        )
        raise file_error(message, file, 1)
    node = root.get("format")
    stated = _FORMAT.fullmatch(node.value) if node and isinstance(node.value, str) else None
    if not stated:
        # The schema will say what is wrong with the format, and what else.
        return expected or _likely_kind(root.value)
    kind: FileKind = next(it for it in get_args(FileKind) if it == stated[1])
    line = tree.line_of(("format",))
    if float(stated[2]) > VERSION:
        message = Message(
            "schema",
            "The file is in the format {format}, but this version of Dampfross Studio reads only "
            "{known}. Update the program.",
            format=brief(stated[0]),
            known=format_name(kind),
        )
        raise file_error(message, file, line)
    if expected and kind != expected:
        message = Message(
            "schema",
            "This file holds {found}, not {expected}.",
            found=kind_words(kind),
            expected=kind_words(expected),
        )
        raise file_error(message, file, line)
    return kind


def _likely_kind(keys: Iterable[str]) -> FileKind:
    kinds: tuple[FileKind, ...] = get_args(FileKind)
    return max(kinds, key=lambda kind: len(schema_of(kind)["properties"].keys() & keys))


def kind_words(kind: FileKind) -> Message:
    return {
        "map": Message("kind", "a map"),
        "rules": Message("kind", "rules"),
        "game": Message("kind", "a game"),
        "lab": Message("kind", "the lab's results"),
    }[kind]
