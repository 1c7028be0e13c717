"""Selecting hexes, and moving, turning and pasting them with all that lies on them."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPainter

from dampfross.editor.base.canvas.tool import ARROWS, Mouse
from dampfross.editor.base.command import control_key
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.editing.document.areas import reshape
from dampfross.editor.editing.tools.base import POINTED, EditTool
from dampfross.editor.editing.tools.choices import Picking
from dampfross.editor.editing.tools.floating import Floating
from dampfross.editor.editing.tools.marquee import Marquee
from dampfross.engine.map import Hex
from dampfross.engine.map.edits.pasting import Move, paste
from dampfross.engine.map.edits.pieces import Piece
from dampfross.engine.map.edits.relocate import Losses
from dampfross.engine.map.edits.resizing import turn_sheet
from dampfross.engine.map.motion import Motion, Turn
from dampfross.engine.messages import tr


class _Landed(NamedTuple):
    """A piece that was put down. Moving it on brings back what it covered."""

    piece: Floating
    losses: Losses


class SelectTool(EditTool):
    _marquee: Marquee | None = None
    _floating: Floating | None = None
    _landed: _Landed | None = None
    _held: Hex | None = None
    """The hex by which the selection is being dragged."""
    _pasting = False
    """Whether the floating piece follows the mouse with no button down."""
    _menu_due = False
    _step = ""

    @property
    def is_busy(self) -> bool:
        """Whether it shows something else in place of the selection."""
        return bool(self._marquee or self._floating)

    def hint(self) -> str:
        if self._pasting:
            return tr(
                "Click to paste. Z turns the piece, Shift+X and Shift+Y flip it, Esc cancels."
            )
        if self._floating and self._held:
            return tr("Let go to put the selection down. Z turns it, Esc cancels.")
        if self._floating:
            return tr("Move it on, or press Enter to put it down here. Esc cancels.")
        if self._would_grip():
            return tr("Drag to move the selection. Z turns it. Right-click for more.")
        how = {
            Picking.RECTANGLE: tr("Drag to select a rectangle."),
            Picking.LASSO: tr("Draw around the hexes to select."),
            Picking.TERRAIN: tr("Click to select like terrain, double-click for all of its kind."),
        }[self.choices.picking]
        return tr("{how} Shift adds, {ctrl} takes away.", how=how, ctrl=control_key())

    def cursor(self) -> Qt.CursorShape:
        if self._held or self._pasting:
            return Qt.CursorShape.ClosedHandCursor
        return Qt.CursorShape.OpenHandCursor if self._would_grip() else Qt.CursorShape.CrossCursor

    def paste(self, piece: Piece) -> None:
        """Let a piece follow the mouse until it is clicked down."""
        self.document.settle()
        land = partial(paste, self.map, self.document.exact_territory(), piece)
        motion = Motion(piece.map.layout, self.map.layout)
        floating = self._float(Floating(self.document, piece.area, motion, land), tr("Paste"))
        self._pasting, self._landed = True, None
        middle = self.canvas.visible_area().center()
        floating.move_to(self.mouse.point if self.mouse else (middle.x(), middle.y()))
        if floating.outcome is None:
            self.drop()
        self.changed.emit()

    def turn(self, turn: Turn) -> None:
        """Turn or flip what floats, or else the selection; with all selected, the sheet itself."""
        step = tr("Turn") if turn in (Turn.LEFT, Turn.RIGHT) else tr("Flip")
        if not self._floating and len(self.document.area) == len(self.map.grid):
            reshape(self.document, step, partial(turn_sheet, turn=turn))
        elif floating := self._lifted(step):
            floating.turn(turn)
            self._offer()

    def hover(self, mouse: Mouse) -> None:
        if self._pasting and self._floating:
            self._floating.move_to(mouse.point)
        super().hover(mouse)

    def press(self, mouse: Mouse) -> None:
        self.mouse = mouse
        self._menu_due = mouse.right and not self._floating
        if mouse.right:
            self.drop()
        elif self._pasting:
            self.hover(mouse)
            self._put_down()
        elif self._would_grip():
            self._held = mouse.hex
        else:
            self.document.settle()
            self._marquee = Marquee(self.map, self.choices.picking, self.document.area, mouse)
        self.changed.emit()

    def drag(self, mouse: Mouse) -> None:
        if self._marquee:
            self._marquee.drag(mouse)
            self.changed.emit()
        elif self._held and mouse.hex != self._held:
            start, self._held = self._held, mouse.hex
            self._shift(start, mouse.hex)
        super().hover(mouse)

    def release(self, mouse: Mouse) -> None:
        self.drag(mouse)
        marquee, held, self._marquee, self._held = self._marquee, self._held, None, None
        if held and not self._floating:
            marquee = Marquee(self.map, self.choices.picking, self.document.area, mouse)
        if marquee:
            self.document.select_area(marquee.area())
        elif held:
            self._offer()
        elif mouse.right and self._menu_due:
            self.menu_wanted.emit()
        self.changed.emit()

    def double_click(self, mouse: Mouse) -> None:
        if self._floating and mouse.left:
            self._put_down()
        elif mouse.left and self.choices.picking is Picking.TERRAIN:
            self._marquee = Marquee(self.map, Picking.TERRAIN, self.document.area, mouse)
            self._marquee.take_all_alike()
        else:
            self.press(mouse)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._floating:
            self._put_down()
        elif event.key() in ARROWS and (self._floating or self.document.area):
            across, down = ARROWS[event.key()]
            at = min(self.document.area, default=Hex(0, 0))
            self._shift(at, Hex(at.row + down, at.column + across))
            self._offer()
        else:
            return False
        return True

    def drop(self) -> bool:
        busy, floating = self.is_busy, self._floating
        self._marquee = self._floating = self._held = None
        self._pasting = False
        if floating:
            floating.rest()
            self._landed = None
            self.document.discard()
            self.changed.emit()
        return busy

    def paint(self, painter: QPainter) -> None:
        if self._floating:
            waiting = not (self._held or self._pasting)
            self._floating.paint(painter, tr("Enter agrees, Esc cancels.") if waiting else "")
        elif self._marquee:
            self._marquee.paint(painter)
        elif self.pointed and not self._would_grip():
            mark_hexes(painter, self.map.layout, [self.pointed], POINTED, fill=False)

    def _would_grip(self) -> bool:
        if self._floating or not self.mouse or self.mouse.shift or self.mouse.control:
            return self._floating is not None
        return self.mouse.hex in self.document.area and not self._marquee

    def _float(self, floating: Floating, step: str) -> Floating:
        floating.changed.connect(self.changed, Qt.ConnectionType.UniqueConnection)
        self._floating, self._step = floating, step
        return floating

    def _lifted(self, step: str) -> Floating | None:
        """What floats; if nothing does yet, the selection does from now on."""
        if self._floating or self._marquee:
            return self._floating
        document = self.document
        outcome = self._landed and self._landed.piece.outcome
        if self._landed and outcome and outcome.map is self.map and outcome.area == document.area:
            return self._float(self._landed.piece, step)
        self._landed = None
        move = Move(self.map, document.exact_territory(), document.area)
        if not move.piece.area:
            return None
        still = Motion(self.map.layout, self.map.layout)
        return self._float(Floating(document, move.piece.area, still, move.to), step)

    def _shift(self, start: Hex, end: Hex) -> None:
        if floating := self._lifted(tr("Move selection")):
            (x, y), (to_x, to_y) = (self.map.layout.centre(at) for at in (start, end))
            middle = floating.middle
            floating.move_to((middle[0] + to_x - x, middle[1] + to_y - y))

    def _offer(self) -> None:
        """Put the piece down, unless it is still held or would remove something unannounced."""
        if self._floating and not (self._held or self._pasting):
            self._floating.show()
            losses = self._floating.losses
            if not losses or (self._landed and losses == self._landed.losses):
                self._put_down()

    def _put_down(self) -> None:
        floating = self._floating
        assert floating
        floating.show()
        if floating.outcome is None or not floating.outcome.area:
            self.document.refused.emit(tr("It cannot be put down there."))
            return
        if floating.outcome.notes and not self._landed:
            self.document.remarked.emit(" ".join(map(str, floating.outcome.notes)))
        self._floating, self._held, self._pasting = None, None, False
        self._landed = _Landed(floating, floating.losses)
        self.document.commit(self._step)
        self.changed.emit()
