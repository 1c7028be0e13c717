"""Settings of Python itself that save time. They must come before any large import."""

import gc
import os


def tune_python() -> None:
    # NumPy would start a thread for every core as it loads, and our arrays are too small for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Importing and reading make many objects and little garbage.
    gc.set_threshold(20_000)
