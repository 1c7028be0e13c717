"""What is shown of a board, and in which colours."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Inks:
    """The colours of a board, as `#rrggbb` or `#aarrggbb`."""

    plain: str = "#f4ebcf"
    mountain: str = "#e3cfa0"
    rock_light: str = "#f3e6c3"
    rock_shade: str = "#c4a672"
    rock_line: str = "#a08254"
    sea: str = "#a3c9dc"
    lake: str = "#a9d5e2"
    shallows: tuple[str, str] = ("#b3d5e3", "#c7e2ea")
    """From the open water toward the shore."""
    coast: str = "#5b8ba6"
    foreign: tuple[str, ...] = ("#d3d8c5", "#dfd2cb", "#d2d3d9", "#ddd9c3", "#cbd8d2", "#dad0d8")
    unknown: str = "#ff4fd8"
    grid: str = "#4a4030"
    edge: str = "#7d7564"
    river: str = "#4f9fd1"
    border: str = "#b8324b"
    border_band: str = "#42d6455f"
    barrier: str = "#4b3b2c"
    ferry: str = "#28587d"
    city: str = "#fffdf6"
    city_ring: str = "#3a3029"
    start: str = "#ffd970"
    start_ring: str = "#9c2a1e"
    text: str = "#2a231d"
    halo: str = "#f8f2de"
    water_text: str = "#276592"
    land_text: str = "#6b5230"
    country_text: str = "#6c6a66"


@dataclass(frozen=True)
class Style:
    grid: bool = True
    hex_names: bool = False
    inks: Inks = field(default_factory=Inks)
