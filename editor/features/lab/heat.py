"""A heat map as a layer of the board painter: over the land, and under cities and names."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from dampfross.editor.drawing.ferries import ferry_path
from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.marks import mark_hexes, pixel_size
from dampfross.editor.drawing.shapes import faded, mixed, pen
from dampfross.editor.drawing.track import TrackPainter
from dampfross.engine.lab.heat_maps import HeatMap, Spot
from dampfross.engine.map import Hex, Layout, Map
from dampfross.engine.map.layout import Point

# Both stay in order for colour-blind eyes, and in grey.
_RISING = ("#f9dc86", "#f9b24c", "#f37f3a", "#e2483f", "#bd2272")
_TWO_SIDED = ("#2059a8", "#7fb2dc", "#f4f1ea", "#f09362", "#b8182b")
_VEIL = "#96fffdf6"
_PLACE = "#1f6feb"
_STEPS = 16


def ramp(heat: HeatMap) -> tuple[str, ...]:
    """Evenly spaced colours from cold to hot."""
    return _TWO_SIDED if heat.two_sided else _RISING


def heat_colour(heat: HeatMap, level: float) -> QColor:
    colours = ramp(heat)
    place = min(max(level, 0), 1) * (len(colours) - 1)
    below = min(int(place), len(colours) - 2)
    return mixed(colours[below], colours[below + 1], place - below)


def mark_place(
    painter: QPainter, layout: Layout, hexes: Sequence[Hex], *, tight: bool = False
) -> None:
    """A line around a finding's place, wide enough to leave its heat in view unless `tight`."""
    around = (it for at in hexes for it in [at, *([] if tight else layout.neighbours(at))])
    mark_hexes(painter, layout, around, _PLACE, fill=False)


class HeatPainter(TrackPainter):
    """Takes the place of a game's track. `paint_tags` goes over the finished board."""

    def __init__(self, map: Map, heat: HeatMap) -> None:
        super().__init__(map.layout, {})
        self.heat = heat
        self._sheet = QRectF(0, 0, *map.grid.extent)
        self._by_heat: dict[int, list[QLineF]] = defaultdict(list)
        for (a, b), level in heat.links.items():
            line = QLineF(*map.layout.centre(a), *map.layout.centre(b))
            self._by_heat[round(level * _STEPS)].append(line)

    def paint(
        self, painter: QPainter, area: QRectF, scale: float, *, patterns: bool = False
    ) -> None:
        painter.save()
        painter.fillRect(self._sheet & area, QColor(_VEIL))
        near = area.adjusted(-1.5, -1.5, 1.5, 1.5)
        for step, lines in sorted(self._by_heat.items()):
            level = step / _STEPS
            width = max(0.06 + 0.24 * level, (0.8 + 2 * level) / scale)
            painter.setPen(pen(faded(heat_colour(self.heat, level), 1 if step else 0.45), width))
            painter.drawLines([it for it in lines if near.contains(it.p1())])
        for spot in self.heat.spots:
            self._paint_spot(painter, spot, scale)
        painter.restore()

    def paint_tags(self, painter: QPainter) -> None:
        """The figures, in one size at any scale. Where two would overlap, the hotter is shown."""
        font, transform, taken = board_font(12, bold=True), painter.worldTransform(), list[QRectF]()
        metrics, scale = QFontMetricsF(font), 1 / pixel_size(painter)
        painter.save()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(font)
        for spot in sorted((it for it in self.heat.spots if it.tag), key=lambda it: -it.level):
            middle = QPointF(*self._layout.centre(spot.hexes[len(spot.hexes) // 2]))
            box = QRectF(0, 0, metrics.horizontalAdvance(spot.tag) + 10, 17)
            drop = 0.5 * scale + 10 if len(spot.hexes) == 1 else 0
            box.moveCenter(transform.map(middle) + QPointF(0, drop))
            if any(box.intersects(it) for it in taken):
                continue
            taken.append(box)
            painter.setPen(pen("#c8ffffff", 1))
            painter.setBrush(QColor("#f02c2925"))
            painter.drawRoundedRect(box, 5, 5)
            painter.setPen(QColor("white"))
            painter.drawText(box.topLeft() + QPointF(5, 13), spot.tag)
        painter.restore()

    def points(self) -> list[Point]:
        """Where the tags of cities hang when the whole board is in view, for names to keep off."""
        cities = (it.hexes[0] for it in self.heat.spots if it.tag and len(it.hexes) == 1)
        return [
            (x + across / 2, y + down / 2)
            for x, y in map(self._layout.centre, cities)
            for across in range(-4, 5)
            for down in range(2, 6)
        ]

    def changes(self, before: TrackPainter) -> list[QRectF]:
        return [self._sheet.adjusted(-3, -3, 3, 3)]

    def _paint_spot(self, painter: QPainter, spot: Spot, scale: float) -> None:
        colour = heat_colour(self.heat, spot.level)
        rim = colour.darker(170)
        if len(spot.hexes) > 1:
            path, width = ferry_path(self._layout, spot.hexes), max(0.4, 6 / scale)
            painter.strokePath(path, pen(rim, width + 2 / scale))
            painter.strokePath(path, pen(colour, width))
            return
        radius = 1.3 if self.heat.two_sided else 0.7 + 0.6 * spot.level
        painter.setPen(pen(rim, 1 / scale))
        painter.setBrush(faded(colour, 0.9))
        painter.drawEllipse(QPointF(*self._layout.centre(spot.hexes[0])), radius, radius)
