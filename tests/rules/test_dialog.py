from copy import deepcopy
from dataclasses import replace

import pytest
import yaml
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QScrollArea

from dampfross.editor.features.rules import keys
from dampfross.editor.features.rules.dialog import RulesDialog
from dampfross.engine.files import load_rules, save_map, schema_of
from dampfross.engine.rules import Dice, Rules, rules_data, rules_for
from dampfross.engine.rules.merging import own_rules_title
from tests.editing.support import (
    answering,
    button,
    choose_in_menu,
    click_button,
    click_on,
    file_named,
    fill_in,
    press,
    steps,
    type_text,
    wait_until,
)
from tests.game.support import FLAT
from tests.play.support import pick


@pytest.fixture
def page(window):
    return window.add_map(replace(FLAT, rules={"ferry": {"price": 9, "max_per_player": 1}}))


def row(dialog, key):
    """The row of a dotted key, brought into view."""
    [found] = [it for it in dialog.rows if ".".join(it.rule.key) == key]
    for area in dialog.findChildren(QScrollArea):
        if area.isAncestorOf(found.source):
            bar = dialog.tabs.tabBar()
            click_on(bar, bar.tabRect(dialog.tabs.indexOf(area)).center())
            area.ensureWidgetVisible(found.source)
    return found


def type_in(dialog, key, text):
    fill_in(row(dialog, key).field.widget, text)


def in_dialog(window, *answers):
    with answering(*answers):
        choose_in_menu(window, "Map", "House rules…")


def test_every_key_has_a_row_that_says_what_it_means(window, page):
    rows = RulesDialog(page.document, window.settings, window).rows
    assert {it.rule.key for it in rows} == set(keys.flat(rules_data(Rules())))
    assert all(it.rule.description.endswith(".") for it in rows)


def test_a_new_key_in_the_schema_needs_no_form_code(window, page, monkeypatch):
    schema, defaults = deepcopy(schema_of("rules")), rules_data(Rules())
    fees = schema["properties"]["fees"]["properties"]
    fees["toll"] = fees["junction"] | {"title": "Toll"}
    defaults["fees"]["toll"] = 7
    monkeypatch.setattr(keys, "schema_of", lambda kind: schema)
    monkeypatch.setattr("dampfross.editor.features.rules.layers.rules_data", lambda rules: defaults)
    rows = RulesDialog(page.document, window.settings, window).rows
    assert [it.field.widget.value() for it in rows if it.rule.title == "Toll"] == [7]


def test_each_value_shows_where_it_comes_from_and_can_be_reset(window, page):
    def look(dialog):
        pick(dialog.chooser, "Quick game")
        sources = [
            row(dialog, it).source.text() for it in ("fees.junction", "ferry.price", "build.dice")
        ]
        assert sources == ["default", "map", "file"]
        type_in(dialog, "ferry.price", "4")
        price = row(dialog, "ferry.price")
        assert price.source.text() == "changed"
        click_on(price.reset)
        assert (price.field.widget.value(), price.source.text()) == (9, "map")
        dice = row(dialog, "build.dice")
        click_on(dice.reset)
        assert (dice.field.widget.text(), dice.source.text()) == ("1d6", "default")
        click_button(dialog, "Cancel")

    in_dialog(window, look)
    assert steps(page) == []


def test_a_file_holds_just_the_keys_that_were_set_also_a_default_against_the_map(
    window, page, tmp_path
):
    def change(dialog):
        fill_in(dialog.name, "Cheap: <track>")
        type_in(dialog, "fees.parallel_half", "1")
        type_in(dialog, "runs.prizes", "15, 8 3")
        type_in(dialog, "end.target.4", "99")
        click_on(row(dialog, "runs.chain").field.widget)
        pick(row(dialog, "runs.reinvest").field.widget, "tithe")
        click_on(row(dialog, "ferry.max_per_player").reset)
        click_button(dialog, "Save as a file…")

    in_dialog(window, change, file_named(tmp_path / "cheap.yaml"))
    assert yaml.safe_load((tmp_path / "cheap.yaml").read_text()) == {
        "format": "dampfross-rules/1",
        "name": "Cheap: <track>",
        "fees": {"parallel_half": 1},
        "ferry": {"max_per_player": None},
        "runs": {"prizes": [15, 8, 3], "chain": True, "reinvest": "tithe"},
        "end": {"target": {4: 99}},
    }
    with answering(button("Play")):
        press(window, "F5")
    rules = window.page.table.game.rules
    assert (rules.fees.parallel_half, rules.ferry.max_per_player, rules.ferry.price) == (1, None, 9)


def test_saving_into_the_map_is_one_undo_step(window, page):
    def change(dialog):
        type_in(dialog, "build.dice", "2 3 3 4")
        click_on(row(dialog, "ferry.price").reset)
        click_button(dialog, "Save into the map")

    in_dialog(window, change)
    assert page.document.map.rules == {
        "build": {"dice": [2, 3, 3, 4]},
        "ferry": {"max_per_player": 1},
    }
    assert steps(page) == ["Change the map's rules"]


def test_rules_can_be_tried_in_one_game_without_saving(window, page):
    def seats(dialog):
        click_button(dialog, "House rules…")
        click_button(dialog, "Play")

    def change(dialog):
        type_in(dialog, "money.start", "50")
        click_button(dialog, "Use without saving")

    with answering(seats, change):
        press(window, "F5")
    assert window.page.table.game.rules.money.start == 50
    assert window.page.table.game.rules.name == "Everyone begins with 50"
    assert "Everyone begins with 50." in window.page.notes.toPlainText()
    assert steps(page) == []


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("build.dice", "2d"),
        ("runs.dice", "0 1"),
        ("runs.prizes", ""),
        *[("runs.prizes_by_trains", it) for it in ("20, 10", "7: 5", "1: 5; 1: 6", "2:")],
    ],
)
def test_text_that_is_no_value_cannot_be_saved(window, page, key, text):
    def change(dialog):
        type_in(dialog, key, text)
        assert not dialog.to_map.isEnabled()
        click_on(row(dialog, key).reset)
        assert dialog.to_map.isEnabled()
        click_button(dialog, "Cancel")

    in_dialog(window, change)


def test_rules_saved_into_the_map_keep_their_name(window, page, tmp_path):
    def name_them(dialog):
        fill_in(dialog.name, "Fridays")
        type_in(dialog, "fees.junction", "3")
        click_button(dialog, "Save into the map")

    def look(dialog):
        assert dialog.name.text() == "Fridays"
        assert dialog.chooser.currentText() == "Fridays (the map's own)"
        click_button(dialog, "Cancel")

    in_dialog(window, name_them)
    save_map(page.document.map, path := tmp_path / "named.yaml")
    assert yaml.safe_load(path.read_text())["rules"]["name"] == "Fridays"
    map = window.opener.open(path).document.map
    in_dialog(window, look)
    assert rules_for(map, load_rules("dampfross")).name == "Fridays"
    assert str(own_rules_title(map, rules_for(map))) == "The map's own rules, “Fridays”"
    assert own_rules_title(map, rules_for(map, load_rules("quick"))) is None


def test_rules_that_cannot_work_on_the_map_are_pointed_out(window, page):
    def change(dialog):
        type_in(dialog, "costs.plain", "7")
        wait_until(dialog.trouble.text)
        click_button(dialog, "Cancel")

    in_dialog(window, change)


def test_a_bonus_that_is_no_single_number_is_refused(window, page):
    def change(dialog):
        [row] = [it for it in dialog.rows if it.rule.key == ("money", "city_bonus")]
        dialog.tabs.setCurrentIndex(1)
        row.field.widget.setFocus()
        press(dialog, "Ctrl+A")
        type_text(dialog, "4, 3")
        assert (row.field.widget.text(), dialog.to_map.isEnabled()) == ("4, 3", False)
        press(dialog, "Return")
        assert (row.field.widget.value(), dialog.to_map.isEnabled()) == (6, True)
        click_button(dialog, "Cancel")

    in_dialog(window, change)


def test_dice_may_be_typed_the_german_way(window, page):
    def change(dialog):
        [row] = [it for it in dialog.rows if it.rule.key == ("build", "dice")]
        dialog.tabs.setCurrentIndex(2)
        fill_in(row.field.widget, "2W6")
        click_button(dialog, "Save into the map")

    in_dialog(window, change)
    assert rules_for(page.document.map).build.dice == Dice(2)


def go_to(dialog, page):
    bar = dialog.tabs.tabBar()
    click_on(bar, bar.tabRect(dialog.tabs.indexOf(page)).center())
    return page


def tick(dialog, title):
    [box] = [it.box for it in go_to(dialog, dialog.gallery).choices if it.ready.title == title]
    dialog.gallery.ensureWidgetVisible(box)
    click_on(box, QPoint(8, box.height() // 2))
    return box.isChecked()


def test_a_payment_is_put_together_saved_opened_and_played(window, page, tmp_path):
    def compose(dialog):
        click_button(go_to(dialog, dialog.payments), "Add a payment")
        click_button(dialog.payments, "Add a payment")
        first, second = dialog.payments.rows
        fill_in(first.every, "3")
        assert first.when.currentText() == "After every 3rd run"
        fill_in(second.name, "Upkeep: <b>")
        pick(second.when, "When the building phase ends")
        pick(second.who, "each entrant without a prize")
        assert second.when.currentText() == "After each run"
        pick(second.when, "At the end of the game")
        pick(second.verb, "pays")
        pick(second.per, "for each of their links")
        fill_in(second.each, "40")
        click_on(second.up)
        go_to(dialog, dialog.words).notes.setFocus()
        type_text(dialog, "No: spills cost 5")
        click_button(dialog, "Save into the map")

    def look(dialog):
        assert [it.name.text() for it in dialog.payments.rows] == ["Upkeep: <b>", ""]
        click_on(go_to(dialog, dialog.payments).rows[0].delete)
        assert dialog.words.sentences.text().splitlines()[-2:] == [f"• {it}" for it in said[1:]]
        click_button(dialog, "Cancel")

    said = [
        "Upkeep: <b>: At the end of the game, everyone pays the bank 5 for every 40 of "
        "their links.",
        "After every 3rd run, the poorest gets 5.",
        "No: spills cost 5",
    ]
    in_dialog(window, compose)
    save_map(page.document.map, path := tmp_path / "paid.yaml")
    window.opener.open(path)
    in_dialog(window, look)
    with answering(button("Play")):
        press(window, "F5")
    assert window.page.notes.toPlainText().splitlines()[-3:] == said


def test_ready_rules_are_ticked_combined_and_unticked(window, page):
    def change(dialog):
        assert tick(dialog, "Subsidy")
        assert dialog.name.placeholderText() == "Subsidy"
        for title in "Consolation", "Saving up", "Equal budgets", "Prizes by entrants":
            assert tick(dialog, title)
        assert row(dialog, "build.carry_over").field.widget.value() == 3
        assert not tick(dialog, "Subsidy")
        assert not tick(dialog, "Equal budgets")
        type_in(dialog, "runs.prizes_by_trains", "3: 9 5; 1: 7")
        assert [it.ready.title for it in dialog.gallery.choices if it.box.isChecked()] == [
            "Consolation",
            "Saving up",
        ]
        click_button(dialog, "Save into the map")

    in_dialog(window, change)
    assert page.document.map.rules == {
        "build": {"carry_over": 3},
        "ferry": {"price": 9, "max_per_player": 1},
        "runs": {"prizes_by_trains": {"1": [7], "3": [9, 5]}},
        "payments": [{"name": "Consolation", "when": "run-ends", "who": "losers", "amount": 3}],
    }


def test_a_rule_of_the_preset_can_be_unticked(window, page):
    def change(dialog):
        pick(dialog.chooser, "Catching up")
        assert [tick(dialog, it) for it in ("Subsidy", "Second into a city")] == [False, False]
        click_button(dialog, "Save into the map")

    in_dialog(window, change)
    assert page.document.map.rules.keys() == {"ferry"}


def test_a_search_leaves_what_fits_and_enter_saves_nothing(window, page):
    def search(dialog):
        fill_in(dialog.search, "entry FEE")
        press(dialog, "Return")
        assert [it.rule.title for it in dialog.rows if it.source.isVisible()] == ["Entry fee"]
        fill_in(dialog.search, "rolls dull")
        shown = [it.ready.title for it in dialog.gallery.choices if it.box.isVisible()]
        assert shown == ["Saving up", "Average die"]
        click_button(dialog, "Cancel")

    in_dialog(window, search)


def test_an_idle_setting_is_named_in_the_dialog_and_again_before_play(window, page):
    def change(dialog):
        type_in(dialog, "runs.budget", "7")
        wait_until(lambda: "fixed budget counts only" in dialog.trouble.text())
        click_button(dialog, "Save into the map")

    def seats(dialog):
        assert "fixed budget counts only" in dialog.trouble.text()
        click_button(dialog, "Cancel")

    in_dialog(window, change)
    with answering(seats):
        press(window, "F5")
