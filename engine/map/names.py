"""The names that people see and type for hexes. Files and moves keep the standard ones."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product

from dampfross.engine.map.features import Edge, Naming
from dampfross.engine.map.grid import Grid
from dampfross.engine.map.hexes import Hex, HexNameError, Side, letters_row, row_letters
from dampfross.engine.messages import Message

MAX_NUMBER = 9999
"""For `add` and `first_number`."""
MAX_LETTER = letters_row("ZZZ")
_NAME = re.compile(r"\s*([A-Za-z]{1,4})\s*([0-9]{1,7})\s*")
_USUAL_RESTARTS = "NZ"


@dataclass(frozen=True)
class HexNames:
    """Without a `naming`, and beyond the sheet, these are the standard names.

    >>> from dampfross.engine.map import Layout
    >>> names = HexNames(Grid(Layout.ODD_R, 16, 9), Naming(Edge.BOTTOM, restart_after="N", add=40))
    >>> names.of(Hex(15, 0)), names.of(Hex(0, 2)), names.parse("b43")
    ('A1', 'B43', Hex(row=0, column=2))
    """

    grid: Grid
    naming: Naming | None = None

    def parts(self, at: Hex) -> tuple[str, int]:
        """The letters and the number."""
        naming = self.naming
        if naming is None or at not in self.grid:
            return row_letters(at.row), at.column + 1
        line = counted(self.grid, naming.letters, at) + first_line(naming)
        restarts, letter = divmod(line, period(naming) or line + 1)
        first = 1 if naming.first_number is None else naming.first_number
        number = counted(self.grid, naming.numbers_edge, at) + first + naming.add * restarts
        return row_letters(letter), number

    def of(self, at: Hex) -> str:
        letters, number = self.parts(at)
        return f"{letters}{number}"

    def path(self, hexes: Iterable[Hex]) -> str:
        return "-".join(map(self.of, hexes))

    def parse(self, typed: str) -> Hex:
        """Raises `HexNameError`. A standard name is read even if it lies beyond the sheet."""
        if self.naming is None:
            return Hex.parse(typed)
        letters, number = _split(typed)
        along = self.naming.letters.counts_rows
        for line in range(self.grid.rows if along else self.grid.columns):
            own, first = self.parts(Hex(line, 0) if along else Hex(0, line))
            place = first - number if self.naming.numbers_edge.is_backward else number - first
            if (
                own == letters
                and (at := Hex(line, place) if along else Hex(place, line)) in self.grid
            ):
                return at
        name = f"{letters}{number}"
        raise HexNameError(Message("off-map", "This board has no hex {name}.", name=name))

    def worded(self, message: Message) -> Message:
        """The message with these names for the hexes and sides in it."""
        return message.mapped(self._named) if self.naming else message

    def _named(self, value: object) -> object:
        if isinstance(value, Hex):
            return self.of(value)
        return self.path(value) if isinstance(value, Side) else value


def counted(grid: Grid, edge: Edge, at: Hex) -> int:
    """How many rows or columns lie between a hex and this edge."""
    place, size = (at.row, grid.rows) if edge.counts_rows else (at.column, grid.columns)
    return size - 1 - place if edge.is_backward else place


def first_line(naming: Naming) -> int:
    return letters_row(naming.first_letter or "A")


def period(naming: Naming) -> int:
    """After how many lines the letters begin again, or 0."""
    return letters_row(naming.restart_after) + 1 if naming.restart_after else 0


def make_naming(
    letters: Edge, numbers: Edge | None, restart: str | None, add: int, line: int, number: int
) -> Naming:
    """Without what goes without saying. `line` and `number` are the first ones."""
    first_letter, first_number = (
        row_letters(line) if line else None,
        None if number == 1 else number,
    )
    return Naming(letters, numbers, restart, add if restart else 0, first_letter, first_number)


def naming_from(grid: Grid, examples: Mapping[Hex, str]) -> Naming | None:
    """The plainest naming that gives these hexes these names, or None if there is none.

    Raises `HexNameError` for what is no name at all.

    >>> from dampfross.engine.map import Layout
    >>> it = naming_from(Grid(Layout.ODD_R, 28, 36), {Hex(27, 3): "A4", Hex(0, 21): "N62"})
    >>> it.letters.value, it.restart_after, it.add
    ('bottom', 'N', 40)
    """
    wanted = {at: _split(name) for at, name in examples.items()}

    def fits(naming: Naming) -> bool:
        return all(HexNames(grid, naming).parts(at) == name for at, name in wanted.items())

    def oddness(naming: Naming) -> tuple[object, ...]:
        shifts = (naming.first_letter is not None) + (naming.first_number is not None)
        is_unusual = (naming.restart_after or "Z") not in _USUAL_RESTARTS
        return shifts + is_unusual + repeats_names(grid, naming), bool(naming.restart_after)

    return min(filter(fits, _candidates(grid, wanted)), key=oddness, default=None)


def repeats_names(grid: Grid, naming: Naming) -> bool:
    """Whether two hexes get the same name, because too little is added to the numbers."""
    lines, across = (grid.rows, grid.columns)[:: 1 if naming.letters.counts_rows else -1]
    return 0 < period(naming) < lines and naming.add < across


def _candidates(grid: Grid, wanted: Mapping[Hex, tuple[str, int]]) -> Iterator[Naming]:
    restarts = None, *map(row_letters, range(26))
    for letters, numbers, restart in product(Edge, Edge, restarts if wanted else ()):
        if letters.counts_rows == numbers.counts_rows:
            continue
        # The examples that lie furthest apart settle it, and the others are tried against that.
        ordered = sorted(wanted, key=lambda at: counted(grid, letters, at))
        ends = ordered[0], ordered[-1]
        line = letters_row(wanted[ends[0]][0]) - counted(grid, letters, ends[0])
        length = letters_row(restart) + 1 if restart else MAX_LETTER + 1
        line %= length if restart else MAX_LETTER * 2
        near, far = ((counted(grid, letters, at) + line) // length for at in ends)
        low, high = (wanted[at][1] - counted(grid, numbers, at) for at in ends)
        add = (high - low) // (far - near) if far > near else (low - 1) // near if near else 0
        number = low - add * near
        if line <= MAX_LETTER and 0 <= add <= MAX_NUMBER and 0 <= number <= MAX_NUMBER:
            yield make_naming(letters, numbers, restart, add, line, number)


def _split(typed: str) -> tuple[str, int]:
    if not (match := _NAME.fullmatch(typed)):
        raise HexNameError(
            Message(
                "bad-hex",
                "“{text}” is not a hex. Write its letters and its number, such as B12.",
                text=typed.strip()[:60],
            )
        )
    return match[1].upper(), int(match[2])
