"""The dice as they last fell."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dampfross.editor.drawing.fonts import board_font
from dampfross.editor.drawing.shapes import pen
from dampfross.engine.game.events import Purpose, Rolled

_SIZE, _GAP, _ROOM = 38, 5, 130
_WHITE, _RED = QColor("#fffdf6"), QColor("#c92a2a")
_PAIRS = ((1, -1), (1, 1), (1, 0))
"""One pip of each pair, in the order in which pairs appear as the number grows."""


class DiceView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pips: tuple[int, ...] = ()
        self._colours: list[QColor] = []
        self._size = _SIZE
        self.setFixedSize(0, _SIZE + 2)

    def show_roll(self, roll: Rolled | None, colour: QColor | None) -> None:
        """`colour` is the player's. Of two dice that pick something, the first is red."""
        self.pips = roll.pips if roll else ()
        self._colours = [colour or _WHITE] * len(self.pips)
        if roll and len(self.pips) == 2 and roll.purpose not in (Purpose.BUILD, Purpose.RACE):
            self._colours[0] = _RED
        self._size = min(_SIZE, max(_ROOM // max(len(self.pips), 1) - _GAP, 16))
        self.setFixedWidth(len(self.pips) * (self._size + _GAP))
        self.setAccessibleName(" ".join(map(str, self.pips)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._size
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (pips, colour) in enumerate(zip(self.pips, self._colours, strict=True)):
                box = QRectF(1 + place * (size + _GAP), (self.height() - size) / 2, size, size)
                _draw_die(painter, box, pips, colour)


def _draw_die(painter: QPainter, box: QRectF, pips: int, colour: QColor) -> None:
    size = box.width()
    painter.setPen(pen("#8a8a8a", 1))
    painter.setBrush(colour)
    painter.drawRoundedRect(box, size / 5, size / 5)
    ink = QColor("#1c1814" if colour.lightnessF() > 0.5 else "#ffffff")
    if pips > 6:
        painter.setPen(ink)
        painter.setFont(board_font(round(size / 2), bold=True))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(pips))
        return
    spots = [(0, 0)] * (pips % 2) + [
        (s * x, s * y) for x, y in _PAIRS[: pips // 2] for s in (1, -1)
    ]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    for spot in spots:
        painter.drawEllipse(box.center() + QPointF(*spot) * size * 0.26, size * 0.09, size * 0.09)
