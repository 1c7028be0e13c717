"""One sheet of the board, with the marks for cutting and joining it, its name and a ruler."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.drawing.lettering import Face
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.features.printing.options import Size
from dampfross.editor.features.printing.spread import Spread, rectangle
from dampfross.editor.features.printing.tiling import FOOT, OVERLAP, PaperTile, Tiling, printable
from dampfross.editor.features.printing.typesetting import Cell, width_of, write
from dampfross.engine.messages import decimal, tr

RULER = 50
_BLACK, _GREY = "#000000", "#555555"
_CROSS = 2.4
_SMALL = 2.3


class PaperPage(NamedTuple):
    name: str
    size: Size
    draw: Callable[[QPainter], None]
    """Paints all of it, with a painter that is set to millimetres."""
    tile: PaperTile | None = None


def board_page(
    spread: Spread, tiling: Tiling, tile: PaperTile, margin: float, title: str
) -> PaperPage:
    paper, several = tiling.paper, len(tiling.tiles) > 1
    room, printed = printable(paper, margin), rectangle(tile.printed)
    # In the middle, it is furthest from the edges that a printer cannot reach.
    left = (paper.width - printed.width()) / 2
    top = margin + (room.height - printed.height()) / 2
    name = tr("Sheet {name}", name=tile.name) if several else tr("Board")

    def draw(painter: QPainter) -> None:
        painter.save()
        painter.translate(left - printed.left(), top - printed.top())
        painter.setClipRect(printed)
        spread.paint(painter, printed)
        _draw_marks(painter, tiling, tile)
        painter.restore()
        wide = min(max(printed.width(), 190), room.width)
        foot = QRectF((paper.width - wide) / 2, top + printed.height(), wide, FOOT)
        if several:
            foot.setLeft(foot.left() + _draw_small_plan(painter, foot, tiling, tile) + 2)
        draw_foot(painter, foot, name if several else "", title, spread.hex_mm)

    return PaperPage(name, paper, draw, tile)


def draw_foot(painter: QPainter, foot: QRectF, name: str, title: str, hex_mm: float) -> None:
    left, y = foot.right() - RULER - 0.2, foot.top() + 1.6
    painter.setPen(pen(_BLACK, 0.15, flat=True))
    painter.drawLine(QLineF(left, y, left + RULER, y))
    for mm in range(RULER + 1):
        long = 2.8 if mm % 10 == 0 else 1.9 if mm % 5 == 0 else 1.1
        painter.drawLine(QLineF(left + mm, y, left + mm, y + long))
    words = tr("{length} mm if printed at 100%", length=RULER)
    write(painter, Cell(words, align=1, colour=_GREY, size=_SMALL), left + RULER, y + 4.6)
    write(painter, Cell(name, face=Face.BOLD, size=3.4), foot.left(), foot.top() + 3.1)
    words = tr("{title}, hexes of {size} mm", title=title, size=decimal(hex_mm))
    # The title stands in full elsewhere, so a very long one may be left out here.
    if width_of(words, size=_SMALL) > foot.width() - RULER - 4:
        words = tr("Hexes of {size} mm", size=decimal(hex_mm))
    write(painter, Cell(words, colour=_GREY, size=_SMALL), foot.left(), y + 4.6)


def _draw_small_plan(painter: QPainter, foot: QRectF, tiling: Tiling, tile: PaperTile) -> float:
    """Where this sheet belongs. Returns the width taken."""
    shape = tiling.paper.width / tiling.paper.height
    high = min((FOOT - 2) / tiling.rows, 24 / tiling.columns / shape)
    for other in tiling.tiles:
        x, y = foot.left() + other.column * high * shape, foot.top() + 1.6 + other.row * high
        box = QRectF(x + 0.1, y, high * shape, high)
        if other is tile:
            painter.fillRect(box, QColor(_BLACK))
        painter.setPen(pen(_GREY, min(0.12, high / 8)))
        painter.drawRect(box)
    return tiling.columns * high * shape


def _draw_marks(painter: QPainter, tiling: Tiling, tile: PaperTile) -> None:
    """The left and the top are cut off, and the sheet is laid on its neighbours there."""
    own, printed = rectangle(tile.own), rectangle(tile.printed)
    middle, crosses = own.center(), []
    for down, right in (0, -1), (-1, 0), (0, 1), (1, 0):
        if not (other := tiling.beside(tile, down, right)):
            continue
        cut = down + right < 0
        seam = middle + QPointF(right * own.width(), down * own.height()) / 2
        along = QPointF(abs(down), abs(right))
        painter.save()
        painter.translate(seam)
        if right:
            painter.rotate(-90)
        # Now the seam runs from left to right, and what is cut off lies above it.
        reach = (printed.height() if right else printed.width()) / 2 + OVERLAP
        line = pen(_BLACK if cut else _GREY, 0.18 if cut else 0.1, flat=True)
        if cut:
            line.setDashPattern([10, 6])
        painter.setPen(line)
        y = -0.1 if cut else 0.1
        painter.drawLine(QLineF(-reach, y, reach, y))
        if cut:
            _draw_tag(painter, tr("Cut here, and lay on {sheet}", sheet=other.name), -2.2)
        else:
            _draw_tag(painter, tr("{sheet} goes on here", sheet=other.name), 2.2)
        painter.restore()
        half = (own.height() if right else own.width()) / 2 - 2 * OVERLAP
        crosses += [seam - along * half, seam + along * half]
    painter.setPen(pen(_BLACK, 0.12, flat=True))
    for point in crosses:
        painter.drawEllipse(point, _CROSS / 2, _CROSS / 2)
        for way in QPointF(_CROSS, 0), QPointF(0, _CROSS):
            painter.drawLine(point - way, point + way)


def _draw_tag(painter: QPainter, words: str, y: float) -> None:
    half = width_of(words, size=_SMALL) / 2 + 1.5
    painter.fillRect(QRectF(-half, y - 1.6, 2 * half, 3.2), Qt.GlobalColor.white)
    write(painter, Cell(words, align=0.5, size=_SMALL), 0, y)
