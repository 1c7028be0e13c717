"""New map from a region, with keys and mouse."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from dampfross.editor.features.regions.cities_form import EXCLUDE, PIN
from dampfross.editor.features.regions.city_choices import Mark
from dampfross.editor.shell.welcome.cards import RowCard
from dampfross.engine.geo.lookups import split_places
from dampfross.engine.map import MOUNTAIN
from tests.editing.support import (
    LEFT,
    PLAIN_KEYS,
    RIGHT,
    answering,
    click_button,
    click_on,
    click_row,
    enter,
    file_named,
    fill_in,
    press,
    problem_codes,
    type_text,
    wait_until,
)
from tests.play.support import pick
from tests.regions.support import (
    city_names,
    click_cell,
    closed,
    drafted,
    drag_on,
    in_dialog,
    said,
    turn_wheel,
)


def test_a_name_and_enter_give_an_unsaved_map_that_is_ready_to_play(window):
    def steps(dialog):
        enter(dialog, "Schweiz")
        closed(dialog)

    [card] = [it for it in window.welcome.findChildren(RowCard) if "region" in it.title]
    with answering(steps):
        click_on(card)
    page = window.page
    assert {"Zürich", "Bern", "Basel"} <= city_names(page.document.map)
    assert len({number for it in page.document.map.cities for number in it.numbers}) == 36
    assert page.file() is None
    assert page.is_modified()
    problem_codes(page)
    assert not [it for it in page.document.problems if it.severity.name == "ERROR"]


def test_the_window_does_not_load_the_atlas_libraries():
    code = (
        "import sys, dampfross.editor.features.regions.dialog;"
        "import dampfross.editor.features.regions.real_city_dialog;"
        "print({'pyproj', 'scipy', 'dampfross.engine.geo.atlas'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_names_are_completed_and_corrected_and_refused(window):
    def steps(dialog):
        assert not dialog.create_button.isEnabled()
        press(dialog, "Return")
        type_text(dialog, "Saarl")
        drafted(dialog)
        assert dialog.place.list.isVisible()
        assert not said(dialog.view.message), "half a name is no fault"
        press(dialog, "Return")
        assert dialog.place.text().startswith("Saarland")
        type_text(dialog, ", Luxemborg")
        drafted(dialog)
        click_row(dialog.place.list, 0)
        assert "Saarbrücken" in city_names(drafted(dialog))
        assert dialog.place.text() == "Saarland, Germany, Luxembourg"
        assert dialog.preview.draft.map.name.startswith("Saarland, L")

        fill_in(dialog.place, "<b>xqzt{0}")
        press(dialog, "Return")
        drafted(dialog)
        assert "no country or state called “<b>xqzt{0}”" in said(dialog.view.message)
        assert dialog.view.canvas.is_stale

        fill_in(dialog.place, "Baiern")
        press(dialog, "Return")
        drafted(dialog)
        assert "nearest matches: Bayern" in said(dialog.view.message)
        press(dialog, "Escape")
        assert not dialog.place.list.isVisible()
        assert dialog.isVisible()
        press(dialog, "Escape")
        assert not dialog.isVisible()

    in_dialog(window, steps)
    assert window.page is None


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("Spain and Portugal", ["Spain", "Portugal"]),
        ("Bosnia and Herzegovina, Croatia", ["Bosnia and Herzegovina", "Croatia"]),
        ("Georgia, United States; Florida", ["Georgia, United States", "Florida"]),
        ("Georgia, Armenia,", ["Georgia", "Armenia"]),
        ("Bayern und Tirol + Salzburg", ["Bayern", "Tirol", "Salzburg"]),
        (" , ; ", []),
    ],
)
def test_a_line_holds_several_names(line, names):
    assert split_places(line) == names


def test_the_preview_follows_the_controls_and_the_last_change_is_created(window):
    def steps(dialog):
        controls = dialog.controls
        type_text(dialog, "Bayern")
        first = drafted(dialog)
        assert "München" in city_names(first)
        assert controls.rivers.value() == len(first.rivers) > 1
        for box, value in ((controls.hexes, 400), (controls.mountains, 0), (controls.rivers, 1)):
            fill_in(box, str(value))
        controls.names.setFocus()
        press(dialog, "Down")
        second = drafted(dialog)
        assert dialog.preview.draft.home_hexes == pytest.approx(400, rel=0.1)
        assert dialog.preview.draft.mountains == 0
        assert [it.name for it in second.rivers] == ["Danube"]
        assert "Munich" in city_names(second)

        click_on(controls.mountains.automatic)
        drafted(dialog)
        assert controls.mountains.value() == dialog.preview.draft.mountains > 0
        click_on(controls.cities.slider)
        press(dialog, "Home", "Right")
        click_button(dialog, "Create")
        closed(dialog)

    in_dialog(window, steps)
    map = window.page.document.map
    assert sum(bool(it.numbers) for it in map.cities) == 7
    assert MOUNTAIN.symbol in "".join(map.terrain)


def test_cities_are_pinned_and_left_out(window):
    def click_city(canvas, name, button):
        [at] = [it.at for it in canvas.map.cities if it.name == name]
        top = canvas.window()
        position = canvas.mapTo(top, canvas.position_of(at))
        QTest.mouseClick(top.windowHandle(), button, PLAIN_KEYS, position)

    def steps(dialog):
        form, canvas = dialog.cities, dialog.view.canvas
        type_text(dialog, "Bayern")
        assert "Zwiesel" not in city_names(drafted(dialog))
        fill_in(form.field, "zwiesel")
        press(dialog, "Return")
        drafted(dialog)
        click_cell(form.list, "München", EXCLUDE)
        click_city(canvas, "Nürnberg", RIGHT)
        click_city(canvas, "Würzburg", LEFT)
        fill_in(form.field, "Regensb")
        click_on(form.exclude)
        names = city_names(drafted(dialog))
        assert "Zwiesel" in names
        assert not {"München", "Nürnberg", "Regensburg"} & names
        assert dialog.choices.of("Würzburg") is Mark.PINNED

        fill_in(form.field, "xqzt")
        press(dialog, "Return")
        drafted(dialog)
        assert "no town called “xqzt”" in said(dialog.view.message)

        dialog.controls.names.setFocus()
        press(dialog, "Down")
        assert not {"Munich", "Nuremberg"} & city_names(drafted(dialog))
        assert "München" not in form.list.names
        click_cell(form.list, "Munich", PIN)
        assert "Munich" in city_names(drafted(dialog))

        fill_in(dialog.place, "Saarland")
        assert "Saarbrücken" in city_names(drafted(dialog))
        assert not said(dialog.view.message), "choices about another region do not get in the way"
        assert "Zwiesel" not in form.list.names

    in_dialog(window, steps)


def test_ones_own_cities_come_from_a_table(window, tmp_path):
    good, bad = tmp_path / "mine.csv", tmp_path / "bad.csv"
    good.write_text("name,latitude,longitude\nOma & <Opa>,49.5,6.9\nWeit weg,53.5,10\n")
    bad.write_text("name,latitude,longitude\nA,49.5,6.9\nB,north,7\n")

    def steps(dialog):
        type_text(dialog, "Saarland")
        drafted(dialog)
        click_on(dialog.cities.bring)
        assert "Oma & <Opa>" in city_names(drafted(dialog))
        assert "no room for Weit weg" in said(dialog.view.message)
        click_on(dialog.cities.bring)
        assert "bad.csv:3" in said(dialog.view.message)
        assert len(dialog.choices.own) == 2
        click_cell(dialog.cities.list, "Weit weg", EXCLUDE)
        assert "Oma & <Opa>" in city_names(drafted(dialog))
        assert not said(dialog.view.message)
        click_on(dialog.cities.drop)
        assert "Oma & <Opa>" not in city_names(drafted(dialog))
        click_button(dialog, "Cancel")

    with answering(steps, file_named(good), file_named(bad)):
        press(window, "Ctrl+Shift+N")


def test_the_encoding_of_a_table_is_shown_and_can_be_changed(window, tmp_path):
    (table := tmp_path / "mine.csv").write_text("Plzeň;49,5;6,9\nTřebíč;49,3;7,1\n", "cp1250")

    def steps(dialog):
        type_text(dialog, "Saarland")
        drafted(dialog)
        assert not dialog.cities.encoding.isVisible()
        click_on(dialog.cities.bring)
        assert "Plzeň" in city_names(drafted(dialog))
        assert dialog.cities.encoding.currentText() == "Read as Windows-1250"
        pick(dialog.cities.encoding, "Read as Windows-1252")
        assert "Plzeò" in city_names(drafted(dialog))
        click_button(dialog, "Cancel")

    with answering(steps, file_named(table)):
        press(window, "Ctrl+Shift+N")


def test_a_box_is_dragged_resized_and_moved(window):
    def steps(dialog):
        world = dialog.view.world
        type_text(dialog, "Saarland")
        drafted(dialog)
        click_on(dialog.on_world)
        click_on(world, QPoint(60, 60))
        assert world.box is None, "a click is no box"
        drag_on(world, (-38, -24), (-18, -39))
        drafted(dialog)
        assert dialog.place.text() == ""
        assert "no land in this box" in said(dialog.view.message)
        drag_on(world, (-28, -31), (-55, -27))
        assert world.box == pytest.approx((-65, -35, -45, -20), abs=1.5)
        south = world.box.south
        drag_on(world, (-55, south), (-55, -30))
        assert world.box == pytest.approx((-65, -30, -45, -20), abs=1.5)
        assert "Asunción" in city_names(drafted(dialog))
        assert not said(dialog.view.message)

    in_dialog(window, steps)


def test_a_box_can_lie_across_180_degrees(window):
    def steps(dialog):
        world = dialog.view.world
        drag_on(world, (170, -17), (10, -17), RIGHT)
        before, scale = world.position_of(180, -17), world.view.scale
        turn_wheel(world, (180, -17), 10)
        assert world.view.scale > 10 * scale
        assert (world.position_of(180, -17) - before).manhattanLength() < 1
        drag_on(world, (-179, -15.8), (176.8, -19.3))
        assert world.box == pytest.approx((176.8, -19.3, -179, -15.8), abs=0.1)
        press(dialog, "Return")
        closed(dialog)

    in_dialog(window, steps)
    assert "Suva" in city_names(window.page.document.map)


def test_a_click_on_the_world_names_the_country_there(window):
    def steps(dialog):
        sea, portugal = (-35, 40), (-8, 39.5)
        drag_on(dialog.view.world, sea, sea)
        drag_on(dialog.view.world, portugal, portugal)
        wait_until(lambda: dialog.place.text())
        assert dialog.place.text() == "Portugal"
        assert "Lisboa" in city_names(drafted(dialog))
        click_button(dialog, "Or choose on the world map")
        drag_on(dialog.view.world, (20, -78), (20, -78))
        wait_until(lambda: dialog.place.text() == "Antarctica")
        drafted(dialog)
        assert said(dialog.view.message)
        assert not dialog.create_button.isEnabled()

    in_dialog(window, steps)
