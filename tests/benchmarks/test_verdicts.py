"""Whether the lab's verdicts hold whoever plays. Run with -s to see the figures.

Each half of the styles plays two batches on each draft, and every batch has a seed of its own.
The halves' first batches together give the findings. Their second ones say which starts are far
from fair, so no start is judged on the games that singled it out. These tables have all four seats
from one half; a club's own tables mix the halves, which can only even out their habits.

Every batch is saved when it ends, and a later run with the same engine takes it from there.

VERDICT_GAMES     games for each half, and for France's seats; 2000. Under 500, the drafts that
                  the bots were never tuned on are left out, and no target is checked.
VERDICT_PLANNERS  games by four planners on each draft that has a start to check; as above.
VERDICT_FOLDER    where batches are kept. By default pytest's cache, under a digest of the engine.
"""

import hashlib
import os
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest

from dampfross import engine
from dampfross.engine.files import load_board, read_rules
from dampfross.engine.files.disk import write_text
from dampfross.engine.game import Board
from dampfross.engine.geo import RegionRequest, draft_map
from dampfross.engine.lab import (
    Batch,
    Experiment,
    Kind,
    Measure,
    Results,
    Variant,
    findings,
    load_results,
)
from dampfross.engine.lab.pool import LabPool, cores
from dampfross.engine.lab.results_writing import results_text
from dampfross.engine.lab.statistics import Sums
from dampfross.engine.lab.temperaments import by_temperament
from dampfross.engine.lab.wording import figure

SEEN = "Austria", "Spain", "Italy", "Poland", "Sweden", "Turkey"
UNSEEN = "Romania", "Japan", "Portugal", "Finland", "Colombia", "Thailand"
GAMES = int(os.environ.get("VERDICT_GAMES", 2000))
PLANNER_GAMES = int(os.environ.get("VERDICT_PLANNERS", GAMES))
IS_TRIAL = GAMES < 500
DRAFTS = SEEN if IS_TRIAL else SEEN + UNSEEN
HALVES = [f"{Path(__file__).with_name('halves.py')}:{it}" for it in ("First", "Second")]
FAIR = 0.25
SEED = 910_000
"""Nothing was tuned on this seed, or on those that follow it."""


class Player:
    """Plays batches on one pool, each only once."""

    def __init__(self, pool, folder):
        self.pool, self.folder = pool, folder

    def batch(self, name, board, bots, games):
        file = self.folder / f"{name.lower()}-{games}-games.yaml"
        if not file.exists():
            seed = SEED + zlib.crc32(name.encode())
            experiment = Experiment([Variant(name, board)], bots, games, seed, skill_games=False)
            results = Batch(experiment, self.pool, cores()).run()
            if not results.complete:
                pytest.exit(f"{name} was not finished. {results.given_up or ''}")
            write_text(file, results_text(results, {}))
        results = load_results(file)
        finished = results.tallies[0].finished
        print(f"  {name}: {finished} of {games} finished in {results.seconds:.0f} s", flush=True)
        return results


def pooled(*batches):
    """As one batch of a club. Which bot won is left out, since the halves never met."""
    variants, games = batches[0].experiment.variants, sum(it.games for it in batches)
    results = Results(Experiment(variants, games=games))
    tally = results.tallies[0]
    tally.games = games
    for measure in (it for it in tally.columns if it.kind is not Kind.BOT):
        sums = np.sum([it.tallies[0].sums(measure) for it in batches], axis=0)
        tally.restore(measure, Sums(*sums), {})
    return results


class Start(NamedTuple):
    measure: Measure
    gap: float
    """Between the two halves' win rates."""
    is_far: bool
    """Outside 0.7 to 1.3 of fair, in the games that the finding was not drawn from."""
    verdict: str


@cache
def board_of(draft):
    return Board(draft_map(RegionRequest((draft,))).map)


@cache
def starts_of(player, draft):
    print(f"\n{draft}{' (unseen)' * (draft in UNSEEN)}")
    batches = [
        [
            player.batch(f"{draft}-half-{half}{part}", board_of(draft), [bot] * 4, GAMES // 2)
            for part in "ab"
        ]
        for half, bot in enumerate(HALVES)
    ]
    halves = [pooled(*it).tallies[0] for it in batches]
    judged, other = (pooled(*it) for it in zip(*batches, strict=True))
    everything = pooled(judged, other).tallies[0]
    verdicts = {
        it.measure: "depends"
        if it.message.code == "start-depends"
        else ("weak", "strong")[it.above]
        for it in findings(judged)
    }
    starts = []
    for measure in everything.measures(Kind.START):
        one, two = (it[measure].value for it in halves)
        share = other.tallies[0][measure].value / FAIR
        start = Start(measure, abs(one - two), not 0.7 <= share <= 1.3, verdicts.get(measure, ""))
        starts.append(start)
        temperaments = by_temperament(everything, measure.name).items()
        print(
            f"  {measure.name}: halves {one:.1%} and {two:.1%}, gap {100 * start.gap:.1f};",
            f"finding at {figure(Kind.START, judged.tallies[0][measure])}:",
            f"{start.verdict or 'none'}; other games {share:.2f} of fair{', far' * start.is_far}",
        )
        print("   ", ", ".join(f"{key} {everything[it].value:.0%}" for key, it in temperaments))
    return starts


@pytest.fixture(scope="module")
def player(request):
    digest = hashlib.sha256()
    for file in sorted(Path(engine.__file__).parent.rglob("*.py")):
        digest.update(file.read_bytes())
    named = os.environ.get("VERDICT_FOLDER")
    folder = Path(named or request.config.cache.mkdir("verdicts") / digest.hexdigest()[:12])
    folder.mkdir(parents=True, exist_ok=True)
    print(f"\nBatches are kept in {folder}")
    pool = LabPool(cores())
    yield Player(pool, folder)
    pool.shutdown(cancel_futures=True)


def require(holds):
    if IS_TRIAL:
        pytest.skip("too few games for the target")
    assert holds


def count(what, hits):
    print(f"\n{what}: {sum(hits)} of {len(hits)}")
    return sum(hits)


def test_frances_seats_are_near_to_fair(player):
    tally = player.batch("France", load_board("france"), ["club"] * 4, GAMES).tallies[0]
    rates = [tally[it] for it in tally.measures(Kind.SEAT)]
    shares = (
        f"{it.value / FAIR:.2f} ({it.low / FAIR:.2f} to {it.high / FAIR:.2f})" for it in rates
    )
    print("France's seats, as shares of fair:", ", ".join(shares))
    require(all(0.85 <= it.value / FAIR <= 1.15 for it in rates))


def test_the_winning_margin_in_games_as_long_as_the_postal_ones(player):
    rules = read_rules("format: dampfross-rules/1\nname: Postal\nend: {runs: 42}")
    board = load_board("france", rules)
    games = max(GAMES // 10, 2)
    tally = player.batch("France-42-runs", board, ["club"] * 5, games).tallies[0]
    multiple = figure(Kind.WINNERS_MULTIPLE, tally[Measure(Kind.WINNERS_MULTIPLE)])
    print(f"\nThe winner of five clubs has {multiple} times the mean; postal games, 1.12 to 1.33")
    assert tally.histograms[Kind.RUNS] == {42: games}


def test_the_halves_agree_within_4_points_on_nine_starts_in_ten(player):
    agree = {draft: [it.gap <= 0.04 for it in starts_of(player, draft)] for draft in DRAFTS}
    count("On unseen drafts", [it for draft in DRAFTS if draft in UNSEEN for it in agree[draft]])
    every = [it for hits in agree.values() for it in hits]
    require(count("Starts on which the halves agree", every) >= 0.9 * len(every))


def test_nine_in_ten_starts_that_are_far_from_fair_get_a_finding(player):
    found = [bool(it.verdict) for draft in DRAFTS for it in starts_of(player, draft) if it.is_far]
    require(count("Starts far from fair that got a finding", found) >= 0.9 * len(found))


def test_planners_clearly_reverse_at_most_one_in_ten_of_those_findings(player):
    """That a start depends on the play cannot be reversed, so it is not counted in our favour."""
    reversed_, leaning = {}, []
    for draft in DRAFTS:
        starts = starts_of(player, draft)
        if not any(it.is_far and it.verdict in ("weak", "strong") for it in starts):
            continue
        print(f"\n{draft}, four planners")
        table = board_of(draft), ["planner"] * 4
        tally = player.batch(f"{draft}-planners", *table, PLANNER_GAMES).tallies[0]
        for start in starts:
            rate = tally[start.measure]
            opposite = {"weak": rate.low > FAIR, "strong": rate.high < FAIR}.get(start.verdict)
            if opposite is not None:
                reversed_[draft, start] = opposite
                leaning += [(rate.value > FAIR) == (start.verdict == "weak")] * start.is_far
            print(
                f"  {start.measure.name}: {figure(Kind.START, rate)};",
                f"finding: {start.verdict or 'none'}{', reversed' * bool(opposite)}",
            )
    count("Reversed, of all findings of strong or weak on these drafts", list(reversed_.values()))
    count("On the other side of fair, clearly or not, of those on starts far from fair", leaning)
    far = [it for (_, start), it in reversed_.items() if start.is_far]
    require(count("Reversed, of those on starts far from fair", far) <= 0.1 * len(far))
