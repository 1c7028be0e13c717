"""Ferries: dashed curves with their length."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from dampfross.editor.drawing.shapes import polygon, smooth_path
from dampfross.engine.map import Hex, Layout


def ferry_path(layout: Layout, route: tuple[Hex, ...]) -> QPainterPath:
    return smooth_path([layout.centre(at) for at in route]) if route else QPainterPath()


def ferry_bounds(layout: Layout, route: tuple[Hex, ...]) -> QRectF:
    return polygon(map(layout.centre, route)).boundingRect().adjusted(-1, -1, 1, 1)
