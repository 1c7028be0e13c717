from dataclasses import replace

import pytest

from dampfross.engine.checks import ProblemError
from dampfross.engine.game import IllegalMoveError, Player
from dampfross.engine.map import Hex, Side
from tests.game.support import (
    FLAT,
    HILL,
    SOUND,
    new_game,
    play,
    refusal,
    row,
    with_cities,
)


@pytest.mark.parametrize(
    ("track", "path", "points"),
    [
        ("C2-D2", "D2-D3", 1 + 2),
        ("C2-D2", "C2-B2", 3),
        ("C2-B2", "B2-A2", 3),
        ("C2-B2", "B2-B3", 5),
        ("C2-C3", "C3-B3", 5 + 2),
        ("A3-A4", "A4-A5", 1 + 2),
        ("A4-A5", "A5-A6", 1 + 2 + 2),
    ],
)
def test_link_costs(track, path, points):
    game = new_game(HILL, "roll 6 6", rules={"build.dice": "2d6"}, track={"Red": track})
    assert play(game, f"Red build {path}").points == 12 - points


@pytest.mark.parametrize("neighbour", ["A6", "A7", "B5", "B7", "C6", "C7"])
def test_a_side_is_the_same_from_both_its_hexes(neighbour):
    side = Side.parse(f"B6-{neighbour}")
    walled, track = replace(FLAT, barriers=(side,)), {"Red": "A6-A7-B7-C7-C6-B5"}
    assert (
        refusal(new_game(walled, "roll 1", track=track), f"Red build {neighbour}-B6") == "barrier"
    )
    game = new_game(FLAT, f"roll 2, Red build {neighbour}-B6", track=track)
    assert refusal(game, f"Red build B6-{neighbour}") == "built-already"


def test_a_path_off_the_network_is_refused_by_its_first_hex():
    with pytest.raises(IllegalMoveError, match="no track in B7 "):
        new_game(FLAT, "roll 6, Red build B7-B6", track={"Red": "B5-B6"})


def test_a_city_on_a_mountain_counts_as_plain():
    map = with_cities(HILL, Two={"at": Hex.parse("C3")})
    assert new_game(map, "roll 6, Red build C2-C3").points == 5


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("Red build C2-C1", "barrier"),
        ("Red build D4-D5", "water"),
        ("Red build C6-D6", "off-map"),
        ("Red build C6-C7", "off-map"),
        ("Red build C2-C4", "not-adjacent"),
        ("Red build A1-A2", "not-on-network"),
        ("Red build D2-C2", "built-already"),
        ("Red build C2-B1-C2", "built-already"),
        ("Red build C2-B2-B3", "too-dear"),
        ("Red buy Nothing", "unknown-ferry"),
        ("Red close", "cannot-close"),
        ("Red pass", "not-now"),
        ("Blue done", "not-now"),
        ("roll 3", "not-now"),
        ("Pink done", "unknown-player"),
    ],
)
def test_illegal_building_moves(move, code):
    game = new_game(HILL, "roll 6", track={"Red": "C2-D2 D3-D4 C5-C6"})
    assert refusal(game, move) == code


@pytest.mark.parametrize("roll", ["roll 7", "roll 0", "roll 1 1"])
def test_a_roll_must_be_possible(roll):
    assert refusal(new_game(FLAT), roll) == "bad-roll"


def test_without_marked_starts_any_numbered_city_is_one_and_pays_nothing():
    game = new_game(with_cities(FLAT, West={"start": False}), "roll 6")
    assert refusal(game, "Red build A16-A17") == "not-a-start"
    assert play(game, f"Red build {row(4, 1)}").cash["Red"] == 26


def test_a_player_with_a_start_must_begin_there():
    map = with_cities(FLAT, East={"start": True})
    game = new_game(map, "roll 1", players=[Player("Red", start="East"), "Blue"])
    assert refusal(game, "Red build B1-B2") == "not-a-start"
    assert play(game, "Red build B24-B23").points == 0


def test_exits_may_be_shared_once_all_are_taken():
    corner = with_cities(FLAT, West={"at": Hex.parse("A1")})
    game = new_game(corner, players="A B C", rules={"build.distinct_exits": True})
    play(game, "roll 1, A build A1-A2, A done, roll 1")
    assert refusal(game, "B build A1-A2") == "exit-taken"
    play(game, "B build A1-B1, B done, roll 1, C build A1-A2")
    assert game.cash == {"A": 23, "B": 20, "C": 17}


def test_the_bonus_is_paid_once_a_city_and_only_for_numbered_ones():
    map = with_cities(FLAT, Near={"numbers": (12, 21, 22)})
    game = new_game(map, "roll 6", track={"Red": "B2-B3 A14-A15"})
    assert play(game, "Red build B3-B4-A4-A5-B4, Red build A15-A16").cash["Red"] == 26


def test_a_junction_is_paid_once_even_when_a_path_returns_to_it():
    game = new_game(FLAT, "roll 6", track={"Red": "A6-A7", "Blue": "B7-C8"})
    assert play(game, "Red build A7-B7-B8-A8-B7").cash == {"Red": 19, "Blue": 21}


def test_each_of_five_rivals_gets_a_junction_fee():
    track = {"Red": "A6-A7", **dict.fromkeys("ABCDE", "B7-B8")}
    game = new_game(FLAT, "roll 1, Red build A7-B7", "Red A B C D E", track=track)
    assert game.cash == {"Red": 15, **dict.fromkeys("ABCDE", 21)}


def test_an_unnumbered_city_waives_fees_too():
    game = new_game(FLAT, "roll 6", track={"Red": "A14-A15", "Blue": "A16-A17"})
    assert play(game, "Red build A15-A16").cash["Red"] == 20


def test_alongside_into_a_city_costs_one_half():
    game = new_game(FLAT, "roll 6", track={"Red": "A3-B3", "Blue": "B3-B4"})
    assert play(game, "Red build B3-B4").cash == {"Red": 18, "Blue": 22}


def test_a_ferry_neither_causes_nor_waives_a_junction_fee():
    game = new_game(SOUND, "roll 6", track={"Red": "A1-A2"}, ferries={"Blue": ("North",)})
    assert play(game, "Red build A2-A3").cash["Red"] == 20
    game = new_game(
        SOUND, "roll 6", track={"Red": "A1-A2", "Blue": "A3-B2"}, ferries={"Red": ("North",)}
    )
    assert play(game, "Red build A2-A3").cash["Red"] == 19


def test_ferries_need_a_port_and_are_sold_once():
    game = new_game(SOUND, "roll 1", track={"Red": "A2-A3", "Blue": "A1-A2"})
    assert refusal(game, "Red buy South") == "no-port"
    play(game, "Red buy North, Red done, roll 1, Blue build A2-A3")
    assert refusal(game, "Blue buy North") == "ferry-sold"


@pytest.mark.parametrize(("track", "onward"), [("A2-A3", "A6-A7"), ("A6-A7", "A3-A2")])
def test_a_ferrys_owner_builds_on_from_its_other_end(track, onward):
    game = new_game(SOUND, "roll 1, Red buy North", track={"Red": track})
    assert play(game, f"Red build {onward}").points == 0


def test_cash_may_fall_below_zero():
    game = new_game(SOUND, "roll 1, Red buy Slant", track={"Red": "A2-A3"}, cash={"Red": 1})
    assert game.cash["Red"] == -5


def test_a_foreign_city_pays_nothing():
    map = with_cities(SOUND, Far={"at": Hex.parse("A9")})
    game = new_game(map, "roll 1", rules={"build.abroad": True}, track={"Red": "A7-A8"})
    assert play(game, "Red build A8-A9").cash["Red"] == 20


def test_a_border_within_the_home_land_stays_closed_when_building_abroad():
    map = replace(HILL, borders=HILL.barriers, barriers=())
    assert (
        refusal(new_game(map, "roll 6", rules={"build.abroad": True}), "Red build C2-C1")
        == "border"
    )


@pytest.mark.parametrize(
    ("arguments", "code", "pointer"),
    [
        ({"players": "Red"}, "player-count", ("players",)),
        ({"players": "Red Red"}, "duplicate-name", ("players", 1)),
        ({"players": "Red dice"}, "bad-player", ("players", 1)),
        ({"players": "Red B+B"}, "bad-player", ("players", 1)),
        ({"players": ["A", Player("B", start="Far")]}, "not-a-start", ("players", 1, "start")),
        ({"cash": {"Pink": 3}}, "unknown-player", ("setup", "cash", "Pink")),
        ({"track": {"Red": "A1-A2 A3-A4"}}, "water", ("setup", "track", "Red", 1)),
        ({"ferries": {"Red": ("North", "North")}}, "ferry-sold", ("setup", "ferries", "Red", 1)),
    ],
)
def test_a_bad_table_is_refused_with_its_place(arguments, code, pointer):
    with pytest.raises(ProblemError) as error:
        new_game(SOUND, **arguments)
    assert [(it.code, it.pointer) for it in error.value.problems] == [(code, pointer)]


def test_only_a_first_link_takes_an_exit():
    game = new_game(FLAT, rules={"build.distinct_exits": True})
    play(game, "roll 3, Red build B1-B2-B3, Red build B1-A1, Red done, roll 1")
    assert refusal(game, "Blue build B1-B2") == "exit-taken"
    assert play(game, "Blue build B1-A1").points == 0


def test_a_first_link_is_taken_from_both_its_ends():
    twins = with_cities(FLAT, Near={"at": Hex.parse("B2"), "start": True})
    game = new_game(
        twins, "roll 1, Red build B1-B2, Red done", rules={"build.distinct_exits": True}
    )
    assert refusal(play(game, "roll 1"), "Blue build B2-B1") == "exit-taken"


def test_only_an_exit_that_some_roll_can_pay_for_keeps_the_others_taken():
    corner = with_cities(FLAT, West={"at": Hex.parse("A1")})
    corner = replace(corner, terrain=(FLAT.terrain[0], "^" + "." * 23, FLAT.terrain[2]))
    moves = "roll 1, Red build A1-A2, Red done, roll 1"
    game = new_game(corner, moves, rules={"build.distinct_exits": True, "costs.slope": 6})
    assert refusal(game, "Blue build A1-A2") == "exit-taken"
    game = new_game(corner, moves, rules={"build.distinct_exits": True, "costs.slope": 7})
    assert play(game, "Blue build A1-A2").points == 0


def test_alongside_from_city_to_city_is_free():
    twins = with_cities(FLAT, Near={"at": Hex.parse("B2")})
    game = new_game(twins, "roll 1, Red build B1-B2", track={"Blue": "B1-B2"})
    assert game.cash == {"Red": 20, "Blue": 20}


def test_a_ferry_bought_at_its_far_end_earns_the_bonus_of_its_first_port():
    map = with_cities(SOUND, Far={"at": Hex.parse("A3")})
    game = new_game(map, "roll 1, Red buy North", rules={"ferry.price": 2}, track={"Red": "A6-A7"})
    assert game.cash["Red"] == 20 - 2 + 6


def test_a_ferry_can_be_bought_when_the_points_are_gone():
    game = new_game(SOUND, "roll 2, Red build A1-A2-A3", rules={"ferry.max_per_player": 1})
    assert (game.points, game.step.is_spent) == (0, False)
    assert play(game, "Red buy Slant").step.is_spent


def test_a_rivals_ferry_does_not_count_toward_the_limit():
    table = {"track": {"Red": "A2-B2"}, "ferries": {"Blue": ("North",)}}
    game = new_game(SOUND, "roll 1", rules={"ferry.max_per_player": 1}, **table)
    assert play(game, "Red buy South").cash["Red"] == 14


def test_ferries_from_distinct_ports_may_end_in_the_same_hex():
    game = new_game(SOUND, "roll 1", rules={"ferry.distinct_ports": True}, track={"Red": "A3-B2"})
    assert play(game, "Red buy Slant, Red buy South").cash["Red"] == 8


def test_building_abroad_crosses_no_barrier_and_ends_in_the_first_hex():
    map = replace(SOUND, barriers=(Side.parse("B8-B9"),))
    game = new_game(map, "roll 6", rules={"build.abroad": True}, track={"Red": "A8-B8"})
    assert refusal(game, "Red build B8-B9") == "barrier"
    assert refusal(play(game, "Red build A8-A9"), "Red build A9-A10") == "abroad"
