"""A game as it is stored: who plays what, from which position, and the moves so far."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum

from dampfross.engine.game.moves import Move
from dampfross.engine.map import Hex, Map
from dampfross.engine.rules import Rules


class Phase(StrEnum):
    BUILD = "build"
    RUN = "run"
    OVER = "over"


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    """The name of the bot that plays this seat, or None for a person."""
    start: str | None = None
    """The start city in which this player must begin."""


@dataclass(frozen=True)
class Setup:
    """The position that a scenario begins in, by player's name. It costs and pays nothing."""

    phase: Phase = Phase.BUILD
    cash: Mapping[str, int] = field(default_factory=dict, hash=False)
    track: Mapping[str, tuple[tuple[Hex, ...], ...]] = field(default_factory=dict, hash=False)
    """Each player's paths."""
    ferries: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    _: KW_ONLY
    crossings: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """Those that each player has built."""
    work: Mapping[str, tuple[tuple[str, int], ...]] = field(default_factory=dict, hash=False)
    """Each player's unfinished crossings, with the points that have gone into them."""
    joined: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """The ready-built crossings whose ends are on each player's network."""


@dataclass(frozen=True)
class GameRecord:
    """All that a game file holds. `rules` has the map's changes merged in already."""

    map: Map
    rules: Rules
    players: tuple[Player, ...]
    setup: Setup = field(default_factory=Setup)
    moves: tuple[Move, ...] = ()
    name: str = ""
    notes: str = ""
    """What a scenario is about, shown when it is played."""
