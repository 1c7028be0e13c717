"""How bots weigh a crossing's points, its fare, and the race for it."""

from dataclasses import replace

import pytest

from dampfross.engine.bots import BOTS, make_bot, play_game
from dampfross.engine.bots.hints import hint_for_step
from dampfross.engine.files import load_board
from dampfross.engine.game import Board, BuildCrossing, Player
from dampfross.engine.game.events import Built, Worked
from tests.game.support import map_of, new_game, with_cities

SEEDS = range(12)
FIRTH = map_of(
    "terrain: |\n"
    + "  ......~......\n" * 8
    + "  .............\n" * 2
    + """
cities:
  - {name: West, at: A1, numbers: [11, 12], start: true}
  - {name: East, at: A10, numbers: [13, 14]}
  - {name: Far, at: A13, numbers: [15]}
  - {name: South, at: J7, numbers: [16], start: true}
crossings: [{name: Bridge, route: [A6, A7, A8], points: 6}]
"""
)
TO_THE_BANK = "A1-A2-A3-A4-A5-A6"


def with_bridge(**changes):
    return replace(FIRTH, crossings=(replace(FIRTH.crossings[0], **changes),))


def goes_for_it(bot, map, roll=3, rival="J7-J8", **setup):
    """Of some bots that stand at its end, how many put their roll into it."""
    game = new_game(map, f"roll {roll}", track={"Red": TO_THE_BANK, "Blue": rival}, **setup)
    return sum(isinstance(make_bot(bot, 0, seed).move(game), BuildCrossing) for seed in SEEDS)


@pytest.mark.parametrize("bot", ["greedy", "planner", "club", "master"])
def test_a_cheap_bridge_is_built_and_a_dear_one_is_not(bot):
    assert goes_for_it(bot, FIRTH) == len(SEEDS)
    assert goes_for_it(bot, with_bridge(points=60)) == 0


@pytest.mark.parametrize("bot", ["club", "master"])
def test_a_race_that_is_all_but_lost_is_not_entered_unless_this_roll_wins_it(bot):
    behind = {"rival": "B5-A6 J7-J8", "work": {"Blue": (("Bridge", 7),)}}
    assert goes_for_it(bot, with_bridge(points=8), rival="B5-A6 J7-J8") > len(SEEDS) / 2
    assert goes_for_it(bot, with_bridge(points=8), **behind) == 0
    both = {"rival": "B5-A6 J7-J8", "work": {"Blue": (("Bridge", 7),), "Red": (("Bridge", 5),)}}
    assert goes_for_it(bot, with_bridge(points=8), **both) == len(SEEDS)


@pytest.mark.parametrize("bot", ["club", "master"])
def test_a_higher_fare_makes_a_bridge_worth_more(bot):
    def worth(fare):
        game = new_game(with_bridge(fare=fare), "roll 3", track={"Red": TO_THE_BANK})
        planner = make_bot(bot, 0, 1).planner(game, (0,))
        plans = planner.plans(planner.position(), 3, 1, count=9)
        return max(it.gain for it in plans if game.board.legs.crossings[0] in it.way.legs)

    assert worth(0) < worth(2) < worth(8)


@pytest.mark.parametrize("bot", ["greedy", "club", "master"])
def test_a_start_bonus_draws_bots(bot):
    def starts_south(bonus):
        game = new_game(with_cities(FIRTH, South={"start_bonus": bonus}), "roll 3")
        firsts = (make_bot(bot, 0, seed).move(game).path[0] for seed in SEEDS)
        return sum(str(at) == "J7" for at in firsts)

    assert (starts_south(-80), starts_south(80)) == (0, len(SEEDS))


def test_a_hint_names_the_crossing():
    game = new_game(FIRTH, "roll 3", [Player("Red"), Player("Blue")], track={"Red": TO_THE_BANK})
    hint = hint_for_step(game, make_bot("master", 0, 0))
    assert str(hint.words[0]) == "Put all that is left into Bridge."
    assert hint.track == (FIRTH.crossings[0].route,)


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_finishes_on_a_board_with_every_feature(bot):
    board = load_board("scotland")
    game = play_game(board, [bot, "club", "greedy", bot], 1)
    starts = {}
    for event in game.events:
        if isinstance(event, Built):
            starts.setdefault(event.players[0], board.map.city_at(event.path[0]))
    assert sorted(it.name for it in starts.values()) == sorted(board.map.starts[4])
    assert any(isinstance(it, Worked) and not it.missing for it in game.events)


def test_where_only_a_dear_bridge_leads_on_it_is_built_in_the_end():
    map = replace(with_bridge(points=40), terrain=("......~......",) * 10, cities=FIRTH.cities[:3])
    events = play_game(Board(map), ["club"] * 2, 1).events
    assert any(isinstance(it, Worked) and not it.missing for it in events)
