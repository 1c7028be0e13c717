"""The values that a map holds. How each moves, merges and is saved is in `kinds`."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from dampfross.engine.map.hexes import Hex, Side, flattened, unflattened

KEY_NUMBERS = tuple(10 * red + white for red in range(1, 7) for white in range(1, 7))


@dataclass(frozen=True)
class Item:
    """An entry in one of a map's lists."""

    origin: int | None = field(default=None, compare=False, repr=False, kw_only=True)
    """Its place in that list in the file that was read, or None if it is new.

    Edits keep it (`dataclasses.replace` does), so that saving finds the entry's comments.
    """
    remarks: Any = field(default=None, compare=False, repr=False, kw_only=True)
    """The comments and notes that it brought along when it was pasted, for saving to write."""


@dataclass(frozen=True)
class Terrain(Item):
    """A kind of ground. `build` and `climb` are what a declared terrain adds to plain."""

    name: str
    symbol: str
    colour: str | None = None
    build: int = 0
    climb: int = 0


PLAIN = Terrain("plain", ".")
MOUNTAIN = Terrain("mountain", "^")
LAKE = Terrain("lake", "o")
SEA = Terrain("sea", "~")
VOID = Terrain("void", "_")
"""Not part of the board."""

STANDARD_TERRAINS = (PLAIN, MOUNTAIN, LAKE, SEA, VOID)
WATER_SYMBOLS = frozenset({LAKE.symbol, SEA.symbol})
NOT_LAND_SYMBOLS = WATER_SYMBOLS | {VOID.symbol}


@dataclass(frozen=True)
class City(Item):
    name: str
    at: Hex
    numbers: tuple[int, ...] = ()
    start: bool = False
    name_offset: tuple[int, int] | None = None
    """From the city to the middle of its name, in hundredths of a hex; None leaves it open."""


@dataclass(frozen=True)
class River(Item):
    """A river and its sides, in no particular order. The name may be empty."""

    name: str
    sides: tuple[Side, ...]
    absorbed: tuple[int, ...] = field(default=(), compare=False, repr=False, kw_only=True)
    """The origins of the rivers that were joined to make this one."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"sides": flattened(self.sides)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, sides=unflattened(state["sides"]))


@dataclass(frozen=True)
class Country(Item):
    """A foreign country: all land that its `at` hexes reach without crossing a border."""

    name: str
    at: tuple[Hex, ...]


@dataclass(frozen=True)
class Ferry(Item):
    """A ferry along `route`, which has land at both ends and water between."""

    name: str
    route: tuple[Hex, ...]
    length: int | None = None
    """Given only where it is not the number of steps."""

    @property
    def ends(self) -> tuple[Hex, Hex]:
        return self.route[0], self.route[-1]

    @property
    def distance(self) -> int:
        """How long the crossing counts in the game."""
        return len(self.route) - 1 if self.length is None else self.length


@dataclass(frozen=True)
class Label(Item):
    text: str
    at: Hex


class Pin(NamedTuple):
    """A pixel of a picture, and where it lies on the board, in hundredths of a hex."""

    pixel_x: int
    pixel_y: int
    x: int
    y: int


@dataclass(frozen=True)
class Underlay:
    """A picture to trace, held in place by four pins."""

    image: str
    """A full path. A map's file holds it relative to its own folder."""
    pins: tuple[Pin, ...]
    opacity: int = 50
    """In per cent."""


@dataclass(frozen=True)
class Projection:
    """How the globe lies on the board: Lambert's equal-area projection around a centre."""

    latitude: int
    """Of the centre, in thousandths of a degree, as is the longitude."""
    longitude: int
    hex_metres: int
    """From one hex to the next."""
    x: int
    """Where the centre lies on the board, in hundredths of a hex."""
    y: int
    north: int = 0
    """Degrees clockwise from the top of the board."""
    mirrored: bool = False
    """Whether east lies to the left of north."""


class TableRoll(NamedTuple):
    """A roll on the special-run table: the red die, and with two dice what the white one is."""

    red: int
    white: Literal["even", "odd"] | None = None

    def matches(self, red: int, white: int | None = None) -> bool:
        if self.white is None or white is None:
            return self.red == red
        return self.red == red and (white % 2 == 0) == (self.white == "even")

    def __str__(self) -> str:
        return f"{self.red} {self.white}" if self.white else str(self.red)


@dataclass(frozen=True)
class SpecialRow(Item):
    """A row of the special-run table. `to` names cities, countries or hexes."""

    rolls: tuple[TableRoll, ...]
    name: str
    to: tuple[str, ...]


@dataclass(frozen=True)
class SpecialRuns:
    every: int
    table: tuple[SpecialRow, ...]

    @property
    def dice(self) -> int:
        """Whether the table is rolled with one die or two."""
        return 2 if any(roll.white for row in self.table for roll in row.rolls) else 1

    def row_for(self, red: int, white: int | None = None) -> SpecialRow | None:
        for row in self.table:
            if any(roll.matches(red, white) for roll in row.rolls):
                return row
        return None
