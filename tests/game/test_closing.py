"""The end of the building phase."""

import pytest

from dampfross.engine.game import Phase
from dampfross.engine.game.events import BuildingEnded, PhaseEnding
from tests.game.support import (
    FLAT,
    HILL,
    idle_turns,
    new_game,
    play,
    refusal,
    row,
)


@pytest.mark.parametrize(("map", "left", "link"), [(HILL, 0, "C2-B1"), (FLAT, 2, "B1-B2")])
def test_the_phase_can_be_closed_two_rounds_after_the_last_but_one_city(map, left, link):
    game = new_game(map, f"roll 1, Red build {link}, Red done", rules={"build.cities_left": left})
    play(game, idle_turns("Blue", "Blue", "Red", "Red") + "roll 1")
    assert refusal(game, "Blue close") == "cannot-close"
    play(game, "Blue done, roll 1, Blue close")
    assert BuildingEnded(PhaseEnding.CLOSED, "Blue") in game.events


def test_the_phase_can_be_closed_after_three_rounds_without_a_link():
    game = new_game(FLAT, idle_turns("Red", "Blue", "Blue", "Red", "Red") + "roll 1")
    assert refusal(game, "Blue close") == "cannot-close"
    assert play(game, "Blue done, roll 1, Blue close").phase is Phase.OVER


def test_a_new_link_keeps_the_phase_open_for_three_more_rounds():
    game = new_game(FLAT, idle_turns("Red", "Blue", "Blue", "Red", "Red", "Blue", "Blue"))
    play(game, "roll 1, Red build B1-B2, Red done, roll 1")
    assert refusal(game, "Red close") == "cannot-close"


def test_the_first_run_begins_after_the_player_who_ended_the_phase():
    game = new_game(HILL, idle_turns("A"), players="A B C")
    play(game, "roll 6, B build C2-C3-C4, B done, roll 1 1, roll 1 2")
    assert game.to_move == "C"


def test_the_phase_can_be_closed_on_a_shared_roll():
    rules = {"build.shared_roll": True, "build.rotate_first": False}
    game = new_game(FLAT, "roll 1, Red done, Blue done," * 3, rules=rules)
    assert play(game, "roll 1, Red close").phase is Phase.OVER


def test_partners_can_close_the_phase_and_the_first_run_begins_after_the_leader():
    track = {"A": row(4, 11), "C": "A4-B4"}
    game = new_game(FLAT, idle_turns(*"ABC", *"BCA", *"CAB"), players="A B C", track=track)
    play(game, "A+C joint, roll 1, roll 1, A close, roll 1 2, roll 1 3")
    assert game.to_move == "B"
