from dataclasses import replace

import pytest

from dampfross.engine.files import load_map
from dampfross.engine.map import City, Hex, Map, SpecialRow, SpecialRuns, TableRoll
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.items import remove_item
from dampfross.engine.map.kinds import special_runs


def with_rolls(*rows):
    def roll(text):
        red, *white = text.split()
        return TableRoll(int(red), *white)

    table = tuple(SpecialRow(tuple(map(roll, row.split(", "))), "", ()) for row in rows)
    return replace(Map.blank("Test", 3, 3), special_runs=SpecialRuns(4, table))


def rolls(map):
    return [", ".join(str(it) for it in row.rolls) for row in map.special_runs.table]


def test_a_new_row_gets_the_first_free_roll_and_the_last_takes_the_table_away():
    assert rolls(special_runs.add_row(with_rolls("1", "2 even"))) == ["1", "2 even", "2 odd"]
    assert special_runs.remove_row(with_rolls("1"), 0).special_runs is None


def test_two_dice_split_each_roll_and_one_die_joins_them_again():
    two = special_runs.set_dice(with_rolls("1, 2", "3"), 2)
    assert rolls(two) == ["1 even, 1 odd, 2 even, 2 odd", "3 even, 3 odd"]
    assert special_runs.set_dice(two, 1) == with_rolls("1, 2", "3")


def test_with_one_die_no_roll_is_in_two_rows():
    assert rolls(special_runs.set_dice(with_rolls("1 even", "1 odd, 2 odd"), 1)) == ["1", "2"]


def test_a_roll_moves_between_rows_even_if_it_was_half_of_one():
    moved = special_runs.toggle_roll(with_rolls("1", "2 even"), 1, TableRoll(1, "odd"))
    assert rolls(moved) == ["1 even", "1 odd, 2 even"]


def test_a_city_named_like_a_hex_is_the_city_and_is_added_once():
    map = replace(with_rolls("1"), cities=(City("b2", Hex(0, 0)),))
    for typed in ("B2", " b2 ", "c3"):
        map = special_runs.add_place(map, 0, typed)
    assert map.special_runs.table[0].to == ("b2", "C3")


@pytest.mark.parametrize("typed", ["", "D1", "Nowhere"])
def test_what_is_not_on_the_map_is_no_place(typed):
    with pytest.raises(EditError):
        special_runs.add_place(with_rolls("1"), 0, typed)


def test_the_table_forgets_a_city_that_is_deleted():
    map = load_map("sundland")
    port = [it.name for it in map.cities].index("Osterhafen")
    assert remove_item(map, "cities", port).special_runs.table[1].to == (
        "Westerhafen",
        "Möwenstadt",
    )
