"""How a kind of thing stands in a map's file. `files.map_files` reads and writes by these."""

from collections.abc import Callable
from dataclasses import MISSING, fields
from typing import Any, NamedTuple, TypeAlias
from unicodedata import normalize

from dampfross.engine.map.hexes import Hex, Side


class Scalar(NamedTuple):
    """A value that is converted in one step. By default it stands in the file as it is."""

    read: Callable[[Any], Any] = lambda data: data
    write: Callable[[Any], Any] = lambda value: value


class ListOf(NamedTuple):
    entry: "Codec"


class Key(NamedTuple):
    """What `Record` needs to know of a field that is out of the ordinary."""

    codec: "Codec"
    name: str = ""
    """In the file, if not the field's own."""
    default: Any = MISSING
    """What leaving it out means, if the class has no default."""
    nullable: bool = False
    """Whether the file may say `null`, so that a key can stay for the sake of its comment."""


class Record:
    """A dataclass as keys in this order. One whose value is an empty default is left out."""

    def __init__(self, cls: type, /, **keys: "Codec | Key") -> None:
        defaults = {
            it.name: it.default if it.default_factory is MISSING else it.default_factory()
            for it in fields(cls)
            if it.compare
        }
        if odd := defaults.keys() ^ keys.keys():
            raise TypeError(f"{cls.__name__} and its record differ in {sorted(odd)}")
        self.cls, self.keys = cls, dict[str, Key]()
        for field, given in keys.items():
            key = given if isinstance(given, Key) else Key(given)
            default = defaults[field] if key.default is MISSING else key.default
            self.keys[field] = key._replace(name=key.name or field, default=default)


Codec: TypeAlias = Scalar | ListOf | Record


def nfc(text: str) -> str:
    """With its accents composed, as reading leaves them."""
    return normalize("NFC", text)


AS_IS = Scalar()
TEXT = Scalar(write=nfc)
HEX = Scalar(Hex.parse, str)
SIDE = Scalar(Side.parse, str)
