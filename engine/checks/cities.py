"""Where cities stand, and their key numbers."""

from collections import defaultdict
from collections.abc import Iterator

from dampfross.engine.checks.problem import Pointer, Problem, error, warning
from dampfross.engine.checks.terrain import is_off_board
from dampfross.engine.map import KEY_NUMBERS, City, Hex, Map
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
    by_hex = defaultdict(list)
    for index, city in enumerate(map.cities):
        by_hex[city.at].append(index)
        if is_off_board(map, city.at):
            message = Message(
                "off-map",
                "{city} is at {at}, which is not on the board. Move it onto land.",
                city=city.name,
                at=city.at,
            )
            yield error(message, ("cities", index, "at"), [city.at])
        elif map.is_water(city.at):
            message = Message(
                "city-on-water",
                "{city} stands in the water at {at}. Move it, or paint land under it.",
                city=city.name,
                at=city.at,
            )
            yield error(message, ("cities", index, "at"), [city.at])
    for at, indices in by_hex.items():
        if len(indices) > 1:
            message = Message(
                "shared-hex",
                "{cities} share the hex {at}. Give each city a hex of its own.",
                cities=some([map.cities[index].name for index in indices]),
                at=at,
            )
            yield error(message, ("cities", indices[1], "at"), [at])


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
        if len(found) > 1:
            cities = list(dict.fromkeys(city for city, _ in found))
            message = Message(
                "duplicate-number",
                "The number {number} is given more than once, to {cities}. Keep only one.",
                number=number,
                cities=some([city.name for city in cities]),
            )
            yield error(message, found[1][1], (city.at for city in cities))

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
        for at in map.layout.neighbours(city.at):
            if at in earlier:
                message = Message(
                    "cities-too-close",
                    "{one} and {other} are on neighbouring hexes, so a single link earns a bonus. "
                    "Move them apart, or make them one city with several numbers.",
                    one=earlier[at].name,
                    other=city.name,
                )
                yield warning(message, ("cities", index, "at"), [at, city.at])
        earlier[city.at] = city
