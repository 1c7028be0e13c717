"""Which city has which key number."""

import re
from collections.abc import Iterable
from dataclasses import replace

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.features import KEY_NUMBERS
from dampfross.engine.map.kinds.cities import CITIES
from dampfross.engine.messages import Message


def number_holders(map: Map) -> dict[int, list[int]]:
    """For each of the 36 key numbers, the indexes of the cities that carry it."""
    holders: dict[int, list[int]] = {number: [] for number in KEY_NUMBERS}
    for index, city in enumerate(map.cities):
        for number in city.numbers:
            if number in holders:
                holders[number].append(index)
    return holders


def next_free_number(map: Map) -> int | None:
    return next((number for number, cities in number_holders(map).items() if not cities), None)


def set_numbers(map: Map, index: int, numbers: Iterable[int]) -> Map:
    """Give a city exactly these numbers. New ones are taken from other cities, unless shared."""
    wanted = set(numbers)
    if wanted == set(map.cities[index].numbers) and len(wanted) == len(map.cities[index].numbers):
        return map
    gained = wanted.difference(map.cities[index].numbers, map.shared_numbers)
    cities = list(map.cities)
    for i, city in enumerate(cities):
        if i == index:
            cities[i] = replace(city, numbers=tuple(sorted(wanted)))
        elif gained.intersection(city.numbers):
            cities[i] = replace(city, numbers=tuple(n for n in city.numbers if n not in gained))
    return replace(map, cities=tuple(cities))


def toggle_number(map: Map, index: int, number: int) -> Map:
    """Take the number from the city if it has it, and give it otherwise."""
    return set_numbers(map, index, set(map.cities[index].numbers) ^ {number})


def share_number(map: Map, index: int, number: int) -> Map:
    """The city gets the number too, and those that have it keep it."""
    shared = map.shared_numbers
    shared = shared if number in shared else tuple(sorted([*shared, number]))
    return give_number(replace(map, shared_numbers=shared), index, number)


def with_shared_numbers(map: Map) -> Map:
    """Exactly those are shared that several cities have."""
    shared = tuple(number for number, cities in number_holders(map).items() if len(cities) > 1)
    return replace(map, shared_numbers=shared)


def stop_sharing(map: Map, index: int, number: int) -> Map:
    """The number is this city's alone."""
    shared = tuple(it for it in map.shared_numbers if it != number)
    without = set_numbers(map, index, set(map.cities[index].numbers) - {number})
    return give_number(replace(without, shared_numbers=shared), index, number)


def swap_numbers(map: Map, one: int, other: int) -> Map:
    """The cities with these two numbers trade them. Either number may be free."""
    swap = {one: other, other: one}
    for index, city in enumerate(map.cities):
        if (one in city.numbers) != (other in city.numbers):
            map = CITIES.edit(
                map, index, numbers=tuple(sorted(swap.get(n, n) for n in city.numbers))
            )
    if (one in map.shared_numbers) != (other in map.shared_numbers):
        map = replace(map, shared_numbers=tuple(sorted(swap.get(n, n) for n in map.shared_numbers)))
    return map


def give_number(map: Map, index: int, number: int) -> Map:
    """The city gets the number, in addition to its own and as `set_numbers` says."""
    return set_numbers(map, index, {*map.cities[index].numbers, number})


def parse_numbers(text: str) -> list[int]:
    """Single numbers and ranges. A range has only the key numbers between its ends.

    >>> parse_numbers("11, 12 35"), parse_numbers("15-22")
    ([11, 12, 35], [15, 16, 21, 22])
    """
    numbers = []
    for word in re.findall(r"[^\s,;/]+", re.sub(r"\s*[-–]\s*", "-", text)):
        ends = word.split("-") if re.fullmatch("[^-]+-[^-]+", word) else [word]
        keys = [_key_number(end) for end in ends]
        numbers += [it for it in KEY_NUMBERS if min(keys) <= it <= max(keys)]
    return numbers


def _key_number(word: str) -> int:
    if not re.fullmatch("[1-6]{2}", word):
        raise EditError(
            Message(
                "not-a-key-number",
                "“{text}” is not a key number. Both of its two digits must be 1 to 6.",
                text=word,
            )
        )
    return int(word)
