"""Bridges and the like, beyond the worked examples."""

from dataclasses import replace

import pytest

from dampfross.engine.checks import ProblemError
from dampfross.engine.files import game_text, read_game
from dampfross.engine.game import Game, describe
from dampfross.engine.game.positions import scenario_from
from tests.game.support import map_of, new_game, play, refusal

FIRTH = map_of("""
terrain: |
  . . . ~ . . . . . . . .
   . . . ~ . . . . . . . .
  . . . ~ . . . . . . . .
cities:
  - {name: West, at: A1, numbers: [11], start: true}
  - {name: Shore, at: A5, numbers: [12]}
  - {name: East, at: A9, numbers: [13]}
borders: [A11-A12, A12-B11, B11-B12, B11-C12, C11-C12]
countries: [{name: Abroad, at: [A12]}]
crossings:
  - {name: Long Bridge, route: [A3, A4, A5], points: 10}
  - {name: Old Dam, kind: causeway, route: [C3, C4, C5], toll: 3, length: 4}
  - {name: Pass, kind: line, route: [C11, C12], points: 2, toll: 1}
""")
AT_THE_BRIDGE = {"Red": "A1-A2-A3", "Blue": "A1-B1-B2-A3"}


def with_bridge(**changes):
    return replace(FIRTH, crossings=(replace(FIRTH.crossings[0], **changes), *FIRTH.crossings[1:]))


def log(game):
    return [str(describe(it)) for it in game.events]


def test_the_first_to_finish_owns_it_and_the_others_points_are_lost():
    moves = "roll 6, Red build Long Bridge, Red done, roll 5, Blue build Long Bridge, Blue done,"
    game = new_game(FIRTH, moves + "roll 6, Blue build Long Bridge", track=AT_THE_BRIDGE)
    assert (game.points, game.cash) == (1, {"Red": 20, "Blue": 26})
    assert log(game)[-3:] == [
        "Blue finishes Long Bridge.",
        "Red loses the 6 points put into Long Bridge.",
        "Blue gets 6 for linking Shore first.",
    ]
    assert refusal(play(game, "Blue done, roll 6"), "Red build Long Bridge") == "crossing-built"


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ("roll 6", "Red build Old Dam", "no-end"),
        ("roll 6", "Red build Long Brige", "unknown-crossing"),
        ("roll 6", "Red build A3", "unknown-crossing"),
        ("roll 1, Red build A3-B3", "Red build Long Bridge", "no-points"),
        ("Red+Blue joint, roll 6, roll 6", "Red build Long Bridge", "joint-crossing"),
        ("roll 2, Red build A3-B2-C3, Red build Old Dam", "Red build Old Dam", "both-ends"),
    ],
)
def test_refusals(moves, move, code):
    rules = {"fees.junction": 0}
    assert refusal(new_game(FIRTH, moves, rules=rules, track=AT_THE_BRIDGE), move) == code


def test_a_ready_built_one_needs_no_point_and_keeps_the_turn_open():
    game = new_game(FIRTH, "roll 1, Red build C2-C3", track={"Red": "C1-C2"})
    assert not game.step.is_spent
    assert play(game, "Red build Old Dam").step.is_spent


def test_a_crossing_is_no_link_so_it_causes_and_waives_no_fee():
    track = {"Red": "C2-C3", "Blue": "C5-C6"}
    game = new_game(FIRTH, "roll 6, Red build Old Dam", track=track)
    assert game.cash == {"Red": 20, "Blue": 20}
    assert play(game, "Red build C5-B5-B6-C6").cash == {"Red": 19, "Blue": 21}
    play(game, "Red done, roll 1, Blue build Old Dam, Blue build C3-B3")
    assert game.cash == {"Red": 19, "Blue": 21}


def test_it_leads_abroad_without_the_rule_and_nothing_is_built_on_from_there():
    game = new_game(FIRTH, "roll 6, Red build Pass", track={"Red": "C10-C11"})
    assert (game.points, refusal(game, "Red build C12-B12")) == (4, "abroad")


BOTH_BANKS = {"Red": "A1-A2-A3 A5-A6-A7-A8-A9", "Blue": "A1-B1"}
OVER = "Red run A1-A2-A3-A5-A6-A7-A8-A9"


def test_an_unbuilt_one_is_closed_unless_it_has_a_toll():
    assert new_game(FIRTH, "roll 1 1", track=BOTH_BANKS, runs=True).events[-1].fits is False
    game = new_game(with_bridge(toll=2), "roll 1 1, roll 1 3", track=BOTH_BANKS, runs=True)
    assert refusal(game, "Red run A1-A2-A3 Blue:A3-A5 A5-A6-A7-A8-A9") == "no-owner"
    assert play(game, f"{OVER}, Blue pass").cash == {"Red": 38, "Blue": 20}


def test_once_built_it_costs_the_usual_fare_for_its_length_and_no_toll():
    setup = {"track": BOTH_BANKS, "runs": True, "crossings": {"Blue": ("Long Bridge",)}}
    game = new_game(with_bridge(toll=9, length=3), "roll 1 1, roll 1 3", **setup)
    assert play(game, OVER).state.entries[0].length == 9
    assert play(game, "Blue pass").cash == {"Red": 37, "Blue": 23}


def test_it_is_its_owners_own_track_and_a_ready_built_one_is_nobodys():
    track = {"Red": "A1-A2-A3 A5-A6-A7-A8-A9 A1-B1-C2-C3 C5-B5-A6"}
    setup = {"crossings": {"Blue": ("Long Bridge",)}, "joined": {"Blue": ("Old Dam",)}}
    game = new_game(FIRTH, "roll 1 1, roll 1 3, Red pass", track=track, runs=True, **setup)
    assert refusal(game, "Blue run A1-B1-C2-C3-C5-B5-A6-A7-A8-A9") == "no-own-link"
    assert play(game, OVER.replace("Red", "Blue")).cash == {"Red": 26, "Blue": 34}


def test_partners_share_the_toll_after_the_last_rival():
    """Red is richer and pays the odd unit of Green's 1, so Blue pays that of the toll."""
    track = {"Red": "A1-B1-C2-C3 C5-B5-A6-A7-A8", "Green": "A8-A9"}
    moves = "roll 1 1, roll 1 3, Red+Blue run A1-B1-C2-C3-C5-B5-A6-A7-A8-A9, Green pass"
    game = new_game(FIRTH, moves, "Red Blue Green", track=track, runs=True, cash={"Red": 30})
    assert game.cash == {"Red": 30 - 1 - 1 + 10, "Blue": 20 - 2 + 10, "Green": 21}


def test_after_a_run_its_points_are_cash_from_the_budget():
    track = {"Red": "A1-A2-A3 A1-B1-C2-C3 C5-B5-A6-A7-A8-A9"}
    moves = "roll 1 1, roll 1 3, Red run A1-B1-C2-C3-C5-B5-A6-A7-A8-A9, Blue pass"
    game = new_game(FIRTH, moves + ", Red build Long Bridge", track=track, runs=True)
    assert (game.points, game.cash["Red"]) == (10, 20 - 3 + 20 - 10 + 6)


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        ({"crossings": {"Red": ("Old Dam",)}}, "ready-built"),
        ({"crossings": {"Red": ("Pass",), "Blue": ("Pass",)}}, "crossing-built"),
        ({"work": {"Red": (("Long Bridge", 10),)}}, "bad-work"),
        ({"joined": {"Red": ("Pass",)}}, "not-ready-built"),
    ],
)
def test_a_setup_gives_out_only_what_a_game_could(setup, code):
    with pytest.raises(ProblemError) as fault:
        new_game(FIRTH, **setup)
    assert fault.value.problems[0].code == code


def test_unfinished_work_goes_into_a_scenario_and_its_file():
    game = new_game(FIRTH, "roll 6, Red build Long Bridge, Red done", track=AT_THE_BRIDGE)
    copy = Game.from_record(read_game(game_text(scenario_from(game))))
    assert play(copy, "roll 1, Blue done, roll 5, Red build Long Bridge").points == 1
