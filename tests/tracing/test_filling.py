"""A few photos. tests/benchmarks measures on many that the classifier was not tuned on."""

from dataclasses import replace

import pytest

from dampfross.editor.features.tracing.picture import Picture
from dampfross.engine.map import City, Hex, Layout, Underlay, find_territory
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.edits.resizing import turn_sheet
from dampfross.engine.map.motion import Turn
from dampfross.engine.messages import DampfrossError
from dampfross.engine.tracing.filling import fill_terrain, guess_terrain
from dampfross.engine.tracing.pins import pixel_under
from tests.tracing import photos
from tests.tracing.photos import blank_sheet, five_of_each, germany, photograph, seen_in, wrong_in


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
    seen = seen_in(photograph(style(map), seed), map.grid, seed, tmp_path)
    guess = guess_terrain(blank_sheet(map), seen, five_of_each(map, draw))
    wrong = wrong_in(guess, map)
    assert len(wrong) <= 0.05 * len(map.grid)
    assert len(guess.doubtful) <= 0.12 * len(map.grid)
    assert len(wrong - guess.doubtful) <= 0.02 * len(map.grid)
    assert len(wrong & guess.doubtful) >= len(wrong) // 3


@pytest.fixture(scope="module")
def seen(photo, tmp_path_factory):
    return seen_in(photo, germany().grid, 100, tmp_path_factory.mktemp("photo"))


def test_settling_the_doubts_makes_the_next_fill_no_worse(seen):
    map, examples = germany(), five_of_each(germany(), 100)
    first = guess_terrain(blank_sheet(map), seen, examples)
    examples |= {at: map.symbol_at(at) for at in first.doubtful}
    second = guess_terrain(blank_sheet(map), seen, examples)
    assert len(wrong_in(second, map)) < len(wrong_in(first, map))


def test_cities_hexes_off_the_board_and_those_beyond_the_picture_are_left(seen):
    city, void, beyond = Hex(1, 1), Hex(2, 2), Hex(10, 59)
    sheet = paint_terrain(germany().blank("Wide", 50, 60), [void], "_")
    sheet = replace(paint_terrain(sheet, [beyond], "o"), cities=(City("Atlantis", city),))
    examples = five_of_each(germany(), 100)
    filled = fill_terrain(sheet, {}, guess_terrain(sheet, seen, examples).symbols)
    assert [filled.symbol_at(at) for at in (city, void, beyond, Hex(1, 2))] == list("._o~")
    assert {at: filled.symbol_at(at) for at in examples} == examples


def test_one_example_of_two_terrains_will_do(seen):
    sea, plain = Hex.parse("C3"), Hex.parse("P20")
    guess = guess_terrain(blank_sheet(germany()), seen, {sea: "~", plain: "."})
    assert (guess.symbols[Hex.parse("D30")], guess.symbols[Hex.parse("N26")]) == ("~", ".")


@pytest.mark.parametrize("examples", [{}, {Hex(0, 0): "~"}, {Hex(0, 0): "~", Hex(10, 59): "."}])
def test_two_terrains_must_have_examples_on_the_picture(seen, examples):
    with pytest.raises(DampfrossError, match="at least two terrains"):
        guess_terrain(germany().blank("Wide", 50, 60), seen, examples)


def test_in_a_blank_picture_nearly_every_hex_is_doubtful(seen):
    blank = seen._replace(pixels=seen.pixels * 0)
    guess = guess_terrain(blank_sheet(germany()), blank, five_of_each(germany(), 100))
    assert len(guess.doubtful) > 0.9 * len(germany().grid)


@pytest.mark.parametrize("turn", Turn)
def test_the_picture_turns_and_flips_with_the_whole_map(photo, turn):
    pins = photos.pins_by_hand(photo, germany().grid, 100)
    map = replace(germany(), underlay=Underlay("board.jpg", pins))
    turned = turn_sheet(map, find_territory(map), turn).map
    for old, new in zip(map.cities, turned.cities, strict=True):
        pixel = pixel_under(turned.underlay.pins, turned.layout.centre(new.at))
        assert pixel == pytest.approx(pixel_under(pins, map.layout.centre(old.at)), abs=1)


def test_a_picture_that_is_turned_and_flipped_is_read_as_well(photo, tmp_path):
    (file := tmp_path / "board.jpg").write_bytes(photo.jpeg)
    pins = photos.pins_by_hand(photo, germany().grid, 100)
    map = replace(germany(), underlay=Underlay(str(file), pins))
    for turn in (Turn.RIGHT, Turn.LEFT_TO_RIGHT):
        map = turn_sheet(map, find_territory(map), turn).map
    examples = {at: it for at, it in five_of_each(map, 100).items() if map.is_on_board(at)}
    guess = guess_terrain(map, Picture(file).photo(map.underlay.pins), examples)
    wrong = [at for at in wrong_in(guess, map) if map.is_on_board(at)]
    assert len(wrong) <= 0.05 * len(germany().grid)
