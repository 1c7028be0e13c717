"""Tools that draw along hex sides."""

import math
from collections.abc import Collection
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import mark_point, mark_sides
from dampfross.editor.editing.tools.base import EditTool
from dampfross.engine.map import Map, Point, Side
from dampfross.engine.map.chains import Chain, nearest_corner, side_near, sides_erased
from dampfross.engine.map.kinds.lines import sides_on_board
from dampfross.engine.messages import tr

_CLICK = 0.3
"""A press that moves less than this, in board units, is a click."""
_HANDLE = 7
"""The pixels around the end of a chain that its handle covers."""
_ERASED = "#3d3d3d"


class Pen(EditTool):
    """Draws by a drag or click by click, and erases. A kind of line fills in the first methods."""

    colour: ClassVar[str]

    _clicks: tuple[Chain, ...] = ()
    """The chain as it was after each click so far."""
    _chain: Chain | None = None
    """The chain of a drag, while the button is down."""
    _pressed: Point = (0, 0)
    _dragged = False
    _rubbed: set[Side] | None = None
    """The sides to go, while a drag erases."""
    _redrawn: Collection[Side] = ()
    """The sides that came or went in the last step of a drag."""

    def step_names(self) -> tuple[str, str]:
        """For drawing and for erasing."""
        raise NotImplementedError

    def existing(self) -> Collection[Side]:
        raise NotImplementedError

    def draw(self, map: Map, sides: list[Side]) -> Map:
        raise NotImplementedError

    def erase(self, map: Map, sides: Collection[Side]) -> Map:
        raise NotImplementedError

    def usable(self, sides: list[Side]) -> list[Side]:
        """Those of a chain's sides that `draw` will take."""
        return sides_on_board(self.map, sides)

    def drawn(self, sides: list[Side]) -> None:
        """The sides are in the draft, which is about to be committed."""

    def idle_hint(self) -> str:
        raise NotImplementedError

    def hint(self) -> str:
        if self._clicks:
            return tr("Click to go on. Enter finishes, Backspace takes a point back, Esc cancels.")
        if self._rubbed is not None or self.choices.erasing:
            return tr("Drag along a line, or click one of its sides, to erase it.")
        if self._chain:
            return tr("Back up to take sides off again. Let go to finish, Esc cancels.")
        return self.idle_hint()

    def reach(self) -> float | None:
        if not (self._chain and self._dragged) or self._rubbed is not None:
            return None
        centres = (self.map.layout.centre(side.a) for side in self._redrawn)
        farthest = max((math.dist(it, self._chain.pen) for it in centres), default=0)
        return farthest + 1.2 + _HANDLE / self.canvas.scale

    def hover(self, mouse: Mouse) -> None:
        self.mouse = mouse
        self.changed.emit()

    def press(self, mouse: Mouse) -> None:
        self.mouse, self._pressed, self._dragged = mouse, mouse.point, False
        if self._clicks and mouse.right:
            self._clicks = self._clicks[:-1]
        elif self._clicks:
            self._chain = self._clicks[-1].reach(mouse.point)
        else:
            self._chain = Chain.begin(self.map.layout, mouse.point)
            self._rubbed = set() if mouse.right or self.choices.erasing else None
        self.changed.emit()

    def drag(self, mouse: Mouse) -> None:
        self._dragged = self._dragged or math.dist(mouse.point, self._pressed) > _CLICK
        if self._chain and self._dragged:
            if self._rubbed is not None:
                layout, there = self.map.layout, self.existing()
                self._rubbed |= sides_erased(layout, self._chain.pen, mouse.point, there)
            before, self._chain = self._chain, self._chain.follow(mouse.point)
            self._redrawn = set(before.sides) ^ set(self._chain.sides)
        self.hover(mouse)

    def release(self, mouse: Mouse) -> None:
        self.drag(mouse)
        chain = self._chain
        if chain is None:
            return
        if self._rubbed is not None:
            erased = self._to_erase()
            self.drop()
            self.document.edit(
                self.step_names()[1], lambda map: self.erase(map, erased), lambda: self.choose(None)
            )
        elif (self._dragged and not self._clicks) or chain.is_ring:
            self._finish(chain)
        elif self._clicks or mouse.hex in self.map.grid:
            self._clicks = (*self._clicks, chain)
        self._chain = None
        self.changed.emit()

    def double_click(self, mouse: Mouse) -> None:
        if self._clicks and mouse.left:
            self._finish(self._clicks[-1])
        else:
            self.press(mouse)

    def key(self, event: QKeyEvent) -> bool:
        if self._clicks and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish(self._clicks[-1])
        elif self._clicks and event.key() == Qt.Key.Key_Backspace:
            self._clicks = self._clicks[:-1]
            self.changed.emit()
        else:
            return False
        return True

    @property
    def has_sides(self) -> bool:
        """Whether the clicks so far have made a line."""
        return bool(self._clicks and self._clicks[-1].sides)

    def settle(self) -> None:
        # An unfinished chain is no draft, so it can outlast saving or an undo.
        self.name_box.conclude()

    def drop(self) -> bool:
        busy = bool(self._clicks or self._chain)
        self._clicks, self._chain, self._rubbed = (), None, None
        return busy

    def paint(self, painter: QPainter) -> None:
        layout = self.map.layout
        if self._rubbed is not None or (self.choices.erasing and not self._clicks):
            mark_sides(painter, layout, self._to_erase(), _ERASED)
            return
        chain = self._chain
        if self._clicks and not chain:
            chain = self._clicks[-1].reach(self.mouse.point) if self.mouse else self._clicks[-1]
        if chain:
            mark_sides(painter, layout, self.usable(chain.sides), self.colour)
            for it in (*self._clicks, chain):
                mark_point(painter, layout.corner_point(it.walk[-1]), self.colour)
        elif self.mouse and self.pointed:
            corner = nearest_corner(layout, self.mouse.point)
            mark_point(painter, layout.corner_point(corner), self.colour)

    def _to_erase(self) -> set[Side]:
        there = self.existing()
        if self._chain and self._dragged:
            return {side for side in self._chain.sides if side in there} | (self._rubbed or set())
        side = side_near(self.map.layout, self.mouse.point, there) if self.mouse else None
        return {side} if side else set()

    def _finish(self, chain: Chain) -> None:
        self.drop()
        if sides := self.usable(chain.sides):
            name = self.step_names()[0]
            self.document.edit(name, lambda map: self.draw(map, sides), lambda: self.drawn(sides))
        self.changed.emit()
