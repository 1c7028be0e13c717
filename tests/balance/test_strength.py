"""The estimates, on made-up games whose truth is known."""

import numpy as np
import pytest

from dampfross.engine.balance.strength import evening_bonuses, measure
from dampfross.engine.balance.trials import Rotation, play_rotation
from dampfross.engine.rules import rules_for
from tests.lab.support import TWINS

TRUTH = {"A": 12, "B": 0, "C": -4, "D": -8}
SEATS = dict.fromkeys(TRUTH, 1)


def rotations(count, seed=1):
    """Seats and luck sway the cash far more than the starts do."""
    lot, names = np.random.default_rng(seed), list(TRUTH)
    for _ in range(count):
        starts = [names[turn:] + names[:turn] for turn in range(4)]
        luck = lot.normal(size=(4, 4, 3))
        cash = 150 + np.vectorize(TRUTH.get)(starts) + luck @ [0, 30, 20]
        cash += lot.normal(0, 25, 4) + lot.normal(0, 10, (4, 4))
        yield Rotation(starts, cash, luck, np.zeros(4))


def test_the_starts_are_told_apart_from_seats_and_luck():
    found = measure(list(rotations(50)), SEATS)
    assert found.cash == pytest.approx(list(TRUTH.values()), abs=3)
    # 10 for each of 200 games, less the share of the mean.
    assert np.sqrt(found.variance) == pytest.approx(10 / 200**0.5 * 0.75**0.5, rel=0.15)


def test_the_win_rates_that_it_expects_are_those_of_the_games():
    games = list(rotations(1500))
    winners = [
        starts[seat]
        for it in games
        for starts, seat in zip(it.starts, it.cash.argmax(1), strict=True)
    ]
    rates = [4 * winners.count(it) / len(winners) for it in TRUTH]
    assert measure(games, SEATS).rates() == pytest.approx(rates, abs=0.07)


def test_bonuses_begin_at_nothing_unless_a_start_is_locked():
    exact = {4: measure(list(rotations(2)), SEATS)._replace(cash=np.array([12.0, 11, -4, -8]))}
    none = dict.fromkeys(TRUTH, 0)
    assert evening_bonuses(exact, none, "ABCD") == {"A": 0, "B": 0, "C": 16, "D": 20}
    assert evening_bonuses(exact, none, "ABD") == {"A": -16, "B": -15, "D": 4}
    assert evening_bonuses(exact, none | {"A": 20}, "ABCD") == {"A": 19, "B": 0, "C": 15, "D": 19}


def test_in_a_rotation_each_seat_has_each_start_and_a_seed_gives_the_same_games():
    rotation = play_rotation(TWINS, rules_for(TWINS), 2, 1)
    assert sorted(rotation.starts) == [["East", "West"], ["West", "East"]]
    again = play_rotation(TWINS, rules_for(TWINS), 2, 1)
    assert (again.cash == rotation.cash).all()
    assert rotation.luck.sum(axis=1) == pytest.approx(0, abs=1e-9)
