"""A small picture of the board, with its cities in the colours of their regions."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from dampfross.editor.drawing.board import BoardPainter, Layer, Style, render_image
from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.shapes import faded, pen
from dampfross.engine.map import City, Map, Territory

_COLOURS = "#0072b2", "#d55e00", "#00875f", "#b8508a", "#8a6d00", "#4d4d4d"
_STYLE = Style(
    grid=False, hidden=frozenset({Layer.CITIES, Layer.NAMES, Layer.LABELS, Layer.COORDINATES})
)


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
