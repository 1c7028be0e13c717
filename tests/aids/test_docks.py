"""Mends, facts, the minimap and the arrangement of the docks, in the window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QByteArray, QPointF, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDockWidget, QTabBar

from dampfross.editor.editing.panels.base import Panel
from dampfross.editor.editing.panels.minimap import MinimapPanel
from dampfross.editor.editing.panels.numbers import NumbersPanel
from dampfross.editor.editing.panels.problems import ProblemsPanel
from dampfross.editor.features.aids.cities_panel import CitiesPanel
from dampfross.editor.features.aids.facts_panel import FactsPanel
from dampfross.editor.shell.window import MainWindow
from dampfross.engine.files import load_map, read_map
from dampfross.engine.map import Hex, Map
from tests.checks.test_problems import SOUND
from tests.editing.support import (
    choose_in_menu,
    click,
    click_on,
    click_row,
    hold,
    let_go,
    point_at,
    press,
    problem_codes,
    steps,
    wait_until,
)


def click_tab(window, title):
    QTest.qWait(10)
    for bar in window.findChildren(QTabBar):
        for index in range(bar.count()):
            if bar.isVisible() and bar.tabText(index) == title and bar.parent() is window:
                click_on(bar, bar.tabRect(index).center())
                QTest.qWait(10)
                return
    raise AssertionError(f"no tab {title}")


def rows(panel):
    return [panel.list.item(row).text() for row in range(panel.list.count())]


def test_one_click_mends_a_problem_and_undo_brings_it_back(window, page):
    press(page, "4")
    click(page, "C1")
    assert "city-on-water" in problem_codes(page)
    panel = window.docks.panel(ProblemsPanel)
    assert rows(panel)[1:3] == ["Move Zell to the nearest land", "Paint land under Zell"]
    click_row(panel.list, 2)
    wait_until(lambda: len(steps(page)) == 2)
    assert problem_codes(page) == ["missing-number"]
    assert steps(page)[1:] == ["Paint land under Zell"]
    press(page, "Ctrl+Z")
    assert "city-on-water" in problem_codes(page)
    panel.list.setFocus()
    press(page, "Home", "Down", "Return")
    wait_until(lambda: len(steps(page)) == 2)
    assert steps(page)[1:] == ["Move Zell to the nearest land"]


def test_a_mend_from_a_list_that_is_behind_keeps_the_latest_edit(window, page):
    problem_codes(page)
    panel = window.docks.panel(ProblemsPanel)
    page.document.edit("Rename", lambda map: replace(map, name="Dale"))
    panel.list.setFocus()
    panel.list.setCurrentRow(rows(panel).index("Hand out the free numbers"))
    press(page, "Return")
    wait_until(lambda: len(steps(page)) == 2)
    assert (page.document.map.name, problem_codes(page)) == ("Dale", [])


def test_an_edit_made_while_a_mend_is_sought_is_kept(window, page):
    problem_codes(page)
    panel, said = window.docks.panel(ProblemsPanel), []
    page.document.refused.connect(said.append)
    panel.list.itemClicked.emit(panel.list.item(rows(panel).index("Hand out the free numbers")))
    page.document.edit("Rename", lambda map: replace(map, name="Dale"))
    wait_until(lambda: said)
    assert (steps(page), said) == (
        ["Rename"],
        ["The map has changed meanwhile. Choose the mend again."],
    )


def test_a_mend_that_would_do_harm_says_so(window):
    map = read_map(SOUND.replace("at: C1}", "at: C1}\n  - {name: Buoy, at: A4}"))
    page, said = window.add_map(map), []
    page.document.refused.connect(said.append)
    problem_codes(page)
    panel = window.docks.panel(ProblemsPanel)
    click_row(panel.list, rows(panel).index("Paint land under Buoy"))
    wait_until(lambda: said)
    assert (steps(page), "another error: The ferry Swan" in said[0]) == ([], True)


def test_the_facts_follow_the_map(window, page):
    def shown():
        problem_codes(page)
        table = window.docks.panel(FactsPanel).table
        return [[table.topLevelItem(row).text(it) for it in range(3)] for row in range(2)]

    click_tab(window, "Facts")
    assert shown() == [["Hexes to build on", "54", "600–1400"], ["Mountains", "11%", "15–34%"]]
    press(page, "4")
    click(page, "A4")
    assert [row[1] for row in shown()] == ["53", "9%"]


def test_the_minimap_moves_the_view(window):
    page = window.add_map(Map.blank("Wide", 60, 90))
    click_tab(window, "Minimap")
    minimap, canvas = window.docks.panel(MinimapPanel), page.canvas
    canvas.zoom_by(5)
    before = minimap.grab().toImage()
    click_on(minimap, minimap.to_widget().map(QPointF(20, 12)).toPoint())
    assert (canvas.visible_area().center() - QPointF(20, 12)).manhattanLength() < 1
    assert minimap.grab().toImage() != before


def test_the_minimap_shows_a_stroke_once_it_has_ended(window, page):
    def colour():
        point = minimap.to_widget().map(QPointF(*page.document.map.layout.centre(Hex(0, 1))))
        return minimap.grab().toImage().pixelColor(point.toPoint())

    click_tab(window, "Minimap")
    minimap = window.docks.panel(MinimapPanel)
    wait_until(lambda: minimap.is_up_to_date)
    land = colour()
    assert land.red() > land.blue()
    press(page, "4")
    hold(page, "A1")
    point_at(page, "A3")
    QTest.qWait(30)
    assert colour() == land
    let_go(page, "A3")
    wait_until(lambda: minimap.is_up_to_date)
    assert colour().blue() > colour().red()


def test_panels_out_of_sight_are_not_made_and_rest(window, page):
    def made():
        return {type(it) for it in window.findChildren(Panel)}

    QTest.qWait(10)
    assert not made() & {MinimapPanel, FactsPanel, CitiesPanel}
    cells = window.docks.panel(NumbersPanel).cells
    click_tab(window, "Minimap")
    assert MinimapPanel in made()
    press(page, "C")
    click(page, "C1")
    press(page, "Del")
    assert cells[11].names == ["Zell"]
    click_tab(window, "Key numbers")
    assert cells[11].names == []


def test_all_panels_fit_a_small_screen(window):
    page = window.add_map(load_map("germany-draft"))
    for title in ("Table of cities", "Special runs", "Trace a picture", "Facts about the map"):
        choose_in_menu(window, "Map", title)
        QTest.qWait(10)
        assert window.size() == QSize(1366, 700)
        assert page.canvas.width() > 500


def arrangement(window):
    QTest.qWait(20)
    return {
        dock.windowTitle(): (window.dockWidgetArea(dock), dock.isFloating(), dock.width())
        for dock in window.findChildren(QDockWidget)
        if not dock.visibleRegion().isEmpty()
    }


@pytest.fixture
def start_again(window, workers):
    opened = []

    def start():
        opened.append(again := MainWindow(workers, window.settings))
        again.resize(window.size())
        again.show()
        again.add_map(Map.blank("Sheet", 3, 3))
        return again

    yield start
    for it in opened:
        it.close()
        it.deleteLater()


def test_the_arrangement_is_remembered_and_can_be_reset(window, page, start_again):
    usual = arrangement(window)
    assert set(usual) == {"Tool", "Key numbers", "Problems"}
    click_tab(window, "Minimap")
    choose_in_menu(window, "Map", "Table of cities")
    tool = window.findChild(QDockWidget, "ToolPanel")
    window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, tool)
    changed = arrangement(window)
    assert set(changed) == {"Tool", "Minimap", "Problems", "Cities"}
    window.close()
    # A run without a map must not forget it.
    idle = MainWindow(window.workers, window.settings)
    idle.close()
    idle.deleteLater()

    again = start_again()
    assert arrangement(again) == changed
    assert again.docks.panel(MinimapPanel).isVisible()
    again.findChild(QDockWidget, "ProblemsPanel").setFloating(True)
    choose_in_menu(again, "View", "Panels", "Reset the panels")
    QApplication.processEvents()
    assert arrangement(again) == usual


@pytest.mark.parametrize("stored", ["words", QByteArray(b"\0\0\0\xffjunk")])
def test_a_spoilt_arrangement_is_ignored(window, start_again, stored):
    window.settings.setValue("window/docks", stored)
    assert set(arrangement(start_again())) == {"Tool", "Key numbers", "Problems"}
