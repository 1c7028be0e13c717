"""What a game can be waiting for: a player's decision, or the dice."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from dampfross.engine.game.events import Purpose, Rolled
from dampfross.engine.game.moves import IllegalMoveError, Move, Roll
from dampfross.engine.game.state import State
from dampfross.engine.messages import Message
from dampfross.engine.rules import Dice

Pips = tuple[int, ...]


class Step(ABC):
    """One stretch of the game, which takes moves until it is `finished`."""

    state: State
    seat: int | None
    """Whose step it is; None for a roll that belongs to the whole table."""
    finished = False

    @abstractmethod
    def play(self, move: Move) -> None:
        """Make the move, or raise `IllegalMoveError` having changed nothing."""

    @abstractmethod
    def prompt(self) -> Message:
        """What is expected now, as a sentence."""

    def partners(self) -> list[int]:
        """The seats with which the player may team up at this moment."""
        return []

    @property
    def player(self) -> str | None:
        return None if self.seat is None else self.state.names[self.seat]

    def not_now(self, move: Move) -> IllegalMoveError:
        """The refusal of a move of the wrong kind, or by the wrong player."""
        if not isinstance(move, Roll):
            self.state.seat_of(move.player)
        return IllegalMoveError(
            Message("not-now", "That is not what comes next. {prompt}", prompt=self.prompt())
        )


class DiceStep(Step):
    """A roll. It is repeated until it `fits`, and then left in `pips`."""

    pips: Pips

    def __init__(
        self,
        state: State,
        dice: Dice,
        purpose: Purpose,
        seat: int | None = None,
        fits: Callable[[Pips], bool] = bool,
    ) -> None:
        self.state = state
        self.dice = dice
        self.purpose = purpose
        self.seat = seat
        self.fits = fits
        self._count = state.round if purpose is Purpose.BUILD else state.run

    def roll(self, random: Random) -> Roll:
        """Throw the dice, as often as it takes for them to fit."""
        while not self.fits(pips := self.dice.roll(random)):
            pass
        return Roll(pips)

    def play(self, move: Move) -> None:
        if not isinstance(move, Roll):
            raise self.not_now(move)
        if not self.dice.can_show(move.pips):
            raise IllegalMoveError(
                Message.counted(
                    "bad-roll",
                    "This roll is made with {n} die, which shows one of {faces}.",
                    "This roll is made with {n} dice, each of which shows one of {faces}.",
                    self.dice.count,
                    faces=sorted(set(self.dice.faces)),
                )
            )
        self.pips = move.pips
        self.finished = self.fits(move.pips)
        self.state.events.append(Rolled(self.player, self.purpose, move.pips, self.finished))

    def prompt(self) -> Message:
        """Stays true when the game has moved on, so that it can annotate a saved roll."""
        player, n = self.player, self._count
        match self.purpose:
            case Purpose.BUILD if player:
                return Message(
                    "roll-build", "{player} rolls to build in round {n}.", player=player, n=n
                )
            case Purpose.BUILD:
                return Message("roll-shared", "One roll counts for everyone in round {n}.", n=n)
            case Purpose.START:
                return Message("roll-start", "The dice pick the start of run {n}.", n=n)
            case Purpose.DESTINATION:
                return Message("roll-destination", "The dice pick the destination of run {n}.", n=n)
            case Purpose.TABLE:
                return Message("roll-table", "The dice pick a row of the table for run {n}.", n=n)
            case Purpose.RACE:
                return Message(
                    "roll-race", "{player} rolls for the train in run {n}.", player=player, n=n
                )
