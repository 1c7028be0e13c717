"""The trains of a race, moving along their routes."""

import math
from bisect import bisect_right
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.drawing.shapes import square, towards
from dampfross.editor.drawing.train import draw_train, train_size
from dampfross.editor.features.play.parking import Parking
from dampfross.engine.game.routes import Entry
from dampfross.engine.map import Map, Point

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
        canvas.add_overlay(self._paint, over_tool=True)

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
        """Where each train is drawn at this moment, and its heading.

        Before its first point and with its last, it stands beside the city and not on it.
        """
        if not self._entries:
            return []
        layout, parking = self._canvas.map.layout, self._parking()
        gap = max(_APART / self._canvas.scale, 0.5)
        places: list[tuple[Point, float]] = []
        for entry, points in zip(self._entries, self._now(), strict=True):
            (x, y), heading = _place(self._canvas.map, entry, points)
            city = entry.route[0 if 2 * points < entry.length else -1]
            if (parked := 1 - min(points, entry.length - points)) > 0:
                dx, dy = parking.beside(layout.centre(city))
                x, y = x + parked * dx, y + parked * dy
            while parked <= 0 and any(math.dist((x, y), it) < 0.9 * gap for it, _ in places):
                y -= gap
            places.append(((x, y), heading))
        return places

    def _parking(self) -> Parking:
        map, scale = self._canvas.map, self._canvas.scale
        cities = (square(map.layout.centre(city.at), 0.55) for city in map.cities)
        names = (name.box for name in self._canvas.names.city_names(scale))
        # Other trains pass by there.
        ends = {at for entry in self._entries for at in (*entry.route[:4], *entry.route[-4:])}
        ways = (square(map.layout.centre(at), 0.4) for at in ends)
        return Parking(train_size(1 / scale), (*cities, *names, *ways))

    def _covered(self) -> list[float]:
        return [min(entry.points, entry.length) for entry in self._entries]

    def _now(self) -> list[float]:
        if self._motion.state() is not QVariantAnimation.State.Running:
            return self._to
        share = self._motion.currentValue()
        return [a + (b - a) * share for a, b in zip(self._from, self._to, strict=True)]

    def _paint(self, painter: QPainter) -> None:
        trains = zip(self.places(), self._entries, strict=True)
        for (point, heading), entry in sorted(trains, key=lambda train: train[0][0][1]):
            draw_train(painter, point, heading, [self._colours[seat] for seat in entry.team])


def _place(map: Map, entry: Entry, points: float) -> tuple[Point, float]:
    step = min(bisect_right(entry.milestones, points), len(entry.route) - 1)
    begin, end = entry.milestones[step - 1 : step + 1]
    course = map.course(entry.route[step - 1 : step + 1])
    along = (len(course) - 1) * (points - begin) / (end - begin)
    passed = min(int(along), len(course) - 2)
    here, there = (map.layout.centre(at) for at in course[passed : passed + 2])
    # Seen from the side, an engine looks right only if it keeps nearly upright.
    heading = math.atan2(0.3 * (there[1] - here[1]), math.copysign(1, there[0] - here[0]))
    return towards(here, there, along - passed), heading
