from itertools import product

import pytest

from dampfross.engine.game import Phase, Roll, race_odds
from dampfross.engine.rules import Dice
from dampfross.engine.rules.values import RunRules
from tests.game.support import FLAT, new_game, play, row


def test_a_race_of_one_roll_each():
    # Lengths 1 and 1: ahead in 15 of 36, level in 6, behind in 15.
    assert race_odds(RunRules(), 1, [1]) == pytest.approx((0.5, 0.5, 15))
    # Length 1 against 2: ahead in 21, level in 5, behind in 10.
    first = (21 + 5 / 2) / 36
    assert race_odds(RunRules(), 1, [2]) == pytest.approx((first, 1 - first, 10 + 10 * first))


@pytest.mark.parametrize("dice", [Dice(), Dice(2), Dice.parse([2, 3, 3, 4, 4, 5])])
def test_the_chances_of_all_trains_add_up(dice):
    lengths = [17, 19, 19, 40]
    odds = [
        race_odds(RunRules(dice), it, lengths[:n] + lengths[n + 1 :])
        for n, it in enumerate(lengths)
    ]
    assert sum(it.first for it in odds) == pytest.approx(1)
    assert sum(it.second for it in odds) == pytest.approx(1)


def test_the_mean_prize_is_that_of_every_race_that_the_engine_can_play():
    routes = {"A": row(1, 4), "B": "B1-A2-A3-A4-B4", "C": "B1-C2-C3-C4-C5-B4"}
    rules = {"runs.dice": [2, 3], "runs.prizes": [21, 10], "runs.reinvest": "none", "end.runs": 1}
    start = new_game(FLAT, "roll 1 1, roll 1 2", "A B C", rules, routes, runs=True)
    play(start, ",".join(f"{name} run {route}" for name, route in routes.items()))
    totals = dict.fromkeys(routes, 0)
    sequences = list(product([2, 3], repeat=9))  # three rounds bring every train home
    for rolls in sequences:
        game = start.rewound(len(start.moves))
        for pips in rolls:
            if game.phase is Phase.RUN:
                game.play(Roll((pips,)))
        for name in routes:
            totals[name] += game.cash[name] - 20
    for name, length in zip(routes, [3, 4, 5], strict=True):
        odds = race_odds(start.rules.runs, length, {3, 4, 5} - {length})
        assert odds.prize == pytest.approx(totals[name] / len(sequences))
