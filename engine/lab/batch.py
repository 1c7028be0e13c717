"""Submitting games to workers, collecting their results, and estimating the time left."""

import pickle
import queue
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

from dampfross.engine.lab.chunks import Chunk, lost_chunk, play_chunk
from dampfross.engine.lab.experiment import Experiment
from dampfross.engine.lab.pool import LabPool, cores
from dampfross.engine.lab.results import Results
from dampfross.engine.messages import Message, tr

_SUSPECT = 2
"""Games that were under way at so many deaths are played alone, to find the one at fault."""
_GIVE_UP_AFTER = 3
"""So many games in a row that no worker survives end the batch."""
_BACKLOG = 64
"""For each job, so many chunks may wait for an earlier one."""
_CHUNK_SECONDS = 0.25
_LARGEST_CHUNK = 100


class Progress(NamedTuple):
    """Counts the games of all variants."""

    played: int
    wanted: int
    seconds_left: float | None

    def __str__(self) -> str:
        """
        >>> print(Progress(250, 1000, 12.4))
        250 of 1000 games, about 12 s left
        """
        if not self.played:
            return tr("Getting the bots ready. The very first time, that can take a minute.")
        done = tr("{played} of {wanted} games", played=self.played, wanted=self.wanted)
        if self.seconds_left is None:
            return done
        if self.seconds_left < 100:
            return tr("{done}, about {n} s left", done=done, n=max(round(self.seconds_left), 1))
        return tr("{done}, about {n} min left", done=done, n=round(self.seconds_left / 60))


class Throughput:
    """Leaves out the time before the first result, in which workers start and bots compile."""

    def __init__(self, elapsed: float = 0) -> None:
        self.chunk_size = 1
        self._began = time.monotonic() - elapsed
        self._warm_since: float | None = None
        self._games = 0

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    def note(self, games: int, seconds: float) -> None:
        """A worker took so long for so many games."""
        fitting = round(_CHUNK_SECONDS * games / max(seconds, 1e-6))
        self.chunk_size = max(min(fitting, 4 * games, _LARGEST_CHUNK), 1)
        if self._warm_since is None:
            self._warm_since = time.monotonic()
        else:
            self._games += games

    def seconds_for(self, games: int) -> float | None:
        """None while it is too early to say."""
        warm = 0 if self._warm_since is None else time.monotonic() - self._warm_since
        return games * warm / self._games if self._games and warm >= 1 else None


class _Task(NamedTuple):
    numbers: range
    deaths: int = 0


class Batch:
    """An experiment being played. Call `run`, or else `advance` while it is `running`.

    Games are counted in the order of their numbers, so the figures do not depend on the workers,
    and a batch that is cancelled has the figures of a shorter one.

    `executor` is one of the caller's, who also shuts it down, or a function that makes one, which
    is called again after a worker's death. `jobs` is how many workers it has.
    """

    def __init__(
        self,
        experiment: Experiment,
        executor: Executor | Callable[[], Executor] | None = None,
        jobs: int | None = None,
    ) -> None:
        self.results = Results(experiment)
        self.running = True
        self._jobs = min(jobs or cores(), experiment.games)
        self._source = executor or partial(LabPool, self._jobs)
        self._executor: Executor | None = None
        self._packed = pickle.dumps(experiment)
        self._throughput = Throughput()
        self._next = 1
        self._retries: list[_Task] = []
        self._pending: dict[Future[Chunk], _Task] = {}
        self._returned: queue.SimpleQueue[Future[Chunk]] = queue.SimpleQueue()
        self._out_of_order: dict[int, Chunk] = {}
        self._lost: list[int] = []

    @property
    def progress(self) -> Progress:
        each, wanted = len(self.results.tallies), self.results.experiment.games
        left = self._throughput.seconds_for(wanted - self.results.games)
        return Progress(each * self.results.games, each * wanted, left)

    def run(self, watch: Callable[["Batch"], object] | None = None) -> Results:
        """Play to the end, or until Ctrl+C or `cancel`. `watch` is called again and again."""
        try:
            with deferred_interrupt() as pressed:
                while self.running and not pressed.is_set():
                    self.advance(0.1)
                    if watch:
                        watch(self)
        finally:
            self.cancel()
        return self.results

    def advance(self, wait: float = 0) -> None:
        """Take in what has come, waiting so many seconds for the first, and hand out more."""
        if not self.running:
            return
        self._submit()
        with suppress(queue.Empty):
            self._collect(self._returned.get(timeout=wait))
            while self.running:
                self._collect(self._returned.get_nowait())
        while chunk := self._out_of_order.pop(self.results.games + 1, None):
            self.results.add(chunk)
        self.results.seconds = self._throughput.elapsed
        if self.results.complete or self.results.given_up:
            self.cancel()
        self._submit()

    def cancel(self) -> None:
        """Stop now. The results so far stay."""
        self.running = False
        self._drop_executor()

    @property
    def can_go_on(self) -> bool:
        return not (self.running or self.results.complete or self.results.given_up)

    def go_on(self, executor: Executor | None = None) -> None:
        """Take up a cancelled batch. It ends with the figures of one that was never stopped.

        `executor` takes the place of the caller's earlier one.
        """
        if self.can_go_on:
            self._source = executor or self._source
            self.running, self._next = True, self.results.games + 1
            self._retries, self._out_of_order, self._lost = [], {}, []
            self._throughput = Throughput(self.results.seconds)

    def _submit(self) -> None:
        while self.running and (task := self._next_task()):
            if not self._executor:
                source = self._source
                self._executor = source if isinstance(source, Executor) else source()
            try:
                future = self._executor.submit(play_chunk, self._packed, task.numbers)
            except (BrokenExecutor, OSError) as fault:
                future = Future()
                future.set_exception(BrokenExecutor(fault))
            self._pending[future] = task
            future.add_done_callback(self._returned.put)

    def _next_task(self) -> _Task | None:
        under_way = self._pending.values()
        if len(under_way) >= 2 * self._jobs or any(it.deaths >= _SUSPECT for it in under_way):
            return None
        if self._retries:
            self._retries.sort(key=lambda task: task.numbers.start)
            return (
                None if self._retries[0].deaths >= _SUSPECT and under_way else self._retries.pop(0)
            )
        left = self.results.experiment.games + 1 - self._next
        if not left or len(self._out_of_order) > _BACKLOG * self._jobs:
            return None
        # Towards the end chunks shrink, so that all workers finish together.
        size = min(self._throughput.chunk_size, max(left // (2 * self._jobs), 1))
        self._next += size
        return _Task(range(self._next - size, self._next))

    def _collect(self, future: "Future[Chunk]") -> None:
        if not (task := self._pending.pop(future, None)):
            return
        fault = RuntimeError("cancelled") if future.cancelled() else future.exception()
        if fault is None:
            self._out_of_order[task.numbers.start] = future.result()
            self._throughput.note(len(task.numbers), future.result().seconds)
        elif not isinstance(fault, BrokenExecutor):
            self._retry(task, repr(fault))
        elif isinstance(self._source, Executor):
            self.results.given_up = Message(
                "executor-broken", "The executor broke down: {why}", why=str(fault)
            )
        else:
            why = Message("process-died", "its process ended abruptly")
            for victim in [task, *self._pending.values()]:
                self._retry(victim, why)
            self._drop_executor()

    def _retry(self, task: _Task, why: object) -> None:
        numbers, deaths = task.numbers, task.deaths + 1
        if deaths < _SUSPECT:
            self._retries.append(_Task(numbers, deaths))
        elif deaths == _SUSPECT:
            self._retries += [_Task(range(it, it + 1), deaths) for it in numbers]
        else:
            self._mark_lost(numbers.start, why)

    def _mark_lost(self, number: int, why: object) -> None:
        message = Message("worker-died", "No worker came back from the game: {why}.", why=why)
        self._out_of_order[number] = lost_chunk(self.results.experiment, number, message)
        self._lost = [*self._lost, number] if number - 1 in self._lost else [number]
        if len(self._lost) == _GIVE_UP_AFTER:
            self.results.given_up = Message(
                "given-up",
                "The lab gave up, because no worker came back from {n} games in a row.",
                n=_GIVE_UP_AFTER,
            )

    def _drop_executor(self) -> None:
        if self._executor is self._source:
            for future in self._pending:
                future.cancel()
        elif self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = None
        self._pending.clear()


@contextmanager
def deferred_interrupt() -> Iterator[threading.Event]:
    """An exception at any moment could leave a chunk half counted."""
    pressed = threading.Event()
    in_main = threading.current_thread() is threading.main_thread()
    if not in_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield pressed
        return
    signal.signal(signal.SIGINT, lambda *_: pressed.set())
    try:
        yield pressed
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
