"""A quick hand gives no turn away, and misses no result."""

from types import SimpleNamespace

from PySide6.QtTest import QTest

from dampfross.editor.features.play import turn_panel
from tests.editing.support import LEFT, PLAIN_KEYS, click_button, press, wait_until
from tests.game.support import FLAT, new_game, row
from tests.play.support import answers, moves, offers, open_game
from tests.play.test_running import BOTH, DRAWN, running


def test_a_double_click_on_roll_does_not_end_the_turn(window):
    page = open_game(window, new_game(FLAT, rules={"build.joint": False}))
    wait_until(lambda: answers(page) == ["Roll"])
    QTest.qWait(20)
    [roll] = page.turn.buttons
    QTest.mouseDClick(
        window.windowHandle(), LEFT, PLAIN_KEYS, roll.mapTo(window, roll.rect().center()), 20
    )
    assert (len(moves(page)), answers(page)) == (1, ["End turn"])
    click_button(page.turn, "End turn")
    assert moves(page, 1) == ["Red done"]


def test_enter_ends_a_turn_with_points_left_only_after_a_pause(window, monkeypatch):
    clock = iter([10, 10.3, 10.7, 12])
    monkeypatch.setattr(turn_panel, "time", SimpleNamespace(monotonic=clock.__next__))
    page = open_game(window, new_game(FLAT))
    press(page, "Return", "Return", "Return")
    assert len(moves(page)) == 1
    press(page, "Return")
    assert moves(page, 1) == ["Red done"]


def test_the_places_take_the_dies_place_after_a_race(window):
    entries = f"Red run {row(1, 11)}, Blue run {row(1, 11)},"
    page = running(window, DRAWN + entries + "roll 4, roll 6, roll 1, roll 6", track=BOTH)
    assert (page.turn.news.text(), page.turn.dice.pips) == ("Place 1: Blue. Place 2: Red.", ())


def test_a_run_without_a_route_says_what_a_route_needs(window):
    track = {"Red": row(1, 2), "Blue": row(2, 11)}
    page = running(window, track=track, rules={"runs.fare_cap": 3})
    wait_until(lambda: not page.choice.searching)
    assert offers(page) == []
    said = page.turn.offers.detail.text()
    assert ("no rival more than 3." in said, "With a partner" in said) == (True, True)
