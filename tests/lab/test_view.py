"""The lab's tab, through the mouse and the keys."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dampfross.editor.features.lab.page import LabPage
from dampfross.engine.files import load_rules
from dampfross.engine.lab import Kind, Measure, save_results
from dampfross.engine.map import Hex
from dampfross.engine.messages import speaking
from tests.editing.support import (
    answering,
    button,
    choose_in_menu,
    click,
    click_button,
    click_on,
    file_named,
    fill_in,
    point_at,
    press,
    wait_until,
)
from tests.lab.support import TWINS, experiment_on, played, renamed, ringed

pytestmark = pytest.mark.usefixtures("no_processes")


def open_lab(window, map, games, bot="greedy"):
    if bot:
        window.settings.setValue("lab/table", f"{bot} {bot}")
    window.add_map(map)
    press(window, "F6")
    lab = window.page
    for field, value in (lab.form.games, games), (lab.form.players, 2), (lab.form.seed, 1):
        fill_in(field, str(value))
    return lab


def finish(lab):
    wait_until(lambda: not lab.runner.running)
    return lab.results


def choose(box, text):
    box.setFocus()
    press(box, "Home", *["Down"] * box.findText(text))
    assert box.currentText() == text


def card_about(lab, words):
    return next(it for it in lab.view.findings.cards if it.isVisible() and words in it.words.text())


def show_tab(lab, title):
    bar = lab.view.tabs.tabBar()
    place = [bar.tabText(n) for n in range(bar.count())].index(title)
    click_on(bar, bar.tabRect(place).center())
    return lab.view.tabs.currentWidget()


def test_a_finding_leads_to_its_place_and_to_a_game_and_all_can_be_saved(window, tmp_path):
    name = "<b>W&st</b>"
    lab = open_lab(window, renamed(name, ringed()), 40)
    click_button(lab, "Start")
    finish(lab)
    assert lab.view.caption.text().startswith("40 games by 2 × greedy; seed 1")
    card = card_about(lab, f"Among these bots, starting in {name} wins")
    assert card_about(lab, "These bots play alike") is lab.view.findings.cards[0]
    assert not any(it.balance.isVisible() for it in lab.view.findings.cards)
    click_button(card, "Show the place")
    assert lab.board.reader.marked == (Hex.parse("D3"),)
    assert lab.board.view.currentText() == "Which starts win"
    point_at(lab, "D3")
    assert lab.board.reader.words().startswith(f"Starting in {name} wins")
    chart = show_tab(lab, "Wins").sections[0].chart
    assert chart.accessibleDescription().startswith(f"{name}: ")
    assert window.minimumSizeHint().width() < 1300

    with answering(file_named(tmp_path / "games.csv"), file_named(tmp_path / "report")):
        click_button(lab, "Save the table (CSV)…")
        click_button(lab, "Save the report…")
    assert len((tmp_path / "games.csv").read_bytes().splitlines()) == 41
    wait_until((tmp_path / "report.html").exists)

    show_tab(lab, "Findings")
    click_button(card, "A typical game")
    wait_until(lambda: window.page is not lab)
    record = window.page.record()
    assert record.moves == tuple(lab.results.experiment.game(*card.finding.game).moves)
    press(window, "F6")
    assert window.page is lab


def test_results_fill_in_and_stay_when_the_games_are_stopped(window):
    lab = open_lab(window, TWINS, 100_000)
    choose(lab.form.bots[1], "random")
    press(window, "F6")
    wait_until(lambda: lab.board.reader.layer)
    assert "of 100000 games by 1 × greedy and 1 × random" in lab.view.caption.text()
    assert not lab.report.isEnabled()
    click_button(lab, "Stop")
    assert lab.progress.words.text() == f"Stopped after {lab.results.games} of 100000 games."
    assert lab.view.caption.text().startswith(f"{lab.results.games} of 100000")
    assert lab.report.isEnabled()
    results, games = lab.results, lab.results.games
    click_button(lab, "Go on")
    wait_until(lambda: results.games > games)
    press(window, "F6")
    assert lab.results is results
    click_button(lab, "Start anew")
    assert lab.results is not results
    wait_until(lambda: lab.results.games)
    press(window, "F6", "F5")
    click(window.page, "A1")
    press(window, "F6")
    assert (lab.start.text(), lab.anew.isVisible()) == ("Start", False)
    press(window, "F6")
    wait_until(lambda: lab.results.games)
    with answering(button("Don't save")):
        press(window, "Ctrl+W")
    assert not any(isinstance(it, LabPage) for it in window.tabs.pages())


def test_an_unsaved_edit_is_compared_with_the_map_as_it_was_tested(window):
    lab = open_lab(window, TWINS, 3)
    press(window, "Return")
    finish(lab)
    assert not lab.banner.isVisible()
    press(window, "F5", "2")
    click(window.page, "D4")
    choose_in_menu(window, "Map", "Play-test lab")
    click_button(lab, "Compare before and after")
    before, after = finish(lab).tallies
    assert (before.name, before.board.map) == ("Earlier map", TWINS)
    assert (after.board.map.symbol_at(Hex.parse("D4")), lab.canvas.map) == ("^", after.board.map)
    choose(lab.board.variant, "Earlier map")
    assert lab.canvas.map == TWINS


def test_an_unfair_start_leads_to_the_balance(window, quick_club):
    lab = open_lab(window, ringed(), 40, bot=None)
    press(window, "F6")
    finish(lab)
    click_button(lab, "Balance the board")
    assert (window.page.title(), window.page.document) == ("Balance: Twins", lab.document)


def test_the_tabs_stay_under_the_mouse(window):
    def left_edge():
        QTest.qWait(20)
        return window.tabs.tabBar().mapTo(window, QPoint()).x()

    open_lab(window, TWINS, 2)
    beside_the_lab = left_edge()
    press(window, "F5")
    assert left_edge() == pytest.approx(beside_the_lab, abs=3)


def test_values_of_a_rule_and_two_sets_of_rules(window, tmp_path):
    lab = open_lab(window, TWINS, 12)
    form = lab.form.comparison
    choose(form.kind, "Values of one rule")
    assert form.values.text() == "60, 40"
    fill_in(form.values, "100, 50")
    press(window, "Return")
    finish(lab)
    assert card_about(lab, "With “End of the game – Target: 50”, the game is shorter")
    with answering(file_named(tmp_path / "short")):
        click_button(lab, "Save “End of the game – Target: 50”…")
    assert load_rules(tmp_path / "short.yaml").changes == {
        "end": {"target": dict.fromkeys("23456", 50)}
    }
    remarks = QTextDocument()
    remarks.setHtml(show_tab(lab, "Game").sections[0].remarks.text())
    assert "Building rounds: 0.0, no clear difference" in remarks.toPlainText()

    choose(form.kind, "Two sets of rules")
    form.rules.chooser.setFocus()
    press(window, "Home", "Down")
    fill_in(lab.form.games, "2")
    click_button(lab, "Start")
    assert finish(lab).tallies[1][Measure(Kind.RUNS)].value == 18
    assert not any(": 50" in it.text() for it in lab.findChildren(QLabel) if it.isVisible())


def test_what_cannot_be_played_is_explained(window):
    lab, said = open_lab(window, TWINS, 2), []
    choose(lab.form.comparison.kind, "Before and after an edit")
    with answering(button("OK", said)):
        press(window, "F6")
    choose(lab.form.comparison.kind, "Values of one rule")
    fill_in(lab.form.comparison.values, "60, many")
    with answering(button("OK", said)):
        press(window, "F6")
    astray = replace(TWINS.cities[0], at=Hex.parse("Z40"))
    lab = open_lab(window, replace(TWINS, cities=(astray, *TWINS.cities[1:])), 2)
    with answering(button("OK", said)):
        press(window, "F6")
    lab = open_lab(window, TWINS, 2)
    choose(lab.form.comparison.kind, "Two sets of rules")
    with answering(button("OK", said)):
        press(window, "F6")
    assert "are the same" in said[3]
    assert "Edit it first" in said[0]
    assert "end.target cannot be many" in said[1]
    assert "West" in said[2]
    assert lab.results is None


def test_long_labels_widen_the_form(window):
    with speaking("de"):
        lab = open_lab(window, TWINS, 2)
    assert lab.form.widget().width() <= lab.form.viewport().width()


@pytest.mark.parametrize(
    ("stored", "bots"),
    [
        ({}, "club club club club"),
        ({"lab/bots": "greedy greedy greedy"}, "club club club"),
        ({"lab/bots": "planner greedy"}, "planner greedy"),
        ({"lab/bots": "planner greedy", "lab/table": "greedy greedy"}, "greedy greedy"),
    ],
)
def test_club_plays_unless_other_bots_were_chosen(window, stored, bots):
    for key, value in stored.items():
        window.settings.setValue(key, value)
    window.add_map(TWINS)
    press(window, "F6")
    assert [it.currentText() for it in window.page.form.bots if it.isVisible()] == bots.split()


def test_saved_results_open_with_their_findings_and_games(window, tmp_path):
    lab, file = open_lab(window, ringed(), 40), tmp_path / "monday.yaml"
    press(window, "F6")
    finish(lab)
    said = [it.words.text() for it in lab.view.findings.cards]
    with answering(file_named(file)):
        press(window, "Ctrl+S", "Ctrl+W")
    with answering(file_named(file)):
        press(window, "Ctrl+O")
    opened = window.page
    assert [it.words.text() for it in opened.view.findings.cards] == said
    assert (opened.file(), opened.is_modified(), opened.canvas.map) == (file, False, ringed())
    assert (opened.report.isEnabled(), opened.table.isEnabled()) == (True, False)
    assert opened.board.reader.layer
    window.open_files([file])
    assert [it for it in window.tabs.pages() if isinstance(it, LabPage)] == [opened]
    card = card_about(opened, "starting in West")
    click_button(card, "A typical game")
    wait_until(lambda: window.page is not opened)
    assert window.page.record().moves == tuple(
        lab.results.experiment.game(*card.finding.game).moves
    )


def test_later_results_are_compared_with_saved_ones(window, tmp_path):
    save_results(played(experiment_on(ringed(), games=60)), file := tmp_path / "monday.yaml")
    lab, said = open_lab(window, TWINS, 60, bot="random"), []
    choose(lab.form.comparison.kind, "With saved results")
    with answering(button("OK", said)):
        press(window, "F6")
    with answering(file_named(file)):
        click_button(lab, "Choose the file…")
    fill_in(lab.form.players, "3")
    with answering(button("OK", said)):
        press(window, "F6")
    assert "Choose the file" in said[0]
    assert "“monday” has games of 2 players, and these have 3." in said[1]
    fill_in(lab.form.players, "2")
    press(window, "F6")
    assert [it.name for it in finish(lab).tallies] == ["monday", "Twins"]
    assert lab.view.caption.text().startswith("60 games by 2 × greedy")
    assert card_about(lab, "the win rate of a start in West rises")
    choose(lab.board.variant, "monday")
    assert lab.canvas.map == ringed()
    choose(lab.form.comparison.kind, "Nothing")
    assert ([it.name for it in lab.results.tallies], lab.canvas.map) == (["Twins"], TWINS)


def test_damaged_results_are_refused_with_their_line(window, tmp_path):
    save_results(played(experiment_on(games=2)), file := tmp_path / "monday.yaml")
    file.write_text(file.read_text(encoding="utf-8").replace("played: 2", "played: 3"), "utf-8")
    said = []
    with answering(button("OK", said)):
        window.open_files([file])
    assert "It is damaged or was edited." in said[0]
    assert window.tabs.pages() == []
