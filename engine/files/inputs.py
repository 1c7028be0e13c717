"""The files that a command has read, so that it does not write over them.

Whoever reads a user's file notes it, and the one writer asks before each file.
"""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from dampfross.engine.checks import Problem
from dampfross.engine.messages import DampfrossError, Message

_inputs: ContextVar[dict[str, Sequence[Problem]] | None] = ContextVar("inputs", default=None)


class OverwriteError(DampfrossError):
    """An output would replace an input."""


@contextmanager
def protecting_inputs() -> Iterator[dict[str, Sequence[Problem]]]:
    """No file that is read within can be written within. Elsewhere, as in the editor, it can.

    Yields the files as they are read, each with the warnings about its encoding.
    """
    inputs: dict[str, Sequence[Problem]] = {}
    token = _inputs.set(inputs)
    try:
        yield inputs
    finally:
        _inputs.reset(token)


def note_input(path: str | os.PathLike[str], warnings: Sequence[Problem] = ()) -> None:
    if (inputs := _inputs.get()) is not None:
        inputs[os.fspath(path)] = warnings


def allow_overwriting(path: str) -> None:
    """For a command whose very purpose is to rewrite this input."""
    if inputs := _inputs.get():
        for same in [it for it in inputs if _is_same_file(it, path)]:
            del inputs[same]


def refuse_overwriting(path: str | os.PathLike[str]) -> None:
    if any(_is_same_file(it, path) for it in _inputs.get() or ()):
        raise OverwriteError(
            Message(
                "unwritable",
                "That would overwrite {file}. Choose another name.",
                file=os.path.normpath(path),
            )
        )


def _is_same_file(one: str, other: str | os.PathLike[str]) -> bool:
    try:
        return Path(one).samefile(other)
    except (OSError, ValueError):
        return False
