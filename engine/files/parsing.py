"""YAML as our files have it, with the rows of the terrain indented as their author likes."""

import re
from functools import lru_cache
from itertools import islice

from dampfross.engine.checks import Problem, ProblemError, Severity
from dampfross.engine.checks.terrain import too_many_cities
from dampfross.engine.files.disk import MAX_BYTES, too_large
from dampfross.engine.files.yaml.parsing import Parser, YamlError
from dampfross.engine.files.yaml.tree import Node, Tree
from dampfross.engine.map import MAX_CITIES, MAX_SIZE
from dampfross.engine.messages import Message

_TERRAIN_HEADER = re.compile(r"^( *)terrain *:[ \t]+([|>])[-+]?([1-9])?[-+]?[ \t]*(?:#.*)?\n", re.M)
_CITY_LISTS = (1, ["cities"]), (2, ["map", "cities"])
_MOST_LINES = 10 * MAX_SIZE
_ROW = re.compile(r"[.^o~_][^:\n]*\n")


def parse(text: str, file: str | None = None) -> Tree:
    """Raises `ProblemError` with the codes `syntax` and `too-large`."""
    if len(text) > MAX_BYTES:
        raise too_large(file)
    try:
        # Every edit reads the same source again, and then the text that it has just checked.
        return _Parser(text).read() if len(text) > 2**20 else _cached(text)
    except YamlError as fault:
        problems = (Problem(Severity.ERROR, it, file=file, line=line) for it, line in fault.args)
        raise ProblemError(problems) from None


@lru_cache(maxsize=4)
def _cached(text: str) -> Tree:
    return _Parser(text).read()


class _Parser(Parser):
    def prepare(self, text: str) -> str:
        return level_terrain(text)

    def hint(self, text: str, at: int) -> tuple[Message, int] | None:
        header = _TERRAIN_HEADER.search(text, 0, at)
        if header and _ROW.match(text, header.end() + len(header[1])):
            message = Message("syntax", "Indent the rows of the terrain further than “terrain:”.")
            return message, header.end()
        return None

    def check_entry(self, items: list[Node], depth: int) -> None:
        if len(items) > MAX_CITIES and (depth, self.keys[:depth]) in _CITY_LISTS:
            raise self.fault(too_many_cities(), items[-1].start)


def level_terrain(text: str) -> str:
    """Make a terrain block readable however its rows are indented, keeping every line's length.

    YAML takes a block's indentation from its first row, so it trips if that is a shifted one.

    >>> level_terrain("terrain: >\\n   . .\\n  . .\\n")
    'terrain: |\\n . .  \\n . . \\n'
    """
    # One that lies deeper is part of a note.
    headers = islice(_TERRAIN_HEADER.finditer(text), _MOST_LINES)
    header = min(headers, key=lambda it: len(it[1]), default=None)
    if not header or header[3]:
        return text
    depth = len(header[1])
    line = rf"[^\S\n]*+\n| {{{depth}}}[^\S\n].*\n"
    block = re.compile(rf"(?:{line}){{0,{_MOST_LINES}}}+(?!{line})").match(text, header.end())
    if not block:
        return text

    def level(line: str) -> str:
        row = line.lstrip()
        return (" " * (depth + 1) + row if row else "").ljust(len(line))

    lines = block[0].split("\n")
    start = next((i for i, line in enumerate(lines) if line.strip()), 0)
    end = _end_of_rows(lines, start)
    # Blank lines above the first row would set the indentation, so that row takes their place.
    rows = [*map(level, lines[start:end]), *map(level, lines[:start])]
    comments = [line.lstrip().ljust(len(line)) for line in lines[end:]]
    opening = text[: header.start(2)] + "|" + text[header.end(2) : header.end()]
    return opening + "\n".join(rows + comments) + text[block.end() :]


def _end_of_rows(lines: list[str], start: int) -> int:
    """Comments may follow the rows. They are indented less, since “#” can be a symbol too."""
    end = 1 + max((i for i, it in enumerate(lines) if it.lstrip()[:1] not in "#"), default=start)
    indents = [len(it) - len(it.lstrip()) if it.strip() else None for it in lines]
    least = min((it for it in indents[:end] if it is not None), default=0)
    return next((i for i, it in enumerate(indents) if i >= end and it and it < least), len(lines))
