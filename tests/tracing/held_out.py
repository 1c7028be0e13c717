"""A print style that was written without sight of the reader."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QTransform

from dampfross.editor.drawing.shapes import polyline
from dampfross.engine.map import Side
from tests.tracing.prints import Sheet


def vintage(map, lot):
    """Sepia on buff, as in an old atlas: drawn hills and waves, square signs, and italic names."""
    paper = lot.choice(["#ecdcb4", "#e8d8b8", "#f0e2bc"])
    ink = lot.choice(["#3e2a1a", "#33261f"])
    water = lot.choice(["#23707c", "#2b6488"])
    sheet = _Atlas(map, lot, paper, 0)
    try:
        sheet.fill("^", lot.choice(["#dcc08a", "#d6bf94"]))
        sheet.fill("~o", lot.choice(["#b4d0c4", "#a9c9c6"]))
        sheet.hills("#6b4a2a", lot.uniform(0.9, 1.1))
        sheet.waves(water)
        sheet.grid("#8a6c48", lot.uniform(0.02, 0.032))
        sheet.lines(sheet.coast(), water, 0.045)
        sheet.lines(map.borders, lot.choice(["#dc9c98", "#cfa0b8"]), lot.uniform(0.18, 0.24))
        sheet.lines(map.river_sides, water, lot.uniform(0.1, 0.14))
        sheet.dots(map.borders, "#7a2438", lot.uniform(0.08, 0.1))
        sheet.signs(lot.choice(["#f2c53d", "#f0b048", "#fdf8ea"]), ink, lot.uniform(0.33, 0.37))
        sheet.italic_names(ink, lot.uniform(0.4, 0.46))
        sheet.legend()
        sheet.frame(ink)
    finally:
        sheet.painter.end()
    return sheet.image, sheet.card


class _Atlas(Sheet):
    def hills(self, ink, scale):
        """Three to a hex, seen from the side and shaded on the right."""
        outline = np.array([(-0.17, 0.09), (-0.07, -0.06), (0, -0.12), (0.07, -0.05), (0.17, 0.09)])
        shade = np.array([(0, -0.12), (0.07, -0.05), (0.17, 0.09), (0.04, 0.09)])
        for at in self.hexes("^"):
            for spot in (0, -0.2), (-0.2, 0.12), (0.2, 0.14):
                middle = self.lot.normal(spot, 0.015) + self.map.layout.centre(at)
                self.stroke(polyline((outline * scale + middle).tolist()), ink, 0.028)
                flank = polyline((shade * scale + middle).tolist(), closed=True)
                self.painter.fillPath(flank, QColor(ink))

    def waves(self, ink):
        """They take no notice of the grid, so some hexes have none."""
        along = np.linspace(-0.22, 0.22, 17)
        wave = np.c_[along, 0.03 * np.sin(along * 30)]
        for at in self.hexes("~o"):
            for down in -0.15, 0.15:
                if self.lot.random() < 0.55:
                    middle = self.lot.normal((0, down), 0.045) + self.map.layout.centre(at)
                    self.stroke(polyline((wave + middle).tolist()), ink, 0.02)

    def coast(self):
        land, around = set(self.hexes(".^")), self.map.layout.neighbours
        return {Side.between(at, it) for at in self.hexes("~o") for it in around(at) if it in land}

    def dots(self, sides, ink, width):
        self.painter.setPen(QPen(QColor(ink), width, c=Qt.PenCapStyle.RoundCap))
        for side in sorted(sides):
            for point in np.linspace(*self._ends(side), 4).tolist():
                self.painter.drawPoint(QPointF(*point))

    def signs(self, colour, ink, half):
        for city in self.map.cities:
            x, y = self.map.layout.centre(city.at)
            sign = QPainterPath()
            sign.addRoundedRect(QRectF(x - half, y - half, 2 * half, 2 * half), 0.09, 0.09)
            self.painter.fillPath(sign, QColor(colour))
            self.stroke(sign, ink, 0.04)
            self.numbers(city, ink, half * 1.1)

    def italic_names(self, ink, size):
        """To the right where there is room, and else at the next best of six places."""
        centres = [QPointF(*self.map.layout.centre(it.at)) for it in self.map.cities]
        taken = [QRectF(it.x() - 0.42, it.y() - 0.42, 0.84, 0.84) for it in centres]
        italic = QTransform(0.92, 0, -0.22, 1, 0, 0)

        def crowding(path):
            box = path.boundingRect()
            return sum(box.intersects(it) for it in taken) + (not self.card.contains(box))

        for city, centre in zip(self.map.cities, centres, strict=True):
            path = italic.map(self.text(city.name, size, bold=len(city.numbers) > 1))
            half = path.boundingRect().width() / 2
            spots = [(half + 0.52, 0), (-half - 0.52, 0), (0, -0.7), (0, 0.7)]
            spots += [(half + 0.2, -0.68), (-half - 0.2, 0.68)]
            path = min((path.translated(centre + QPointF(*it)) for it in spots), key=crowding)
            taken.append(path.boundingRect().adjusted(-0.25, -0.08, 0.25, 0.08))
            self.painter.fillPath(path, QColor(ink))

    def frame(self, ink):
        for inset, width in (0.25, 0.09), (0.42, 0.025):
            rule = QPainterPath()
            rule.addRect(self.card.adjusted(inset, inset, -inset, -inset))
            self.stroke(rule, ink, width)
