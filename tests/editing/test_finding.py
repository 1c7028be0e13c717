"""The find box, the list of shortcuts, and hidden layers."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from dampfross.editor.drawing.style import Layer
from dampfross.editor.features.finding.shortcuts import ShortcutsDialog, shortcut_groups
from dampfross.editor.shell.layers import layer_titles
from dampfross.engine.files import load_map, map_text
from dampfross.engine.map import City, Hex, Map
from tests.editing.support import (
    LEFT,
    PLAIN_KEYS,
    answering,
    choose_in_menu,
    click,
    click_on,
    file_named,
    press,
    type_text,
    wait_until,
)

CITIES = (
    City("Dortmund", Hex(1, 1), (12,)),
    City("München", Hex(38, 38), (61, 62)),
    City("<b>A&B</b>", Hex(5, 5)),
)


@pytest.fixture
def page(window):
    page = window.add_map(replace(Map.blank("Land", 40, 40), cities=CITIES))
    page.canvas.zoom_by(5, QPointF(300, 0))
    return page


def find(window, text, key="Ctrl+F"):
    press(window, key)
    box = QApplication.activePopupWidget()
    for letter in text:
        QTest.sendKeyEvent(
            QTest.KeyAction.Click, box.field, QKeySequence("A")[0].key(), letter, PLAIN_KEYS
        )
    return box


def hit(box, *keys):
    for key in keys:
        QTest.keyClick(box.windowHandle(), QKeySequence(key)[0].key())


def shows(page, at):
    return page.canvas.rect().contains(page.canvas.position_of(at))


@pytest.mark.parametrize("typed", ["mün", "MUN", "muenchen", "62"])
def test_a_city_is_found_selected_and_shown(window, page, typed):
    assert not shows(page, CITIES[1].at)
    hit(find(window, typed), "Return")
    assert page.document.selection.name_in(page.document.map) == "München"
    assert shows(page, CITIES[1].at)
    assert (page.canvas.hasFocus(), page.is_modified()) == (True, False)


def test_arrows_and_the_mouse_choose_among_the_matches(window, page):
    hit(find(window, "mun", "Ctrl+K"), "Down", "Return")
    assert page.document.selection.name_in(page.document.map) == "Dortmund"
    box = find(window, "a&b")
    row = box.list.topLevelItem(0)
    assert row.text(0) == "<b>A&B</b>"
    QTest.mouseClick(box.list.viewport(), LEFT, PLAIN_KEYS, box.list.visualItemRect(row).center())
    assert page.document.selection.place == 2


def test_a_hex_is_found_by_its_name(window, page):
    hit(find(window, "an40"), "Return")
    assert shows(page, Hex(39, 39))


def test_a_command_runs_and_one_that_cannot_is_not_offered(window, page):
    hit(find(window, "river pen"), "Return")
    assert window.choices.tool == "river"
    box = find(window, "undo")
    hit(box, "Return")
    assert (box.found, box.isVisible()) == ([], True)
    hit(box, "Esc")
    assert QApplication.activePopupWidget() is None


def test_typing_in_the_box_chooses_no_tool(window, page):
    hit(box := find(window, ""), "C", "V", "4")
    assert (box.field.text(), window.choices.tool) == ("cv4", "brush")
    hit(box, "Esc")


def test_it_works_in_a_game_and_without_a_page(window):
    box = find(window, "")
    assert {"New map…", "Save"} & {it.title for it in box.found} == {"New map…"}
    hit(box, "Esc")
    game = window.opener.open("first-game")
    game.canvas.zoom_by(6, QPointF())
    city = next(it for it in game.canvas.map.cities if not shows(game, it.at))
    hit(find(window, city.name), "Return")
    assert shows(game, city.at)


def test_the_list_of_shortcuts_has_every_key(window):
    game = window.opener.open("first-game")
    keys = [QKeySequence(key) for it in window.commands.records for key in it.keys.split()]
    keys += map(QKeySequence, game.timeline.keys)
    rows = [row for group in shortcut_groups(window).values() for row in group]
    listed = {key for _, words in rows for key in words.split(",  ")}
    assert {key.toString(QKeySequence.SequenceFormat.NativeText) for key in keys} - listed == set()


def test_the_list_of_shortcuts_can_be_searched(window):
    press(window, "Shift+F1")
    dialog = window.findChild(ShortcutsDialog)
    wait_until(dialog.isVisible)
    type_text(dialog, "river pen")
    row = dialog.list.topLevelItem(0).child(0)
    assert (row.text(0), row.text(1)) == ("River pen", "V")
    press(dialog, "Esc")


def test_a_hidden_layer_leaves_the_board_and_a_reminder_brings_it_back(window):
    assert set(layer_titles()) == set(Layer)
    page = window.opener.open("sundland")
    wait_until(lambda: page.document.is_reviewed)
    whole = page.canvas.grab().toImage()
    choose_in_menu(window, "View", "Layers", "Show cities")
    assert page.canvas.grab().toImage() != whole
    assert window.layers.reminder.text() == "1 layer hidden"
    assert window.opener.open("first-game").canvas.board_style.hidden == set()
    press(window, "Ctrl+W")
    click_on(window.layers.reminder)
    assert (page.canvas.board_style.hidden, window.layers.reminder.isVisible()) == (set(), False)


def test_what_is_saved_depends_on_neither_zoom_nor_hidden_layers(window, tmp_path):
    page = window.opener.open("germany-draft")
    click(page, "T20")
    expected = map_text(page.document.map)
    for title in layer_titles().values():
        choose_in_menu(window, "View", "Layers", title)
    assert page.canvas.board_style.hidden == set(Layer)
    with answering(file_named(tmp_path / "saved.yaml")):
        press(window, "Ctrl+=", "Ctrl+=", "Ctrl+S")
    assert (tmp_path / "saved.yaml").read_text(encoding="utf-8") == expected
    assert load_map(tmp_path / "saved.yaml").rivers == load_map("germany-draft").rivers
