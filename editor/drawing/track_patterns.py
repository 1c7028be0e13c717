"""The six players' lines without colour."""

from typing import NamedTuple

from PySide6.QtGui import QPainter, QPainterPath

from dampfross.editor.drawing.shapes import pen, stroke_dashed

_WHITE, _BLACK = "#ffffff", "#000000"


class Pattern(NamedTuple):
    """A line of one shade, with marks of the other along it."""

    ground: str
    mark_width: float = 0
    """As a share of the line's."""
    mark_length: float = 0
    """In board units. Marks without length are dots."""
    period: float = 0.25

    def stroke(self, painter: QPainter, path: QPainterPath, width: float) -> None:
        painter.strokePath(path, pen(self.ground, width, flat=True))
        if not self.mark_width:
            return
        wide, long = width * self.mark_width, max(self.mark_length, 0.002)
        marks = pen(_WHITE if self.ground == _BLACK else _BLACK, wide, flat=self.mark_length > 0)
        if long < self.period:
            marks.setDashPattern([long / wide, (self.period - long) / wide])
            marks.setDashOffset((self.period + long) / 2 / wide)
        stroke_dashed(painter, path, marks)


PATTERNS = (
    Pattern(_BLACK, 0.85, 0.25, period=0.5),
    Pattern(_BLACK, 0.7),
    Pattern(_WHITE, 1, 0.035, period=0.125),
    Pattern(_WHITE, 0.62),
    Pattern(_BLACK, 0.28, 0.25),
    Pattern(_BLACK),
)
"""In the order of the players' colours: blocks, white dots, ladder, black dots, double, solid."""
