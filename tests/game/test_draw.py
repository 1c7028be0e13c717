"""Drawing a run's start and destination."""

from dataclasses import replace

import pytest

from dampfross.engine.game import Ending, Phase
from dampfross.engine.game.events import Purpose, Rolled
from dampfross.engine.map import SpecialRow, SpecialRuns, TableRoll
from tests.game.support import (
    FLAT,
    NOBODY,
    NOBODY_AGAIN,
    SOUND,
    map_of,
    play,
    refusal,
    row,
    runs,
    with_cities,
)


def test_rolls_that_do_not_fit_are_repeated():
    game = runs("roll 6 6, roll 1 4", track={"Red": row(1, 11), "Blue": row(23, 24)})
    assert game.step.purpose is Purpose.START
    play(game, "roll 1 1, roll 1 1, roll 1 2, roll 1 4")
    assert game.step.purpose is Purpose.DESTINATION
    assert play(game, "roll 1 3").to_move == "Red"


def test_every_roll_is_reported_with_whether_it_fitted():
    game = runs("roll 6 6, roll 1 1, roll 1 2")
    assert [it for it in game.events if isinstance(it, Rolled)] == [
        (None, Purpose.START, (6, 6), False),
        (None, Purpose.START, (1, 1), True),
        (None, Purpose.DESTINATION, (1, 2), False),
    ]


@pytest.mark.parametrize(("minimum", "fits"), [(7, True), (8, False)])
def test_a_destination_at_exactly_the_minimum_fits(minimum, fits):
    game = runs("roll 1 2, roll 1 3", {"runs.min_distance": minimum})
    assert (game.to_move == "Red") is fits


def test_a_ferry_counts_its_length_toward_the_distance():
    track = {"Red": "A1-A2-A3 A6-A7-A8"}
    game = runs("roll 1 1, roll 1 2", track=track, map=SOUND, ferries={"Red": ("North",)})
    assert game.to_move == "dice"  # 2 links and a ferry of 3
    assert play(game, "roll 1 3").to_move == "Red"


@pytest.mark.parametrize(("length", "fits"), [(1, False), (2, True)])
def test_a_ferry_that_is_shorter_than_its_route_brings_cities_nearer(length, fits):
    strait = map_of(f"""
terrain: . . . ~ ~ . . . . . .
cities:
  - {{name: Home, at: A1, numbers: [11]}}
  - {{name: Near, at: A8, numbers: [12]}}
  - {{name: Far, at: A11, numbers: [13]}}
ferries: [{{name: Swift, route: [A3, A4, A5, A6], length: {length}}}]
""")
    track = {"Red": "A1-A2-A3 " + row(6, 11, "A")}
    game = runs("roll 1 1, roll 1 2", track=track, map=strait, ferries={"Red": ("Swift",)})
    assert (game.to_move == "Red") is fits  # 4 links and the ferry


@pytest.mark.parametrize(("count", "again"), [(4, False), (5, True)])
def test_the_uses_of_a_number_go_by_the_count_of_numbers_and_are_rounded_up(count, again):
    eight_numbers = with_cities(FLAT, East={"numbers": (14, 21, 22, 23, 24)})
    game = runs("roll 1 1, roll 1 3," + NOBODY, {"end.runs": count}, map=eight_numbers)
    assert (play(game, "roll 1 1").step.purpose is Purpose.DESTINATION) is again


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


def test_a_roll_whose_row_has_no_target_is_repeated():
    map = special((ANY_ROLL[:3], ("Near",)), (ANY_ROLL[3:], ("East",)))
    game = runs("roll 1 1, roll 3", {"runs.special": True}, map=map)
    assert game.to_move == "dice"
    assert play(game, "roll 4").to_move == "Red"


def test_a_waived_minimum_is_waived_for_the_table_too():
    map = special((ANY_ROLL, ("Near",)))
    game = runs("roll 1 1", {"runs.special": True}, {"Red": row(1, 4)}, map=map)
    assert game.step.purpose is Purpose.TABLE
