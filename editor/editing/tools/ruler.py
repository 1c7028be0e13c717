"""The ruler: the cheapest track between two hexes, and the run along it."""

from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from dampfross.editor.base.canvas.tool import Mouse
from dampfross.editor.drawing.marks import draw_badge, mark_hexes, mark_path, mark_point
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.tools.base import POINTED, REFUSED, EditTool
from dampfross.editor.editing.tools.choices import ToolChoices
from dampfross.editor.editing.tools.name_box import NameBox
from dampfross.editor.editing.tools.way_finder import WayFinder
from dampfross.engine.map import Hex
from dampfross.engine.messages import tr, trn

if TYPE_CHECKING:
    from dampfross.engine.aids.measuring import Way

_TRACK = "#8250df"


class Ruler(EditTool):
    def __init__(self, document: MapDocument, choices: ToolChoices, name_box: NameBox) -> None:
        super().__init__(document, choices, name_box)
        self.finder = WayFinder(document, self)
        self.finder.changed.connect(self.changed)
        self._pinned: Hex | None = None
        """The end, once it no longer follows the mouse."""

    @property
    def end(self) -> Hex | None:
        end = self._pinned or self.pointed
        return None if self.finder.start in (None, end) else end

    @property
    def way(self) -> "Way | None":
        ways = self.finder.ways if self.finder.is_up_to_date else None
        return ways.to(self.end) if ways and self.end else None

    def hint(self) -> str:
        if self.finder.start is None:
            return tr("Click where the track should begin, or drag from there to its end.")
        if self._pinned:
            return tr("Click to measure anew, Shift+click to move the end. Esc clears.")
        return tr("Point at where the track should end, and click to keep it. Esc clears.")

    def reading(self) -> str:
        """What the ruler says at its end."""
        start, end, way = self.finder.start, self.end, self.way
        if start is None or end is None:
            return ""
        if not self.finder.is_up_to_date:
            return tr("Measuring…")
        if way is None:
            steps = self.map.layout.distance(start, end)
            return trn(
                "No track leads here ({n} hex away)", "No track leads here ({n} hexes away)", steps
            )
        lines = [trn("{n} point to build", "{n} points to build", way.points)]
        if way.crossings:
            lines += [tr("by way of {crossings}", crossings=[it.name for it in way.crossings])]
        if ferries := len(way.ferries):
            lines += [
                trn(
                    "and {cash} cash for a ferry",
                    "and {cash} cash for {n} ferries",
                    ferries,
                    cash=way.cash,
                )
            ]
        lines += [
            trn(
                "Run: {length} long, {n} point for a train",
                "Run: {length} long, {n} points for a train",
                way.train_points,
                length=way.length,
            )
        ]
        return "\n".join([*lines, *map(str, way.remarks)])

    def press(self, mouse: Mouse) -> None:
        self.mouse = mouse
        waiting = self.finder.start is not None and self._pinned is None
        if mouse.right:
            self._clear()
        elif waiting or (mouse.shift and self._pinned):
            self._pinned = None
        elif self.map.is_land(mouse.hex):
            self._pinned = None
            self.finder.measure_from(mouse.hex)
        else:
            self.document.refused.emit(tr("Track begins on land."))
        self.changed.emit()

    def drag(self, mouse: Mouse) -> None:
        self.hover(mouse)

    def release(self, mouse: Mouse) -> None:
        self.mouse = mouse
        self._pinned = self.end
        self.changed.emit()

    def cancel(self) -> None:
        self._clear()
        super().cancel()

    def paint(self, painter: QPainter) -> None:
        layout, start, end, way = self.map.layout, self.finder.start, self.end, self.way
        if self.pointed:
            mark_hexes(painter, layout, [self.pointed], POINTED, fill=False)
        if start is None:
            return
        blocked = self.finder.is_up_to_date and way is None
        if way:
            self._paint_way(painter, way)
        elif end:
            mark_path(
                painter,
                layout,
                [start, end],
                REFUSED if blocked else _TRACK,
                dashed=True,
                width=0.08,
            )
        for at in filter(None, (start, end)):
            mark_point(painter, layout.centre(at), _TRACK)
        if end:
            # The words keep to the side from which the track does not come.
            below = layout.centre(end)[1] > layout.centre(start)[1]
            draw_badge(
                painter, layout.centre(end), self.reading(), REFUSED if blocked else None, below
            )

    def _paint_way(self, painter: QPainter, way: "Way") -> None:
        layout, pieces = self.map.layout, [[way.hexes[0]]]
        for here, there in pairwise(way.hexes):
            if layout.adjacent(here, there):
                pieces[-1].append(there)
            else:
                pieces.append([there])
        for route in [it.route for it in way.ferries] + [it.route for it in way.crossings]:
            mark_path(painter, layout, route, _TRACK, dashed=True)
        for piece in pieces:
            mark_path(painter, layout, piece, _TRACK)
        self.canvas.raise_cities(painter, way.hexes)

    def _clear(self) -> None:
        self._pinned = None
        self.finder.measure_from(None)
