"""What commands print, and how they end."""

import codecs
import io
import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import IntEnum
from typing import Any, TextIO

from dampfross.engine.checks import Problem, Severity
from dampfross.engine.map import Hex, Side
from dampfross.engine.messages import tr

_CONTROLS = re.compile("[\0-\t\x0b-\x1f\x7f-\x9f]")
_PLAIN_SIGNS = {
    **dict.fromkeys("−–—", "-"),
    **dict.fromkeys("“”„″", '"'),
    **dict.fromkeys("‘’‚′", "'"),
    **dict.fromkeys("•·●", "*"),
    **dict.fromkeys("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{EM SPACE}", " "),
    "…": "...",
    "×": "x",
    "±": "+/-",
    "→": "->",
    "▸": ">",
    "○": "o",
    "°": " deg",
}

INTERRUPTED = 130
_LINE_EVERY = 5.0
"""Seconds between lines of progress, where they cannot replace each other."""


class Status(IntEnum):
    FINE = 0
    BAD_INPUT = 1
    WRONG_USAGE = 2


def allow_any_character() -> None:
    """Where a stream lacks a sign it gets a plain one, and for a letter an escape, not a crash."""
    codecs.register_error("dampfross-plain", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="dampfross-plain")


def _stand_in(fault: UnicodeError) -> tuple[str, int]:
    assert isinstance(fault, UnicodeEncodeError)
    lacking = fault.object[fault.start : fault.end]
    return "".join(_PLAIN_SIGNS.get(it) or ascii(it)[1:-1] for it in lacking), fault.end


def say(text: object = "", stream: TextIO | None = None) -> None:
    """Print users' text as text: a name cannot move the cursor or change the colours."""
    print(_CONTROLS.sub(lambda it: ascii(it[0])[1:-1], str(text)), file=stream)


def complain(text: object) -> None:
    say(text, sys.stderr)


def say_json(data: dict[str, Any]) -> None:
    print(json.dumps(data, indent=2))


def say_table(rows: Iterable[Sequence[object]]) -> None:
    table = list(rows)
    widths = [max(len(str(cell)) for cell in column) for column in zip(*table, strict=True)]
    for row in table:
        cells = (
            str(cell).rjust(width) if isinstance(cell, int) else str(cell).ljust(width)
            for cell, width in zip(row, widths, strict=True)
        )
        say(f"  {'  '.join(cells)}".rstrip())


def problem_line(problem: Problem) -> str:
    """`file:line: what is wrong and how to mend it [code]`"""
    if problem.severity is Severity.WARNING:
        text = tr("Warning: {message}", message=problem.printed)
    else:
        text = str(problem.printed)
    if problem.printed != problem.message:
        text = tr("{printed} In the file: {hexes}.", printed=text, hexes=_standard_names(problem))
    # The message about a missing file names it.
    place = "" if problem.code == "not-found" and problem.line is None else problem.place
    return f"{place}: {text} [{problem.code}]".removeprefix(": ")


def _standard_names(problem: Problem) -> list[object]:
    """Those of the hexes that the message names, since the file has no others."""
    named: list[object] = []
    problem.message.mapped(lambda it: named.append(it) if isinstance(it, Hex | Side) else None)
    return list(dict.fromkeys(named))


def problem_data(problem: Problem) -> dict[str, Any]:
    return {
        "file": problem.file,
        "severity": problem.severity.value,
        "code": problem.code,
        "message": str(problem.message),
        "line": problem.line,
        "hexes": [str(at) for at in problem.hexes],
    }


@contextmanager
def progress_display() -> Iterator[Callable[[str, float | None], None]]:
    """Gives a function that shows words and a share, or None for one that is not yet known."""
    if not sys.stderr.isatty():
        due, last = time.monotonic() + _LINE_EVERY, ""

        def add_line(words: str, _: float | None) -> None:
            nonlocal due, last
            if time.monotonic() >= due:
                due += _LINE_EVERY
                if words != last:
                    complain(last := words)

        yield add_line
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    columns = BarColumn(20), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=Console(stderr=True), transient=True) as display:
        bar = display.add_task("", total=None)
        yield lambda words, share: display.update(
            bar, description=words, completed=share, total=None if share is None else 1
        )
