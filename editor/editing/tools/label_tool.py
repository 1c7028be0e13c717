"""Placing, moving and rewording free labels."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.tools.base import (
    POINTED,
    SELECTED,
    EditTool,
    caption_at,
    frame_captions,
)
from dampfross.engine.map import Hex, Point
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.kinds import labels
from dampfross.engine.messages import tr


class _Grip(NamedTuple):
    label: int
    offset: Point
    """From the mouse to the centre of the label's hex."""


class LabelTool(EditTool):
    kind = ItemType.LABEL

    _grip: _Grip | None = None
    _site: Hex | None = None
    """Where the button went down, if there is no label, and then where one is being typed."""

    def hint(self) -> str:
        if self._grip:
            return tr("Let go to put the label down, Esc cancels.")
        if self._pointed_label() is not None:
            return tr("Click to select, drag to move, double-click to edit. Right-click for more.")
        return tr("Click to write on the board, such as the name of a sea or a range of hills.")

    def cursor(self) -> Qt.CursorShape:
        if self._grip:
            return Qt.CursorShape.ClosedHandCursor
        over_label = self._pointed_label() is not None
        return Qt.CursorShape.OpenHandCursor if over_label else Qt.CursorShape.IBeamCursor

    def hover(self, mouse: Mouse) -> None:
        before = self._pointed_label()
        super().hover(mouse)
        if self._pointed_label() != before:
            self.changed.emit()

    def press(self, mouse: Mouse) -> None:
        self.document.settle()
        self.mouse = mouse
        self.choose(index := self._pointed_label())
        if mouse.left and index is not None:
            x, y = self.name_point(index)
            self._grip = _Grip(index, (x - mouse.point[0], y - mouse.point[1]))
        elif mouse.left:
            self._site = self.pointed
        self.changed.emit()

    def drag(self, mouse: Mouse) -> None:
        if self._grip:
            (x, y), (index, (dx, dy)) = mouse.point, self._grip
            to = self.map.layout.hex_at(x + dx, y + dy)
            if to != self.map.labels[index].at:
                # Beyond the edge, the label waits in the last hex of the sheet.
                with suppress(EditError):
                    self.document.draft(labels.move_label(self.map, index, to))
        self.hover(mouse)

    def release(self, mouse: Mouse) -> None:
        self.drag(mouse)
        grip, self._grip = self._grip, None
        if grip:
            self.document.commit(tr("Move label"))
        elif self._site == (at := mouse.hex):
            point, prompt = self.map.layout.centre(at), tr("Text of the label")
            self.name_box.ask(point, "", prompt, lambda text: self._place(at, text))
        elif mouse.right and self.chosen is not None:
            self.menu_wanted.emit()
        self.changed.emit()

    def double_click(self, mouse: Mouse) -> None:
        self.press(mouse)
        if self._grip:
            self._grip = None
            self.rename()

    def drop(self) -> bool:
        grip, self._grip, self._site = self._grip, None, None
        if grip:
            self.document.discard()
        return grip is not None

    def name_point(self, index: int) -> Point:
        return self.map.layout.centre(self.map.labels[index].at)

    def paint(self, painter: QPainter) -> None:
        pointed, lines = self._pointed_label(), self.canvas.names.label_lines(self.canvas.scale)
        for index, colour in ((pointed, POINTED), (self.chosen, SELECTED)):
            if own := [line for line, label in lines.items() if label == index]:
                frame_captions(painter, own, colour)
            elif index is not None:
                mark_hexes(painter, self.map.layout, [self.map.labels[index].at], colour, False)
        at = self._site if self.name_box.is_open else self.pointed
        if at and pointed is None:
            mark_hexes(painter, self.map.layout, [at], POINTED, fill=False)

    def _pointed_label(self) -> int | None:
        """By its words, or else by its hex: from afar it may not be written at all."""
        if not self.mouse or self.name_box.is_open:
            return None
        if self._grip:
            return self._grip.label
        found = caption_at(self.canvas.names.label_lines(self.canvas.scale), self.mouse.point)
        return found[1] if found else labels.label_on(self.map, self.mouse.hex)

    def _place(self, at: Hex, text: str) -> bool:
        return not text.strip() or self.document.edit(
            tr("Place label"),
            lambda map: labels.place_label(map, at, text),
            lambda: self.choose(len(self.map.labels) - 1),
        )
