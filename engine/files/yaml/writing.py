"""From data to tidy YAML."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

WIDTH = 100
ABSENT = object()
"""Stands for the value of a key that is not there."""

_PLAIN = re.compile(r"\w(?:[^\s#:,?\[\]{}]|:(?=\w)| (?=\S))*")
# Newer YAML takes more for a number than PyYAML does.
_NUMBER = re.compile(r"[0-9][0-9_.]*([eE][-+]?[0-9]+)?|0o[0-7]+")
_JSON_WORD = re.compile(r"true|false|null|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_HIDDEN = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_RESOLVER: Any = yaml.resolver.Resolver()


class Remarks(NamedTuple):
    """What an author wrote with an item in a file: comments, with their `#`, and `x-` keys."""

    above: tuple[str, ...] = ()
    beside: str = ""
    notes: tuple[tuple[str, Any], ...] = ()


class Fields(dict[str, Any]):
    """The keys of one item. Those in `optional` are left out while they are empty."""

    def __init__(
        self, values: Mapping[str, Any], optional: str = "", origin: int | None = None
    ) -> None:
        self.blanks = {key: values[key] for key in optional.split() if not values[key]}
        super().__init__((key, it) for key, it in values.items() if key not in self.blanks)
        self.origin = origin
        """The item's place in its list in the file that was read."""
        self.absorbed: tuple[int, ...] = ()
        """The places of other items that have become part of it. Their comments stay."""
        self.remarks: Remarks | None = None


class Rows(str):
    """A grid of symbols with blanks between them, a row to a line."""


class Line(str):
    """An entry that gets a line of its own, and perhaps a comment."""

    comment = ""
    origin: int | None = None


class Verbatim(str):
    """YAML that is written as it is."""


def is_collection(value: Any) -> bool:
    return isinstance(value, list | dict)


@dataclass(frozen=True)
class Writer:
    """Each method's text begins at `column` of a line, and has no line feed at its end."""

    json: bool = False

    def document(self, data: Mapping[str, Any]) -> str:
        return "".join(self.entry(key, value, 0) + "\n" for key, value in data.items())

    def entry(self, key: str, value: Any, column: int) -> str:
        """A key and its value in a block."""
        head, inner = self.key(key) + ":", "\n" + " " * (column + 2)
        if isinstance(value, Rows):
            return head + (" |2" if value[:1] == " " else " |") + _indented(value, inner)
        if isinstance(value, str) and _suits_block(value):
            return head + (" |" if value[-1] == "\n" else " |-") + _indented(value, inner)
        if isinstance(value, list) and any(isinstance(it, dict | Line) for it in value):
            return head + "".join(inner + self.item(it, column + 2) for it in value)
        if self._fits(value, column + len(head) + 1):
            return f"{head} {self.inline(value)}"
        if isinstance(value, dict):
            return head + inner + self._block(value, column + 2)
        lines = [""]
        for word in map(self.inline, value):
            if lines[-1] and column + len(lines[-1]) + len(word) + 3 > WIDTH:
                lines.append("")
            lines[-1] += f"{word}, "
        return f"{head} [" + "".join(inner + it.rstrip() for it in lines)[:-1] + "]"

    def item(self, value: Any, column: int) -> str:
        """An entry of a list in a block, with its dash."""
        if isinstance(value, Fields) and value.remarks:
            return self._remarked(value, value.remarks, column)
        if isinstance(value, dict) and not self._fits(value, column + 2):
            return "- " + self._block(value, column + 2)
        comment = f"  # {value.comment}" if isinstance(value, Line) and value.comment else ""
        return f"- {self.inline(value)}{comment}"

    def inline(self, value: Any) -> str:
        """Any value on one line.

        >>> Writer().inline({"name": "No", "at": ["A1"], "start": True})
        '{name: "No", at: [A1], start: true}'
        """
        if isinstance(value, Fields) and value.remarks:
            value = value | dict(value.remarks.notes)
        if isinstance(value, dict):
            return "{" + ", ".join(self.pair(key, it) for key, it in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        if isinstance(value, Verbatim) and (not self.json or _JSON_WORD.fullmatch(value)):
            return str(value)
        if not self.json and _is_plain(value):
            return str(value)
        quoted = json.dumps(value, ensure_ascii=False)
        return _HIDDEN.sub(lambda it: f"\\u{ord(it[0]):04x}", quoted)

    def pair(self, key: str, value: Any) -> str:
        return f"{self.key(key)}: {self.inline(value)}"

    def key(self, key: str) -> str:
        return key if re.fullmatch("[1-7]", key) and not self.json else self.inline(key)

    def bracketed(self, value: Any, column: int) -> str:
        """An entry of a list in brackets. Its comments stand above it, clear of the comma."""
        remarks = value.remarks if isinstance(value, Fields) and not self.json else None
        comments = filter(None, (*remarks.above, remarks.beside)) if remarks else ()
        return "".join(f" {it}\n{' ' * column}" for it in comments) + self.inline(value)

    def _remarked(self, fields: Fields, remarks: Remarks, column: int) -> str:
        first, feed, rest = self.item(fields | dict(remarks.notes), column).partition("\n")
        above = "".join(f"{it}\n{' ' * column}" for it in remarks.above)
        beside = f"  {remarks.beside}" if remarks.beside else ""
        return f"{above}{first}{beside}{feed}{rest}"

    def _block(self, values: Mapping[str, Any], column: int) -> str:
        entries = (self.entry(key, value, column) for key, value in values.items())
        return ("\n" + " " * column).join(entries)

    def _fits(self, value: Any, column: int) -> bool:
        if not is_collection(value):
            return True
        if isinstance(value, dict) and any(map(_needs_block, value.values())):
            return False
        return not value or column + len(self.inline(value)) <= WIDTH


def _needs_block(value: Any) -> bool:
    holds_items = isinstance(value, list) and any(isinstance(it, dict) for it in value)
    return holds_items or isinstance(value, dict | Rows)


def _is_plain(value: Any) -> bool:
    """Whether every YAML reader takes `value` for this very text without quotes."""
    if not (isinstance(value, str) and _PLAIN.fullmatch(value) and value.isprintable()):
        return False
    tag: str = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False))
    return tag.endswith(":str") and not _NUMBER.fullmatch(value)


def _suits_block(text: str) -> bool:
    lines = text.removesuffix("\n").split("\n")
    is_clean = all(line.isprintable() and line == line.strip() for line in lines)
    return len(lines) > 1 and is_clean and bool(lines[0] and lines[-1])


def _indented(text: str, inner: str) -> str:
    return "".join(inner + line if line else "\n" for line in text.removesuffix("\n").split("\n"))
