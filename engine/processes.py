"""Worker initialiser."""

import multiprocessing
import os
import signal
import threading

from dampfross.engine.messages import set_language


def initialise_worker(language: str) -> None:
    """Use the parent's language, ignore Ctrl+C, and exit with the parent, even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    set_language(language)
    parent = multiprocessing.parent_process()

    def wait_and_exit() -> None:
        if parent:
            parent.join()
            os._exit(0)

    threading.Thread(target=wait_and_exit, daemon=True).start()
