"""Edits of cities. Their key numbers are in `numbering`."""

from dataclasses import replace

from dampfross.engine.map.document import MAX_CITIES, Map
from dampfross.engine.map.editing import (
    EditError,
    checked_name,
    rename_place,
    with_entry,
    without_entry,
)
from dampfross.engine.map.features import City
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds.special_runs import move_places
from dampfross.engine.map.layout import Point
from dampfross.engine.messages import Message

_FURTHEST_NAME = 2000


def city_on(map: Map, at: Hex) -> int | None:
    """The index of the city in this hex."""
    return next((index for index, city in enumerate(map.cities) if city.at == at), None)


def site_refusal(map: Map, at: Hex) -> Message | None:
    """Why no further city can stand in this hex, or None if one can."""
    if not map.is_land(at):
        return Message("city-needs-land", "A city must stand on land.")
    if other := map.city_at(at):
        return Message("site-taken", "{city} stands there already.", city=other.name)
    return None


def check_city_count(count: int) -> None:
    if count > MAX_CITIES:
        raise EditError(
            Message("too-many-cities", "A map can have at most {most} cities.", most=MAX_CITIES)
        )


def place_city(map: Map, at: Hex, name: str, numbers: tuple[int, ...] = ()) -> Map:
    """The new city is the last of the list."""
    check_city_count(len(map.cities) + 1)
    if refusal := site_refusal(map, at):
        raise EditError(refusal)
    name = checked_name(name, [city.name for city in map.cities])
    return replace(map, cities=(*map.cities, City(name, at, numbers)))


def move_city(map: Map, index: int, to: Hex) -> Map:
    city = map.cities[index]
    if to != city.at and (refusal := site_refusal(map, to)):
        raise EditError(refusal)
    return with_city(map, index, replace(city, at=to))


def rename_city(map: Map, index: int, name: str) -> Map:
    city = map.cities[index]
    name = checked_name(name, [other.name for other in without_entry(map.cities, index)])
    return rename_place(with_city(map, index, replace(city, name=name)), city.name, name)


def mark_start(map: Map, index: int, start: bool) -> Map:
    city = replace(map.cities[index], start=start)
    return with_city(map, index, city)


def place_name(map: Map, index: int, offset: Point | None) -> Map:
    """Fix the middle of a city's name this far from the city, or with None leave it open."""
    city = replace(map.cities[index], name_offset=offset and name_offset(*offset))
    return with_city(map, index, city)


def name_offset(dx: float, dy: float) -> tuple[int, int]:
    """A distance in board units as a city keeps it.

    >>> name_offset(1.234, -50)
    (123, -2000)
    """
    x, y = (max(-_FURTHEST_NAME, min(round(100 * it), _FURTHEST_NAME)) for it in (dx, dy))
    return x, y


def remove_city(map: Map, index: int) -> Map:
    """The table of special runs forgets it."""
    without = replace(map, cities=without_entry(map.cities, index))
    return move_places(map, without, lambda at: at)[0]


def with_city(map: Map, index: int, city: City) -> Map:
    return replace(map, cities=with_entry(map.cities, index, city))
