"""Foreign countries, and whether their borders hold."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from dampfross.engine.checks.problem import Pointer, Problem, error, warning
from dampfross.engine.checks.sides import corner_links
from dampfross.engine.checks.terrain import is_off_board
from dampfross.engine.map import Country, Hex, Map, Side, Territory, find_territory
from dampfross.engine.map.territory import flood_land
from dampfross.engine.messages import Message

Flood: TypeAlias = Mapping[Hex, Hex | None]
"""Hexes, nearest first, each leading to the one before it on the way from where the flood began."""


def leaking_land(map: Map, territory: Territory) -> Flood:
    """The land around those start cities that count as foreign, flooded from them."""
    return flood_land(map, [at for it in map.start_cities for at in it.hexes if at in territory])


def sound_territory(map: Map) -> Territory | None:
    """The foreign land, or None while a border is open, towards home or another country."""
    territory = find_territory(map)
    home_leaks = any(at in territory for city in map.start_cities for at in city.hexes)
    overlap = any(territory.get(at, it.name) != it.name for it in map.countries for at in it.at)
    return None if home_leaks or overlap else territory


def check_countries(map: Map, territory: Territory, leak: Flood) -> Iterator[Problem]:
    marks: dict[str, list[Hex]] = defaultdict(list)
    for country in map.countries:
        marks[country.name] += country.at
    land_of = cache(lambda name: flood_land(map, marks[name]))
    for index, country in enumerate(map.countries):
        pointer = ("countries", index, "at")
        yield from _seeds(map, country, pointer)
        if ways := [_way_back(leak, seed) for seed in country.at if seed in leak]:
            yield _open_border(map, country, min(ways, key=len), pointer)

        intruded = defaultdict(list)
        for seed in country.at:
            if seed not in leak and territory.get(seed, country.name) != country.name:
                intruded[territory[seed]].append(seed)
        for owner, seeds in intruded.items():
            ways = [_way_back(land_of(owner), seed) for seed in seeds]
            yield _overlap(country, owner, min(ways, key=len)[::-1], pointer)


def _seeds(map: Map, country: Country, pointer: Pointer) -> Iterator[Problem]:
    if not country.at:
        message = Message(
            "landless-country",
            "{country} has no land. Name a hex that lies in it, or delete it.",
            country=country.name,
        )
        yield warning(message, pointer)
    for index, seed in enumerate(country.at):
        if is_off_board(map, seed):
            message = Message(
                "off-map",
                "{country} is marked at {at}, which is not on the board. Move the mark onto its "
                "land.",
                country=country.name,
                at=seed,
            )
            yield error(message, (*pointer, index), [seed])
        elif map.symbol_at(seed) in map.impassable_symbols:
            message = Message(
                "landless-country",
                "{country} is marked at {at}, in impassable terrain, which claims no land for it. "
                "Move the mark onto its land.",
                country=country.name,
                at=seed,
            )
            yield warning(message, (*pointer, index), [seed])
        elif map.is_water(seed):
            message = Message(
                "landless-country",
                "{country} is marked at {at}, in the water, which claims no land for it. "
                "Move the mark onto its land.",
                country=country.name,
                at=seed,
            )
            yield warning(message, (*pointer, index), [seed])


def _open_border(map: Map, country: Country, way: list[Hex], pointer: Pointer) -> Problem:
    city = next(city for city in map.start_cities if way[-1] in city.hexes)
    if gap := _gap_on(map, way):
        message = Message(
            "open-border",
            "The border of {country} is open near {gap}, so the start city {city} counts as "
            "foreign. Close the gap.",
            country=country.name,
            gap=gap,
            city=city.name,
        )
    elif not city.start:
        message = Message(
            "open-border",
            "{city} lies in {country}, but while no start city is marked, players may begin in "
            "every city with a number. Take its numbers away, mark start cities, or draw a border.",
            city=city.name,
            country=country.name,
        )
    else:
        message = Message(
            "open-border",
            "The start city {city} lies in {country}: no border runs between it and {at}. "
            "Draw the border all the way, or choose another start city.",
            city=city.name,
            country=country.name,
            at=way[0],
        )
    return error(message, pointer, way)


def _overlap(country: Country, owner: str, way: list[Hex], pointer: Pointer) -> Problem:
    message = Message(
        "country-overlap",
        "{one} and {other} claim the same land: no border runs between {start} and {end}. "
        "Close the border between them, or delete one.",
        one=owner,
        other=country.name,
        start=way[0],
        end=way[-1],
    )
    return error(message, pointer, way)


def _way_back(flood: Flood, start: Hex) -> list[Hex]:
    way = [start]
    while (before := flood[way[-1]]) is not None:
        way.append(before)
    return way


def _gap_on(map: Map, way: list[Hex]) -> Side | None:
    """The side on the way that is next to where a border stops in the middle of the land."""
    layout, on_way = map.layout, set(way)
    loose_ends = [
        layout.corner_point(corner)
        for corner, onward in corner_links(layout, map.borders).items()
        if len(onward) == 1
        and all(map.is_land(at) for at in corner)
        and any(not on_way.isdisjoint(layout.around(at, 1)) for at in corner)
    ]
    if not loose_ends or len(way) < 2:
        return None

    def distance(step: tuple[Hex, Hex]) -> float:
        (x1, y1), (x2, y2) = layout.centre(step[0]), layout.centre(step[1])
        middle = (x1 + x2) / 2, (y1 + y2) / 2
        return sum(sorted(math.dist(middle, end) for end in loose_ends)[:2])

    return Side.between(*min(pairwise(way), key=distance))
