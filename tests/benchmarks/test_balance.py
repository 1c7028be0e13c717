"""Whether Balance makes raw drafts fair, judged on seeds of its own. Run with -s for the figures.

Each draft is searched once, however many of the tests are chosen. The drafts are kept as files,
so that the figures do not change with the atlas.
"""

import math
from functools import cache
from pathlib import Path

import pytest

from dampfross.engine.balance import Balancer, Scope
from dampfross.engine.balance.report import changes, outcome
from dampfross.engine.balance.search import Means
from dampfross.engine.files import load_map
from dampfross.engine.game import Board
from dampfross.engine.lab import Batch, Experiment, Kind, Variant

DEVELOPED_ON = ["Austria", "Spain", "Italy", "Poland", "Sweden", "Turkey"]
UNSEEN = ["Portugal", "Romania", "Morocco", "Iran", "Colombia", "South Korea"]
DRAFTS = DEVELOPED_ON + UNSEEN


@cache
def searched(country, players=(4,)):
    board = Board(
        load_map(Path(__file__).with_name("drafts") / f"{country.lower().replace(' ', '-')}.yaml")
    )
    found = Balancer(board, Scope(players), seed=1, jobs=2).run()
    print(f"\n{country}: {outcome(found)} in {found.elapsed:.0f} s, {found.search.played} games")
    for means, map in found.mends:
        print(f"  {means}:", *(it.words for it in changes(board.map, map)))
    assert found.elapsed <= found.seconds
    return found


def first_mend(found):
    return found.mends[0].map if found.mends else found.board.map


@cache
def rates(map, bot="club", players=4, games=2000):
    table = Experiment([Variant("", Board(map))], [bot] * players, games, 99, skill_games=False)
    [tally] = Batch(table).run().tallies
    found = {it.name: tally[it] for it in tally.measures(Kind.START)}
    print(f"  {players} × {bot}:", ", ".join(f"{k} {it.value:.1%}" for k, it in found.items()))
    return sorted(found.values(), key=lambda it: it.value)


def is_fair(country):
    return all(0.21 <= it.value <= 0.29 for it in rates(first_mend(searched(country))))


@pytest.mark.parametrize("country", DRAFTS)
def test_club_finds_the_first_mend_within_a_fifth_of_fair(country):
    assert all(0.2 <= it.value <= 0.3 for it in rates(first_mend(searched(country))))


def test_on_ten_of_twelve_every_start_wins_21_to_29_per_cent():
    assert sum(map(is_fair, DRAFTS)) >= 10


@pytest.mark.parametrize("country", DRAFTS)
def test_planners_find_the_spread_no_wider(country):
    def spread(map):
        low, *_, high = rates(map, "planner", games=600)
        return high.value - low.value, math.hypot(low.high - low.low, high.high - high.low) / 2

    found = searched(country)
    (before, doubt), (after, more) = spread(found.board.map), spread(first_mend(found))
    assert after - before <= math.hypot(doubt, more)


@pytest.mark.parametrize("country", DRAFTS)
def test_the_mend_without_bonuses_narrows_the_spread(country):
    found = searched(country)
    if found.search.is_fair:
        pytest.skip("it is fair as it is")
    assert Means.MAP in dict(found.mends), "none was found"
    maps = found.board.map, dict(found.mends)[Means.MAP]
    before, after = (rates(it, games=1000) for it in maps)
    assert after[-1].value - after[0].value < before[-1].value - before[0].value


@pytest.mark.parametrize("country", ["Spain", "Romania"])
def test_three_four_and_five_players_together(country):
    map = first_mend(searched(country, (3, 4, 5)))
    shares = [it.value * n for n in (3, 4, 5) for it in rates(map, players=n)]
    assert all(0.8 <= it <= 1.2 for it in shares)
