"""Reading and checking the arguments that several commands have."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable, Sequence
from pathlib import Path

from dampfross.editor.cli.usage import UsageError
from dampfross.engine.messages import tr

_FOREIGN_ENDINGS = (".pdf", ".svg", ".png", ".jpg", ".jpeg", ".tmx", ".tmj", ".html", ".csv")


def whole_number(text: str) -> int:
    if not re.fullmatch("[-+]?[0-9]{1,99}", text.strip()):
        raise ArgumentTypeError(tr("Write a whole number, in digits only."))
    return int(text)


def whole_number_in(allowed: Sequence[int]) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch("[0-9]{1,9}", text.strip()) and int(text) in allowed:
            return int(text)
        raise ArgumentTypeError(
            tr("Write a whole number from {least} to {most}.", least=allowed[0], most=allowed[-1])
        )

    return read


def number_between(least: int, most: int) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if least <= (number := float(text.replace(",", "."))) <= most:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(
            tr("Write a number from {least} to {most}.", least=least, most=most)
        )

    return read


def refuse_foreign_ending(output: str | None, option: str = "-o") -> None:
    """Any ending will do for a map or a game, but for one that promises something else."""
    if (ending := Path(output or "").suffix.lower()) in _FOREIGN_ENDINGS:
        raise UsageError(
            tr(
                "{option} does not write {ending} files here. End the name in .yaml.",
                option=option,
                ending=ending,
            )
        )
