"""Which land is foreign, and which hexes a place's name stands for."""

from collections import deque
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypeAlias

from dampfross.engine.map.document import Map
from dampfross.engine.map.features import MOUNTAIN, SpecialRow
from dampfross.engine.map.hexes import Hex, HexNameError
from dampfross.engine.messages import tr

Territory: TypeAlias = Mapping[Hex, str]
"""For each foreign hex, the name of its country. Land that is not in it is home."""


def flood_land(map: Map, seeds: Iterable[Hex]) -> dict[Hex, Hex | None]:
    """The land that `seeds` reach without crossing a border, nearest first.

    Each hex leads to the one before it on a shortest way from a seed; seeds lead to None.
    """
    came_from: dict[Hex, Hex | None] = {seed: None for seed in seeds if map.is_land(seed)}
    queue = deque(came_from)
    borders, steps = map.border_sides, map.layout.steps
    while queue:
        row, column = here = queue.popleft()
        for down, across in steps(here):
            # Most neighbours are known already, and a plain pair is made far sooner than a `Hex`.
            if (row + down, column + across) in came_from:
                continue
            there = Hex(row + down, column + across)
            if map.is_land(there) and (here, there) not in borders and (there, here) not in borders:
                came_from[there] = here
                queue.append(there)
    return came_from


def find_territory(map: Map) -> Territory:
    """Where countries overlap, which is an error, the first one keeps the land."""
    territory: dict[Hex, str] = {}
    for country in map.countries:
        seeds = [seed for seed in country.at if seed not in territory]
        territory.update(dict.fromkeys(flood_land(map, seeds), country.name))
    return territory


def place_hexes(map: Map, territory: Territory, name: str) -> list[Hex]:
    """The hexes that `name` means in the special-run table, or none if it is unknown.

    A name means the city and the country that bear it, or failing those a hex.
    """
    hexes = [at for city in map.cities if city.name == name for at in city.hexes]
    if any(country.name == name for country in map.countries):
        return hexes + [at for at, owner in territory.items() if owner == name and at not in hexes]
    if hexes:
        return hexes
    try:
        return [Hex.parse(name)]
    except HexNameError:
        return []


def row_hexes(map: Map, territory: Territory, row: SpecialRow) -> list[Hex]:
    """The hexes that a row of the special-run table leads to."""
    hexes = [at for name in row.to for at in place_hexes(map, territory, name)]
    if not row.lowland:
        return hexes
    return [at for at in hexes if map.symbol_at(at) != MOUNTAIN.symbol or map.city_at(at)]


def place_title(map: Map, name: str) -> str:
    """A name from the special-run table as people see it: a hex has its printed name."""
    if map.naming and name not in {it.name for it in map.cities} | {
        it.name for it in map.countries
    }:
        with suppress(HexNameError):
            return map.names.of(Hex.parse(name))
    return name


def row_places(map: Map, row: SpecialRow) -> str:
    """A row's places as people read them."""
    places = ", ".join(place_title(map, it) for it in row.to)
    return tr("{places} (lowland only)", places=places) if row.lowland else places
