"""The lab with its own workers, four players and the full rules. Run with -s to see the figures.

Rates leave out the start of the workers, as the time left does.
"""

import json
import os
import subprocess
import sys
import time

import pytest

from dampfross.engine.bots import BOTS
from dampfross.engine.files import load_board
from dampfross.engine.game import Board
from dampfross.engine.lab import Batch, Experiment, Variant
from dampfross.engine.lab.observer import Observer
from dampfross.engine.lab.pool import cores
from tests.benchmarks.large_map import large_map


def games_a_second(board, bot, games, jobs):
    first = []

    def note_first(batch):
        if batch.results.games >= jobs and not first:
            first.extend([batch.results.games, time.perf_counter()])

    results = Batch(
        Experiment([Variant("", board)], [bot] * 4, games, skill_games=False), jobs=jobs
    ).run(note_first)
    rate = (games - first[0]) / (time.perf_counter() - first[1])
    finished = results.tallies[0].finished
    print(f"\n{board.map.name}, {bot}, {jobs} job(s): {rate:.1f} games/s, {finished} finished")
    assert finished == games
    return rate


@pytest.mark.parametrize(
    ("bot", "games", "least"),
    [("greedy", 1000, 50), ("planner", 300, 8), ("club", 600, 25), ("master", 40, 1)],
)
def test_games_a_second_on_one_core(bot, games, least):
    assert bot in BOTS
    assert games_a_second(load_board("germany-draft"), bot, games, 1) >= least


@pytest.mark.skipif(cores() < 2, reason="needs two cores")
def test_two_cores_against_one():
    one, two = (games_a_second(load_board("germany-draft"), "greedy", 1500, n) for n in (1, 2))
    print(f"two cores are {two / one:.2f} times one")
    assert two / one >= 1.7


def test_a_large_map():
    assert games_a_second(Board(large_map()), "greedy", 60, 1) >= 3


def test_the_observers_share_of_a_game():
    experiment = Experiment([Variant("", load_board("germany-draft"))], ["greedy"] * 4)
    observer = Observer(experiment.variants[0].board, experiment.bots)
    experiment.play(1)
    playing = observing = 0
    for number in range(1, 51):
        began = time.process_time()
        game = experiment.play(number)
        played = time.process_time()
        observer.add(game, experiment.temperaments(number, game))
        playing, observing = playing + played - began, observing + time.process_time() - played
    began = time.process_time()
    observer.sample()
    share = (observing + time.process_time() - began) / playing
    print(f"\nobserving adds {share:.1%} to {playing / 50 * 1000:.1f} ms a game")
    assert share <= 0.06


_PEAKS = """
import json, multiprocessing, re, sys
from dampfross.editor.cli.main import main
from dampfross.engine.lab import Results

def peak(process):
    return int(re.search(r"VmHWM:\\s*(\\d+)", open(f"/proc/{process}/status").read())[1]) / 1024

def add(results, chunk, add=Results.add):
    add(results, chunk)
    if results.complete:
        peaks["worker"] = max(peak(it.pid) for it in multiprocessing.active_children())

peaks, Results.add = {}, add
main(sys.argv[1:])
print(json.dumps(peaks | {"command": peak("self")}))
"""


@pytest.mark.skipif(not os.path.exists("/proc/self/status"), reason="needs Linux")  # noqa: PTH110
def test_memory_is_flat(tmp_path):
    def peaks(games):
        words = f"lab germany-draft --bots greedy --games {games} --seed 1 --csv games.csv".split()
        out = subprocess.check_output([sys.executable, "-c", _PEAKS, *words], cwd=tmp_path)
        return json.loads(out.splitlines()[-1])

    peaks(2)  # The compiler's memory must not count.
    few, many = peaks(1000), peaks(10_000)
    for part in few:
        print(f"\n{part}: {few[part]:.0f} MB for 1,000 games, {many[part]:.0f} MB for 10,000")
    assert all(many[part] <= 1.05 * few[part] for part in few)
