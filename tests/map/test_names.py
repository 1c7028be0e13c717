"""The printed names of hexes."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dampfross.engine.checks import check_map
from dampfross.engine.map import City, Edge, Hex, HexNameError, Layout, Map, Naming
from dampfross.engine.map.edits.resizing import Margins, resize, turn_sheet
from dampfross.engine.map.motion import Turn
from dampfross.engine.map.names import naming_from

AUSTRIA = replace(Map.blank("", 28, 36), naming=Naming(Edge.BOTTOM, Edge.LEFT, "N", 40))
BRUSSELS = replace(Map.blank("", 44, 33, Layout.ODD_Q), naming=Naming(Edge.LEFT, Edge.TOP, "Z", 44))
FROM_THE_RIGHT = replace(Map.blank("", 30, 28), naming=Naming(Edge.RIGHT, Edge.BOTTOM, "Z", 50))
SHIFTED = replace(Map.blank("", 9, 9), naming=Naming(first_letter="Y", first_number=0))
BOARDS = AUSTRIA, BRUSSELS, FROM_THE_RIGHT, SHIFTED


def corners(map):
    rows, columns = map.grid.rows - 1, map.grid.columns - 1
    return [Hex(0, 0), Hex(0, columns), Hex(rows, 0), Hex(rows, columns)]


@pytest.mark.parametrize(
    ("map", "names"),
    list(
        zip(
            BOARDS,
            ["N41 N76 A1 A36", "A1 G45 A44 G88", "B80 A30 B51 A1", "Y0 Y8 AG0 AG8"],
            strict=True,
        )
    ),
)
def test_the_corners(map, names):
    assert [map.names.of(at) for at in corners(map)] == names.split()


@pytest.mark.parametrize("map", BOARDS)
def test_each_name_is_read_back(map):
    assert all(map.names.parse(map.names.of(at).lower()) == at for at in map.grid)


@pytest.mark.parametrize("typed", ["O1", "A37", "A40", "", "12"])
def test_what_is_not_printed_is_refused(typed):
    with pytest.raises(HexNameError):
        AUSTRIA.names.parse(typed)


@given(st.sampled_from(BOARDS[:3]), st.data())
def test_three_corners_give_the_scheme(map, data):
    chosen = data.draw(st.permutations(corners(map)))[:3]
    assert naming_from(map.grid, {at: map.names.of(at) for at in chosen}) == map.naming


def test_names_that_contradict_each_other_give_none():
    assert naming_from(AUSTRIA.grid, {Hex(0, 0): "A1", Hex(0, 1): "B7"}) is None


def with_city(map, at=(20, 20)):
    return replace(map, cities=(City("X", Hex(*at)),))


def name_of_city(map):
    return map.names.of(map.cities[0].at)


@pytest.mark.parametrize("map", BOARDS[:3])
@pytest.mark.parametrize("side", Margins._fields)
def test_cutting_off_and_adding_again_keep_the_names(map, side):
    map = with_city(map)
    cut = resize(map, {}, Margins(**{side: -5})).map
    back = resize(cut, {}, Margins(**{side: 5})).map
    assert name_of_city(map) == name_of_city(cut) == name_of_city(back)
    assert back.naming == map.naming


def test_rows_are_added_before_a_restart():
    cut = resize(with_city(AUSTRIA, Hex(3, 3)), {}, Margins(bottom=-16)).map
    assert (cut.naming.first_letter, cut.naming.first_number) == ("C", 41)
    assert resize(cut, {}, Margins(bottom=4)).map.naming.first_letter == "M"


def test_there_is_no_letter_before_a_but_the_numbers_stay():
    grown = resize(with_city(AUSTRIA), {}, Margins(bottom=2, left=1)).map
    assert (name_of_city(with_city(AUSTRIA)), name_of_city(grown)) == ("H21", "J21")


@pytest.mark.parametrize("turn", [Turn.LEFT_TO_RIGHT, Turn.TOP_TO_BOTTOM])
def test_a_flip_keeps_the_names(turn):
    map = with_city(AUSTRIA)
    assert name_of_city(turn_sheet(map, {}, turn).map) == name_of_city(map)


def test_a_problem_has_both_names():
    map = replace(with_city(AUSTRIA, Hex(0, 0)), terrain=("~" * 36,) * 28)
    [problem] = [it for it in check_map(map) if it.code == "city-on-water"]
    assert "at N41." in str(problem.printed)
    assert "at A1." in str(problem.message)
