"""Tints the board by what it costs to build to each hex from one city."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF, QTransform
from PySide6.QtWidgets import QComboBox, QFrame, QWidget

from dampfross.editor.base.plain_text import plain_label, shortened
from dampfross.editor.base.widgets import hbox, icon_button, vbox
from dampfross.editor.drawing.board import terrain_colour
from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.ground import Ground, Owners, Patch
from dampfross.editor.drawing.names import Names
from dampfross.editor.drawing.shapes import polygon
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.tools.way_finder import WayFinder
from dampfross.editor.features.aids.city_rows import alphabetical
from dampfross.engine.map import PLAIN, City, Hex, Layout, Map
from dampfross.engine.map.layout import RADIUS
from dampfross.engine.messages import tr, trn

COLOURS = "#ffffd9", "#ffefa3", "#ffd88f", "#ffbe96", "#fba5a8", "#e999c6", "#c697dd", "#9f9bea"
"""From near to far. Each is darker than the last, for eyes that mix up hues."""
_WIDTHS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80)
_LEAST_SCALE_FOR_FIGURES = 24
_MARGIN = 10
_WIDTH = 310


class CostBands:
    """Tints to multiply a board with, so that white leaves it as it is."""

    def __init__(self, map: Map, costs: NDArray[np.int64], names: Callable[[], Names]) -> None:
        self._names = names
        self._ground, self._costs = Ground(map, Owners(map.grid, {}, ())), costs
        self._cities = [
            map.grid.id_of(at) for it in map.cities for at in it.hexes if at in map.grid
        ]
        least = int(costs.max(initial=0)) // len(COLOURS) + 1
        self.width = next((it for it in _WIDTHS if it >= least), -(-least // 100) * 100)
        """Points to a band."""
        self.count = int(costs.max(initial=0)) // self.width + 1

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        patch, layout = self._ground.patch(area), self._ground.grid.layout
        painter.setPen(Qt.PenStyle.NoPen)
        brushes = [QColor(it) for it in COLOURS]
        for x, y, length, band in patch.runs(self._costs[patch.ids] // self.width):
            if band >= 0:
                painter.setBrush(brushes[band])
                painter.drawPolygon(_line_of_hexes(layout, length).translated(x, y))
        if scale >= _LEAST_SCALE_FOR_FIGURES:
            self._paint_figures(painter, patch, area, scale)

    def _paint_figures(self, painter: QPainter, patch: Patch, area: QRectF, scale: float) -> None:
        """Not in cities, where they would look like key numbers, nor across a name."""
        costs = self._costs[patch.ids]
        shown = (costs > 0) & ~np.isin(patch.ids, self._cities)
        for name in self._names().touching(area.adjusted(-2, -2, 2, 2), scale):
            box = name.bounds
            across, down = abs(patch.xs - name.x), abs(patch.ys - name.y)
            shown &= (across > box.width() / 2 + 0.1) | (down > box.height() / 2)
        painter.setTransform(QTransform.fromScale(1 / scale, 1 / scale), True)
        painter.setFont(board_font(round(min(0.4 * scale, 18))))
        painter.setPen(QColor("#4a4038"))
        box = QRectF(0, 0, 2 * scale, scale)
        for x, y, cost in zip(patch.xs[shown], patch.ys[shown], costs[shown], strict=True):
            box.moveCenter(QPointF(x * scale, y * scale))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(cost))


@lru_cache(maxsize=1024)
def _line_of_hexes(layout: Layout, length: int) -> QPolygonF:
    """The outline of so many hexes in a row or column, the first of them around (0, 0)."""
    reach = RADIUS + 0.01
    edge = [(step / 2 - 0.5, reach if step % 2 else reach / 2) for step in range(2 * length + 1)]
    points = edge + [(along, -across) for along, across in reversed(edge)]
    return polygon(point if layout.pointy else (point[1], point[0]) for point in points)


def _on_plain(tint: str) -> QColor:
    """A tint as it looks on the board."""
    ground, over = terrain_colour(PLAIN), QColor(tint)
    return QColor.fromRgbF(
        ground.redF() * over.redF(), ground.greenF() * over.greenF(), ground.blueF() * over.blueF()
    )


class _Scale(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bands: CostBands | None = None
        self.setFixedHeight(28)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.bands is None:
            return
        step = self.width() / self.bands.count
        with QPainter(self) as painter:
            painter.setFont(board_font(11))
            for band, colour in enumerate(COLOURS[: self.bands.count]):
                swatch = QRectF(band * step, 0, step, 13).toRect()
                painter.fillRect(swatch, _on_plain(colour))
                painter.drawText(QRectF(band * step, 14, step, 14), str(band * self.bands.width))


class CostLegend(QFrame):
    def __init__(self, over: QWidget) -> None:
        super().__init__(over, frameShape=QFrame.Shape.StyledPanel)
        self.setAutoFillBackground(True)
        self._over = over
        self.setCursor(Qt.CursorShape.ArrowCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFixedWidth(_WIDTH)
        self.city = QComboBox(maxVisibleItems=20, minimumContentsLength=8)
        self.city.setAccessibleName(tr("City"))
        self.city.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.city.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        hide = tr("Hide the building costs")
        self.cross = icon_button("close", hide, flat=True, focus=Qt.FocusPolicy.NoFocus)
        self.reading = plain_label()
        self._scale = _Scale()
        head = hbox(plain_label(tr("Cost from")), self.city, self.cross, grow=self.city)
        vbox(head, self._scale, self.reading, on=self, spacing=4).setContentsMargins(8, 6, 8, 6)
        over.installEventFilter(self)
        self.hide()

    def show_bands(self, bands: CostBands | None) -> None:
        self._scale.bands = bands
        self._scale.update()

    def show_in_corner(self) -> None:
        self.adjustSize()
        self.move(_MARGIN, self._over.height() - self.height() - _MARGIN)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self.show_in_corner()
        return False


class CostOverlay(QObject):
    toggled = Signal()

    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self._page, self._document, self._canvas = page, page.document, page.canvas
        self._city: City | None = None
        self._listed: list[City] = []
        self._bands: CostBands | None = None
        self._hovered: Hex | None = None
        self.finder = WayFinder(page.document, self)
        self.finder.changed.connect(self._show_ways)
        self.legend = CostLegend(page.canvas)
        self.legend.cross.clicked.connect(self.toggle)
        self.legend.city.activated.connect(self._choose)
        self._document.reviewed.connect(self._follow_city)
        self._canvas.hovered.connect(self._hover)

    @property
    def is_on(self) -> bool:
        return self._city is not None

    def toggle(self) -> None:
        """It begins with the selected city, or else with a start city."""
        map, chosen = self._document.map, self._document.chosen(ItemType.CITY)
        if self.is_on:
            self._show_from(None)
        elif not map.cities:
            self._page.notice.say(tr("Place some cities first."))
            self.toggled.emit()
        else:
            self._show_from(
                (map.start_cities or map.cities)[0] if chosen is None else map.cities[chosen]
            )

    def _choose(self, row: int) -> None:
        self._show_from(self._listed[row])
        self._canvas.setFocus()

    def _follow_city(self) -> None:
        """The city may have been moved, renamed or deleted."""
        if was := self._city:
            cities = self._document.map.cities
            same = [it for it in cities if it.name == was.name or it.at == was.at]
            self._show_from(
                max(same, key=lambda it: (it.name == was.name, it.at == was.at), default=None)
            )

    def _show_from(self, city: City | None) -> None:
        self._city = city
        if city:
            self._list_cities(city)
            self.legend.show_in_corner()
        else:
            self.legend.hide()
        self.finder.measure_from(city.at if city else None)
        self.toggled.emit()

    def _list_cities(self, chosen: City) -> None:
        listed = sorted(self._document.map.cities, key=lambda it: alphabetical(it.name))
        if listed != self._listed:
            self._listed = listed
            self.legend.city.clear()
            self.legend.city.addItems([shortened(it.name) for it in listed])
        self.legend.city.setCurrentIndex(listed.index(chosen))

    def _show_ways(self) -> None:
        ways = self.finder.ways
        if ways is None:
            self._bands = None
        elif self.finder.is_up_to_date:
            self._bands = CostBands(self._document.map, ways.costs, lambda: self._canvas.names)
        self.legend.show_bands(self._bands)
        self._hover(self._hovered)
        self._canvas.set_tint(self._bands.paint if self._bands else None)

    def _hover(self, at: Hex | None) -> None:
        self._hovered = at
        if self.is_on:
            self.legend.reading.setText(self._reading(at))

    def _reading(self, at: Hex | None) -> str:
        ways, map = self.finder.ways, self._document.map
        if ways is None:
            return tr("Measuring…")
        if at is None:
            if map.ferries:
                return tr("In points; a ferry counts as {price}.", price=ways.rules.ferry.price)
            return tr("In points, by the cheapest track.")
        place = shortened(city.name, 16) if (city := map.city_at(at)) else map.names.of(at)
        if (way := ways.to(at)) is None:
            return tr("No track leads to {place}.", place=place)
        points = trn("{n} point", "{n} points", way.points)
        if way.ferries:
            return tr(
                "{place}: {points} and {cash} cash", place=place, points=points, cash=way.cash
            )
        return tr("{place}: {points}", place=place, points=points)
