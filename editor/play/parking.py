"""Where trains wait beside a city, so that its name and its numbers can be read."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, QSizeF

from dampfross.engine.map import Point

_BAYS = sorted(
    ((across, down) for across in range(-2, 3) for down in range(-2, 3) if across or down),
    key=lambda bay: (bay[0] ** 2 + bay[1] ** 2, abs(bay[0]), bay[1]),
)
"""In lengths and heights of a train from the city: the nearest first, and above before below."""


class Parking:
    """Hands out room for trains of this size, clear of `taken` and of each other."""

    def __init__(self, train: QSizeF, taken: Iterable[QRectF]) -> None:
        self._train, self._taken = train, list(taken)

    def beside(self, city: Point) -> Point:
        """How far from the city the next train stands."""
        size = self._train
        offsets = [QPointF(across * size.width(), down * size.height()) for across, down in _BAYS]
        bay = QRectF(QPointF(), 0.9 * size)
        bay.moveCenter(QPointF(*city))
        around = bay.translated(offsets[-1]) | bay.translated(-offsets[-1])
        near = [it for it in self._taken if it.intersects(around)]

        def covered(offset: QPointF) -> float:
            parts = (bay.translated(offset) & it for it in near)
            return sum(part.width() * part.height() for part in parts)

        best = min(offsets, key=covered)
        self._taken.append(bay.translated(best))
        return best.x(), best.y()
