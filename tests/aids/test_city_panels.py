"""Numbering, dragging numbers, and the table of cities, in the window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from dampfross.editor.editing.panels.numbers import NumbersPanel
from dampfross.editor.features.aids.cities_panel import CitiesPanel
from dampfross.editor.features.aids.city_rows import Field
from dampfross.editor.features.aids.numbering_dialog import Heading
from dampfross.engine.files import load_map
from dampfross.engine.map import KEY_NUMBERS, Hex
from tests.editing.support import (
    LEFT,
    PLAIN_KEYS,
    SHIFT,
    answering,
    button,
    choose_in_menu,
    click,
    click_button,
    click_on,
    enter,
    press,
    steps,
    type_text,
)


def numbers(page):
    return [city.numbers for city in page.document.map.cities]


def aim(widget, position=None):
    return widget.mapTo(widget.window(), position or widget.rect().center())


def pull(cell, target, keys=PLAIN_KEYS, meanwhile=lambda: None):
    handle = cell.window().windowHandle()
    QTest.mousePress(handle, LEFT, keys, aim(cell))
    QTest.mouseMove(handle, target)
    meanwhile()
    QTest.mouseRelease(handle, LEFT, keys, target)


def test_numbers_are_dragged_between_cities(window, page):
    QTest.qWait(10)
    panel = window.docks.panel(NumbersPanel)
    cells, said = panel.cells, []
    pull(cells[12], aim(cells[21]), meanwhile=lambda: said.append(panel.drag.tag.text()))
    assert (numbers(page), said) == ([(11, 21), (13,), (12,)], ["Swap 12 and 21"])
    pull(cells[13], aim(cells[66]))
    assert numbers(page) == [(11, 21), (66,), (12,)]
    pull(cells[21], aim(cells[66]), SHIFT)
    assert numbers(page) == [(11,), (21, 66), (12,)]
    pull(cells[66], aim(page.canvas, page.canvas.position_of(Hex.parse("C1"))))
    assert numbers(page) == [(11, 66), (21,), (12,)]
    assert len(steps(page)) == 4


def test_a_drag_that_is_cancelled_or_misses_changes_nothing(window, page):
    QTest.qWait(10)
    cells = window.docks.panel(NumbersPanel).cells
    pull(cells[12], aim(cells[21]), meanwhile=lambda: press(page, "Esc"))
    pull(cells[12], aim(page.canvas, page.canvas.position_of(Hex.parse("A2"))))
    pull(cells[12], aim(cells[11]))
    assert steps(page) == []
    press(page, "C")
    assert page.choices.tool == "city"


def tick(dialog, name, column):
    [item] = [it for it in dialog.items if it.text(0) == name]
    table = dialog.table
    table.scrollToItem(item)
    box = table.visualRect(table.indexFromItem(item, column))
    click_on(table.viewport(), QPoint(box.left() + 10, box.center().y()))


def test_numbering_the_cities_is_one_step(window):
    germany = load_map("germany-draft")
    page = window.add_map(germany)

    def answer(dialog):
        tick(dialog, "München", Heading.KEEP)
        tick(dialog, "Berlin", Heading.LARGE)
        tick(dialog, "Kiel", Heading.LARGE)
        tick(dialog, "Emden", Heading.NUMBERED)
        assert dialog.outcome.text() == "29 cities share the 36 numbers."
        click_button(dialog, "Number them")

    with answering(answer):
        choose_in_menu(window, "Map", "Number the cities…")
    got = {city.name: city.numbers for city in page.document.map.cities}
    assert {65, 66} <= set(got["München"])
    assert [len(got[name]) for name in ("Berlin", "Emden", "Gedser")] == [1, 0, 0]
    assert len(got["Kiel"]) >= 2
    assert sorted(n for it in got.values() for n in it) == list(KEY_NUMBERS)
    assert steps(page) == ["Number the cities"]
    press(page, "Ctrl+Z")
    assert page.document.map == germany


def test_numbering_no_city_is_not_offered(window, page):
    def answer(dialog):
        header = dialog.table.header()
        click_on(header.viewport(), QPoint(header.sectionPosition(Heading.NUMBERED) + 20, 8))
        assert dialog.outcome.text() == "No city is there to take the numbers."
        click_button(dialog, "Number them")
        assert dialog.isVisible()
        click_button(dialog, "Cancel")

    with answering(answer, button("Cancel")):
        choose_in_menu(window, "Map", "Number the cities…")
        click_on(window.docks.open(CitiesPanel).number)
    assert steps(page) == []


@pytest.fixture
def table(window, page):
    choose_in_menu(window, "Map", "Table of cities")
    QTest.qWait(10)
    return window.docks.panel(CitiesPanel).table


def names(table):
    return [table.model().index(row, 0).data() for row in range(table.model().rowCount())]


def cell(table, name, column):
    box = table.visualRect(table.model().index(names(table).index(name), column))
    return QPoint(box.left() + 10, box.center().y())


def begin_typing(table, name, column):
    position = aim(table.viewport(), cell(table, name, column))
    QTest.mouseDClick(table.window().windowHandle(), LEFT, PLAIN_KEYS, position)


def retype(table, name, column, text):
    begin_typing(table, name, column)
    enter(table, text)
    QTest.qWait(1)


def test_the_table_sorts_and_shares_the_selection(page, table):
    assert names(table) == ["<b>Au</b>", "Überlingen", "Zell"]
    header = table.horizontalHeader()
    click_on(header.viewport(), QPoint(header.sectionPosition(Field.NUMBERS) + 20, 8))
    assert names(table) == ["Zell", "Überlingen", "<b>Au</b>"]
    click_on(table.viewport(), cell(table, "Zell", Field.NAME))
    press(table, "Down")
    assert page.document.selection == ("cities", 1)
    click(page, "C10")
    assert [it.data() for it in table.selectionModel().selectedRows()] == ["<b>Au</b>"]
    press(page, "Del")
    assert names(table) == ["Zell", "Überlingen"]


def test_cells_are_edited_in_place(page, table):
    retype(table, "Zell", Field.NAME, "Bad Zell")
    assert names(table) == ["<b>Au</b>", "Bad Zell", "Überlingen"]
    press(table, "Right", "Return")
    enter(table, "e2")
    QTest.qWait(1)
    retype(table, "Bad Zell", Field.NUMBERS, "13 66")
    click_on(table.viewport(), cell(table, "Überlingen", Field.START))
    zell, other, _ = page.document.map.cities
    assert (zell.name, str(zell.at), zell.numbers) == ("Bad Zell", "E2", (13, 66))
    assert (other.numbers, other.start) == ((), True)
    assert steps(page) == ["Rename city", "Move city", "Number city", "Mark start city"]


@pytest.mark.parametrize(
    ("column", "text", "words"),
    [
        (Field.NAME, "<b>Au</b>", "is taken"),
        (Field.HEX, "here", "“here” is not a hex"),
        (Field.HEX, "A7", "must stand on land"),
        (Field.NUMBERS, "17", "“17” is not a key number"),
    ],
)
def test_a_wrong_cell_is_refused(page, table, column, text, words):
    retype(table, "Zell", column, text)
    assert words in page.notice.text()
    assert steps(page) == []


def test_saving_keeps_a_cell_that_is_being_typed(page, table, tmp_path):
    page.document.path = tmp_path / "vale.yaml"
    begin_typing(table, "Zell", Field.NAME)
    type_text(table, "Celle")
    press(table, "Ctrl+S")
    assert load_map(page.file()).cities[0].name == "Celle"
    assert steps(page) == ["Rename city"]
