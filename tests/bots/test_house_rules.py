"""Club and master play to the rules in force. Each test counts over bots of several seeds."""

import pytest

from dampfross.engine.bots import make_bot
from dampfross.engine.game import Build, Buy, Done, Run
from tests.game.support import FLAT, SOUND, map_of, new_game, play, row, with_cities

pytestmark = pytest.mark.parametrize("bot", ["club", "master"])
SEEDS = range(10)
ALL, MOST = len(SEEDS), 0.7 * len(SEEDS)

FORK = map_of("""
terrain: |
  .................
  .................
  .................
  .................
  .................
cities:
  - {name: Home, at: C9, numbers: [11], start: true}
  - {name: West, at: C3, numbers: [12]}
  - {name: East, at: C15, numbers: [13]}
  - {name: Up, at: A9, numbers: [14]}
special_runs: {every: 50, table: [{roll: [1, 2, 3, 4, 5, 6], to: [West]}]}
""")
LINE = {"Red": row(1, 11), "Blue": row(8, 24)}
AFTER_A_RUN = "roll 1 1, roll 1 4, Red pass, Blue pass"


def moves_of(bot, game):
    return [make_bot(bot, game.step.seat, seed).move(game) for seed in SEEDS]


def count(bot, game, kind):
    return sum(isinstance(it, kind) for it in moves_of(bot, game))


def heading(bot, game, west):
    builds = [it for it in moves_of(bot, game) if isinstance(it, Build)]
    return sum((it.path[-1].column < it.path[0].column) == west for it in builds)


def entering(bot, rules, cash=None):
    """Blue would owe Red 4 in fares. Unless `cash` is given, the rival to beat is a third."""
    table = {"track": LINE, "runs": True, "cash": cash or {"Green": 150}}
    moves = f"roll 1 2, roll 1 3, Red run {row(4, 11)}"
    return count(
        bot, new_game(FLAT, moves, "Red Blue" + " Green" * (not cash), rules, **table), Run
    )


def payment(**parts):
    return {"payments": [parts]}


def test_an_entry_fee_keeps_them_out(bot):
    assert (entering(bot, {}), entering(bot, {"runs.entry_fee": 18})) == (ALL, 0)


def test_they_count_the_prizes_for_the_trains_that_will_start(bot):
    assert entering(bot, {"runs.prizes": [2], "runs.prizes_by_trains": {"2": [20, 10]}}) == ALL
    assert entering(bot, {"runs.prizes_by_trains": {"2": [2], "3": [30]}, "runs.prizes": [2]}) == 0


def test_the_distance_and_a_consolation_bring_them_in(bot):
    poor = {"runs.prizes": [4]}
    assert entering(bot, poor) == 0
    assert entering(bot, poor | {"runs.distance_per_unit": 1}) >= MOST
    assert entering(bot, poor | payment(when="run-ends", who="losers", amount=10)) == ALL


@pytest.mark.parametrize(("who", "amount"), [("poorest", 60), ("richest", -60)])
def test_a_small_prize_is_not_worth_the_place_that_is_paid(bot, who, amount):
    rules = payment(when="run-ends", who=who, amount=amount) | {"runs.prizes": [9, 9]}
    assert entering(bot, rules, cash={"Red": 21}) == 0
    assert entering(bot, rules, cash={"Red": 150}) == ALL


def test_who_speaks_last_knows_whether_there_is_a_race(bot):
    """Alone, the prize covers the fares. Against Red it does not."""
    rules = {"runs.prizes": [6], "runs.joint": False}
    table = {
        "players": "Red Blue Green",
        "track": LINE,
        "runs": True,
        "cash": {"Blue": 9, "Green": 150},
    }
    last = new_game(FLAT, "roll 1 2, roll 1 3, Red pass", rules=rules, **table)
    first = new_game(FLAT, "roll 1 2, roll 1 3", rules=rules | {"runs.order": "poorest"}, **table)
    assert first.to_move == last.to_move == "Blue"
    assert (count(bot, last, Run), count(bot, first, Run)) == (ALL, 0)


def test_points_are_saved_for_a_dear_link_in_place_of_a_stopgap(bot):
    ridge = map_of("""
terrain: |
  ..^^......
  ...^......
  ..^^......
cities:
  - {name: Home, at: B3, numbers: [11], start: true}
  - {name: Rich, at: B5, numbers: [12, 13, 14], bonus: 40}
  - {name: Poor, at: A1, numbers: [15], bonus: 1}
""")
    table = {"moves": "roll 2", "track": {"Red": "C2-B2-B3"}}
    assert count(bot, new_game(ridge, **table), Build) == ALL
    assert count(bot, new_game(ridge, rules={"build.carry_over": 3}, **table), Done) == ALL


def building(rules, map=FORK, moves=AFTER_A_RUN, blue="A3-B3-C3 A15-B15-C15"):
    """Red has a budget, and Blue has linked both West and East."""
    rules = {"runs.reinvest": "fixed", "runs.min_distance": 2, "end.runs": 2} | rules
    return new_game(map, moves, rules=rules, track={"Red": "C9-B9-A9", "Blue": blue}, runs=True)


@pytest.mark.parametrize(
    "reward",
    [
        {"money.later_bonus": [12]},
        payment(when="game-ends", amount=12, per="city"),
        payment(when="run-ends", amount=3, per="link"),
        payment(when="game-ends", who="most-cities", amount=90),
        payment(when="game-ends", who="most-links", amount=200),
    ],
    ids=str,
)
def test_what_is_rewarded_is_built(bot, reward):
    idle = {"runs.prizes": [1], "runs.fare": 0, "costs.plain": 1}
    assert count(bot, building(idle), Build) == 0
    assert count(bot, building(idle | reward), Build) == ALL


def test_upkeep_keeps_them_from_building(bot):
    long = {"end.runs": 30}
    assert count(bot, building(long), Build) == ALL
    assert count(bot, building(long | payment(when="run-ends", amount=-2, per="link")), Build) == 0


def test_a_ferry_that_is_paid_for_is_bought(bot):
    def buying(rules):
        rules |= {
            "ferry.price": 12,
            "runs.prizes": [1],
            "runs.fare": 0,
            "ferry.fare": 0,
            "runs.reinvest": "fixed",
            "end.runs": 2,
        }
        table = {"track": {"Red": "A1-A2-A3", "Blue": "A6-A7-A8"}, "runs": True}
        moves = "roll 1 2, roll 1 3, Red pass, Blue pass"
        return count(bot, new_game(SOUND, moves, rules=rules, **table), Buy)

    assert (buying({}), buying(payment(when="game-ends", amount=60, per="ferry"))) == (0, ALL)


def test_a_line_is_not_begun_that_the_budget_would_finish_too_late(bot):
    runs = {"end.runs": 6, "runs.prizes": [40, 20]}
    assert count(bot, building(runs | {"runs.budget": 10}), Build) == ALL
    assert count(bot, building(runs | {"runs.budget": 1}), Build) == 0


def test_they_build_for_the_special_runs_of_the_cycle(bot):
    rules = {"end.runs": 20, "runs.special": True}
    more_east = with_cities(FORK, East={"numbers": (13, 15)})
    assert heading(bot, building(rules, more_east), west=False) == ALL
    cycle = rules | {"runs.special_cycle": [2, 3, 4, 5]}
    assert heading(bot, building(cycle, more_east), west=True) == ALL


def test_they_build_for_the_numbers_that_are_left_in_the_deck(bot):
    many = with_cities(
        FORK,
        Home={"numbers": (11, 21, 22, 23, 24, 25, 26)},
        West={"numbers": (12, 31, 32)},
        East={"numbers": (13, 41, 42, 43)},
    )

    def game(deck):
        rules = {"runs.reinvest": "fixed", "runs.min_distance": 2, "runs.deck": deck}
        track = {
            "Red": "C9-B9-A9",
            "Blue": "C3-D3-E4-E5-E6-E7-E8-E9-E10-E11-E12-E13-E14-E15-D14-C15 E9-D9-C9",
        }
        rules |= {"end.target": 75, "runs.fare": 2}
        played = new_game(many, rules=rules, track=track, runs=True)
        play(played, "roll 1 3, roll 2 1, Red pass, Blue pass, Red done, Blue done")
        play(played, "roll 4 1, roll 2 2, Blue pass, Red pass, Blue done, Red done")
        return play(played, "roll 4 2, roll 2 3, Red pass, Blue pass")

    assert heading(bot, game(deck=False), west=False) >= MOST
    assert heading(bot, game(deck=True), west=True) >= MOST
