"""Pointing at what is written on the board."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dampfross.editor.drawing.lettering import Caption
from dampfross.editor.drawing.marks import pixel_size
from dampfross.editor.drawing.shapes import pen
from dampfross.engine.map import Point


def caption_at(captions: Mapping[Caption, int], point: Point) -> tuple[Caption, int] | None:
    """The caption under a point, with the index of what it names."""
    x, y = point
    near = (it for it in captions if abs(it.y - y) < it.size)
    return next(((it, captions[it]) for it in near if it.box.contains(x, y)), None)


def frame_captions(painter: QPainter, captions: Iterable[Caption], colour: str) -> None:
    """Draw one frame around them all."""
    frame = QRectF()
    for caption in captions:
        frame |= caption.box
    if frame:
        painter.setPen(pen(colour, 2 * pixel_size(painter)))
        painter.drawRoundedRect(frame, 0.12, 0.12)
