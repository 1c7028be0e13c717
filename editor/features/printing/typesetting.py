"""Text and tables, set in strips that can be stacked in columns. Nothing is ever cut off."""

import re
from collections.abc import Callable, Sequence
from itertools import zip_longest
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from dampfross.editor.drawing.lettering import Caption, Face, write_caption
from dampfross.editor.drawing.shapes import pen
from dampfross.editor.drawing.style import Style

COLUMN = 62.0
GUTTER = 6.0
TEXT = 2.9
"""The height of ordinary type, about 8 points."""
_LEADING = 1.3
_GAP = 2.0
_BLANKS = re.compile(r"[^\S\N{NO-BREAK SPACE}]+")
_WORD = re.compile("[^-– ]*[-–]+ ?|[^-– ]+ ?")
_HEIGHT: Callable[["Strip"], float] = itemgetter(0)

Draw: TypeAlias = Callable[[QPainter], None]


class Strip(NamedTuple):
    """Something that cannot be divided. It is drawn from (0, 0) to the right and down."""

    height: float
    draw: Draw | None = None


Row: TypeAlias = list[Strip]
"""Strips that had better stay together."""


class Section(NamedTuple):
    heading: Row
    rows: list[Row]


class Cell(NamedTuple):
    text: str
    width: float | None = None
    """None takes what the others leave."""
    face: Face = Face.REGULAR
    align: float = 0
    """0 is left, 0.5 the middle and 1 right."""
    colour: str | None = None
    size: float = TEXT


def height_of(strips: Sequence[Strip]) -> float:
    return sum(map(_HEIGHT, strips))


def draw_strips(painter: QPainter, strips: Sequence[Strip], x: float = 0, y: float = 0) -> None:
    for strip in strips:
        if strip.draw:
            painter.save()
            painter.translate(x, y)
            strip.draw(painter)
            painter.restore()
        y += strip.height


def width_of(text: str, face: Face = Face.REGULAR, size: float = TEXT) -> float:
    return Caption(text, face, size, "").width


def write(painter: QPainter, cell: Cell, x: float, y: float) -> None:
    """One line. `x` is where it is aligned, and `y` its middle."""
    if cell.text:
        caption = Caption(cell.text, cell.face, cell.size, cell.colour or "#000000", y=y)
        write_caption(painter, caption._replace(x=x + (0.5 - cell.align) * caption.width))


def wrap(text: str, width: float, face: Face = Face.REGULAR, size: float = TEXT) -> list[str]:
    """Lines no wider than `width`. A word that is wider is broken."""
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in _WORD.findall(_BLANKS.sub(" ", paragraph).strip()):
            if line and width_of((line + word).rstrip(), face, size) > width:
                lines.append(line.rstrip())
                line = ""
            for piece in [word] if width_of(word.rstrip(), face, size) <= width else word:
                if line and width_of((line + piece).rstrip(), face, size) > width:
                    lines.append(line)
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return lines


class Typesetter:
    """Sets the parts of a table, in the colours of a board's style."""

    def __init__(self, style: Style) -> None:
        self.style, self.inks = style, style.inks
        self.accent = self.inks.start_ring
        self.quiet = "#444444" if style.patterns else "#6b6152"
        self.ruling = "#999999" if style.patterns else "#c9bfa8"

    def row(self, *cells: Cell, width: float = COLUMN) -> Row:
        """Cells side by side, each wrapped to its width."""
        rest = width - sum(it.width or 0 for it in cells) - _GAP * (len(cells) - 1)
        columns, left = [], 0.0
        for cell in cells:
            wide = rest if cell.width is None else cell.width
            inked = cell._replace(colour=cell.colour or self.inks.text)
            lines = wrap(cell.text, wide, cell.face, cell.size)
            columns.append([(inked._replace(text=it), left + cell.align * wide) for it in lines])
            left += wide + _GAP
        height = _LEADING * max(it.size for it in cells)
        return [_line([it for it in line if it], height) for line in zip_longest(*columns)]

    def note(self, text: str, width: float = COLUMN) -> Row:
        return [Strip(0.8), *self.row(Cell(text, colour=self.quiet, size=2.6), width=width)]

    def section(self, title: str, rows: Sequence[Row], width: float = COLUMN) -> Section:
        words = self.row(Cell(title, face=Face.BOLD, colour=self.accent, size=3.7), width=width)
        return Section([*words, self.line(1.6, width, self.accent, 0.3)], list(rows))

    def table(self, rows: Sequence[Sequence[Cell]]) -> list[Row]:
        return [[*self.row(*cells), self.line(0.6)] for cells in rows]

    def figures(self, rows: Sequence[tuple[str, object]]) -> list[Row]:
        """What something is, and on the right how much."""
        cells = []
        for what, value in rows:
            wide = min(width_of(str(value), Face.BOLD) + 0.1, COLUMN * 0.45)
            cells.append([Cell(what), Cell(str(value), wide, Face.BOLD, align=1)])
        return self.table(cells)

    def line(
        self, height: float, width: float = COLUMN, colour: str = "", weight: float = 0.1
    ) -> Strip:
        def draw(painter: QPainter) -> None:
            painter.setPen(pen(colour or self.ruling, weight, flat=True))
            painter.drawLine(QLineF(0, 0.3, width, 0.3))

        return Strip(height, draw)

    def beside(self, picture: Draw, size: tuple[float, float], *cells: Cell) -> Row:
        """A small picture, with text to the right of it."""
        wide, high = size
        lines = self.row(Cell("", wide), *cells)
        # The lines that the picture reaches down to cannot be parted from it.
        first = lines[: int(high // lines[0].height) + 1] if lines else []
        height = max(high, height_of(first))

        def draw(painter: QPainter) -> None:
            draw_strips(painter, first, y=(height - height_of(first)) / 2)
            painter.translate(wide / 2, high / 2)
            picture(painter)

        return [Strip(height, draw), *lines[len(first) :]]

    def boxes(self, count: int, width: float, height: float) -> Strip:
        """A line of empty boxes to write in."""

        def draw(painter: QPainter) -> None:
            painter.setPen(pen(self.quiet, 0.15))
            for n in range(count):
                painter.drawRect(QRectF(width * n / count, 0, width / count, height))

        return Strip(height, draw)


def _line(cells: Sequence[tuple[Cell, float]], height: float) -> Strip:
    def draw(painter: QPainter) -> None:
        for cell, x in cells:
            write(painter, cell, x, height / 2)

    return Strip(height, draw)
