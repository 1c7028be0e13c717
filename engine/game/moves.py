"""The moves of a game. `str(move)` is its notation, which `parse_move` reads."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TypeAlias

from dampfross.engine.map import Hex, path_text
from dampfross.engine.messages import DampfrossError


class IllegalMoveError(DampfrossError):
    """The rules do not allow this move now. The game is as it was before."""


@dataclass(frozen=True, slots=True)
class Roll:
    """One roll, each die listed: red, then white, where that matters."""

    pips: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(["roll", *map(str, self.pips)])


@dataclass(frozen=True, slots=True)
class Build:
    """Build the links along `path`, in that order: all of them or none."""

    player: str
    path: tuple[Hex, ...]

    def __str__(self) -> str:
        return f"{self.player} build {path_text(self.path)}"


@dataclass(frozen=True, slots=True)
class BuildCrossing:
    """Put points into the crossing of this name, or join it if it is ready-built."""

    player: str
    crossing: str

    def __str__(self) -> str:
        return f"{self.player} build {self.crossing}"


@dataclass(frozen=True, slots=True)
class Buy:
    player: str
    ferry: str

    def __str__(self) -> str:
        return f"{self.player} buy {self.ferry}"


@dataclass(frozen=True, slots=True)
class Done:
    """End the building turn."""

    player: str

    def __str__(self) -> str:
        return f"{self.player} done"


@dataclass(frozen=True, slots=True)
class Close:
    """End the building turn and the building phase."""

    player: str

    def __str__(self) -> str:
        return f"{self.player} close"


@dataclass(frozen=True, slots=True)
class Joint:
    """Open a joint building turn. The partner has agreed."""

    player: str
    partner: str

    def __str__(self) -> str:
        return f"{self.player}+{self.partner} joint"


@dataclass(frozen=True, slots=True)
class Run:
    """Enter a train on `route`, alone or with a partner who has agreed.

    `pay` names, for each step of the route, the rival to be paid for it, or None where that goes
    without saying. It is empty if no step needs a name.
    """

    player: str
    route: tuple[Hex, ...]
    pay: tuple[str | None, ...] = ()
    partner: str | None = None

    def __post_init__(self) -> None:
        if not any(self.pay):
            object.__setattr__(self, "pay", ())
        elif len(self.pay) != len(self.route) - 1:
            raise ValueError("`pay` needs one entry for each step of the route")

    def __str__(self) -> str:
        who = f"{self.player}+{self.partner}" if self.partner else self.player
        steps = zip(pairwise(self.route), self.pay or [None] * len(self.route), strict=False)
        pieces = []
        for rival, group in groupby(steps, key=lambda step: step[1]):
            links = [link for link, _ in group]
            path = path_text((links[0][0], *(end for _, end in links)))
            pieces.append(f"{rival}:{path}" if rival else path)
        return " ".join([who, "run", *pieces])


@dataclass(frozen=True, slots=True)
class Pass:
    """Stay out of this run, or withdraw from it."""

    player: str

    def __str__(self) -> str:
        return f"{self.player} pass"


Move: TypeAlias = Roll | Build | BuildCrossing | Buy | Done | Close | Joint | Run | Pass
