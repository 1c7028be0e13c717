import math
import random
from collections import Counter
from dataclasses import replace

import pytest

from dampfross.engine.aids.key_numbers import LARGE, ORDINARY, likely_weights, number_cities
from dampfross.engine.files import load_map
from dampfross.engine.map import KEY_NUMBERS, City, Hex, Layout, Map
from dampfross.engine.map.editing import EditError


def with_cities(hexes, layout=Layout.ODD_R):
    cities = tuple(City(f"City {n}", at) for n, at in enumerate(hexes))
    return replace(Map.blank("Sheet", 80, 80, layout), cities=cities)


def scattered(count, seed=0):
    sites = [Hex(row, column) for row in range(0, 80, 2) for column in range(0, 80, 2)]
    return with_cities(random.Random(seed).sample(sites, count))


def counts(map):
    return [len(city.numbers) for city in map.cities]


def spread(map):
    """The mean distance between two numbers of a region."""
    points = {n: map.layout.centre(city.at) for city in map.cities for n in city.numbers}
    pairs = [(a, b) for a in points for b in points if a < b and a // 10 == b // 10]
    return sum(math.dist(points[a], points[b]) for a, b in pairs) / len(pairs)


@pytest.mark.parametrize(
    ("cities", "shares"),
    [(1, {36: 1}), (2, {18: 2}), (20, {2: 16, 1: 4}), (36, {1: 36}), (300, {1: 36, 0: 264})],
)
def test_every_number_is_given_once_and_evenly(cities, shares):
    map = number_cities(scattered(cities), [1] * cities)
    assert sorted(n for city in map.cities for n in city.numbers) == list(KEY_NUMBERS)
    assert Counter(counts(map)) == shares
    assert number_cities(map, [1] * cities) == map


@pytest.mark.parametrize(("cities", "share"), [(20, 4), (30, 3), (33, 2), (36, 2), (300, 2)])
def test_large_cities_get_more_and_keep_to_one_region(cities, share):
    map = number_cities(scattered(cities), [LARGE] * 3 + [ORDINARY] * (cities - 3))
    assert counts(map)[:3] == [share] * 3
    assert max(counts(map)[3:]) < share
    assert all(len({n // 10 for n in city.numbers}) <= 1 for city in map.cities)


@pytest.mark.parametrize("layout", Layout)
def test_six_clusters_become_the_regions_from_north_to_south(layout):
    middles = [Hex(5, 40), Hex(15, 10), Hex(28, 70), Hex(45, 35), Hex(60, 5), Hex(74, 60)]
    sites = [(at, n) for n, it in enumerate(middles, 1) for at in layout.neighbours(it)]
    random.Random(1).shuffle(sites)
    map = number_cities(with_cities([at for at, _ in sites], layout), [1] * 36)
    assert [city.numbers[0] // 10 for city in map.cities] == [n for _, n in sites]


def test_of_many_cities_the_chosen_are_spread_out():
    map = number_cities(scattered(300), [1] * 300)
    sites = [city.at for city in map.numbered_cities]
    assert min(map.layout.distance(a, b) for a in sites for b in sites if a != b) >= 8


@pytest.mark.parametrize("seed", range(6))
def test_fixed_numbers_stay(seed):
    lot, map = random.Random(seed), scattered(30, seed)
    fixed = dict(zip(lot.sample(KEY_NUMBERS, 5 * seed + 1), range(30), strict=False))
    cities = list(map.cities)
    for number, index in fixed.items():
        cities[index] = replace(cities[index], numbers=(number, 99))
    map = number_cities(replace(map, cities=tuple(cities)), [1] * 30, fixed)
    assert all(number in map.cities[index].numbers for number, index in fixed.items())
    assert sorted(n for city in map.cities for n in city.numbers) == list(KEY_NUMBERS)


def test_germany_keeps_its_ports_unnumbered_and_grows_a_region_round_a_fixed_number():
    germany = load_map("germany-draft")
    weights = dict(zip((it.name for it in germany.cities), likely_weights(germany), strict=True))
    assert (weights["Berlin"], weights["Kiel"]) == (LARGE, ORDINARY)
    assert weights["Puttgarden"] == weights["Gedser"] == 0
    map = number_cities(germany, list(weights.values()), [65])
    assert spread(map) < 1.05 * spread(germany)
    assert [len(it.numbers) for it in map.cities] == [len(it.numbers) for it in germany.cities]
    sixties = {city.name for city in map.cities if city.numbers and city.numbers[0] > 60}
    assert {"München", "Passau"} <= sixties


def test_cities_that_could_not_be_linked_are_left_out():
    cities = tuple(City(str(n), Hex(0, n)) for n in (0, 1, 3, 4, 6))
    assert likely_weights(Map("Sheet", ("....~~.",), cities=cities)) == [1, 0, 1, 0, 0]


def test_without_a_city_it_is_refused():
    for map, weights in ((scattered(0), []), (scattered(2), [0, 0])):
        with pytest.raises(EditError, match="No city"):
            number_cities(map, weights)
