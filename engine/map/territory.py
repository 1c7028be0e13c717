"""Which land is foreign, and which hexes a place's name stands for."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from dampfross.engine.map.document import Map
from dampfross.engine.map.hexes import Hex, HexNameError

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
    hexes = [city.at for city in map.cities if city.name == name]
    if any(country.name == name for country in map.countries):
        return hexes + [at for at, owner in territory.items() if owner == name and at not in hexes]
    if hexes:
        return hexes
    try:
        return [Hex.parse(name)]
    except HexNameError:
        return []
