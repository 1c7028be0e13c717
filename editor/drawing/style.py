"""What is shown of a board, and in which colours."""

from dataclasses import dataclass, field
from enum import Enum, auto


class Layer(Enum):
    """The parts of a board that can be hidden."""

    TERRAIN = auto()
    """Without it the board is transparent, for whatever was painted beneath."""
    COUNTRIES = auto()
    RIVERS = auto()
    BORDERS = auto()
    BARRIERS = auto()
    FERRIES = auto()
    CROSSINGS = auto()
    CITIES = auto()
    NAMES = auto()
    """Those of cities, rivers, ferries, crossings and countries."""
    LABELS = auto()
    COORDINATES = auto()
    """The rows' letters and the columns' numbers in the margin."""


@dataclass(frozen=True)
class Inks:
    """The colours of a board, as `#rrggbb` or `#aarrggbb`."""

    card: str = "#fbf7ea"
    plain: str = "#f5e9c4"
    grass: str = "#c9c48b"
    mountain: str = "#e2c994"
    rock_light: str = "#f6e8c2"
    rock_shade: str = "#b8925c"
    rock_line: str = "#86653c"
    far_rock: tuple[str, str, str] = ("#e4e3dc", "#b1b0a8", "#999890")
    """What the light, the shade and the line of a foreign peak fade towards."""
    snow: str = "#fffefa"
    sea: str = "#9ac6d9"
    lake: str = "#9cd0dd"
    surf: str = "#e9f6f3"
    beach: str = "#f7efd6"
    coast: str = "#4d7f9b"
    foreign: tuple[str, ...] = ("#d0d8c2", "#e0d1cb", "#d1d3da", "#dbd8c4", "#c9d8d2", "#dad0d9")
    unknown: str = "#ff4fd8"
    grid: str = "#4a4030"
    edge: str = "#6f6553"
    river: str = "#5aaadb"
    river_bank: str = "#3580b5"
    border: str = "#b5233d"
    border_band: str = "#48dc4058"
    barrier: str = "#57402f"
    ferry: str = "#1f4d72"
    city: str = "#fffdf6"
    city_ring: str = "#3a3029"
    town: str = "#ecd3c0"
    """The ground of a city of several hexes."""
    houses: str = "#c9977c"
    coin: str = "#ffe9a8"
    start: str = "#ffd866"
    start_ring: str = "#9c2a1e"
    start_text: str = "#2a231d"
    text: str = "#2a231d"
    halo: str = "#d0faf3dc"
    water_text: str = "#1d5c8c"
    land_text: str = "#6b4d26"
    country_text: str = "#66625e"
    country_halo: str = "#90dcdbd2"
    dot: str = "#4a4030"
    """Of a hex's dot and its name."""
    wash: float = 0
    """How much white is stirred into the colours that a map declares, and more into dark ones."""


@dataclass(frozen=True)
class Style:
    grid: bool = True
    hex_names: bool = False
    inks: Inks = field(default_factory=Inks)
    hidden: frozenset[Layer] = frozenset()
    solid_grid: bool = False
    dots: bool = False
    """One in the centre of each hex."""
    patterns: bool = False
    """Whether terrains and players are told apart without colour."""
    name_size: float = 1

    def shows(self, layer: Layer) -> bool:
        return layer not in self.hidden
