"""What the lab is asked to play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dampfross.engine.bots import UnfinishedError, play_game
from dampfross.engine.game import Board, Game
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules import PLAYER_COUNTS

MOST_GAMES = 1_000_000
MOST_VARIANTS = 8


class Variant(NamedTuple):
    """A map under some rules, and what reports call it."""

    name: str
    board: Board


@dataclass(frozen=True)
class Experiment:
    """So many games of each variant, on the same seeds. The others are compared with the first.

    `bots` has one name for each player; the seats are shuffled.
    """

    variants: Sequence[Variant]
    bots: Sequence[str] = ("greedy",) * 4
    games: int = 1000
    seed: int = 0
    deal_starts: bool = True

    def __post_init__(self) -> None:
        if not 1 <= self.games <= MOST_GAMES:
            why = Message("bad-count", "The lab plays 1 to {most} games.", most=MOST_GAMES)
        elif not 1 <= len(self.variants) <= MOST_VARIANTS:
            why = Message("bad-count", "The lab compares up to {most} things.", most=MOST_VARIANTS)
        elif len(self.bots) not in PLAYER_COUNTS:
            why = Message("bad-count", "A game has 2 to 6 players.")
        else:
            for variant in self.variants:
                variant.board.check_new_game()
            return
        raise DampfrossError(why)

    def seed_of(self, number: int) -> int:
        """The seed of one game, counted from 1. Experiments with different seeds share none."""
        return self.seed * MOST_GAMES + number

    def play(self, number: int, variant: int = 0) -> Game:
        """Play one of the games. Raises `UnfinishedError` if it stalls or a bot fails."""
        board = self.variants[variant].board
        return play_game(board, self.bots, self.seed_of(number), self.deal_starts)

    def game(self, number: int, variant: int = 0) -> Game:
        """One of the games again, as far as it goes."""
        try:
            return self.play(number, variant)
        except UnfinishedError as unfinished:
            return unfinished.game


def variants_named(names: Sequence[str], boards: Sequence[Board]) -> list[Variant]:
    """If two would have the same name, all are numbered."""
    if len(set(names)) < len(names):
        names = [f"{name} ({n})" for n, name in enumerate(names, 1)]
    return [Variant(name, board) for name, board in zip(names, boards, strict=True)]
