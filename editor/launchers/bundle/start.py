"""Where the self-contained program begins, with a console or without."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # The bots were compiled for any processor of this kind, and not for the builder's own.
    os.environ["NUMBA_CPU_NAME"] = "generic"
    multiprocessing.freeze_support()

    from dampfross.editor.cli.main import windowed

    sys.exit(windowed())
