"""Manners for worker processes."""

import multiprocessing
import os
import signal
import threading

from dampfross.engine.messages import set_language


def follow_parent(language: str) -> None:
    """Speak the parent's language, leave Ctrl+C to it, and end with it, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    set_language(language)
    parent = multiprocessing.parent_process()

    def wait_and_exit() -> None:
        if parent:
            parent.join()
            os._exit(0)

    threading.Thread(target=wait_and_exit, daemon=True).start()
