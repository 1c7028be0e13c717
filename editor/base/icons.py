"""Icons that follow the light or dark theme."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QGuiApplication,
    QIcon,
    QIconEngine,
    QPainter,
    QPalette,
    QPixmap,
)

ACCENT = "#1f6feb"
WARNING = "#d9480f"
"""Readable on light and on dark."""
CHOSEN_BUTTON_STYLE = (
    "QToolButton:checked:enabled "
    "{ background: #401f6feb; border: 1px solid #1f6feb; border-radius: 4px }"
)
"""Qt's own look of a button that is down is too faint, above all in the dark."""


def icon(name: str, colour: str | None = None) -> QIcon:
    """A Material Design icon by its QtAwesome name, with or without the prefix `mdi6.`."""
    return QIcon(_Themed(name.removeprefix("mdi6."), colour))


@cache
def _typeface() -> tuple[str, dict[str, str]]:
    """The icons' family and codes. Importing QtAwesome would load all twelve of its fonts."""
    package = find_spec("qtawesome")
    assert package
    assert package.origin
    folder = Path(package.origin).with_name("fonts")
    font, codes = (next(folder.glob(f"materialdesignicons6-*.{it}")) for it in ("ttf", "json"))
    number = QFontDatabase.addApplicationFontFromData(font.read_bytes())
    return QFontDatabase.applicationFontFamilies(number)[0], json.loads(codes.read_bytes())


class _Themed(QIconEngine):
    """Takes its colour from the palette when painted, so it is right after a change of theme."""

    def __init__(self, name: str, colour: str | None) -> None:
        super().__init__()
        self._name, self._colour = name, colour

    def clone(self) -> QIconEngine:
        return _Themed(self._name, self._colour)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        groups = QPalette.ColorGroup
        group = groups.Disabled if mode == QIcon.Mode.Disabled else groups.Active
        roles = QPalette.ColorRole
        role = roles.HighlightedText if mode == QIcon.Mode.Selected else roles.ButtonText
        colour = QGuiApplication.palette().color(group, role)
        family, codes = _typeface()
        font = QFont(family)
        font.setPixelSize(max(round(0.875 * min(rect.width(), rect.height())), 1))
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
        painter.save()
        painter.setFont(font)
        painter.setPen(QColor(self._colour or colour))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, chr(int(codes[self._name], 16)))
        painter.restore()

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap
