"""A made-up map of 200 by 160 hexes, as full as a real one, for timing things."""

import math
import random
from dataclasses import replace
from functools import cache

from dampfross.engine.map import KEY_NUMBERS, City, Country, Hex, Label, Map, River, Side
from dampfross.engine.map.layout import corner_sides

COLUMNS, ROWS, CITIES = 200, 160, 300
_SYLLABLES = "al bern bruck burg dorf eck fels furt gau hau heim lin mar neu ober ro sen stadt"


@cache
def large_map():
    """The same map every time: 300 cities, 40 named rivers, 30 labels and 4 foreign countries."""
    lot = random.Random(1)
    height, rough = _landscape(lot), _landscape(lot)

    def symbol(row, column):
        level = height(row, column)
        if level < -0.9:
            return "~"
        crag = rough(2 * row, 2 * column) + lot.uniform(-0.3, 0.3)
        return "^" if crag > 0.7 else "o" if crag < -2.1 else "."

    rows = ("".join(symbol(row, column) for column in range(COLUMNS)) for row in range(ROWS))
    map = Map("Large", tuple(rows))
    land = [at for at in map.grid if map.is_land(at)]
    names = iter(_names(lot, CITIES + 80))
    sites = lot.sample([at for at in land if at.row % 4 == at.column % 4 == 2], CITIES)
    home = [at for at in sites if _country_of(at) is None]
    numbers = dict(zip(home, KEY_NUMBERS, strict=False))
    cities = [
        City(next(names), at, (numbers[at],) if at in numbers else (), at in home[:3])
        for at in sites
    ]
    borders = {
        Side.between(at, other)
        for at in land
        for other in map.grid.neighbours(at)
        if map.is_land(other) and _country_of(at) != _country_of(other)
    }
    seeds = [[at for at in land if _country_of(at) == index][::97] for index in range(4)]
    return replace(
        map,
        cities=tuple(cities),
        rivers=tuple(River(next(names), _course(map, lot, at)) for at in lot.sample(land, 40)),
        borders=tuple(sorted(borders)),
        countries=tuple(Country(next(names), tuple(at)) for at in seeds),
        labels=tuple(Label(next(names), at) for at in lot.sample(land, 30)),
    )


def _landscape(lot):
    waves = [
        (lot.uniform(-pace, pace), lot.uniform(-pace, pace), lot.uniform(0, 7), 0.25 / pace**0.3)
        for pace in (0.06, 0.12, 0.25, 0.5)
        for _ in range(3)
    ]
    return lambda y, x: sum(size * math.sin(a * x + b * y + phase) for a, b, phase, size in waves)


def _names(lot, count):
    syllables, names = _SYLLABLES.split(), {}
    while len(names) < count:
        names["".join(lot.sample(syllables, lot.randint(2, 3))).capitalize()] = None
    return names


def _country_of(at):
    """The four corners are foreign."""
    corners = [Hex(row, column) for row in (0, ROWS) for column in (0, COLUMNS)]
    return next((n for n, corner in enumerate(corners) if math.dist(at, corner) < 45), None)


def _course(map, lot, spring):
    """Sides that wander in one direction, until the water or for 90 of them."""
    layout, heading = map.layout, lot.uniform(0, 2 * math.pi)
    corner, sides = layout.corners(spring)[0], []
    while len(sides) < 90:
        heading += lot.uniform(-0.25, 0.25)
        ways = [
            (side, end)
            for side in corner_sides(corner)
            if side not in sides and all(map.is_land(at) for at in side)
            for end in layout.side_corners(side)
            if end != corner
        ]
        if not ways:
            break
        x, y = math.cos(heading), math.sin(heading)
        side, corner = max(ways, key=lambda way: _along(layout.corner_point(way[1]), x, y))
        sides.append(side)
    return tuple(sides)


def _along(point, x, y):
    return point[0] * x + point[1] * y
