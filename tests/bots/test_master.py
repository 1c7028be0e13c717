import pytest

from dampfross.engine.bots import make_bot, play_game
from dampfross.engine.bots.estimates import threats
from dampfross.engine.files import load_board
from dampfross.engine.game import Run
from dampfross.engine.map import City, Hex, Map
from tests.game.support import new_game, play, row, runs

NO_CAP = {"runs.fare_cap": 30, "runs.joint": False}


def enters(bot, draw, route, track, leader):
    """Whether Red enters a run in which Green has, and Blue has passed."""
    game = runs(draw, NO_CAP, track, "Green Blue Red", cash={leader: 200})
    play(game, f"Green run {route}, Blue pass")
    return isinstance(make_bot(bot, 2, 0).move(game), Run)


@pytest.mark.parametrize(("leader", "master_enters"), [("Green", False), ("Blue", True)])
def test_it_forgoes_a_gain_that_would_pay_the_leader_more(leader, master_enters):
    """Entering brings 15 for fares of 12. Green gets those, and loses 5 of the prize."""
    track = {"Red": row(11, 12), "Green": row(12, 24), "Blue": "A1-A2"}
    run = "roll 1 3, roll 1 4", row(11, 24), track, leader
    assert enters("planner", *run)
    assert enters("master", *run) == master_enters


@pytest.mark.parametrize(("leader", "master_enters"), [("Green", True), ("Blue", False)])
def test_it_runs_at_a_loss_to_take_a_prize_from_the_leader(leader, master_enters):
    """Entering brings 15 for fares of 17. Green gets 1 of those, and loses 5 of the prize."""
    track = {"Red": row(4, 7), "Green": row(7, 8), "Blue": row(8, 24)}
    run = "roll 1 2, roll 1 4", row(4, 24), track, leader
    assert not enters("planner", *run)
    assert enters("master", *run) == master_enters


def test_the_richest_rival_is_the_one_to_beat_and_more_so_near_the_end():
    def chances(blue, green):
        game = runs(players="Red Blue Green", cash={"Red": 20, "Blue": blue, "Green": green})
        return threats(game.state, 0)

    early, late = chances(60, 40), chances(240, 220)
    assert chances(50, 50) == [0, 0.5, 0.5]
    assert 0.5 < early[1] < late[1]
    assert sum(late) == pytest.approx(1)


def test_it_gets_more_than_its_share_of_the_cash_among_planners():
    """Even play would give 25%, give or take 0.8. The benchmarks measure the wins."""
    board, shares = load_board("france"), []
    for seed in range(24):
        game = play_game(board, ["master", *["planner"] * 3], seed)
        shares.append(game.state.cash[game.state.seat_of("Red")] / sum(game.state.cash))
    assert sum(shares) / len(shares) > 0.266


def test_it_starts_where_the_most_cities_will_be_left_to_it():
    """Two starts share five cities in the west, and one has four in the east to itself."""
    towns = {"B1": False, "B3": True, "B5": False, "B7": True, "B9": False}
    towns |= {"B28": False, "B31": False, "B34": True, "B38": False}
    numbers = iter([11, 12, 13, 14, 15, 16, 21, 22, 23])
    cities = [City(f"At {at}", Hex.parse(at), (next(numbers),), it) for at, it in towns.items()]
    strip = Map("Strip", ("." * 40,) * 3, cities=tuple(cities))

    def start(bot, track):
        game = new_game(strip, "roll 2", "Red Blue Green Black", track=track)
        return str(make_bot(bot, 0, 0).move(game).path[0])

    assert start("planner", {}) != "B34"
    assert start("master", {}) == "B34"
    assert start("master", {"Blue": "B34-A34", "Green": "B34-C34"}) != "B34"


@pytest.mark.parametrize("towns", ["B8 B9 C9", "B6 B9 C5", "A1 B6 B7", "A1 A4 B2"])
def test_it_looks_ahead_along_an_exit_that_is_closed_to_its_first_line(towns):
    places = enumerate(["B5", "B4", *towns.split()])
    cities = [City(f"At {at}", Hex.parse(at), (11 + n,), n == 0) for n, at in places]
    strip = Map("Strip", ("." * 9,) * 3, cities=tuple(cities))
    moves = "roll 3, Red build B5-B4, Red done, roll 3"
    game = new_game(strip, moves, rules={"build.distinct_exits": True})
    start, second, *_ = map(str, make_bot("master", 1, 0).move(game).path)
    assert start == "B5"
    assert second != "B4"
