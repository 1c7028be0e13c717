"""The whole board in small, with a frame around what is in view."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)

from dampfross.editor.drawing.board import BoardPainter, Layer, Style
from dampfross.editor.drawing.marks import pixel_size
from dampfross.editor.drawing.names import FULL_DETAIL
from dampfross.editor.drawing.shapes import faded, pen
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel
from dampfross.editor.editing.tools.base import POINTED
from dampfross.engine.messages import tr

_STYLE = Style(grid=False, hidden=frozenset({Layer.NAMES, Layer.LABELS, Layer.COORDINATES}))
_DOT = 1.8
"""The radius in pixels of a numbered city, which would be too small to see otherwise."""
_MARGIN = 6
_HEXES_AT_ONCE = 1500
"""The picture is painted in strips of about so many hexes, between other events."""


class MinimapPanel(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Click or drag to move the view. The wheel zooms."))
        self.setMinimumSize(90, 70)
        self._board = BoardPainter(self.document.map, self.document.territory, _STYLE)
        self._image = QImage()
        self._stale = range(0)
        """The image's rows that are yet to be painted."""
        self._grip = QPointF()
        self._timer = QTimer(self, singleShot=True, interval=1)
        self._timer.timeout.connect(self._paint_strip)
        page.canvas.view_changed.connect(self.update)
        # The checks answer only between strokes, so that is when the picture follows.
        self.follow(self._refresh, self.document.reviewed)

    @property
    def is_up_to_date(self) -> bool:
        return not self._stale and self._board.map is self.document.map

    def to_widget(self) -> QTransform:
        """From board units to this widget's pixels."""
        card, room = self._board.bounds, self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        scale = min(room.width() / card.width(), room.height() / card.height())
        corner = (QRectF(room).center() - card.center() * scale).toPoint()
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def sizeHint(self) -> QSize:
        return QSize(300, 200)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        view, point = self.page.canvas.visible_area(), self._pointed(event)
        # A frame that shows most of the board would be grabbed by every click.
        small = view.width() * view.height() < self._card_area() / 2
        self._grip = point - view.center() if small and view.contains(point) else QPointF()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            canvas = self.page.canvas
            shift = canvas.visible_area().center() - self._pointed(event) + self._grip
            canvas.pan_by(shift * canvas.scale)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.page.canvas.zoom_by(1.2 ** (event.angleDelta().y() / 120))

    def paintEvent(self, event: QPaintEvent) -> None:
        card = self.to_widget().mapRect(self._board.bounds)
        view = self.to_widget().mapRect(self.page.canvas.visible_area()) & card
        outside = QPainterPath()
        outside.addRect(card)
        outside.addRect(view)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(card, self._image)
            painter.fillPath(outside, faded("#000000", 0.16))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(POINTED, 2))
            painter.drawRect(view)

    def _card_area(self) -> float:
        return self._board.bounds.width() * self._board.bounds.height()

    def _pointed(self, event: QMouseEvent) -> QPointF:
        return self.to_widget().inverted()[0].map(event.position())

    def _to_image(self) -> QTransform:
        card = self._board.bounds
        scale = self._image.width() / card.width()
        return QTransform(scale, 0, 0, scale, -card.left() * scale, -card.top() * scale)

    def _refresh(self) -> None:
        before = self._board
        self._board = BoardPainter(self.document.map, self.document.territory, _STYLE, before)
        card = self.to_widget().mapRect(self._board.bounds)
        size = (card.size() * self.devicePixelRatioF()).toSize().expandedTo(QSize(1, 1))
        changes = self._board.changes(before, FULL_DETAIL)
        if self._image.isNull():
            self._image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
            self._image.fill(0)
            changes = None
        elif size != self._image.size():
            self._image, changes = self._image.scaled(size), None
        rows = [self._stale.start, self._stale.stop] if self._stale else []
        for area in [self._board.bounds] if changes is None else changes:
            pixels = self._to_image().mapRect(area).toAlignedRect()
            rows += [pixels.top() - 6, pixels.bottom() + 7]
        if rows:
            self._stale = range(max(min(rows), 0), min(max(rows), size.height()))
            self._timer.start()

    def _paint_strip(self) -> None:
        """A stroke that has begun interrupts it; its end brings another `_refresh`."""
        if not self._stale or self._board.map is not self.document.map:
            return
        count = max(round(self._image.height() * _HEXES_AT_ONCE / self._card_area()), 1)
        rows, self._stale = self._stale[:count], self._stale[count:]
        strip = QRectF(0, rows.start, self._image.width(), len(rows))
        area = self._to_image().inverted()[0].mapRect(strip.adjusted(0, -1, 0, 1))
        with QPainter(self._image) as painter:
            painter.setClipRect(strip)
            painter.setTransform(self._to_image())
            self._board.paint(painter, area, FULL_DETAIL)
            self._paint_dots(painter)
        self.update()
        self._timer.start()

    def _paint_dots(self, painter: QPainter) -> None:
        map, inks = self._board.map, _STYLE.inks
        radius = _DOT * self.devicePixelRatioF() * pixel_size(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for city in map.numbered_cities:
            painter.setBrush(QColor(inks.start_ring if city.start else inks.city_ring))
            painter.drawEllipse(QPointF(*map.layout.centre(city.at)), radius, radius)
