import pytest

from dampfross.editor.features.special_runs.panel import SpecialRunsPanel
from dampfross.engine.files import load_map
from dampfross.engine.map import Hex, SpecialRow, SpecialRuns, TableRoll
from tests.editing.support import (
    choose_in_menu,
    click,
    click_on,
    click_row,
    double_click,
    enter,
    fill_in,
    place_city,
    press,
    problem_codes,
    steps,
)


def open_table(window):
    choose_in_menu(window, "Map", "Special runs")
    return window.docks.panel(SpecialRunsPanel)


def add_place(panel, text):
    fill_in(panel.form.new_place, text)
    press(panel, "Return")


@pytest.fixture
def germany(window):
    return window.add_map(load_map("germany-draft"))


def test_a_table_is_made_from_nothing_and_undone(window, page):
    place_city(page, "B2", "Halle, Saale")
    panel = open_table(window)
    click_on(panel.add)
    enter(panel, "Inland")
    add_place(panel, "halle, saale")
    for red in (2, 3, 4, 5, 6):
        click_on(panel.form.rolls[TableRoll(red)])
    click_on(panel.add)
    assert "incomplete-table" in problem_codes(page)
    click_on(panel.form.rolls[TableRoll(6)])
    add_place(panel, "j12")
    fill_in(panel.every, "3")
    press(panel, "Return")
    inland = SpecialRow(tuple(map(TableRoll, range(1, 6))), "Inland", ("Halle, Saale",))
    corner = SpecialRow((TableRoll(6),), "", ("J12",))
    assert page.document.map.special_runs == SpecialRuns(3, (inland, corner))
    assert "incomplete-table" not in problem_codes(page)
    click(page, "B2")
    press(page, *["Ctrl+Z"] * (len(steps(page)) - 1))
    assert page.document.map.special_runs is None
    assert panel.table.topLevelItemCount() == 0


def test_an_unknown_place_is_refused_and_stays_to_be_mended(window, germany):
    panel = open_table(window)
    add_place(panel, "Atlantis")
    assert germany.notice.text() == "“Atlantis” is no city, country or hex of this map."
    assert panel.form.new_place.currentText() == "Atlantis"
    assert steps(germany) == []


def test_a_rows_places_are_shown_on_the_board(window, germany):
    panel = open_table(window)
    spot = Hex.parse("O35")

    def colour():
        return germany.canvas.grab().toImage().pixelColor(germany.canvas.position_of(spot))

    click_row(panel.table, 8)
    unmarked = colour()
    assert [germany.document.map.city_at(at).name for at in panel.marked()] == ["Rostock", "Kiel"]
    click_row(panel.table, 1)
    assert {germany.document.territory[at] for at in panel.marked()} == {"Polen"}
    assert colour() != unmarked


def test_places_and_rows_are_removed_and_the_dice_changed(window, germany):
    panel = open_table(window)
    click_row(panel.table, 8)
    click_row(panel.form.places, 0)
    assert germany.document.map.special_runs.table[8].to == ("Kiel",)
    click_on(panel.remove)
    assert len(germany.document.map.special_runs.table) == 11
    panel.dice.setFocus()
    press(panel, "Up")
    assert germany.document.map.special_runs.dice == 1
    assert len(steps(germany)) == 3


def test_renaming_a_city_or_country_renames_it_in_the_table(window, germany):
    panel = open_table(window)
    press(germany, "C")
    double_click(germany, germany.document.map.cities[0].at)
    enter(germany, "Kiel-Gaarden")
    press(germany, "N")
    double_click(germany, "O35")
    enter(germany, "Polska")
    assert panel.table.topLevelItem(8).text(2) == "Rostock, Kiel-Gaarden"
    assert panel.table.topLevelItem(1).text(2) == "Polska"
    assert "unknown-place" not in problem_codes(germany)


def test_special_runs_are_switched_on_and_off_beside_their_table(window, page):
    panel = open_table(window)
    click_on(panel.played)
    assert page.document.map.rules == {"runs": {"special": True}}
    press(page, "Ctrl+Z")
    assert (page.document.map.rules, panel.played.isChecked()) == ({}, False)
