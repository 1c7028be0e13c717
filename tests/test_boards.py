"""The four boards against the rulebook's facts, and against what makes a good board."""

from functools import cache

import pytest

from dampfross.engine.aids.facts import map_facts
from dampfross.engine.bots import play_game
from dampfross.engine.checks import check_map
from dampfross.engine.files import load_board, load_map, load_rules
from dampfross.engine.map import KEY_NUMBERS, find_territory
from dampfross.engine.map.kinds.ferries import is_shore
from dampfross.engine.rules import rules_for

BOARDS = "germany", "france", "usa-east", "usa-west"
board = cache(load_map)


def names(text):
    return set(text.split(", "))


BALTIC, NORTH_SEA = "Rostock, Lübeck, Kiel", "Emden, Wilhelmshaven, Bremerhaven, Brunsbüttel"
ATLANTIC = (
    "Boston, New York, Philadelphia, Baltimore, Norfolk, Charleston, Savannah, Jacksonville, Miami"
)
GULF = "New Orleans, Mobile, Tampa"
PACIFIC = "Seattle, Portland, San Francisco, Los Angeles, San Diego"
STARTS = {
    "germany": "Berlin, Hamburg, München",
    "france": "Paris",
    "usa-east": f"{ATLANTIC}, {GULF}",
    "usa-west": "Milwaukee, Chicago, Memphis, New Orleans",
}
TABLES = {
    # By the red die, and in Germany by whether the white one is even.
    "germany": [
        *("Dänemark", "Polen", "Tschechoslowakei", "Österreich", "Schweiz", "Frankreich"),
        *("Belgien, Luxemburg", "Niederlande", BALTIC, "Bremen, Hamburg", NORTH_SEA),
        f"{BALTIC}, Bremen, Hamburg, {NORTH_SEA}",
    ],
    "france": [
        *("Angleterre", "Allemagne", "Suisse", "Italie", "Espagne"),
        "Marseille, Dunkerque, Le Havre, Antwerpen, Bordeaux",
    ],
    "usa-east": [
        *("Detroit, Buffalo, Albany, Canada", "Chicago, Cleveland, Buffalo", ATLANTIC, GULF),
        *["Chicago, Peoria, St. Louis, Memphis, New Orleans"] * 2,
    ],
    "usa-west": [
        *(PACIFIC, "Canada", "Mexico", "Duluth, New Orleans, Houston"),
        *["Milwaukee, Chicago, St. Louis, Memphis, New Orleans"] * 2,
    ],
}
NEIGHBOURS = {
    "germany": "Dänemark, Polen, Tschechoslowakei, Österreich, Schweiz, Frankreich, Belgien, "
    "Luxemburg, Niederlande",
    "france": "Angleterre, Allemagne, Suisse, Italie, Espagne",
    "usa-east": "Canada",
    "usa-west": "Canada, Mexico",
}
ON_THE_COAST = {
    "germany": f"{BALTIC}, {NORTH_SEA}, Stralsund",
    "france": "Marseille, Dunkerque, Le Havre, Antwerpen, Bordeaux, Brest, Rotterdam, Nice",
    "usa-east": f"{ATLANTIC}, {GULF}, Chicago, Cleveland, Buffalo, Detroit",
    "usa-west": "Seattle, San Francisco, Los Angeles, San Diego, Duluth, Houston, Chicago",
}
ON_A_BANK = {
    "germany": {
        "Rhein": "Köln, Mannheim, Duisburg",
        "Elbe": "Hamburg, Magdeburg, Dresden",
        "Donau": "Ulm, Regensburg, Passau",
        "Neckar": "Stuttgart",
        "Isar": "München",
        "Saale": "Hof",
    },
    "france": {
        "Seine": "Paris, Le Havre",
        "Loire": "Nantes, Tours, Orléans",
        "Rhône": "Lyon",
        "Saône": "Lyon",
        "Garonne": "Bordeaux, Toulouse",
        "Allier": "Clermont-Ferrand",
    },
    "usa-east": {
        "Mississippi": "St. Louis, Memphis, New Orleans",
        "Ohio": "Pittsburgh, Cincinnati",
        "Hudson": "Albany, New York",
        "Potomac": "Washington",
    },
    "usa-west": {
        "Mississippi": "Minneapolis, St. Louis, Memphis, New Orleans",
        "Missouri": "Bismarck, Omaha, Kansas City",
        "Columbia": "Portland",
        "Rio Grande": "Albuquerque, El Paso",
    },
}
each_board = pytest.mark.parametrize("name", BOARDS)


def sites(map):
    return {it.name: it.at for it in map.cities}


def ferries(map):
    return {tuple(map.city_at(end).name for end in it.ends): it.distance for it in map.ferries}


@each_board
def test_starts_and_neighbours(name):
    map = board(name)
    assert {it.name for it in map.start_cities} == names(STARTS[name])
    assert {it.name for it in map.countries} == names(NEIGHBOURS[name])


@each_board
def test_the_special_runs(name):
    runs, is_german = board(name).special_runs, name == "germany"
    rolls = [(red, white) for red in range(1, 7) for white in ((2, 1) if is_german else (1,))]
    assert (runs.every, runs.dice) == ((2, 2) if is_german else (4, 1))
    assert [set(runs.row_for(*it).to) for it in rolls] == [names(it) for it in TABLES[name]]


def test_germany():
    map = board("germany")
    assert 65 in map.city_at(sites(map)["München"]).numbers
    assert ferries(map) == {("Puttgarden", "Gedser"): 3, ("Warnemünde", "Gedser"): 3}
    assert not any(map.city_at(it.route[0]).numbers for it in map.ferries)
    assert find_territory(map)[sites(map)["Gedser"]] == "Dänemark"
    assert rules_for(map).ferry.max_per_player == 1


def test_france():
    map = board("france")
    rules, territory = rules_for(map), find_territory(map)
    assert ferries(map)["Cherbourg", "Southampton"] == 5
    assert "Le Havre" in {port for port, _ in ferries(map)}
    assert {(territory.get(it.route[0]), territory[it.route[-1]]) for it in map.ferries} == {
        (None, "Angleterre")
    }
    assert rules.build.distinct_exits
    assert (rules.ferry.max_per_player, rules.ferry.distinct_ports) == (2, True)
    assert not {sites(map)[it] for it in names("Amsterdam, Bruxelles, Luxembourg")} & {*territory}


def test_in_the_east_canada_is_entered_only_between_the_lakes():
    map = board("usa-east")
    gates = [sites(map)[it] for it in ("Detroit", "Buffalo")]
    assert map.borders
    assert all(min(map.layout.distance(it.a, gate) for gate in gates) <= 2 for it in map.borders)


@each_board
def test_ports_and_river_towns_are_where_they_belong(name):
    map = board(name)
    at, banks = (
        sites(map),
        {it.name: {end for side in it.sides for end in side} for it in map.rivers},
    )
    assert [it for it in names(ON_THE_COAST[name]) if not is_shore(map, at[it])] == []
    for river, towns in ON_A_BANK[name].items():
        assert [it for it in names(towns) if at[it] not in banks[river]] == []
    assert "" not in banks


@each_board
def test_size_and_numbers(name):
    map = board(name)
    home, *_ = map_facts(map, find_territory(map))
    assert 700 <= home.value <= 1200
    assert sorted(n for it in map.cities for n in it.numbers) == sorted(KEY_NUMBERS)
    assert 2 <= max(len(it.numbers) for it in map.cities) <= 4


@each_board
@pytest.mark.parametrize("rules", ["dampfross", "dampfross-expert"])
def test_a_board_has_no_problems_and_plays(name, rules):
    map, house = board(name), load_rules(rules)
    assert check_map(map, rules_for(map, house)) == []
    assert play_game(load_board(name, house), ["planner"] * 6, seed=1).winners
