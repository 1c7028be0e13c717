"""Adding a real city by its name."""

import math

import pytest

from dampfross.engine.geo import RegionRequest, draft_map
from dampfross.engine.map.edits.numbering import set_numbers
from tests.editing.support import enter, fill_in, new_map, press, steps, wait_until
from tests.regions.support import closed, in_dialog, said


@pytest.fixture(scope="module")
def bayern():
    return draft_map(RegionRequest(("Bayern",), size=500, cities=12)).map


def add(window, name):
    def answer(dialog):
        enter(dialog, name)
        closed(dialog)

    in_dialog(window, answer, "Shift+C")


def test_it_stands_where_it_belongs_and_is_one_undo_step(window, bayern):
    page = window.add_map(bayern)
    add(window, "dachau")
    map = page.document.map
    *others, city = map.cities
    [munich] = [it for it in others if it.name == "München"]
    here, there = map.layout.centre(city.at), map.layout.centre(munich.at)
    # Dachau lies 17 km north-west of Munich, and a hex is about 13 km wide.
    assert city.name == "Dachau"
    assert math.dist(here, there) < 2.7
    assert here[1] <= there[1]
    assert page.document.selection.place == len(others)
    assert "no key number" in page.notice.text()
    assert steps(page) == ["Add Dachau"]
    press(window, "Ctrl+Z")
    assert page.document.map == bayern


def test_it_takes_a_free_key_number(window, bayern):
    freed, *kept = bayern.cities[0].numbers
    page = window.add_map(set_numbers(bayern, 0, kept))
    add(window, "Zwiesel")
    assert page.document.map.cities[-1].numbers == (freed,)


def test_what_cannot_be_added_is_explained(window, bayern):
    page = window.add_map(bayern)

    def answer(dialog):
        for typed, words in (
            ("Hamburg", "Hamburg lies off the board."),
            ("Munich", "München is on the board already"),
            ("xqzt", "no town called “xqzt”"),
        ):
            fill_in(dialog.name, typed)
            press(dialog, "Return")
            wait_until(lambda: not dialog.busy)
            press(dialog, "Return")
            assert dialog.isVisible()
            assert words in said(dialog.message)

    in_dialog(window, answer, "Shift+C")
    assert steps(page) == []


def test_a_look_alike_must_be_chosen(window, bayern):
    page = window.add_map(bayern)

    def answer(dialog):
        enter(dialog, "Zwisel")
        wait_until(lambda: not dialog.busy)
        assert dialog.isVisible()
        press(dialog, "Down", "Return")

    in_dialog(window, answer, "Shift+C")
    assert steps(page) == ["Add Zwiesel"]


def test_a_map_that_lies_nowhere_says_so(window):
    page = new_map(window, "Nirgendwo", 5, 5)
    press(window, "Shift+C")
    assert page.notice.isVisible()
    assert "does not know where on earth it lies" in page.notice.text()
