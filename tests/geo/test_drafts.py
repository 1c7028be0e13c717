"""Drafts are held against what any school atlas shows."""

import pytest

from dampfross.engine.bots import play_game
from dampfross.engine.checks import check_map
from dampfross.engine.files import load_rules, map_text, read_map
from dampfross.engine.game import Board
from dampfross.engine.geo import Box
from dampfross.engine.map import KEY_NUMBERS, LAKE, MOUNTAIN, SEA, find_territory
from dampfross.engine.rules import rules_for
from tests.geo.support import city, drafted, hex_at, names, reached

BERING = Box(160, 58, -150, 72)


def symbol(map, at):
    return map.symbols[map.grid.id_of(at)]


@pytest.mark.parametrize("place", ["Germany", "Italy", "USA", "Luxembourg", "Russia", BERING])
def test_a_draft_is_ready_to_play(place):
    draft = drafted(box=place) if place is BERING else drafted(place)
    map = read_map(map_text(draft.map))
    rules = rules_for(map, load_rules("dampfross-expert"))
    assert check_map(map) == check_map(map, rules) == []
    numbers = sorted(it for each in map.cities for it in each.numbers)
    assert numbers == sorted([*KEY_NUMBERS, *map.shared_numbers])
    assert sum(it.start for it in map.cities) == 3
    assert 800 < draft.home_hexes < 1000
    assert all(it in map.notes for it in ("Natural Earth", "GeoNames", "CC BY 4.0", "Mapzen"))
    assert map.projection == draft.map.projection
    assert play_game(Board(map, rules), ["greedy"] * 3, seed=1).step is None


def test_germany_has_its_cities_rivers_and_neighbours():
    map = drafted("Germany").map
    assert names(it for it in map.cities if it.start) == {"Berlin", "Hamburg", "München"}
    assert names(map.cities) >= {"Köln", "Frankfurt am Main", "Stuttgart", "Leipzig", "Bremen"}
    assert names(map.rivers) >= {"Rhein", "Donau", "Elbe", "Main", "Neckar", "Saale", "Isar"}
    assert names(map.special_runs.table) >= {"Dänemark", "Polen", "Österreich", "Frankreich"}
    assert find_territory(map)[hex_at(map, 50.08, 14.42)] == "Tschechien"
    assert len(city(map, "Berlin").numbers) > 1


def test_mountains_go_by_relief_and_not_by_height():
    germany, states = drafted("Germany").map, drafted("USA").map
    harz, black_forest, munich_plain = (51.75, 10.6), (48.3, 8.2), (48.3, 11.7)
    assert symbol(germany, hex_at(germany, *harz)) == MOUNTAIN.symbol
    assert symbol(germany, hex_at(germany, *black_forest)) == MOUNTAIN.symbol
    assert symbol(germany, hex_at(germany, *munich_plain)) != MOUNTAIN.symbol
    smokies, high_plains = (35.6, -83.4), (39.3, -102.8)
    assert symbol(states, hex_at(states, *smokies)) == MOUNTAIN.symbol
    assert symbol(states, hex_at(states, *high_plains)) != MOUNTAIN.symbol
    assert symbol(states, hex_at(states, 47.6, -87.5)) == LAKE.symbol


@pytest.mark.parametrize(("place", "name"), [("Germany", "Elbe"), ("Russia", "Lena")])
def test_a_river_reaches_the_sea_even_through_a_narrow_estuary(place, name):
    map = drafted(place).map
    around = map.layout.neighbours
    sides = next(it.sides for it in map.rivers if it.name == name)
    ends = {at for one, other in sides for at in set(around(one)) & set(around(other))}
    assert any(at in map.grid and symbol(map, at) == SEA.symbol for at in ends)


def test_rivers_have_their_whole_names():
    assert {"Rio Grande", "Mississippi"} <= names(drafted("USA").map.rivers)
    assert "Saône" in names(drafted("Bourgogne-Franche-Comté", "Rhône").map.rivers)


def test_straits_stay_open_and_ferries_cross_them():
    map = drafted("Italy").map
    mainland = reached(map, city(map, "Roma").at)
    assert city(map, "Venezia").at in mainland
    for name in ("Palermo", "Cagliari"):
        island = reached(map, city(map, name).at)
        assert not island & mainland
        ends = [{it.route[0], it.route[-1]} for it in map.ferries]
        assert any(it & island and it & mainland for it in ends)


def test_a_foreign_islet_keeps_off_the_home_coast():
    map = drafted("Turkey").map
    aegean = [hex_at(map, *it) for it in [(39.2, 26.3), (38.4, 26.0), (37.7, 26.8)]]
    near = {at for island in aegean for at in map.layout.around(island, 1)}
    assert not any(near & set(side) for side in map.borders)


def test_no_city_is_walled_in():
    map = drafted("Switzerland", mountains=60).map

    def passable(here, there):
        return {symbol(map, here), symbol(map, there)} != {MOUNTAIN.symbol}

    assert {it.at for it in map.cities} <= reached(map, city(map, "Bern").at, passable)


def test_cities_are_the_known_ones_and_spread_over_the_land():
    map = drafted("USA").map
    assert {"San Francisco", "St. Louis", "New Orleans", "Denver"} <= names(map.cities)
    assert not {"San Jose", "Brooklyn", "Honolulu", "Anchorage"} & names(map.cities)
    west = drafted("USA", box=Box(-125, 24, -87, 50)).map
    assert {"Billings", "Great Falls", "Helena", "Missoula"} & names(west.cities)
    assert "New York" not in names(west.cities)


def test_a_box_may_lie_across_180_degrees():
    map = drafted(box=BERING).map
    anadyr, nome = city(map, "Anadyr").at, city(map, "Nome").at
    assert hex_at(map, 67, -178) in reached(map, anadyr)
    assert nome not in reached(map, anadyr)
    assert anadyr.column < nome.column


def test_an_islet_in_a_far_corner_does_not_widen_the_board():
    map = drafted(box=Box(165, -48, -175, -34), size=400).map
    assert hex_at(map, -43.95, -176.55) not in map.grid


def test_a_country_whose_capital_is_on_a_small_island_keeps_its_mainland():
    assert {"Malabo", "Bata"} <= names(drafted("Equatorial Guinea", size=400).map.cities)


def test_several_countries_make_one_home_land():
    map = drafted("France", "Benelux", language="en").map
    assert {"Paris", "Brussels", "Amsterdam"} <= names(map.cities)
    assert not {"Belgium", "Netherlands"} & names(map.countries)
    assert city(map, "Amsterdam").at in reached(map, city(map, "Paris").at)
