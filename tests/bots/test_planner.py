from dataclasses import replace

from dampfross.engine.bots import make_bot, play_game
from dampfross.engine.files import load_board
from dampfross.engine.game import Build, Buy
from dampfross.engine.map import Hex
from tests.game.support import FLAT, map_of, new_game, row, with_cities

TWO_WAYS = map_of("""
terrain: |
  .................
  .................
  .................
cities:
  - {name: Left, at: B1, numbers: [11]}
  - {name: Home, at: B9, numbers: [12], start: true}
  - {name: Right, at: B16, numbers: [13]}
""")


def turn_of(game, bot="planner"):
    """The hexes that the bot builds to and the ferries that it buys in this turn."""
    turn, gained = game.step, []
    player = make_bot(bot, turn.seat, 0)
    while game.step is turn:
        game.play(move := player.move(game))
        if isinstance(move, Build | Buy):
            gained += move.path[1:] if isinstance(move, Build) else [move.ferry]
    return gained


def test_it_leaves_the_nearer_city_to_a_rival_who_will_get_there_first():
    def heading(bot):
        game = new_game(TWO_WAYS, "roll 2", track={"Red": "A9-B9", "Blue": "C16-C17"})
        return "left" if turn_of(game, bot)[-1].column < 8 else "right"

    assert (heading("greedy"), heading("planner")) == ("right", "left")


def test_it_prefers_the_city_that_more_runs_will_go_to():
    large = with_cities(TWO_WAYS, Left={"numbers": (11, 21, 22, 23, 24)})
    game = new_game(large, "roll 2", track={"Red": "A9-B9"})
    assert turn_of(game)[-1].column < 8


def test_it_spends_elsewhere_what_a_dear_link_would_waste():
    ridge = replace(TWO_WAYS, terrain=(".........^.......",) * 3)
    ridge = with_cities(ridge, Right={"at": Hex.parse("B11")}, Left={"at": Hex.parse("B1")})

    def built(bot):
        return turn_of(new_game(ridge, "roll 2", track={"Red": "A9-B9"}), bot)

    assert (len(built("greedy")), len(built("planner"))) == (0, 2)


def after_a_run(cash, rules=None):
    track = {"Red": row(4, 11), "Blue": "A1-A2"}
    moves = f"roll 1 2, roll 1 3, Red run {row(4, 11)}, Blue pass"
    return new_game(FLAT, moves, rules=rules, track=track, runs=True, cash={"Blue": cash})


def test_it_invests_early_and_not_when_the_end_is_near():
    rules = {"money.city_bonus": 0}
    assert turn_of(after_a_run(20, rules))
    assert not turn_of(after_a_run(249, rules))
    assert turn_of(after_a_run(249, rules), "greedy")


def test_it_buys_a_ferry_abroad_only_if_special_runs_go_there():
    sound = map_of("""
terrain: |
  . . . . . . . . ~ ~ .
cities: [{name: A, at: A1, numbers: [11], start: true}, {name: B, at: A8, numbers: [12]}]
countries: [{name: Yonder, at: [A11]}]
ferries: [{name: Swan, route: [A8, A9, A10, A11]}]
special_runs: {every: 2, table: [{roll: [1, 2, 3, 4, 5, 6], to: [Yonder]}]}
""")

    def bought(special):
        track = {"Red": row(1, 8, "A")}
        return turn_of(new_game(sound, "roll 1", rules={"runs.special": special}, track=track))

    assert (bought(False), bought(True)) == ([], ["Swan"])


def test_it_takes_the_last_dear_step_abroad_only_if_runs_go_there():
    pass_ = map_of("""
terrain: |
  . . . . . . . . ^
cities: [{name: A, at: A1, numbers: [11], start: true}, {name: B, at: A8, numbers: [12]}]
borders: [A8-A9]
countries: [{name: Yonder, at: [A9]}]
special_runs: {every: 9, table: [{roll: [1, 2, 3, 4, 5, 6], to: [Yonder]}]}
""")
    for special, built in (True, [Hex.parse("A9")]), (False, []):
        rules = {"runs.special": special, "build.abroad": True, "end.runs": 9}
        game = new_game(pass_, "roll 3", rules=rules, track={"Red": row(1, 8, "A")})
        assert turn_of(game) == built


def test_it_does_not_count_on_rivals_to_link_a_country_that_is_one_step_away():
    """The last run goes there, so a link for 7 wins 20. Beside a rival's it would not pay."""
    frontier = map_of("""
terrain: . . . . . . . . ^
cities: [{name: A, at: A1, numbers: [11], start: true}, {name: B, at: A8, numbers: [12]}]
borders: [A8-A9]
countries: [{name: Yonder, at: [A9]}]
special_runs: {every: 2, table: [{roll: [1, 2, 3, 4, 5, 6], to: [Yonder]}]}
""")
    moves = f"roll 1 1, roll 1 2, Red run {row(1, 8, 'A')}, Blue pass"
    rules = {"runs.special": True, "build.abroad": True, "end.runs": 2, "costs.slope": 7}
    game = new_game(frontier, moves, rules=rules, track={"Red": row(1, 8, "A")}, runs=True)
    assert turn_of(game) == [Hex.parse("A9")]


def wins(bots, games):
    board = load_board("germany-draft")
    return sum("Red" in play_game(board, bots, seed).winners for seed in range(games))


def test_each_bot_beats_three_of_the_next_weaker():
    """Even play would give 5 of 20. The benchmarks measure the rates."""
    assert wins(["greedy", *["random"] * 3], 20) >= 12
    assert wins(["planner", *["greedy"] * 3], 20) >= 9
