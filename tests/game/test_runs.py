from dataclasses import replace

import pytest

from dampfross.engine.game import Ending, Phase
from dampfross.engine.game.events import Purpose
from dampfross.engine.map import SpecialRow, SpecialRuns, TableRoll
from tests.game.support import FLAT, HILL, SOUND, new_game, play, refusal, row

NOBODY = "Red pass, Blue pass,"
NOBODY_AGAIN = "Blue pass, Red pass,"
LINE = {"Red": row(1, 24)}


def runs(moves="", rules=None, track=LINE, players="Red Blue", map=FLAT, **setup):
    return new_game(map, moves, players, rules, track, runs=True, **setup)


def test_rolls_that_do_not_fit_are_repeated():
    game = runs("roll 6 6, roll 1 4", track={"Red": row(1, 11), "Blue": row(23, 24)})
    assert game.step.purpose is Purpose.START
    play(game, "roll 1 1, roll 1 1, roll 1 2, roll 1 4")
    assert game.step.purpose is Purpose.DESTINATION
    assert play(game, "roll 1 3").to_move == "Red"


@pytest.mark.parametrize(("minimum", "fits"), [(7, True), (8, False)])
def test_a_destination_at_exactly_the_minimum_fits(minimum, fits):
    game = runs("roll 1 2, roll 1 3", {"runs.min_distance": minimum})
    assert (game.to_move == "Red") is fits


def test_a_ferry_counts_its_length_toward_the_distance():
    track = {"Red": "A1-A2-A3 A6-A7-A8"}
    game = runs("roll 1 1, roll 1 2", track=track, map=SOUND, ferries={"Red": ("North",)})
    assert game.to_move == "dice"  # 2 links and a ferry of 3
    assert play(game, "roll 1 3").to_move == "Red"


def test_counted_runs_use_up_their_numbers():
    game = runs("roll 1 1, roll 1 3," + NOBODY + "roll 1 1, roll 1 3", {"end.runs": 2})
    assert game.step.purpose is Purpose.START
    assert play(game, "roll 1 2, roll 1 3").step.purpose is Purpose.DESTINATION
    assert play(game, "roll 1 4," + NOBODY_AGAIN).outcome.why is Ending.LAST_RUN


def test_counted_runs_have_no_target():
    game = runs("roll 1 2, roll 1 3," + NOBODY, {"end.runs": 2}, cash={"Red": 900})
    assert game.phase is Phase.RUN


def test_a_chained_start_uses_no_number():
    game = runs("roll 1 1, roll 1 3," + NOBODY + "roll 1 4", {"runs.chain": True, "end.runs": 2})
    assert game.state.used_numbers == {11: 1, 13: 1, 14: 1}
    assert refusal(game, f"Blue run {row(1, 24)}") == "wrong-start"


def test_a_chain_breaks_where_the_full_minimum_cannot_be_met():
    game = runs("roll 1 1, roll 1 2," + NOBODY, {"runs.chain": True}, {"Red": row(1, 4)})
    assert game.step.purpose is Purpose.START


def special(*rows, every=1):
    table = tuple(SpecialRow(tuple(TableRoll(*it) for it in rolls), "", to) for rolls, to in rows)
    return replace(FLAT, special_runs=SpecialRuns(every, table))


ANY_ROLL = [(red,) for red in range(1, 7)]


def test_a_special_run_may_head_for_any_target_even_past_another():
    map = special((ANY_ROLL, ("Near", "Middle", "East")))
    game = runs("roll 1 1, roll 3", {"runs.special": True}, map=map)
    assert refusal(game, f"Red run {row(1, 4)}") == "wrong-destination"
    assert play(game, f"Red run {row(1, 24)}, Blue pass").cash["Red"] == 40


def test_a_two_dice_table_looks_at_the_white_die():
    even, odd = ([(red, white) for red in range(1, 7)] for white in ("even", "odd"))
    map = special((even, ("Middle",)), (odd, ("B20",)))
    game = runs("roll 1 1, roll 2 3", {"runs.special": True}, map=map)
    assert refusal(game, f"Red run {row(1, 11)}") == "wrong-destination"
    assert play(game, f"Red run {row(1, 20)}").to_move == "Blue"


def test_a_table_without_targets_makes_an_ordinary_run():
    game = runs("roll 1 1", {"runs.special": True}, map=special((ANY_ROLL, ("Near",))))
    assert game.step.purpose is Purpose.DESTINATION


def test_a_special_run_uses_only_its_start_and_is_not_chained_from():
    rules = {"runs.special": True, "runs.chain": True, "end.runs": 18}
    game = runs("roll 1 1, roll 1," + NOBODY, rules, map=special((ANY_ROLL, ("East",))))
    assert (game.state.used_numbers, game.step.purpose) == ({11: 1}, Purpose.START)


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


def test_a_train_climbs_only_from_other_terrain():
    game = runs("roll 1 1, roll 1 2", track={"Red": "C2-B2-B3-A4-A5-A6-B5-C5-C4"}, map=HILL)
    play(game, "Red run C2-B2-B3-A4-A5-A6-B5-C5-C4")
    assert game.state.entries[0].milestones == [0, 2, 3, 4, 8, 9, 10, 11, 12]


def three_trains(rolls):
    game = runs("roll 1 2, roll 1 3", track=dict.fromkeys("ABC", row(4, 11)), players="A B C")
    play(game, "".join(f"{name} run {row(4, 11)}," for name in "ABC"))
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
    assert tuple(cash - 20 for cash in three_trains(rolls).cash.values()) == prizes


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
