from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from dampfross.engine.files import load_map
from tests.editing.support import (
    LEFT,
    PLAIN_KEYS,
    RIGHT,
    answering,
    button,
    choose_in_menu,
    click,
    click_button,
    drag,
    fill_in,
    press,
    problem_codes,
    steps,
)
from tests.map.worlds import TEXT, inselland, where
from tests.reshaping.test_selecting import select


def test_resizing_takes_everything_along(page):
    def answer(dialog):
        fill_in(dialog.sides["top"], "1")
        fill_in(dialog.sides["left"], "2")
        assert "9 rows and 14 columns" in dialog.report.text()
        click_button(dialog, "Resize")

    codes = problem_codes(page)
    with answering(answer):
        press(page, "Ctrl+R")
    assert where(page.document.map) == {"Altdorf": "C3", "Westhafen": "C6", "Osthafen": "C8"}
    assert (steps(page), page.is_modified(), problem_codes(page)) == (["Resize map"], True, codes)
    press(page, "Ctrl+S")
    assert load_map(page.file()) == page.document.map
    assert page.file().read_text().count("#") == TEXT.count("#")
    press(page, "Ctrl+Z")
    assert page.document.map == inselland()


def test_dragging_the_frame_tells_what_would_fall_off_and_cancel_keeps_it(page):
    def answer(dialog):
        frame = dialog.preview.frame_in_view()
        edge = QPoint(round(frame.left()), round(frame.center().y()))
        inward = edge + QPoint(round(frame.width() / 12.5), 0)
        QTest.mousePress(dialog.preview, LEFT, PLAIN_KEYS, edge)
        QTest.mouseMove(dialog.preview, inward)
        QTest.mouseRelease(dialog.preview, LEFT, PLAIN_KEYS, inward)
        assert [box.value() for box in dialog.sides.values()] == [0, 0, -1, 0]
        assert "This removes the city Altdorf and 1 barrier side." in dialog.report.text()
        click_button(dialog, "Cancel")

    with answering(answer):
        press(page, "Ctrl+R")
    assert (steps(page), page.is_modified()) == ([], False)


def test_cropping_asks_only_if_more_than_terrain_goes(window, page):
    def answer(dialog):
        assert "the country Ostland" in dialog.report.text()
        click_button(dialog, "Resize")

    select(page, "A1", "E8")
    with answering(answer):
        choose_in_menu(window, "Map", "Crop to the selection")
    select(page, "A1", "C6")
    choose_in_menu(window, "Map", "Crop to the selection")
    assert page.document.map.terrain == ("....~.", ".^..~.", ".s..~.")
    assert steps(page) == ["Crop map"] * 2


def test_hexes_are_taken_off_and_put_back(page):
    press(page, "H")
    drag(page, "H1", "H4")
    assert page.document.map.terrain[7] == "____........"
    drag(page, "H2", "H3", button=RIGHT)
    assert page.document.map.terrain[7] == "_.._........"
    assert steps(page) == ["Take hexes off the board", "Put hexes back"]


def test_taking_off_a_city_is_asked_first(window, page):
    said = []
    press(page, "H")
    with answering(button("Cancel", said)):
        click(page, "B4")
    assert "the city Westhafen and the ferry Sund" in said[0]
    assert (page.document.map, steps(page), page.is_modified()) == (inselland(), [], False)
    select(page, "A1", "B1")
    with answering(button("Take them off")):
        choose_in_menu(window, "Map", "Take the selection off the board")
    assert "Altdorf" not in where(page.document.map)
