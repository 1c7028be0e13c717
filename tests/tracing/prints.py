"""Made-up printed boards in the styles of other makers. The details of each are drawn by lot.

A style takes a map and a generator, and gives a picture and its rectangle in board units.
"""

from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.shapes import polygon, polyline
from dampfross.engine.map import Edge, Hex, Layout, Map, Naming, River, Side
from dampfross.engine.map.edits.painting import paint_terrain
from tests.tracing.photos import drawn

_PRINTED = 72
_LEGEND = 8, 9


def plain_board(map, flat=False):
    """Only what all styles print, with room for a legend. `flat` swaps rows and columns."""

    def moved(at):
        return Hex(*at[::-1]) if flat else at

    def sides(some):
        return tuple(Side.between(moved(it.a), moved(it.b)) for it in some if legend.isdisjoint(it))

    rows, columns = map.grid.rows, map.grid.columns
    corners = [
        {Hex(top + r, left + c) for r in range(_LEGEND[0]) for c in range(_LEGEND[1])}
        for top in (0, rows - _LEGEND[0])
        for left in (0, columns - _LEGEND[1])
    ]
    legend = min(corners, key=lambda it: sum(city.at in it for city in map.cities))
    terrain = paint_terrain(map, legend, "_").terrain
    layout = Layout(map.layout.translate(str.maketrans("rq", "qr"))) if flat else map.layout
    cities = (it for it in map.numbered_cities if it.at not in legend)
    return Map(
        map.name,
        tuple("".join(it) for it in zip(*terrain, strict=True)) if flat else terrain,
        layout,
        cities=tuple(replace(it, at=moved(it.at), also=(), name_offset=None) for it in cities),
        rivers=tuple(River("", sides(it.sides)) for it in map.rivers),
        borders=sides(map.borders),
        naming=Naming(Edge.LEFT if flat else Edge.BOTTOM, restart_after="Z", add=60),
    )


def ours(map, lot):
    return drawn(map, _PRINTED)


def classic(map, lot):
    """Black on white, with screened hills, black cities, and names of hexes."""
    with _sheet(map, lot, "#fbfaf5") as sheet:
        sheet.fill("~o", lot.choice(["#9fd3ee", "#6fc0ea", "#bcdcf0"]))
        sheet.screen("^", lot.uniform(0.07, 0.11), "#222")
        sheet.grid("#222", lot.uniform(0.018, 0.035))
        sheet.lines(map.river_sides, "#1e56c8", lot.uniform(0.12, 0.2))
        sheet.lines(map.borders, "#e0301e", lot.uniform(0.08, 0.12), dashed=True)
        sheet.hex_names()
        for city in map.cities:
            sheet.painter.fillPath(
                polyline(map.layout.outline(city.at), closed=True), QColor("#15151a")
            )
            sheet.numbers(city, "white", 0.42)
        sheet.names(str.upper, lot.uniform(0.3, 0.36), halo="#fbfaf5")
    return sheet.image, sheet.card


def coloured(map, lot):
    """Green land, brown hills, and red discs; with white lines or dark ones."""
    with _sheet(map, lot, "#f4efdc") as sheet:
        sheet.fill(".", lot.choice(["#b9d68a", "#cfe0a0", "#a5cc82"]))
        sheet.fill("^", lot.choice(["#c79a5e", "#b98d68", "#d9ae6a"]))
        sheet.fill("~o", lot.choice(["#6db3e0", "#8cc4e6"]))
        sheet.grid(lot.choice(["#3d4a35", "#666", "#fff"]), lot.uniform(0.02, 0.04))
        sheet.lines(map.river_sides, "#2a7bd0", lot.uniform(0.1, 0.16))
        sheet.lines(map.borders, lot.choice(["#b0208c", "#d02030"]), lot.uniform(0.07, 0.11))
        radius, ink = lot.uniform(0.36, 0.44), lot.choice(["#c8241e", "#8a1c22", "#222"])
        for city in map.cities:
            disc = QPainterPath()
            disc.addEllipse(QPointF(*map.layout.centre(city.at)), radius, radius)
            sheet.painter.fillPath(disc, QColor(ink))
            sheet.numbers(city, "white", radius)
        sheet.names(str, lot.uniform(0.36, 0.44), bold=True)
    return sheet.image, sheet.card


def sketched(map, lot):
    """As with pens on hex paper: ringed cities, hatched sea, hills hatched in the borders' ink."""
    with _sheet(map, lot, "#f3eedf", shake=0.022) as sheet:
        red = lot.choice(["#b23a28", "#a8452c"])
        sheet.grid("#666", lot.uniform(0.018, 0.03))
        sheet.hatch("^", red, lot.uniform(40, 65), lot.uniform(0.14, 0.2))
        sheet.hatch("~o", "#2f62b8", 0, lot.uniform(0.15, 0.22))
        sheet.lines(map.river_sides, "#2f62b8", lot.uniform(0.07, 0.11))
        sheet.lines(map.borders, red, lot.uniform(0.08, 0.12), dashed=lot.random() < 0.5)
        for city in map.cities:
            turn = np.linspace(0, 6.4, 24) + lot.uniform(0, 7)
            ring = np.c_[np.cos(turn), np.sin(turn)] * lot.uniform(0.37, 0.44, 2)
            path = polyline((ring + map.layout.centre(city.at) + lot.normal(0, 0.015, 2)).tolist())
            sheet.painter.fillPath(path, QColor("#f3eedf"))
            sheet.stroke(path, "#1c1c28", 0.055)
            sheet.numbers(city, "#1c1c28", 0.38)
        sheet.names(str.upper if lot.random() < 0.5 else str, lot.uniform(0.36, 0.42))
    return sheet.image, sheet.card


STYLES = ours, classic, coloured, sketched


@contextmanager
def _sheet(map, lot, paper, shake=0):
    sheet = Sheet(map, lot, paper, shake)
    try:
        yield sheet
        sheet.legend()
    finally:
        sheet.painter.end()


class Sheet:
    def __init__(self, map, lot, paper, shake):
        self.map, self.lot, self.shake = map, lot, shake
        self.card = QRectF(0, 0, *map.grid.extent).adjusted(-1, -1, 1, 1)
        self.image = QImage((self.card.size() * _PRINTED).toSize(), QImage.Format.Format_RGB32)
        self.image.fill(QColor(paper))
        self.painter = QPainter(self.image)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        size = self.image.size()
        self.painter.scale(size.width() / self.card.width(), size.height() / self.card.height())
        self.painter.translate(1, 1)

    def hexes(self, symbols):
        return [at for at in self.map.grid if self.map.symbol_at(at) in symbols]

    def stroke(self, path, ink, width, dashed=False):
        pen = QPen(
            QColor(ink), width, c=Qt.PenCapStyle.FlatCap if dashed else Qt.PenCapStyle.RoundCap
        )
        pen.setDashPattern([0.2 / width, 0.13 / width] if dashed else [])
        self.painter.strokePath(path, pen)

    def shaken(self, points):
        return polyline((points + self.lot.normal(0, self.shake, np.shape(points))).tolist())

    def fill(self, symbols, colour):
        self.painter.setPen(QPen(QColor(colour), 0.02))
        self.painter.setBrush(QColor(colour))
        for at in self.hexes(symbols):
            self.painter.drawPolygon(polygon(self.map.layout.outline(at)))

    def screen(self, symbols, gap, ink):
        self.painter.setPen(QPen(QColor(ink), gap * 0.5, c=Qt.PenCapStyle.RoundCap))
        near = np.argwhere(np.ones((19, 19))) - 9
        slant = np.array([(1, 1), (-1, 1)]) * gap / 2**0.5
        for at in self.hexes(symbols):
            centre = np.array(self.map.layout.centre(at))
            dots = (np.rint(centre @ np.linalg.inv(slant)) + near) @ slant
            self.painter.drawPoints(polygon(dots[self._within(at, dots, 0.5)].tolist()))

    def hatch(self, symbols, ink, degrees, gap):
        """Hex by hex, stopping short of the sides."""
        for at in self.hexes(symbols):
            turn = np.exp(-1j * np.radians(degrees + self.lot.normal(0, 5)))
            for across in np.arange(-0.5, 0.5, gap) + self.lot.uniform(0, gap):
                line = (np.linspace(-0.6, 0.6, 41) + 1j * across) * turn
                points = np.c_[line.real, line.imag] + self.map.layout.centre(at)
                points = points[self._within(at, points, self.lot.uniform(0.38, 0.5))]
                if len(points) > 2:
                    self.stroke(self.shaken(points[[0, len(points) // 2, -1]]), ink, 0.035)

    def _within(self, at, points, reach):
        layout = self.map.layout
        ways = np.subtract([layout.centre(it) for it in layout.neighbours(at)], layout.centre(at))
        return ((points - layout.centre(at)) @ ways.T).max(axis=1) < reach

    def grid(self, ink, width):
        around = self.map.layout.neighbours
        for side in {Side.between(at, it) for at in self.hexes(".^~o") for it in around(at)}:
            self.stroke(polyline(self._ends(side)), ink, width)

    def lines(self, sides, ink, width, dashed=False):
        for side in sorted(sides):
            self.stroke(self.shaken(np.linspace(*self._ends(side), 3)), ink, width, dashed)

    def _ends(self, side):
        return [self.map.layout.corner_point(it) for it in self.map.layout.side_corners(side)]

    def text(self, words, size, bold=False):
        """As a path around the origin. With a shaky hand each letter leans and strays."""
        font, path, left = board_font(100, bold=bold), QPainterPath(), 0
        for part in words if self.shake else [words]:
            glyphs, (lean, up, wide) = QPainterPath(), self.lot.normal(0, self.shake * 3, 3)
            glyphs.addText(0, 0, font, part)
            path.addPath(QTransform(1 + wide, 0, lean, 1, left, 50 * up).map(glyphs))
            left = path.boundingRect().right() + (30 if part == " " else 3)
        path.translate(-path.boundingRect().center())
        return QTransform.fromScale(size / 100, size / 100).map(path)

    def numbers(self, city, ink, radius):
        first, last = city.numbers[0], city.numbers[-1]
        lines = [str(it) for it in city.numbers]
        if len(lines) > 2:
            halves = " ".join(lines[:2]), " ".join(lines[2:])
            lines = [str(first), f"-{last}"] if last - first == len(lines) - 1 else halves
        size = radius * (1.1 if len(lines) == 1 else 0.85 if len(lines[0]) == 2 else 0.6)
        x, y = self.map.layout.centre(city.at)
        for n, line in enumerate(lines):
            down = (n - (len(lines) - 1) / 2) * size * 0.92
            self.painter.fillPath(self.text(line, size, True).translated(x, y + down), QColor(ink))

    def names(self, case, size, bold=False, halo=None):
        centres = [QPointF(*self.map.layout.centre(it.at)) for it in self.map.cities]
        taken = [QRectF(it.x() - 0.5, it.y() - 0.5, 1, 1) for it in centres]
        for city, centre in zip(self.map.cities, centres, strict=True):
            path = self.text(case(city.name), size, bold)
            aside = path.boundingRect().width() / 2 + 0.62
            spots = self.lot.permutation([(aside, 0), (-aside, 0), (0, -0.82), (0, 0.82)])
            paths = [path.translated(centre + QPointF(*it)) for it in spots]

            def crowding(path):
                box = path.boundingRect()
                return sum(box.intersects(it) for it in taken) + (not self.card.contains(box))

            path = min(paths, key=crowding)
            taken.append(path.boundingRect().adjusted(-0.3, -0.1, 0.3, 0.1))
            if halo:
                self.stroke(path, halo, 0.14)
            self.painter.fillPath(path, QColor("#1c1c28"))

    def hex_names(self):
        for at in self.hexes("."):
            if (at.row + 4 * at.column) % 11 == 0:
                path = self.text(self.map.names.of(at), 0.27)
                self.painter.fillPath(path.translated(*self.map.layout.centre(at)), QColor("#222"))

    def legend(self):
        if not self.hexes("_"):
            return
        void = np.array([self.map.layout.centre(at) for at in self.hexes("_")])
        (left, top), (right, bottom) = void.min(axis=0) + 0.8, void.max(axis=0) - 0.8
        frame = [(left, top), (right, top), (right, bottom), (left, bottom)]
        self.stroke(polyline(frame, closed=True), "#222", 0.05)
        lines = (
            self.map.name,
            "For 3 to 5 players",
            "Special runs",
            "1 North  2 East  3 South",
            "No. 12",
        )
        for n, words in enumerate(lines):
            path = self.text(words, 0.42 if n else 0.8, bold=not n)
            self.painter.fillPath(
                path.translated((left + right) / 2, top + 0.7 + n * 0.8), QColor("#222")
            )
