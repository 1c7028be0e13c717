"""Where cities stand, and their key numbers."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from dampfross.engine.checks.problem import Pointer, Problem, error, warning
from dampfross.engine.checks.terrain import is_off_board
from dampfross.engine.map import KEY_NUMBERS, City, Hex, Map
from dampfross.engine.map.areas import pieces_of
from dampfross.engine.messages import Message, some


def check_cities(map: Map) -> Iterator[Problem]:
    yield from _places(map)
    yield from _numbers(map)
    if not any(city.start for city in map.cities):
        message = Message(
            "no-start-city",
            "No city is marked as a start, so players may begin in any numbered city. "
            "Mark the cities in which they should begin.",
        )
        yield warning(message, ("cities",))
    yield from _neighbours(map)


def _places(map: Map) -> Iterator[Problem]:
    by_hex: dict[Hex, dict[int, Pointer]] = defaultdict(dict)
    for index, city in enumerate(map.cities):
        faults: list[Problem] = []
        for at, pointer in _hexes_with_pointers(city, index):
            by_hex[at].setdefault(index, pointer)
            if message := _why_no_site(map, city, at):
                faults.append(error(message, pointer, [at]))
        yield from faults
        if not faults and len(pieces := pieces_of(map.layout, city.hexes)) > 1:
            apart = [at for at in city.also if at not in pieces[0]]
            message = Message(
                "city-apart",
                "{city} is not in one piece: nothing joins {hexes} to {at}. Add the hexes between "
                "them, or take these away.",
                city=city.name,
                hexes=some(apart),
                at=city.at,
            )
            yield error(message, ("cities", index, "also"), apart)
    for at, pointers in by_hex.items():
        if len(pointers) > 1:
            message = Message(
                "shared-hex",
                "{cities} share the hex {at}. Give each city a hex of its own.",
                cities=some([map.cities[index].name for index in pointers]),
                at=at,
            )
            yield error(message, list(pointers.values())[1], [at])


def _hexes_with_pointers(city: City, index: int) -> Iterator[tuple[Hex, Pointer]]:
    yield city.at, ("cities", index, "at")
    for place, at in enumerate(city.also):
        yield at, ("cities", index, "also", place)


def _why_no_site(map: Map, city: City, at: Hex) -> Message | None:
    if is_off_board(map, at):
        return Message(
            "off-map",
            "{city} is at {at}, which is not on the board. Move it onto land.",
            city=city.name,
            at=at,
        )
    if map.is_water(at):
        return Message(
            "city-on-water",
            "{city} stands in the water at {at}. Move it, or paint land under it.",
            city=city.name,
            at=at,
        )
    if map.symbol_at(at) in map.impassable_symbols:
        return Message(
            "city-on-water",
            "{city} stands at {at} in {terrain}, which is impassable. Move it, or paint other "
            "land under it.",
            city=city.name,
            at=at,
            terrain=map.terrain_by_symbol[map.symbol_at(at)].name,
        )
    return None


def _numbers(map: Map) -> Iterator[Problem]:
    holders: dict[int, list[tuple[City, Pointer]]] = defaultdict(list)
    for index, city in enumerate(map.cities):
        for place, number in enumerate(city.numbers):
            pointer = ("cities", index, "numbers", place)
            if number in KEY_NUMBERS:
                holders[number].append((city, pointer))
                continue
            message = Message(
                "bad-number",
                "{city} has the number {number}, which two dice cannot show. "
                "Use 11 to 66, with both digits from 1 to 6.",
                city=city.name,
                number=number,
            )
            yield error(message, pointer, [city.at])

    for number, found in holders.items():
        if number in map.shared_numbers:
            # Several cities may carry it, but none of them twice.
            repeats = (pair for pair in pairwise(found) if pair[0][0] is pair[1][0])
            found = list(next(repeats, ()))
        if len(found) > 1:
            cities = list(dict.fromkeys(city for city, _ in found))
            message = Message(
                "duplicate-number",
                "The number {number} is given more than once, to {cities}. Keep only one.",
                number=number,
                cities=some([city.name for city in cities]),
            )
            yield error(message, found[1][1], (city.at for city in cities))
    for place, number in enumerate(map.shared_numbers):
        if number not in KEY_NUMBERS:
            message = Message(
                "bad-number",
                "{number} is listed as a shared number, but two dice cannot show it. "
                "Use 11 to 66, with both digits from 1 to 6.",
                number=number,
            )
            yield error(message, ("shared_numbers", place))

    if len(map.numbered_cities) < 2:
        message = Message(
            "too-few-cities",
            "A game needs at least two cities with key numbers. Place cities and number them.",
        )
        yield error(message, ("cities",), (city.at for city in map.numbered_cities))
    if missing := [number for number in KEY_NUMBERS if number not in holders]:
        message = Message.counted(
            "missing-number",
            "No city has the number {numbers}, so that roll is repeated. Give it to a city.",
            "No city has the numbers {numbers}, so those rolls are repeated. Give them to cities.",
            len(missing),
            numbers=some(missing, 10),
        )
        yield warning(message, ("cities",))


def _neighbours(map: Map) -> Iterator[Problem]:
    earlier: dict[Hex, City] = {}
    for index, city in enumerate(map.cities):
        if not city.numbers or city.at in earlier:
            continue
        around = (at for own in city.hexes for at in map.layout.neighbours(own))
        touched = {earlier[at]: at for at in around if at in earlier and at not in city.hexes}
        for other, at in touched.items():
            message = Message(
                "cities-too-close",
                "{one} and {other} are on neighbouring hexes, so a single link earns a bonus. "
                "Move them apart, or make them one city with several numbers.",
                one=other.name,
                other=city.name,
            )
            yield warning(message, ("cities", index, "at"), [at, *city.hexes])
        earlier |= dict.fromkeys(city.hexes, city)
