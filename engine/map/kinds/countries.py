"""Foreign countries, and their edits.

A map holds only borders and `at` hexes, while a designer thinks in land. So these edits are told
the territory as the designer sees it, and make the borders and `at` hexes agree with it.
"""

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from statistics import fmean

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError, checked_name
from dampfross.engine.map.features import Country
from dampfross.engine.map.hexes import Hex, Side
from dampfross.engine.map.kinds.base import Cut, Form, ItemKind, Paste, Relocation
from dampfross.engine.map.kinds.codecs import HEX, TEXT, ListOf, Record
from dampfross.engine.map.kinds.lines import BORDERS
from dampfross.engine.map.territory import Territory
from dampfross.engine.messages import Message, tr


class CountryKind(ItemKind[Country]):
    """Only `at` hexes travel here. `refit_countries` then gives each country its land."""

    noun, form, colour = "country", Form.MARKS, "#7d5ba6"
    is_place = True

    def title(self) -> str:
        return tr("Country")

    def moved(self, item: Country, move: Relocation) -> Country | None:
        at = move.hexes(item.at)
        is_left = at or not item.at or item.name in move.territory.values()
        return replace(item, at=at) if is_left else None

    def copy(self, map: Map, cut: Cut) -> tuple[Country, ...]:
        carried = cut.whole_countries.union(cut.foreign.values())
        return tuple(
            replace(it, at=tuple(at for at in it.at if at in cut.area))
            for it in map.countries
            if it.name in carried
        )

    def clear(self, map: Map, cut: Cut) -> tuple[Country, ...]:
        return tuple(it for it in map.countries if it.name not in cut.whole_countries)

    def paste(self, map: Map, paste: Paste) -> tuple[Country, ...]:
        known, new = {it.name for it in map.countries}, dict[str, Country]()
        for country in paste.piece.countries:
            if country.name in known:
                paste.joined.append(country.name)
            else:
                new.setdefault(country.name, country)
        return (*map.countries, *new.values())

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted(
            "lost-countries", "the country {names}", "{n} countries ({names})", n, names=names
        )


COUNTRIES = CountryKind("countries", Record(Country, name=TEXT, at=ListOf(HEX)))


def lost_countries(before: Map, after: Map) -> tuple[str, ...]:
    left = {it.name for it in after.countries}
    return tuple(it.name for it in before.countries if it.name not in left)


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
    return COUNTRIES.edit(map, index, at=tuple(dict.fromkeys((*map.countries[index].at, at))))


def remove_country(map: Map, territory: Territory, index: int) -> Map:
    """Its land becomes home, and its border with the home land goes."""
    land = [at for at, owner in territory.items() if owner == map.countries[index].name]
    return COUNTRIES.without(move_border(map, territory, land, None)[0], index)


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
    return BORDERS.draw(BORDERS.erase(map, unwanted), wanted), after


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
    unclaimed = set(filter(map.is_land, new))
    around = {other for at in unclaimed for other in map.layout.neighbours(at)} - unclaimed
    for here, there in _spread(map, sorted(filter(map.is_land, around)), unclaimed):
        if here in after:
            after[there] = after[here]
    wanted, unwanted = [], set()
    for at in sorted(changed):
        for other in map.grid.neighbours(at):
            if after.get(at) == after.get(other):
                if before.get(at) != before.get(other):
                    unwanted.add(Side.between(at, other))
            elif map.is_land(at) and map.is_land(other):
                wanted.append(Side.between(at, other))
    map = BORDERS.draw(BORDERS.erase(map, unwanted), wanted)
    affected = {land.get(at) for land in (before, after) for at in (land if cut else changed)}
    countries = []
    for country in map.countries:
        if country.name not in affected:
            countries.append(country)
        elif seeds := _seeds(map, after, country):
            kept = (at for at in country.at if after.get(at) == country.name)
            countries.append(replace(country, at=tuple(dict.fromkeys((*kept, *seeds)))))
    return replace(map, countries=tuple(countries)), after


def _spread(map: Map, starts: Iterable[Hex], free: set[Hex]) -> Iterator[tuple[Hex, Hex]]:
    """Each step of a search that takes hexes out of `free`, nearest first, and stops at borders."""
    reached = list(starts)
    for here in reached:
        for there in map.layout.neighbours(here):
            if there in free and Side.between(here, there) not in map.border_sides:
                free.remove(there)
                reached.append(there)
                yield here, there


def _seeds(map: Map, territory: Territory, country: Country) -> tuple[Hex, ...]:
    """One hex in each piece of the country's land; those that it has, where they still serve."""
    land = {at for at, owner in territory.items() if owner == country.name and map.is_land(at)}
    seeds = []
    for start in (*country.at, *sorted(land)):
        if start in land:
            land.remove(start)
            piece = [start, *(there for _, there in _spread(map, [start], land))]
            seeds.append(start if start in country.at else middle_of(map, piece))
    return tuple(seeds)


def middle_of(map: Map, hexes: Collection[Hex]) -> Hex:
    """That of the hexes which is nearest their centre of gravity."""
    xs, ys = zip(*(map.layout.centre(at) for at in hexes), strict=True)
    middle = fmean(xs), fmean(ys)
    return min(hexes, key=lambda at: math.dist(map.layout.centre(at), middle))
