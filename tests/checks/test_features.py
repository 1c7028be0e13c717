"""The problems of crossings, larger cities, start places and hex names, each with its mends."""

import pytest

from dampfross.engine.aids.measuring import cheapest_ways
from dampfross.engine.aids.mends import mends_for
from dampfross.engine.checks import check_map, errors
from dampfross.engine.map import Hex
from tests.game.support import map_of

SHEET = """
terrain: |
  . . . ~ . . . . . p .
   . . . ~ . . ^ . . . .
  . . . ~ . . . . . . .
terrains: [{name: park, symbol: p, impassable: true}]
"""
CITIES = """
cities:
  - {name: West, at: A1, numbers: [11], start: true}
  - {name: East, at: A8, numbers: [12]}
"""
BRIDGE = "crossings:\n  - {name: Bridge, route: [A3, A4, A5], points: 9}\n"
SOUND = SHEET + BRIDGE + CITIES
OTHER_BRIDGE = SHEET + CITIES + BRIDGE


def found(map):
    return [it for it in check_map(map) if it.code != "missing-number"]


FAULTS = [
    ("unreachable-city", SHEET + CITIES),
    ("city-apart", SOUND + "  - {name: Wide, at: C6, also: [C8]}"),
    ("city-on-water", SOUND + "  - {name: Wide, at: C3, also: [C4]}"),
    ("city-on-water", SOUND + "  - {name: Lodge, at: A10}"),
    ("off-map", SOUND + "  - {name: Wide, at: C6, also: [D6]}"),
    ("shared-hex", SOUND + "  - {name: Wide, at: A7, also: [A8]}"),
    ("duplicate-number", SOUND + "  - {name: Twin, at: C6, numbers: [12]}"),
    ("duplicate-number", SOUND + "  - {name: T, at: C6, numbers: [12, 12]}\nshared_numbers: [12]"),
    ("bad-number", SOUND + "shared_numbers: [17]"),
    ("idle-start-bonus", SOUND + "  - {name: Inland, at: C6, start_bonus: 4}"),
    ("bad-starts", SOUND + "starts: {3: [West, West]}"),
    ("not-a-start", SOUND + "starts: {2: [West, East]}"),
    ("unknown-place", SOUND + "starts: {2: [West, Wesst]}"),
    ("bad-naming", SOUND + "naming: {letters: left, numbers: right}"),
    ("repeated-names", SOUND + "naming: {restart_after: B, add: 5}"),
    ("bad-crossing", OTHER_BRIDGE + "  - {name: Twin, route: [A5, A4, A3]}"),
    ("bad-crossing", OTHER_BRIDGE + "  - {name: Jump, route: [C3, C5]}"),
    ("bad-crossing", OTHER_BRIDGE + "  - {name: Pier, route: [C3, C4]}"),
    ("bad-crossing", OTHER_BRIDGE + "  - {name: Park, route: [A9, A10]}"),
    ("bad-crossing", OTHER_BRIDGE + "  - {name: Dot, route: [C3]}"),
    ("bad-crossing", OTHER_BRIDGE + "  - {name: C3-C5, route: [C3, C4, C5]}"),
    ("bad-crossing", OTHER_BRIDGE + "ferries: [{name: Boat, route: [A3, A4, A5]}]"),
    ("off-map", OTHER_BRIDGE + "  - {name: Out, route: [C5, D5, C6]}"),
    ("duplicate-name", OTHER_BRIDGE + "  - {name: Bridge, route: [C3, C4, C5]}"),
    ("missing-name", OTHER_BRIDGE + "  - {name: '', route: [C3, C4, C5]}"),
    ("idle-fare", OTHER_BRIDGE + "  - {name: Dam, route: [C3, C4, C5], fare: 2}"),
    (
        "no-lowland",
        SOUND + "rules: {runs: {special: true}}\n"
        "special_runs: {every: 2, table: [{roll: [1, 2, 3, 4, 5, 6], to: [B7], lowland: true}]}",
    ),
]


def test_a_crossing_counts_for_reach_and_a_listed_number_may_be_shared():
    twin = "  - {name: Twin, at: C6, also: [C7], numbers: [12]}\nshared_numbers: [12]"
    assert found(map_of(SOUND + twin)) == []


@pytest.mark.parametrize(("code", "text"), FAULTS, ids=[code for code, _ in FAULTS])
def test_a_fault_is_reported_once_and_each_mend_ends_it(code, text):
    map = map_of(text)
    [problem] = found(map)
    assert problem.code == code
    mends = mends_for(map, problem)
    assert mends
    for mend in mends:
        assert found(mend.apply()) == [], mend.title


def test_impassable_terrain_takes_no_ferry_and_bounds_a_country():
    ferry = "ferries: [{name: Boat, route: [A9, A10, A11]}]"
    assert [it.code for it in errors(check_map(map_of(SOUND + ferry)))] == ["bad-ferry"]
    walled = map_of(
        "terrain: ....p.\nterrains: [{name: ice, symbol: p, impassable: true}]\n"
        "countries: [{name: Beyond, at: [A6]}]\n"
        "cities: [{name: A, at: A1, numbers: [11], start: true}, {name: B, at: A4, numbers: [12]}]"
    )
    assert found(walled) == []


def test_a_place_in_a_city_without_a_way_out_is_an_error():
    islet = "  - {name: Rock, at: C1, start: true}\nbarriers: [B1-C1, C1-C2]\n"
    text = SOUND.replace("crossings:", "crossings:\n  - {name: Step, route: [C1, C2]}") + islet
    assert errors(check_map(map_of(text))) == []
    assert [it.code for it in errors(check_map(map_of(text + "starts: {2: [West, Rock]}")))] == [
        "no-way-out"
    ]


def test_the_ruler_counts_a_crossings_points_and_length():
    way = cheapest_ways(map_of(SOUND), Hex.parse("A1")).to(Hex.parse("A8"))
    assert (way.points, way.length, way.cash, way.remarks) == (2 + 9 + 3, 7, 0, ())
    assert [it.name for it in way.crossings] == ["Bridge"]
