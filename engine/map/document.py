"""The map as its designer sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from itertools import pairwise
from typing import Any

from dampfross.engine.map.features import (
    NOT_LAND_SYMBOLS,
    PLAIN,
    STANDARD_TERRAINS,
    VOID,
    WATER_SYMBOLS,
    City,
    Country,
    Crossing,
    Ferry,
    Label,
    Naming,
    Projection,
    River,
    SpecialRuns,
    Terrain,
    Underlay,
)
from dampfross.engine.map.grid import Grid
from dampfross.engine.map.hexes import Hex, Side, flattened, unflattened
from dampfross.engine.map.layout import Layout
from dampfross.engine.map.motion import Motion
from dampfross.engine.map.names import HexNames

MAX_SIZE = 500
"""The most rows, and the most columns, that a map may have."""
MAX_CITIES = 1000
_SIDES = "borders", "barriers"


@dataclass(frozen=True)
class Map:
    """An immutable map. An edit makes a new one, which shares all that did not change.

    A map is lenient: it can hold a city in the sea, a side between hexes that are not neighbours,
    or rows of unequal length. The checks report such things, and a `Board` refuses them.
    """

    name: str
    terrain: tuple[str, ...]
    """One string a row, one symbol a hex."""
    layout: Layout = Layout.ODD_R
    author: str = ""
    notes: str = ""
    terrains: tuple[Terrain, ...] = ()
    """The kinds of terrain that this map declares beyond the standard ones."""
    cities: tuple[City, ...] = ()
    rivers: tuple[River, ...] = ()
    borders: tuple[Side, ...] = ()
    barriers: tuple[Side, ...] = ()
    countries: tuple[Country, ...] = ()
    ferries: tuple[Ferry, ...] = ()
    crossings: tuple[Crossing, ...] = field(default=(), kw_only=True)
    labels: tuple[Label, ...] = ()
    players: tuple[int, ...] = field(default=(), kw_only=True)
    """The numbers of players that the board is meant for. Empty if it does not say."""
    starts: Mapping[int, tuple[str, ...]] = field(default_factory=dict, hash=False, kw_only=True)
    """For a number of players, that many places: a start city's name for each."""
    shared_numbers: tuple[int, ...] = field(default=(), kw_only=True)
    """The key numbers that several cities may carry."""
    naming: Naming | None = field(default=None, kw_only=True)
    special_runs: SpecialRuns | None = None
    rules: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """This map's changes to the rules, nested as in a rules file."""
    rules_name: str = field(default="", kw_only=True)
    """What the designer calls them."""
    underlay: Underlay | None = None
    projection: Projection | None = None
    """Where on earth the board lies, if it was drafted from the atlas."""
    source: str | None = field(default=None, compare=False, repr=False)
    """The text that the map was read from. Saving edits it, so that comments survive."""
    motions: tuple[Motion, ...] = field(default=(), compare=False, repr=False, kw_only=True)
    """How the whole sheet has moved since then, so that a comment can stay with its side."""

    @classmethod
    def blank(
        cls,
        name: str,
        rows: int,
        columns: int,
        layout: Layout = Layout.ODD_R,
        ground: Terrain = PLAIN,
    ) -> "Map":
        return cls(name, (ground.symbol * columns,) * rows, layout)

    def __getstate__(self) -> dict[str, Any]:
        # Worker processes get the map without its caches.
        state = {it.name: getattr(self, it.name) for it in fields(self)}
        return state | {key: flattened(state[key]) for key in _SIDES}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, **{key: unflattened(state[key]) for key in _SIDES})

    @cached_property
    def grid(self) -> Grid:
        return Grid(self.layout, len(self.terrain), max(map(len, self.terrain), default=0))

    @cached_property
    def names(self) -> HexNames:
        """The hexes' names as they are printed on the board."""
        return HexNames(self.grid, self.naming if self.naming and self.naming.is_sound else None)

    @cached_property
    def terrain_by_symbol(self) -> Mapping[str, Terrain]:
        return {kind.symbol: kind for kind in (*reversed(self.terrains), *STANDARD_TERRAINS)}

    @cached_property
    def impassable_symbols(self) -> frozenset[str]:
        return frozenset(key for key, kind in self.terrain_by_symbol.items() if kind.impassable)

    @cached_property
    def not_land_symbols(self) -> frozenset[str]:
        return NOT_LAND_SYMBOLS | self.impassable_symbols

    @property
    def symbols(self) -> str:
        """Every hex's symbol, by id."""
        if len(symbols := "".join(self.terrain)) == len(self.grid):
            return symbols
        return "".join(row.ljust(self.grid.columns, VOID.symbol) for row in self.terrain)

    def symbol_at(self, at: Hex) -> str:
        """The terrain symbol of any hex; beyond the edge it is that of `VOID`."""
        row, column = at
        if 0 <= row < len(self.terrain) and 0 <= column < len(self.terrain[row]):
            return self.terrain[row][column]
        return VOID.symbol

    def is_on_board(self, at: Hex) -> bool:
        return self.symbol_at(at) != VOID.symbol

    def is_land(self, at: Hex) -> bool:
        """Whether track and cities can be there. Impassable terrain is neither land nor water."""
        return self.symbol_at(at) not in self.not_land_symbols

    def is_water(self, at: Hex) -> bool:
        return self.symbol_at(at) in WATER_SYMBOLS

    def city_at(self, at: Hex) -> City | None:
        return self._cities_by_hex.get(at)

    @cached_property
    def _cities_by_hex(self) -> Mapping[Hex, City]:
        return {at: city for city in reversed(self.cities) for at in city.hexes}

    @property
    def numbered_cities(self) -> tuple[City, ...]:
        return tuple(city for city in self.cities if city.numbers)

    @property
    def start_cities(self) -> tuple[City, ...]:
        """The cities marked as starts, or every numbered city if none is."""
        return tuple(city for city in self.cities if city.start) or self.numbered_cities

    def course(self, steps: Sequence[Hex]) -> list[Hex]:
        """A train's route, with the hexes of the ferries and crossings between its steps."""
        course = list(steps[:1])
        for ends in pairwise(steps):
            course += self._span_routes.get(ends, ends)[1:]
        return course

    @cached_property
    def _span_routes(self) -> Mapping[tuple[Hex, Hex], tuple[Hex, ...]]:
        routes = [it.route for it in self.ferries] + [it.route for it in self.crossings]
        return {(it[0], it[-1]): it for route in routes for it in (route, route[::-1]) if it}

    @cached_property
    def river_sides(self) -> frozenset[Side]:
        return frozenset(side for river in self.rivers for side in river.sides)

    @cached_property
    def border_sides(self) -> frozenset[Side]:
        return frozenset(self.borders)
