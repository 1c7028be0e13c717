"""What tracing shows on the board: the picture, and marks on examples and doubtful hexes."""

from dataclasses import replace
from typing import TypeAlias

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from dampfross.editor.base.canvas.display import BoardDisplay
from dampfross.editor.drawing.ground import centres
from dampfross.editor.drawing.shapes import hexagon, pen, polyline, square
from dampfross.editor.drawing.surface import Look, Motif, Surface
from dampfross.editor.features.tracing.picture import Picture
from dampfross.engine.map import Hex, Underlay

Marks: TypeAlias = dict[Hex, int]
"""The colour of an example's dot as `0xRRGGBB`, or `DOUBT`."""
DOUBT = 1 << 24

DOUBT_INK = "#d6189f"
_REACH = 0.62


class TracingBackdrop:
    """It is cached with the board, so neither a large photo nor many marks slow the mouse."""

    def __init__(self, canvas: BoardDisplay) -> None:
        self._canvas = canvas
        self._shown: tuple[Picture, Underlay, bool] | None = None
        self._marks: Marks = {}

    def show(self, picture: Picture, underlay: Underlay, marks: Marks, *, whole: bool) -> None:
        """Unless the picture is to be seen `whole`, it ends with the sheet."""
        changed, self._marks = self._marks.items() ^ marks.items(), marks
        underlay = replace(underlay, reading=None)
        if self._shown != (picture, underlay, whole):
            self._shown = picture, underlay, whole
            self._canvas.set_backdrop(self._paint)
        elif changed:
            centre = self._canvas.map.layout.centre
            self._canvas.set_backdrop(
                self._paint, [square(centre(it), _REACH) for it, _ in changed]
            )

    def hide(self) -> None:
        if self._shown:
            self._shown = None
            self._canvas.set_backdrop(None)

    def _paint(self, surface: Surface) -> None:
        assert self._shown
        picture, underlay, whole = self._shown
        if underlay.opacity:
            surface.painter.save()
            if not whole:
                # An antialiased clip would be a mask, which is slower than a rectangle.
                surface.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                hexes = QRectF(0, 0, *self._canvas.map.grid.extent)
                surface.painter.setClipRect(hexes, Qt.ClipOperation.IntersectClip)
            picture.paint(surface.painter, underlay.pins, underlay.opacity / 100)
            surface.painter.restore()
        if self._marks:
            rows, columns, marks = np.array([(*at, it) for at, it in sorted(self._marks.items())]).T
            surface.stamp(_MARK, *centres(surface.look.layout, rows, columns), marks)


def _draw_mark(painter: QPainter, mark: int, look: Look) -> None:
    if mark == DOUBT:
        outline = polyline(hexagon(look.layout, 0.46), closed=True)
        painter.strokePath(outline, pen(DOUBT_INK, look.width(0.07, 1.5)))
        return
    radius = look.width(0.17, 3.6)
    painter.setPen(pen(QColor(Qt.GlobalColor.white), radius * 0.8))
    painter.drawEllipse(QPointF(), radius, radius)
    painter.setPen(pen(look.inks.text, radius * 0.36))
    painter.setBrush(QColor.fromRgb(mark))
    painter.drawEllipse(QPointF(), radius, radius)


_MARK = Motif(_draw_mark, _REACH)
