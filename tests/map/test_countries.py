from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from dampfross.engine.map import Hex, Layout, Map, Side, find_territory
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.kinds.countries import keep_countries, paint_country, remove_country

H = Hex.parse
LAND = Map.blank("Test", 7, 7)
hexes = st.builds(Hex, st.integers(-1, 7), st.integers(-1, 7))
dabs = st.tuples(hexes, st.integers(0, 2), st.sampled_from(["Ost", "West", None]))


@settings(max_examples=60)
@given(st.sampled_from(Layout), st.sets(hexes, max_size=12), st.lists(dabs, max_size=8))
def test_borders_and_seeds_always_say_what_was_painted(layout, sea, strokes):
    board, territory = paint_terrain(replace(LAND, layout=layout), sea, "~"), {}
    painted = {}
    for at, radius, name in strokes:
        board, territory = paint_country(board, territory, layout.around(at, radius), name)
        painted.update({it: name for it in layout.around(at, radius) if board.is_land(it)})
    foreign = {at: name for at, name in painted.items() if name}
    assert find_territory(board) == territory == foreign
    assert {country.name for country in board.countries} == set(foreign.values())
    assert sorted(board.borders) == sorted(
        Side(at, other)
        for at in filter(board.is_land, board.grid)
        for other in filter(board.is_land, layout.neighbours(at))
        if at < other and foreign.get(at) != foreign.get(other)
    )


def test_each_piece_has_one_seed():
    board, territory = paint_country(LAND, {}, [H("A1"), H("A3")], "Ost")
    assert board.countries[0].at == (H("A1"), H("A3"))
    board, _ = paint_country(board, territory, [H("A2")], "Ost")
    assert board.countries[0].at == (H("A1"),)


def test_painting_home_over_home_spares_a_border_drawn_by_pen():
    drawn = replace(LAND, borders=(Side.parse("C3-C4"),))
    assert paint_country(drawn, {}, [H("C3"), H("C4")], None)[0] == drawn


def test_painting_beside_a_gap_closes_it():
    board, territory = paint_country(LAND, {}, [H("C3")], "Ost")
    leaky = replace(board, borders=board.borders[1:])
    assert find_territory(paint_country(leaky, territory, [H("C3")], "Ost")[0]) == territory


def test_a_removed_country_leaves_only_its_neighbours_border():
    west, territory = paint_country(LAND, {}, [H("C3")], "West")
    both, territory = paint_country(west, territory, [H("C4"), H("C5")], "Ost")
    assert remove_country(both, territory, 1) == west


def test_a_strait_through_a_country_leaves_both_sides_foreign():
    board, territory = paint_country(LAND, {}, [H("A1"), H("A2"), H("A3")], "Ost")
    assert board.countries[0].at == (H("A2"),)
    flooded = keep_countries(paint_terrain(board, [H("A2")], "~"), territory, [H("A2")])
    assert find_territory(flooded) == {H("A1"): "Ost", H("A3"): "Ost"}
