"""The elements of a Tiled file: the map, its layers, tilesets, objects and so on.

XML and JSON are both read into the shape and the words of Tiled's JSON format. No element is
trusted: each value is asked for by its type, and a wrong one is refused with its line.
"""

import math
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from dampfross.engine.checks import ProblemError
from dampfross.engine.checks.wording import brief
from dampfross.engine.files.disk import MAX_BYTES, file_error
from dampfross.engine.messages import Message

MAX_NUMBER = 10**9
"""No count, and no place in pixels, is larger."""

_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass
class Budget:
    """What a map and the files that it names may still hold between them."""

    files: int = 256
    characters: int = MAX_BYTES
    values: int = 250_000
    """Attributes in XML, and keys and texts in JSON."""
    elements: int = 30_000
    tags: int = 600_000
    """In XML, where each tile of a layer may have one."""
    commas: int = 2_250_000
    """In JSON, where each tile of a layer may have one."""
    cells: int = 2_000_000
    """In all tile layers together: eight full layers of the largest map."""


def over_budget() -> Message:
    return Message(
        "too-large",
        "The Tiled map holds far more than a board can use. "
        "Delete the layers, objects and tilesets that are not needed.",
    )


class Element(dict[str, Any]):
    __slots__ = ("file", "line_of")

    file: str | None
    line_of: Callable[[str], int]
    """The line of a key, or of the element itself if it has no such key."""

    def file_error(self, message: Message, key: str = "", further: int = 0) -> ProblemError:
        return file_error(message, self.file, self.line_of(key) + further)

    def text(self, key: str) -> str:
        value = self.get(key)
        if isinstance(value, list | dict):
            raise self.file_error(Message("schema", "“{key}” must be text.", key=key), key)
        return "" if value is None else _SURROGATE.sub("\ufffd", str(value))

    def word(self, key: str, known: Collection[str], default: str) -> str:
        word = self.text(key).strip().lower() or default
        if word not in known:
            message = Message(
                "schema",
                "“{key}” cannot be “{value}”. It is one of {known}.",
                key=key,
                value=brief(word),
                known=[it for it in known if it],
            )
            raise self.file_error(message, key)
        return word

    def flag(self, key: str, default: bool = False) -> bool:
        return self.word(key, ("true", "false", "1", "0"), str(int(default))) in ("true", "1")

    def number(self, key: str, default: float | None = None) -> float:
        """Without a default, the key must be there."""
        text = self.text(key)
        if not text.strip():
            if default is None:
                raise self.file_error(Message("schema", "“{key}” is missing here.", key=key), key)
            return default
        return self.as_number(text, key)

    def as_number(self, text: str, key: str) -> float:
        try:
            number = float(text)
        except ValueError:
            number = math.nan
        if not abs(number) <= MAX_NUMBER:
            message = Message(
                "schema",
                "“{key}” must be a number of at most nine digits, not “{value}”.",
                key=key,
                value=brief(text),
            )
            raise self.file_error(message, key)
        return number

    def integer(self, key: str, default: int | None = None, least: int = 0) -> int:
        number = self.number(key, default)
        if number != int(number) or number < least:
            message = Message(
                "schema",
                "“{key}” must be a whole number from {least} up, not “{value}”.",
                key=key,
                least=least,
                value=brief(self.text(key)),
            )
            raise self.file_error(message, key)
        return int(number)

    def children(self, key: str) -> list["Element"]:
        value = self.get(key) or []
        children = value if isinstance(value, list) else [value]
        if not all(isinstance(it, Element) for it in children):
            message = Message("schema", "“{key}” must be a list of entries in braces.", key=key)
            raise self.file_error(message, key)
        return children

    def child(self, key: str) -> "Element":
        """The first, or an empty one."""
        return next(iter(self.children(key)), self.with_values({}))

    def properties(self) -> dict[str, "Element"]:
        """The custom properties by name, in lower case. Each has a `value`."""
        found = self.get("properties")
        if isinstance(found, Element):  # Before version 1.2, a plain mapping.
            return {name.lower(): found.with_values({"value": it}) for name, it in found.items()}
        return {it.text("name").strip().lower(): it for it in self.children("properties")}

    def class_name(self) -> str:
        """Tiled 1.9 wrote `class`, and the versions before and after it `type`."""
        return self.text("class") or self.text("type")

    def with_values(self, values: dict[str, Any]) -> "Element":
        """Other values, in the same place."""
        element = Element(values)
        element.file, element.line_of = self.file, self.line_of
        return element
