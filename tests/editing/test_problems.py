from concurrent.futures import Future
from dataclasses import replace

from dampfross.editor.editing.panels.problems import ProblemsPanel
from dampfross.editor.features.special_runs.panel import SpecialRunsPanel
from dampfross.engine.files import load_map
from dampfross.engine.map import KEY_NUMBERS, City, Hex, Map
from tests.editing.support import (
    click,
    click_on,
    click_row,
    close_panel,
    drag,
    hold,
    let_go,
    point_at,
    press,
    problem_codes,
)

H = Hex.parse
CITIES = City("Altdorf", H("B2"), KEY_NUMBERS[:18], True), City("Fern", H("Z38"), KEY_NUMBERS[18:])
SOUND = Map("Sheet", ("." * 40,) * 30, cities=CITIES)


def test_the_panel_and_the_status_bar_keep_up_with_editing_and_undo(window):
    page = window.add_map(SOUND)
    panel = window.docks.panel(ProblemsPanel)
    assert problem_codes(page) == []
    assert window.status.problems.text() == "No problems"
    press(page, "4")
    click(page, "Z38")
    assert problem_codes(page) == ["city-on-water"]
    assert "Fern" in panel.list.item(0).text()
    assert window.status.problems.text() == "1 error"
    press(page, "Ctrl+Z")
    assert problem_codes(page) == []
    assert panel.remark.text() == "Nothing is wrong. F5 plays, and F7 makes it fair."


def test_a_click_jumps_to_the_hexes_which_are_marked_while_the_panel_is_open(window):
    page = window.add_map(SOUND)
    press(page, "4")
    click(page, "Z38")
    problem_codes(page)
    page.canvas.zoom_by(5, page.canvas.to_widget((0, 0)))
    assert not page.canvas.rect().contains(page.canvas.position_of(H("Z38")))
    panel = window.docks.panel(ProblemsPanel)
    click_row(panel.list, 0)
    assert page.canvas.rect().contains(page.canvas.position_of(H("Z38")))
    assert page.document.selection == ("cities", 1)

    page.canvas.fit()
    marked = page.canvas.grab().toImage()
    close_panel(panel)
    assert page.canvas.grab().toImage() != marked
    click_on(window.status.problems)
    assert page.canvas.grab().toImage() == marked


def test_a_problem_of_the_special_runs_opens_its_row(window):
    map = load_map("germany-draft")
    page = window.add_map(
        replace(map, cities=tuple(it for it in map.cities if it.name != "Bremen"))
    )
    click_row(window.docks.panel(ProblemsPanel).list, problem_codes(page).index("unknown-place"))
    table = window.docks.panel(SpecialRunsPanel).table
    assert table.isVisible()
    assert table.currentItem().text(1) == "Großhafen"


def test_painting_goes_on_while_the_checks_never_answer(window, monkeypatch):
    monkeypatch.setattr(window.workers.checks, "submit", lambda job: Future())
    page = window.add_map(SOUND)
    drag(page, "E2", "E9")
    drag(page, "G2", "G9")
    assert page.document.map.symbols.count("^") == 16
    assert not page.document.is_reviewed


def test_the_checks_are_asked_once_a_stroke(window, monkeypatch):
    page = window.add_map(SOUND)
    problem_codes(page)
    asked = []
    monkeypatch.setattr(window.workers.checks, "submit", lambda job: asked.append(job) or Future())
    hold(page, "E2")
    point_at(page, "E4", "E6")
    assert not asked
    let_go(page, "E6")
    assert len(asked) == 1
