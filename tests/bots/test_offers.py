import pytest

from dampfross.engine.bots.advice import Orders, play_bots, route_offers
from dampfross.engine.game import Player, Roll
from tests.game.support import FLAT, new_game, row

DRAWN = "roll 1 1, roll 1 3"
BYPASS = "B1-A2-" + row(3, 11, "A") + "-B11"


def offers(moves=DRAWN, team=(0,), players="Red Blue", **table):
    return route_offers(new_game(FLAT, moves, players, runs=True, **table).record(), team)


def test_both_the_short_dear_route_and_the_long_free_one_are_offered():
    found = offers(track={"Red": BYPASS + " B1-B2", "Blue": row(2, 11)})
    assert {(it.entry.length, it.entry.fare) for it in found} == {(11, 0), (10, 9)}
    assert [it.gain for it in found] == [20, 11]


def test_a_detour_is_found_if_the_best_way_has_no_link_of_ones_own():
    [offer] = offers(track={"Red": "B5-A6", "Blue": row(1, 11) + " A6-B6"}, rules={"runs.fare": 0})
    assert (offer.entry.length, offer.entry.payees.count(None)) == (11, 1)


def test_nothing_is_offered_if_ones_own_track_is_a_dead_end():
    assert offers(track={"Red": "B5-A6", "Blue": row(1, 11)}) == []


def test_shared_links_are_paid_so_as_to_stay_within_the_cap():
    track = {"Red": row(1, 2), "Blue": row(2, 11), "Green": row(2, 11)}
    table = {"track": track, "cash": {"Green": 5}, "rules": {"runs.fare_cap": 6}}
    [offer] = offers(players="Red Blue Green", **table)
    assert offer.entry.fares == {1: 3, 2: 6}


def test_a_longer_route_is_offered_that_shares_the_fares_out_within_the_cap():
    track = {"Red": row(1, 2), "Blue": row(2, 11), "Green": f"B5-{row(6, 11, 'A')}-B11"}
    entered = f"{DRAWN}, Red run {row(1, 11)}, Blue pass, Green pass"
    [offer] = offers(entered, players="Red Blue Green", track=track, rules={"runs.fare_cap": 7})
    assert (offer.entry.length, offer.entry.fares) == (11, {1: 3, 2: 7})


def test_the_odds_are_against_the_trains_entered_so_far():
    track = {"Red": row(1, 11), "Blue": row(1, 11)}
    [offer] = offers(f"{DRAWN}, Red run {row(1, 11)}", (1,), track=track)
    assert offer.odds == pytest.approx((0.5, 0.5, 15))


def test_bots_stop_at_a_persons_roll():
    game = new_game(FLAT, players=[Player("Red", "greedy"), Player("Blue")])
    moves = []
    while more := play_bots(
        new_game(FLAT, ",".join(moves), game.players).record(), Orders(1, 1)
    ).moves:
        moves += map(str, more)
    assert moves[-1] == "Red done"
    assert [move for move in moves if move.startswith("roll")] == moves[:1]


def test_with_real_dice_bots_wait_for_their_roll():
    game = new_game(FLAT, players=[Player("Red", "greedy"), Player("Blue")])
    assert play_bots(game.record(), Orders(1, 1, real_dice=True)).moves == []
    game.play(Roll((3,)))
    moves = play_bots(game.record(), Orders(1, 1, real_dice=True)).moves
    assert str(moves[0]) == f"Red build {row(1, 4)}"
