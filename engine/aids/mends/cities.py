"""Mends of where cities stand, and of their numbers."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from dampfross.engine.aids.mends.ferries import ferry_from_island
from dampfross.engine.aids.mends.mend import Offer, index_of, nearest_hexes
from dampfross.engine.checks import Problem
from dampfross.engine.map import KEY_NUMBERS, PLAIN, Hex, Map, find_territory
from dampfross.engine.map.editing import EditError, with_entry, without_entry
from dampfross.engine.map.edits.numbering import next_free_number, number_holders, share_number
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.kinds.cities import CITIES, keep_hexes, move_city
from dampfross.engine.map.kinds.starts import even_places, set_places
from dampfross.engine.map.territory import flood_land
from dampfross.engine.messages import Message

_MOST_STARTS = 4
_MOST_KEEPERS = 3
_WIDEST_GAP = 3


def move(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    city = map.cities[index]

    def moved() -> Iterator[Map]:
        others = [it for it in map.numbered_cities if city.numbers and it is not city]
        crowded = {at for it in others for own in it.hexes for at in map.layout.neighbours(own)}
        abroad = find_territory(map)
        abroad = {} if city.at in abroad else abroad

        def fits(at: Hex) -> bool:
            return map.is_land(at) and not (map.city_at(at) or at in crowded or at in abroad)

        for at in nearest_hexes(map, city.at, fits):
            with suppress(EditError):  # Its further hexes may find no room there.
                yield move_city(map, index, at)

    faulty = problem.hexes[0]
    if problem.pointer[2] == "also":
        title = Message("take-hex", "Take {at} from {city}", at=faulty, city=city.name)
        yield title, lambda: [keep_hexes(map, index, set(city.also) - {faulty})]
    elif map.is_land(city.at):
        yield Message("move-aside", "Move {city} aside", city=city.name), moved
    else:
        yield Message("move-ashore", "Move {city} to the nearest land", city=city.name), moved
    if problem.code == "city-on-water" and any(
        map.is_land(it) for it in map.layout.neighbours(faulty)
    ):
        title = Message("paint-land", "Paint land under {city}", city=city.name)
        yield title, lambda: [paint_terrain(map, [faulty], PLAIN.symbol)]


def join_hexes(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    city = map.cities[index]

    def joined() -> Iterator[Map]:
        between = (at for far in problem.hexes for at in map.layout.line(city.at, far)[1:])
        yield CITIES.edit(map, index, also=tuple(dict.fromkeys((*city.also, *between))))

    title = Message("take-hexes", "Take those hexes from {city}", city=city.name)
    yield title, lambda: [keep_hexes(map, index, city.also)]
    if all(map.layout.distance(city.at, at) <= _WIDEST_GAP for at in problem.hexes):
        yield Message("join-hexes", "Add the hexes between"), joined


def unshare(map: Map, problem: Problem) -> Iterator[Offer]:
    place = index_of(problem)
    title = Message("take-number", "Take {number} away", number=map.shared_numbers[place])
    yield title, lambda: [replace(map, shared_numbers=without_entry(map.shared_numbers, place))]


def take_number(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    number = map.cities[index].numbers[index_of(problem, 3)]
    if free := next_free_number(map):
        title = Message("change-number", "Change it to {number}", number=free)
    else:
        title = Message("take-number", "Take {number} away", number=number)
    yield title, lambda: [_traded(map, index, number, free)]


def keep_number(map: Map, problem: Problem) -> Iterator[Offer]:
    """The cities that lose it get free numbers, while there are any."""
    number = map.cities[index_of(problem)].numbers[index_of(problem, 3)]
    holders = list(dict.fromkeys(number_holders(map)[number]))

    def kept_by(keeper: int) -> Iterator[Map]:
        mended = _traded(map, keeper, number, number)
        for index in holders:
            if index != keeper:
                mended = _traded(mended, index, number, next_free_number(mended))
        yield mended

    for keeper in holders[:_MOST_KEEPERS]:
        name = map.cities[keeper].name
        title = Message("keep-number", "Leave {number} to {city}", number=number, city=name)
        yield title, partial(kept_by, keeper)
    if len(holders) > 1 and number not in map.shared_numbers:
        title = Message("share-number", "Let them share {number}", number=number)
        yield title, lambda: [share_number(map, holders[0], number)]


def _traded(map: Map, index: int, old: int, new: int | None) -> Map:
    others = [number for number in map.cities[index].numbers if number != old]
    return _with_numbers(map, index, sorted([*others, new] if new else others))


def _with_numbers(map: Map, index: int, numbers: list[int]) -> Map:
    city = replace(map.cities[index], numbers=tuple(numbers))
    return replace(map, cities=with_entry(map.cities, index, city))


def hand_out(map: Map, problem: Problem) -> Iterator[Offer]:
    def numbered() -> Iterator[Map]:
        from dampfross.engine.aids.key_numbers import likely_weights, number_cities

        weights = likely_weights(map)
        yield number_cities(map, weights, KEY_NUMBERS)
        if problem.code == "too-few-cities":
            yield number_cities(map, [min(weight, 1) for weight in weights])

    if sum(map.is_land(city.at) for city in map.cities) >= 2:
        if problem.code == "too-few-cities":
            yield Message("number-cities", "Give the cities numbers"), numbered
        elif len(map.numbered_cities) >= 2:
            yield Message("hand-out", "Hand out the free numbers"), numbered


def mark_starts(map: Map, problem: Problem) -> Iterator[Offer]:
    """Only where a few cities stand out by their numbers."""
    most = max((len(city.numbers) for city in map.cities), default=0)
    largest = [index for index, city in enumerate(map.cities) if len(city.numbers) == most]

    def marked() -> Iterator[Map]:
        mended = map
        for index in largest:
            mended = CITIES.edit(mended, index, start=True)
        yield mended

    if most and len(largest) <= _MOST_STARTS and len(largest) < len(map.numbered_cities):
        names = [map.cities[index].name for index in largest]
        yield Message("mark-starts", "Let players start in {cities}", cities=names), marked


def move_start(map: Map, problem: Problem) -> Iterator[Offer]:
    """Where no city is marked, all are starts, so all the others are marked instead."""
    stuck = map.cities[index_of(problem)]
    others = [it for it in map.start_cities if it is not stuck] or map.numbered_cities

    def unmarked() -> Iterator[Map]:
        cities = (replace(it, start=it is not stuck and it in others) for it in map.cities)
        mended = replace(map, cities=tuple(cities))
        for players, places in map.starts.items():
            mended = set_places(mended, players, even_places(mended, players, places))
        yield mended

    yield Message("unmark-start", "Let nobody start in {city}", city=stuck.name), unmarked


def reach(map: Map, problem: Problem) -> Iterator[Offer]:
    index = index_of(problem)
    city = map.cities[index]
    if "country" not in problem.message.params:
        yield from ferry_from_island(map, city.at)
    elif len(map.numbered_cities) > 2:
        yield _without_numbers(map, index)


def leave_abroad(map: Map, problem: Problem) -> Iterator[Offer]:
    """For the only numbered city in a country, where it counts as a start for want of others."""
    land = flood_land(map, problem.hexes[-1:])
    there = [city for city in map.numbered_cities if city.at in land]
    if len(there) == 1 and not there[0].start and len(map.numbered_cities) > 2:
        yield _without_numbers(map, map.cities.index(there[0]))


def _without_numbers(map: Map, index: int) -> Offer:
    title = Message("take-numbers", "Take the numbers from {city}", city=map.cities[index].name)
    return title, lambda: [_with_numbers(map, index, [])]
