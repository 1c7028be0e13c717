"""The values that a map holds. How each moves, merges and is saved is in `kinds`."""

from dataclasses import dataclass, field
from enum import StrEnum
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
    impassable: bool = field(default=False, kw_only=True)
    """Like a lake in every rule, but it takes no ferry."""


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
    also: tuple[Hex, ...] = field(default=(), kw_only=True)
    """Its further hexes."""
    bonus: int | None = field(default=None, kw_only=True)
    """For linking it first, in place of the rules' own."""
    start_bonus: int = field(default=0, kw_only=True)
    """For each player who begins here."""

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return self.at, *self.also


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
        """How long the ferry counts in the game."""
        return len(self.route) - 1 if self.length is None else self.length


class Structure(StrEnum):
    """What a crossing looks like. It makes no difference to the game."""

    BRIDGE = "bridge"
    TUNNEL = "tunnel"
    CAUSEWAY = "causeway"
    LINE = "line"


@dataclass(frozen=True)
class Crossing(Item):
    """A bridge or the like along `route`, which has land at both ends and anything between."""

    name: str
    route: tuple[Hex, ...]
    kind: Structure = Structure.BRIDGE
    points: int | None = None
    """To build it, or None if it is ready-built."""
    length: int | None = None
    """Given only where it is not the number of steps."""
    fare: int | None = None
    """To its owner, if not the usual fare for its length."""
    toll: int | None = None
    """To the bank while nobody owns it. Without one, only a ready-built crossing is open then."""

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


class Edge(StrEnum):
    """A side of the sheet."""

    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"

    @property
    def counts_rows(self) -> bool:
        """Whether it is rows that are counted from here, and not columns."""
        return self in (Edge.TOP, Edge.BOTTOM)

    @property
    def is_backward(self) -> bool:
        return self in (Edge.BOTTOM, Edge.RIGHT)

    @property
    def opposite(self) -> "Edge":
        return list(Edge)[list(Edge).index(self) ^ 1]


@dataclass(frozen=True)
class Naming:
    """How a printed board names its hexes. `Map.names` gives the names."""

    letters: Edge = Edge.TOP
    numbers: Edge | None = None
    """Across the letters; None is the left or the top."""
    restart_after: str | None = None
    """The letter after which they begin again with A, while `add` is added to the numbers."""
    add: int = 0
    first_letter: str | None = None
    """None is A."""
    first_number: int | None = None
    """None is 1."""

    @property
    def numbers_edge(self) -> Edge:
        return self.numbers or (Edge.LEFT if self.letters.counts_rows else Edge.TOP)

    @property
    def is_sound(self) -> bool:
        return self.letters.counts_rows != self.numbers_edge.counts_rows


class Pin(NamedTuple):
    """A pixel of a picture, and where it lies on the board, in hundredths of a hex."""

    pixel_x: int
    pixel_y: int
    x: int
    y: int


class Topic(StrEnum):
    """What a reading of a picture can be unsure of."""

    CITY = "city"
    NUMBERS = "numbers"
    NAME = "name"
    SIDE = "side"
    COUNTRY = "country"
    TERRAIN = "terrain"


@dataclass(frozen=True)
class Doubt:
    about: Topic
    at: tuple[Hex, ...]
    """One hex, or the two beside a side."""


UNREAD, SETTLED = ".", "="
"""In a reading: a hex that it has nothing to say of, and one that it must never change."""


@dataclass(frozen=True)
class Reading:
    """What was read from a picture, so that corrections can be told from it."""

    looks: tuple[str, ...] = ()
    """The symbol of the terrain that each look stands for. The looks are a, b, c and so on."""
    hexes: tuple[str, ...] = ()
    """One string a row, and for each hex its look, as a capital if that is doubtful."""
    doubts: tuple[Doubt, ...] = ()
    """Those that are not about terrain."""
    named: str = ""
    """The letters of the looks whose terrain the designer has chosen."""


@dataclass(frozen=True)
class Underlay:
    """A picture to trace, held in place by four pins."""

    image: str
    """A full path. A map's file holds it relative to its own folder."""
    pins: tuple[Pin, ...]
    opacity: int = 50
    """In per cent."""
    bend: tuple[tuple[int, ...], ...] = field(default=(), kw_only=True)
    """What flattens a bent sheet before it is pinned: for evenly spaced points from corner to
    corner, row by row, how many pixels further right and further down the picture has them."""
    reading: Reading | None = field(default=None, kw_only=True)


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
    lowland: bool = field(default=False, kw_only=True)
    """Whether the mountain hexes among its places are left out."""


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
