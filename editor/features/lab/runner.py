"""A batch, moved on between the window's events."""

import time

from PySide6.QtCore import QObject, QTimer, Signal

from dampfross.engine.lab import Batch, Experiment

POLL_MS = 40
SHOW_EVERY = 1.0


class Runner(QObject):
    ticked = Signal()
    """The progress may be different."""
    grown = Signal()
    """There are more results, or they are final. At most once a second, as showing them is slow."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.batch: Batch | None = None
        self._shown_games, self._due = 0, 0.0
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._advance)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def start(self, experiment: Experiment) -> None:
        self.batch = Batch(experiment)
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

    def _advance(self) -> None:
        assert self.batch
        self.batch.advance()
        if not self.batch.running:
            self.stop()
            return
        if self.batch.results.games > self._shown_games and time.monotonic() >= self._due:
            self._shown_games = self.batch.results.games
            self.grown.emit()
            self._due = time.monotonic() + SHOW_EVERY
        self.ticked.emit()
