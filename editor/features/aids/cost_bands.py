"""Building costs as bands of colour, painted hex by hex."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.ground import Ground, Owners, Patch
from dampfross.editor.drawing.names import Names
from dampfross.editor.drawing.shapes import polygon
from dampfross.engine.map import Layout, Map
from dampfross.engine.map.layout import RADIUS

COLOURS = "#ffffd9", "#ffefa3", "#ffd88f", "#ffbe96", "#fba5a8", "#e999c6", "#c697dd", "#9f9bea"
"""From near to far. Each is darker than the last, for eyes that mix up hues."""
_WIDTHS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
_LEAST_SCALE_FOR_FIGURES = 24


class CostBands:
    """Tints to multiply a board with, so that white leaves it as it is."""

    def __init__(self, map: Map, costs: NDArray[np.int64], names: Callable[[], Names]) -> None:
        self._names = names
        self._ground, self._costs = Ground(map, Owners(map.grid, {}, ())), costs
        self._cities = [map.grid.id_of(it.at) for it in map.cities if it.at in map.grid]
        least = int(costs.max(initial=0)) // len(COLOURS) + 1
        self.width = next((it for it in _WIDTHS if it >= least), -(-least // 100) * 100)
        """Points to a band."""
        self.count = int(costs.max(initial=0)) // self.width + 1

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        patch, layout = self._ground.patch(area), self._ground.grid.layout
        painter.setPen(Qt.PenStyle.NoPen)
        brushes = [QColor(it) for it in COLOURS]
        for x, y, length, band in patch.runs(self._costs[patch.ids] // self.width):
            if band >= 0:
                painter.setBrush(brushes[band])
                painter.drawPolygon(_line_of_hexes(layout, length).translated(x, y))
        if scale >= _LEAST_SCALE_FOR_FIGURES:
            self._paint_figures(painter, patch, area, scale)

    def _paint_figures(self, painter: QPainter, patch: Patch, area: QRectF, scale: float) -> None:
        """Not in cities, where they would look like key numbers, nor across a name."""
        costs = self._costs[patch.ids]
        shown = (costs > 0) & ~np.isin(patch.ids, self._cities)
        for name in self._names().touching(area.adjusted(-2, -2, 2, 2), scale):
            box = name.bounds
            across, down = abs(patch.xs - name.x), abs(patch.ys - name.y)
            shown &= (across > box.width() / 2 + 0.1) | (down > box.height() / 2)
        painter.setTransform(QTransform.fromScale(1 / scale, 1 / scale), True)
        painter.setFont(board_font(round(min(0.4 * scale, 18))))
        painter.setPen(QColor("#4a4038"))
        box = QRectF(0, 0, 2 * scale, scale)
        for x, y, cost in zip(patch.xs[shown], patch.ys[shown], costs[shown], strict=True):
            box.moveCenter(QPointF(x * scale, y * scale))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(cost))


@lru_cache(maxsize=1024)
def _line_of_hexes(layout: Layout, length: int) -> QPolygonF:
    """The outline of so many hexes in a row or column, the first of them around (0, 0)."""
    reach = RADIUS + 0.01
    edge = [(step / 2 - 0.5, reach if step % 2 else reach / 2) for step in range(2 * length + 1)]
    points = edge + [(along, -across) for along, across in reversed(edge)]
    return polygon(point if layout.pointy else (point[1], point[0]) for point in points)
