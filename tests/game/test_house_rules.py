"""The corners of the house rules. tests/cases/variants.yaml has their plain cases."""

import pytest

from dampfross.engine.game import describe, events
from dampfross.engine.map import Hex
from tests.game.support import FLAT, SOUND, idle_turns, new_game, play, row, with_cities

LINE = {"Red": row(1, 8), "Blue": row(8, 24)}
NOBODY = "roll 1 2, roll 1 3, Red pass, Blue pass,"


def said(game):
    return [str(describe(it)) for it in game.events]


def test_partners_count_as_two_and_share_a_later_bonus_unless_either_has_the_city():
    rules, players = {"money.later_bonus": [5, 3]}, "Red Blue Green"
    meeting = {"Red": "B2-B3", "Blue": "A3-B3"}
    jointly = "Red+Blue joint, roll 1, roll 1, Red build B3-B4"
    game = new_game(
        FLAT, f"{jointly}, Red done, roll 1", players, rules, meeting | {"Green": "C3-C4"}
    )
    assert play(game, "Green build C4-B4").cash == {"Red": 23, "Blue": 23, "Green": 23}
    game = new_game(FLAT, jointly, players, rules, meeting | {"Green": "C4-B4"})
    assert game.cash == {"Red": 22, "Blue": 23, "Green": 20}
    game = new_game(
        FLAT, jointly, players, rules, {"Red": "B2-B3", "Blue": "B3-A4-B4", "Green": "C4-B4"}
    )
    assert game.cash == {"Red": 20, "Blue": 20, "Green": 20}


def test_a_later_bonus_comes_once_by_ferry_too_and_not_from_a_city_without_a_number():
    rules = {"money.later_bonus": [4, 2]}
    game = new_game(
        SOUND, "roll 3, Red buy North", rules=rules, track={"Red": "A2-A3", "Blue": "A6-A7"}
    )
    assert game.cash["Red"] == 20 - 6 + 4
    assert "Red gets 4 for reaching Isle." in said(game)
    wide = with_cities(FLAT, Near={"also": (Hex.parse("B5"),)})
    track = {"Red": "B2-B3 A14-A15", "Blue": "B5-C5 A16-A17"}
    game = new_game(wide, "roll 6, Red build B3-B4-B5, Red build A15-A16", rules=rules, track=track)
    assert game.cash["Red"] == 24


def test_a_joint_turn_neither_uses_nor_changes_saved_points():
    rules = {"build.carry_over": 3, "build.shared_roll": True, "build.rotate_first": False}
    track = {"Red": "A6-B6", "Blue": "B6-B7"}
    game = new_game(FLAT, "roll 2, Red done, Blue done, roll 4", rules=rules, track=track)
    assert game.points == 6
    assert play(game, "Red+Blue joint").points == 6
    assert play(game, "Red done, roll 1").points == 3
    assert "Red saves 2 points for the next roll." in said(game)


def test_saved_points_bring_a_dear_link_within_reach_and_a_budget_is_not_saved():
    rules = {"costs.plain": 7, "build.carry_over": 1, "build.joint": False}
    game = new_game(FLAT, idle_turns("Red", "Blue") + "roll 6, Blue build B1-B2", rules=rules)
    assert game.points == 0
    rules = {"build.carry_over": 3, "runs.reinvest": "fixed"}
    moves = NOBODY + "Red done, Blue done, roll 1 2, roll 1 3, Blue pass, Red pass"
    assert new_game(FLAT, moves, rules=rules, track=LINE, runs=True).points == 10


def test_the_run_order_is_fixed_when_the_run_is_drawn():
    rules = {"runs.order": "poorest", "runs.reinvest": "fixed"}
    moves = f"roll 1 2, roll 1 3, Blue run {row(4, 11)}, Red pass"
    game = new_game(FLAT, moves, rules=rules, track=LINE, runs=True, cash={"Blue": 19})
    assert (game.cash, game.to_move) == ({"Red": 24, "Blue": 35}, "Blue")


def test_partners_share_the_entry_fee_which_lies_outside_the_cap():
    rules = {"runs.entry_fee": 11, "runs.reinvest": "none"}
    moves = f"roll 1 2, roll 1 3, Red+Blue run {row(4, 11)}"
    game = new_game(FLAT, moves, rules=rules, track=LINE, runs=True)
    assert game.cash == {"Red": 20 - 6 + 10, "Blue": 20 - 5 + 10}


def test_the_prize_goes_by_the_shortest_way_and_not_by_the_route():
    track = {"Red": f"{row(4, 11)} B4-A4-{row(5, 11, 'A')}-A12-B11"}
    moves = f"roll 1 2, roll 1 3, Red run B4-A4-{row(5, 12, 'A')}-B11, Blue pass"
    game = new_game(FLAT, moves, rules={"runs.distance_per_unit": 1}, track=track, runs=True)
    assert game.cash["Red"] == 20 + 20 + 7


def test_the_deck_is_shuffled_before_a_run_may_be_short():
    rules = {"runs.deck": True, "end.runs": 9}
    moves = "roll 1 3, roll 1 4, Red pass, Blue pass, roll 1 1, roll 1 2"
    game = new_game(FLAT, moves, rules=rules, track=LINE, runs=True)
    assert sum(isinstance(it, events.Shuffled) for it in game.events) == 1
    assert game.to_move == "dice"
    assert play(game, "roll 1 4").to_move == "Blue"


def test_a_round_that_ends_the_phase_pays_for_its_end_only():
    payments = [{"when": "round-ends", "amount": 1}, {"when": "building-ends", "amount": 100}]
    rules = {"payments": payments, "build.max_rounds": 2}
    turns = idle_turns("Red", "Blue", "Blue", "Red")
    assert new_game(FLAT, turns, rules=rules, track={"Red": row(1, 11)}).cash["Red"] == 121
    assert new_game(FLAT, rules=rules, track=LINE, runs=True).cash["Red"] == 20


@pytest.mark.parametrize(
    ("parts", "cash"),
    [
        ({"who": "richest"}, [-4, 32]),
        ({"who": "poorest"}, [-2, 30]),
        ({"who": "most-links"}, [-4, 32]),
        ({"who": "most-cities"}, [-2, 32]),
        ({"who": "losers"}, [-4, 30]),
        ({"per": "link", "each": 4}, [-2, 38]),
        ({"per": "cash", "each": 1}, [-4, 90]),
    ],
)
def test_who_is_paid_and_how_often(parts, cash):
    rules = {"payments": [{"when": "run-ends", "amount": 2, **parts}]}
    game = new_game(FLAT, NOBODY, rules=rules, track=LINE, runs=True, cash={"Red": -4, "Blue": 30})
    assert (list(game.cash.values()), game.to_move) == (cash, "dice")


def test_a_payment_can_reach_the_target_and_is_named_in_the_log():
    payments = [
        {"name": "Gift", "when": "run-ends", "amount": 9},
        {"when": "run-ends", "amount": -2},
    ]
    game = new_game(
        FLAT, NOBODY, rules={"payments": payments, "end.target": 27}, track=LINE, runs=True
    )
    assert game.winners == ("Red", "Blue")
    assert {"Gift: Red gets 9.", "Payment 2: Blue pays the bank 2."} <= set(said(game))


def test_a_partner_whose_share_is_nothing_is_no_loser():
    rules = {"runs.prizes": [1], "payments": [{"when": "run-ends", "who": "losers", "amount": 9}]}
    moves = f"roll 1 2, roll 1 3, Red+Blue run {row(4, 11)}"
    assert new_game(FLAT, moves, rules=rules, track=LINE, runs=True).cash == {"Red": 20, "Blue": 21}
