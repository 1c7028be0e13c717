"""The lab's own worker processes."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from dampfross.engine.lab.time_limit import set_limit
from dampfross.engine.messages import language
from dampfross.engine.processes import initialise_worker

Result = TypeVar("Result")

GAME_TIMEOUT = 300.0
"""After so many seconds on one game, a bot is taken to hang."""
_MOST_ON_WINDOWS = 61
_THREAD_COUNTS = {"OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"}
_working = threading.Event()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class LabPool(ProcessPoolExecutor):
    """A pool whose workers drop their task when it is shut down, whatever a bot is doing."""

    def __init__(self, jobs: int) -> None:
        # Forking a process that runs Qt is not safe.
        spawn = multiprocessing.get_context("spawn")
        self._shutdown_pipe = spawn.Pipe(duplex=False)
        workers = min(jobs, _MOST_ON_WINDOWS) if os.name == "nt" else jobs
        super().__init__(
            workers, spawn, _initialise, (self._shutdown_pipe[0], language(), GAME_TIMEOUT)
        )

    def submit(self, fn: Callable[..., Result], /, *args: Any, **kwargs: Any) -> "Future[Result]":
        # This is when processes are started.
        with _child_environment():
            return super().submit(_work, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if cancel_futures:
            self._shutdown_pipe[1].close()
        super().shutdown(wait, cancel_futures=cancel_futures)


@contextmanager
def _child_environment() -> Iterator[None]:
    """Processes started within block Ctrl+C, and do not give numpy a thread for each core."""
    with ExitStack() as afterwards:
        for name in _THREAD_COUNTS - os.environ.keys():
            os.environ[name] = "1"
            afterwards.callback(os.environ.pop, name)
        if hasattr(signal, "pthread_sigmask"):
            heard = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            afterwards.callback(signal.pthread_sigmask, signal.SIG_SETMASK, heard)
        yield


def _initialise(shutdown_pipe: Connection, language: str, timeout: float) -> None:
    initialise_worker(language)
    with suppress(OSError):
        os.dup2(2, 1)  # What a bot prints must not get into a command's JSON.
    set_limit(timeout)

    def wait_and_exit() -> None:
        with suppress(EOFError, OSError):
            shutdown_pipe.recv()
        # Not between tasks: half a result would keep the parent waiting for the rest.
        _working.wait()
        os._exit(0)

    threading.Thread(target=wait_and_exit, daemon=True).start()


def _work(task: Callable[[], Result]) -> Result:
    _working.set()
    try:
        return task()
    finally:
        _freeze_heap()
        _working.clear()


@cache
def _freeze_heap() -> None:
    """What the first task loaded stays for good, so the collector need not look at it again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)
