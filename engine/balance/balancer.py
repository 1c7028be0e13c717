"""A search being carried out on workers, in its time, and then tested on fresh seeds."""

import queue
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from functools import partial
from statistics import mean
from typing import Any

from dampfross.engine.balance.scope import Scope, players_for
from dampfross.engine.balance.search import SEARCHING, Mend, Search
from dampfross.engine.balance.trials import Rotation
from dampfross.engine.game import Board
from dampfross.engine.lab import Batch, Experiment, Results, Variant
from dampfross.engine.lab.batch import deferred_interrupt
from dampfross.engine.lab.experiment import USUAL_BOT
from dampfross.engine.lab.pool import LabPool, cores
from dampfross.engine.messages import DampfrossError, Message, tr
from dampfross.engine.rules import PLAYER_COUNTS

MOST_FRESH_GAMES = 2000
_ENOUGH = 12_000
"""Games for each number of players. A fast computer is done early."""
_STARTING = 5.0
"""The seconds before the first game that count. Compiling the bots, the first time, does not."""
_MARGIN = 1.5


class Balancer:
    """Call `run`, or else `advance` while it is `running`.

    It takes `seconds`, or if `games` are given plays so many; then the same seed gives the same
    mends. Raises `DampfrossError` if nobody can play the board.
    """

    def __init__(
        self,
        board: Board,
        scope: Scope | None = None,
        *,
        seconds: float | None = None,
        games: int | None = None,
        seed: int = 0,
        jobs: int | None = None,
    ) -> None:
        board.check_new_game()
        self.board, self.scope, self.seed = board, scope or Scope(players_for(board.map)), seed
        if not self.scope.players or not set(self.scope.players) <= set(PLAYER_COUNTS):
            raise DampfrossError(Message("bad-count", "A game has 2 to 6 players."))
        self.seconds, self._games = seconds or self.scope.usual_seconds, games
        self.search = Search(board.map, board.rules, self.scope, seed, self._games_in_all)
        self.running = True
        self.elapsed = 0.0
        self._jobs = jobs or cores()
        self._pool: Executor | None = None
        self._steps = self.search.steps()
        self._tasks: list[Callable[[], Any]] = []
        self._waiting: deque[int] = deque()
        self._answers: dict[int, Any] = {}
        self._pending: dict[Future[tuple[Any, float]], int] = {}
        self._returned: queue.SimpleQueue[Future[tuple[Any, float]]] = queue.SimpleQueue()
        self._paces: list[float] = []
        """The seconds that a game took in each rotation."""
        self._batches: dict[int, Batch] = {}
        self._is_overtime = self._has_begun = self._has_failed = False
        self._last_tick = time.monotonic()

    @property
    def mends(self) -> list[Mend]:
        return self.search.mends

    @property
    def fresh(self) -> dict[int, Results]:
        """By the number of players, once the search is over: the map as it is, then each mend."""
        return {players: it.results for players, it in self._batches.items()}

    @property
    def is_searching(self) -> bool:
        return not self._batches

    @property
    def progress(self) -> float | None:
        """From 0 to 1, or None before the first game."""
        if self._is_overtime or (self._games and self._batches):
            return min(it.games / it.experiment.games for it in self.fresh.values())
        if not self._paces and self.is_searching:
            return None
        return min(
            self.search.played / self._games if self._games else self.elapsed / self.seconds, 1
        )

    def __str__(self) -> str:
        if self.progress is None:
            return tr("Getting the bots ready. The very first time, that can take a minute.")
        if self.is_searching:
            words = tr(
                "Searching: {games} games, {n} changes tried",
                games=self.search.played + self._under_way(),
                n=self.search.tried,
            )
        else:
            games = min(it.games for it in self.fresh.values())
            words = tr("Testing on fresh seeds: {games} games each", games=games)
        if self._games or self._is_overtime or not self.running:
            return words
        left = max(round(self.seconds - self.elapsed), 1)
        return tr("{done}, about {n} s left", done=words, n=left)

    def run(self, watch: Callable[["Balancer"], object] | None = None) -> "Balancer":
        """To the end, or until Ctrl+C. `watch` is called again and again."""
        try:
            with deferred_interrupt() as pressed:
                while self.running and not pressed.is_set():
                    self.advance(0.1)
                    if watch:
                        watch(self)
        finally:
            self.cancel()
        return self

    def advance(self, wait: float = 0) -> None:
        """Take in what has come, waiting so many seconds for it, and hand out more."""
        if not self.running:
            return
        try:
            (self._search_on if self.is_searching else self._test_on)(wait)
        except BaseException:
            self._has_failed = True
            self.cancel()
            raise
        now = time.monotonic()
        self.elapsed += now - self._last_tick
        self._last_tick = now
        if self.is_searching and not self._paces:
            self.elapsed = min(self.elapsed, _STARTING)

    def cancel(self) -> None:
        """Stop now. The best so far stays."""
        self.running = False
        self._waiting.extendleft(self._pending.values())
        self._pending.clear()
        for batch in self._batches.values():
            batch.cancel()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    @property
    def can_go_on(self) -> bool:
        is_unfinished = self.is_searching or any(it.can_go_on for it in self._batches.values())
        return is_unfinished and not (self.running or self._has_failed)

    def go_on(self) -> None:
        """Take it up after `cancel`. Once the time is over, this tests with more games."""
        if self.can_go_on:
            self.running, self._last_tick = True, time.monotonic()
            self._is_overtime = not self.is_searching and self._is_time_up()
            for batch in self._batches.values():
                batch.go_on(self._executor())

    def _is_time_up(self) -> bool:
        return not self._games and self.elapsed >= self.seconds - _MARGIN

    def _under_way(self) -> int:
        return sum(len(it.cash) for it in self._answers.values() if isinstance(it, Rotation))

    def _games_in_all(self) -> float:
        if self._games or not self._paces:
            return self._games or 1
        # A worker's first games also load the bots.
        pace = mean(sorted(self._paces)[: -self._jobs] or self._paces)
        to_come = max(self.seconds - self.elapsed, 0) * self._jobs / pace
        return min(self.search.played + to_come, _ENOUGH * len(self.scope.players))

    def _executor(self) -> Executor:
        self._pool = self._pool or LabPool(self._jobs)
        return self._pool

    def _search_on(self, wait: float) -> None:
        if len(self._answers) == len(self._tasks):
            answers = [self._answers[n] for n in range(len(self._tasks))]
            self._answers, self._tasks = {}, []
            try:
                step = self._steps.send(answers) if self._has_begun else next(self._steps)
            except StopIteration:
                self._begin_test()
                return
            self._tasks, self._has_begun = list(step), True
            self._waiting = deque(range(len(self._tasks)))
        try:
            self._submit()
            with suppress(queue.Empty):
                self._collect(self._returned.get(timeout=wait if self._pending else 0))
                while True:
                    self._collect(self._returned.get_nowait())
            self._submit()
        except BrokenExecutor as fault:
            message = Message("executor-broken", "The executor broke down: {why}", why=str(fault))
            raise DampfrossError(message) from fault

    def _submit(self) -> None:
        while self._waiting and len(self._pending) < 2 * self._jobs:
            future = self._executor().submit(partial(_timed, self._tasks[self._waiting[0]]))
            self._pending[future] = self._waiting.popleft()
            future.add_done_callback(self._returned.put)

    def _collect(self, future: "Future[tuple[Any, float]]") -> None:
        if future in self._pending:
            answer, seconds = future.result()
            self._answers[self._pending.pop(future)] = answer
            if isinstance(answer, Rotation):
                self._paces.append(seconds / len(answer.cash))

    def _begin_test(self) -> None:
        variants = [Variant(tr("Your map"), self.board)]
        variants += [Variant(it.means.words, Board(it.map, self.board.rules)) for it in self.mends]
        games = MOST_FRESH_GAMES
        if self._games:
            share = (1 - SEARCHING) / len(variants) / len(self.scope.players)
            games = min(max(round(share * self._games), 1), games)
        for players in self.scope.players:
            table = Experiment(variants, [USUAL_BOT] * players, games, self.seed, skill_games=False)
            self._batches[players] = Batch(table, self._executor(), self._jobs)

    def _test_on(self, wait: float) -> None:
        batches = [it for it in self._batches.values() if it.running]
        for batch in batches:
            batch.advance(wait / len(batches))
        has_figures = all(it.games for it in self.fresh.values())
        if not any(it.running for it in batches) or (
            has_figures and self._is_time_up() and not self._is_overtime
        ):
            self.cancel()


def _timed(task: Callable[[], Any]) -> tuple[Any, float]:
    began = time.perf_counter()
    return task(), time.perf_counter() - began
