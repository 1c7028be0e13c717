"""Results in a file: opened again, compared with later ones, and damaged."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from dampfross.engine.bots import table
from dampfross.engine.bots.temperaments import TEMPERAMENTS
from dampfross.engine.checks import ProblemError
from dampfross.engine.files import load, load_game, save_map
from dampfross.engine.lab import (
    Kind,
    Measure,
    compare_results,
    differences,
    findings,
    load_results,
    save_results,
)
from dampfross.engine.lab.overview import overview
from dampfross.engine.lab.sections import chapters
from dampfross.engine.messages import DampfrossError
from tests.cli.conftest import dampfross as command  # noqa: F401
from tests.lab.support import CLUBS, TWINS, experiment_on, own_bot, played, renamed, ringed
from tests.lab.test_command import NASTY, Page, dampfross, rows_of  # noqa: F401
from tests.lab.test_table import room_for


def reopened(results, folder):
    save_results(results, folder / "results.yaml")
    return load_results(folder / "results.yaml")


def said(results):
    return [(it.words(results), it.hexes, it.game) for it in overview(results)]


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    file = tmp_path_factory.mktemp("lab") / "results.yaml"
    save_results(played(experiment_on(games=4)), file)
    return file.read_text(encoding="utf-8")


def test_a_comparison_comes_back_whole(quick_club, tmp_path):
    maps = renamed(f"{NASTY}/No", ringed()), TWINS
    results = played(experiment_on(*maps, bots=CLUBS, games=40, seed=10**30))
    again = reopened(results, tmp_path)
    assert said(again) == said(results)
    assert repr(chapters(again)) == repr(chapters(results))
    assert (again.experiment.seed, again.experiment.bots) == (10**30, list(CLUBS))
    for one, other in zip(again.tallies, results.tallies, strict=True):
        assert (one.board.map, one.board.rules) == (other.board.map, other.board.rules)
        assert one.histograms == other.histograms
        assert np.array_equal([one.track, one.trains], [other.track, other.trains])
    games = {it.game for it in findings(again) if it.game}
    assert games
    for game in games:
        assert again.kept(game).moves == tuple(results.experiment.game(*game).moves)
    first = (tmp_path / "results.yaml").read_bytes()
    save_results(again, tmp_path / "results.yaml")
    assert (tmp_path / "results.yaml").read_bytes() == first


def test_unfinished_games_come_back_with_their_cause(monkeypatch, tmp_path):
    monkeypatch.setattr(table, "MOST_MOVES", 200)
    results = played(experiment_on(replace(TWINS, rules={"end": {"target": 9999}}), games=3))
    again = reopened(results, tmp_path)
    assert (said(again), again.tallies[0].causes) == (said(results), {"stalled-runs": 3})


def test_someones_own_bot_is_named_but_never_loaded(tmp_path):
    results = played(experiment_on(bots=[own_bot(tmp_path, "pass"), "greedy"], games=3))
    again = reopened(results, tmp_path)
    assert "mine.py" not in (tmp_path / "results.yaml").read_text(encoding="utf-8")
    assert again.tallies[0][Measure(Kind.BOT, "own-Mine")].games == 3
    with pytest.raises(DampfrossError, match="no bot called"):
        again.experiment.play(1)


def test_a_temperament_that_this_version_lacks_keeps_its_figures(quick_club, tmp_path):
    save_results(played(experiment_on(bots=CLUBS, games=9)), file := tmp_path / "results.yaml")
    old = re.sub(rf"\b{next(iter(TEMPERAMENTS))}\b", "bygone", file.read_text(encoding="utf-8"))
    file.write_text(old, encoding="utf-8")
    sections = chapters(load_results(file))[0].sections
    assert "bygone" in [line.label for it in sections for line in it.lines]


def test_separate_batches_are_compared_as_independent_samples(tmp_path):
    earlier = reopened(played(experiment_on(ringed(), games=30)), tmp_path)
    longer = replace(TWINS, rules={**TWINS.rules, "end": {"target": 70}})
    later = played(experiment_on(longer, bots=["greedy", "random"], games=20, seed=2))
    both, runs = compare_results(earlier, later, "Monday"), Measure(Kind.RUNS)
    [change] = [it.estimate for it in differences(both) if it.measure == runs]
    one, other = earlier.tallies[0][runs], later.tallies[0][runs]
    assert change.value == pytest.approx(other.value - one.value)
    assert change.error == pytest.approx(np.hypot(one.error, other.error))
    assert {"other-bots", "other-rules"} <= {it.message.code for it in overview(both)}
    assert all(both.kept(it.game) for it in findings(both) if it.game and not it.variant)
    with pytest.raises(DampfrossError, match="dealt in both or in neither"):
        compare_results(earlier, played(experiment_on(games=1, deal_starts=False)), "Monday")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("lab/1", "lab/2", "Update the program"),
        ("seed: 1", "sead: 1", "seed"),
        ("seed: 1", "seed: one", "a whole number"),
        ("played: 4", "played: 5", "damaged"),
        (r"bots: \[greedy", "bots: [wizard", "no bot called “wizard”"),
        ("name: West, sums", "name: Nowhere, sums", "“start-city Nowhere” is no figure"),
        ("name: West, sums: 4", "name: West, sums: 9", "damaged"),
        (r"name: West, sums: 4 \d+", "name: West, sums: 4 -1", "damaged"),
        ("name: West, sums: 4", "name: West, sums: nan", "six whole numbers"),
        (r"(?<=links:\n      )\w+-\w+", "A1-G9", "no link of this map"),
        (r"roll \d", "roll 9", "1 die"),
        ("at: D3", "at: Z99", "West"),
    ],
)
def test_damage_is_named_with_its_line(text, tmp_path, old, new, words):
    line = text[: re.search(old, text).start()].count("\n") + 1
    (file := tmp_path / "bad.yaml").write_text(re.sub(old, new, text, count=1), encoding="utf-8")
    with pytest.raises(ProblemError) as refusal:
        load_results(file)
    assert any(it.line == line and words in str(it.message) for it in refusal.value.problems)


def test_a_file_that_is_cut_short_is_refused(text, tmp_path):
    lines, file = text.splitlines(keepends=True), tmp_path / "cut.yaml"
    last = lines.index("    kept:\n")
    for end in *range(1, last, 7), len(lines) - 1:
        file.write_text("".join(lines[:end]), encoding="utf-8")
        with pytest.raises(ProblemError):
            load_results(file)


def test_results_are_not_taken_for_a_map(text, tmp_path):
    (file := tmp_path / "results.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(ProblemError, match="holds the lab's results"):
        load(file)


def test_a_full_disk_leaves_the_old_results_whole(text, tmp_path):
    (file := tmp_path / "results.yaml").write_text(text, encoding="utf-8")
    results = played(experiment_on(games=2))
    with pytest.raises(DampfrossError, match="could not be saved"), room_for(1000):
        save_results(results, file)
    assert load_results(file).games == 4


@pytest.mark.usefixtures("quick_club", "qapp")
def test_the_command_plays_club_and_saves_opens_and_compares(dampfross):  # noqa: F811
    save_map(ringed(), "before.yaml")
    save_map(TWINS, "after.yaml")
    words = "before.yaml --players 2 --games 100 --seed 1 --save monday.yaml --csv g.csv --json"
    data, rows = dampfross("lab", *words.split()).data, rows_of("g.csv")
    assert (data["players"], data["caveats"]) == (["club", "club"], [])
    codes = [it["code"] for it in data["quality"]]
    assert codes == ["lead-changes", "decided", "skill", "winners-multiple"]
    west = data["start_cities"][0]["temperaments"]
    assert {it["name"] for it in west} == set(TEMPERAMENTS)
    for rate in west:
        wins = [
            float(row[f"seat{n}_win"])
            for row in rows
            for n in (1, 2)
            if (row[f"seat{n}_start"], row[f"seat{n}_temperament"]) == ("West", rate["name"])
        ]
        assert (rate["games"], rate["win_rate"]) == (len(wins), pytest.approx(np.mean(wins)))

    assert dampfross("lab", "monday.yaml", "--json").data == data
    assert dampfross("validate", "monday.yaml").status == 0
    run = dampfross("lab", "monday.yaml", "--report", "r.html", "-o", "game.yaml")
    for words in "West is too weak", "Wins from West, by temperament", "leads for good":
        assert words in run.out
        assert words in Page("r.html").text
    assert load_game("game.yaml").map == ringed()

    words = "after.yaml --vs-results monday.yaml --games 100 --seed 2 --save friday.yaml --json"
    data = dampfross("lab", *words.split()).data
    assert [it["name"] for it in data["variants"]] == ["monday", "Twins"]
    assert data["start_cities"] == data["variants"][1]["start_cities"]
    again = dampfross("lab", "friday.yaml", "--vs-results", "monday.yaml", "--json").data
    assert again["differences"] == data["differences"]
    run = dampfross("lab", "friday.yaml", "--vs-results", "monday.yaml")
    assert "the win rate of a start in West rises" in run.out


@pytest.mark.parametrize(
    ("words", "status", "complaint"),
    [
        ("lab monday.yaml --seed 0", 2, "--seed needs games to be played"),
        ("lab monday.yaml --csv g.csv", 2, "--csv needs games to be played"),
        ("lab monday.yaml -o monday.yaml", 2, "overwrite monday.yaml"),
        ("lab sundland --vs-results monday.yaml --save monday.yaml", 2, "overwrite monday.yaml"),
        ("lab sundland --vs-results monday.yaml --players 3", 1, "has games of 2 players"),
        ("info monday.yaml", 1, "holds the lab's results"),
        ("validate bad.yaml", 1, "bad.yaml:4"),
    ],
)
def test_what_the_commands_cannot_do_with_results(dampfross, text, words, status, complaint):  # noqa: F811
    Path("monday.yaml").write_text(text, encoding="utf-8")
    Path("bad.yaml").write_text(text.replace("played: 4", "played: 5"), encoding="utf-8")
    run = dampfross(*words.split())
    assert (run.status, complaint in run.out + run.err) == (status, True)
