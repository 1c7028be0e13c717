"""Icons that follow the light or dark theme."""

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QIconEngine, QPainter, QPalette, QPixmap

CHOSEN_BUTTON_STYLE = (
    "QToolButton:checked { background: #401f6feb; border: 1px solid #1f6feb; border-radius: 4px }"
)
"""Qt's own look of a button that is down is too faint, above all in the dark."""


def icon(name: str, colour: str | None = None) -> QIcon:
    """A Material Design icon by its QtAwesome name, with or without the prefix `mdi6.`."""
    return QIcon(_Themed(name if name.startswith("mdi6.") else f"mdi6.{name}", colour))


class _Themed(QIconEngine):
    """Takes its colour from the palette when painted, so it is right after a change of theme."""

    def __init__(self, name: str, colour: str | None) -> None:
        super().__init__()
        self._name, self._colour = name, colour

    def clone(self) -> QIconEngine:
        return _Themed(self._name, self._colour)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        import qtawesome

        groups = QPalette.ColorGroup
        group = groups.Disabled if mode == QIcon.Mode.Disabled else groups.Active
        colour = QGuiApplication.palette().color(group, QPalette.ColorRole.ButtonText)
        qtawesome.icon(self._name, color=self._colour or colour).paint(painter, rect)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, QRect(QPoint(), size), mode, state)
        return pixmap
