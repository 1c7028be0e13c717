"""A selection that is being drawn."""

from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import pixel_size
from dampfross.editor.drawing.shapes import pen, polygon, polyline
from dampfross.editor.editing.tools.base import MOST_OUTLINED, POINTED, mark_area
from dampfross.editor.editing.tools.choices import Picking
from dampfross.engine.map import Map, areas
from dampfross.engine.map.areas import Area
from dampfross.engine.map.edits.painting import flood_fill


class Marquee:
    """As in Tiled, Shift adds to the selection, Ctrl takes away, and both keep what overlaps."""

    def __init__(self, map: Map, picking: Picking, before: Area, mouse: Mouse) -> None:
        self._map, self._picking, self._before, self._pressed = map, picking, before, mouse
        self._points, self._last = [mouse.point], mouse.hex
        self._moved = False
        self._alike = frozenset(flood_fill(map, mouse.hex) if self._by_terrain else ())
        self._shown: Area | None = None

    @property
    def _by_terrain(self) -> bool:
        return self._picking is Picking.TERRAIN

    def drag(self, mouse: Mouse) -> None:
        if mouse.point != self._points[-1]:
            self._points.append(mouse.point)
        if mouse.hex != self._last:
            self._last, self._moved, self._shown = mouse.hex, True, None
            if self._by_terrain and mouse.hex not in self._alike:
                self._alike = self._alike.union(flood_fill(self._map, mouse.hex))

    def take_all_alike(self) -> None:
        """Pick the terrain under the mouse wherever it is."""
        if self._by_terrain and self._last in self._map.grid:
            self._alike, self._shown = areas.same_terrain(self._map, self._last), None

    def area(self) -> Area:
        """The selection as it would be now."""
        grid, pressed, before = self._map.grid, self._pressed, self._before
        if self._by_terrain:
            picked = self._alike
        elif self._picking is Picking.LASSO:
            picked = areas.lasso(grid, self._points)
        else:
            picked = areas.rectangle(grid, pressed.hex, self._last)
        if pressed.control:
            return before & picked if pressed.shift else before - picked
        if pressed.shift:
            return before | picked
        # A mere click lets go of what was selected.
        return picked if self._moved or self._by_terrain or not before else frozenset()

    def paint(self, painter: QPainter) -> None:
        lasso = self._picking is Picking.LASSO
        line = self._points if lasso else [self._points[0], self._points[-1]]
        box = polygon(line).boundingRect()
        small = self._by_terrain or box.width() * box.height() + len(self._before) < MOST_OUTLINED
        if small and self._shown is None:
            self._shown = self.area()
        mark_area(
            painter, self._map.layout, (self._shown if small else self._before) or frozenset()
        )
        painter.setPen(pen(POINTED, 1.5 * pixel_size(painter)))
        if lasso:
            painter.drawPath(polyline(line, closed=True))
        elif not small:
            painter.drawRect(box)
