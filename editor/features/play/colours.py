"""Which player draws with which pen."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap

from dampfross.editor.drawing.shapes import pen
from dampfross.editor.drawing.track import PLAYER_COLOURS
from dampfross.engine.bots import player_names
from dampfross.engine.messages import LANGUAGES, speaking


def seat_colours(names: Sequence[str]) -> list[QColor]:
    """A player called after a colour gets it. The others get the rest in alphabetical order,
    so that a colour does not change with the seat order.
    """
    owners = {place: name for name, place in reversed(_pens_by_name().items()) if name in names}
    named = {name: PLAYER_COLOURS[place] for place, name in owners.items()}
    free = (colour for place, colour in enumerate(PLAYER_COLOURS) if place not in owners)
    others = dict(
        zip(sorted(set(names) - set(named), key=lambda it: (it.casefold(), it)), free, strict=False)
    )
    return [(named | others)[name] for name in names]


@cache
def _pens_by_name() -> dict[str, int]:
    """In every language, since a game may have been saved in another."""
    places: dict[str, int] = {}
    for language in LANGUAGES:
        with speaking(language):
            places |= {name: place for place, name in enumerate(player_names())}
    return places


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
