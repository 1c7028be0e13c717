import pytest

from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.engine.map import Map, Terrain
from tests.editing.support import (
    answering,
    button,
    choose_in_menu,
    click,
    click_button,
    click_on,
    fill_in,
    press,
    steps,
    type_text,
)

SWAMP = Terrain("swamp", "s", "#9bb88a", build=2)


def palette(window):
    return [it.text() for it in window.docks.panel(ToolPanel).options["terrain"].buttons.buttons()]


def test_a_declared_terrain_joins_the_palette_until_it_is_undone(window, page):
    def answer(dialog):
        click_button(dialog, "Add a terrain")
        type_text(dialog, "swamp")
        fill_in(dialog.rows[0].build, "2")
        press(dialog, "Return")

    with answering(answer):
        choose_in_menu(window, "Map", "Terrains…")
    assert page.document.map.terrains == (SWAMP,)
    assert palette(window) == ["Plain", "Mountain", "Lake", "Sea", "swamp"]
    press(page, "5")
    click(page, "A1")
    assert page.document.map.terrain[0][0] == "s"
    press(page, "Ctrl+Z", "Ctrl+Z")
    assert len(palette(window)) == 4
    click(page, "A1")
    assert steps(page) == []


def test_a_taken_symbol_keeps_the_dialog_open_and_hexes_follow_a_new_one(window):
    page = window.add_map(Map("Sheet", ("s.s",), terrains=(SWAMP,)))

    def answer(dialog):
        fill_in(dialog.rows[0].symbol, "~")
        click_button(dialog, "OK")
        assert "“~” already stands for sea" in dialog.refusal.text()
        fill_in(dialog.rows[0].symbol, "m")
        click_button(dialog, "OK")

    def remove(dialog):
        click_on(dialog.rows[0].remove)
        click_button(dialog, "OK")

    with answering(answer):
        choose_in_menu(window, "Map", "Terrains…")
    assert page.document.map.terrain == ("m.m",)
    with answering(remove):
        choose_in_menu(window, "Map", "Terrains…")
    assert page.document.map == Map("Sheet", ("...",))


def test_name_author_and_notes_are_one_step(window, page):
    def answer(dialog):
        fill_in(dialog.name, "No")
        fill_in(dialog.author, "0711")
        fill_in(dialog.notes, "<i>Two</i> & more")
        click_button(dialog, "OK")

    with answering(answer):
        choose_in_menu(window, "Map", "Name, author and notes…")
    map = page.document.map
    assert (map.name, map.author, map.notes) == ("No", "0711", "<i>Two</i> & more")
    assert window.tabs.tabText(0) == "No •"
    press(page, "Ctrl+Z")
    assert window.tabs.tabText(0) == "Sheet"


@pytest.mark.parametrize("entry", ["Name, author and notes…", "Terrains…"])
@pytest.mark.parametrize("answer", ["OK", "Cancel"])
def test_a_dialog_that_is_left_as_it_was_makes_no_step(window, entry, answer):
    page = window.add_map(Map(" Two  blanks", ("s.",), notes="a\u00a0b\n", terrains=(SWAMP,)))
    with answering(button(answer)):
        choose_in_menu(window, "Map", entry)
    assert page.undo_stack.count() == 0
