"""The names of hexes and of the sides between them."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from dampfross.engine.messages import DampfrossError, Message

_HEX_NAME = re.compile(r"\s*([A-Za-z]{1,4})0*([1-9][0-9]{0,5})\s*")
DASH = re.compile("[-\u2010-\u2015\u2212]")


class HexNameError(DampfrossError, ValueError):
    """Text that should name a hex, a side or a path does not."""


@cache
def row_letters(row: int) -> str:
    """
    >>> row_letters(0), row_letters(25), row_letters(26)
    ('A', 'Z', 'AA')
    """
    letters = ""
    while row >= 0:
        row, letter = divmod(row, 26)
        letters = chr(ord("A") + letter) + letters
        row -= 1
    return letters


def letters_row(letters: str) -> int:
    """The reverse of `row_letters`, in either case."""
    row = 0
    for letter in letters.upper():
        row = row * 26 + ord(letter) - ord("A") + 1
    return row - 1


class Hex(NamedTuple):
    """A hex by its row and column, both counted from 0.

    >>> Hex.parse("aa7"), str(Hex(1, 2))
    (Hex(row=26, column=6), 'B3')
    """

    row: int
    column: int

    @classmethod
    @lru_cache(maxsize=8192)  # A file names the same hexes again and again.
    def parse(cls, name: str) -> "Hex":
        match = _HEX_NAME.fullmatch(name)
        if not match:
            raise HexNameError(
                Message(
                    "bad-hex",
                    "“{text}” is not a hex. Write its row's letters and its column's number, "
                    "such as B12.",
                    text=name.strip()[:60],
                )
            )
        return cls(letters_row(match[1]), int(match[2]) - 1)

    def __str__(self) -> str:
        return f"{row_letters(self.row)}{self.column + 1}"


class Side(NamedTuple):
    """The side between two hexes. Make one with `between` or `parse`, which order its ends.

    >>> Side.parse("B3-B2") == Side.parse("b2 - b3")
    True
    """

    a: Hex
    b: Hex

    @classmethod
    def between(cls, one: Hex, other: Hex) -> "Side":
        return cls(one, other) if one <= other else cls(other, one)

    @classmethod
    def parse(cls, name: str) -> "Side":
        ends = parse_path(name)
        if len(ends) != 2:
            raise HexNameError(
                Message(
                    "bad-side",
                    "“{text}” is not a side. Write the two hexes that it lies between, "
                    "such as B2-B3.",
                    text=name.strip()[:60],
                )
            )
        return cls.between(*ends)

    def __str__(self) -> str:
        return f"{self.a}-{self.b}"


def flattened(sides: Iterable[Side]) -> list[int]:
    """Four numbers a side. These are pickled many times sooner than named tuples."""
    return list(chain.from_iterable(chain.from_iterable(sides)))


def unflattened(numbers: list[int]) -> tuple[Side, ...]:
    ends = list(map(Hex, numbers[0::2], numbers[1::2]))
    return tuple(map(Side, ends[0::2], ends[1::2]))


def parse_path(text: str) -> tuple[Hex, ...]:
    """The hexes of `A1-A2-B2`, in that order."""
    return tuple(Hex.parse(name) for name in DASH.split(text))


def path_text(path: tuple[Hex, ...]) -> str:
    return "-".join(map(str, path))


def reads_as_path(text: str) -> bool:
    """
    >>> reads_as_path("a1 - A2"), reads_as_path("M4"), reads_as_path("A1-Brücke")
    (True, False, False)
    """
    parts = DASH.split(text)
    return len(parts) > 1 and all(map(_HEX_NAME.fullmatch, parts))
