"""A map whose every name looks like markup shows them as typed, wherever they appear."""

import csv
import html
import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDockWidget,
    QGroupBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)

from dampfross.editor.cli.main import main
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.editor.editing.tools.catalogue import tool_entries
from dampfross.editor.features.finding.box import FindBox
from dampfross.editor.features.play import feature as playing
from dampfross.editor.features.scenario.feature import open_scenario
from dampfross.engine.bots import play_game
from dampfross.engine.files import load_board, load_rules
from dampfross.engine.game import GameRecord, Player, Run
from dampfross.engine.lab import batch
from tests.editing.support import click, click_button, fill_in, point_at, press, wait_until
from tests.lab.support import AtOnce

MARK = "=<b>&Q_z%s{0}"
MAP = """\
format: dampfross-map/1
name: @Land
author: @Me
notes: @Notes
terrain: |
  . . . . ~ . . . . .
   . s . . ~ . . . . .
  . . . . ~ . . . . .
   . . . . . . . . . .
  . . . . . . . . . .
terrains: [{name: @Fen, symbol: s, build: 1}]
cities:
  - {name: @West, at: C1, numbers: [11, 12, 13, 14, 15, 16, 21, 22, 23], start: true}
  - {name: @Port, at: B4, numbers: [24, 25, 26, 31, 32, 33, 34, 35, 36]}
  - {name: @Quay, at: B6, numbers: [41, 42, 43, 44, 45, 46, 51, 52, 53], start: true}
  - {name: @East, at: B7, numbers: [54, 55, 56, 61, 62, 63, 64, 65, 66]}
rivers: [{name: @Aa, sides: [D2-D3, A2-A3]}]
borders: [E9-E10, D9-E10, D9-D10, C10-D10]
countries: [{name: @Far, at: [E10]}]
ferries: [{name: @Swan, route: [B4, B5, B6]}]
labels: [{text: @Moor, at: E4}]
special_runs: {every: 2, table: [{roll: [1, 2, 3, 4, 5, 6], name: @Trip, to: [@Port]}]}
"""
RULES = """\
format: dampfross-rules/1
name: @Club
runs: {special: true, min_distance: 2}
end: {runs: 2}
"""


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(batch, "LabPool", lambda jobs: AtOnce())
    for name, text in ("&Q_z.yaml", MAP), ("rules.yaml", RULES):
        named = re.sub(r"@(\w+)", lambda it: json.dumps(f"{MARK}\x1b[1m {it[1]}"), text)
        (tmp_path / name).write_text(named, encoding="utf-8")


def spoilt(text):
    """Where a name in it, or the file's, has lost or gained a sign."""
    spoilings = re.finditer(r"Q_z(?:(?<!&Q_z)|(?<!=<b>&Q_z)%|(?!%s\{0\}|\.|[^…]{0,4}…))", text)
    return [text[max(it.start() - 30, 0) : it.end() + 30] for it in spoilings]


def rich(text):
    if "Q_z" not in text:
        return ""
    document = QTextDocument()
    document.setHtml(text)
    return document.toPlainText()


def guessed(text):
    return rich(text) if GuiQt.mightBeRichText(text) else text


def caption(text):
    return re.sub("&(.)", r"\1", text)


def cells(model, parent):
    for row in range(model.rowCount(parent)):
        for column in range(20):
            if not (cell := model.index(row, column, parent)).isValid():
                break
            yield str(cell.data())
            yield guessed(str(cell.data(Qt.ItemDataRole.ToolTipRole)))
        if model.inherits("QTreeModel"):
            yield from cells(model, model.index(row, 0, parent))


def words_of(widget):
    """All that it shows, as Qt would show it."""
    yield from (guessed(widget.toolTip()), widget.windowTitle())
    for action in widget.actions():
        yield caption(action.text())
        if action.toolTip() != caption(action.text()):
            yield guessed(action.toolTip())
    match widget:
        case QLabel():
            ways = {Qt.TextFormat.PlainText: str, Qt.TextFormat.AutoText: guessed}
            text = ways.get(widget.textFormat(), rich)(widget.text())
            yield caption(text) if widget.buddy() else text
        case QAbstractButton():
            yield caption(widget.text())
        case QGroupBox():
            yield caption(widget.title())
        case QDockWidget():
            yield caption(widget.windowTitle())
        case QTabBar():
            for tab in range(widget.count()):
                yield from (caption(widget.tabText(tab)), guessed(widget.tabToolTip(tab)))
        case QTextEdit() | QPlainTextEdit():
            yield widget.toPlainText()
        case QAbstractItemView() if widget.model() and not widget.inherits("QHeaderView"):
            yield from cells(widget.model(), widget.rootIndex())


class Onlooker:
    """Reads every widget when asked to, and every dialog that opens, which it then closes."""

    def __init__(self, window):
        self.window, self.seen, self.dialogs = window, set(), 0
        self.timer = QTimer(window, interval=10, timeout=self.close_dialog)
        self.timer.start()

    def look(self, *parts):
        QApplication.processEvents()
        for part in parts or [self.window]:
            for widget in part, *part.findChildren(QWidget):
                self.seen |= {(type(widget).__name__, it) for it in words_of(widget) if "Q_z" in it}

    def close_dialog(self):
        if dialog := QApplication.activeModalWidget():
            self.timer.stop()
            self.look(dialog)
            self.dialogs += 1
            dialog.reject()
            self.timer.start()

    def check(self, names):
        self.timer.stop()
        assert [it for it in self.seen if spoilt(it[1])] == []
        everything = " ".join(text for _, text in self.seen)
        assert [it for it in names.split() if f"[1m {it}" not in everything] == []


def test_the_onlooker_sees_what_qt_would_spoil(qapp):
    for widget in QLabel(MARK), QGroupBox(MARK), QLabel(toolTip=MARK):
        assert any(map(spoilt, words_of(widget)))


DIALOGS = "details terrains house_rules play export resize number_cities to_tiled close find"


def test_in_the_editor(window):
    onlooker, page = Onlooker(window), window.opener.open("&Q_z.yaml")
    page.document.review_now()
    for dock in window.findChildren(QDockWidget):
        window.docks.open_named(dock.objectName())
        onlooker.look(dock)
    window.docks.reset()
    for entry in tool_entries():
        press(page, entry.key)
        point_at(page, "B2", "B4")
        onlooker.look(window.status, window.docks.panel(ToolPanel))
    for kind in ItemType:
        page.document.select(Selection(kind, 0))
        onlooker.look()
    press(page, "4")
    click(page, "B4")  # A city in the sea, and a ferry that ends there.
    page.document.review_now()
    window.commands["play"].trigger()
    for name in "close", "undo", *DIALOGS.split():
        window.commands[name].trigger()
    QTest.keyClicks(window.findChild(FindBox).findChild(QLineEdit), "Q_z")
    window.opener.recent.aboutToShow.emit()
    onlooker.look()
    assert onlooker.dialogs >= 8
    onlooker.check("Land Fen West Port Aa Far Swan Trip")


def test_at_the_table_and_in_the_lab(window):
    onlooker, board = Onlooker(window), load_board("&Q_z.yaml", load_rules("rules.yaml"))
    game = play_game(board, ["greedy"] * 2, seed=1)
    moves, people = tuple(game.moves), tuple(Player(it.name) for it in game.players)
    last_entry = max(n for n, it in enumerate(moves) if isinstance(it, Run))
    for count in 1, last_entry, len(moves):
        record = GameRecord(board.map, board.rules, people, moves=moves[:count], name=MARK)
        page = playing.open_game(window, record)
        wait_until(lambda page=page: not (page.choice and page.choice.searching))
        point_at(page, "B4")
        onlooker.look()
        window.tabs.remove(page)
    open_scenario(window, replace(record, moves=()))
    onlooker.look()

    window.opener.open("&Q_z.yaml")
    press(window, "F6")
    lab = window.page
    fill_in(lab.form.games, "4")
    click_button(lab, "Start")
    wait_until(lambda: not lab.runner.running)
    for tab in range(lab.view.tabs.count()):
        lab.view.tabs.setCurrentIndex(tab)
        onlooker.look(lab)
    onlooker.check("Land West Port Trip")


def test_in_the_terminal_and_in_files(qapp, tmp_path, capsys):
    for line in (
        "validate &Q_z.yaml",
        "info &Q_z.yaml",
        "play &Q_z.yaml --rules rules.yaml --players 2 --seed 1 -o game.yaml",
        "replay game.yaml --log",
        "lab &Q_z.yaml --vs rules.yaml --games 2 --players 2 --seed 1 --report r.html --csv r.csv",
        "export game.yaml -o board.svg",
    ):
        assert main(line.split()) == 0
        said = "".join(capsys.readouterr())
        assert "\x1b" not in said
        assert not spoilt(said)
        assert MARK in said or line.startswith("export")

    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    text = html.unescape(re.sub("<[^>]*>", "", page))
    drawn = "\n".join(ElementTree.parse(tmp_path / "board.svg").getroot().itertext())
    for shown in text, drawn:
        assert MARK in shown
        assert not spoilt(shown)
    with (tmp_path / "r.csv").open(encoding="utf-8-sig", newline="") as table:
        named = [cell for row in csv.reader(table) for cell in row if MARK in cell]
    assert named
    assert not any(cell.startswith("=") for cell in named)
