"""Where a test needs to know the hint, greedy stands in for the master, whose play may change."""

import pytest

from dampfross.editor.features.play import adviser
from dampfross.engine.game import Player
from tests.editing.support import click, click_on, click_row, press, wait_until
from tests.game.support import FLAT, new_game, row
from tests.play.support import WITH_BOT, answer, answers, moves, offers, open_game, pick
from tests.play.test_running import DRAWN, TWO_WAYS, running

HALVES = {"Red": row(1, 6), "Blue": row(6, 11)}


@pytest.fixture
def greedy(monkeypatch):
    monkeypatch.setattr(adviser, "ADVISER", "greedy")


def ask(page):
    click_on(page.turn.hint.button)
    wait_until(lambda: page.adviser.hint)
    return page.turn.hint.words.text()


def test_the_master_shows_track_and_changes_neither_game_nor_dice(window):
    page = open_game(window, new_game(FLAT, "roll 5"))
    dice = page.table._dice.getstate()
    press(page, "H")
    wait_until(lambda: page.adviser.hint)
    assert page.turn.hint.words.text().startswith("Build from West")
    shown = page.canvas.grab().toImage()
    press(page, "H")
    assert not page.turn.hint.isVisible()
    assert page.canvas.grab().toImage() != shown
    assert (moves(page), page.undo_stack.count()) == (["roll 5"], 0)
    assert page.table._dice.getstate() == dice


def test_following_a_hint_is_one_step_to_undo(window, greedy):
    page = open_game(window, new_game(FLAT, "roll 5"))
    ask(page)
    click_on(page.turn.hint.follow)
    assert moves(page, 3) == [f"Red build {row(1, 4)}", f"Red build {row(4, 6)}", "Red done"]
    assert not page.turn.hint.isVisible()
    press(page, "Ctrl+Z")
    assert moves(page) == ["roll 5"]


def test_a_hint_goes_with_the_position_and_a_late_one_never_shows(window, greedy):
    page = open_game(window, new_game(FLAT, "roll 5"))
    ask(page)
    click(page, "B3")
    wait_until(lambda: len(moves(page)) == 2)
    assert not page.turn.hint.isVisible()
    assert ask(page).startswith("Build from B3 to Near for 1 point.")
    press(page, "H", "H", "Return")
    window.workers.bots.submit(int).result()
    wait_until(lambda: answers(page) == ["Roll"])
    assert (page.adviser.hint, page.turn.hint.button.isEnabled()) == (None, False)


def test_there_is_no_hint_for_an_earlier_position(window):
    page = open_game(window, new_game(FLAT, "roll 5, Red build B1-B2"))
    press(page, "PgUp", "H")
    assert (page.turn.hint.button.isEnabled(), page.turn.hint.isVisible()) == (False, False)


def test_a_hint_chooses_its_route_among_the_offers(window, greedy):
    page = running(window, track=TWO_WAYS)
    listed = offers(page)
    click_row(page.turn.offers.routes, 1)
    assert ask(page) == "Enter on the route of length 11, for fares of 0."
    assert (offers(page), page.choice.chosen) == (listed, 0)
    press(page, "Return")
    assert moves(page, 1)[0].startswith("Red run B1-A2-")


def test_a_hint_brings_its_partner_who_can_ask_for_one_too(window, greedy):
    page = running(window, track=HALVES, rules={"runs.fare": 5})
    assert ask(page) == "Run with Blue on the route of length 10, for fares of 0."
    assert offers(page) == [["10", "0", "100%", "0%", "+10.0"]]
    assert (page.turn.offers.partner.currentText(), answers(page)[0]) == ("With Blue", "Ask Blue")
    click_on(page.turn.hint.follow)
    assert ask(page) == "Agree."
    answer(page, "Decline")
    assert ask(page) == "Pass."


def test_a_bot_says_why_it_declines_a_run(window):
    track = {"Red": row(1, 6), "Blue": row(1, 11)}
    page = running(window, DRAWN, players=WITH_BOT, track=track, rules={"runs.fare_cap": None})
    pick(page.turn.offers.partner, "With Blue")
    answer(page, "Ask Blue")
    wait_until(page.turn.notice.text)
    assert page.turn.notice.text().startswith("Blue declines. Blue expects about")
    assert page.turn.notice.text().endswith("and 10 from this.")


def test_a_bots_proposal_comes_with_its_route_and_odds(window):
    players = [Player("Red", "greedy"), Player("Blue")]
    page = running(window, players=players, track=HALVES, rules={"runs.fare": 5})
    answer(page, "Go on")
    wait_until(lambda: answers(page) == ["Decline", "Agree"])
    assert "The route is 10 long, with a chance of 100%" in page.turn.prompt.text()


def test_the_log_makes_room_for_a_hint_and_the_buttons_below_stay_in_reach(window, greedy):
    page = running(window, players="Red Blue Green Yellow", track=TWO_WAYS)
    offers(page)
    ask(page)
    wait_until(lambda: page.views.y() > page.turn.geometry().bottom())
    click_on(page.make_scenario)
    assert window.page.kind == "scenario"
