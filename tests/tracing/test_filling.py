"""A few photos. tests/benchmarks measures on many that the classifier was not tuned on."""

from dataclasses import replace
from functools import cache

import pytest
from PIL import Image

from dampfross.engine.map import City, Hex, Layout, Underlay, find_territory
from dampfross.engine.map.edits.painting import paint_symbols, paint_terrain
from dampfross.engine.map.edits.resizing import turn_sheet
from dampfross.engine.map.motion import Turn
from dampfross.engine.messages import DampfrossError
from dampfross.engine.tracing import filling
from dampfross.engine.tracing.pins import pixel_under
from dampfross.engine.tracing.readings import hexes_by_look, name_look
from tests.tracing import photos
from tests.tracing.photos import (
    doubtful_in,
    filled,
    five_of_each,
    germany,
    photograph,
    pinned,
    wrong_in,
)


@pytest.mark.parametrize(
    ("style", "layout", "seed", "draw"),
    [
        (photos.drawn, Layout.ODD_R, 1016, 0),  # So noisy that tints stand out more than peaks.
        (photos.dotted, Layout.EVEN_Q, 104, 104),
        (photos.grey, Layout.ODD_R, 105, 105),
    ],
)
def test_five_examples_a_terrain_get_95_per_cent_right(qapp, tmp_path, style, layout, seed, draw):
    map = replace(germany(), layout=layout)
    sheet = filled(
        pinned(photograph(style(map), seed), map, seed, tmp_path), five_of_each(map, draw)
    )
    wrong, doubtful = wrong_in(sheet, map), doubtful_in(sheet)
    assert len(wrong) <= 0.05 * len(map.grid)
    assert len(doubtful) <= 0.12 * len(map.grid)
    assert len(wrong - doubtful) <= 0.02 * len(map.grid)
    assert len(wrong & doubtful) >= len(wrong) // 3


@pytest.fixture(scope="module", autouse=True)
def _each_picture_is_looked_at_once():
    views, straighten, features_of = {}, filling.Overhead, cache(filling.features_of)

    def view_of(photo, underlay, grid):
        if (key := (underlay.image, underlay.pins, grid)) not in views:
            views[key] = straighten(photo, underlay, grid)
        return views[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(filling, "Overhead", view_of)
        patch.setattr(filling, "features_of", lambda view, hexes: features_of(view, tuple(hexes)))
        yield


@pytest.fixture(scope="module")
def sheet(photo, tmp_path_factory):
    return pinned(photo, germany(), 100, tmp_path_factory.mktemp("photo"))


@pytest.fixture(scope="module")
def first(sheet):
    return filled(sheet, five_of_each(germany(), 100))


def wide(sheet):
    return replace(sheet.blank("Wide", 50, 60), underlay=sheet.underlay)


def test_settling_the_doubts_makes_the_next_fill_better(first):
    map = germany()
    examples = five_of_each(map, 100) | {at: map.symbol_at(at) for at in doubtful_in(first)}
    second = filled(paint_symbols(first, examples.items()), examples)
    assert len(wrong_in(second, map)) < len(wrong_in(first, map))


def test_no_fill_undoes_a_correction(first):
    sea, plain, look = Hex.parse("C3"), Hex.parse("P20"), first.underlay.reading.looks.index("^")
    hills = set(hexes_by_look(first)[look]) - doubtful_in(first)
    corrected = name_look(paint_symbols(first, [(sea, "."), (plain, "_")]), {}, look, "o")
    examples = {Hex.parse("D30"): "~", Hex.parse("N26"): "."}
    for _ in range(2):
        corrected = filled(corrected, examples)
    assert [corrected.symbol_at(at) for at in (sea, plain)] == [".", "_"]
    assert {corrected.symbol_at(at) for at in hills} == {"o"}


def test_cities_hexes_off_the_board_and_those_beyond_the_picture_are_left(sheet):
    city, void, beyond = Hex(1, 1), Hex(2, 2), Hex(10, 59)
    sheet = paint_symbols(wide(sheet), [(void, "_"), (beyond, "o")])
    examples = five_of_each(germany(), 100)
    sheet = filled(replace(sheet, cities=(City("Atlantis", city),)), examples)
    assert [sheet.symbol_at(at) for at in (city, void, beyond, Hex(1, 2))] == list("._o~")
    assert {at: sheet.symbol_at(at) for at in examples} == examples


def test_one_example_of_two_terrains_will_do(sheet):
    sheet = filled(sheet, {Hex.parse("C3"): "~", Hex.parse("P20"): "."})
    assert [sheet.symbol_at(Hex.parse(it)) for it in ("D30", "N26")] == ["~", "."]


@pytest.mark.parametrize("examples", [{}, {Hex(0, 0): "~"}, {Hex(0, 0): "~", Hex(10, 59): "."}])
def test_two_terrains_must_have_examples_on_the_picture(sheet, examples):
    with pytest.raises(DampfrossError, match="at least two terrains"):
        filled(wide(sheet), examples)


def test_in_a_blank_picture_nearly_every_hex_is_doubtful(photo, sheet, tmp_path):
    Image.new("RGB", photo.image.size().toTuple()).save(file := tmp_path / "black.png")
    blank = replace(sheet, underlay=replace(sheet.underlay, image=str(file)))
    assert len(doubtful_in(filled(blank, five_of_each(germany(), 100)))) > 0.9 * len(sheet.grid)


@pytest.mark.parametrize("turn", Turn)
def test_the_picture_turns_and_flips_with_the_whole_map(photo, turn):
    pins = photos.pins_by_hand(photo, germany().grid, 100)
    map = replace(germany(), underlay=Underlay("board.jpg", pins))
    turned = turn_sheet(map, find_territory(map), turn).map
    for old, new in zip(map.cities, turned.cities, strict=True):
        pixel = pixel_under(turned.underlay.pins, turned.layout.centre(new.at))
        assert pixel == pytest.approx(pixel_under(pins, map.layout.centre(old.at)), abs=1)


def test_a_picture_that_is_turned_and_flipped_is_read_as_well(sheet):
    map = replace(germany(), underlay=sheet.underlay)
    for turn in (Turn.RIGHT, Turn.LEFT_TO_RIGHT):
        map = turn_sheet(map, find_territory(map), turn).map
    examples = {at: it for at, it in five_of_each(map, 100).items() if it != "_"}
    blank = paint_terrain(map, filter(map.is_on_board, map.grid), ".")
    assert len(wrong_in(filled(blank, examples), map)) <= 0.05 * len(germany().grid)
