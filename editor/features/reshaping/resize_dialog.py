"""The dialog that adds rows and columns on any side, or cuts them off."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QSizePolicy, QWidget

from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import plain_label, shortened
from dampfross.editor.base.screen import is_screen_low
from dampfross.editor.drawing.board import BoardPainter, Layer, Style, render_image, terrain_icon
from dampfross.editor.drawing.shapes import faded, pen, spacing
from dampfross.editor.editing.tools.base import POINTED, REFUSED
from dampfross.engine.map import MAX_SIZE, VOID, Map, Terrain, Territory
from dampfross.engine.map.edits.painting import paintable_terrains
from dampfross.engine.map.edits.resizing import Margins, resizing_losses
from dampfross.engine.map.kinds.terrains import terrain_title
from dampfross.engine.messages import tr, trn

_OPPOSITE = {"top": "bottom", "bottom": "top", "left": "right", "right": "left"}
_PICTURE_WIDTH = 900
_REACH = 9
"""An edge can be taken hold of from this many pixels away."""
_ROOM = 0.1
"""The share of the picture's size that is left free around it, to drag into."""
_Cursor = Qt.CursorShape
_CURSORS = {
    ("top",): _Cursor.SizeVerCursor,
    ("bottom",): _Cursor.SizeVerCursor,
    ("left",): _Cursor.SizeHorCursor,
    ("right",): _Cursor.SizeHorCursor,
    ("top", "left"): _Cursor.SizeFDiagCursor,
    ("bottom", "right"): _Cursor.SizeFDiagCursor,
    ("top", "right"): _Cursor.SizeBDiagCursor,
    ("bottom", "left"): _Cursor.SizeBDiagCursor,
    Margins._fields: _Cursor.SizeAllCursor,
}


class ResizeDialog(FormDialog):
    def __init__(self, parent: QWidget, map: Map, territory: Territory, margins: Margins) -> None:
        super().__init__(parent, tr("Resize the map"), tr("Resize"))
        self._map, self._territory = map, territory
        self.margins = margins
        self.preview = ResizePreview(map, territory)
        self.preview.dragged.connect(self._show)
        titles = {
            "top": tr("Top:"),
            "bottom": tr("Bottom:"),
            "left": tr("Left:"),
            "right": tr("Right:"),
        }
        self.sides = {side: _Margin() for side in Margins._fields}
        fields = QGridLayout()
        fields.setHorizontalSpacing(12)
        for place, (side, box) in enumerate(self.sides.items()):
            box.setAccessibleName(titles[side])
            box.valueChanged.connect(lambda value, side=side: self._set(side, value))
            row, column = place % 2, place // 2 * 2
            fields.addWidget(QLabel(titles[side]), row, column)
            fields.addWidget(box, row, column + 1)
            fields.setColumnStretch(column + 1, 1)
        self._grounds = [None, *paintable_terrains(map), VOID]
        self.grounds = QComboBox()
        self.grounds.setAccessibleName(tr("New hexes:"))
        for kind in self._grounds:
            if kind is None:
                self.grounds.addItem(tr("Land or water, like the edge"))
            else:
                self.grounds.addItem(terrain_icon(kind, 32), shortened(terrain_title(kind)))
        fields.addWidget(QLabel(tr("New hexes:")), 2, 0)
        fields.addWidget(self.grounds, 2, 1, 1, 3)
        self.report = plain_label(wrap=True)
        self.report.setAlignment(Qt.AlignmentFlag.AlignTop)
        lines = 3 if is_screen_low(self) else 5
        self.report.setMinimumHeight(lines * self.fontMetrics().lineSpacing())
        advice = tr("Drag the frame, or type how many rows and columns to add. Below 0 cuts off.")
        heading = plain_label(advice, wrap=True)
        heading.setFocusProxy(self.sides["top"])
        self.form.addRow(heading)
        self.form.addRow(self.preview)
        self.form.addRow(fields)
        self.form.addRow(self.report)
        self._show(margins)
        self.sides["top"].selectAll()

    @property
    def ground(self) -> Terrain | None:
        return self._grounds[self.grounds.currentIndex()]

    def _set(self, side: str, value: int) -> None:
        if value != getattr(self.margins, side):
            self._show(self.margins._replace(**{side: value}))

    def _show(self, margins: Margins) -> None:
        self.margins, grid = margins, self._map.grid
        for side, box in self.sides.items():
            own = grid.rows if side in ("top", "bottom") else grid.columns
            rest = own + getattr(margins, _OPPOSITE[side])
            box.blockSignals(True)
            box.setRange(1 - rest, MAX_SIZE - rest)
            if box.value() != getattr(margins, side):
                box.setValue(getattr(margins, side))
            box.blockSignals(False)
        self.preview.show_margins(margins)
        rows, columns = margins.size(grid)
        size = tr(
            "The map will have {rows} and {columns}.",
            rows=trn("{n} row", "{n} rows", rows),
            columns=trn("{n} column", "{n} columns", columns),
        )
        if losses := resizing_losses(self._map, self._territory, margins):
            lost = tr("This removes {things}.", things=losses.phrases())
        else:
            lost = tr("Only terrain is cut off.") if min(margins) < 0 else ""
        self.report.setText(f"{size}\n{lost}")


class _Margin(NumberBox):
    def textFromValue(self, value: int) -> str:
        return f"{value:+}" if value else "0"


class ResizePreview(QWidget):
    dragged = Signal(object)
    """The user wants these `Margins`."""

    def __init__(self, map: Map, territory: Territory) -> None:
        super().__init__()
        self.setMinimumSize(520, 140 if is_screen_low(self) else 340)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self._grid, self._margins = map.grid, Margins()
        style = Style(grid=len(map.grid) < 1500, hidden=frozenset({Layer.COORDINATES}))
        self._card = BoardPainter(map, territory, style).bounds
        self._sheet = self._frame(Margins())
        width = _PICTURE_WIDTH * min(self._card.width() / self._card.height(), 1)
        self._picture = render_image(map, max(round(width), 8), territory, style)
        self._held: tuple[tuple[str, ...], QPointF, Margins] | None = None
        """The edges that are being dragged, from where, and the margins then."""

    def show_margins(self, margins: Margins) -> None:
        self._margins = margins
        self.update()

    def frame_in_view(self) -> QRectF:
        return self._view().mapRect(self._frame(self._margins))

    def paintEvent(self, event: QPaintEvent) -> None:
        view, frame = self._view(), self.frame_in_view()
        sheet, new = QPainterPath(), QPainterPath()
        sheet.addRect(view.mapRect(self._sheet))
        new.addRect(frame)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setClipPath(sheet)
            painter.drawImage(view.mapRect(self._card), self._picture)
            painter.setClipping(False)
            painter.fillPath(new.subtracted(sheet), faded(POINTED, 0.2))
            painter.fillPath(sheet.subtracted(new), faded(REFUSED, 0.4))
            painter.setPen(pen(POINTED, 2))
            painter.drawRect(frame)
            painter.setBrush(QColor("white"))
            for x in (frame.left(), frame.center().x(), frame.right()):
                for y in (frame.top(), frame.center().y(), frame.bottom()):
                    if QPointF(x, y) != frame.center():
                        painter.drawRect(QRectF(x - 4, y - 4, 8, 8))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._held = self._edges_at(event.position()), event.position(), self._margins

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is None:
            self.setCursor(_CURSORS.get(self._edges_at(event.position()), _Cursor.ArrowCursor))
            return
        edges, pressed, before = self._held
        moved = (event.position() - pressed) / self._view().m11()
        across, down = spacing(self._grid.layout)
        right, bottom = round(moved.x() / across), round(moved.y() / down)
        if len(edges) < len(before):
            rows, columns = before.size(self._grid)
            right, bottom = (
                _within(right, columns, "left" in edges),
                _within(bottom, rows, "top" in edges),
            )
        steps = Margins(-bottom, bottom, -right, right)
        margins = before._replace(**{it: getattr(before, it) + getattr(steps, it) for it in edges})
        if margins != self._margins:
            self.dragged.emit(margins)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None
        self.update()

    def _edges_at(self, point: QPointF) -> tuple[str, ...]:
        """One edge, the two of a corner, or from inside the frame all four."""
        frame = self.frame_in_view()
        if not frame.adjusted(-_REACH, -_REACH, _REACH, _REACH).contains(point):
            return ()
        nearest = (
            min((abs(point.y() - frame.top()), "top"), (abs(point.y() - frame.bottom()), "bottom")),
            min((abs(point.x() - frame.left()), "left"), (abs(point.x() - frame.right()), "right")),
        )
        return tuple(edge for distance, edge in nearest if distance <= _REACH) or Margins._fields

    def _frame(self, margins: Margins) -> QRectF:
        (across, down), (top, bottom, left, right) = spacing(self._grid.layout), margins
        sheet = QRectF(0, 0, *self._grid.extent)
        return sheet.adjusted(-left * across, -top * down, right * across, bottom * down)

    def _view(self) -> QTransform:
        """From board units to pixels. It holds still during a drag."""
        shown = self._sheet | self._frame(self._held[2] if self._held else self._margins)
        scale = min(self.width() / shown.width(), self.height() / shown.height()) / (1 + 2 * _ROOM)
        origin = QRectF(self.rect()).center() - shown.center() * scale
        return QTransform(scale, 0, 0, scale, origin.x(), origin.y())


def _within(step: int, size: int, is_first_edge: bool) -> int:
    """As much of an edge's step as leaves the sheet a size that a map can have."""
    way = -1 if is_first_edge else 1
    return way * max(1 - size, min(way * step, MAX_SIZE - size))
