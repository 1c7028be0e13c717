"""What a designer asks for, and what comes back. All of it can be sent to another process."""

from dataclasses import dataclass
from typing import NamedTuple

from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message

LANGUAGES = ("local", "en", "de")
SIZES = range(200, 5001)
MOUNTAIN_SHARES = range(61)
RIVER_COUNTS = range(61)
CITY_COUNTS = range(6, 37)


class RegionError(DampfrossError):
    """No map can be drafted as asked. The message says what to try."""


class Box(NamedTuple):
    """In degrees. If `west` is greater than `east`, the box lies across 180 degrees."""

    west: float
    south: float
    east: float
    north: float


class RealCity(NamedTuple):
    name: str
    latitude: float
    longitude: float


class ListedCity(NamedTuple):
    name: str
    latitude: float
    longitude: float
    population: int | None = None


class OwnRiver(NamedTuple):
    name: str
    line: bytes


@dataclass(frozen=True)
class Geography:
    """A designer's own. Shapes are in degrees, as WKB, and empty if there are none."""

    outline: bytes = b""
    rivers: tuple[OwnRiver, ...] = ()
    lakes: tuple[bytes, ...] = ()
    towns: tuple[ListedCity, ...] = ()
    name: str = ""
    """Of the outline."""
    credits: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.outline or self.rivers or self.lakes or self.towns)


@dataclass(frozen=True)
class RegionRequest:
    """The home land is what the `places`, the `box` and the geography's outline have in common.

    With none of them, it is the land around `own_cities` and the rest of the geography.
    """

    places: tuple[str, ...] = ()
    """Names of countries or states, in English, German or their own language."""
    box: Box | None = None
    size: int = 900
    """About how many hexes of home land."""
    mountains: int | None = None
    """In per cent of the home land. With None, as many as suit the landscape."""
    rivers: int | None = None
    """How many at most, the greatest first. With None, as many as suit the board."""
    cities: int = 30
    """How many carry numbers, if there are towns enough. Pinned and own cities count too."""
    language: str = "local"
    pinned: tuple[str, ...] = ()
    excluded: tuple[str, ...] = ()
    own_cities: tuple[RealCity | ListedCity, ...] = ()
    """All go on the board, unless they are too many and can be chosen by their population."""
    name: str = ""
    """The map's. By default it is that of the region."""
    geography: Geography = Geography()


@dataclass(frozen=True)
class Draft:
    map: Map
    home_hexes: int
    mountains: int
    """In per cent of the home land."""
    remarks: tuple[Message, ...] = ()
    """Where the draft is not quite what was asked for."""


def check_request(request: RegionRequest) -> None:
    settings = [
        (Message("size", "The size"), request.size, SIZES),
        (Message("mountains", "The share of mountains"), request.mountains, MOUNTAIN_SHARES),
        (Message("rivers", "The number of rivers"), request.rivers, RIVER_COUNTS),
        (Message("cities", "The number of cities"), request.cities, CITY_COUNTS),
    ]
    for setting, value, allowed in settings:
        if value is not None and value not in allowed:
            raise RegionError(
                Message(
                    "out-of-range",
                    "{setting} must be from {least} to {most}, not {value}.",
                    setting=setting,
                    least=allowed[0],
                    most=allowed[-1],
                    value=value,
                )
            )
    if request.language not in LANGUAGES:
        raise RegionError(
            Message(
                "unknown-language",
                "The atlas has no names in “{language}”. It has {known}.",
                language=request.language,
                known=list(LANGUAGES),
            )
        )
    if not (request.places or request.box or request.own_cities or request.geography):
        raise RegionError(Message("no-region", "Name a country or a state, or choose a box."))
    if request.box:
        _check_box(Box(*request.box))


def _check_box(box: Box) -> None:
    across = all(abs(it) <= 180 for it in (box.west, box.east)) and box.west != box.east
    if not (across and -90 <= box.south < box.north <= 90):
        raise RegionError(
            Message(
                "bad-box",
                "A box is its west, south, east and north edges, in that order. West and east "
                "differ and lie from -180 to 180; south is less than north, both from -90 to 90.",
            )
        )
