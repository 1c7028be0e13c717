import subprocess
import sys
from collections import Counter
from dataclasses import replace
from statistics import median

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QColor, QKeySequence, QPalette, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QLabel

from dampfross.editor.editing.panels.numbers import NumbersPanel
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.editor.editing.tools.catalogue import tool_entries
from dampfross.editor.features.special_runs.panel import SpecialRunsPanel
from dampfross.engine.files import load_map
from dampfross.engine.map import City, Hex, Map
from tests.editing.support import answering, button, click, click_on, point_at, press


def read(tooltip):
    return QTextDocumentFragment.fromHtml(tooltip).toPlainText()


def test_no_two_actions_share_a_shortcut(window, page):
    keys = [key.toString() for it in window.findChildren(QAction) for key in it.shortcuts()]
    keys += [QKeySequence.mnemonic(it.text()).toString() for it in window.menuBar().actions()]
    assert {"B", "F5", "Ctrl+0", "Alt+F"} <= set(keys)
    assert [key for key, count in Counter(keys).items() if count > 1] == []


def test_every_icon_exists_and_every_tooltip_names_its_key(window):
    for command in window.commands.records:
        action = window.commands[command.name]
        if command.icon:
            image = action.icon().pixmap(24).toImage()
            assert any(image.pixelColor(x, y).alpha() for x in range(24) for y in range(24))
        if command.keys:
            key = QKeySequence(command.keys.split()[0]).toString(
                QKeySequence.SequenceFormat.NativeText
            )
            assert key
            assert read(action.toolTip()).endswith(f"({key})")


def test_each_tools_key_checks_its_button_and_changes_the_hint(window, page):
    hints = set()
    for entry in tool_entries():
        press(page, entry.key)
        assert type(page.canvas.tool) is entry.tool
        assert window.commands[entry.name].isChecked()
        hints.add(window.status.hint.text())
    assert len(hints) == len(tool_entries())


def test_the_view_actions(window, page):
    fitted = page.canvas.scale
    press(page, "Ctrl+=", "Ctrl+=", "Ctrl+-")
    assert page.canvas.scale == pytest.approx(1.25 * fitted)
    press(page, "Ctrl+0", "Ctrl+G", "Ctrl+Shift+G")
    assert page.canvas.scale == fitted
    for it in (page, window.add_map(Map.blank("Other", 3, 3))):
        assert (it.canvas.board_style.grid, it.canvas.board_style.hex_names) == (False, True)


def test_each_tab_has_its_own_history_and_panels(window, page):
    other = window.add_map(Map("Other", ("...",), cities=(City("Altdorf", Hex(0, 0), (11,)),)))
    click(other, "A3")
    assert window.docks.panel(NumbersPanel).cells[11].names == ["Altdorf"]
    press(window, "Ctrl+Tab", "Ctrl+Z")
    assert window.page is page
    assert window.docks.panel(NumbersPanel).cells[11].names == []
    assert other.document.map.terrain == ("..^",)


def test_the_cross_on_a_tab_closes_that_tab(window, page):
    other = window.add_map(Map.blank("Other", 3, 3))
    bar = window.tabs.tabBar()
    click_on(bar.tabButton(0, bar.ButtonPosition.RightSide))
    assert window.tabs.pages() == [other]


def test_without_a_page_the_keys_do_nothing(window):
    press(window, "Ctrl+S", "Ctrl+Z", "Ctrl+W", "F5", "C", "3", "Del", "Ctrl+0")
    assert window.choices.tool == "brush"


def test_everything_fits_a_small_screen_whatever_the_names(window):
    germany = load_map("germany-draft")
    page = window.add_map(replace(germany, name="W" * 500))
    window.docks.open(SpecialRunsPanel)
    for entry in tool_entries():
        press(page, entry.key)
        QApplication.processEvents()
        assert window.size() == QSize(1366, 700)
        assert page.canvas.width() > 500


def test_names_stay_text_everywhere(window):
    name = "<b>A&B</b> %s {0} [*]"
    page = window.add_map(Map(name, ("...",), cities=(City(name, Hex(0, 0), (11,)),)))
    click(page, "A2")
    point_at(page, "A1")
    assert window.tabs.tabText(0) == name.replace("&", "&&") + " •"
    assert read(window.tabs.tabToolTip(0)) == name
    assert name in window.windowHandle().title()
    assert window.status.place.text() == f"A1 · {name}"
    assert name in read(window.docks.panel(NumbersPanel).cells[11].toolTip())
    said = []
    with answering(button("Cancel", said)):
        press(window, "Ctrl+W")
    assert name in said[0]


def test_icons_and_panels_follow_a_change_of_theme(window, page):
    def ground(widget):
        image = widget.grab().toImage()
        pixels = ((x, y) for x in range(image.width()) for y in range(image.height()))
        return median(image.pixelColor(x, y).lightness() for x, y in pixels)

    panel, light = window.docks.panel(ToolPanel), QApplication.palette()
    bar = window.commands["fill"].associatedObjects()
    widgets = [panel.options["size"].buttons.button(1), panel.findChild(QLabel)]
    widgets += [it.parent() for it in bar if it.inherits("QToolButton")]
    assert min(map(ground, widgets)) > 180
    QApplication.setPalette(QPalette(QColor("#303030")))
    try:
        QApplication.processEvents()
        assert max(map(ground, widgets)) < 110
        glyph = window.commands["play"].icon().pixmap(24).toImage()
        assert glyph.pixelColor(12, 12).lightness() > 200
    finally:
        QApplication.setPalette(light)


START = """
import sys
from PySide6.QtCore import QTimer
from dampfross.editor.shell import app

def begin_with(window, files, begin=app.MainWindow.begin_with):
    begin(window, files)
    window.grab()
    print(window.page.title(), {"numba", "pyqtgraph", "qtawesome", "shapely"} & set(sys.modules))
    QTimer.singleShot(0, window.close)

app.MainWindow.begin_with = begin_with
sys.exit(app.run(["germany-draft"]))
"""


def test_the_program_starts_without_the_heavy_libraries_and_ends_quietly(home):
    command = [sys.executable, "-c", START]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (result.stdout, result.returncode) == ("Deutschland (draft) set()\n", 0)
    assert "Traceback" not in result.stderr
