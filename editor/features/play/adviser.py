"""Asking for a hint, and showing it on the board."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.worker import Query
from dampfross.editor.drawing.marks import mark_path
from dampfross.editor.features.play.colours import seat_colours
from dampfross.editor.features.play.route_tool import veil
from dampfross.editor.features.play.table import Table
from dampfross.engine.bots import advice
from dampfross.engine.bots.hints import Hint
from dampfross.engine.game import DiceStep

ADVISER = "master"
_WIDTH = 0.4


class Adviser(QObject):
    """A hint lasts as long as the decision that it is about."""

    changed = Signal()
    answered = Signal(object)

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._table = table
        self.hint: Hint | None = None
        self._about: object = None
        self._query = Query(table.worker, self)
        self._query.answered.connect(self._take)
        self._query.failed.connect(table.fail)
        table.changed.connect(self._follow_table)

    @property
    def thinking(self) -> bool:
        return self._query.busy

    @property
    def can_advise(self) -> bool:
        """Whether a person has something to decide."""
        table, step = self._table, self._table.open_step
        if table.open_proposal:
            return True
        if step is None or step.seat is None or table.document.players[step.seat].bot:
            return False
        return not isinstance(step, DiceStep) or bool(step.partners())

    def toggle(self) -> None:
        """Ask for a hint, or put it away."""
        table = self._table
        if self.hint or self.thinking:
            self._drop()
        elif self.can_advise:
            self._about, record = self._decision(), table.document.record()
            self._query.ask(advice.hint, record, ADVISER, table.proposal, not table.was_declined)
        self.changed.emit()

    def follow(self) -> None:
        if self.hint and self.hint.proposal:
            self._table.propose(self.hint.proposal, self.hint.offer)
        elif self.hint and self.hint.moves:
            self._table.decide(*self.hint.moves)

    def paint(self, painter: QPainter, canvas: BoardCanvas) -> None:
        """Track only: a route is shown as the chosen offer."""
        game = self._table.game
        if not (self.hint and self.hint.track and game.step and game.step.seat is not None):
            return
        layout, colour = game.board.map.layout, seat_colours(game.state.names)[game.step.seat]
        veil(painter, game.state)
        for path in self.hint.ahead:
            mark_path(painter, layout, path, colour, dashed=True)
        for path in self.hint.track:
            mark_path(painter, layout, path, colour, width=_WIDTH)
        paths = *self.hint.track, *self.hint.ahead
        canvas.raise_cities(painter, [at for path in paths for at in path])

    def _decision(self) -> object:
        table = self._table
        return table.open_step, table.proposal, len(table.game.moves), table.was_declined

    def _follow_table(self) -> None:
        if self._about != self._decision():
            self._drop()
        self.changed.emit()

    def _drop(self) -> None:
        self._query.cancel()
        self.hint = None

    def _take(self, hint: Hint) -> None:
        self.hint = hint
        self.answered.emit(hint)
        self.changed.emit()
