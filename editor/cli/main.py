"""The `dampfross` command."""

import os
import sys
from collections.abc import Sequence

from dampfross.editor.cli.tuning import tune_python


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    tune_python()
    try:
        # Imported here, so that Ctrl+C is quiet from the first moment.
        from dampfross.editor.cli.commands import run

        status = run(sys.argv[1:] if argv is None else list(argv))
        if sys.stdout:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes once more as it ends, which must not fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def windowed() -> int:
    """The editor alone, for a double click. On Windows it has no console to complain on."""
    if sys.stderr:
        return main()
    tune_python()
    from dampfross.editor.cli.no_console import run_editor

    return run_editor(sys.argv[1:])
