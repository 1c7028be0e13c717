"""Telling Tiled's files from ours, and reading a map with the files that it names."""

import os
import re
from pathlib import Path

from dampfross.engine.files.disk import StrPath, file_error, read_text
from dampfross.engine.files.pictures import full_path, picture_file
from dampfross.engine.files.yaml.syntax import plain_lines
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.tiled.elements import Budget, Element, over_budget
from dampfross.engine.tiled.from_json import parse_json
from dampfross.engine.tiled.from_xml import parse_xml

_ONLY_TILED = (".tmx", ".tmj", ".tsx", ".tsj")
_OURS = re.compile(r'"format"\s*:\s*"dampfross-')
_THEIRS = re.compile(r'"(orientation|tiledversion|tilewidth|layers|tilesets)"\s*:|\A\W{0,9}<')


def is_tiled(path: StrPath) -> bool:
    """By its ending. A .json file may be ours too, so its text decides."""
    ending = Path(path).suffix.lower()
    if ending not in (".json", ".xml"):
        return ending in _ONLY_TILED
    try:
        text = read_text(path)
    except DampfrossError:
        return False
    return bool(_THEIRS.search(text)) and not _OURS.search(text)


class Sources:
    """Reads one map, its tilesets and its templates, all within one budget."""

    def __init__(self) -> None:
        self.budget = Budget()
        self.missing: list[str] = []
        """The files that were named and are not on this computer."""
        self._known: dict[tuple[str | None, str], tuple[Element | None, int]] = {}
        """Each file with its length."""

    def parse(self, text: str, file: str | None) -> Element:
        self.budget.characters -= len(text)
        if self.budget.characters < 0:
            raise file_error(over_budget(), file, 1)
        text = plain_lines(text)
        if first := re.match(r"\s*+([<{])", text):
            return (parse_xml if first[1] == "<" else parse_json)(text, file, self.budget)
        if text.isspace():
            raise file_error(Message("syntax", "The file is empty."), file, 1)
        message = Message(
            "syntax",
            "This is no file of Tiled's. Those begin with “<” (XML) or “{sign}” (JSON).",
            sign="{",
        )
        raise file_error(message, file, 1)

    def referenced(self, element: Element, key: str) -> Element | None:
        """The file whose path stands under `key`, or None if it is missing."""
        place = element.file, element.text(key)
        if place in self._known:
            # Like an alias in YAML, naming a file again and again could make endless work.
            self.budget.characters -= 4 * self._known[place][1]
        else:
            self.budget.files -= 1
            self._known[place] = self._read(*place)
        if min(self.budget.characters, self.budget.files) < 0:
            raise element.file_error(over_budget(), key)
        return self._known[place][0]

    def _read(self, within: str | None, name: str) -> tuple[Element | None, int]:
        if path := local_file(name, within):
            text = read_text(path)
            return self.parse(text, os.fspath(path)), len(text)
        self.missing.append(name)
        return None, 0


def local_file(name: str, within: str | None) -> Path | None:
    """What a path means within a file, if that is an ordinary file on this computer."""
    try:
        return picture_file(full_path(name, within)) if within and len(name) < 4096 else None
    except DampfrossError:
        return None
