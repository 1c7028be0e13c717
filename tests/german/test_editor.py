import re

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialogButtonBox

from dampfross.editor.base.language import stored_language
from dampfross.editor.features.finding.shortcuts import ShortcutsDialog
from dampfross.editor.features.rules.keys import groups
from dampfross.editor.features.rules.row import field_for
from dampfross.editor.shell.language_menu import translate_qt
from dampfross.engine.files import load_map, save_map
from dampfross.engine.messages import language
from tests.editing.support import answering, button, choose_in_menu, drag, press, wait_until
from tests.play.support import answer


@pytest.fixture
def german_window(german, qapp, request):
    before = QLocale()
    translator = translate_qt(qapp)
    yield request.getfixturevalue("window")
    qapp.removeTranslator(translator)
    QLocale.setDefault(before)


def test_the_editor_opens_in_german(german_window):
    window = german_window
    titles = [it.text() for it in window.menuBar().actions()]
    assert titles[:3] == ["&Datei", "&Bearbeiten", "&Ansicht"]
    assert len({re.search("&(.)", it)[1].lower() for it in titles}) == len(titles)
    assert "Strg+S" in window.commands["save"].toolTip()
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    assert [it.text() for it in buttons.buttons()] == ["Abbrechen"]

    page = window.opener.open("sundland")
    choose_in_menu(window, "Werkzeuge", "Radierer")
    drag(page, "A1", "A2")
    assert window.commands["undo"].text() == "Rückgängig: Gelände radieren"
    assert window.minimumSizeHint().width() <= 1366


def test_the_list_of_keys_is_wide_enough(german_window):
    press(german_window, "Shift+F1")
    keys = german_window.findChild(ShortcutsDialog).list
    keys.scrollToBottom()
    assert sum(map(keys.sizeHintForColumn, (0, 1))) <= keys.viewport().width()


def test_a_worker_speaks_the_same_language(german, workers):
    assert workers.checks.submit(language).result(timeout=60) == "de"


def test_a_scenario_is_played_in_german(german_window):
    page = german_window.opener.open("first-game")
    assert page.notes.toPlainText().startswith("Sie spielen Rot")
    answer(page, "Würfeln")
    wait_until(lambda: "Rot würfelt" in page.log.toPlainText())


def test_a_rules_value_is_shown_in_german_and_stored_in_english(german, qapp):
    [rule] = [it for group in groups() for it in group.rules if it.key == ("runs", "reinvest")]
    values = []
    field = field_for(rule.schema, values.append)
    field.widget.setCurrentText("Zehntel")
    assert values == ["tithe"]


def test_choosing_a_language_offers_a_restart_with_the_open_files(window, tmp_path, monkeypatch):
    monkeypatch.delenv("DAMPFROSS_LANGUAGE")
    save_map(load_map("sundland"), file := tmp_path / "island.yaml")
    window.opener.open(file)
    with answering(button("Später")):
        choose_in_menu(window, "View", "Language", "Deutsch")
    assert (stored_language(), window.languages.files_to_reopen) == ("de", None)
    with answering(button("Jetzt neu starten")):
        choose_in_menu(window, "View", "Language", "Deutsch")
    assert window.languages.files_to_reopen == [str(file)]
    assert not window.isVisible()


def test_keeping_unsaved_work_calls_the_restart_off(window, monkeypatch):
    monkeypatch.delenv("DAMPFROSS_LANGUAGE")
    page = window.opener.open("sundland")
    choose_in_menu(window, "Tools", "Eraser")
    drag(page, "A1", "A2")
    with answering(button("Jetzt neu starten"), button("Cancel")):
        choose_in_menu(window, "View", "Language", "Deutsch")
    assert window.languages.files_to_reopen is None
    assert window.isVisible()
