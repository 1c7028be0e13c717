"""A small map with some of everything, and ways to look at pictures."""

import math

import numpy as np
from PySide6.QtGui import QColor, QImage, QPainter

from dampfross.editor.drawing.board import BoardPainter, Style
from dampfross.editor.drawing.shapes import side_ends
from dampfross.engine.map import (
    City,
    Country,
    Ferry,
    Hex,
    Label,
    Layout,
    Map,
    River,
    Side,
    Terrain,
    find_territory,
)

H = Hex.parse
INKS = Style().inks
TERRAIN = (
    "~~~~....^^^..._",
    "~~~~....^^^....",
    "~.~~..ss^^^....",
    "~~~~..ss.......",
    "~~~~.....oo....",
    "~~~......oo....",
    "~..............",
    "...............",
    "...._..........",
)


def fence(layout, column):
    """The sides between this column, counted from 1, and the next."""
    left = (Hex(row, column - 1) for row in range(len(TERRAIN)))
    pairs = ((at, other) for at in left for other in layout.neighbours(at))
    return tuple(Side(*sorted(it)) for it in pairs if it[1].column == column)


def sample_map(layout=Layout.ODD_R):
    return Map(
        "Sample",
        TERRAIN,
        layout,
        terrains=(Terrain("swamp", "s", "#9bb88a"),),
        cities=(
            City("Altdorf", H("B5"), (11, 12, 13), start=True),
            City("Insel", H("C2")),
            City("Hafen", H("G3"), (21,)),
            City("Bergheim", H("H10"), (31, 32)),
        ),
        rivers=(River("Aa", fence(layout, 6)[7:]),),
        borders=fence(layout, 12),
        barriers=(Side.parse("H8-H9"),),
        countries=(Country("Ost", (H("D14"),)),),
        ferries=(Ferry("Fähre", tuple(layout.line(H("C2"), H("G3")))),),
        labels=(Label("Sund", H("B2")),),
    )


class Picture:
    """A whole board, painted at a scale."""

    def __init__(self, map, scale=60, style=None, track=None):
        self.map, self.scale = map, scale
        self.board = board = BoardPainter(map, find_territory(map), style or Style(grid=False))
        size = (board.bounds.size() * scale).toSize()
        self.image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        self.image.fill(0)
        with QPainter(self.image) as painter:
            painter.scale(scale, scale)
            painter.translate(-board.bounds.topLeft())
            board.paint(painter, board.bounds, scale, track)

    def at(self, x, y):
        x, y = x - self.board.bounds.left(), y - self.board.bounds.top()
        return self.image.pixelColor(math.floor(x * self.scale), math.floor(y * self.scale))

    def in_hex(self, name, dx=0, dy=0):
        x, y = self.map.layout.centre(H(name))
        return self.at(x + dx, y + dy)

    def on_side(self, side, share=0.5):
        (x1, y1), (x2, y2) = side_ends(self.map.layout, side)
        return self.at(x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)


def alike(one, other, within=12):
    pairs = zip(QColor(one).getRgb(), QColor(other).getRgb(), strict=True)
    return all(abs(a - b) <= within for a, b in pairs)


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    flat = np.frombuffer(image.constBits(), dtype=np.uint8)
    return flat.reshape(image.height(), image.width(), 4).astype(np.int16)


def differing(one, other, within=24):
    """How many pixels differ. Where Qt cuts a line off, it shades it a little differently."""
    channels = abs(pixels(one) - pixels(other)) > within
    return np.count_nonzero(channels.view(np.uint32))
