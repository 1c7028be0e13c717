"""What a game can be waiting for: a player's decision, or the dice."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from dampfross.engine.game.events import Purpose, Rolled
from dampfross.engine.game.moves import IllegalMoveError, Move, Roll
from dampfross.engine.game.state import State
from dampfross.engine.messages import Message
from dampfross.engine.rules import Dice

Pips = tuple[int, ...]

# Most moves are the same few rolls, and looking one up is quicker than making it.
_roll, _rolled = lru_cache(maxsize=256)(Roll), lru_cache(maxsize=1024)(Rolled)


class Step:
    """One stretch of the game, which takes moves until it is `finished`."""

    state: State
    seat: int | None
    """Whose step it is; None for a roll that belongs to the whole table."""
    player: str | None
    finished = False

    def play(self, move: Move) -> None:
        """Make the move, or raise `IllegalMoveError` having changed nothing."""
        raise NotImplementedError

    def prompt(self) -> Message:
        """What is expected now, as a sentence."""
        raise NotImplementedError

    def partners(self) -> list[int]:
        """The seats with which the player may team up at this moment."""
        return []

    def not_now(self, move: Move) -> IllegalMoveError:
        """The refusal of a move of the wrong kind, or by the wrong player."""
        if player := getattr(move, "player", None):
            self.state.seat_of(player)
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
        fits: Callable[[Pips], bool] | None = None,
    ) -> None:
        self.state = state
        self.dice = dice
        self.purpose = purpose
        self.seat = seat
        self.player = None if seat is None else state.names[seat]
        self.fits = fits
        self._count = state.round if purpose is Purpose.BUILD else state.run

    def roll(self, random: Random) -> Roll:
        """Throw the dice, as often as it takes for them to fit."""
        pips = self.dice.roll(random)
        while self.fits and not self.fits(pips):
            pips = self.dice.roll(random)
        return _roll(pips)

    def play(self, move: Move) -> None:
        if not isinstance(move, Roll):
            raise self.not_now(move)
        pips = move.pips
        if not self.dice.can_show(pips):
            raise IllegalMoveError(
                Message.counted(
                    "bad-roll",
                    "This roll is made with {n} die, which shows one of {faces}.",
                    "This roll is made with {n} dice, each of which shows one of {faces}.",
                    self.dice.count,
                    faces=sorted(set(self.dice.faces)),
                )
            )
        self.pips = pips
        self.finished = fits = not self.fits or self.fits(pips)
        self.state.events.append(_rolled(self.player, self.purpose, pips, fits))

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
