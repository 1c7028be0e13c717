"""How far a batch has come, and how long the rest will take."""

import time
from typing import NamedTuple

from dampfross.engine.messages import tr

_CHUNK_SECONDS = 0.25
_LARGEST_CHUNK = 100


class Progress(NamedTuple):
    """Counts the games of all variants."""

    played: int
    wanted: int
    seconds_left: float | None

    def __str__(self) -> str:
        """
        >>> print(Progress(250, 1000, 12.4))
        250 of 1000 games, about 12 s left
        """
        if not self.played:
            return tr("Getting the bots ready. The very first time, that can take a minute.")
        done = tr("{played} of {wanted} games", played=self.played, wanted=self.wanted)
        if self.seconds_left is None:
            return done
        if self.seconds_left < 100:
            return tr("{done}, about {n} s left", done=done, n=max(round(self.seconds_left), 1))
        return tr("{done}, about {n} min left", done=done, n=round(self.seconds_left / 60))


class Pace:
    """Leaves out the time before the first result, in which workers start and bots compile."""

    def __init__(self, elapsed: float = 0) -> None:
        self.chunk_size = 1
        self._began = time.monotonic() - elapsed
        self._warm_since: float | None = None
        self._games = 0

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    def note(self, games: int, seconds: float) -> None:
        """A worker took so long for so many games."""
        fitting = round(_CHUNK_SECONDS * games / max(seconds, 1e-6))
        self.chunk_size = max(min(fitting, 4 * games, _LARGEST_CHUNK), 1)
        if self._warm_since is None:
            self._warm_since = time.monotonic()
        else:
            self._games += games

    def seconds_for(self, games: int) -> float | None:
        """None while it is too early to say."""
        warm = 0 if self._warm_since is None else time.monotonic() - self._warm_since
        return games * warm / self._games if self._games and warm >= 1 else None
