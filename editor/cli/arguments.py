"""Reading the arguments that several commands have, and saying what is wrong with them."""

import argparse
import re
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from dampfross.editor.cli.terminal import Status, complain
from dampfross.engine.checks.wording import nearest
from dampfross.engine.files.inputs import refuse_overwriting
from dampfross.engine.messages import DampfrossError, Message, tr, trc

# argparse asks gettext for its own words, but Python comes with no translation of them.
vars(argparse)["_"] = lambda words: words and trc("argparse", words)
_FOREIGN_ENDINGS = (".pdf", ".svg", ".png", ".jpg", ".jpeg", ".tmx", ".tmj", ".html", ".csv")


class UsageError(Exception):
    """The words of a command do not go together. Its parser tells the user."""


class Parser(argparse.ArgumentParser):
    """Has examples in its help, and meets a mistake with a few lines that show the way."""

    def __init__(self, examples: Sequence[str], **settings: Any) -> None:
        super().__init__(
            epilog="\n".join([tr("examples:"), *(f"  dampfross {it}" for it in examples)]),
            formatter_class=argparse.RawDescriptionHelpFormatter,
            # An abbreviation that works today would stand in the way of a new option.
            allow_abbrev=False,
            **settings,
        )
        # So that "--bbox -10,36,4,44" has a value, as it has anyway from Python 3.14 on.
        self._negative_number_matcher = re.compile(r"-\.?\d")

    def parse_known_args(self, args: Iterable[str] | None = None, namespace: Any = None) -> Any:
        """Left to itself, argparse would blame a command's stray words on the whole program."""
        options, stray = super().parse_known_args(None if args is None else [*args], namespace)
        if stray:
            self.error(self._about_stray(stray))
        return options, stray

    def _about_stray(self, words: list[str]) -> str:
        word = words[0].partition("=")[0]
        if word.startswith("--") and (likely := nearest(word, self._option_string_actions)):
            return tr("There is no option {word}. Did you mean {likely}?", word=word, likely=likely)
        return trc("argparse", "unrecognized arguments: %s") % " ".join(words)

    def error(self, message: str) -> NoReturn:
        line = trc("argparse", "%(prog)s: error: %(message)s\n")
        complain((self.format_usage() + line % {"prog": self.prog, "message": message}).rstrip())
        complain(tr("“{command} --help” explains it, with examples.", command=self.prog))
        self.exit(Status.WRONG_USAGE)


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


def check_output(output: str) -> None:
    """Before long work, so that nobody waits for a result that cannot be saved."""
    refuse_overwriting(output)
    try:
        fits = Path(output).parent.is_dir() and not Path(output).is_dir()
    except OSError:
        fits = False
    if not fits:
        raise DampfrossError(
            Message(
                "unwritable",
                "{file} cannot be saved: its folder is missing, or it is a folder itself.",
                file=output,
            )
        )
