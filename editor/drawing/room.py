"""Which parts of the board are still free for a name."""

import math
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF

from dampfross.editor.drawing.lettering import Caption
from dampfross.engine.map import Point

_CELLS = 10
"""Cells to a board unit, for names at their usual size."""


class Room:
    """The board in small cells. A row of them is one integer, with a bit for each cell."""

    def __init__(self, bounds: QRectF, magnification: float) -> None:
        self._cells = _CELLS / magnification
        self._left, self._top = bounds.left(), bounds.top()
        self._columns = int(bounds.width() * self._cells)
        self._taken = [0] * int(bounds.height() * self._cells)
        self._busy = self._taken.copy()

    def avoid(self, points: Iterable[Point]) -> None:
        """Note points of lines that a name had better not cover."""
        for x, y in points:
            column, row = int((x - self._left) * self._cells), int((y - self._top) * self._cells)
            if 0 <= row < len(self._busy) and 0 <= column < self._columns:
                self._busy[row] |= 1 << column

    def take_square(self, centre: Point, reach: float) -> None:
        self._take(*self._box(*centre, reach, reach))

    def take(self, caption: Caption) -> None:
        for box in self._boxes(caption):
            self._take(*box)

    def cost(self, caption: Caption) -> float:
        """How many points of lines it would cover. Infinite if it is on a name or off the card."""
        covered = 0
        for left, top, right, bottom in self._boxes(caption):
            if left < 0 or top < 0 or right > self._columns or bottom > len(self._taken):
                return math.inf
            mask = (1 << right) - (1 << left)
            for row in self._taken[top:bottom]:
                if row & mask:
                    return math.inf
            for row in self._busy[top:bottom]:
                covered += (row & mask).bit_count()
            # Squeezed between two cities, a name could be either's.
            middle = self._taken[(top + bottom) // 2]
            if middle >> right & 15 and middle << 4 >> left & 15:
                covered += 4
        return covered

    def place(self, choices: Iterable[tuple[float, Caption]]) -> Caption | None:
        """Take the best free one of some captions, given with rising costs of their own."""
        best, least = None, math.inf
        for own, caption in choices:
            if own >= least:
                break
            if (cost := own + self.cost(caption)) < least:
                best, least = caption, cost
        if best:
            self.take(best)
        return best

    def _take(self, left: int, top: int, right: int, bottom: int) -> None:
        mask = (1 << min(max(right, 0), self._columns)) - (1 << min(max(left, 0), self._columns))
        for row in range(max(top, 0), min(bottom, len(self._taken))):
            self._taken[row] |= mask

    def _boxes(self, caption: Caption) -> Iterator[tuple[int, int, int, int]]:
        half_width, half_height = caption.width / 2 + 0.05 * caption.size, 0.52 * caption.size
        if not caption.angle:
            yield self._box(caption.x, caption.y, half_width, half_height)
            return
        # Slanting text is covered by a chain of squares.
        dx, dy = math.cos(math.radians(caption.angle)), math.sin(math.radians(caption.angle))
        span = max(half_width - 0.6 * half_height, 0)
        links = max(math.ceil(2 * span / caption.size * 1.3), 1)
        for link in range(links + 1):
            along = span * (2 * link / links - 1)
            yield self._box(
                caption.x + dx * along, caption.y + dy * along, half_height, half_height
            )

    def _box(self, x: float, y: float, dx: float, dy: float) -> tuple[int, int, int, int]:
        x, y, cells = x - self._left, y - self._top, self._cells
        return (
            math.floor((x - dx) * cells),
            math.floor((y - dy) * cells),
            math.ceil((x + dx) * cells),
            math.ceil((y + dy) * cells),
        )
