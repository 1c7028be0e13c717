"""One thing that is wrong with a document."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from dampfross.engine.map import Hex, HexNames
from dampfross.engine.messages import DampfrossError, Message

Pointer: TypeAlias = tuple[str | int, ...]
"""The way to a value in a document, by key and index: `("cities", 3, "at")`."""


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True)
class Problem:
    """What is wrong, and where: on the board, in the document, and in its file if it has one."""

    severity: Severity
    message: Message
    pointer: Pointer = ()
    hexes: tuple[Hex, ...] = ()
    file: str | None = None
    line: int | None = None
    names: HexNames | None = field(default=None, compare=False, kw_only=True)
    """Those printed on the map, if it has its own."""

    @property
    def printed(self) -> Message:
        """The message with the hexes' printed names. `message` has those of the file."""
        return self.names.worded(self.message) if self.names else self.message

    @property
    def code(self) -> str:
        return self.message.code

    @property
    def place(self) -> str:
        """`file:line`, as far as they are known."""
        return ":".join(str(part) for part in (self.file, self.line) if part is not None)

    def __str__(self) -> str:
        return f"{self.place}: {self.printed}" if self.place else str(self.printed)


class ProblemError(DampfrossError):
    """A document cannot be read or played. `problems` says why, and holds at least one error."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(errors(self.problems)[0].message)
        self.args = (self.problems,)

    def __str__(self) -> str:
        return "\n".join(map(str, errors(self.problems)))


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity is Severity.ERROR]


def error(message: Message, pointer: Pointer = (), hexes: Iterable[Hex] = ()) -> Problem:
    return Problem(Severity.ERROR, message, pointer, tuple(hexes))


def warning(message: Message, pointer: Pointer = (), hexes: Iterable[Hex] = ()) -> Problem:
    return Problem(Severity.WARNING, message, pointer, tuple(hexes))


def bars_only_new_games(problem: Problem) -> bool:
    """A scenario can hand out track where nobody could begin, so its game goes on regardless."""
    return problem.code == "no-way-out"
