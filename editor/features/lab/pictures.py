"""The report's pictures, each as the address of itself."""

from collections.abc import Sequence

from PySide6.QtCore import QBuffer, QPoint, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPalette, QRegion
from PySide6.QtWidgets import QWidget

from dampfross.editor.drawing.board import BoardPainter
from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.shapes import polygon
from dampfross.editor.features.lab.charts import Chart
from dampfross.editor.features.lab.heat import HeatPainter, mark_place
from dampfross.editor.features.printing.html import data_address
from dampfross.engine.lab import Results
from dampfross.engine.lab.heat_maps import HeatMap
from dampfross.engine.lab.sections import FigureGroup
from dampfross.engine.map import Hex

WIDTH = 520
"""Of a chart or a heat map on the page. Each has twice the pixels, for fine screens."""
_PLACE_SIZE = 260, 170
_FINE = 2


def chart_picture(section: FigureGroup, results: Results) -> str:
    chart, paper = Chart(), QPalette()
    paper.setColor(QPalette.ColorRole.WindowText, QColor("#2a231d"))
    chart.setPalette(paper)
    chart.setFont(board_font(14))
    chart.setFixedWidth(WIDTH)
    chart.show_section(section, results)
    chart.grab()  # Lays it out, which a widget that is never shown does not do by itself.
    image = _blank(WIDTH, chart.height())
    chart.render(image, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    chart.deleteLater()
    return _address(image, "png")


def heat_picture(board: BoardPainter, heat: HeatMap) -> str:
    height = min(WIDTH * board.bounds.height() / board.bounds.width(), 2 * WIDTH)
    return _board_picture(board, heat, board.bounds, (WIDTH, max(round(height), 1)), ())


def place_picture(board: BoardPainter, heat: HeatMap, hexes: Sequence[Hex]) -> str:
    around = polygon(map(board.map.layout.centre, hexes)).boundingRect().adjusted(-4, -3.5, 4, 3.5)
    return _board_picture(board, heat, around, _PLACE_SIZE, hexes)


def _board_picture(
    board: BoardPainter, heat: HeatMap, area: QRectF, size: tuple[int, int], marked: Sequence[Hex]
) -> str:
    (width, height), image, layer = size, _blank(*size), HeatPainter(board.map, heat)
    scale = min(width / area.width(), height / area.height())
    seen = QRectF(0, 0, width / scale, height / scale)
    seen.moveCenter(area.center())
    with QPainter(image) as painter:
        painter.scale(scale, scale)
        painter.translate(-seen.topLeft())
        board.paint(painter, seen, scale, layer)
        mark_place(painter, board.map.layout, marked)
        layer.paint_tags(painter)
    return _address(image, "jpeg")


def _blank(width: int, height: int) -> QImage:
    image = QImage(_FINE * width, _FINE * height, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_FINE)
    image.fill(QColor("white"))
    return image


def _address(image: QImage, kind: str) -> str:
    buffer = QBuffer()
    image.save(buffer, kind, 85 if kind == "jpeg" else -1)  # type: ignore[call-overload]
    return data_address(f"image/{kind}", bytes(buffer.data().data()))
