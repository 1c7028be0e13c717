"""The draft as it will be, with its cities to click on."""

import math

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from dampfross.editor.base.canvas.tool import CanvasTool, Mouse
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.icons import ACCENT, icon
from dampfross.editor.drawing.board import Layer, Style
from dampfross.editor.drawing.marks import draw_badge, pixel_size
from dampfross.editor.drawing.shapes import faded, pen
from dampfross.editor.editing.tools.base import REFUSED, circle
from dampfross.editor.features.regions.city_choices import CityChoices, Mark
from dampfross.editor.features.regions.jobs import DraftResult
from dampfross.engine.map import City
from dampfross.engine.messages import tr

_REACH = 9
"""A city can be clicked from this many pixels away, however small its hex is."""


class PreviewCanvas(BoardCanvas):
    def __init__(self, choices: CityChoices) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumSize(240, 240)
        self.set_style(Style(hidden=frozenset({Layer.COORDINATES})))
        self.picker = _CityPicker(self, choices)
        self.set_tool(self.picker)
        self.placeholder = ""
        """The words in the middle, while there is no draft."""
        self.is_stale = False
        """Whether what is shown is not what is asked for, and is not about to be."""

    def show_preview(self, preview: DraftResult) -> None:
        map, self.is_stale = preview.draft.map, False
        moved = map.projection != self.map.projection
        self.set_map(map, preview.territory)
        if moved:
            self.fit()
        self.update()

    def fade(self, placeholder: str = "") -> None:
        self.is_stale, self.placeholder = True, placeholder
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.is_stale:
            return
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), faded(self.palette().window().color(), 0.75))
            if not self.map.grid:
                painter.setPen(self.palette().text().color())
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.placeholder)


class _CityPicker(CanvasTool):
    def __init__(self, canvas: PreviewCanvas, choices: CityChoices) -> None:
        super().__init__(canvas)
        self._canvas, self._choices = canvas, choices
        self._pointed: City | None = None
        self._ringed = ""
        choices.changed.connect(self.changed)

    def ring(self, name: str) -> None:
        self._ringed = name
        self.changed.emit()

    def cursor(self) -> Qt.CursorShape:
        return Qt.CursorShape.PointingHandCursor if self._pointed else Qt.CursorShape.ArrowCursor

    def hover(self, mouse: Mouse) -> None:
        self._point_at(self._city_near(mouse))

    def leave(self) -> None:
        self._point_at(None)

    def press(self, mouse: Mouse) -> None:
        if city := self._city_near(mouse):
            self._choices.toggle(city.name, Mark.PINNED if mouse.left else Mark.EXCLUDED)

    def paint(self, painter: QPainter) -> None:
        map = self._canvas.map
        for city in map.cities:
            centre = map.layout.centre(city.at)
            if city.name == self._ringed:
                circle(painter, centre, ACCENT)
            if mark := self._choices.of(city.name):
                _paint_mark(painter, QPointF(*centre), mark)
        if (pointed := self._pointed) and pointed in map.cities:
            if self._choices.of(pointed.name) is Mark.PINNED:
                hint = tr("Click to unpin {city}, right-click to leave it out", city=pointed.name)
            else:
                hint = tr("Click to pin {city}, right-click to leave it out", city=pointed.name)
            draw_badge(painter, map.layout.centre(pointed.at), hint)

    def _point_at(self, city: City | None) -> None:
        if city != self._pointed:
            self._pointed = city
            self.changed.emit()

    def _city_near(self, mouse: Mouse) -> City | None:
        map, reach = self._canvas.map, max(0.6, _REACH / self._canvas.scale)
        apart = {math.dist(map.layout.centre(it.at), mouse.point): it for it in map.cities}
        nearest = min(apart, default=math.inf)
        return apart[nearest] if nearest <= reach and not self._canvas.is_stale else None


def _paint_mark(painter: QPainter, centre: QPointF, mark: Mark) -> None:
    """A small round sign on the city, where it hides no name."""
    pixel = pixel_size(painter)
    painter.save()
    painter.translate(centre)
    painter.scale(pixel, pixel)
    painter.setPen(pen("white", 1.5))
    painter.setBrush(QColor(ACCENT if mark is Mark.PINNED else REFUSED))
    painter.drawEllipse(QPointF(), 7.5, 7.5)
    icon("pin" if mark is Mark.PINNED else "close", "white").paint(painter, QRect(-6, -6, 12, 12))
    painter.restore()
