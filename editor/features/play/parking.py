"""Where trains wait beside a city, so that its name and its numbers can be read."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dampfross.engine.map import Point

_FURTHEST = 2
_STEPS = sorted(range(-_FURTHEST, _FURTHEST + 1), key=abs)
_BAYS = [(across, down) for across in _STEPS for down in _STEPS if across or down]
"""In lengths and heights of a train from the city."""
_NEARNESS = 0.04
"""A far train would seem to have set off, so a near one may cover a little."""


class Parking:
    """Hands out room for trains of this size, clear of `taken` and of each other."""

    def __init__(self, train: QSizeF, taken: Iterable[QRectF]) -> None:
        self._length, self._height = train.width(), train.height()
        self._taken = list(taken)

    def beside(self, city: Point) -> Point:
        """How far from the city the next train stands."""
        around = self._room(city, -_FURTHEST, -_FURTHEST) | self._room(city, _FURTHEST, _FURTHEST)
        near = [it for it in self._taken if it.intersects(around)]

        def cost(bay: tuple[int, int]) -> float:
            room = self._room(city, *bay)
            covered = sum(_area(room & it) for it in near) / _area(room)
            return covered + _NEARNESS * (bay[0] ** 2 + bay[1] ** 2)

        across, down = min(_BAYS, key=cost)
        self._taken.append(self._room(city, across, down))
        return across * self._length, down * self._height

    def _room(self, city: Point, across: int, down: int) -> QRectF:
        room = QRectF(0, 0, 0.9 * self._length, 0.9 * self._height)
        room.moveCenter(QPointF(city[0] + across * self._length, city[1] + down * self._height))
        return room


def _area(box: QRectF) -> float:
    return box.width() * box.height()
