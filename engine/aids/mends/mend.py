"""A mend, and the trial that it must pass."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from dampfross.engine.checks import Problem, check_map, errors
from dampfross.engine.map import Hex, Map
from dampfross.engine.map.editing import EditError
from dampfross.engine.messages import Message

Attempts: TypeAlias = Callable[[], Iterable[Map]]
"""Makes mended maps, the most fitting first. Any search happens only then."""
Offer: TypeAlias = tuple[Message, Attempts]

_MOST_ATTEMPTS = 8


@dataclass(frozen=True)
class Mend:
    """One way to put one problem of one map right."""

    title: Message
    _map: Map
    _problem: Problem
    _attempts: Attempts

    def apply(self) -> Map:
        """The map without the problem and with no new error. Raises `EditError` if none is found.

        An attempt that leaves one problem fewer is better than one that trades it for another.
        """
        before = check_map(self._map)
        known = Counter(problem.code for problem in errors(before))
        refusal = Message("no-mend", "No way was found to mend this. Please do it by hand.")
        passable = None
        for map in islice(self._attempts(), _MOST_ATTEMPTS):
            after = check_map(map)
            if new := Counter(problem.code for problem in errors(after)) - known:
                refusal = Message(
                    "mend-harms",
                    "That would bring another error: {error}",
                    error=next(it.message for it in after if it.code in new),
                )
            elif self._left_in(after) < self._left_in(before):
                if len(after) < len(before):
                    return map
                passable = passable or map
        if passable is None:
            raise EditError(refusal)
        return passable

    def _left_in(self, problems: list[Problem]) -> int:
        return sum(problem.message == self._problem.message for problem in problems)


def index_of(problem: Problem, step: int = 1) -> int:
    """The index at this step of the problem's pointer."""
    return int(problem.pointer[step])


def nearest_hexes(map: Map, at: Hex, fits: Callable[[Hex], bool]) -> Iterator[Hex]:
    """The hexes of the sheet that fit, nearest to `at` first."""
    return filter(fits, sorted(map.grid, key=lambda other: map.layout.distance(at, other)))
