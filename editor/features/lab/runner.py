"""A batch, or a search of several, moved on between the window's events."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from dampfross.engine.lab import Batch, Experiment
from dampfross.engine.lab.starts import STEPS, Search
from dampfross.engine.messages import DampfrossError

_POLL_MS = 40
_SHOW_EVERY = 1.0


class Runner(QObject):
    ticked = Signal()
    """The progress may be different."""
    grown = Signal()
    """There are more results, or they are final. At most once a second, as showing them is slow."""
    failed = Signal(Exception)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.batch: Batch | None = None
        self.step = 0
        """Of a search, from 1."""
        self._earlier_seconds = 0.0
        self._search: Search | None = None
        self._shown_games, self._due = 0, 0.0
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._advance)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def seconds(self) -> float:
        """With the earlier steps of a search."""
        return self._earlier_seconds + (self.batch.results.seconds if self.batch else 0)

    @property
    def is_searching(self) -> bool:
        """Whether these games only lead up to the ones that count."""
        return 0 < self.step < STEPS

    def start(self, plan: Experiment | Search) -> None:
        """Raises `DampfrossError` if a search cannot begin, and then keeps the last results."""
        if isinstance(plan, Experiment):
            self.batch, self._search, self.step = Batch(plan), None, 0
        else:
            self.batch, self._search, self.step = Batch(next(plan)), plan, 1
        self._earlier_seconds = 0
        self._begin()

    def go_on(self) -> None:
        if self.batch and self.batch.can_go_on:
            self.batch.go_on()
            self._begin()

    def stop(self) -> None:
        if self.batch and self.running:
            self.batch.cancel()
            self._timer.stop()
            self.grown.emit()
            self.ticked.emit()

    def _begin(self) -> None:
        self._shown_games, self._due = 0, 0.0
        self._timer.start()
        self.grown.emit()
        self.ticked.emit()

    def _next_step(self) -> None:
        assert self.batch
        assert self._search
        seconds = self.seconds
        try:
            self.batch = Batch(self._search.send(self.batch.results))
        except DampfrossError as fault:
            self.stop()
            self.failed.emit(fault)
        else:
            self.step, self._earlier_seconds = self.step + 1, seconds
            self._begin()

    def _advance(self) -> None:
        assert self.batch
        self.batch.advance()
        if self.is_searching and self.batch.results.complete:
            self._next_step()
            return
        if not self.batch.running:
            self.stop()
            return
        if self.batch.results.games > self._shown_games and time.monotonic() >= self._due:
            self._shown_games = self.batch.results.games
            self.grown.emit()
            self._due = time.monotonic() + _SHOW_EVERY
        self.ticked.emit()
