"""A piece that hovers over the map, shown as a draft of what it would make of it."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QPainter

from dampfross.editor.drawing.marks import draw_badge, mark_hexes
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.tools.base import REFUSED, SELECTED
from dampfross.engine.map import Hex, Point
from dampfross.engine.map.areas import Area
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.relocate import Losses, Reshaped
from dampfross.engine.map.motion import Motion, Turn
from dampfross.engine.messages import tr

_SLOW = 0.04
"""If a draft takes more seconds than this, only the outline moves until the mouse rests."""
_REST_MS = 120
_ANY_HEX = Hex(0, 0)


class Floating(QObject):
    """`land` gives the map with the piece's `hexes` put down by a motion."""

    changed = Signal()

    def __init__(
        self, document: MapDocument, hexes: Area, motion: Motion, land: Callable[[Motion], Reshaped]
    ) -> None:
        super().__init__()
        self._document, self._hexes, self._land = document, hexes, land
        self._take(motion)
        self.middle = self._turned_middle
        """Where the middle of the piece is wanted. Turns leave it be, so that they cannot drift."""
        self.outcome: Reshaped | None = None
        """The latest draft; None if there is none yet or the piece was refused."""
        self._drafted: Motion | None = None
        self._slow = False
        self._resting = QTimer(self, singleShot=True, interval=_REST_MS)
        self._resting.timeout.connect(self.show)

    @property
    def motion(self) -> Motion:
        (x, y), (to_x, to_y) = self._turned_middle, self.middle
        return self._turned.shifted(to_x - x, to_y - y)

    @property
    def losses(self) -> Losses:
        return self.outcome.losses if self.outcome else Losses()

    def move_to(self, middle: Point) -> None:
        before, self.middle = self.motion, middle
        if self._slow and self.motion != before:
            self._resting.start()
            self.changed.emit()
        elif not self._slow:
            self.show()

    def turn(self, turn: Turn) -> None:
        self._take(self._turned.turned(turn))
        self.show()

    def show(self) -> None:
        """Bring the draft up to date."""
        self.rest()
        if self.motion == self._drafted:
            return
        began, self._drafted = time.perf_counter(), self.motion
        try:
            self.outcome = self._land(self.motion)
        except EditError as refusal:
            self.outcome = None
            self._document.discard()
            self._document.refused.emit(str(refusal))
        else:
            self._document.draft(self.outcome.map, self.outcome.territory, self.outcome.area)
        self._slow = time.perf_counter() - began > _SLOW
        self.changed.emit()

    def rest(self) -> None:
        """Make no draft that is still due."""
        self._resting.stop()

    def paint(self, painter: QPainter, advice: str) -> None:
        layout = self._turned.target
        (x, y), (to_x, to_y) = (layout.centre(it(_ANY_HEX)) for it in (self._turned, self.motion))
        painter.translate(to_x - x, to_y - y)
        mark_hexes(painter, layout, self._outline, SELECTED, fill=False)
        if self.losses and self.motion == self._drafted:
            words = tr("This would remove {things}.", things=self.losses.phrases())
            top = self._turned_middle[0], self._top
            draw_badge(painter, top, f"{words} {advice}".strip(), REFUSED)

    def _take(self, turned: Motion) -> None:
        self._turned = turned
        self._outline = frozenset(turned(at) for at in self._hexes)
        self._turned_middle = turned.middle(self._hexes)
        self._top = min(turned.target.centre(at)[1] for at in self._outline) - 0.4
