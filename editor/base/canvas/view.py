"""The widget that shows a board and hands the mouse to a tool."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.canvas.display import BoardDisplay
from dampfross.editor.base.canvas.edge_scroll import EdgeScroll
from dampfross.editor.base.canvas.space_bar import SpaceBar
from dampfross.editor.base.canvas.tool import ARROWS, CanvasTool, Mouse
from dampfross.editor.drawing.shapes import square
from dampfross.engine.map import Hex
from dampfross.engine.messages import tr

_Button = Qt.MouseButton
_NOTCH = 120
_ZOOM_PER_NOTCH = 1.2
_PAN_STEP = 80
_OUTLINE = 4
"""The pixels by which a line around an area may stick out."""


class BoardCanvas(BoardDisplay):
    """A board that the user can pan and zoom. All other input goes to the current tool."""

    hovered = Signal(object)
    """The hex under the mouse changed. It is None beyond the edge of the map."""
    tool_switched = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Board"))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # The right button belongs to the tool.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self._tool: CanvasTool | None = None
        self._pointer: QPointF | None = None
        self._modifiers = Qt.KeyboardModifier.NoModifier
        self._hovered: Hex | None = None
        self._tool_button = _Button.NoButton
        self._pan_button = _Button.NoButton
        self._space = SpaceBar(self)
        self._space.changed.connect(self._show_cursor)
        self._edge_scroll = EdgeScroll(self._view, self)
        self._edge_scroll.due.connect(self._scroll_on)
        self._preview = QRectF()
        """Around the mouse: where a tool with a `reach` last drew."""

    @property
    def tool(self) -> CanvasTool | None:
        return self._tool

    def set_tool(self, tool: CanvasTool | None) -> None:
        """Let `tool` take over. What the one before had half done is cancelled."""
        if tool is self._tool:
            return
        if self._tool:
            self._tool.changed.disconnect(self._tool_changed)
            self._cancel()
            self._tool.leave()
        self._tool = tool
        if tool:
            tool.changed.connect(self._tool_changed)
        self._tool_changed()
        self._follow_pointer()
        self.tool_switched.emit()

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_by(1 + event.value(), event.position())
            self._follow_pointer()
            return True
        if event.type() in (QEvent.Type.Hide, QEvent.Type.WindowBlocked):
            self._let_go()
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._tool_takes(event) and self._tool:
            self._tool.press(self._mouse(event.position(), event.button()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._tool_takes(event) and self._tool:
            self._tool.double_click(self._mouse(event.position(), event.button()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._space.is_pointing = self._pointer, True
        self._note(event)
        if self._pan_button != _Button.NoButton and before is not None:
            self.pan_by(event.position() - before)
        else:
            self._follow_pointer()
            if self._is_dragging():
                self._edge_scroll.follow(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._note(event)
        if event.button() == self._pan_button:
            self._pan_button = _Button.NoButton
            self._show_cursor()
            self._follow_pointer()
        elif event.button() == self._tool_button:
            self._tool_button = _Button.NoButton
            if self._tool:
                self._tool.release(self._mouse(event.position(), event.button()))
            self._end_drag()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer, self._space.is_pointing = None, False
        self._set_hovered(None)
        if self._tool:
            self._tool.leave()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._note(event)
        notches = QPointF(event.angleDelta()) / _NOTCH
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if abs(notches.y()) > abs(notches.x()):
                self.zoom_by(_ZOOM_PER_NOTCH ** notches.y(), event.position())
        else:
            pixels = event.pixelDelta()
            by = notches * _PAN_STEP if pixels.isNull() else QPointF(pixels)
            if event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not by.x():
                by = QPointF(by.y(), 0)
            self.pan_by(by)
        self._follow_pointer()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._space.hold(True)
        elif event.key() == Qt.Key.Key_Escape:
            self._cancel()
        elif self._tool and self._tool.key(event):
            pass
        elif event.key() in ARROWS:
            self.pan_by(QPointF(*ARROWS[event.key()]) * -_PAN_STEP)
            self._follow_pointer()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._space.hold(False)
        else:
            event.ignore()

    def _let_go(self) -> None:
        """Another tab or a dialog came up during a drag. The release must then do nothing."""
        self._pan_button = _Button.NoButton
        if self._is_dragging():
            self._tool_button = _Button.NoButton
            if self._tool:
                self._tool.interrupt()
            self._end_drag()
        self._show_cursor()

    def _tool_takes(self, event: QMouseEvent) -> bool:
        """Begin a pan or a drag with the button that went down, and say whether it is a drag."""
        self._note(event)
        button = event.button()
        # A dialog that opens during a press keeps the release to itself.
        held = event.buttons() & ~button
        if not held & self._tool_button:
            self._tool_button = _Button.NoButton
        if not held & self._pan_button:
            self._pan_button = _Button.NoButton
        if button == _Button.MiddleButton or (button == _Button.LeftButton and self._space.is_held):
            self._pan_button = button
            self._show_cursor()
            if self._tool and not self._is_dragging():
                self._tool.leave()  # The hand holds the board, so there is nothing to preview.
            return False
        idle = self._tool_button == self._pan_button == _Button.NoButton
        if idle and button in (_Button.LeftButton, _Button.RightButton):
            self._tool_button = button
            return True
        return False

    def _note(self, event: QMouseEvent | QWheelEvent) -> None:
        self._pointer, self._modifiers = event.position(), event.modifiers()

    def _mouse(self, position: QPointF, button: Qt.MouseButton) -> Mouse:
        point = self.to_board(position)
        return Mouse(point, self.map.layout.hex_at(*point), button, self._modifiers)

    def _follow_pointer(self) -> None:
        """Tell the tool what is under the mouse, after either the mouse or the board moved."""
        if self._pointer is None:
            return
        mouse = self._mouse(self._pointer, self._tool_button)
        self._set_hovered(mouse.hex if mouse.hex in self.map.grid else None)
        if self._tool and self._tool_button != _Button.NoButton:
            self._tool.drag(mouse)
        elif self._tool:
            self._tool.hover(mouse)

    def _scroll_on(self, pixels: QPointF) -> None:
        self.pan_by(pixels)
        self._follow_pointer()

    def _set_hovered(self, at: Hex | None) -> None:
        if at != self._hovered:
            self._hovered = at
            self.hovered.emit(at)

    def _cancel(self) -> None:
        self._tool_button = _Button.NoButton
        if self._tool:
            self._tool.cancel()
        self._end_drag()

    def _end_drag(self) -> None:
        self._edge_scroll.stop()
        self.set_map(self.map, self._board.territory)

    def _is_dragging(self) -> bool:
        return self._tool_button != _Button.NoButton

    def _update_in(self, areas: list[QRectF]) -> None:
        reach = self._tool.reach() if self._tool else None
        changed, self._preview = self._preview, QRectF()
        # With a modifier held, a preview may reach further.
        if reach is not None and self._pointer is not None and not self._modifiers:
            self._preview = square(self.to_board(self._pointer), reach)
        if self._preview.isNull() or not self._is_dragging() or changed.isNull():
            self.update()
            return
        for area in (self._preview, *areas):
            changed |= area
        changed &= self.visible_area()
        pixels = QRectF(
            self.to_widget((changed.left(), changed.top())), changed.size() * self.scale
        )
        self.update(pixels.toAlignedRect().adjusted(-_OUTLINE, -_OUTLINE, _OUTLINE, _OUTLINE))

    def _tool_changed(self) -> None:
        self._show_cursor()
        self._update_in([])

    def _show_cursor(self) -> None:
        if self._pan_button != _Button.NoButton:
            shape = Qt.CursorShape.ClosedHandCursor
        elif self._space.is_held:
            shape = Qt.CursorShape.OpenHandCursor
        else:
            shape = self._tool.cursor() if self._tool else Qt.CursorShape.ArrowCursor
        if shape != self.cursor().shape():
            self.setCursor(shape)

    def _paint_tool(self, painter: QPainter) -> None:
        if self._tool:
            self._tool.paint(painter)
