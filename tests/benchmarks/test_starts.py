"""How much the search for fairer starts gains on fresh drafts, judged on a seed of its own."""

import time

import pytest

from dampfross.engine.game import Board
from dampfross.engine.geo import RegionRequest, draft_map
from dampfross.engine.lab import Batch, Experiment, Kind, Variant
from dampfross.engine.lab.starts import STEPS, fairer_starts, unfairness


def span(tally):
    rates = [tally[it].value for it in tally.measures(Kind.START)]
    return f"{min(rates):.0%} to {max(rates):.0%}"


@pytest.mark.parametrize("country", ["Austria", "Spain", "Italy", "Poland", "Sweden", "Turkey"])
@pytest.mark.parametrize("bot", ["club", "greedy"])
def test_the_first_set_offered_is_fairer_than_the_drafts(bot, country):
    draft = Variant("draft", Board(draft_map(RegionRequest((country,))).map))
    began, results = time.monotonic(), None
    search = fairer_starts(Experiment([draft], [bot] * 4, seed=1))
    for _ in range(STEPS):
        results = Batch(search.send(results)).run()
    seconds = time.monotonic() - began
    best = min(results.tallies[1:], key=unfairness)
    check = Experiment(
        [draft, Variant(best.name, best.board)], [bot] * 4, seed=99, skill_games=False
    )
    before, after = Batch(check).run().tallies
    print(f"\n{country}, {bot}: {span(before)}; {best.name}: {span(after)}; {seconds:.0f} s")
    assert unfairness(after) < unfairness(before)
