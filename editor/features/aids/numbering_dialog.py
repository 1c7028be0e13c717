"""Numbering all cities at once, with the outcome in view."""

from enum import IntEnum

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QHeaderView, QTreeWidgetItem, QWidget

from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.plain_text import as_tooltip, plain_label
from dampfross.editor.drawing.board import BoardPainter, Layer, Style, render_image
from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.shapes import faded, pen
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import striped_table
from dampfross.editor.features.aids.city_rows import alphabetical, numbers_text
from dampfross.engine.aids.key_numbers import LARGE, ORDINARY, likely_weights, number_cities
from dampfross.engine.map import City, Map, Territory
from dampfross.engine.map.editing import EditError
from dampfross.engine.messages import tr, trn

_COLOURS = "#0072b2", "#d55e00", "#00875f", "#b8508a", "#8a6d00", "#4d4d4d"
_STYLE = Style(
    grid=False, hidden=frozenset({Layer.CITIES, Layer.NAMES, Layer.LABELS, Layer.COORDINATES})
)


class Heading(IntEnum):
    NAME = 0
    NUMBERED = 1
    LARGE = 2
    KEEP = 3
    NEW = 4


class NumberingDialog(FormDialog):
    def __init__(self, parent: QWidget, map: Map, territory: Territory) -> None:
        super().__init__(parent, tr("Number the cities"), tr("Number them"))
        self._map = self.numbered = map
        self.table = striped_table()
        self.table.setAccessibleName(tr("Cities"))
        self.table.setUniformRowHeights(True)
        self.table.setMinimumWidth(470)
        self._add_headings()
        self.items = [QTreeWidgetItem() for _ in map.cities]
        """By the cities' indexes."""
        self._add_rows()
        self._view = RegionsView(map, territory)
        self.outcome = plain_label(wrap=True)
        both = QHBoxLayout()
        both.addWidget(self.table, 1)
        both.addWidget(self._view, 1)
        explanation = tr(
            "The numbers 11 to 66 are handed out in six regions. Tick the large cities, which get "
            "more of them, and the numbers that are to stay. Clicking a heading ticks all or none."
        )
        self.form.addRow(plain_label(explanation, wrap=True))
        self.form.addRow(both)
        self.form.addRow(self.outcome)
        self.table.itemChanged.connect(self._ticked)
        self.table.currentItemChanged.connect(self._show_view)
        self.resize(QSize(940, 640).boundedTo(parent.window().size() - QSize(20, 40)))
        self._number()

    def _add_headings(self) -> None:
        headings = [
            (tr("City"), ""),
            (tr("Number"), tr("Without a tick, the city gets no new number.")),
            (tr("Large"), tr("A large city gets two to four numbers.")),
            (tr("Keep"), tr("The numbers that the city has now stay with it.")),
            (tr("Gets"), ""),
        ]
        self.table.setHeaderLabels([title for title, _ in headings])
        for column, (_, words) in enumerate(headings):
            self.table.headerItem().setToolTip(column, words)
        header = self.table.header()
        header.setSectionsMovable(False)
        header.setSectionsClickable(True)
        header.sectionClicked.connect(self._tick_all)
        header.setStretchLastSection(False)
        header.setSectionResizeMode(Heading.NAME, QHeaderView.ResizeMode.Stretch)
        several = self.fontMetrics().horizontalAdvance("11, 12, 13, 14") + 14
        for column in list(Heading)[1:]:
            width = several if column >= Heading.KEEP else header.sectionSizeHint(column)
            header.resizeSection(column, width)

    def _add_rows(self) -> None:
        rows = zip(self._map.cities, self.items, likely_weights(self._map), strict=True)
        for city, item, weight in sorted(rows, key=lambda row: alphabetical(row[0].name)):
            item.setText(Heading.NAME, " ".join(city.name.split()))
            item.setSizeHint(Heading.NAME, QSize(0, self.fontMetrics().height() + 7))
            item.setToolTip(Heading.NAME, as_tooltip(city.name))
            _tick(item, Heading.NUMBERED, weight > 0)
            _tick(item, Heading.LARGE, weight == LARGE)
            if city.numbers:
                item.setText(Heading.KEEP, numbers_text(city))
                _tick(item, Heading.KEEP, False)
            self.table.addTopLevelItem(item)

    def _tick_all(self, column: int) -> None:
        items = [
            it for it in self.items if it.data(column, Qt.ItemDataRole.CheckStateRole) is not None
        ]
        ticked = not all(_is_ticked(item, column) for item in items)
        for item in items:
            self._set(item, column, ticked)
        self._number()

    def _ticked(self, item: QTreeWidgetItem, column: int) -> None:
        self._set(item, column, _is_ticked(item, column))
        self._number()

    def _set(self, item: QTreeWidgetItem, column: int, ticked: bool) -> None:
        """Only a city that is to be numbered can be large."""
        with QSignalBlocker(self.table):
            _tick(item, column, ticked)
            if column == (Heading.LARGE if ticked else Heading.NUMBERED):
                _tick(item, Heading.NUMBERED, ticked)
                _tick(item, Heading.LARGE, ticked)

    def _number(self) -> None:
        weights = [
            LARGE if _is_ticked(it, Heading.LARGE) else ORDINARY * _is_ticked(it, Heading.NUMBERED)
            for it in self.items
        ]
        kept = zip(self._map.cities, self.items, strict=True)
        fixed = {n for city, item in kept if _is_ticked(item, Heading.KEEP) for n in city.numbers}
        try:
            self.numbered, refusal = number_cities(self._map, weights, fixed), ""
        except EditError as fault:
            self.numbered, refusal = self._map, str(fault)
        with QSignalBlocker(self.table):
            for city, item in zip(self.numbered.cities, self.items, strict=True):
                item.setText(Heading.NEW, "" if refusal else numbers_text(city))
                item.setToolTip(Heading.NEW, item.text(Heading.NEW))
        self.outcome.setText(refusal or self._summary(weights))
        for box in self.findChildren(QDialogButtonBox):
            for button in box.buttons():
                if box.buttonRole(button) == QDialogButtonBox.ButtonRole.AcceptRole:
                    button.setEnabled(not refusal)
        self._show_view()

    def _summary(self, weights: list[float]) -> str:
        count = len(self.numbered.numbered_cities)
        words = trn("{n} city gets the 36 numbers.", "{n} cities share the 36 numbers.", count)
        pairs = zip(self.numbered.cities, weights, strict=True)
        if left := sum(weight > 0 and not city.numbers for city, weight in pairs):
            words += " " + trn("None is left for {n} more.", "None is left for {n} more.", left)
        return words

    def _show_view(self) -> None:
        current = self.table.currentItem()
        index = next((index for index, it in enumerate(self.items) if it is current), -1)
        self._view.show_cities(self.numbered, index)


def _tick(item: QTreeWidgetItem, column: int, ticked: bool) -> None:
    item.setCheckState(column, Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)


def _is_ticked(item: QTreeWidgetItem, column: int) -> bool:
    return item.checkState(column) == Qt.CheckState.Checked


def number_the_cities(page: MapPage) -> None:
    page.settle()
    if not page.document.map.cities:
        page.notice.say(tr("Place some cities first."))
        return
    dialog = NumberingDialog(page, page.document.map, page.document.territory)
    if dialog.ask():
        page.document.edit(tr("Number the cities"), lambda map: dialog.numbered)


class RegionsView(QWidget):
    def __init__(self, map: Map, territory: Territory) -> None:
        super().__init__()
        self.setMinimumSize(200, 200)
        self._map, self._territory = map, territory
        self._card = BoardPainter(map, territory, _STYLE).bounds
        self._image = QImage()
        self._current: City | None = None

    def show_cities(self, numbered: Map, current: int) -> None:
        """`numbered` is the same board with other numbers. The city at `current` is ringed."""
        self._map = numbered
        self._current = numbered.cities[current] if current >= 0 else None
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(420, 480)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / self._card.width(), self.height() / self._card.height())
        corner = QRectF(self.rect()).center() - self._card.center() * scale
        to_widget = QTransform(scale, 0, 0, scale, corner.x(), corner.y())
        card = to_widget.mapRect(self._card)
        width = max(round(card.width() * self.devicePixelRatioF()), 1)
        if self._image.width() < width:
            self._image = render_image(self._map, width, self._territory, _STYLE)

        def place(city: City) -> QPointF:
            return to_widget.map(QPointF(*self._map.layout.centre(city.at)))

        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.drawImage(card, self._image)
            painter.fillRect(card, faded("white", 0.35))
            painter.setFont(board_font(11, bold=True))
            for city in sorted(self._map.cities, key=lambda it: bool(it.numbers)):
                _paint_city(painter, place(city), city)
            if self._current:
                painter.setPen(pen("#000000", 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(place(self._current), 15, 15)


def _paint_city(painter: QPainter, point: QPointF, city: City) -> None:
    painter.setPen(pen("#ffffff", 1))
    if not city.numbers:
        painter.setBrush(QColor("#77706a"))
        painter.drawEllipse(point, 2.5, 2.5)
        return
    radius = 12 if len(city.numbers) > 1 else 9.5
    painter.setBrush(QColor(_COLOURS[(city.numbers[0] // 10 - 1) % 6]))
    painter.drawEllipse(point, radius, radius)
    box = QRectF(point.x() - 20, point.y() - 10, 40, 20)
    words = f"{city.numbers[0]}+" if len(city.numbers) > 1 else str(city.numbers[0])
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)
