"""The ruler and the overlay of building costs, in the window."""

from concurrent.futures import Future

from PySide6.QtCore import QPoint

from dampfross.editor.features.aids.cost_overlay import CostOverlay
from dampfross.engine.map import Hex, Map
from tests.editing.support import (
    SHIFT,
    choose_in_menu,
    click,
    click_on,
    drag,
    hold,
    let_go,
    point_at,
    press,
    problem_codes,
    steps,
    wait_until,
)


def reading(page):
    wait_until(lambda: page.tool.finder.is_up_to_date)
    return page.tool.reading().splitlines()


def colour_at(page, name):
    position = page.canvas.position_of(Hex.parse(name)) + QPoint(0, int(page.canvas.scale * 0.35))
    return page.canvas.grab().toImage().pixelColor(position)


def overlay_of(page):
    overlay = page.findChild(CostOverlay)
    wait_until(lambda: page.document.is_reviewed and overlay.finder.is_up_to_date)
    return overlay


def test_the_end_follows_the_mouse_until_it_is_clicked(page):
    press(page, "M")
    click(page, "C1")
    point_at(page, "C3")
    assert reading(page) == ["2 points to build", "Run: 2 long, 2 points for a train"]
    click(page, "C6")
    point_at(page, "A1")
    assert reading(page) == ["9 points to build", "Run: 5 long, 6 points for a train"]
    click(page, "C10", keys=SHIFT)
    assert reading(page) == [
        "10 points to build",
        "and 6 cash for a ferry",
        "Run: 9 long, 12 points for a train",
    ]
    press(page, "Esc")
    assert (page.tool.reading(), steps(page)) == ("", [])


def test_a_drag_measures_and_the_track_is_drawn(page):
    press(page, "M")
    centre = page.canvas.position_of(Hex.parse("A2"))
    before = page.canvas.grab().toImage().pixelColor(centre)
    drag(page, "A1", "A3")
    assert reading(page)[0] == "2 points to build"
    assert page.canvas.grab().toImage().pixelColor(centre) != before
    drag(page, "A1", "A12")
    assert reading(page) == ["No track leads here (11 hexes away)"]
    click(page, "A7")
    assert page.notice.text() == "Track begins on land."


def test_the_reading_follows_undo(page):
    press(page, "1")
    click(page, "C4")
    press(page, "M")
    drag(page, "C1", "C6")
    assert reading(page)[0] == "5 points to build"
    press(page, "Ctrl+Z")
    assert reading(page)[0] == "9 points to build"


def test_the_window_goes_on_while_the_worker_is_silent(window, page, monkeypatch):
    monkeypatch.setattr(window.workers.checks, "submit", lambda job: Future())
    press(page, "M")
    drag(page, "C1", "C6")
    page.canvas.grab()
    assert page.tool.reading() == "Measuring…"


def test_the_overlay_tints_by_cost_and_has_a_legend(window, page):
    plain = colour_at(page, "A2")
    choose_in_menu(window, "Map", "Building costs from a city")
    legend = overlay_of(page).legend
    assert legend.city.currentText() == "Zell"
    near, far = colour_at(page, "A2"), colour_at(page, "A9")
    assert plain.lightness() > near.lightness() > far.lightness()
    assert colour_at(page, "A12") == plain
    point_at(page, "C10")
    assert legend.reading.text() == "<b>Au</b>: 10 points and 6 cash"

    legend.city.setFocus()
    press(page, "Home")
    overlay_of(page)
    assert colour_at(page, "A2").lightness() < colour_at(page, "A9").lightness()
    click_on(legend.reading)
    click_on(legend.cross)
    assert (colour_at(page, "A2"), steps(page)) == (plain, [])
    assert not window.commands["costs"].isChecked()


def test_the_overlay_follows_its_city_and_waits_for_the_end_of_a_stroke(window, page):
    press(page, "C")
    click(page, "C6")
    press(page, "Shift+M")
    finder = overlay_of(page).finder
    ways = finder.ways
    hold(page, "C6")
    point_at(page, "A5")
    assert finder.ways is ways
    let_go(page, "A5")
    assert overlay_of(page).finder.start == Hex.parse("A5")
    press(page, "Del")
    problem_codes(page)
    assert not window.commands["costs"].isChecked()


def test_each_map_has_its_own_overlay(window, page):
    press(page, "Shift+M")
    empty = window.add_map(Map.blank("Sheet", 3, 3))
    assert not window.commands["costs"].isChecked()
    press(empty, "Shift+M")
    assert empty.notice.text() == "Place some cities first."
    assert not window.commands["costs"].isChecked()
    press(empty, "Ctrl+W")
    assert window.commands["costs"].isChecked()
