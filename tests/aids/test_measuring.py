from dataclasses import replace
from itertools import pairwise

import pytest

from dampfross.engine.aids.facts import map_facts
from dampfross.engine.aids.measuring import UNREACHED, cheapest_ways
from dampfross.engine.files import load_map, read_map
from dampfross.engine.game import Board
from dampfross.engine.map import City, Ferry, Hex, Map, Terrain, find_territory, path_text

H = Hex.parse
ISLES = """terrain: . . ~ . ~ ~ .
ferries: [{name: One, route: [A2, A3, A4]}, {name: Two, route: [A4, A5, A6, A7], length: 5}]
"""


def sheet(text):
    return read_map(f"format: dampfross-map/1\nname: Sheet\n{text}")


def way(text, start, end):
    return cheapest_ways(sheet(text), H(start)).to(H(end))


@pytest.mark.parametrize(
    ("text", "points", "train"),
    [
        ("terrain: . . . .", 3, 3),
        ("terrain: . ^ ^ .", 3 + 5 + 3, 4),
        ("terrain: . . . .\nrivers: [{sides: [A1-A2]}]", 5, 3),
        ("terrain: . ^ . .\ncities: [{name: Peak, at: A2}]", 3, 3),
        ("terrain: . ^ ^ .\nrules: {costs: {slope: 4}, runs: {climb: 2}}", 4 + 5 + 4, 5),
        ("terrain: . s . .\nterrains: [{name: bog, symbol: s, build: 2, climb: 3}]", 7, 6),
    ],
)
def test_the_points_to_build_and_to_run(text, points, train):
    found = way(text, "A1", "A4")
    assert (found.points, found.length, found.train_points) == (points, 3, train)
    assert found.remarks == ()


def test_the_cheapest_track_goes_round_the_mountain():
    found = way("terrain: |\n  . ^ .\n   . . .", "A1", "A3")
    assert (path_text(found.hexes), found.points) == ("A1-B1-B2-A3", 3)


def test_of_equal_costs_the_quicker_run_is_taken():
    text = "terrain: |\n  . ^ .\n   . . .\nrules: {costs: {plain: 2, slope: 3}, runs: {climb: %d}}"
    assert way(text % 0, "A1", "A3").length == 2
    assert way(text % 2, "A1", "A3").length == 3


def test_ferries_cost_cash_and_no_points():
    found = way(ISLES, "A1", "A7")
    assert [ferry.name for ferry in found.ferries] == ["One", "Two"]
    assert (found.points, found.cash, found.length) == (1, 12, 1 + 2 + 5)
    assert found.train_points == 1 + (2 + 2) + (5 + 2)
    costs = cheapest_ways(sheet(ISLES), H("A7")).costs
    assert costs.tolist() == [13, 12, UNREACHED, 6, UNREACHED, UNREACHED, 0]


def test_the_limits_on_ferries():
    limited = ISLES + "rules: {ferry: {max_per_player: %d}}"
    assert [way(limited % most, "A1", "A4") is None for most in (0, 1)] == [True, False]
    assert [way(limited % most, "A1", "A7") is None for most in (1, 2)] == [True, False]
    one_port = ISLES.replace("A2, A3, A4", "A4, A3, A2") + "rules: {ferry: {distinct_ports: true}}"
    assert [it.code for it in way(one_port, "A1", "A7").remarks] == ["same-port"]


def test_a_link_that_no_roll_pays_is_remarked_on():
    [remark] = way("terrain: ^ ^\nrivers: [{sides: [A1-A2]}]", "A1", "A2").remarks
    assert str(remark) == "One link costs 7, more than the best roll, 6."


def test_borders_and_barriers_stop_track():
    abroad = "terrain: . . .\nborders: [A1-A2]\ncountries: [{name: X, at: [A3]}]\n"
    assert way(abroad, "A1", "A2") is None
    assert way(abroad + "rules: {build: {abroad: true}}", "A1", "A2").points == 1
    assert way(abroad + "rules: {build: {abroad: true}}", "A1", "A3") is None
    assert way("terrain: . .\nbarriers: [A1-A2]", "A1", "A2") is None


def test_a_map_full_of_errors_can_be_measured():
    map = Map(
        "Broken",
        ("..x~", "."),
        terrains=(Terrain("bog", "bg"),),
        cities=(City("Lost", H("Z9")),),
        ferries=(Ferry("", ()), Ferry("", (H("A1"), H("Z9"))), Ferry("", (H("A1"), H("A2")))),
        rules={"ferry": {"speed": 1}},
    )
    assert cheapest_ways(map, H("A1")).to(H("A3")).points == 2
    assert cheapest_ways(map, H("A4")).to(H("A4")) is None
    assert cheapest_ways(map, H("Z9")).to(H("A1")) is None
    assert cheapest_ways(Map("Empty", ()), H("A1")).to(H("A1")) is None


def test_the_game_charges_what_the_ruler_says():
    board = Board(load_map("germany-draft"))
    ways = cheapest_ways(board.map, H("AR22"))
    for city in board.map.cities:
        found = ways.to(city.at)
        steps = [it for it in pairwise(found.hexes) if board.map.layout.adjacent(*it)]
        links = [board.link_between(board.ids[here], board.ids[there]) for here, there in steps]
        assert found.points == sum(board.cost[link] for link in links)
        afloat = (3 + 2) * (city.name == "Gedser")
        assert found.train_points == sum(board.length[link] for link in links) + afloat


def facts_of(map):
    return {it.title.code: (it.value, it.verdict) for it in map_facts(map, find_territory(map))}


def test_facts_count_home_land_only():
    map = sheet(
        "terrain: ^ ^ . . . . . . . . ~ _ . ^ ^\ncountries: [{name: X, at: [A14]}]\n"
        "cities: [{name: A, at: A1, numbers: [11, 12]}, {name: B, at: A8, numbers: [13]},"
        " {name: C, at: A9}]"
    )
    facts = facts_of(map)
    assert facts["buildable"] == (10, "low")
    assert facts["mountains"] == (10, "low")
    assert facts["numbered-cities"] == (2, "low")
    assert facts["key-numbers"] == (3, "low")
    assert facts["largest-city"] == (2, "usual")
    assert facts["spacing"] == (7, "high")
    assert facts["other-cities"] == (1, None)
    assert facts_of(replace(map, terrain=("~",), cities=()))["mountains"] == (None, None)
