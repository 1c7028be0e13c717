"""A game being played: its moves, who sits where, its undo history, and the move on show."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from dampfross.engine.bots import BOTS
from dampfross.engine.game import Board, Game, GameRecord, Move, Player
from dampfross.engine.messages import tr


class _Line(NamedTuple):
    """One way that the game went."""

    board: Board
    moves: tuple[Move, ...]


class _Step(QUndoCommand):
    """Swaps lines, so that redoing also brings back what the bots did after the step."""

    def __init__(self, name: str, swap: Callable[[_Line], _Line], before: _Line) -> None:
        super().__init__(name)
        self._swap, self._other, self._undone = swap, before, False

    def undo(self) -> None:
        self._undone = True
        self._other = self._swap(self._other)

    def redo(self) -> None:
        if self._undone:
            self._other = self._swap(self._other)


class GameDocument(QObject):
    interrupted = Signal()
    """A person stepped in, so whatever was planned is void. `changed` follows."""
    changed = Signal()
    forked = Signal()
    """The game has begun again or branched off, so it is no longer the one in its file."""

    def __init__(self, game: Game, name: str = "", notes: str = "") -> None:
        super().__init__()
        self.game = game
        self.shown = game
        """`game` itself, or an earlier position of it."""
        self.name, self.notes = name, notes
        self.players = tuple(it if it.bot in BOTS else replace(it, bot=None) for it in game.players)
        """Who plays each seat now. A bot that is not one of ours leaves its seat to a person."""
        self.undo_stack = QUndoStack(self)

    @property
    def looking_back(self) -> bool:
        return self.shown is not self.game

    def record(self, players: Iterable[Player] | None = None) -> GameRecord:
        seated = tuple(players or self.players)
        return replace(self.game.record(), players=seated, name=self.name, notes=self.notes)

    def play(self, moves: Iterable[Move]) -> None:
        """Make moves of the bots and the dice, which are no undo steps."""
        for move in moves:
            self.game.play(move)
        self.changed.emit()

    def decide(self, name: str, change: Callable[[Game], object]) -> None:
        """Let `change` make a person's moves, as one undo step. It may raise `IllegalMoveError`."""
        before = self._line()
        change(self.game)
        self.undo_stack.push(_Step(name, self._swap, before))
        self._show(self.game)

    def seat(self, seat: int, bot: str | None) -> None:
        players = list(self.players)
        players[seat] = replace(players[seat], bot=bot)
        self.players = tuple(players)
        self._show(self.shown)

    def look_at(self, moves: int) -> None:
        """Show the position after that many moves. The game waits while it is an earlier one."""
        moves = max(moves, 0)
        if moves >= len(self.game.moves):
            shown = self.game
        elif moves < len(self.shown.moves):
            shown = self.game.rewound(moves)
        else:
            shown = self.shown
            for move in self.game.moves[len(shown.moves) : moves]:
                shown.play(move)
        self._show(shown)

    def branch(self) -> None:
        """Play on from the position on show. Undo brings the later moves back."""
        self._take(tr("Branch off"), self.shown)

    def restart(self, board: Board) -> None:
        """Begin again. Raises `ProblemError` if the starts or the setup do not suit the board."""
        self._take(tr("Start again"), Game(board, self.game.players, self.game.setup))

    def _take(self, name: str, game: Game) -> None:
        before, self.game = self._line(), game
        self.undo_stack.push(_Step(name, self._swap, before))
        self.forked.emit()
        self._show(game)

    def _line(self) -> _Line:
        return _Line(self.game.board, tuple(self.game.moves))

    def _swap(self, line: _Line) -> _Line:
        other = self._line()
        self.game = Game(line.board, self.game.players, self.game.setup, line.moves)
        self._show(self.game)
        return other

    def _show(self, game: Game) -> None:
        self.shown = game
        self.interrupted.emit()
        self.changed.emit()
