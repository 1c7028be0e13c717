import pytest
from PySide6.QtWidgets import QApplication

from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.panels.numbers import NumbersPanel
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.engine.files import load_map
from dampfross.engine.map import City, Hex, Map
from tests.editing.support import (
    RIGHT,
    SHIFT,
    click,
    click_on,
    double_click,
    drag,
    enter,
    fill_in,
    hold,
    let_go,
    place_city,
    point_at,
    press,
    steps,
    type_text,
)

H = Hex.parse
CITIES = City("Altdorf", H("B2"), (11,)), City("Talheim", H("D5"), (12, 13))


@pytest.fixture
def page(window, tmp_path):
    page = window.add_map(Map("Sheet", (".......~",) * 6, cities=CITIES), tmp_path / "map.yaml")
    press(page, "C")
    return page


@pytest.fixture
def form(window, page):
    return window.docks.panel(ToolPanel).form(ItemType.CITY)


def numbers(page):
    return [city.numbers for city in page.document.map.cities]


def test_a_new_city_gets_the_next_free_number_or_with_shift_none(page):
    place_city(page, "E2", "Förde 4")
    place_city(page, "A5", "Beverungen", SHIFT)
    new = City("Förde 4", H("E2"), (14,)), City("Beverungen", H("A5"))
    assert page.document.map.cities == CITIES + new
    assert steps(page) == ["Place city"] * 2
    assert page.choices.tool == "city", "letters of a name must not choose tools"


def test_escape_while_naming_takes_the_city_away(page):
    click(page, "E2")
    press(page, "Esc")
    assert page.document.map.cities == CITIES
    assert page.undo_stack.count() == 0
    assert not page.is_modified()


def test_a_taken_name_and_a_site_in_the_water_are_refused_in_words(page):
    click(page, "B8")
    assert page.notice.text() == "A city must stand on land."
    place_city(page, "E2", "Altdorf")
    assert page.notice.text() == "The name “Altdorf” is taken."
    enter(page, "Neudorf")
    assert page.document.map.cities[-1].name == "Neudorf"


def test_a_city_is_dragged_as_far_as_there_is_land(page):
    drag(page, "B2", "B4", "B7", "B8")
    assert page.document.map.cities[0].at == H("B7")
    assert steps(page) == ["Move city"]


def test_a_cancelled_drag_or_a_mere_click_is_no_step(page):
    click(page, "B2")
    hold(page, "D5")
    point_at(page, "E6")
    press(page, "Esc")
    let_go(page, "E6")
    assert page.document.map.cities == CITIES
    assert page.undo_stack.count() == 0


def test_rename_mark_and_delete(page, form):
    double_click(page, "B2")
    enter(page, "Oberdorf")
    press(page, "F2")
    enter(page, "Unterdorf")
    click_on(form.start)
    assert page.document.map.cities[0] == City("Unterdorf", H("B2"), (11,), start=True)
    press(page, "S", "Del")
    assert page.document.map.cities == CITIES[1:]
    assert steps(page)[-3:] == ["Mark start city", "Unmark start city", "Delete city"]


def test_right_click_offers_what_can_be_done(page):
    click(page, "D5", RIGHT)
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()] == ["Rename", "Start city", "Delete"]
    menu.close()


def test_del_deletes_nothing_that_is_not_shown_as_selected(page):
    drag(page, "B2", "B3")
    press(page, "B", "Ctrl+Z", "Del")
    assert page.document.map.cities == CITIES


def test_numbers_are_typed_and_taken_from_other_cities(page, form):
    click(page, "B2")
    fill_in(form.numbers, "66 13, 11")
    press(page, "Return")
    assert numbers(page) == [(11, 13, 66), (12,)]
    fill_in(form.numbers, "17")
    press(page, "Return")
    assert "“17” is not a key number" in page.notice.text()
    assert form.numbers.text() == "11, 13, 66"


def test_the_six_by_six_panel_shows_gives_and_takes_numbers(window, page):
    cells = window.docks.panel(NumbersPanel).cells
    taken = {number: cell.names for number, cell in cells.items() if cell.names}
    assert taken == {11: ["Altdorf"], 12: ["Talheim"], 13: ["Talheim"]}
    press(page, "B")
    click_on(cells[11])
    assert page.choices.tool == "city"
    click_on(cells[42])
    click_on(cells[13], keys=SHIFT)
    click_on(cells[11])
    assert numbers(page) == [(13, 42), (12,)]
    assert (cells[11].names, cells[42].names) == ([], ["Altdorf"])


def test_a_name_half_typed_goes_to_its_own_city(page, form):
    click(page, "B2")
    fill_in(form.name, "Oberdorf")
    click(page, "D5")
    assert [city.name for city in page.document.map.cities] == ["Oberdorf", "Talheim"]
    assert form.name.text() == "Talheim"


def test_saving_keeps_names_that_are_still_being_typed(page, form):
    click(page, "E2")
    type_text(page, "Neudorf")
    press(page, "Ctrl+S")
    assert load_map(page.file()).cities[-1].name == "Neudorf"
    fill_in(form.name, "Altneudorf")
    press(page, "Ctrl+S")
    assert load_map(page.file()).cities[-1].name == "Altneudorf"
    assert not page.is_modified()
