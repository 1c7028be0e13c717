"""Ferries: dashed curves with their length."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from dampfross.editor.drawing.lettering import Caption, Face, one_line, paint_captions
from dampfross.editor.drawing.shapes import pen, polygon, smooth_path, stroke_dashed
from dampfross.editor.drawing.surface import Surface
from dampfross.engine.map import MAX_SIZE, Ferry, Hex, Layout

BUOY = 0.25
"""The radius of the disc that shows a ferry's length."""


def ferry_path(layout: Layout, route: tuple[Hex, ...]) -> QPainterPath:
    # A mistyped hex may be so far away that dashes to it would take minutes to draw.
    points = [layout.centre(at) for at in route if max(at) < 2 * MAX_SIZE]
    return smooth_path(points) if points else QPainterPath()


def ferry_bounds(layout: Layout, route: tuple[Hex, ...]) -> QRectF:
    return polygon(map(layout.centre, route)).boundingRect().adjusted(-1, -1, 1, 1)


class FerryCurve:
    """A ferry as it is drawn."""

    def __init__(self, layout: Layout, ferry: Ferry) -> None:
        self.ferry = ferry
        self.path = ferry_path(layout, ferry.route)
        self.bounds = ferry_bounds(layout, ferry.route)
        self.middle = self.path.pointAtPercent(0.5)


def curves_of(layout: Layout, ferries: Sequence[Ferry]) -> list[FerryCurve]:
    return [FerryCurve(layout, ferry) for ferry in ferries if ferry.route]


def ferry_changes(now: Sequence[FerryCurve], before: Sequence[FerryCurve]) -> list[QRectF]:
    if now is before:
        return []
    kept = {it.ferry for it in now} & {it.ferry for it in before}
    return [it.bounds for it in (*now, *before) if it.ferry not in kept]


def paint_ferries(surface: Surface, curves: Sequence[FerryCurve]) -> None:
    painter, inks = surface.painter, surface.inks
    width = surface.look.width(0.06, 1.3)
    dashes = pen(inks.ferry, width)
    dashes.setDashPattern([2.2, 2.4])
    painter.save()
    painter.setPen(pen(inks.city, width / 2))
    painter.setBrush(QColor(inks.ferry))
    for curve in curves:
        if curve.bounds.intersects(surface.area) and not curve.path.isEmpty():
            stroke_dashed(painter, curve.path, dashes)
            for end in (0, 1):
                painter.drawEllipse(curve.path.pointAtPercent(end), 1.9 * width, 1.9 * width)
    painter.restore()


def paint_ferry_lengths(surface: Surface, curves: Sequence[FerryCurve]) -> None:
    """These go over the track, so that a sold ferry still shows its length."""
    painter, inks = surface.painter, surface.inks
    for curve in curves if surface.scale >= 16 else ():
        if curve.bounds.intersects(surface.area):
            x, y = curve.middle.x(), curve.middle.y()
            painter.setPen(pen(inks.ferry, surface.look.width(0.035, 1)))
            painter.setBrush(QColor(inks.city))
            painter.drawEllipse(QPointF(x, y), BUOY, BUOY)
            text = one_line(str(curve.ferry.distance), 3)
            size = 0.4 - 0.05 * len(text)
            paint_captions(surface, [Caption(text, Face.BOLD, size, inks.ferry, x, y)])
