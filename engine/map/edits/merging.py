"""Adding a piece's items to a map. Whatever has to be altered on the way is added to `notes`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError, unused_name, with_entry
from dampfross.engine.map.features import KEY_NUMBERS, City, Country, Ferry, River
from dampfross.engine.map.kinds.cities import check_city_count
from dampfross.engine.map.kinds.countries import country_named
from dampfross.engine.map.kinds.lines import sides_on_board
from dampfross.engine.map.kinds.terrains import free_symbol
from dampfross.engine.messages import Message, some

JOINS = frozenset({"joined-by-name"})
"""The codes of notes that say no more than that parts of one thing belong together."""

_Named = TypeVar("_Named", City, Ferry)


def add_terrains(map: Map, piece: Map, notes: list[Message]) -> tuple[Map, dict[str, str]]:
    """Declare the piece's terrains, unless the map has their names. Also gives their symbols."""
    symbols, declared, added = {}, list(map.terrains), []
    for kind in piece.terrains:
        own = next((it for it in declared if it.name == kind.name), None)
        if own is None:
            taken = {*map.terrain_by_symbol, *(it.symbol for it in declared), *"".join(map.terrain)}
            symbol = free_symbol(kind.name, taken) if kind.symbol in taken else kind.symbol
            if not symbol:
                raise EditError(
                    Message("no-symbol", "No symbol is free for “{name}”.", name=kind.name)
                )
            declared.append(own := replace(kind, symbol=symbol))
            added.append(kind.name)
        elif (own.build, own.climb) != (kind.build, kind.climb):
            notes.append(
                Message("terrain-differs", "“{name}” keeps this map's costs.", name=kind.name)
            )
        if piece.terrain_by_symbol[kind.symbol] is kind:
            symbols[kind.symbol] = own.symbol
    if added:
        notes.append(Message("terrains-added", "New terrain: {names}.", names=some(added)))
    return replace(map, terrains=tuple(declared)), symbols


def add_items(map: Map, piece: Map, notes: list[Message]) -> Map:
    """Cities and ferries whose names are taken get others; rivers and countries join namesakes."""
    check_city_count(len(map.cities) + len(piece.cities))
    renamed: list[Message] = []
    cities = _renamed(piece.cities, map.cities, renamed)
    ferries = _renamed(piece.ferries, map.ferries, renamed)
    if renamed:
        notes.append(Message("names-taken", "Renamed: {changes}.", changes=some(renamed)))
    known = {it.name for it in map.rivers if it.name}, {it.name for it in map.countries}
    joined = [it.name for it in piece.rivers if it.name in known[0]]
    joined += [it.name for it in piece.countries if it.name in known[1]]
    if joined:
        notes.append(Message("joined-by-name", "Added to {names}.", names=some(joined)))
    for river in piece.rivers:
        map = _with_river(map, river)
    for country in piece.countries:
        map = _with_country(map, country)
    return replace(
        map,
        cities=(*map.cities, *_renumbered(cities, map.cities, notes)),
        ferries=(*map.ferries, *ferries),
        labels=(*map.labels, *(it for it in piece.labels if it not in map.labels)),
    )


def _renamed(new: Sequence[_Named], old: Sequence[_Named], changes: list[Message]) -> list[_Named]:
    taken = {it.name for it in old}
    used, items = taken | {it.name for it in new}, []
    for item in new:
        if item.name in taken:
            used.add(name := unused_name(item.name, used))
            changes.append(Message("renamed", "{old} to {new}", old=item.name, new=name))
            item = replace(item, name=name)
        items.append(item)
    return items


def _renumbered(new: Sequence[City], old: Sequence[City], notes: list[Message]) -> list[City]:
    """A key number that is taken gives way to the lowest free one, for as long as there is one."""
    taken = {number for city in old for number in city.numbers}
    used = taken.union(*(city.numbers for city in new))
    free = (number for number in KEY_NUMBERS if number not in used)
    cities, changes, short = [], [], []
    for city in new:
        if not taken.isdisjoint(city.numbers):
            offered = [next(free, None) if it in taken else it for it in city.numbers]
            numbers = sorted(it for it in offered if it is not None)
            city = replace(city, numbers=tuple(numbers))
            if gained := [it for it in numbers if it not in used]:
                changes.append(Message("gets", "{city} gets {new}", city=city.name, new=gained))
            if None in offered:
                short.append(city.name)
        cities.append(city)
    if changes:
        notes.append(
            Message("numbers-taken", "Other key numbers: {changes}.", changes=some(changes))
        )
    if short:
        notes.append(
            Message("numbers-used-up", "No key number is free for {names}.", names=some(short))
        )
    return cities


def _with_river(map: Map, river: River) -> Map:
    sides = tuple(it for it in sides_on_board(map, river.sides) if it not in map.river_sides)
    if not sides:
        return map
    for index, other in enumerate(map.rivers):
        same = other.origin == river.origin if river.origin is not None else bool(river.name)
        if same and other.name == river.name:
            longer = replace(other, sides=other.sides + sides)
            return replace(map, rivers=with_entry(map.rivers, index, longer))
    return replace(map, rivers=(*map.rivers, replace(river, sides=sides)))


def _with_country(map: Map, country: Country) -> Map:
    """One that the map has already is given its new land by `refit_countries`."""
    if country_named(map, country.name) is None:
        return replace(map, countries=(*map.countries, country))
    return map
