"""Slow work in another process, because a busy Python thread would hold up every repaint."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import cache, partial
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from dampfross.engine.messages import language
from dampfross.engine.processes import initialise_worker

Result = TypeVar("Result")


class Worker:
    """One process, started when first needed and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()

    def submit(self, job: Callable[[], Result]) -> "Future[Result]":
        if self._pool:
            with suppress(BrokenProcessPool):
                return self._pool.submit(job)
        # Forking a process that runs Qt is not safe.
        spawn = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, spawn, initialise_worker, (language(),))
        others = set(multiprocessing.active_children())
        with _sigint_blocked():
            future = self._pool.submit(job)
        self._processes = set(multiprocessing.active_children()) - others
        return future

    def stop(self) -> None:
        """Close it, without letting its job finish."""
        self.close()
        while self._processes:
            self._processes.pop().kill()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """Processes started within ignore Ctrl+C, even before they reach `initialise_worker`."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class Workers:
    """The editor's two processes: a thinking bot never delays the checks of a map."""

    def __init__(self) -> None:
        self.checks = Worker()
        self.bots = Worker()

    def close(self) -> None:
        self.checks.close()
        self.bots.close()


class _Relay(QObject):
    """Brings answers from the pool's thread, where to touch a query as it is deleted is fatal."""

    returned = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.returned.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    def send(self, query: "Query", future: "Future[Any]") -> None:
        with suppress(RuntimeError):  # The program has ended.
            self.returned.emit(query, future)

    def _receive(self, query: "Query", future: "Future[Any]") -> None:
        if isValid(query):
            query._deliver(future)


_relay = cache(_Relay)


class Query(QObject):
    """A question put to a worker again and again, of which only the latest answer matters.

    The function should come from a module without Qt, so that the worker need not load it.
    """

    answered = Signal(object)
    failed = Signal(object)
    """The job raised this exception."""

    def __init__(self, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._worker = worker
        self._wanted: Callable[[], Any] | None = None
        self._running: Callable[[], Any] | None = None
        self._retried = False

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def ask(self, function: Callable[..., Any], *arguments: object) -> None:
        """Replace any earlier question with this one."""
        self._wanted = partial(function, *arguments)
        self._retried = False
        self._start()

    def cancel(self) -> None:
        self._wanted = None

    def _start(self) -> None:
        if self._wanted and not self._running:
            self._running = self._wanted
            self._worker.submit(self._running).add_done_callback(partial(_relay().send, self))

    def _deliver(self, future: "Future[Any]") -> None:
        job, self._running = self._running, None
        if future.cancelled():
            return
        error = future.exception()
        if job is not self._wanted:
            self._start()
        elif isinstance(error, BrokenProcessPool) and not self._retried:
            self._retried = True
            self._start()
        elif error:
            self._wanted = None
            self.failed.emit(error)
        else:
            self._wanted = None
            self.answered.emit(future.result())
