"""A game in progress."""

from collections.abc import Iterable, Sequence
from typing import Any

from dampfross.engine.game.board import Board
from dampfross.engine.game.building import BuildTurn
from dampfross.engine.game.events import Event, Outcome
from dampfross.engine.game.moves import IllegalMoveError, Move, Roll
from dampfross.engine.game.procedure import whole_game
from dampfross.engine.game.record import GameRecord, Phase, Player, Setup
from dampfross.engine.game.setting_up import set_up
from dampfross.engine.game.steps import DiceStep, Step
from dampfross.engine.messages import Message

DICE = "dice"
"""What `Game.to_move` says when a roll is due."""


class Game:
    """One engine for people, bots and replays. Dice are moves, so it holds no randomness.

    >>> from dampfross.engine.files import load_map
    >>> from dampfross.engine.game import parse_move
    >>> game = Game(Board(load_map("germany-draft")), ["Red", "Blue"])
    >>> for move in ["roll 4", "Red build K17-J17-I18-H17-G18"]:
    ...     events = game.play(parse_move(move))
    >>> game.cash, game.to_move, game.points
    ({'Red': 26, 'Blue': 20}, 'Red', 0)

    Raises `ProblemError` if the players or the setup do not suit the board.
    """

    def __init__(
        self,
        board: Board,
        players: Sequence[Player | str],
        setup: Setup | None = None,
        moves: Iterable[Move] = (),
    ) -> None:
        self.board = board
        self.rules = board.rules
        self.players = tuple(Player(it) if isinstance(it, str) else it for it in players)
        self.setup = setup or Setup()
        self.state = set_up(board, self.players, self.setup)
        self.moves: list[Move] = []
        self._steps: list[Step] = []
        self._procedure = whole_game(self.state)
        self.step: Step | None = next(self._procedure, None)
        """What the game is waiting for, or None when it is over."""
        self.event_counts = [len(self.events)]
        """How many events there were at the beginning, and after each move."""
        for move in moves:
            self.play(move)

    @classmethod
    def from_record(cls, record: GameRecord) -> "Game":
        """Replay a stored game. Raises `IllegalMoveError` at its first illegal move."""
        return cls(Board(record.map, record.rules), record.players, record.setup, record.moves)

    def record(self) -> GameRecord:
        return GameRecord(self.board.map, self.rules, self.players, self.setup, tuple(self.moves))

    def rewound(self, moves: int) -> "Game":
        """A new game, as this one stood after that many moves."""
        return Game(self.board, self.players, self.setup, self.moves[:moves])

    def __reduce__(self) -> tuple[Any, ...]:
        return Game, (self.board, self.players, self.setup, self.moves)

    def play(self, move: Move) -> list[Event]:
        """Make a move and return what came of it.

        An illegal move raises `IllegalMoveError` and changes nothing.
        """
        step, events = self.step, self.state.events
        if step is None:
            raise IllegalMoveError(Message("game-over", "The game is over."))
        before = len(events)
        step.play(move)
        self._steps.append(step)
        self.moves.append(move)
        if step.finished:
            self.step = next(self._procedure, None)
        self.event_counts.append(len(events))
        return events[before:]

    @property
    def events(self) -> Sequence[Event]:
        """All that has happened, oldest first."""
        return self.state.events

    @property
    def phase(self) -> Phase:
        return self.state.phase

    @property
    def to_move(self) -> str | None:
        """A player's name, `DICE`, or None when the game is over."""
        if isinstance(self.step, DiceStep):
            return DICE
        return self.step.player if self.step else None

    @property
    def cash(self) -> dict[str, int]:
        return dict(zip(self.state.names, self.state.cash, strict=True))

    @property
    def points(self) -> int | None:
        """The points or budget left in a building turn."""
        return self.step.points if isinstance(self.step, BuildTurn) else None

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def winners(self) -> tuple[str, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def roll_notes(self) -> dict[int, Message]:
        """For the index of each roll in `moves`: whose it was, and what for."""
        made = enumerate(zip(self.moves, self._steps, strict=True))
        return {index: step.prompt() for index, (move, step) in made if isinstance(move, Roll)}
