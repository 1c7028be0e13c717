"""The large side of the dialog: the world, the preview, or both."""

import math

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from dampfross.editor.base.canvas.tool import CanvasTool, Mouse
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.icons import ACCENT, icon
from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.base.widgets import vbox
from dampfross.editor.drawing.board import Layer, Style
from dampfross.editor.drawing.marks import draw_badge, pixel_size
from dampfross.editor.drawing.shapes import faded, pen
from dampfross.editor.editing.tools.base import REFUSED, circle
from dampfross.editor.features.regions.city_choices import CityChoices, Mark
from dampfross.editor.features.regions.controls import MessageStrip
from dampfross.editor.features.regions.jobs import DraftResult
from dampfross.editor.features.regions.world_map import WorldMap
from dampfross.engine.geo.request import Draft
from dampfross.engine.map import City
from dampfross.engine.messages import tr, trn

_REACH = 9
"""A city can be clicked from this many pixels away, however small its hex is."""


class RegionView(QWidget):
    def __init__(self, choices: CityChoices) -> None:
        super().__init__()
        self.world, self.canvas, self.message = WorldMap(), PreviewCanvas(choices), MessageStrip()
        self.summary = plain_label(wrap=True)
        """For the dialog to place beside its buttons."""
        self._world_side = QWidget()
        advice = plain_label(tr("The wheel zooms, and the right button pans."), wrap=True)
        vbox(self.world, advice, on=self._world_side, grow=self.world, margin=0)
        self._progress = QProgressBar(self.canvas, maximum=0, textVisible=False)
        self._progress.setAccessibleName(tr("Progress"))
        self._progress.setFixedHeight(6)
        self._progress.hide()
        vbox(on=self.canvas, margin=0).addWidget(self._progress, 0, Qt.AlignmentFlag.AlignTop)
        row = QHBoxLayout()
        row.addWidget(self._world_side, 4)
        row.addWidget(self.canvas, 5)
        vbox(row, self.message, on=self, grow=row, margin=0)

    def show_world(self) -> None:
        if not self.world.box:
            self.canvas.hide()
        self._world_side.show()
        self.world.setFocus()

    def show_nothing(self) -> None:
        self.canvas.hide()
        self.canvas.fade()
        self._world_side.show()
        self.message.remark()
        self.summary.setText(tr("Type a name, click a country, or drag a box around your region."))

    def show_drafting(self) -> None:
        if self.world.box:
            self.canvas.show()
        if self.canvas.is_stale:
            self.canvas.fade(tr("Drafting the board…"))
        self._progress.show()
        self.summary.setText(tr("Drafting the board…"))

    def show_preview(self, preview: DraftResult) -> None:
        self._world_side.setVisible(self.world.box is not None)
        self.canvas.show()
        self.canvas.show_preview(preview)
        self._progress.hide()
        self.message.remark("\n".join(map(str, preview.draft.remarks)))
        self.summary.setText(_summary(preview.draft))

    def show_refusal(self, reason: Exception | None) -> None:
        """Without a reason, the name is only unfinished."""
        self.canvas.fade()
        self._progress.hide()
        self.message.refuse(reason or "")
        self.summary.setText("" if reason else tr("Type on, or choose a name from the list."))


def _summary(draft: Draft) -> str:
    map = draft.map
    numbered = sum(bool(it.numbers) for it in map.cities)
    parts = [
        trn("{n} hex of home land", "{n} hexes of home land", draft.home_hexes),
        trn("{n} numbered city", "{n} numbered cities", numbered),
        trn("{n} river", "{n} rivers", len(map.rivers)),
    ]
    if map.ferries:
        parts.append(trn("{n} ferry", "{n} ferries", len(map.ferries)))
    return tr("{name}: {parts}.", name=map.name, parts=parts)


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
