"""Ctrl+C in the terminal, and the system's requests to end."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QTimer

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP")
_LISTEN_MS = 200


@contextmanager
def ending_on_signals() -> Iterator[None]:
    """A signal ends Qt's loop with the shell's usual status. A second one ends the process."""

    def end(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_DFL)
        status.append(128 + number)

    status: list[int] = []
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    # Under `nohup`, a closed terminal is no reason to end.
    heeded = [it for it in numbers if signal.getsignal(it) is not signal.SIG_IGN]
    before = {number: signal.signal(number, end) for number in heeded}
    # Python notices a signal only while it runs, which it does not while Qt waits for events.
    listener = QTimer(interval=_LISTEN_MS)
    listener.timeout.connect(lambda: status and QCoreApplication.exit(status[0]))
    listener.start()
    try:
        yield
    finally:
        listener.stop()
        for number, handler in before.items():
            signal.signal(number, handler)
