"""Keys and typed text, as people press and write them."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.keyboards import DIGIT_ROW
from dampfross.editor.base.number_box import DecimalBox, NumberBox
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.editor.features.aids.cities_panel import CitiesPanel
from dampfross.editor.features.special_runs.panel import SpecialRunsPanel
from dampfross.engine.files import read_rules
from dampfross.engine.map import MOUNTAIN, Map
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.numbering import parse_numbers
from dampfross.engine.rules import Dice, rules_for
from tests.editing.support import (
    PLAIN_KEYS,
    click,
    click_on,
    click_row,
    drag,
    enter,
    fill_in,
    place_city,
    point_at,
    press,
    steps,
    type_text,
    wait_until,
)

Modifier = Qt.KeyboardModifier


def strike(page, digit, key, text, modifiers=PLAIN_KEYS):
    """The key that has this digit in America, as the system reports it on another keyboard."""
    place = DIGIT_ROW["1234567890".index(digit)]
    for kind in QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress:
        event = QKeyEvent(kind, ord(key), modifiers, place, place, 0, text)
        event.ignore()
        QApplication.sendEvent(page.canvas, event)


def test_every_command_has_a_key_that_needs_no_alt_gr(window):
    for command in window.commands.records:
        assert not command.keys or set(command.keys.split()[0]).isdisjoint("[]{}\\|@#~^`"), (
            command.name
        )


@pytest.mark.parametrize(("larger", "smaller"), ["KJ", "]["])
def test_the_brush_has_two_pairs_of_keys(page, larger, smaller):
    press(page, larger, larger, smaller)
    assert page.choices.radius == 1


def test_a_german_bracket_is_no_digit(page):
    terrain = page.choices.terrain_on(page.document.map)
    strike(page, "9", "]", "]", Modifier.GroupSwitchModifier)
    assert (page.choices.radius, page.choices.terrain_on(page.document.map)) == (1, terrain)


@pytest.mark.parametrize(("two", "zero"), ["éà", "ěé"], ids=["French", "Czech"])
def test_the_row_of_digits_needs_no_shift(page, two, zero):
    strike(page, "2", two.upper(), two)
    assert page.choices.terrain_on(page.document.map) == MOUNTAIN
    page.canvas.fit()
    fitting = page.canvas.scale
    page.canvas.zoom_by(2)
    strike(page, "0", zero.upper(), zero, Modifier.ControlModifier)
    assert page.canvas.scale == fitting


def space_drag(window, page):
    """Returns whether the board moved."""
    page.canvas.zoom_by(1.3)
    before = page.canvas.to_widget((0, 0))
    QTest.keyPress(window.windowHandle(), Qt.Key.Key_Space)
    drag(page, "E6", "E7")
    QTest.keyRelease(window.windowHandle(), Qt.Key.Key_Space)
    return page.canvas.to_widget((0, 0)) != before


@pytest.mark.parametrize("is_on_board", [True, False])
@pytest.mark.parametrize("clicked", ["city", "run", "button", "name"])
def test_space_pans_after_a_click_in_a_panel(window, page, clicked, is_on_board):
    place_city(page, "E5", "Au")
    runs = window.docks.open(SpecialRunsPanel)
    click_on(runs.add)
    if clicked == "city":
        click_row(window.docks.open(CitiesPanel).table, 0)
    elif clicked == "run":
        click_row(runs.table, 0)
    elif clicked == "name":
        click_on(window.docks.panel(ToolPanel).form(ItemType.CITY).name)
        press(page, "Ctrl+A")
    assert not page.canvas.hasFocus()
    before = steps(page)
    if is_on_board:
        point_at(page, "E6")
    assert space_drag(window, page)
    assert (steps(page), page.document.map.cities[0].name) == (before, "Au")
    click(page, "F6")
    assert page.name_box.is_open


def test_a_name_takes_blanks_while_the_mouse_is_on_the_board(window, page):
    place_city(page, "E5", "Au")
    fill_in(window.docks.panel(ToolPanel).form(ItemType.CITY).name, "Bad")
    point_at(page, "E6", "E7")
    enter(page, " Ems")
    assert page.document.map.cities[0].name == "Bad Ems"


@pytest.mark.parametrize(("typed", "numbers"), [("15", (15,)), ("11-14", (11, 12, 13, 14))])
def test_tab_leads_from_a_new_citys_name_to_its_numbers(page, typed, numbers):
    press(page, "C")
    click(page, "E5")
    type_text(page, "Au")
    press(page, "Tab")
    enter(page, typed)
    [city] = page.document.map.cities
    assert (city.name, city.numbers, page.choices.tool) == ("Au", numbers, "city")
    assert page.canvas.hasFocus()


def test_tab_leads_there_in_the_panel_too(window, page):
    place_city(page, "E5", "Au")
    fill_in(window.docks.panel(ToolPanel).form(ItemType.CITY).name, "Ems")
    press(page, "Tab")
    enter(page, "15")
    assert page.document.map.cities[0].numbers == (15,)


def test_ranges_of_key_numbers():
    assert parse_numbers("15 – 22, 66; 33-31") == [15, 16, 21, 22, 66, 31, 32, 33]
    for text in "11-", "-11", "11-17", "11-12-13":
        with pytest.raises(EditError, match="not a key number"):
            parse_numbers(text)


@pytest.mark.parametrize("dice", ["2W6", "2w6"])
def test_a_rules_file_may_have_german_dice(dice):
    house = read_rules(f"format: dampfross-rules/1\nname: Zwei\nbuild: {{dice: {dice}}}\n")
    assert rules_for(Map.blank("Sheet", 2, 2), house).build.dice == Dice(2)


def shown(window, box):
    dialog = FormDialog(window, "Numbers", "OK")
    dialog.form.addRow("Number", box)
    dialog.show()
    return dialog


@pytest.mark.parametrize("key", ["Return", "Tab"])
@pytest.mark.parametrize("typed", ["6, 3", "6,3", "6.3", "6 3", "2d6", "-3", "50001", ""])
def test_what_is_no_number_within_the_limits_is_refused_whole(window, typed, key):
    dialog = shown(window, box := NumberBox(maximum=5000, value=7))
    fill_in(box, typed)
    assert box.text() == typed
    press(box, key)
    assert (box.value(), box.text(), dialog.isVisible()) == (7, "7", True)
    wait_until(lambda: f"“{typed}” was not taken" in QToolTip.text())
    dialog.close()


@pytest.mark.parametrize(("typed", "value"), [("6,5", 6.5), ("6.5 mm", 6.5), ("6, 5", 7)])
def test_a_length_takes_a_point_or_a_comma(window, typed, value):
    dialog = shown(window, box := DecimalBox(maximum=99, value=7, suffix=" mm"))
    fill_in(box, typed)
    press(box, "Tab")
    assert box.value() == value
    dialog.close()
