from dataclasses import replace

import pytest

from dampfross.engine.map import (
    City,
    Country,
    Hex,
    Map,
    River,
    Side,
    SpecialRow,
    SpecialRuns,
    TableRoll,
    Terrain,
)
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits import numbering, painting
from dampfross.engine.map.edits.items import rename_item
from dampfross.engine.map.kinds import cities, countries, lines, rivers

H = Hex.parse
LAND = Map.blank("Test", 8, 8)


def sides(text):
    return tuple(map(Side.parse, text.split()))


def test_painting_shares_the_rows_that_it_leaves_and_skips_the_edge():
    painted = painting.paint_terrain(LAND, [H("B2"), H("B3"), Hex(-1, 0), H("B9")], "^")
    assert painted.terrain[1] == ".^^....."
    assert painted.terrain[7] is LAND.terrain[7]
    assert painting.paint_terrain(painted, [H("B2")], "^") is painted


def test_painting_a_ragged_row_pads_it():
    assert painting.paint_terrain(Map("", ("....", ".")), [H("B3")], "~").terrain[1] == "._~_"


def test_a_fill_stops_at_other_terrain():
    board = Map("", ("..~.", "..~.", "~~~."))
    assert set(painting.flood_fill(board, H("A1"))) == set(map(H, ["A1", "A2", "B1", "B2"]))
    assert painting.flood_fill(board, H("Z9")) == []


def test_the_palette_has_declared_terrains_but_none_that_takes_a_standard_symbol():
    board = replace(LAND, terrains=(Terrain("swamp", "s"), Terrain("fake", "^")))
    names = [kind.name for kind in painting.paintable_terrains(board)]
    assert names == ["plain", "mountain", "lake", "sea", "swamp"]


AA = replace(LAND, rivers=(River("Aa", sides("C3-C4 C4-D3 D3-D4"), origin=0),))


def test_a_stroke_from_a_rivers_end_joins_it():
    (river,) = rivers.draw_river(AA, sides("D3-D4 D3-E4 E3-E4")).rivers
    assert river == River("Aa", sides("C3-C4 C4-D3 D3-D4 D3-E4 E3-E4"))
    assert river.origin == 0


def test_a_tributary_is_a_river_of_its_own():
    assert rivers.draw_river(AA, sides("C3-D3")).rivers == (*AA.rivers, River("", sides("C3-D3")))


@pytest.mark.parametrize(("other", "names"), [("", ["Aa"]), ("Be", ["Be", "Aa"])])
def test_linking_two_rivers_loses_no_name(other, names):
    both = replace(AA, rivers=(River(other, sides("E3-E4")), *AA.rivers))
    linked = rivers.draw_river(both, sides("D3-E4"))
    assert [river.name for river in linked.rivers] == names
    assert len(linked.river_sides) == 5


def test_rivers_stay_out_of_open_water_and_all_lines_on_the_board():
    coast = Map("", (".~~", ".~~"))
    wanted = sides("A1-A2 A2-A3 A3-A4")
    assert rivers.draw_river(coast, wanted).river_sides == set(sides("A1-A2"))
    assert lines.BORDERS.draw(coast, wanted).borders == sides("A1-A2 A2-A3")


def test_cutting_a_river_splits_it_only_if_it_has_no_name():
    assert len(rivers.erase_river(AA, sides("C4-D3")).rivers) == 1
    cut = rivers.erase_river(rename_item(AA, "rivers", 0, ""), sides("C4-D3"))
    assert [river.sides for river in cut.rivers] == [sides("C3-C4"), sides("D3-D4")]
    assert rivers.erase_river(AA, AA.river_sides).rivers == ()


def test_naming_a_river_like_another_makes_them_one():
    two = rivers.draw_river(AA, sides("G6-G7"))
    assert rename_item(two, "rivers", 1, " Aa ").rivers == (
        River("Aa", sides("C3-C4 C4-D3 D3-D4 G6-G7")),
    )


TOWNS = replace(
    LAND,
    terrain=("~.......", *LAND.terrain[1:]),
    cities=(City("Ulm", H("B2"), (11, 12), origin=0), City("Bonn", H("E5"), (13,), origin=1)),
    special_runs=SpecialRuns(4, (SpecialRow((TableRoll(1),), "Ulm", ("Bonn", "Ulm")),)),
)


@pytest.mark.parametrize(
    ("edit", "code"),
    [
        (lambda: cities.place_city(TOWNS, H("A1"), "Kiel"), "city-needs-land"),
        (lambda: cities.place_city(TOWNS, H("B2"), "Kiel"), "site-taken"),
        (lambda: cities.place_city(TOWNS, H("G7"), " Ulm"), "name-taken"),
        (lambda: cities.move_city(TOWNS, 0, H("B9")), "city-needs-land"),
        (lambda: rename_item(TOWNS, "cities", 0, "Bonn"), "name-taken"),
        (lambda: rename_item(TOWNS, "cities", 0, "  "), "name-empty"),
        (lambda: numbering.parse_numbers("11, 17"), "not-a-key-number"),
        (lambda: countries.name_country(TOWNS, H("A1"), "Atlantis"), "country-needs-land"),
    ],
)
def test_refusals(edit, code):
    with pytest.raises(EditError) as refusal:
        edit()
    assert refusal.value.message.code == code


def test_the_special_runs_follow_a_renamed_city():
    renamed = rename_item(TOWNS, "cities", 0, "Neu-Ulm")
    (row,) = renamed.special_runs.table
    assert (row.name, row.to) == ("Neu-Ulm", ("Bonn", "Neu-Ulm"))
    assert renamed.cities[0].origin == 0


def test_a_name_that_meant_a_city_and_a_country_goes_on_meaning_both():
    both = replace(TOWNS, countries=(Country("Ulm", (H("H8"),)),))
    (row,) = rename_item(both, "countries", 0, "Schwaben").special_runs.table
    assert row.to == ("Bonn", "Ulm", "Schwaben")


def test_a_number_is_given_taken_back_or_taken_over():
    def numbers(board):
        return [city.numbers for city in board.cities]

    assert numbering.next_free_number(TOWNS) == 14
    assert numbers(numbering.toggle_number(TOWNS, 1, 66)) == [(11, 12), (13, 66)]
    assert numbers(numbering.toggle_number(TOWNS, 1, 13)) == [(11, 12), ()]
    assert numbers(numbering.toggle_number(TOWNS, 1, 11)) == [(12,), (11, 13)]


def test_no_number_is_offered_when_all_are_taken():
    full = numbering.set_numbers(TOWNS, 0, numbering.number_holders(TOWNS))
    assert numbering.next_free_number(full) is None
