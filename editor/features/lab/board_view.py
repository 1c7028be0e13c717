"""The board with one of the heat maps on it."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout, QWidget

from dampfross.editor.base.canvas.tool import CanvasTool, Mouse
from dampfross.editor.base.canvas.view import BoardCanvas
from dampfross.editor.base.plain_text import plain_label, shortened
from dampfross.editor.drawing.marks import draw_badge
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.features.lab.heat import HeatPainter, mark_place, ramp
from dampfross.editor.features.lab.widgets import Note, narrow
from dampfross.engine.lab import Finding, Results
from dampfross.engine.lab.heat_maps import HeatMap, View, heat_map, view_for, views_of
from dampfross.engine.map import Hex, Side
from dampfross.engine.messages import tr


class BoardView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._results: Results | None = None
        self.canvas = BoardCanvas()
        self.reader = _Reader(self.canvas)
        self.canvas.set_tool(self.reader)
        self.view, self.variant = (
            narrow(QComboBox(), tr("Heat map")),
            narrow(QComboBox(), tr("Variant")),
        )
        self.view.addItem(View.TRACK.caption, View.TRACK.value)
        self._legend, self._cold, self._hot, self._ramp = (
            Note(),
            plain_label(),
            plain_label(),
            _Ramp(),
        )
        top, bottom, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(self.view, 1)
        top.addWidget(self.variant, 1)
        for widget in self._cold, self._ramp, self._hot:
            bottom.addWidget(widget)
        bottom.addStretch()
        self._legend.setIndent(4)
        bottom.setContentsMargins(4, 0, 4, 0)
        column.setContentsMargins(0, 6, 0, 6)
        column.addLayout(top)
        column.addWidget(self.canvas, 1)
        column.addWidget(self._legend)
        column.addLayout(bottom)
        self.view.setEnabled(False)
        self.variant.hide()
        for box in self.view, self.variant:
            box.activated.connect(self._choose)

    def show_results(self, results: Results) -> None:
        if results is not self._results:
            self._results, self.reader.marked = results, ()
            self._list_choices(results)
        tally = results.tallies[self.variant.currentIndex()]
        if self.canvas.map is not tally.board.map:
            self.canvas.set_map(tally.board.map, tally.board.survey.territory)
        heat = heat_map(View(self.view.currentData()), tally, results.tallies)
        self.reader.layer = HeatPainter(tally.board.map, heat) if tally.finished else None
        # Other heat maps gain and lose tags as games come in, and names would jump about.
        tags = self.reader.layer.points() if self.reader.layer and heat.two_sided else []
        self.canvas.set_track(self.reader.layer, tags)
        self._legend.setText(heat.legend)
        self._cold.setText(heat.cold)
        self._hot.setText(heat.hot)
        self._ramp.show_heat(heat)

    def show_finding(self, finding: Finding) -> None:
        """Its place, on the heat map that it is about."""
        assert self._results
        if view := view_for(finding.measure):
            self.view.setCurrentIndex(self.view.findData(view.value))
        self.variant.setCurrentIndex(finding.variant)
        self.show_results(self._results)
        self.reader.marked = finding.hexes
        self.canvas.show_hexes(finding.hexes)
        self.canvas.update()

    def _list_choices(self, results: Results) -> None:
        chosen = self.view.currentData()
        self.view.clear()
        for view in dict.fromkeys(it for tally in results.tallies for it in views_of(tally)):
            self.view.addItem(view.caption, view.value)
        self.view.setCurrentIndex(max(self.view.findData(chosen), 0))
        self.view.setEnabled(True)
        self.variant.clear()
        self.variant.addItems([shortened(it.name) for it in results.tallies])
        self.variant.setCurrentIndex(len(results.pairings))
        self.variant.setVisible(bool(results.pairings))

    def _choose(self) -> None:
        if self._results:
            self.reader.marked = ()
            self.show_results(self._results)


class _Reader(CanvasTool):
    """Tells the figures of what the mouse points at, and marks a finding's place."""

    def __init__(self, canvas: BoardCanvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._mouse: Mouse | None = None
        self.layer: HeatPainter | None = None
        self.marked: tuple[Hex, ...] = ()

    def hover(self, mouse: Mouse) -> None:
        self._mouse = mouse
        self.changed.emit()

    def leave(self) -> None:
        self._mouse = None
        self.changed.emit()

    def cancel(self) -> None:
        self.marked = ()

    def words(self) -> str:
        if not (self.layer and self._mouse):
            return ""
        heat, at, layout = self.layer.heat, self._mouse.hex, self._canvas.map.layout
        if spots := [it.text for it in heat.spots if at in it.hexes]:
            return "\n\n".join(spots)
        point = self._mouse.point
        nearest = min(layout.neighbours(at), key=lambda it: math.dist(layout.centre(it), point))
        level = heat.links.get(Side.between(at, nearest))
        return heat.link_text(level) if level else ""

    def paint(self, painter: QPainter) -> None:
        # A start has its disc and its tag already, and a wide line would cross its name.
        is_start = bool(self.layer and self.layer.heat.two_sided)
        mark_place(painter, self._canvas.map.layout, self.marked, tight=is_start)
        if self.layer:
            self.layer.paint_tags(painter)
        if self._mouse:
            draw_badge(painter, self._mouse.point, self.words())


class _Ramp(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._colours: tuple[str, ...] = ()
        self.setFixedSize(150, 12)

    def show_heat(self, heat: HeatMap) -> None:
        self._colours = ramp(heat)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._colours:
            return
        gradient = QLinearGradient(0, 0, self.width(), 0)
        for place, colour in enumerate(self._colours):
            gradient.setColorAt(place / (len(self._colours) - 1), QColor(colour))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen("#80888888", 1))
            painter.setBrush(gradient)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
