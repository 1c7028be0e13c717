from dataclasses import replace
from itertools import pairwise

import pytest

from dampfross.engine.map import City, Hex, Map, parse_path
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.kinds.ferries import add_ferry, drag_route, find_route, set_ferry_length

H = Hex.parse
SOUND = Map("Sound", ("..~~~~~~~~~~..",) * 9, cities=(City("Dover", H("E2")),))
LINKED = add_ferry(SOUND, H("E2"), H("E13"))


def assert_sails(board, route):
    assert all(board.layout.adjacent(*step) for step in pairwise(route))
    assert all(map(board.is_water, route[1:-1]))
    assert len(set(route)) == len(route)


def test_open_water_is_crossed_in_a_straight_line():
    (ferry,) = LINKED.ferries
    assert ferry.route == tuple(Hex(4, column) for column in range(1, 13))
    assert ferry.name == "Dover–E13"
    slanting = find_route(SOUND, H("A2"), H("I13"))
    assert len(slanting) == SOUND.layout.distance(H("A2"), H("I13")) + 1
    assert slanting[len(slanting) // 2].row in (3, 4, 5)


def test_an_island_is_sailed_round():
    board = paint_terrain(SOUND, [H("E7")], ".")
    route = find_route(board, H("E2"), H("E13"))
    assert_sails(board, route)
    assert len(route) == 13


@pytest.mark.parametrize(
    ("ends", "code"),
    [
        ("E1-E13", "not-a-shore"),
        ("E2-E7", "not-a-shore"),
        ("E2-F2", "shores-touch"),
        ("E13-E2", "ferry-exists"),
    ],
)
def test_refusals(ends, code):
    with pytest.raises(EditError) as refusal:
        find_route(LINKED, *parse_path(ends))
    assert refusal.value.message.code == code


def test_two_waters_are_not_linked():
    with pytest.raises(EditError, match="No water leads from A1 to A5"):
        find_route(Map("", (".~.~.",)), H("A1"), H("A5"))


def test_a_dragged_route_passes_the_hex_and_keeps_a_bend_further_off():
    once = drag_route(LINKED, 0, 2, H("D4"))
    route = once.ferries[0].route
    twice = drag_route(once, 0, route.index(H("E10")), H("F10")).ferries[0].route
    assert_sails(SOUND, twice)
    assert {H("D4"), H("F10")} < set(twice)
    assert (twice[0], twice[-1]) == (H("E2"), H("E13"))


def test_an_end_can_be_dragged_to_another_shore_and_the_middle_not_onto_land():
    assert drag_route(LINKED, 0, 11, H("A13")).ferries[0].ends == (H("E2"), H("A13"))
    with pytest.raises(EditError):
        drag_route(LINKED, 0, 3, H("A1"))


def test_only_a_length_that_differs_is_written_down():
    short = set_ferry_length(LINKED, 0, 3)
    assert short.ferries[0].length == 3
    assert set_ferry_length(short, 0, 11).ferries[0].length is None


def test_a_new_ferry_is_named_after_a_city_beside_its_port():
    map = replace(SOUND, cities=(City("Hafen", H("E1")),))
    assert add_ferry(map, H("E2"), H("E13")).ferries[-1].name == "Hafen–E13"
