"""One table of the cities as the rules see them."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.map import City, Map
from dampfross.engine.rules.values import Rules


class Town(NamedTuple):
    """A city with the ids of its hexes, of which the first stands for it."""

    city: City
    hexes: tuple[int, ...]
    bonus: int
    """What the bank pays for linking it first."""
    pays: bool
    """Whether it is a numbered home city, which alone pay any bonus."""


class Towns:
    """The cities that are on the sheet, in the map's order."""

    def __init__(self, map: Map, rules: Rules, foreign: NDArray[np.bool_]) -> None:
        self.of: dict[City, Town] = {}
        self.at: dict[int, Town] = {}
        """By the id of any of its hexes."""
        self.with_number: dict[int, tuple[Town, ...]] = {}
        for city in map.cities:
            if city.at in map.grid:
                hexes = tuple(map.grid.id_of(at) for at in city.hexes if at in map.grid)
                bonus = rules.money.city_bonus if city.bonus is None else city.bonus
                pays = bool(city.numbers) and not foreign[hexes[0]]
                town = self.of[city] = Town(city, hexes, bonus * pays, pays)
                self.at |= dict.fromkeys(hexes, town)
                for number in city.numbers:
                    self.with_number[number] = (*self.with_number.get(number, ()), town)

    def __iter__(self) -> Iterator[Town]:
        return iter(self.of.values())
