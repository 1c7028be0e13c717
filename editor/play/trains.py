"""The trains of a race, moving along their routes."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.canvas.view import BoardCanvas
from dampfross.editor.drawing.marks import pixel_size
from dampfross.editor.drawing.shapes import towards
from dampfross.editor.drawing.train import draw_train
from dampfross.engine.game.routes import Entry
from dampfross.engine.map import Layout, Point

_APART = 15
"""The pixels by which a train gives way to one that stands in the same place."""


class Trains(QObject):
    def __init__(self, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._entries: list[Entry] = []
        self._colours: Sequence[QColor] = ()
        self._from: list[float] = []
        self._to: list[float] = []
        self._motion = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._motion.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._motion.valueChanged.connect(canvas.update)
        canvas.add_overlay(self._paint)

    def show(self, entries: Sequence[Entry], colours: Sequence[QColor]) -> None:
        if list(map(id, entries)) != list(map(id, self._entries)):
            self._motion.stop()
            self._entries, self._colours = list(entries), colours
            self._from = self._to = self._covered()

    def move(self, milliseconds: int) -> None:
        """Set off for where the dice have brought the trains."""
        if self._covered() != self._to:
            self._from, self._to = self._now(), self._covered()
            self._motion.stop()
            if milliseconds:
                self._motion.setDuration(milliseconds)
                self._motion.start()

    def places(self) -> list[tuple[Point, float]]:
        """Where each train is on the board at this moment, and its heading."""
        layout = self._canvas.map.layout
        return [_place(layout, *it) for it in zip(self._entries, self._now(), strict=True)]

    def _covered(self) -> list[float]:
        return [min(entry.points, entry.length) for entry in self._entries]

    def _now(self) -> list[float]:
        if self._motion.state() is not QVariantAnimation.State.Running:
            return self._to
        share = self._motion.currentValue()
        return [a + (b - a) * share for a, b in zip(self._from, self._to, strict=True)]

    def _paint(self, painter: QPainter) -> None:
        gap = max(_APART * pixel_size(painter), 0.5)
        standing: list[Point] = []
        trains = []
        for entry, ((x, y), heading) in zip(self._entries, self.places(), strict=True):
            while any(math.dist((x, y), other) < 0.9 * gap for other in standing):
                y -= gap
            standing.append((x, y))
            trains.append(((x, y), heading, [self._colours[seat] for seat in entry.team]))
        for train in sorted(trains, key=lambda train: train[0][1]):
            draw_train(painter, *train)


def _place(layout: Layout, entry: Entry, points: float) -> tuple[Point, float]:
    step = min(bisect_right(entry.milestones, points), len(entry.route) - 1)
    begin, end = entry.milestones[step - 1 : step + 1]
    here, there = map(layout.centre, entry.route[step - 1 : step + 1])
    # Seen from the side, an engine looks right only if it keeps nearly upright.
    heading = math.atan2(0.3 * (there[1] - here[1]), math.copysign(1, there[0] - here[0]))
    return towards(here, there, (points - begin) / (end - begin)), heading
