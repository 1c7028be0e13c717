"""Seats, pace, undo, the timeline, and keeping a game."""

import sys
from dataclasses import replace
from subprocess import run

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.log_view import LogView
from dampfross.editor.features.play.result_card import ResultCard
from dampfross.editor.features.play.table import Speed
from dampfross.engine.files import load_game, save_game
from dampfross.engine.game import Done, Phase, Player
from tests.editing.support import (
    answering,
    button,
    click_button,
    click_on,
    drag,
    enter,
    file_named,
    press,
    wait_until,
)
from tests.game.support import FLAT, new_game, row, with_cities
from tests.play.support import WITH_BOT, answer, answers, moves, open_game, pick, show_view

BOTS = [Player("Red", "greedy"), Player("Blue", "greedy")]
OPENING = f"roll 3, Red build {row(1, 4)}, Red done, roll 2, Blue build B1-A2, Blue done"
SHORT = {"end.runs": 2}


def test_undo_goes_back_to_the_persons_last_move_and_redo_brings_the_bots_moves_back(window):
    page = open_game(window, new_game(FLAT, "roll 1", WITH_BOT))
    drag(page, "B1", "B2")
    wait_until(lambda: page.table.open_step)
    played = moves(page)
    assert "Blue done" in played
    assert window.commands["undo"].text() == "Undo: Red build B1-B2"
    press(page, "Ctrl+Z")
    assert moves(page) == ["roll 1"]
    assert "Blue" not in page.log.toPlainText()
    press(page, "Ctrl+Y")
    assert moves(page) == played


def test_a_seat_goes_to_a_bot_and_back_in_the_middle_of_a_game(window):
    page = open_game(window, new_game(FLAT, "roll 3"), "SLOW")
    press(page, "P")
    pick(page.accounts.seats[0], "Amateur")
    answer(page, "Go on")
    wait_until(lambda: len(moves(page)) == 2)
    page.accounts.seats[0].setCurrentIndex(0)
    assert moves(page) == ["roll 3", f"Red build {row(1, 4)}"]
    assert answers(page) == ["End turn"]


def test_the_bots_build_up_to_the_runs_and_the_person_keeps_the_seat(window):
    page = open_game(window, new_game(FLAT, players=WITH_BOT), "SLOW")
    click_button(page, "Let the bots build")
    wait_until(lambda: page.table.game.phase is Phase.RUN)
    # A club may close the phase while one city is left.
    closed = any(it.endswith(" close") for it in moves(page))
    assert len(page.table.game.state.track.unlinked) <= closed
    assert page.play.players[0].bot is None
    assert not page.hurry.isEnabled()
    press(page, "Ctrl+Z")
    assert moves(page) == []


def test_bots_play_to_a_result_screen_and_again(window):
    page = open_game(window, new_game(FLAT, players=BOTS, rules=SHORT), "SLOW")
    pick(page.timeline.speed, "Instant")
    wait_until(lambda: page.result)
    game = page.table.game
    assert page.result.isVisible()
    assert all(name in page.result.headline.text() for name in game.winners)
    assert not page.is_modified()
    click_button(page.result, "Play again")
    assert page.table.game is not game


def test_the_result_card_accounts_for_all_cash(qtbot):
    run = f"roll 1 1, roll 1 3, Red run {row(1, 11)}, Blue pass"
    track = {"Red": "B1-B2", "Blue": row(2, 11)}
    card = ResultCard(new_game(FLAT, run, runs=True, track=track, rules={"end.runs": 1}), {}, None)
    words = " ".join(label.text() for label in card.findChildren(QLabel))
    assert "Cash Start Bonuses Prizes Fares Fees Bought" in words
    assert "Red 31 20 0 +20 −9 0 0" in words


def test_a_paused_game_stands_still(window):
    page = open_game(window, new_game(FLAT, players=BOTS), "FAST")
    wait_until(lambda: moves(page))
    press(page, "P")
    stood = moves(page)
    QTest.qWait(2 * Speed.FAST.value)
    assert moves(page) == stood
    press(page, "Return")
    wait_until(lambda: moves(page) != stood)


def test_the_timeline_shows_earlier_positions_and_leaves_the_game_whole(window):
    page = open_game(window, new_game(FLAT, OPENING))
    press(page, "Home")
    assert page.accounts.cash[0].text() == "20"
    press(page, "PgDown", "PgDown")
    assert page.accounts.cash[0].text() == "26"
    assert page.log.toPlainText().endswith("Red gets 6 for linking Near first.")
    drag(page, "B4", "B5")
    press(page, "End")
    assert len(moves(page)) == 6
    assert answers(page)[0] == "Roll"


def test_a_game_branches_off_from_an_earlier_position_and_undo_brings_the_rest_back(window):
    page = open_game(window, new_game(FLAT, OPENING))
    press(page, "PgUp", "PgUp")
    answer(page, "Play on from here")
    drag(page, "B1", "C2")
    assert moves(page)[3:] == ["roll 2", "Blue build B1-C2"]
    press(page, "Ctrl+Z", "Ctrl+Z")
    assert ", ".join(moves(page)) == OPENING


def test_the_chart_shows_the_accounts_after_each_move_and_a_click_goes_there(window):
    page = open_game(window, new_game(FLAT, OPENING))
    show_view(page, "Chart")
    assert list(page.chart.curves["Red"].getData()[1]) == [20, 20, 26, 26, 26, 26, 26]
    plot = page.chart.plot
    plot.grab()
    place = plot.getViewBox().mapViewToScene(QPointF(2, 23))
    click_on(plot.viewport(), plot.mapFromScene(place))
    assert len(page.play.shown.moves) == 2


def test_a_game_is_saved_opened_and_continued(window, tmp_path):
    page = open_game(window, new_game(FLAT, "roll 5", WITH_BOT))
    drag(page, "B1", "B4")
    said = []
    with answering(button("Save", said), file_named(tmp_path / "game.yaml")):
        press(window, "Ctrl+W")
    assert "Save the changes" in said[0]
    with answering(file_named(tmp_path / "game.yaml")):
        press(window, "Ctrl+O")
    page = window.page
    assert (page.table.game.points, page.play.players) == (2, tuple(WITH_BOT))
    assert not page.is_modified()
    drag(page, "B4", "B5")
    press(window, "Ctrl+S")
    assert str(load_game(tmp_path / "game.yaml").moves[-1]) == "Red build B4-B5"


def test_a_failed_save_is_reported_and_the_game_stays_open(window, tmp_path):
    page = open_game(window, new_game(FLAT, "roll 5"))
    page.path = tmp_path / "gone" / "game.yaml"
    drag(page, "B1", "B4")
    said = []
    with answering(button("OK", said)):
        press(window, "Ctrl+S")
    assert "not saved" in said[0]
    assert page.is_modified()


def test_a_file_with_an_illegal_move_opens_up_to_it_and_is_not_saved_over(window, tmp_path):
    record = new_game(FLAT, "roll 5").record()
    save_game(replace(record, moves=(*record.moves, Done("Blue"))), tmp_path / "bad.yaml")
    page = window.opener.open(tmp_path / "bad.yaml")
    assert page.turn.notice.text().startswith("The game stops before move 2, “Blue done”")
    assert page.file() is None


def test_a_bot_that_is_not_ours_leaves_its_seat_to_a_person(window):
    page = open_game(window, new_game(FLAT, players=[Player("Red", "mine.py:Bot"), "Blue"]))
    assert answers(page) == ["Roll"]


def test_with_real_dice_a_person_rolls_for_the_bots(window):
    page = open_game(window, new_game(FLAT, "roll 1", WITH_BOT))
    click_on(page.timeline.real_dice)
    answer(page, "End turn")
    enter(page, "3")
    wait_until(lambda: "Blue done" in moves(page))
    assert moves(page)[2:] == ["roll 3", f"Blue build {row(1, 4)}", "Blue done"]


def test_names_stay_text_in_the_log(qtbot):
    name = "<b>&amp; {0} %s"
    log = LogView()
    log.show_game(new_game(with_cities(FLAT, Near={"name": name}), OPENING))
    assert f"linking {name} first" in log.toPlainText()


def test_the_window_never_loads_the_bots_compiled_search():
    code = "import sys, dampfross.editor.features.play.start; sys.exit('numba' in sys.modules)"
    assert run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("fork", ["restart", "branch"])
def test_a_game_that_begins_again_or_branches_off_does_not_save_over_its_file(
    window, tmp_path, fork
):
    save_game(new_game(FLAT, OPENING), tmp_path / "game.yaml")
    page = window.opener.open(tmp_path / "game.yaml")
    if fork == "restart":
        page.play.restart(page.table.game.board)
    else:
        press(page, "Home")
        answer(page, "Play on from here")
    with answering(file_named(tmp_path / "other.yaml")):
        press(window, "Ctrl+S")
    assert len(load_game(tmp_path / "game.yaml").moves) == 6


def test_with_real_dice_undo_takes_back_the_move_and_not_the_typing(window):
    page = open_game(window, new_game(FLAT))
    click_on(page.timeline.real_dice)
    enter(page, "6")
    answer(page, "End turn")
    press(page, "Ctrl+Z")
    assert (moves(page), page.turn.typed_roll.text()) == (["roll 6"], "")


def test_the_log_stays_at_its_end_until_the_reader_scrolls_away(window):
    page = open_game(window, new_game(FLAT, players=BOTS, rules={"end.runs": 12}))
    wait_until(lambda: page.result)
    QTest.qWait(20)
    bar = page.log.verticalScrollBar()
    assert bar.value() == bar.maximum() > 0
    bar.triggerAction(bar.SliderAction.SliderToMinimum)
    window.resize(window.width(), window.height() - 50)
    QTest.qWait(20)
    assert bar.value() == 0


def test_colours_do_not_depend_on_the_seat_order():
    names = ["Oma", "Blue", "anna", "Anna"]
    assert seat_colours(names) == seat_colours(names[::-1])[::-1]
    assert len({colour.name() for colour in seat_colours(names)}) == 4
