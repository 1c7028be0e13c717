"""The one board painter, for the screen, for pictures and for paper."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from dampfross.editor.drawing.shapes import pen, polygon, rows_and_columns
from dampfross.editor.drawing.style import Style
from dampfross.editor.drawing.track import TrackPainter
from dampfross.engine.map import Hex, Map, Terrain, Territory

__all__ = ["BoardPainter", "Style", "render_image", "terrain_colour", "terrain_icon"]
_STYLE = Style()


class BoardPainter:
    def __init__(self, map: Map, territory: Territory, style: Style = _STYLE) -> None:
        self.map, self.territory, self.style = map, territory, style
        self.bounds = QRectF(0, 0, *map.grid.extent)

    def paint(
        self, painter: QPainter, area: QRectF, scale: float, track: TrackPainter | None = None
    ) -> None:
        rows, columns = rows_and_columns(self.map.grid, area, 1)
        painter.setPen(pen("#999999", 0))
        for at in (Hex(row, column) for row in rows for column in columns):
            kind = self.map.terrain_by_symbol.get(self.map.symbol_at(at), Terrain("", ""))
            painter.setBrush(QColor("white") if self.map.city_at(at) else terrain_colour(kind))
            painter.drawPolygon(polygon(self.map.layout.outline(at)))
        if track:
            track.paint(painter, area, scale)

    def changes(self, before: "BoardPainter", scale: float) -> list[QRectF] | None:
        return None


def terrain_colour(terrain: Terrain) -> QColor:
    return QColor(terrain.colour or str(getattr(_STYLE.inks, terrain.name, "#ff4fd8")))


def terrain_icon(terrain: Terrain, size: int) -> QPixmap:
    icon = QPixmap(size, size)
    icon.fill(terrain_colour(terrain))
    return icon


def render_image(
    map: Map, width_px: int, territory: Territory | None = None, style: Style = _STYLE
) -> QImage:
    board = BoardPainter(map, territory or {}, style)
    scale = width_px / board.bounds.width()
    image = QImage(width_px, round(board.bounds.height() * scale), QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        board.paint(painter, board.bounds, scale)
    return image
