"""Edits of foreign countries.

A map holds only borders and `at` hexes, while a designer thinks in land. So these edits are told
the territory as the designer sees it, and make the borders and `at` hexes agree with it.
"""

import math
from collections.abc import Collection, Iterable
from dataclasses import replace
from statistics import fmean

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import (
    EditError,
    checked_name,
    rename_place,
    with_entry,
    without_entry,
)
from dampfross.engine.map.features import Country
from dampfross.engine.map.hexes import Hex, Side
from dampfross.engine.map.kinds.lines import draw_border, erase_border
from dampfross.engine.map.territory import Territory
from dampfross.engine.messages import Message


def country_named(map: Map, name: str | None) -> int | None:
    return next((i for i, country in enumerate(map.countries) if country.name == name), None)


def name_country(map: Map, at: Hex, name: str) -> Map:
    """Make the land around `at` foreign: a new country, or more of the one with that name."""
    if not map.is_land(at):
        raise EditError(Message("country-needs-land", "A country must lie on land."))
    name = checked_name(name, ())
    index = country_named(map, name)
    if index is None:
        return replace(map, countries=(*map.countries, Country(name, (at,))))
    country = map.countries[index]
    grown = replace(country, at=tuple(dict.fromkeys((*country.at, at))))
    return replace(map, countries=with_entry(map.countries, index, grown))


def rename_country(map: Map, index: int, name: str) -> Map:
    country = map.countries[index]
    name = checked_name(name, [other.name for other in without_entry(map.countries, index)])
    countries = with_entry(map.countries, index, replace(country, name=name))
    return rename_place(replace(map, countries=countries), country.name, name)


def remove_country(map: Map, territory: Territory, index: int) -> Map:
    """Its land becomes home, and its border with the home land goes."""
    land = [at for at, owner in territory.items() if owner == map.countries[index].name]
    map, _ = move_border(map, territory, land, None)
    return replace(map, countries=without_entry(map.countries, index))


def paint_country(
    map: Map, territory: Territory, hexes: Iterable[Hex], name: str | None
) -> tuple[Map, Territory]:
    """Give the land among `hexes` to a country, which may be new, or with None make it home.

    A country that loses all its land is removed.
    """
    hexes = [at for at in hexes if map.is_land(at)]
    if not hexes:
        return map, territory
    map, after = move_border(map, territory, hexes, name)
    if name is not None and country_named(map, name) is None:
        map = replace(map, countries=(*map.countries, Country(name, ())))
    touched = {territory.get(at) for at in hexes} | {name}
    countries = []
    for country in map.countries:
        if country.name not in touched:
            countries.append(country)
        elif seeds := _seeds(map, after, country):
            countries.append(replace(country, at=seeds))
    return replace(map, countries=tuple(countries)), after


def move_border(
    map: Map, territory: Territory, hexes: Iterable[Hex], name: str | None
) -> tuple[Map, Territory]:
    """The quick half of `paint_country`, to show during a stroke. It leaves `at` hexes alone."""
    land = [at for at in hexes if map.is_land(at)]
    after = dict(territory)
    for at in land:
        if name is None:
            after.pop(at, None)
        else:
            after[at] = name
    wanted, unwanted = [], set()
    for at in land:
        for other in map.grid.neighbours(at):
            if map.is_land(other) and after.get(other) != name:
                wanted.append(Side.between(at, other))
            elif territory.get(at) != name or (name is not None and map.is_land(other)):
                # A border within home land stays: it may await its country's name.
                unwanted.add(Side.between(at, other))
    return draw_border(erase_border(map, unwanted), wanted), after


def keep_countries(map: Map, territory: Territory, painted: Iterable[Hex]) -> Map:
    """After terrain was painted: foreign land stays foreign if water cut it off or took an `at`."""
    flooded = {territory.get(at) for at in painted if not map.is_land(at)}
    countries = (
        replace(it, at=_seeds(map, territory, it) or it.at) if it.name in flooded else it
        for it in map.countries
    )
    return replace(map, countries=tuple(countries))


def refit_countries(
    map: Map,
    before: Territory,
    owners: Territory,
    changed: Collection[Hex],
    new: Iterable[Hex],
    *,
    cut: bool = False,
) -> tuple[Map, Territory]:
    """After some hexes were replaced, make borders and `at` hexes agree with `owners`.

    Land among the `new` hexes goes with the nearest other land, be that home or foreign.
    A country that has lost all its land is removed. With `cut`, any country may have lost hexes
    that are in neither territory any more.
    """
    if not before and not owners:
        return map, {}
    after = {at: name for at, name in owners.items() if map.is_land(at)}
    _spread(map, after, {at for at in new if map.is_land(at)})
    wanted, unwanted = [], set()
    for at in sorted(changed):
        for other in map.grid.neighbours(at):
            if after.get(at) == after.get(other):
                if before.get(at) != before.get(other):
                    unwanted.add(Side.between(at, other))
            elif map.is_land(at) and map.is_land(other):
                wanted.append(Side.between(at, other))
    map = draw_border(erase_border(map, unwanted), wanted)
    affected = {land.get(at) for land in (before, after) for at in (land if cut else changed)}
    countries = []
    for country in map.countries:
        if country.name not in affected:
            countries.append(country)
        elif seeds := _seeds(map, after, country):
            kept = (at for at in country.at if after.get(at) == country.name)
            countries.append(replace(country, at=tuple(dict.fromkeys((*kept, *seeds)))))
    return replace(map, countries=tuple(countries)), after


def _spread(map: Map, owners: dict[Hex, str], unclaimed: set[Hex]) -> None:
    around = {other for at in unclaimed for other in map.layout.neighbours(at)} - unclaimed
    reached = sorted(at for at in around if map.is_land(at))
    for here in reached:
        for there in map.layout.neighbours(here):
            if there in unclaimed and Side.between(here, there) not in map.border_sides:
                unclaimed.remove(there)
                reached.append(there)
                if here in owners:
                    owners[there] = owners[here]


def _seeds(map: Map, territory: Territory, country: Country) -> tuple[Hex, ...]:
    """One hex in each piece of the country's land; those that it has, where they still serve."""
    land = {at for at, owner in territory.items() if owner == country.name and map.is_land(at)}
    seeds = []
    for start in (*country.at, *sorted(land)):
        if start in land:
            piece = _take_piece(map, land, start)
            seeds.append(start if start in country.at else middle_of(map, piece))
    return tuple(seeds)


def _take_piece(map: Map, land: set[Hex], start: Hex) -> list[Hex]:
    piece = [start]
    land.remove(start)
    for here in piece:
        for there in map.layout.neighbours(here):
            if there in land and Side.between(here, there) not in map.border_sides:
                land.remove(there)
                piece.append(there)
    return piece


def middle_of(map: Map, hexes: Collection[Hex]) -> Hex:
    """That of the hexes which is nearest their centre of gravity."""
    xs, ys = zip(*(map.layout.centre(at) for at in hexes), strict=True)
    middle = fmean(xs), fmean(ys)
    return min(hexes, key=lambda at: math.dist(map.layout.centre(at), middle))
