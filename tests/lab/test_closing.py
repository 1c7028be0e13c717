"""The lab's results are work that closing does not lose."""

import pytest

from dampfross.editor.base.language import VARIABLE
from dampfross.engine.lab import load_results
from tests.editing.support import (
    answering,
    button,
    choose_in_menu,
    click_button,
    file_named,
    press,
    wait_until,
)
from tests.lab.support import TWINS
from tests.lab.test_view import finish, open_lab

pytestmark = pytest.mark.usefixtures("no_processes")
QUESTION = "Save the lab's results for “Twins”?"


@pytest.fixture
def lab(window):
    lab = open_lab(window, TWINS, 3)
    assert not lab.is_modified()
    press(window, "F6")
    finish(lab)
    return lab


def is_whole(report):
    return report.read_text(encoding="utf-8").endswith("</html>\n")


@pytest.mark.parametrize("key", ["Ctrl+W", "Ctrl+Q"])
def test_a_report_is_finished_before_its_tab_closes(window, lab, tmp_path, key):
    with answering(file_named(tmp_path / "report.html")):
        click_button(lab, "Save the report…")
        press(window, key)
    assert lab not in window.tabs.pages()
    assert is_whole(tmp_path / "report.html")


@pytest.mark.parametrize("key", ["Ctrl+W", "Ctrl+Q"])
def test_closing_asks_about_results(window, lab, tmp_path, key):
    said = []
    with answering(button("Cancel", said), button("Save"), lambda dialog: dialog.reject()):
        press(window, key, key)
    assert said[0].startswith(QUESTION)
    assert window.page is lab
    with answering(button("Save"), file_named(tmp_path / "results.yaml")):
        press(window, key)
    assert lab not in window.tabs.pages()
    assert load_results(tmp_path / "results.yaml").games == 3


def test_so_does_a_restart_for_another_language(window, lab, monkeypatch):
    monkeypatch.delenv(VARIABLE)
    said = []
    with answering(button("Jetzt neu starten"), button("Cancel", said)):
        choose_in_menu(window, "View", "Language", "Deutsch")
    assert said[0].startswith(QUESTION)
    assert (window.page, window.languages.files_to_reopen) == (lab, None)


def test_the_tab_stays_if_the_results_cannot_be_written(window, lab, tmp_path):
    said, file = [], file_named(tmp_path / "missing" / "results.yaml")
    with answering(button("Save"), file, button("OK", said)):
        press(window, "Ctrl+W")
    assert "It was not saved" in said[0]
    assert window.page is lab


def test_games_after_a_save_are_unsaved_again(window, tmp_path):
    lab = open_lab(window, TWINS, 100_000)
    press(window, "F6")
    wait_until(lambda: lab.results.games)
    press(window, "F6")
    assert window.windowTitle().startswith("•")
    with answering(file_named(tmp_path / "games.csv")):
        click_button(lab, "Save the table (CSV)…")
    assert not window.windowTitle().startswith("•")
    games = lab.results.games
    press(window, "F6")
    wait_until(lambda: lab.results.games > games)
    with answering(button("Save"), file_named(tmp_path / "results.yaml")):
        press(window, "Ctrl+W")
    assert lab not in window.tabs.pages()
    assert load_results(tmp_path / "results.yaml").games == lab.results.games


def test_a_full_temporary_folder_is_mentioned(full_temporary_folder, window, lab):
    assert lab.results.games == 3
    assert "The temporary folder cannot be used" in lab.progress.words.text()
