"""Settings of Python itself that save time. They must come before any large import."""

import builtins
import gc
import os


def tune_python() -> None:
    # NumPy would start a thread for every core as it loads, and our arrays are too small for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing and reading make many objects and little garbage.
    gc.set_threshold(20_000)


def import_plainly() -> None:
    """Once Qt is loaded. For `__feature__`, which we do not use, it reads every module's source."""
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
