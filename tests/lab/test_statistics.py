"""Truth and noise, on results that are drawn by lot with known chances."""

import re
from types import SimpleNamespace

import numpy as np
import pytest
from scipy import stats

from dampfross.engine.lab import Kind, Measure, differences, findings
from dampfross.engine.lab.analysis import Topic
from dampfross.engine.lab.measures import HISTOGRAMS, WHOLE, start_by_temperament
from dampfross.engine.lab.results import Results
from dampfross.engine.lab.statistics import Sums, difference
from dampfross.engine.lab.tally import PairedTally, Tally
from tests.lab.support import TWINS

PLAYERS = 4
SEATS = [Measure(Kind.SEAT, name) for name in "1234"]
STARTS = [Measure(Kind.START, name) for name in "ABC"]
BOTS = [Measure(Kind.BOT, name) for name in ("one", "three")]
TEMPERS = [Measure(Kind.TEMPERAMENT, name) for name in "wxyz"]
CELLS = {start_by_temperament(a.name, b.name): (a, b) for a in STARTS for b in TEMPERS}
MEASURES = [*SEATS, *STARTS, *BOTS, *TEMPERS, *CELLS, *map(Measure, HISTOGRAMS)]
RUNS = Measure(Kind.RUNS)


def drawn_games(rng, games, favoured=None, chance=0.32, odds=()):
    """Three starts for four players, one odd bot, and one win in twenty shared.

    `odds` multiplies the chances of those who have certain starts or temperaments.
    """
    rows = np.arange(games)[:, None]
    doubled = np.array([[0, 1, 2, city] for city in range(3)])[rng.integers(3, size=games)]
    starts = rng.permuted(doubled, axis=1)
    odd = rng.integers(PLAYERS, size=(games, 1)) == np.arange(PLAYERS)
    holders = {it: np.tile(np.arange(PLAYERS) == n, (games, 1)) for n, it in enumerate(SEATS)}
    holders |= {it: starts == n for n, it in enumerate(STARTS)}
    holders |= {BOTS[0]: odd, BOTS[1]: ~odd}
    tempers = rng.integers(len(TEMPERS), size=(games, PLAYERS))
    holders |= {it: tempers == n for n, it in enumerate(TEMPERS)}
    holders |= {it: holders[start] & holders[temper] for it, (start, temper) in CELLS.items()}
    chances = np.ones((games, PLAYERS))
    for measure, factor in dict(odds).items():
        chances[holders[measure]] *= factor
    chances /= chances.sum(1, keepdims=True)
    if favoured:
        lucky = holders[favoured].sum(1, keepdims=True)
        chances = np.where(holders[favoured], chance, (1 - lucky * chance) / (PLAYERS - lucky))
    wins = np.zeros((games, PLAYERS))
    first = (rng.random((games, 1)) > chances.cumsum(1)[:, :-1]).sum(1, keepdims=True)
    second = (rng.random((games, 1)) > chances.cumsum(1)[:, :-1]).sum(1, keepdims=True)
    wins[rows, first] += WHOLE / 2
    wins[rows, np.where(rng.random((games, 1)) < 0.05, second, first)] += WHOLE / 2
    held = np.array(list(holders.values()), float)
    y = np.column_stack([np.einsum("mgs,gs->gm", held, wins), rng.poisson(20, (games, 3))])
    x = np.column_stack([WHOLE * held.sum(2).T, np.ones((games, 3))])
    return y, x


class Drawn(Results):
    """Results that hold these samples."""

    def __init__(self, *samples, wanted=None):
        self.experiment = SimpleNamespace(
            games=wanted or len(samples[0][0]), deal_starts=True, grievance=None
        )
        self.tallies, self.given_up = [Tally(MEASURES, PLAYERS) for _ in samples], None
        self.pairings = [PairedTally(self.tallies[0], it) for it in self.tallies[1:]]
        for tally, sample in zip(self.tallies, samples, strict=True):
            vars(tally).update(name="", board=SimpleNamespace(map=TWINS), causes={})
            tally.add(*sample)
        for pairing, sample in zip(self.pairings, samples[1:], strict=True):
            pairing.add(samples[0], sample)


def unfair(results):
    return [it.measure for it in findings(results) if it.topic is Topic.FAIRNESS]


@pytest.fixture
def rng():
    return np.random.default_rng(5)


def test_fair_games_seldom_give_a_finding_and_the_intervals_hold_the_truth(rng):
    sizes = [30, 100, 300, 1000, 2000] * 200
    reports = [Drawn(drawn_games(rng, games)) for games in sizes]
    assert sum(bool(unfair(it)) for it in reports) <= 0.07 * len(reports)
    for measure in SEATS[0], STARTS[0], *BOTS:
        rates = [it.tallies[0][measure] for it in reports]
        assert 0.93 <= np.mean([it.low <= 0.25 <= it.high for it in rates]) <= 0.975


@pytest.mark.parametrize("favoured", [SEATS[2], STARTS[1]])
def test_32_against_25_per_cent_is_found_in_2000_games(rng, favoured):
    reports = [Drawn(drawn_games(rng, 2000, favoured)) for _ in range(100)]
    assert np.mean([it.tallies[0][favoured].value for it in reports]) == pytest.approx(0.32, 0.01)
    assert sum(favoured in unfair(it) for it in reports) >= 90


def codes(results, start):
    return [it.message.code for it in findings(results) if it.measure == start]


@pytest.mark.parametrize("overall", [1, 1.3])
def test_a_start_that_suits_one_temperament_and_not_another_depends_on_the_play(rng, overall):
    odds = {start_by_temperament("A", "w"): 2, start_by_temperament("A", "z"): 0.35}
    reports = [Drawn(drawn_games(rng, 2000, odds=odds | {STARTS[0]: overall})) for _ in range(40)]
    assert sum(codes(it, STARTS[0]) == ["start-depends"] for it in reports) >= 38
    [finding] = [it for it in findings(reports[0]) if it.measure == STARTS[0]]
    assert re.search("“w” wins .* “z” wins .*; fair is 25%", str(finding.message))


def test_a_start_that_is_good_for_all_is_simply_strong(rng):
    reports = [Drawn(drawn_games(rng, 2000, STARTS[0])) for _ in range(40)]
    assert sum(codes(it, STARTS[0]) == ["unfair-start"] for it in reports) >= 38


def test_a_temperament_that_is_better_everywhere_says_nothing_about_the_starts(rng):
    odds = {TEMPERS[0]: 1.6, TEMPERS[3]: 0.6}
    reports = [Drawn(drawn_games(rng, 2000, odds=odds)) for _ in range(200)]
    assert sum(bool(unfair(it)) for it in reports) <= 0.07 * len(reports)


def test_no_start_is_called_strong_while_a_temperament_clearly_loses_there(rng):
    odds = {TEMPERS[0]: 1.6, TEMPERS[3]: 0.4, STARTS[0]: 1.3}
    reports = [Drawn(drawn_games(rng, 4000, odds=odds)) for _ in range(20)]
    assert {code for it in reports for code in codes(it, STARTS[0])} == {"start-depends"}


def test_results_that_were_cut_short_must_be_clearer(rng):
    samples = [drawn_games(rng, 300, SEATS[0]) for _ in range(40)]
    whole = sum(bool(unfair(Drawn(it))) for it in samples)
    cut_short = sum(bool(unfair(Drawn(it, wanted=1000))) for it in samples)
    assert cut_short < whole


def test_three_players_of_one_bot_are_as_certain_as_the_one_against_them(rng):
    """If seats were taken for independent, their interval would be 1.7 times as wide."""
    one, three = map(Drawn(drawn_games(rng, 500)).tallies[0].__getitem__, BOTS)
    assert (three.low, three.high) == pytest.approx(((1 - one.high) / 3, (1 - one.low) / 3))


def test_a_mean_and_a_paired_difference_agree_with_scipy(rng):
    first = drawn_games(rng, 50)
    second = first[0].copy(), first[1]
    column = MEASURES.index(RUNS)
    second[0][:, column] += rng.integers(-1, 3, 50)
    results, ones, others = Drawn(first, second), first[0][:, column], second[0][:, column]
    mean, change = results.tallies[0][RUNS], results.pairings[0][RUNS]
    assert (mean.low, mean.high) == pytest.approx(stats.ttest_1samp(ones, 0).confidence_interval())
    expected = stats.ttest_rel(others, ones).confidence_interval()
    assert (change.low, change.high) == pytest.approx(expected)


def test_variants_that_are_alike_seldom_differ_clearly(rng):
    reports = [Drawn(drawn_games(rng, n), drawn_games(rng, n)) for n in [12, 50, 300] * 100]
    assert sum(any(it.clear for it in differences(report)) for report in reports) <= 0.07 * 300


def test_a_share_cannot_change_by_more_than_all():
    never, always = Sums(20, 0, 20, 0, 0, 20), Sums(20, 20, 20, 20, 20, 20)
    change = difference(never, always, [0, 0, 20, 20], of_shares=True)
    assert change.low < change.value == change.high == 1


@pytest.mark.parametrize("games", [1, 2, 3])
def test_a_few_games_prove_nothing(rng, games):
    for _ in range(30):
        results = Drawn(drawn_games(rng, games), drawn_games(rng, games))
        assert [it.message.code for it in findings(results)] == ["no-difference"]
