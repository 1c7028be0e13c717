"""What all edits share. An edit takes a `Map` and returns another, or raises `EditError`.

Edits address an item by its place in its list, keep the order of lists, and change items with
`dataclasses.replace`, so that saving touches only the lines that differ.
"""

import unicodedata
from collections.abc import Collection
from itertools import count
from typing import TypeVar

from dampfross.engine.messages import DampfrossError, Message

Entry = TypeVar("Entry")


class EditError(DampfrossError):
    """The edit makes no sense on this map."""


def with_entry(entries: tuple[Entry, ...], index: int, entry: Entry) -> tuple[Entry, ...]:
    return (*entries[:index], entry, *entries[index + 1 :])


def without_entry(entries: tuple[Entry, ...], index: int) -> tuple[Entry, ...]:
    return entries[:index] + entries[index + 1 :]


def tidy_name(name: str) -> str:
    """A typed name on one line, without stray blanks and with its accents composed."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def checked_name(name: str, taken: Collection[str]) -> str:
    """The tidy form of a name that may be neither empty nor among `taken`."""
    name = tidy_name(name)
    if not name:
        raise EditError(Message("name-empty", "Type a name."))
    if name in taken:
        raise EditError(Message("name-taken", "The name “{name}” is taken.", name=name))
    return name


def unused_name(stem: str, taken: Collection[str], *, numbered: bool = False) -> str:
    """
    >>> unused_name("Sund", ["Sund"]), unused_name("City", [], numbered=True)
    ('Sund 2', 'City 1')
    """
    if not numbered and stem not in taken:
        return stem
    return next(name for n in count(1 if numbered else 2) if (name := f"{stem} {n}") not in taken)
