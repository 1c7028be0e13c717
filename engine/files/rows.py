"""The terrain's rows in the text of a file."""

import re
from collections.abc import Iterator

from dampfross.engine.files.yaml.source import Edit, Source
from dampfross.engine.files.yaml.tree import Node
from dampfross.engine.files.yaml.writing import Rows
from dampfross.engine.map import Map

_ROW = re.compile(r"^([^\S\n]*)\S.*", re.MULTILINE)
_SYMBOL = re.compile(r"\S")


def rows_of(map: Map) -> Rows:
    """Shifted rows are indented. Shifted columns cannot be shown with one line for each row."""
    shifted = [map.layout.pointy and map.layout.is_shifted(row) for row in range(len(map.terrain))]
    lines = (" " * shift + " ".join(row) for shift, row in zip(shifted, map.terrain, strict=True))
    return Rows("".join(line + "\n" for line in lines))


def repaint(source: Source, node: Node, old: Rows, new: Rows) -> list[Edit] | None:
    """Change only the symbols that differ. None if the rows must be written anew."""
    if node.style not in ("|", ">", "") or _SYMBOL.sub(".", old) != _SYMBOL.sub(".", new):
        return None
    start = source.line_end(node.start) if node.style else node.start
    rows = _ROW.finditer(source.text[start : node.end])
    edits: list[Edit] = []
    for row, was, now in zip(rows, old.splitlines(), new.splitlines(), strict=False):
        if was != now:
            edits += _symbols(start + row.start(), row[0], now.split())
    # Without a “|”, some symbols would be read as YAML.
    return edits if node.style or all(it.text in ".^o~_" for it in edits) else None


def _symbols(start: int, typed: str, symbols: list[str]) -> Iterator[Edit]:
    for was, now in zip(_SYMBOL.finditer(typed), symbols, strict=False):
        if was[0] != now:
            yield Edit(start + was.start(), start + was.end(), now)
