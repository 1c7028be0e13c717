import pytest

from dampfross.engine.game import Ending, Phase
from dampfross.engine.game.events import OverCap
from dampfross.engine.map import Hex
from tests.game.support import (
    HILL,
    LINE,
    NOBODY,
    NOBODY_AGAIN,
    SOUND,
    play,
    refusal,
    row,
    runs,
    with_cities,
)


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (f"Red run {row(5, 11)}", "wrong-start"),
        (f"Red run {row(4, 10)}", "wrong-destination"),
        (f"Red run B4-B5-{row(4, 11)}", "hex-twice"),
        (f"Red run B4-A5-{row(5, 11)}", "no-track"),
        (f"Red run {row(4, 11)}", "whom-to-pay"),
        (f"Red run Blue:{row(4, 11)}", "own-track"),
        (f"Red run B4-B5 Green:{row(5, 11)}", "not-owner"),
        (f"Red run B4-B5 Pink:{row(5, 11)}", "unknown-player"),
        ("Red done", "not-now"),
    ],
)
def test_illegal_routes(move, code):
    track = {"Red": row(4, 5), "Blue": row(4, 11), "Green": row(9, 11)}
    assert refusal(runs("roll 1 2, roll 1 3", track=track, players="Red Blue Green"), move) == code


def test_a_route_needs_a_link_of_ones_own():
    game = runs("roll 1 2, roll 1 3", track={"Red": row(1, 4), "Blue": row(4, 11)})
    assert refusal(game, f"Red run {row(4, 11)}") == "no-own-link"


def test_the_player_chooses_which_owner_is_paid():
    track = {"Red": row(4, 5), "Blue": row(4, 11), "Green": row(9, 11)}
    game = runs("roll 1 2, roll 1 3", track=track, players="Red Blue Green")
    play(game, f"Red run {row(4, 9)} Green:B9-B10 Blue:B10-B11, Blue pass, Green pass")
    assert game.cash == {"Red": 34, "Blue": 25, "Green": 21}


def test_an_entry_made_anew_keeps_its_place_and_gets_no_deduction():
    track = {"A": row(11, 12), "B": row(12, 24), "C": row(11, 24)}
    game = runs("roll 1 3, roll 1 4", track=track, players="A B C")
    play(game, f"A run B11-B12 C:{row(12, 24)}, B run A:B11-B12 {row(12, 24)}, C pass")
    assert refusal(game, f"A run B11-B12 B:{row(12, 23)} C:B23-B24") == "over-cap"
    play(game, f"A run B11-B12 B:{row(12, 22)} C:{row(22, 24)}")
    assert (game.step.player, game.cash) == ("A", {"A": 9, "B": 29, "C": 22})


def test_an_unsold_ferry_carries_no_train():
    track = {"Red": "A1-A2-A3 A2-B2 B6-A6-A7-A8"}
    game = runs("roll 1 1, roll 1 3", track=track, map=SOUND, ferries={"Red": ("South",)})
    assert refusal(game, "Red run A1-A2-A3-A6-A7-A8") == "no-track"


def must_enter_anew(game):
    return [it.player for it in game.events if isinstance(it, OverCap)]


@pytest.mark.parametrize(("owed", "anew"), [(10, []), (11, ["Red"])])
def test_ten_may_be_owed_and_no_more(owed, anew):
    track = {"Red": row(11, 24 - owed), "Blue": row(24 - owed, 24)}
    game = runs(f"roll 1 3, roll 1 4, Red run {row(11, 24)}, Blue pass", track=track)
    assert must_enter_anew(game) == anew


def test_what_a_third_player_owes_is_not_deducted():
    track = {"A": row(11, 13), "B": row(13, 14), "C": row(13, 24)}
    game = runs("roll 1 3, roll 1 4", track=track, players="A B C")
    play(game, f"A run {row(11, 13)} C:{row(13, 24)}, B run {row(11, 24)}, C pass")
    assert must_enter_anew(game) == ["A"]


def test_entries_over_the_cap_are_made_anew_in_run_order():
    track = {"A": row(11, 12), "B": row(11, 12), "C": row(12, 24)}
    game = runs("roll 1 3, roll 1 4", track=track, players="A B C")
    assert play(game, f"A run {row(11, 24)}, B run {row(11, 24)}, C pass").to_move == "A"
    assert play(game, "A pass").to_move == "B"


def test_a_city_on_a_mountain_is_no_climb():
    map = with_cities(HILL, Two={"at": Hex.parse("C3")})
    game = runs("roll 1 1, roll 1 2, Red run C2-C3", track={"Red": "C2-C3"}, map=map)
    assert game.state.entries[0].length == 1


def test_a_train_climbs_only_from_other_terrain():
    game = runs("roll 1 1, roll 1 2", track={"Red": "C2-B2-B3-A4-A5-A6-B5-C5-C4"}, map=HILL)
    play(game, "Red run C2-B2-B3-A4-A5-A6-B5-C5-C4")
    assert game.state.entries[0].milestones == [0, 2, 3, 4, 8, 9, 10, 11, 12]


def race(rolls, names="ABC", rules=None):
    """Everyone runs 7 links of their own."""
    game = runs("roll 1 2, roll 1 3", rules, dict.fromkeys(names, row(4, 11)), list(names))
    play(game, "".join(f"{name} run {row(4, 11)}," for name in names))
    return play(game, ",".join(f"roll {pips}" for pips in rolls))


@pytest.mark.parametrize(
    ("rolls", "prizes"),
    [
        ("666" "123", (0, 10, 20)),
        ("666" "222", (10, 10, 10)),
        ("666" "311", (20, 5, 5)),
        ("611" "211" "66", (20, 5, 5)),
        ("611" "111" "56", (20, 0, 10)),
    ],
)  # fmt: skip
def test_places_go_by_round_and_then_by_spare_points(rolls, prizes):
    assert tuple(cash - 20 for cash in race(rolls).cash.values()) == prizes


def test_a_shared_prize_is_rounded_down():
    assert race("66664111", "ABCD").cash == {"A": 40, "B": 23, "C": 23, "D": 23}


def test_the_race_stops_when_the_prizes_are_gone():
    assert race("66112111", "ABCD").to_move == "A"


def test_trains_roll_in_the_order_of_entry():
    game = runs("roll 1 2, roll 1 3," + NOBODY, track={"Red": row(4, 11), "Blue": row(4, 11)})
    play(game, f"roll 1 2, roll 1 3, Blue run {row(4, 11)}, Red run {row(4, 11)}")
    assert (game.to_move, game.step.player) == ("dice", "Blue")


def test_the_last_train_under_way_takes_second_place_without_rolling():
    game = runs("roll 1 2, roll 1 3", track={"Red": row(4, 11), "Blue": row(4, 11)})
    play(game, f"Red run {row(4, 11)}, Blue run {row(4, 11)}, roll 6, roll 1, roll 1, roll 1")
    assert (game.cash, game.to_move) == ({"Red": 40, "Blue": 30}, "Red")


def test_fees_count_against_the_budget_and_a_bonus_does_not_raise_it():
    track = {"Red": row(4, 11), "Blue": row(11, 20)}
    game = runs(f"roll 1 2, roll 1 3, Red run {row(4, 11)}, Blue pass", track=track)
    assert refusal(game, f"Red build {row(11, 16)}") == "over-budget"  # 5 points, fees 3 + 16
    assert play(game, f"Red build {row(4, 1)}").points == 17
    assert refusal(game, "Red close") == "closed-already"


def test_the_budget_has_the_fares_of_every_train():
    track = {"A": row(4, 9), "B": row(4, 9), "C": row(9, 11)}
    game = runs("roll 1 2, roll 1 3", track=track, players="A B C")
    play(game, f"A run {row(4, 11)}, B run {row(4, 11)}, C pass, roll 6, roll 1, roll 1, roll 1")
    assert (play(game, "A done, B done").to_move, game.points) == ("C", 2 + 2)


def test_a_single_fare_gives_a_building_turn():
    game = runs("roll 1 2, roll 1 3", track={"Red": row(4, 10), "Blue": row(10, 11)})
    play(game, f"Red run {row(4, 11)}, Blue pass, Red done")
    assert (game.to_move, game.points) == ("Blue", 1)


def test_a_ferry_costs_no_budget():
    game = runs(
        "roll 1 2, roll 1 3, Red run A6-A7-A8, Blue pass", track={"Red": "A6-A7-A8"}, map=SOUND
    )
    play(game, "Red buy North")
    assert (game.points, game.cash["Red"]) == (20, 34)


def test_the_tithe_comes_after_every_second_run_and_is_at_least_five():
    game = runs("roll 1 2, roll 1 3," + NOBODY, {"runs.reinvest": "tithe"}, cash={"Red": 79})
    play(game, "roll 1 2, roll 1 3," + NOBODY_AGAIN)
    assert (game.to_move, game.points) == ("Blue", 5)
    assert play(game, "Blue done").points == 7
    play(game, "Red done, roll 1 2, roll 1 3," + NOBODY + "roll 1 2, roll 1 3," + NOBODY_AGAIN)
    assert (game.to_move, game.points) == ("Blue", 5)


@pytest.mark.parametrize(("cash", "tithe"), [(-30, 5), (59, 5), (60, 6), (200, 20)])
def test_the_tithe_is_a_tenth_rounded_down(cash, tithe):
    moves = f"roll 1 2, roll 1 3, {NOBODY} roll 1 2, roll 1 3, {NOBODY_AGAIN}"
    assert runs(moves, {"runs.reinvest": "tithe"}, cash={"Blue": cash}).points == tithe


def test_a_fee_received_does_not_raise_a_tithe():
    track = {**LINE, "Blue": "A6-A7"}
    game = runs("roll 1 2, roll 1 3," + NOBODY, {"runs.reinvest": "tithe"}, track, cash={"Red": 79})
    play(game, "roll 1 2, roll 1 3," + NOBODY_AGAIN + "Blue build A7-B7, Blue done")
    assert (game.cash["Red"], game.points) == (80, 7)


def test_the_target_is_checked_again_after_building():
    track = {"Red": row(4, 11), "Blue": "A3-B3"}
    game = runs(
        f"roll 1 2, roll 1 3, Red run {row(4, 11)}, Blue pass", track=track, cash={"Blue": 249}
    )
    assert play(game, "Red build B4-B3").phase is Phase.RUN
    assert play(game, "Red done").winners == ("Blue",)
    assert refusal(game, "roll 1 1") == "game-over"


@pytest.mark.parametrize(("players", "target"), [(2, 250), (3, 250), (4, 225), (5, 200), (6, 200)])
def test_the_target_depends_on_the_number_of_players(players, target):
    names = ["Red", *"BCDEF"][:players]
    for cash, phase in (target - 1, Phase.RUN), (target, Phase.OVER):
        game = runs("roll 1 2, roll 1 3", players=names, cash={"Red": cash})
        assert play(game, ",".join(f"{name} pass" for name in names)).phase is phase


def test_twelve_runs_without_a_train_end_the_game_in_a_shared_win():
    game = runs()
    for run in range(12):
        assert game.phase is Phase.RUN
        play(game, "roll 1 2, roll 1 3," + (NOBODY_AGAIN if run % 2 else NOBODY))
    assert game.outcome == (Ending.NO_TRAINS, ("Red", "Blue"))


def test_a_train_begins_the_count_of_twelve_anew():
    two_idle_runs = f"roll 1 2, roll 1 3, {NOBODY} roll 1 2, roll 1 3, {NOBODY_AGAIN}"
    game = runs(two_idle_runs * 5 + "roll 1 2, roll 1 3," + NOBODY, {"runs.reinvest": "none"})
    play(game, f"roll 1 2, roll 1 3, Blue pass, Red run {row(4, 11)}")
    assert play(game, "roll 1 2, roll 1 3," + NOBODY).phase is Phase.RUN
    play(game, f"roll 1 2, roll 1 3, {NOBODY_AGAIN} roll 1 2, roll 1 3, {NOBODY}" * 5)
    assert game.phase is Phase.RUN
    assert play(game, "roll 1 2, roll 1 3," + NOBODY_AGAIN).outcome.why is Ending.NO_TRAINS
