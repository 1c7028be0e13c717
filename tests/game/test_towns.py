"""Cities of several hexes, shared numbers, start places and lowland, beyond the worked examples."""

from collections import Counter
from dataclasses import replace

import pytest

from dampfross.engine.bots import play_game
from dampfross.engine.game import Board, Game, Player
from dampfross.engine.game.positions import scenario_from
from tests.game.support import map_of, new_game, play, refusal, row, with_cities

TOWNS = map_of("""
terrain: |
  . . . . . . . . . . . . . . . .
   . . . . . . . . . . . ^ ^ . . .
  . . . . . . . . . . . . . . . .
shared_numbers: [13]
starts: {3: [Big, Big, Port]}
cities:
  - {name: Big, at: A1, also: [A2], numbers: [11], start: true}
  - {name: Wide, at: A7, also: [A8], numbers: [12]}
  - {name: North, at: A10, numbers: [13], bonus: 3}
  - {name: South, at: C4, numbers: [13, 15]}
  - {name: Port, at: A16, numbers: [14], start: true, start_bonus: -4}
""")
THREE = "Red Blue Green"
LINE = {"Red": row(1, 16, "A")}


def test_each_hex_of_a_city_waives_fees_and_they_are_not_joined_for_free():
    game = new_game(TOWNS, "roll 6, Red build B7-A8", track={"Red": "B6-B7", "Blue": "A7-A8-A9"})
    assert game.cash == {"Red": 20, "Blue": 20}
    assert refusal(game, "Red build A7-A6") == "not-on-network"


def test_a_start_bonus_below_zero_is_paid_once_with_the_first_link():
    game = new_game(TOWNS, "roll 3, Red build A16-A15, Red build A16-B16")
    assert game.cash["Red"] == 16


def test_without_a_list_for_so_many_anyone_begins_anywhere():
    game = new_game(TOWNS, "roll 1, Red build A16-A15, Red done, roll 1, Blue build A16-B16")
    assert game.cash == {"Red": 16, "Blue": 16}


def test_a_bound_seat_uses_its_place_even_with_track_and_others_with_track_use_none():
    track = {"Green": "C8-C9"}
    bound = new_game(TOWNS, "roll 1", ["Red", "Blue", Player("Green", start="Port")], track=track)
    assert refusal(bound, "Red build A16-A15") == "no-place"
    assert play(new_game(TOWNS, "roll 1", THREE, track=track), "Red build A16-A15").points == 0


def test_a_bound_seat_begins_there_whatever_the_list_says():
    players = [Player(name, start="Port") for name in ("Red", "Blue")] + ["Green"]
    moves = "roll 1, Red build A16-A15, Red done, roll 1, Blue build A16-B16"
    assert new_game(TOWNS, moves, players).points == 0


def test_a_scenario_keeps_the_places_that_are_used():
    game = new_game(TOWNS, "roll 1, Red build A16-A15, Red done", THREE)
    copy = Game.from_record(scenario_from(game))
    assert refusal(play(copy, "roll 1"), "Blue build A16-B16") == "no-place"


def test_a_link_within_the_city_is_a_way_out():
    moves = "roll 1, Red build A1-A2, Red done, roll 1"
    game = new_game(TOWNS, moves, THREE, {"build.distinct_exits": True})
    assert refusal(game, "Blue build A2-A1") == "exit-taken"


def test_the_listed_places_are_dealt():
    games = [play_game(Board(TOWNS), ["greedy"] * 3, seed, True) for seed in range(6)]
    dealt = [[it.start for it in game.players] for game in games]
    assert all(Counter(it) == {"Big": 2, "Port": 1} for it in dealt)
    assert len({it.index("Port") for it in dealt}) > 1


@pytest.mark.parametrize(("least", "drawn"), [(5, True), (6, False)])
def test_the_distance_is_from_the_nearest_hex_to_the_nearest(least, drawn):
    rules = {"runs.min_distance": least}
    game = new_game(TOWNS, "roll 1 1, roll 1 2", rules=rules, track=LINE, runs=True)
    assert (game.state.draw is not None) == drawn


@pytest.mark.parametrize(("track", "drawn"), [("", True), ("A3-B3-C4", False)])
def test_the_nearest_town_of_a_shared_number_counts_once_it_can_be_reached(track, drawn):
    game = new_game(TOWNS, "roll 1 1, roll 1 3", track=LINE | {"Blue": track}, runs=True)
    assert (game.state.draw is not None) == drawn


def test_numbers_that_have_a_town_in_common_make_no_run():
    track = LINE | {"Blue": "A3-B3-C4"}
    game = new_game(
        TOWNS, "roll 1 5, roll 1 3", rules={"runs.min_distance": 0}, track=track, runs=True
    )
    assert game.state.draw is None


def test_a_chained_run_starts_from_all_of_the_last_destination():
    moves = "roll 1 1, roll 1 3, Red pass, Blue pass, roll 1 4"
    game = new_game(TOWNS, moves, rules={"runs.chain": True}, track=LINE, runs=True)
    assert {str(game.board.hexes[at]) for at in game.state.draw.starts} == {"A10", "C4"}
    assert str(game.board.hexes[game.state.draw.start]) == "A10"


def test_lowland_leaves_out_mountains_but_never_a_city():
    table = "special_runs: {every: 1, table: [{roll: [1, 2, 3, 4, 5, 6], to: [B11, B12, North]"
    hills = map_of(f"terrain: .\n{table}, lowland: true}}]}}").special_runs
    map = with_cities(replace(TOWNS, special_runs=hills), North={"at": TOWNS.grid.hex_of(28)})
    board = new_game(map, rules={"runs.special": True}).board
    assert [{str(board.hexes[at]) for at in it} for it in board.special_places.values()] == [
        {"B11", "B13"}
    ]
