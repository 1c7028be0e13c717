"""How a traced map compares with the truth, hex by hex through the picture's pixels."""

from collections import Counter
from typing import NamedTuple

import numpy as np
from scipy.spatial import KDTree

from dampfross.engine.geo.spelling import folded
from dampfross.engine.map import Side
from dampfross.engine.tracing.pins import perspective
from dampfross.engine.tracing.readings import present_letters
from dampfross.engine.tracing.warp import Bend, Warp


class Spot(NamedTuple):
    """A hex of the printed board."""

    pixel: tuple
    terrain: str
    """A symbol, or "city", or "other" for a terrain that is not a standard one."""
    numbers: tuple = ()
    names: tuple = ()
    """Any of them will do."""


def spots_of(truth, photo):
    hexes = [at for at in truth.grid if truth.is_on_board(at)]
    pixels = photo.pixels([truth.layout.centre(at) for at in hexes]).tolist()
    return {
        at: Spot(pixel, "city", city.numbers, (city.name,))
        if (city := truth.city_at(at)) and city.numbers
        else Spot(pixel, truth.symbol_at(at))
        for at, pixel in zip(hexes, pixels, strict=True)
    }


def matched(map, size, spots):
    """For each spot the traced hex, and how far off that is. One beyond the sheet has None."""
    hexes = list(map.grid)
    warp = Warp(perspective(map.underlay.pins), Bend.of(map.underlay.bend, size))
    pixels = KDTree(warp(np.array([map.layout.centre(at) for at in hexes])))
    away, places = pixels.query([it.pixel for it in spots.values()])
    away /= pixels.query(pixels.data[places], 2)[0][:, 1]
    return {
        key: (hexes[n] if it < 0.5 else None, it)
        for key, n, it in zip(spots, places, away, strict=True)
    }


def score(map, size, spots, truth=None):
    """Counts. What was found in excess counts against the total, and lake and sea count as one."""
    match, letters, counts = matched(map, size, spots), present_letters(map), Counter()
    for key, spot in spots.items():
        at, away = match[key]
        city, symbol = at and map.city_at(at), at and map.symbol_at(at)
        terrain = "other" if at and symbol not in ".^o~_" else symbol
        is_found = bool(at) and map.is_on_board(at)
        is_right = (
            bool(city)
            if spot.terrain == "city"
            else terrain == spot.terrain or {terrain, spot.terrain} == {"o", "~"}
        )
        counts.update(hexes=1, hexes_right=int(is_right), found=int(is_found))
        counts.update(
            on_grid=int(is_found and away <= 0.1),
            marked=int(not is_right and letters.get(at, "").isupper()),
        )
        if spot.terrain == "city":
            name = city and folded(city.name)
            counts.update(cities=1, cities_right=int(is_right), named=1)
            counts.update(numbers_right=int(bool(city) and city.numbers == spot.numbers))
            counts.update(names_right=int(name in [folded(it) for it in spot.names]))
        elif city:
            counts.update(cities=1, false_cities=1)
    counts["beyond"] = sum(map.is_on_board(at) for at in map.grid) - counts["found"]
    counts["doubtful"] = sum(it.isupper() for it in letters.values())
    if truth:
        printed = {at for at, _ in match.values()}
        counts["hexes"] += counts["beyond"]
        counts["marked"] += sum(
            it.isupper() for at, it in letters.items() if at not in printed and map.is_on_board(at)
        )
        for printed, read in (
            (truth.river_sides, map.river_sides),
            (truth.borders, map.border_sides),
        ):
            ends = [
                [match[at][0] for at in it] for it in printed if all(truth.is_land(at) for at in it)
            ]
            right = len(read & {Side.between(*it) for it in ends if all(it)})
            counts.update(sides=len(ends) + len(read) - right, sides_right=right)
    return counts


def shares(counts):
    wrong = counts["hexes"] - counts["hexes_right"]
    parts = {
        "grid": (counts["on_grid"], counts["found"]),
        "hexes": (counts["hexes_right"], counts["hexes"]),
        "marked": (counts["marked"], wrong),
        "cities": (counts["cities_right"], counts["cities"]),
        "numbers": (counts["numbers_right"], counts["named"]),
        "names": (counts["names_right"], counts["named"]),
        "sides": (counts["sides_right"], counts["sides"]),
    }
    return {key: part / whole for key, (part, whole) in parts.items() if whole}
