"""A flat world that repeats to the left and right, and its picture."""

import math
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from dampfross.editor.drawing.shapes import faded, polygon
from dampfross.editor.features.regions.jobs import World
from dampfross.engine.messages import tr

_TALLER = 1.3
"""Than wide, a degree is: then shapes are true at about 40 degrees, where most people live."""
_MOST_SCALE = 90.0
_NAMES_FROM = 5.0
_MOST_NAMES = 45
_LIGHT = {"sea": "#b4d6e4", "land": "#f5e9c4", "line": "#9c8f73", "text": "#4a4030"}
_DARK = {"sea": "#1d2c38", "land": "#4b4a40", "line": "#8b866f", "text": "#e6e0cc"}


@dataclass(frozen=True)
class WorldView:
    """Points are longitude and latitude. Longitudes run on beyond 180 degrees."""

    longitude: float = 10
    latitude: float = 12
    scale: float = 0
    """Pixels to a degree of longitude."""
    width: int = 1
    height: int = 1

    @property
    def to_pixels(self) -> QTransform:
        view = QTransform.fromTranslate(self.width / 2, self.height / 2)
        view.scale(self.scale, -_TALLER * self.scale)
        return view.translate(-self.longitude, -self.latitude)

    def to_degrees(self, position: QPointF) -> QPointF:
        return self.to_pixels.inverted()[0].map(position)

    def nearest(self, longitude: float) -> float:
        """The same meridian, in the copy of the world that is in the middle."""
        return longitude - 360 * round((longitude - self.longitude) / 360)

    def held(self) -> "WorldView":
        """No more than once around the world, and no further than the poles."""
        scale = min(max(self.scale, self.width / 360), _MOST_SCALE)
        room = max(90 - self.height / (2 * _TALLER * scale), 0)
        return replace(self, scale=scale, latitude=min(max(self.latitude, -room), room))

    def panned(self, pixels: QPointF) -> "WorldView":
        centre = self.to_degrees(QPointF(self.width / 2, self.height / 2) - pixels)
        return replace(self, longitude=centre.x(), latitude=centre.y()).held()

    def zoomed(self, factor: float, fixed: QPointF) -> "WorldView":
        view = replace(self, scale=self.scale * factor).held()
        return view.panned(fixed - view.to_pixels.map(self.to_degrees(fixed)))

    def showing(self, area: QRectF) -> "WorldView":
        """With the area in the middle, neither too large nor too small to take hold of."""
        fitting = min(self.width / area.width(), self.height / (_TALLER * area.height()))
        scale = min(max(self.scale, 0.35 * fitting), 0.8 * fitting)
        centre = area.center()
        return replace(self, longitude=centre.x(), latitude=centre.y(), scale=scale).held()


class WorldPainter:
    def __init__(self, world: World) -> None:
        self._towns = world.towns
        rings = [polygon(it.tolist()) for it in world.outlines]
        self._rings = [(it, it.boundingRect()) for it in rings]

    def paint(self, painter: QPainter, view: WorldView, dark: bool) -> None:
        inks = _DARK if dark else _LIGHT
        frame = QRectF(0, 0, view.width, view.height)
        seen = view.to_pixels.inverted()[0].mapRect(frame)
        painter.fillRect(frame, QColor(inks["sea"]))
        if not self._rings:
            painter.setPen(QColor(inks["text"]))
            painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, tr("Opening the atlas…"))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for turn in range(
            *(math.floor((it + 180) / 360) for it in (seen.left(), seen.right() + 360))
        ):
            here, land = seen.translated(-360 * turn, 0), QPainterPath()
            for ring, bounds in self._rings:
                if bounds.intersects(here) and (bounds.width() + bounds.height()) * view.scale > 2:
                    land.addPolygon(ring)
            painter.setPen(QPen(QColor(inks["line"]), 0))
            painter.setBrush(QColor(inks["land"]))
            painter.drawPath((QTransform.fromTranslate(360 * turn, 0) * view.to_pixels).map(land))
        if view.scale > _NAMES_FROM:
            self._paint_towns(painter, view, frame, inks["text"])

    def _paint_towns(self, painter: QPainter, view: WorldView, frame: QRectF, ink: str) -> None:
        metrics, to_pixels = QFontMetricsF(painter.font()), view.to_pixels
        taken: list[QRectF] = []
        for name, latitude, longitude in self._towns:
            spot = to_pixels.map(QPointF(view.nearest(longitude), latitude))
            if not frame.contains(spot):
                continue
            size = QSizeF(metrics.horizontalAdvance(name) + 2, metrics.height())
            label = QRectF(spot + QPointF(4, -size.height() / 2), size)
            if not any(label.intersects(it) for it in taken):
                taken.append(label.adjusted(-22, -12, 22, 12))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(ink, 0.8))
                painter.drawEllipse(spot, 2, 2)
                painter.setPen(faded(ink, 0.8))
                painter.drawText(label, name)
            if len(taken) == _MOST_NAMES:
                break
