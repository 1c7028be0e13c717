"""Mends of foreign countries' entries. Their borders are in `sides`."""

from collections.abc import Iterator
from dataclasses import replace

from dampfross.engine.aids.mends.cities import leave_abroad
from dampfross.engine.aids.mends.mend import Offer, index_of, nearest_hexes
from dampfross.engine.aids.mends.sides import close_border
from dampfross.engine.checks import Problem
from dampfross.engine.map import Hex, Map, find_territory
from dampfross.engine.map.editing import tidy_name, with_entry, without_entry
from dampfross.engine.map.edits.items import rename_references
from dampfross.engine.map.territory import flood_land
from dampfross.engine.messages import Message


def unite(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    second = map.countries[index]
    first = [tidy_name(it.name) for it in map.countries].index(tidy_name(second.name))

    def united() -> Iterator[Map]:
        marks = tuple(dict.fromkeys((*map.countries[first].at, *second.at)))
        countries = without_entry(_with_marks(map, first, marks).countries, index)
        yield rename_references(
            replace(map, countries=countries), second.name, countries[first].name
        )

    yield Message("unite", "Make them one country"), united


def keep_starts_home(map: Map, problem: Problem) -> Iterator[Offer]:
    yield from close_border(map, problem)
    yield from leave_abroad(map, problem)


def move_mark(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    country = map.countries[index]
    others = tuple(at for at in country.at if at not in problem.hexes)

    def moved() -> Iterator[Map]:
        claimed = {*find_territory(map), *flood_land(map, [it.at for it in map.start_cities])}
        free = nearest_hexes(
            map, problem.hexes[0], lambda at: map.is_land(at) and at not in claimed
        )
        return (_with_marks(map, index, (*others, at)) for at in free)

    if not country.at:
        title = Message("delete-country", "Delete {country}", country=country.name)
        yield title, lambda: [replace(map, countries=without_entry(map.countries, index))]
    elif any(map.is_land(at) for at in others):
        title = Message("delete-mark", "Delete this mark")
        yield title, lambda: [_with_marks(map, index, others)]
    else:
        yield Message("move-mark", "Move the mark to the nearest land beyond a border"), moved


def _with_marks(map: Map, index: int, marks: tuple[Hex, ...]) -> Map:
    country = replace(map.countries[index], at=marks)
    return replace(map, countries=with_entry(map.countries, index, country))
