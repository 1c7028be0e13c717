from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dampfross.engine.files import map_text, read_map
from dampfross.engine.map import (
    KEY_NUMBERS,
    SEA,
    City,
    Hex,
    Layout,
    Map,
    Side,
    Terrain,
    find_territory,
)
from dampfross.engine.map.areas import rectangle
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.edits.pasting import Move, paste
from dampfross.engine.map.edits.pieces import Piece, clear, copy
from dampfross.engine.map.motion import Motion, Turn
from tests.map.test_resizing import faults
from tests.map.worlds import TEXT, H, area, inselland, where, worlds

in_all_layouts = pytest.mark.parametrize("layout", Layout)
few = settings(max_examples=25)
TURNS = st.lists(st.sampled_from(Turn), max_size=2)


def motion_of(source, target, at, to, turns=()):
    motion = Motion(source.layout, target.layout)
    for turn in turns:
        motion = motion.turned(turn)
    return motion.sending(at, to)


def moved(map, corners, to):
    motion = motion_of(map, map, H(corners.split()[0]), H(to))
    return Move(map, find_territory(map), area(map, corners)).to(motion)


def pasted(source, corners, target, to):
    text = map_text(copy(source, find_territory(source), area(source, corners)).cropped())
    piece = Piece.of(read_map(text))
    motion = motion_of(piece.map, target, min(piece.area), H(to))
    return paste(target, find_territory(target), piece, motion)


@in_all_layouts
@few
@given(st.data(), st.sampled_from(Layout), TURNS, st.integers(10, 11), st.integers(10, 11))
def test_a_pasted_piece_keeps_who_neighbours_whom(layout, data, other, turns, row, column):
    map, land = data.draw(worlds(layout))
    piece = Piece.of(read_map(map_text(copy(map, land, frozenset(map.grid)).cropped())))
    target = Map.blank("", 22, 22, other)
    motion = motion_of(map, target, H("A1"), Hex(row, column), turns)
    after = paste(target, {}, piece, motion)
    assert not after.losses
    assert all(after.map.symbol_at(motion(at)) == map.symbol_at(at) for at in map.grid)
    for one, copy_of_one in zip(map.cities, after.map.cities, strict=True):
        assert (copy_of_one.name, copy_of_one.origin) == (one.name, None)
        assert other.distance(copy_of_one.at, after.map.labels[0].at) == layout.distance(
            one.at, map.labels[0].at
        )
    assert after.map.river_sides == {Side.between(motion(a), motion(b)) for a, b in map.river_sides}
    lines = (*after.map.river_sides, *after.map.borders, *after.map.barriers)
    assert all(other.adjacent(*side) for side in lines)
    assert find_territory(after.map) == {motion(at): name for at, name in land.items()}


@in_all_layouts
@settings(max_examples=40)
@given(st.data(), TURNS)
def test_any_move_keeps_borders_closed_and_loses_nothing_unannounced(layout, data, turns):
    map, land = data.draw(worlds(layout, spare=1))
    one, other, to = (data.draw(st.sampled_from(list(map.grid))) for _ in range(3))
    selected = rectangle(map.grid, one, other)
    motion = motion_of(map, map, one, to, turns)
    after = Move(map, land, selected).to(motion)
    assert find_territory(after.map) == after.territory
    wanted = [
        (it.name, it.origin, motion(it.at) if it.at in selected else it.at)
        for it in map.cities
        if it.name not in after.losses.get("cities", ())
    ]
    assert [(it.name, it.origin, it.at) for it in after.map.cities] == wanted
    for kind in ("labels", "ferries", "countries"):
        left, lost = getattr(after.map, kind), after.losses.get(kind, ())
        assert len(left) + len(lost) == len(getattr(map, kind))
    lines = (*after.map.river_sides, *after.map.borders, *after.map.barriers)
    assert all(layout.adjacent(*side) and all(at in map.grid for at in side) for side in lines)


def test_a_move_takes_everything_along_and_keeps_the_comments():
    after = moved(inselland(), "A1 C7", "D2")
    assert (after.losses.phrases(), after.notes) == ([], ())
    assert after.map.terrain[:3] == ("." * 12,) * 3
    assert faults(after.map) == []
    text = map_text(after.map)
    for line in (
        "# the capital\n  - {name: Altdorf, at: E3, numbers: [11], start: true, name_offset: [150,",
        "{name: Osthafen, at: E8, numbers: [13], x-size: 3}  # another",
        "{name: Aa, sides: [F3-F4, E4-F4]}  # short",
        "barriers: [D2-D3]",
        "{name: Sund, route: [E6, E7, E8]}  # daily",
        "{text: Moor, at: F4}  # gloomy",
        "to: [Osthafen, E4]}  # near",
    ):
        assert line in text
    assert text.count("#") == TEXT.count("#")


def test_a_whole_country_moves_with_its_border():
    after = moved(inselland(), "G12 H12", "E9")
    assert find_territory(after.map) == {H("E9"): "Ostland", H("F9"): "Ostland"}
    assert len(after.map.borders) == 10
    assert after.map.countries[0].origin == 0


def test_ground_from_inside_a_country_is_not_foreign_elsewhere():
    map = inselland()
    after = moved(paint_terrain(map, [H("H12")], "^"), "H12 H12", "E5").map
    assert after.symbol_at(H("E5")) == "^"
    assert (after.borders, find_territory(after)) == (map.borders, find_territory(map))


def test_a_ferry_follows_its_port():
    after = moved(inselland(), "B6 B6", "C6").map
    assert after.ferries[0].ends == (H("B4"), H("C6"))
    assert faults(after) == []


def test_an_island_leaves_sea_behind():
    map = paint_terrain(Map.blank("", 3, 3, ground=SEA), [H("B2")], "^")
    assert clear(map, {}, area(map, "B2 B2")).map.symbols == "~" * 9


def test_a_river_that_only_passes_by_is_not_torn():
    map = inselland()
    assert moved(map, "B2 B2", "F5").map.rivers == map.rivers


def test_what_a_piece_covers_or_loses_over_the_edge_is_told():
    losses = moved(inselland(), "B4 B6", "B1").losses
    assert losses["cities"] == ("Altdorf",)
    losses = moved(inselland(), "B4 B6", "E11").losses
    assert (losses["cities"], losses["ferries"], losses["hexes"]) == (("Osthafen",), ("Sund",), 1)


def test_clashing_names_and_numbers_give_way_and_it_is_said():
    after = pasted(inselland(), "A2 C7", inselland(), "E2")
    assert [(it.name, it.numbers) for it in after.map.cities[3:]] == [
        ("Westhafen 2", (14,)),
        ("Osthafen 2", (15,)),
    ]
    assert [str(it) for it in after.notes] == [
        "Renamed: Westhafen to Westhafen 2, Osthafen to Osthafen 2 and Sund to Sund 2.",
        "Added to Aa.",
        "Other key numbers: Westhafen 2 gets 14 and Osthafen 2 gets 15.",
    ]
    assert faults(after.map) == []


def test_a_city_goes_without_when_all_numbers_are_taken():
    full = replace(Map.blank("", 4, 4), cities=(City("All", H("A1"), KEY_NUMBERS),))
    after = pasted(inselland(), "B4 B4", full, "C3")
    assert after.map.cities[1] == City("Westhafen", H("C3"))
    assert [str(it) for it in after.notes] == ["No key number is free for Westhafen."]


def test_a_declared_terrain_comes_along_under_a_free_symbol():
    sandy = replace(Map.blank("", 2, 2), terrains=(Terrain("sand", "s"),))
    after = pasted(inselland(), "C2 C2", sandy, "A1").map
    assert after.terrains[1] == Terrain("swamp", "w", build=2)
    assert after.terrain[0] == "w."
    again = pasted(inselland(), "C2 C2", after, "B2").map
    assert (again.terrains, again.terrain[1]) == (after.terrains, ".w")


def test_cutting_and_pasting_back_restores_the_map():
    map = inselland()
    cut = clear(map, find_territory(map), area(map, "A1 H12")).map
    assert where(cut) == {}
    assert pasted(map, "A1 H12", cut, "A1").map == map


def test_too_many_cities_are_refused():
    crowd = Map.blank("", 40, 30)
    crowd = replace(crowd, cities=tuple(City(str(at), at) for at in list(crowd.grid)[200:]))
    with pytest.raises(EditError, match="at most 1000"):
        pasted(inselland(), "B4 B4", crowd, "A1")
