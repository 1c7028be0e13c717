from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dampfross.engine.checks import check_map, errors
from dampfross.engine.files import load_map, map_text, read_map
from dampfross.engine.map import SEA, City, Hex, Layout, Map, Side, find_territory
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.relocate import Losses
from dampfross.engine.map.edits.resizing import (
    Margins,
    put_back,
    resize,
    resizing_losses,
    take_off,
    turn_sheet,
)
from dampfross.engine.map.motion import Turn
from dampfross.engine.rules import rules_for
from tests.map.worlds import TEXT, H, area, inselland, where, worlds

in_all_layouts = pytest.mark.parametrize("layout", Layout)
few = settings(max_examples=25)


def resized(map, ground=None, **margins):
    return resize(map, find_territory(map), Margins(**margins), ground)


def faults(map):
    return [it.code for it in errors(check_map(map, rules_for(map, None)))]


@in_all_layouts
@pytest.mark.parametrize("side", Margins._fields)
def test_one_more_row_or_column_changes_no_neighbour(layout, side):
    before = Map.blank("", 4, 4, layout)
    before = replace(before, cities=tuple(City(str(at), at) for at in before.grid))

    def neighbours(map):
        pairs = ((one, other) for one in map.cities for other in map.cities)
        return {(a.name, b.name) for a, b in pairs if map.layout.adjacent(a.at, b.at)}

    assert neighbours(resized(before, **{side: 1}).map) == neighbours(before)


@in_all_layouts
@few
@given(st.data(), st.builds(Margins, *[st.integers(0, 3)] * 4))
def test_growing_leaves_nothing_behind_and_cropping_undoes_it(layout, data, margins):
    map, land = data.draw(worlds(layout))
    grown = resize(map, land, margins, SEA)

    def moved(at):
        return Hex(at.row + margins.top, at.column + margins.left)

    after = grown.map
    assert not grown.losses
    assert all(after.symbol_at(moved(at)) == map.symbol_at(at) for at in map.grid)
    assert [it.at for it in after.cities] == [moved(it.at) for it in map.cities]
    assert after.labels[0].at == moved(map.labels[0].at)
    assert after.ferries[0].route == tuple(moved(at) for at in map.ferries[0].route)
    assert after.river_sides == {Side(moved(a), moved(b)) for a, b in map.river_sides}
    lines = (*after.river_sides, *after.borders, *after.barriers)
    assert all(after.layout.adjacent(*side) for side in lines)
    assert find_territory(after) == grown.territory == {moved(at): it for at, it in land.items()}
    assert after.special_runs.table[0].to[1] == str(moved(H(map.special_runs.table[0].to[1])))
    pin = after.underlay.pins[0]
    assert (pin.x / 100, pin.y / 100) == pytest.approx(
        after.layout.centre(after.cities[0].at), abs=0.011
    )
    assert resize(after, grown.territory, Margins(*(-it for it in margins))).map == map


@in_all_layouts
@few
@given(st.data(), st.builds(Margins, *[st.integers(-1, 2)] * 4))
def test_countries_keep_their_land_and_no_more_whatever_is_added_or_cut(layout, data, margins):
    map, land = data.draw(worlds(layout))
    after = resize(map, land, margins)
    assert after.losses == resizing_losses(map, land, margins)
    found = find_territory(after.map)
    assert found == after.territory
    for at in map.grid:
        if (to := Hex(at.row + margins.top, at.column + margins.left)) in after.map.grid:
            assert found.get(to) == land.get(at)
    assert len(after.map.cities) + len(after.losses.get("cities", ())) == len(map.cities)


def test_germany_can_still_be_played_with_new_land_all_around():
    map = load_map("germany-draft")
    assert faults(resized(map, top=1, bottom=2, left=3, right=1).map) == faults(map) == []


def test_new_hexes_go_on_as_the_edge_was():
    assert resized(inselland(), top=1).map.terrain[0] == "....~......."


def test_cropping_says_what_falls_off_and_the_table_forgets_it():
    cropped = resized(inselland(), top=-2, right=-1)
    assert cropped.losses == Losses(
        cities=("Altdorf", "Westhafen", "Osthafen"),
        countries=("Ostland",),
        ferries=("Sund",),
        special_runs=(H("B2"),),
        rivers=1,
        borders=5,
        barriers=1,
    )
    assert [row.to for row in cropped.map.special_runs.table] == [(), ()]


def test_a_country_outlives_the_hex_that_marked_it():
    cropped = resized(inselland(), bottom=-1)
    assert "countries" not in cropped.losses
    assert find_territory(cropped.map) == {H("G12"): "Ostland"}


def test_comments_and_notes_survive():
    text = map_text(resized(inselland(), top=1, left=2).map)
    assert "- {name: Osthafen, at: C8, numbers: [13], x-size: 3}  # another" in text
    assert "# the capital\n  - {name: Altdorf, at: C3" in text
    assert "to: [Osthafen, C4]}  # near" in text
    assert text.count("#") == TEXT.count("#")
    assert read_map(text).layout is Layout.EVEN_R


@pytest.mark.parametrize("margins", [{"top": -8}, {"right": 489}])
def test_a_size_that_no_map_can_have_is_refused(margins):
    with pytest.raises(EditError, match="1 to 500"):
        resized(inselland(), **margins)


@in_all_layouts
@settings(max_examples=10)
@given(st.data())
def test_the_whole_sheet_turns_without_loss_and_comes_round(layout, data):
    map, land = data.draw(worlds(layout))
    map = replace(map, underlay=None)
    for turn, times in ((Turn.RIGHT, 6), (Turn.LEFT_TO_RIGHT, 2), (Turn.TOP_TO_BOTTOM, 2)):
        turned, territory = map, land
        for _ in range(times):
            turned, territory, _, losses, _ = turn_sheet(turned, territory, turn)
            assert not losses
            assert find_territory(turned) == territory
            assert times == 6 or turned.symbols.count("_") == 0
        assert turned == map


def test_a_flip_mirrors_terrain_and_dragged_names():
    map = inselland()
    flipped = turn_sheet(map, find_territory(map), Turn.LEFT_TO_RIGHT).map
    assert flipped.terrain == tuple(row[::-1] for row in map.terrain)
    assert where(flipped)["Altdorf"] == "B12"
    assert flipped.cities[0].name_offset == (-150, -50)
    assert faults(flipped) == []


def test_hexes_go_off_the_board_with_all_but_labels_and_come_back_as_their_surroundings():
    map = inselland()
    off = take_off(map, find_territory(map), [H("C3"), H("H12"), H("A1")])
    assert off.losses == Losses(rivers=2, borders=1, barriers=1)
    assert off.map.labels == map.labels
    assert faults(off.map) == []
    back = put_back(off.map, off.territory, area(map, "A1 H12"))
    assert back.map.terrain == map.terrain
    assert faults(back.map) == []
    sea = replace(map, terrain=("~~~", "~_~", "~~~"))
    assert put_back(sea, {}, [H("B2")]).map.terrain[1] == "~~~"
