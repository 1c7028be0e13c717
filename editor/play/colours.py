"""Which player draws with which pen."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from dampfross.editor.drawing.shapes import pen
from dampfross.editor.drawing.track import PLAYER_COLOURS
from dampfross.engine.bots import PLAYER_NAMES

WARNING = "#d9480f"
"""Readable on light and on dark."""


def seat_colours(names: Sequence[str]) -> list[QColor]:
    """A player called after a colour gets it. The others get the rest in alphabetical order,
    so that a colour does not change with the seat order.
    """
    named = dict(zip(PLAYER_NAMES, PLAYER_COLOURS, strict=True))
    free = (colour for name, colour in named.items() if name not in names)
    others = dict(
        zip(sorted(set(names) - set(named), key=lambda it: (it.casefold(), it)), free, strict=False)
    )
    return [(named | others)[name] for name in names]


def swatch(colour: QColor) -> QIcon:
    return _swatch(colour.name())


@lru_cache(maxsize=8)
def _swatch(colour: str) -> QIcon:
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen("#9a9a9a", 3))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(QRectF(5, 5, 38, 38))
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)
    return icon
