"""What Balance shows on the board, and the locks that are set there."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.base.canvas.tool import CanvasTool, Mouse
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.drawing.marks import draw_badge, mark_hexes, pixel_size
from dampfross.editor.drawing.shapes import pen
from dampfross.engine.map import Hex
from dampfross.engine.map.areas import Area, rectangle

_LOCKED, _CHANGED = QColor("#4a5560"), QColor("#d81b8c")
_RING = 0.85


class Locks(CanvasTool):
    """Also rings what a mend `changes`, and `tags` each start with how often it wins."""

    locks_changed = Signal()

    def __init__(self, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.changes: Area = frozenset()
        self.tags: Mapping[Hex, str] = {}
        self.locked: Area = frozenset()
        self.enabled = True
        self._drag: tuple[Hex, Hex] | None = None

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor if self.enabled else super().cursor()

    def press(self, mouse: Mouse) -> None:
        if mouse.left and self.enabled and mouse.hex in self._canvas.map.grid:
            self._drag = mouse.hex, mouse.hex

    def drag(self, mouse: Mouse) -> None:
        if self._drag:
            self._drag = self._drag[0], mouse.hex
            self.changed.emit()

    def release(self, mouse: Mouse) -> None:
        locked, self._drag = self._after_drag(), None
        self.set_locked(locked)

    def cancel(self) -> None:
        self._drag = None

    def set_locked(self, locked: Area) -> None:
        self.locked = locked
        self.changed.emit()
        self.locks_changed.emit()

    def paint(self, painter: QPainter) -> None:
        layout = self._canvas.map.layout
        mark_hexes(painter, layout, self._after_drag(), _LOCKED)
        painter.setPen(pen(_CHANGED, 2.5 * pixel_size(painter)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for at in self.changes:
            painter.drawEllipse(QPointF(*layout.centre(at)), _RING, _RING)
        for at, words in self.tags.items():
            draw_badge(painter, layout.centre(at), words)

    def _after_drag(self) -> Area:
        """A drag that begins on a lock takes locks away."""
        if not self._drag:
            return self.locked
        map = self._canvas.map
        area = rectangle(map.grid, *self._drag)
        area = area.union(*(it.hexes for it in map.cities if not area.isdisjoint(it.hexes)))
        return self.locked - area if self._drag[0] in self.locked else self.locked | area
