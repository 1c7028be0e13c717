"""Reviewing what is doubtful, by its questions and with the keys."""

from dataclasses import replace

import pytest

from dampfross.editor.base.worker import Worker
from dampfross.editor.features.tracing.panel import TracingPanel
from dampfross.engine.files import load_map, read_map, save_map
from dampfross.engine.map import Hex, Side, find_territory
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.resizing import Margins, resize
from dampfross.engine.tracing.readings import name_look
from dampfross.engine.tracing.review import questions
from tests.drawing.support import alike
from tests.editing.support import (
    answering,
    click,
    click_button,
    click_on,
    enter,
    file_named,
    press,
    steps,
    type_text,
    wait_until,
)
from tests.lab.support import AtOnce
from tests.tracing.boards import SMALL
from tests.tracing.test_panel import flag

READ = read_map("""
format: dampfross-map/1
name: Read
terrain: |
  . . ^ . . .
   . . ^ . . .
  . . . . . .
cities:
  - {name: Wein, at: A1, numbers: [11]}
  - {name: City 12, at: C2, numbers: [21]}
borders: [A5-A6, A6-B5, B5-B6, B5-C6]
underlay:
  image: /flag.png
  pins: [[0, 0, 0, 0], [400, 0, 650, 0], [400, 300, 650, 300], [0, 300, 0, 300]]
  reading:
    looks: [".", "^"]
    hexes: [.abaaa, aaBaaa, a.aaaa]
    doubts:
      - {about: name, at: [A1]}
      - {about: numbers, at: [A1]}
      - {about: side, at: [C5, C6]}
""")


def answered(map, *texts):
    for text in texts:
        map = questions(map)[0].answered(find_territory(map), text)
    return map


def asked(map):
    return [it.reading for it in questions(map)]


@pytest.mark.parametrize(
    ("text", "name", "numbers"),
    [
        ("Wein 11", "Wein", (11,)),
        ("Wien", "Wien", (11,)),
        ("12, 13", "Wein", (12, 13)),
        (" Wiener  Neustadt 11-14", "Wiener Neustadt", (11, 12, 13, 14)),
        ("Wein am See 16", "Wein am See", (16,)),
        ("Wein -Nord", "Wein -Nord", (11,)),
        ("Wien, 13", "Wien", (13,)),
        ("no key number", "Wein", ()),
        ("Hafen -", "Hafen", ()),
        ("-", "Wein", ()),
    ],
)
def test_a_city_is_corrected_by_its_name_its_numbers_or_both(text, name, numbers):
    map = answered(READ, text)
    assert (map.cities[0].name, map.cities[0].numbers) == (name, numbers)
    assert asked(map) == ["Nothing", "Mountain"]


@pytest.mark.parametrize(
    ("texts", "why"),
    [
        (["Wien 17"], "not a key number"),
        (["Wein 1"], "not a key number"),
        (["11 Wien"], "Type the name, a blank"),
        (["Wien11"], "Type the name, a blank"),
        (["Wien", "x"], "Type one of"),
        (["Wien", ""], "Type one of"),
    ],
)
def test_an_answer_that_makes_no_sense_is_refused(texts, why):
    with pytest.raises(EditError, match=why):
        answered(READ, *texts)


def test_a_number_that_another_city_has_puts_that_one_in_doubt():
    map = answered(READ, "21")
    assert (map.shared_numbers, asked(map)[0]) == ((21,), "City 12 21")
    assert answered(map, "City 12 21").shared_numbers == (21,)
    mended = answered(map, "City 12 22")
    assert (mended.shared_numbers, mended.cities[1].name, mended.cities[1].numbers) == (
        (),
        "City 12",
        (22,),
    )


def test_no_name_is_no_city():
    assert [it.name for it in answered(READ, "").cities] == ["City 12"]


def test_a_border_that_is_closed_makes_a_country_to_name_or_to_refuse():
    map = answered(READ, "Wien", "b")
    assert set(find_territory(map)) == {Hex(row, 5) for row in range(3)}
    assert [it.name for it in answered(map, "Ungarn").countries] == ["Ungarn"]
    home = answered(map, "")
    assert (home.countries, home.borders) == ((), ())


@pytest.mark.parametrize(
    ("text", "is_river", "is_border"),
    [("Nothing", False, False), ("r", True, False), ("BOTH", True, True)],
)
def test_a_side_takes_the_first_letters_of_an_answer(text, is_river, is_border):
    map, side = answered(READ, "Wien", text), Side.parse("C5-C6")
    assert (side in map.river_sides, side in map.border_sides) == (is_river, is_border)


@pytest.mark.parametrize(("text", "symbol"), [("Mountain", "^"), ("p", "."), ("off", "_")])
def test_a_hex_that_was_looked_at_is_settled(text, symbol):
    map = answered(READ, "Wien", "Nothing", text)
    assert (map.symbol_at(Hex.parse("B3")), map.underlay.reading.hexes[1][2]) == (symbol, "=")
    assert questions(map) == []


def test_hexes_abroad_are_asked_about_last():
    reading = replace(READ.underlay.reading, hexes=(".abaaA", "aaBaaa", "a.aaaa"), doubts=())
    map = replace(READ, underlay=replace(READ.underlay, reading=reading))
    assert [str(it.at[0]) for it in questions(map, {Hex.parse("A6")})] == ["B3", "A6"]


def test_doubts_move_with_the_sheet():
    map = resize(READ, {}, Margins(top=2, left=1)).map
    assert [[str(at) for at in it.at] for it in questions(map)] == [["C2"], ["E6", "E7"], ["D4"]]


def test_with_the_keys_and_on_after_opening_it_again(window, tmp_path):
    flag().save(str(picture := tmp_path / "flag.png"))
    save_map(
        replace(READ, underlay=replace(READ.underlay, image=picture.as_posix())),
        file := tmp_path / "m.yaml",
    )
    window.opener.open(file)
    wait_until(lambda: (it := window.findChild(TracingPanel)) and it.isVisible())
    page, review = window.page, window.docks.panel(TracingPanel).review
    assert (review.title.text(), review.answer.text()) == ("Doubtful: 3", "Wein 11")
    piece = review.piece.grab().toImage()
    assert alike(piece.pixelColor(piece.rect().center()), "red")
    enter(page, "Wien 77")
    assert ("not a key number" in page.notice.text(), review.answer.text()) == (True, "Wien 77")
    press(page, "Ctrl+A")
    enter(page, "Wien 12")
    press(page, "Return", "Ctrl+Z")
    assert (steps(page), review.answer.text()) == (["Correct reading"], "Nothing")
    click_button(review, "Later")
    type_text(page, "Pla")
    click_on(window.docks.panel(TracingPanel).opacity)
    assert (steps(page)[-1], review.answer.text()) == ("Change opacity", "Pla")
    review.take_keyboard()
    press(page, "Escape", "Return")
    assert review.answer.text() == "Nothing"
    press(page, "Ctrl+Z")
    assert review.answer.text() == "Mountain"
    press(page, "Ctrl+S", "Ctrl+W")
    window.opener.open(file)
    wait_until(lambda: window.docks.panel(TracingPanel).isVisible())
    panel = window.docks.panel(TracingPanel)
    click_button(panel.review, "River")
    enter(window, "l")
    assert panel.review.title.text() == "Nothing is doubtful"
    click_on(panel.looks.buttons[1, "~"])
    press(window, "Ctrl+S")
    map = load_map(file)
    assert (map.cities[0].name, map.cities[0].numbers, len(map.river_sides)) == ("Wien", (12,), 1)
    assert [map.symbol_at(Hex.parse(it)) for it in ("A3", "B3")] == ["~", "o"]


def test_brushing_over_a_doubtful_hex_settles_it_for_good(window):
    page = window.add_map(READ)
    click(page, "B3")
    assert (steps(page), asked(page.document.map)) == (["Paint terrain"], ["Wein 11", "Nothing"])
    assert name_look(page.document.map, {}, 1, ".").symbol_at(Hex.parse("B3")) == "^"


def test_from_the_welcome_page_to_a_read_board(window, small, without_text, monkeypatch):
    # In this process, where no text is read. test_reader.py reads this board's.
    monkeypatch.setattr(Worker, "submit", AtOnce.submit)
    with answering(file_named(small.file)):
        click_button(window.welcome, "New map from a picture…")
    page, review = window.page, window.docks.panel(TracingPanel).review
    assert len(page.document.map.cities) == len(SMALL.cities)
    assert page.is_modified()
    for _ in range(count := len(review.questions)):
        press(page, "Return")
    assert (steps(page), review.title.text()) == (["Accept reading"] * count, "Nothing is doubtful")
    assert small.shares(page.document.map)["hexes"] >= 0.97
