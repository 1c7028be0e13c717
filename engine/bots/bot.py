"""What every bot is."""

from abc import ABC, abstractmethod
from random import Random

from dampfross.engine.game import Game, Joint, Move, Run
from dampfross.engine.messages import Message


class Bot(ABC):
    """Plays one seat. It reads the game but never changes it, and the engine checks its moves.

    All its luck comes from `random`, which is apart from the dice and from other bots.
    """

    temperament: str | None = None
    """A key of `temperaments.TEMPERAMENTS`, if the bot's style is drawn by lot."""

    def __init__(self, seat: int, random: Random) -> None:
        self.seat = seat
        self.random = random
        self.lot = random.randrange(1, 1 << 30)
        """Decides between equal ways in this bot's searches."""

    @abstractmethod
    def move(self, game: Game) -> Move:
        """The next move, when `game.step` is this seat's `BuildTurn` or `EntryTurn`."""

    def propose(self, game: Game) -> Joint | Run | None:
        """A joint move to put to one of `game.step.partners()`. Asked once, before the move."""
        return None

    def agrees(self, game: Game, proposal: Joint | Run) -> bool:
        """Whether to be the partner in another player's joint move."""
        return False

    def why_declined(self, game: Game, proposal: Joint | Run) -> Message:
        """The reason to give to a person whose proposal `agrees` has just turned down."""
        player = game.state.names[self.seat]
        return Message("stays-alone", "{player} would rather stay alone.", player=player)
