"""What all editing tools share."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import CanvasTool, Mouse
from dampfross.editor.drawing.lettering import Caption
from dampfross.editor.drawing.marks import draw_badge, mark_hexes, pixel_size
from dampfross.editor.drawing.shapes import faded, pen
from dampfross.editor.editing.document.items import rename_selected
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.tools.choices import ToolChoices
from dampfross.editor.editing.tools.name_box import NameBox
from dampfross.engine.map import Hex, Layout, Map, Point
from dampfross.engine.map.areas import Area
from dampfross.engine.messages import tr

POINTED = "#1f6feb"
"""The colour of what a click would affect."""
SELECTED = "#f08c00"
REFUSED = "#d1242f"
MOST_OUTLINED = 2500
"""Outlining more hexes than this in every frame would make the mouse lag."""


def caption_at(captions: Mapping[Caption, int], point: Point) -> tuple[Caption, int] | None:
    """The caption under a point, with the index of what it names."""
    x, y = point
    near = (it for it in captions if abs(it.y - y) < it.size)
    return next(((it, captions[it]) for it in near if it.box.contains(x, y)), None)


def frame_captions(painter: QPainter, captions: Iterable[Caption], colour: str) -> None:
    """Draw one frame around them all."""
    frame = QRectF()
    for caption in captions:
        frame |= caption.box
    if frame:
        painter.setPen(pen(colour, 2 * pixel_size(painter)))
        painter.drawRoundedRect(frame, 0.12, 0.12)


def circle(painter: QPainter, point: Point, colour: str) -> None:
    """Ring a place on the board, clear of a city there and large enough to find at any zoom."""
    pixel = pixel_size(painter)
    radius = max(0.8, 15 * pixel)
    painter.setPen(pen(colour, 3 * pixel))
    painter.drawEllipse(QPointF(*point), radius, radius)


def mark_area(painter: QPainter, layout: Layout, area: Area) -> None:
    """Outline selected hexes. A large area is not tinted, which would slow every frame."""
    if len(area) <= MOST_OUTLINED:
        mark_hexes(painter, layout, area, faded(POINTED, 0.45))
    mark_hexes(painter, layout, area, POINTED, fill=False)


class EditTool(CanvasTool):
    """A tool for one document. It changes the map only through that document's undo steps."""

    menu_wanted = Signal()
    """The user asked what can be done with the selected item."""

    kind: ClassVar[ItemType | None] = None
    """What this tool selects."""

    def __init__(self, document: MapDocument, choices: ToolChoices, name_box: NameBox) -> None:
        super().__init__(name_box)
        self.document, self.choices, self.name_box = document, choices, name_box
        self.canvas = name_box.canvas
        self.mouse: Mouse | None = None

    @property
    def map(self) -> Map:
        return self.document.map

    @property
    def pointed(self) -> Hex | None:
        """The hex under the mouse, if it is on the sheet and no name is being typed."""
        if self.mouse and self.mouse.hex in self.map.grid and not self.name_box.is_open:
            return self.mouse.hex
        return None

    @property
    def chosen(self) -> int | None:
        """The index of the selected item, if it is of this tool's kind."""
        return self.document.chosen(self.kind) if self.kind else None

    def choose(self, index: int | None) -> None:
        self.document.select(
            None if index is None or not self.kind else Selection(self.kind, index)
        )

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def hover(self, mouse: Mouse) -> None:
        before, self.mouse = self.mouse, mouse
        if not before or (before.hex, before.modifiers) != (mouse.hex, mouse.modifiers):
            self.changed.emit()

    def leave(self) -> None:
        self.mouse = None
        self.changed.emit()

    def cancel(self) -> None:
        """Esc drops what is half done, or failing that the selection."""
        self.name_box.conclude()
        if not self.drop():
            self.document.select(None)
            self.document.select_area(frozenset())
        self.changed.emit()

    def interrupt(self) -> None:
        self.drop()
        self.changed.emit()

    def settle(self) -> None:
        """Leave no draft behind: keep a name that was typed, and drop a drag."""
        self.name_box.conclude()
        self.drop()

    def drop(self) -> bool:
        """Forget what is half done, and return whether there was anything."""
        return False

    def name_point(self, index: int) -> Point:
        """Where to type the name of an item of this tool's kind."""
        raise NotImplementedError

    def rename(self, point: Point | None = None) -> None:
        """Let the user type the selected item's name on the board."""
        if self.document.selection and self.chosen is not None:
            self.name_box.ask(
                point or self.name_point(self.chosen),
                self.document.selection.name_in(self.map),
                tr("Name"),
                lambda name: rename_selected(self.document, name),
            )

    def say(self, painter: QPainter, at: Hex, text: str, colour: str | None = None) -> None:
        """Show a few words above a hex."""
        x, y = self.map.layout.centre(at)
        draw_badge(painter, (x, y - 0.35), text, colour)
