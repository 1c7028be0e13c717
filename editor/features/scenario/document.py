"""A scenario being set up, with its undo history."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from dampfross.editor.editing.document.undo_step import UndoStep
from dampfross.engine.checks import ProblemError
from dampfross.engine.game import Board, Game, GameRecord, Setup


class ScenarioDocument(QObject):
    """The engine sets up every edit as a game, so a scenario is always one that can begin."""

    changed = Signal()
    refused = Signal(str)

    def __init__(self, record: GameRecord, parent: QObject) -> None:
        super().__init__(parent)
        self.board = Board(record.map, record.rules)
        self.record = record
        self.game = self._game_of(record)
        self.undo_stack = QUndoStack(self)

    def edit(self, name: str, record: GameRecord, typing: bool = False) -> None:
        """Make one undo step. `typing` joins it to the last one, if that has the same name."""
        try:
            self._game_of(record)
        except ProblemError as fault:
            self.refused.emit(str(record.map.names.worded(fault.message)))
            return
        if record != self.record:
            self.undo_stack.push(UndoStep(name, self._show, self.record, record, typing))

    def set_up(self, name: str, setup: Setup, typing: bool = False) -> None:
        self.edit(name, replace(self.record, setup=setup), typing)

    def _game_of(self, record: GameRecord) -> Game:
        return Game(self.board, record.players, record.setup)

    def _show(self, record: GameRecord) -> None:
        self.record, self.game = record, self._game_of(record)
        self.changed.emit()
