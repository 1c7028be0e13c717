from dampfross.engine.game.events import Paid, Reason
from tests.game.support import FLAT, SOUND, idle_turns, new_game, play, refusal, row

MEETING = {"Red": "A6-B6", "Blue": "C6-B6"}


def test_a_joint_turn_is_the_turn_of_both():
    game = new_game(
        FLAT,
        "Red+Green joint, roll 6, roll 5",
        "Red Blue Green",
        track={**MEETING, "Green": "A6-A7"},
    )
    assert game.points == 8
    play(game, "Red done, roll 1, Blue done, roll 2")
    assert (game.state.round, game.to_move) == (2, "Blue")


def test_partners_must_meet_and_not_have_had_their_turn():
    game = new_game(FLAT, players="Red Blue Green", track={**MEETING, "Green": "A20-A21"})
    assert refusal(game, "Red+Green joint") == "networks-apart"
    assert refusal(game, "Red+Red joint") == "cannot-team-up"
    assert refusal(game, "Blue+Red joint") == "not-now"
    assert refusal(play(game, idle_turns("Red")), "Blue+Red joint") == "cannot-team-up"


def test_no_teaming_up_after_the_roll_or_twice():
    game = new_game(FLAT, "roll 3", track=MEETING)
    assert refusal(game, "Red+Blue joint") == "cannot-team-up"
    game = new_game(FLAT, "Red+Blue joint", "Red Blue Green", track={**MEETING, "Green": "B6-B7"})
    assert refusal(game, "Red+Green joint") == "cannot-team-up"


def test_a_shared_roll_counts_twice_but_only_before_building():
    rules = {"build.shared_roll": True}
    assert new_game(FLAT, "roll 5, Red+Blue joint", rules=rules, track=MEETING).points == 7
    game = new_game(FLAT, "roll 5, Red build B6-B7", rules=rules, track=MEETING)
    assert refusal(game, "Red+Blue joint") == "cannot-team-up"


def test_joint_links_begin_on_both_networks_and_are_new_to_both():
    game = new_game(FLAT, "Red+Blue joint, roll 6, roll 6", track=MEETING)
    assert refusal(game, "Red build A6-A7") == "not-shared"
    assert refusal(game, "Red build B6-C6") == "built-already"
    assert refusal(game, "Blue build B6-B7") == "not-now"


def test_odd_fees_fall_on_the_richer_partner_first_and_then_on_the_other():
    track = {**MEETING, "A": "B7-A8", "B": "B7-C8", "C": "B7-B8"}
    game = new_game(FLAT, players="Red Blue A B C", track=track, cash={"Blue": 30})
    play(game, "Red+Blue joint, roll 1, roll 1, Red build B6-B7")
    assert game.cash == {"Red": 19, "Blue": 28, "A": 21, "B": 21, "C": 21}


def test_no_junction_fee_where_one_partner_has_a_link_already():
    track = {**MEETING, "Blue": "C6-B6 C7-B7", "Green": "B7-B8"}
    game = new_game(FLAT, "Red+Blue joint, roll 1, roll 1", "Red Blue Green", track=track)
    assert play(game, "Red build B6-B7").cash["Green"] == 20


def test_the_poorer_partner_gets_the_odd_unit_of_a_bonus():
    game = new_game(FLAT, rules={"money.city_bonus": 5}, track=MEETING)
    play(game, "Red+Blue joint, roll 2, roll 1, Red build B6-B5-B4")
    assert game.cash == {"Red": 22, "Blue": 23}


def test_each_partner_is_a_rival_to_a_third_player():
    game = new_game(FLAT, players="Red Blue Green", track={**MEETING, "Green": "A7-A8"})
    play(game, "Red+Blue joint, roll 1, roll 1, Red build B6-B7, Red done")
    assert play(game, "roll 1, Green build A7-B7").cash == {"Red": 21, "Blue": 21, "Green": 18}


def test_no_ferry_on_a_joint_turn():
    game = new_game(
        SOUND, "Red+Blue joint, roll 1, roll 1", track={"Red": "A2-A3", "Blue": "B2-A3"}
    )
    assert refusal(game, "Red buy North") == "joint-ferry"


def long_haul(green_until):
    track = {"Red": row(4, 5), "Green": row(5, green_until), "Blue": row(green_until, 24)}
    game = new_game(FLAT, "roll 1 2, roll 1 4", "Red Blue Green", track=track, runs=True)
    return play(game, f"Red+Blue run {row(4, 24)}, Green pass")


def test_the_cap_applies_to_each_partners_share():
    assert long_haul(23).cash == {"Red": 21, "Blue": 21, "Green": 38}


def test_a_joint_entry_is_made_anew_or_withdrawn_for_both():
    track = {"Red": row(4, 5), "Blue": row(5, 6), "Green": row(6, 24)}
    game = new_game(FLAT, "roll 1 2, roll 1 4", "Red Blue Green", {"runs.fare_cap": 8}, track, True)
    play(game, f"Red+Blue run {row(4, 24)}, Green pass")
    assert refusal(game, f"Red run {row(4, 24)}") == "same-partners"
    assert refusal(game, f"Red+Blue run {row(4, 24)}") == "over-cap"
    play(game, "Red pass")
    assert (game.state.run, game.cash) == (2, {"Red": 20, "Blue": 20, "Green": 20})


def test_a_partner_for_a_run_must_not_have_spoken():
    track = {"Red": row(4, 8), "Blue": row(8, 11)}
    game = new_game(FLAT, "roll 1 2, roll 1 3, Red pass", track=track, runs=True)
    assert refusal(game, f"Blue+Red run {row(4, 11)}") == "has-spoken"


def test_no_joint_building_after_a_run():
    game = new_game(
        FLAT, "roll 1 2, roll 1 3", track={"Red": row(4, 11), "Blue": "B4-A4"}, runs=True
    )
    play(game, f"Red run {row(4, 11)}, Blue pass")
    assert refusal(game, "Red+Blue joint") == "no-joint-building"


def test_no_teaming_up_on_a_shared_roll_after_buying_a_ferry():
    track = {"Red": "A2-A3", "Blue": "B2-A3"}
    game = new_game(SOUND, "roll 5, Red buy Slant", rules={"build.shared_roll": True}, track=track)
    assert refusal(game, "Red+Blue joint") == "cannot-team-up"


def test_the_poorer_partner_gets_the_odd_unit_also_as_the_leader():
    game = new_game(FLAT, rules={"money.city_bonus": 5}, track=MEETING, cash={"Blue": 30})
    play(game, "Red+Blue joint, roll 2, roll 1, Red build B6-B5-B4")
    assert game.cash == {"Red": 23, "Blue": 32}


def near_to_middle(players, track, **setup):
    return new_game(FLAT, "roll 1 2, roll 1 3", players, track=track, runs=True, **setup)


def test_odd_fares_alternate_through_the_rivals_in_seat_order_and_even_ones_do_not_count():
    track = {"Red": row(4, 5), "C": row(5, 8), "B": row(8, 9), "A": row(9, 11)}
    game = near_to_middle("Red Blue A B C", track, cash={"Blue": 30})
    play(game, f"Red+Blue run {row(4, 11)}, A pass, B pass, C pass")
    fares = [it for it in game.events if isinstance(it, Paid) and it.reason is Reason.FARE]
    assert {(it.payer, it.payee): it.amount for it in fares} == {
        ("Red", "A"): 1,
        ("Blue", "A"): 1,
        ("Blue", "B"): 1,
        ("Red", "C"): 2,
        ("Blue", "C"): 1,
    }


def test_the_richer_partner_is_the_one_who_was_so_before_any_fare():
    game = near_to_middle("A Red Blue", {"A": row(4, 5), "Red": row(5, 11)}, cash={"Blue": 21})
    play(game, f"A run {row(4, 11)}, Red+Blue run {row(4, 11)}")
    assert game.cash == {"A": 20 - 6 + 1, "Red": 20 + 6, "Blue": 21 - 1}


def test_the_leader_rolls_for_a_joint_train():
    game = near_to_middle("Red Blue A", {"Blue": row(4, 11), "A": row(4, 11)})
    assert play(game, f"Red+Blue run {row(4, 11)}, A run {row(4, 11)}").step.player == "Red"


def test_each_partner_may_build_for_their_share_of_the_prize():
    game = play(near_to_middle("Red Blue", {"Red": row(4, 11)}), f"Red+Blue run {row(4, 11)}")
    assert (game.to_move, game.points) == ("Red", 10)
    assert (play(game, "Red done").to_move, game.points) == ("Blue", 10)
