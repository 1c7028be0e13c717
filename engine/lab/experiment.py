"""What the lab is asked to play."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dampfross.engine.bots import BOTS, UnfinishedError, bot_label, make_bot, play_game
from dampfross.engine.bots.temperaments import TEMPERAMENTS
from dampfross.engine.game import Board, Game
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.rules import PLAYER_COUNTS
from dampfross.engine.rules.gallery import Grievance, gallery

MOST_GAMES = 1_000_000
MOST_VARIANTS = 8
GALLERY_GAMES = 200
"""How many each ready rule gets, unless the designer says otherwise."""
USUAL_BOT, WEAKER_BOT = "club", "greedy"
SKILL_EVERY = 10
"""After so many games comes an extra one, which measures skill."""


class Variant(NamedTuple):
    """A map under some rules, and what reports call it."""

    name: str
    board: Board


@dataclass(frozen=True)
class Experiment:
    """So many games of each variant, on the same seeds. The others are compared with the first.

    `bots` has one name for each player; the seats are shuffled. With `skill_games`, a table of
    mixed styles plays a tenth more games, in which a weaker bot has one seat. With a
    `grievance`, the later variants are ready rules, to be ranked by what they do for it.
    """

    variants: Sequence[Variant]
    bots: Sequence[str] = (USUAL_BOT,) * 4
    games: int = 1000
    seed: int = 0
    deal_starts: bool = True
    skill_games: bool = field(default=True, kw_only=True)
    grievance: Grievance | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        most = 1 + len(gallery()) if self.grievance else MOST_VARIANTS
        if not 1 <= self.games <= MOST_GAMES:
            why = Message("bad-count", "The lab plays 1 to {most} games.", most=MOST_GAMES)
        elif not 1 <= len(self.variants) <= most:
            why = Message("bad-count", "The lab compares up to {most} things.", most=most)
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

    def temperaments(self, number: int, game: Game) -> list[str | None]:
        """By seat. A bot draws its style from the seed, so one that is made anew has the same."""
        names, seed = {bot_label(it): it for it in self.bots}, self.seed_of(number)
        bots = (make_bot(names[it.bot or ""], seat, seed) for seat, it in enumerate(game.players))
        # Someone's own bot may use the attribute for anything.
        return [next((key for key in TEMPERAMENTS if key == it.temperament), None) for it in bots]

    def play_skill_game(self, number: int, variant: int = 0) -> Game:
        """Like `play`, with the weaker bot in the place of the last."""
        board, bots = self.variants[variant].board, [*self.bots[:-1], WEAKER_BOT]
        return play_game(board, bots, self.seed_of(number), self.deal_starts)

    def game(self, number: int, variant: int = 0) -> Game:
        """One of the games again, as far as it goes."""
        try:
            return self.play(number, variant)
        except UnfinishedError as unfinished:
            return unfinished.game


def usable_bots(bots: Sequence[str]) -> list[str]:
    """The table of saved results, with the usual bot for anyone's own, which a file cannot load."""
    return [it if it in BOTS else USUAL_BOT for it in bots]


def variants_named(names: Sequence[str], boards: Sequence[Board]) -> list[Variant]:
    """If two would have the same name, all are numbered."""
    if len(set(names)) < len(names):
        names = [f"{name} ({n})" for n, name in enumerate(names, 1)]
    return [Variant(name, board) for name, board in zip(names, boards, strict=True)]
