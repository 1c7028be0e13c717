"""The window's half of test-play."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QUndoCommand, QUndoStack
from PySide6.QtWidgets import QDockWidget, QVBoxLayout

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.page import Page
from dampfross.editor.editing.panels.problems import ProblemsPanel
from dampfross.editor.features.special_runs.panel import SpecialRunsPanel
from dampfross.engine.map import City, Hex, Map
from tests.editing.support import answering, button, click, close_panel, press

CITIES = City("Altdorf", Hex(0, 0), (11,)), City("Talheim", Hex(2, 7), (12,))


class Listener(Page):
    """A page that notes what reaches it."""

    def __init__(self, map):
        super().__init__()
        self.heard = []
        self.canvas = BoardCanvas()
        self.canvas.set_map(map, {})
        QVBoxLayout(self).addWidget(self.canvas)
        self.undo_stack = QUndoStack(self)
        self.undo_stack.push(QUndoCommand("Roll"))

    def title(self):
        return "Game"

    def save(self):
        self.heard.append("save")

    def save_as(self):
        self.heard.append("save as")

    def keyPressEvent(self, event):
        self.heard += event.text().lower().split()


@pytest.fixture
def page(window):
    return window.add_map(Map("Sheet", ("........",) * 3, cities=CITIES))


def play(window):
    with answering(lambda seats: seats.accept()):
        press(window, "F5")
    return window.page


def open_docks(window):
    docks = window.findChildren(QDockWidget)
    return {dock.windowTitle(): dock.geometry() for dock in docks if dock.isVisible()}


def test_f5_plays_the_unsaved_map_and_f5_goes_back_to_the_same_panels(window, page):
    window.docks.open(SpecialRunsPanel)
    click(page, "B2")
    before = open_docks(window)
    assert play(window).canvas.map.terrain[1] == ".^......"
    assert open_docks(window) == {}
    assert window.commands["play"].text() == "Back to the map"
    press(window, "F5")
    QCoreApplication.processEvents()
    assert window.page is page
    assert open_docks(window) == before


def test_another_kind_of_page_gets_the_letters_and_the_windows_actions(window, page):
    click(page, "B2")
    game = Listener(page.document.map)
    window.tabs.add(game, "train")
    press(window, "C", "2", "Ctrl+S", "Ctrl+Shift+S", "Ctrl+Z", "Ctrl+G")
    assert [it for it in game.heard if it.isprintable()] == ["c", "2", "save", "save as"]
    assert window.choices.tool == "brush"
    assert (game.undo_stack.index(), page.undo_stack.index()) == (0, 1)
    assert not game.canvas.board_style.grid
    scale = game.canvas.scale
    press(window, "Ctrl+-")
    assert game.canvas.scale < scale


def test_an_error_made_a_moment_ago_stops_the_game(window, page):
    close_panel(window.docks.panel(ProblemsPanel))
    press(page, "4")
    click(page, "A1")
    said = []
    with answering(button("OK", said)):
        press(window, "F5")
    assert "cannot be played" in said[0]
    assert "Altdorf" in said[0]
    assert window.tabs.pages() == [page]
    assert window.docks.panel(ProblemsPanel).list.isVisible()


def test_cancelling_the_seats_adds_no_tab(window, page):
    with answering(lambda seats: seats.reject()):
        press(window, "F5")
    assert window.tabs.pages() == [page]


def test_a_game_outlives_its_maps_tab(window, page):
    map = page.document.map
    play(window)
    press(window, "F5", "Ctrl+W")
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    [game] = window.tabs.pages()
    game.document.settle()
    assert game.document.map is map
    press(window, "F5", "Ctrl+Tab", "F5")
    assert window.tabs.count() == 2
    assert window.page.document.map is map


def test_a_game_file_opens_as_a_game(window, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("format: dampfross-game/1\nmap: germany-draft\nplayers: [Red, Blue]\n")
    window.opener.open(path)
    assert open_docks(window) == {}
    assert window.page.canvas.map.name == "Deutschland (draft)"
    assert window.opener.recent.paths() == [path]
