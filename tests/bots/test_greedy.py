import pytest

from dampfross.engine.bots import make_bot
from dampfross.engine.bots.table import agreed_proposal
from dampfross.engine.game import Joint, parse_move
from tests.game.support import FLAT, SOUND, map_of, new_game, play, row

FORK = map_of("""
terrain: |
  . . . . . . . . .
   . . . . ^ . . . .
  . . . . . . . . .
cities:
  - {name: Home, at: B4, numbers: [11], start: true}
  - {name: Beyond, at: B6, numbers: [12]}
  - {name: Left, at: B1, numbers: [13]}
barriers: [A5-A6, C5-C6]
""")


def move_of(game, seed=0):
    return str(make_bot("greedy", game.step.seat, seed).move(game))


def turn_of(game):
    """Let the bot play out its building turn, and return its moves."""
    turn, first = game.step, len(game.moves)
    while game.step is turn:
        play(game, move_of(game))
    return [str(move) for move in game.moves[first:]]


def test_it_builds_to_the_city_that_is_cheapest_not_to_the_closest():
    assert move_of(new_game(FORK, "roll 3")) == "Red build B4-B3-B2-B1"


def test_it_goes_round_a_rival_if_the_fees_come_to_more_than_the_detour():
    game = new_game(FLAT, "roll 6", track={"Red": row(1, 4), "Blue": row(5, 10)})
    path = parse_move(move_of(game)).path
    assert game.step.quote(path).fees == 0
    assert len(path) == 7


def test_it_follows_a_rival_if_that_is_free():
    free = {"fees.junction": 0, "fees.parallel_half": 0}
    game = new_game(FLAT, "roll 6", rules=free, track={"Red": row(1, 4), "Blue": row(5, 10)})
    assert move_of(game) == f"Red build {row(4, 10)}"


def test_it_buys_a_ferry_and_builds_on_beyond_it():
    moves = turn_of(new_game(SOUND, "roll 4"))
    assert moves == ["Red build A1-A2-A3", "Red buy North", "Red build A6-A7-A8", "Red done"]


def test_it_buys_no_more_ferries_than_it_may():
    isles = map_of("""
terrain: |
  . . ~ . ~ . .
cities: [{name: A, at: A1, numbers: [11], start: true}, {name: B, at: A7, numbers: [12]}]
ferries: [{name: One, route: [A2, A3, A4]}, {name: Two, route: [A4, A5, A6]}]
""")
    rules = {"ferry.max_per_player": 1, "build.cities_left": 1}
    assert turn_of(new_game(isles, "roll 6", rules=rules))[1:] == ["Red buy One", "Red done"]


@pytest.mark.parametrize(("prize", "enters"), [(7, False), (8, True)])
def test_it_enters_only_if_the_prize_is_more_than_the_fares(prize, enters):
    """Blue has passed, so Red would win for sure, having paid for seven links."""
    track = {"Red": row(1, 4), "Blue": row(4, 11)}
    rules = {"runs.prizes": [prize]}
    game = new_game(FLAT, "roll 1 1, roll 1 3, Blue pass", "Blue Red", rules, track, runs=True)
    assert move_of(game) == (f"Red run {row(1, 11)}" if enters else "Red pass")


def test_after_a_run_it_builds_to_a_city_that_it_lacks():
    track = {"Red": row(4, 11), "Blue": "A1-A2"}
    moves = f"roll 1 2, roll 1 3, Red run {row(4, 11)}, Blue pass"
    game = new_game(FLAT, moves, track=track, runs=True)
    assert move_of(game) == f"Red build {row(4, 1)}"


def test_it_proposes_a_joint_run_that_neither_could_make_alone_and_the_other_agrees():
    game = new_game(
        FLAT,
        "roll 1 1, roll 1 4",
        track={"Red": row(1, 12), "Blue": row(12, 24)},
        runs=True,
        rules={"runs.fare": 3},
    )
    bots = {seat: make_bot("greedy", seat, 0) for seat in (0, 1)}
    assert str(agreed_proposal(game, bots)) == f"Red+Blue run {row(1, 24)}"


def test_it_declines_a_joint_run_if_it_does_better_alone():
    track = {"Red": "A20-A21", "Blue": row(1, 11)}
    game = new_game(FLAT, "roll 1 1, roll 1 3", track=track, runs=True)
    assert not make_bot("greedy", 1, 0).agrees(game, parse_move(f"Red+Blue run {row(1, 11)}"))


def test_it_proposes_a_joint_turn_for_a_long_way_and_declines_one_for_a_short_way():
    def game_with(red, blue):
        return new_game(FLAT, rules={"money.city_bonus": 0}, track={"Red": red, "Blue": blue})

    far = game_with(row(1, 12), "A12-B12")
    assert make_bot("greedy", 0, 0).propose(far) == Joint("Red", "Blue")
    near = game_with(row(1, 12), "A12-B12 B22-B23")
    assert not make_bot("greedy", 1, 0).agrees(near, Joint("Red", "Blue"))
