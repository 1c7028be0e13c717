"""A file's text as its author sees it: lines, comments, and what each comment belongs to."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from dampfross.engine.files.yaml.tree import Node, Tree
from dampfross.engine.files.yaml.writing import ABSENT, Fields, Verbatim

_COMMENT = re.compile("#.*")
_COMMENTED_OUT = re.compile(r"#+ *- ")
_SAFE_ANYWHERE = re.compile(r"[^\s,?\[\]{}]+( [^\s,?\[\]{}]+)*")


class Edit(NamedTuple):
    start: int
    end: int
    text: str = ""


class Source:
    def __init__(self, tree: Tree) -> None:
        self.text = tree.text
        self.root = tree.root

    def edited(self, edits: Iterable[Edit], start: int = 0, end: int | None = None) -> str:
        """The text from `start` to `end` with the edits made. Insertions keep their order."""
        pieces = []
        for edit in sorted(edits, key=lambda it: (it.start, it.end)):
            pieces += [self.text[start : edit.start], edit.text]
            start = max(start, edit.end)
        return "".join(pieces) + self.text[start:end]

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        """Where the next line begins."""
        return self.text.find("\n", offset) + 1 or len(self.text)

    def column(self, offset: int) -> int:
        return offset - self.line_start(offset)

    def begins_line(self, offset: int) -> bool:
        return not self.text[self.line_start(offset) : offset].strip()

    def is_alias(self, node: Node) -> bool:
        return self.text.startswith("*", node.start, node.end)

    def comments(self, start: int = 0, end: int | None = None) -> list[str]:
        return [self.text[at : self.line_end(at)].rstrip() for at in self._between(start, end)]

    def extent(self, start: int, node: Node) -> tuple[int, int]:
        """The lines of the entry whose key or dash is at `start`, with its comments.

        Those are the ones directly above it, on its lines, and indented further below it.
        """
        column, top, end = self.column(start), start, self.line_end(node.end)
        while (at := self._comment_line(end)) is not None and at - end > column:
            end = self.line_end(end)
        if self.begins_line(start):
            top = self.line_start(start)
            while top and (at := self._comment_line(self.line_start(top - 1))) is not None:
                if self.column(at) > column or _COMMENTED_OUT.match(self.text, at):
                    break
                top = self.line_start(at)
        return top, end

    def _comment_line(self, start: int) -> int | None:
        found = self._between(start, self.line_end(start))
        return found[0] if found and self.begins_line(found[0]) else None

    def _between(self, start: int, end: int | None) -> list[int]:
        starts = self.comment_starts
        return starts[
            bisect_left(starts, start) : None if end is None else bisect_left(starts, end)
        ]

    @cached_property
    def comment_starts(self) -> list[int]:
        starts, offset = [], 0
        for start, end in [*self._texts(self.root), (len(self.text), 0)]:
            starts += [it.start() for it in _COMMENT.finditer(self.text, offset, start)]
            offset = end
        return starts

    def _texts(self, node: Node) -> Iterator[tuple[int, int]]:
        """The stretches in which a “#” begins no comment."""
        if node.key:
            yield node.key.start, node.key.end
        if self.is_alias(node):
            return
        if isinstance(node.value, str):
            is_block = node.style in ("|", ">")
            yield min(self.line_end(node.start), node.end) if is_block else node.start, node.end
        for child in node.written:
            yield from self._texts(child)


def is_note(key: str) -> bool:
    """Whether this key is the author's own, which is kept but never read."""
    return key.startswith("x-")


def has_notes(node: Node) -> bool:
    return any(isinstance(it.value, dict) and any(map(is_note, it.value)) for it in node.walk())


def blank_of(values: dict[str, Any], key: str) -> Any:
    """The value that means the same as leaving `key` out. In a plain mapping, an empty one."""
    return values.blanks.get(key, ABSENT) if isinstance(values, Fields) else {}


def with_notes(value: Any, node: Node | None) -> Any:
    """`value` with the `x-` keys of `node`, which it is about to replace."""
    if node is None or not has_notes(node):
        return value
    if isinstance(value, list):
        items = dict(enumerate(node.value if isinstance(node.value, list) else [node]))
        # Entries that do not remember their places are taken to have kept them.
        return [with_notes(it, items.get(getattr(it, "origin", n))) for n, it in enumerate(value)]
    if isinstance(value, dict) and isinstance(node.value, dict):
        notes = {key: as_typed(it) for key, it in node.value.items() if is_note(key)}
        emptied: dict[str, Any] = {
            key: {}
            for key, it in node.value.items()
            if key not in value and blank_of(value, key) == {} and has_notes(it)
        }
        return {key: with_notes(it, node.get(key)) for key, it in (value | emptied).items()} | notes
    return value


def as_typed(node: Node) -> Any:
    """Data that is written so as to mean what `node` means, to any YAML reader."""
    if isinstance(node.value, dict):
        return {key: as_typed(it) for key, it in node.value.items()}
    if isinstance(node.value, list):
        return [as_typed(it) for it in node.value]
    if not node.style and (not node.value or _SAFE_ANYWHERE.fullmatch(node.value)):
        return Verbatim(node.value or "null")
    return node.value
