"""The board before and after a mend, side by side. Locks are set on the first."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.canvas.tool import CanvasTool, Mouse
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.widgets import vbox
from dampfross.editor.drawing.marks import draw_badge, mark_hexes
from dampfross.editor.features.lab.widgets import heading
from dampfross.engine.map import Hex, Map, find_territory
from dampfross.engine.map.areas import Area, rectangle
from dampfross.engine.messages import tr

_LOCKED, _CHANGED = QColor("#4a5560"), QColor("#d81b8c")


class Marks(CanvasTool):
    """What a mend changes, and how often each start wins."""

    def __init__(self, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.changes: Area = frozenset()
        self.tags: Mapping[Hex, str] = {}

    def paint(self, painter: QPainter) -> None:
        layout = self._canvas.map.layout
        mark_hexes(painter, layout, self.changes, _CHANGED, fill=False)
        for at, words in self.tags.items():
            draw_badge(painter, layout.centre(at), words)


class Locks(Marks):
    locks_changed = Signal()

    def __init__(self, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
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
        mark_hexes(painter, self._canvas.map.layout, self._after_drag(), _LOCKED)
        super().paint(painter)

    def _after_drag(self) -> Area:
        """A drag that begins on a lock takes locks away."""
        if not self._drag:
            return self.locked
        map = self._canvas.map
        area = rectangle(map.grid, *self._drag)
        area = area.union(*(it.hexes for it in map.cities if not area.isdisjoint(it.hexes)))
        return self.locked - area if self._drag[0] in self.locked else self.locked | area


class BoardSide(QWidget):
    def __init__(self, kind: type[Marks]) -> None:
        super().__init__()
        self.canvas, self.title = BoardCanvas(), heading(tr("Your map"))
        self.marks = kind(self.canvas)
        self.canvas.set_tool(self.marks)
        vbox(self.title, self.canvas, on=self, grow=self.canvas, margin=4)

    def show_map(self, map: Map, changes: Area, tags: Mapping[Hex, str]) -> None:
        if self.canvas.map is not map:
            self.canvas.set_map(map, find_territory(map))
        self.marks.changes, self.marks.tags = changes, tags
        self.canvas.update()
