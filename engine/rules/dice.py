"""The dice that a roll is made with."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from dampfross.engine.messages import DampfrossError, Message

_NOTATION = re.compile(r"([1-9][0-9]?)[dDwW]([1-9][0-9]{0,2})")


@dataclass(frozen=True)
class Dice:
    """`count` dice with the same `faces`.

    >>> Dice.parse("2d6").best, Dice.parse([2, 3, 3, 4, 4, 5]).mean
    (12, 3.5)
    """

    count: int = 1
    faces: tuple[int, ...] = (1, 2, 3, 4, 5, 6)

    @classmethod
    def parse(cls, value: str | Sequence[int]) -> "Dice":
        """Read `NdM`, the German `NWM`, or the faces of one die."""
        if not isinstance(value, str):
            if value and min(value) >= 1:
                return cls(1, tuple(value))
        elif match := _NOTATION.fullmatch(value.strip()):
            return cls(int(match[1]), tuple(range(1, int(match[2]) + 1)))
        raise DampfrossError(
            Message(
                "bad-dice",
                "“{value}” are not dice. Write them as 2d6, or list one die's faces, "
                "each at least 1.",
                value=str(value),
            )
        )

    def to_data(self) -> str | list[int]:
        """The form that `parse` reads."""
        if self.faces == tuple(range(1, len(self.faces) + 1)):
            return f"{self.count}d{len(self.faces)}"
        return list(self.faces)

    def __str__(self) -> str:
        return str(self.to_data())

    @cached_property
    def best(self) -> int:
        return self.count * max(self.faces)

    @cached_property
    def mean(self) -> float:
        return self.count * sum(self.faces) / len(self.faces)

    @cached_property
    def chances(self) -> dict[int, float]:
        """The chance of each total."""
        ways = Counter({0: 1})
        for _ in range(self.count):
            before, ways = ways, Counter()
            for total, count in before.items():
                for face in self.faces:
                    ways[total + face] += count
        return {total: count / ways.total() for total, count in sorted(ways.items())}

    def can_show(self, pips: Sequence[int]) -> bool:
        return len(pips) == self.count and self._shown.issuperset(pips)

    def roll(self, random: Random) -> tuple[int, ...]:
        # Most moves of a game are one die, and `choices` takes five times as long.
        if self.count == 1:
            return (self.faces[int(random.random() * len(self.faces))],)
        return tuple(random.choices(self.faces, k=self.count))

    @cached_property
    def _shown(self) -> frozenset[int]:
        return frozenset(self.faces)
