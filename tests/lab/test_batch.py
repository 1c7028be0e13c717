"""Workers, their deaths, and stopping early."""

import multiprocessing
import os
import signal
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from dampfross.editor.cli.lab_data import results_data
from dampfross.engine.lab import Batch, findings, pool, time_limit
from dampfross.engine.lab.batch import Throughput
from dampfross.engine.lab.time_limit import play_in_time
from tests.editing.support import wait_until
from tests.lab.support import TWINS, AtOnce, experiment_on, own_bot, played, ringed

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs fork and signals")
DIE = "os.kill(os.getpid(), signal.SIGKILL)"


def figures(results, tmp_path):
    results.table.save(tmp_path / "games.csv")
    heat = [(it.track.tolist(), it.trains.tolist()) for it in results.tallies]
    data = results_data(results, findings(results), {}) | {"seconds": 0, "games_wanted": 0}
    return data, heat, (tmp_path / "games.csv").read_bytes()


def forked():
    """Much quicker to start than the lab's own workers."""
    return ProcessPoolExecutor(2, multiprocessing.get_context("fork"))


def test_the_figures_are_the_same_on_any_workers_even_if_one_is_killed(tmp_path):
    experiment, killed = experiment_on(TWINS, ringed(), games=24), []
    others = set(multiprocessing.active_children())

    def kill_one(batch):
        # At the first game back: if game 1 is slow, all are counted at once at the end.
        if (batch.results.games or batch._out_of_order) and not killed:
            killed.append((set(multiprocessing.active_children()) - others).pop())
            assert batch.running
            killed[0].kill()

    expected = figures(played(experiment), tmp_path)
    with ThreadPoolExecutor(3) as threads:
        assert figures(Batch(experiment, threads, 3).run(), tmp_path) == expected
        assert threads.submit(int).result() == 0, "the caller's executor was shut down"
    assert figures(Batch(experiment, jobs=2).run(kill_one), tmp_path) == expected
    assert killed


def test_only_the_games_that_kill_their_worker_are_lost(tmp_path):
    bot = own_bot(tmp_path, f"if self.seat == 0 and game.players[0].start == 'East': {DIE}")
    harmless = experiment_on(bots=["random", "greedy"], games=8)
    firsts = [harmless.game(n + 1).players[0] for n in range(8)]
    deadly = [n for n, it in enumerate(firsts, 1) if (it.bot, it.start) == ("random", "East")]
    tally = Batch(replace(harmless, bots=[bot, "greedy"]), forked, 2).run().tallies[0]
    assert deadly
    assert (tally.games, tally.causes) == (8, {"worker-died": len(deadly)})
    assert [it.number for it in tally.failures] == deadly[:3]


def test_a_bot_that_always_kills_its_worker_ends_the_batch(tmp_path):
    experiment = experiment_on(bots=[own_bot(tmp_path, DIE), "greedy"], games=1000)
    results = Batch(experiment, forked, 2).run()
    assert (results.games, results.tallies[0].finished) == (3, 0)
    assert [it.message.code for it in findings(results)] == ["given-up", "worker-died"]


def test_a_broken_executor_of_the_callers_ends_the_batch_with_the_results_so_far():
    class Frail(AtOnce):
        def submit(self, function, packed, numbers):
            if numbers.start > 2:
                raise BrokenExecutor("the cluster is down")
            return super().submit(function, packed, numbers)

    results = Batch(experiment_on(), Frail(), 1).run()
    assert results.games == 2
    assert "the cluster is down" in str(results.given_up)


@pytest.mark.parametrize("hang", ["time.sleep(999)", "while True: pass"])
def test_a_bot_that_hangs_is_named_and_does_not_outlive_the_batch(tmp_path, monkeypatch, hang):
    monkeypatch.setattr(pool, "GAME_TIMEOUT", 0.3)
    bot = own_bot(tmp_path, hang)
    with (tmp_path / "mine.py").open("a") as file:
        # Nothing to compile, and no alarm, as on Windows.
        file.write("Mine.__bases__ = (BOTS['random'],)\nvars(signal).pop('SIGALRM', None)\n")
    experiment = experiment_on(bots=[bot, "random"], games=1000)
    others, workers = set(multiprocessing.active_children()), set()

    def stop_at_the_first(batch):
        workers.update(set(multiprocessing.active_children()) - others)
        if batch.results.tallies[0].causes["bot-raised"]:
            batch.cancel()

    results = Batch(experiment, jobs=1).run(stop_at_the_first)
    failure = next(it for it in results.tallies[0].failures if it.why.code == "bot-raised")
    assert str(failure.why).startswith("The bot own-Mine, playing Red, was stopped in move")
    assert str(failure.why).endswith("(mine.py:6)")
    assert failure.moves
    assert workers
    wait_until(lambda: not workers & set(multiprocessing.active_children()), 5)


def hold_up_all_threads():
    time_limit._GRACE = 0.2
    return play_in_time(partial(sum, range(10**18)))


def test_a_game_that_holds_up_all_threads_ends_its_worker(monkeypatch):
    monkeypatch.setattr(pool, "GAME_TIMEOUT", 0.1)
    with pool.LabPool(1) as workers, pytest.raises(BrokenExecutor):
        workers.submit(hold_up_all_threads).result()


@pytest.mark.parametrize("stop", [Batch.cancel, lambda _: signal.raise_signal(signal.SIGINT)])
def test_stopping_keeps_the_figures_of_a_shorter_batch(stop, tmp_path):
    results = Batch(experiment_on(games=10_000), AtOnce(), 1).run(stop)
    assert 0 < results.games < 100
    shorter = played(experiment_on(games=results.games))
    assert figures(results, tmp_path) == figures(shorter, tmp_path)
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_the_time_left_leaves_out_the_wait_for_the_first_game(monkeypatch):
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("dampfross.engine.lab.batch.time", clock)
    pace = Throughput()
    clock.now = 10
    assert pace.seconds_for(1000) is None
    pace.note(1, 10)
    clock.now = 12
    pace.note(100, 2)
    assert pace.seconds_for(1000) == 20


def test_a_batch_that_is_stopped_and_goes_on_has_the_figures_of_an_unbroken_one(tmp_path):
    experiment = experiment_on(games=24)
    batch, stops = Batch(experiment, lambda: ThreadPoolExecutor(2), jobs=2), []
    while not batch.results.complete:
        batch.go_on()
        batch.run(lambda it: it.results.games > max(stops, default=0) and it.cancel())
        stops.append(batch.results.games)
    assert len(stops) > 1
    assert not batch.can_go_on
    assert figures(batch.results, tmp_path) == figures(played(experiment), tmp_path)
