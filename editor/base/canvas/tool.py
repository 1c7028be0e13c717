"""What a canvas expects of whatever handles its mouse."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from dampfross.engine.map import Hex, Point

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
"""Where each arrow key points: across, and down."""


@dataclass(frozen=True)
class Mouse:
    """The mouse, in the board's terms."""

    point: Point
    hex: Hex
    """The hex under it, which may lie beyond the edge of the map."""
    button: Qt.MouseButton = Qt.MouseButton.NoButton
    """The button that went down or up, or is held during a drag."""
    modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier

    @property
    def left(self) -> bool:
        return self.button == Qt.MouseButton.LeftButton

    @property
    def right(self) -> bool:
        return self.button == Qt.MouseButton.RightButton

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ShiftModifier)

    @property
    def control(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ControlModifier)


class CanvasTool(QObject):
    """Gets the mouse and the keys that the canvas does not use for panning and zooming."""

    changed = Signal()
    """The tool's preview or its hint is different now."""

    def hint(self) -> str:
        """What a click would do, for the status bar."""
        return ""

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.ArrowCursor

    def reach(self) -> float | None:
        """If a drag changes only the map, and a preview within this of the mouse, say so here.

        The rest of the canvas is then not painted again for every step.
        """
        return None

    def hover(self, mouse: Mouse) -> None:
        """The mouse moved with no button down."""

    def press(self, mouse: Mouse) -> None:
        """The left or right button went down."""

    def drag(self, mouse: Mouse) -> None:
        """The mouse moved between `press` and `release`."""

    def release(self, mouse: Mouse) -> None:
        """The button of `press` went up."""

    def double_click(self, mouse: Mouse) -> None:
        """Comes in place of the second `press`."""
        self.press(mouse)

    def leave(self) -> None:
        """The mouse left the canvas."""

    def key(self, event: QKeyEvent) -> bool:
        """Return whether the key was used."""
        return False

    def cancel(self) -> None:
        """Drop what is half done: Esc was pressed, or another tool takes over."""

    def interrupt(self) -> None:
        """No `release` will follow the `press`."""
        self.cancel()

    def paint(self, painter: QPainter) -> None:
        """Draw a preview over the board, in board units."""
