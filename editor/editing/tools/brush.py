"""Tools that are dragged over hexes."""

from PySide6.QtGui import QColor, QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.drawing.shapes import faded, union_outline
from dampfross.editor.editing.tools.base import POINTED, EditTool
from dampfross.engine.map import Hex


class Brush(EditTool):
    """A drag covers every hex on its way, and Shift+click a line from where the last one ended."""

    _stroke: dict[Hex, None] | None = None
    """The hexes covered so far, in order, while the button is down."""
    _last: Hex | None = None

    @property
    def stroke(self) -> list[Hex]:
        return list(self._stroke or ())

    def begin(self) -> None:
        """A stroke begins."""

    def dab(self, hexes: list[Hex]) -> None:
        """Draft the change to some more hexes."""
        raise NotImplementedError

    def end(self, hexes: list[Hex]) -> None:
        """Commit the whole stroke."""
        raise NotImplementedError

    def pick(self, at: Hex) -> None:
        """The right button takes up what is in a hex."""

    def tint(self) -> QColor | None:
        """The colour of what the brush would paint."""
        return None

    def reach(self) -> float:
        return self.choices.radius + 1.2

    def press(self, mouse: Mouse) -> None:
        if mouse.right:
            self.mouse = mouse
            self.pick(mouse.hex)
        else:
            self.begin_stroke(mouse)

    def begin_stroke(self, mouse: Mouse) -> None:
        self.mouse = mouse
        self.document.settle()
        self._stroke = {}
        self.begin()
        self._cover(self._last if mouse.shift and self._last else mouse.hex, mouse.hex)

    def drag(self, mouse: Mouse) -> None:
        before, earlier = self.map, self.mouse
        if self._stroke is not None and self._last and mouse.hex != self._last:
            self.mouse = mouse
            self._cover(self._last, mouse.hex)
        # A change of the map has already brought the preview and the hint up to date.
        if self.map is before:
            self.mouse = earlier
            self.hover(mouse)

    def release(self, mouse: Mouse) -> None:
        self.drag(mouse)
        stroke, self._stroke = self._stroke, None
        if stroke is not None:
            self.end(list(stroke))

    def drop(self) -> bool:
        stroke, self._stroke = self._stroke, None
        if stroke is not None:
            self.document.discard()
        return stroke is not None

    def paint(self, painter: QPainter) -> None:
        if not (self.mouse and self.pointed):
            return
        ruling = self.mouse.shift and self._stroke is None
        hexes = self._under(self._last if ruling and self._last else self.pointed, self.pointed)
        if tint := self.tint():
            painter.fillPath(union_outline(self.map.layout, hexes), faded(tint, 0.7))
        mark_hexes(painter, self.map.layout, hexes, POINTED, fill=False)

    def _under(self, start: Hex, end: Hex) -> list[Hex]:
        layout, grid = self.map.layout, self.map.grid
        line = layout.line(start, end)
        hexes = (at for middle in line for at in layout.around(middle, self.choices.radius))
        return [at for at in dict.fromkeys(hexes) if at in grid]

    def _cover(self, start: Hex, end: Hex) -> None:
        assert self._stroke is not None
        fresh = [at for at in self._under(start, end) if at not in self._stroke]
        self._stroke.update(dict.fromkeys(fresh))
        self._last = end
        if fresh:
            self.dab(fresh)
