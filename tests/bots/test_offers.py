import pytest

from dampfross.engine.bots.advice import Orders, play_bots, route_offers, weigh_route
from dampfross.engine.bots.capped import Standing
from dampfross.engine.game import Player, Roll, parse_move
from tests.game.support import FLAT, new_game, row

DRAWN = "roll 1 1, roll 1 3"
NO_CAP = {"runs.fare_cap": None}
BYPASS = "B1-A2-" + row(3, 11, "A") + "-B11"


def search(moves=DRAWN, team=(0,), players="Red Blue", **table):
    return route_offers(new_game(FLAT, moves, players, runs=True, **table).record(), team)


def offers(*position, **table):
    return search(*position, **table).possible


def likely(offer):
    return [(it.team, it.length) for it in offer.likely]


def test_both_the_short_dear_route_and_the_long_free_one_are_offered():
    found = offers(track={"Red": BYPASS + " B1-B2", "Blue": row(2, 11)})
    assert {(it.entry.length, it.entry.fare) for it in found} == {(11, 0), (10, 9)}
    # Blue comes too, for a fare of 1. Two trains of one length share the prizes of 20 and 10.
    assert found[1].gain == pytest.approx(15 - 9)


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


def test_a_long_joint_run_is_no_sure_thing_against_a_rival_who_is_yet_to_speak():
    around = {"Red": "B1-" + row(1, 23, "C"), "Blue": "C23-B23-" + row(23, 11, "A") + "-B11"}
    track = {**around, "Green": row(1, 11)}
    found = offers(DRAWN, (0, 1), "Red Blue Green", track=track)
    [offer] = [it for it in found if not it.entry.fare]
    assert (offer.entry.length, likely(offer)) == (38, [((2,), 10)])
    assert offer.odds.first < 0.001
    assert offer.gain == pytest.approx(10 / 2, abs=0.01)


def test_a_rival_whom_the_fares_keep_out_is_not_counted():
    [offer] = offers(track={"Red": row(1, 11), "Blue": "B1-B2"}, rules=NO_CAP | {"runs.fare": 2})
    assert (likely(offer), offer.odds.first) == ([], 1)


def test_who_is_counted_depends_on_the_route():
    # Blue's fares of 16 are more than the 15 of an even race, and less than an easy win brings.
    around = "B1-" + row(1, 20, "C") + "-B20-" + row(20, 11, "A") + "-B11"
    track = {"Red": f"{around} {row(1, 9)}", "Blue": row(9, 11)}
    game = new_game(FLAT, DRAWN, runs=True, track=track, rules=NO_CAP | {"runs.fare": 2})
    short, long = (
        weigh_route(game.record(), parse_move(f"Red run {it}")) for it in (row(1, 11), around)
    )
    assert (likely(short), likely(long)) == ([], [((1,), 10)])


def test_of_two_rivals_who_spoil_each_others_race_the_first_is_counted():
    # For fares of 12, one of two equal trains can expect 15, and one of three only 10.
    track = {"Red": row(1, 11), "Blue": row(1, 5), "Green": row(1, 5)}
    [offer] = offers(players="Red Blue Green", track=track, rules=NO_CAP | {"runs.fare": 2})
    assert likely(offer) == [((1,), 10)]


def test_a_rival_whom_the_cap_keeps_out_is_not_counted():
    [offer] = offers(track={"Red": row(1, 11), "Blue": "B1-B2"}, rules={"runs.fare_cap": 5})
    assert likely(offer) == []


@pytest.mark.parametrize(
    ("said", "cap", "standing"),
    [
        ("Red pass", 7, Standing.SAFE),
        ("Red pass", 6, Standing.RULED_OUT),
        (f"Red run {row(1, 11)}", 4, Standing.SAFE),
        (f"Red run {row(1, 11)}", 3, Standing.RULED_OUT),
    ],
)
def test_the_cap_is_settled_with_a_rival_who_has_spoken(said, cap, standing):
    # Blue owes Red 7, and Red's train owes Blue 3.
    track = {"Red": row(1, 8), "Blue": row(8, 11)}
    found = search(f"{DRAWN}, {said}", (1,), track=track, rules={"runs.fare_cap": cap})
    [offer] = found.possible or [found.ruled_out]
    assert (offer.standing, bool(found.possible)) == (standing, standing is Standing.SAFE)


@pytest.mark.parametrize(
    ("more", "cap", "standing"),
    [
        ({}, 4, Standing.LIKELY),
        ({}, 3, Standing.RULED_OUT),
        ({"Blue": f"{row(4, 11)} B1-{row(1, 4, 'C')}-B4"}, 4, Standing.DOUBTFUL),
    ],
)
def test_and_open_with_one_who_could_still_owe_enough(more, cap, standing):
    # Red owes Blue 7, and has only three links on which Blue could owe anything.
    track = {"Red": row(1, 4), "Blue": row(4, 11)} | more
    game = new_game(FLAT, DRAWN, runs=True, track=track, rules={"runs.fare_cap": cap})
    offer = weigh_route(game.record(), parse_move(f"Red run {row(1, 11)}"))
    assert (offer.standing, offer.debt) == (standing, ("Red", "Blue", 7))


@pytest.mark.parametrize(("cap", "is_asked"), [(4, True), (3, False)])
def test_no_bot_asks_a_person_to_share_a_run_that_the_cap_rules_out(cap, is_asked):
    # The prize covers the fares only for the two together. Each would owe Green 4.
    players = [Player("Green"), Player("Red", "planner"), Player("Blue")]
    track = {"Red": "B1-B2", "Blue": "B2-B3", "Green": row(3, 11)}
    rules = {"runs.fare_cap": cap, "runs.prizes": [9]}
    game = new_game(FLAT, f"{DRAWN}, Green pass", players, runs=True, track=track, rules=rules)
    assert bool(play_bots(game.record(), Orders(1, 1)).proposal) == is_asked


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
