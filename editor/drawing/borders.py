"""Borders, as red dashes on a pale band that is wider than a river, and barriers."""

from PySide6.QtGui import QColor, QPainter

from dampfross.editor.drawing.bends import ARM, Bends, bend_path, headings
from dampfross.editor.drawing.shapes import pen, polyline
from dampfross.editor.drawing.surface import Look, Motif, Surface

_DASHED = 16
"""From this many pixels a hex, dashes can be told apart."""


def paint_border_bands(surface: Surface, bends: Bends) -> None:
    """These go under the rivers, and the dashes over them."""
    if surface.scale >= _DASHED:
        surface.stamp(_BAND, bends.xs, bends.ys, bends.arms)


def paint_borders(surface: Surface, bends: Bends) -> None:
    surface.stamp(_DASH, bends.xs, bends.ys, bends.arms)


def paint_barriers(surface: Surface, bends: Bends) -> None:
    surface.stamp(_BARRIER, bends.xs, bends.ys, bends.arms)


def _draw_band(painter: QPainter, arms: int, look: Look) -> None:
    painter.strokePath(bend_path(arms, ARM), pen(look.inks.border_band, 0.32, flat=True))


def _draw_dash(painter: QPainter, arms: int, look: Look) -> None:
    length = ARM - 0.085 if look.scale >= _DASHED else ARM
    painter.strokePath(bend_path(arms, length), pen(look.inks.border, look.width(0.062, 1.4)))


def _draw_barrier(painter: QPainter, arms: int, look: Look) -> None:
    """A wall with sharp teeth, which nobody can take for track."""
    for dx, dy in headings(arms):
        teeth = [(0, 0.02), (ARM / 2, 0.09), (ARM, 0.02), (ARM + 0.01, 0)]
        outline = teeth + [(along, -aside) for along, aside in reversed(teeth)]
        wall = polyline(((dx * x - dy * y, dy * x + dx * y) for x, y in outline), closed=True)
        painter.setPen(pen(look.inks.barrier, look.width(0.025, 0.8)))
        painter.setBrush(QColor(look.inks.barrier))
        painter.drawPath(wall)


_BAND = Motif(_draw_band, 0.4)
_DASH = Motif(_draw_dash, 0.4)
_BARRIER = Motif(_draw_barrier, 0.42)
