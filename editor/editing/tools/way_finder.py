"""Asking the worker process for the cheapest ways from a hex."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from dampfross.editor.base.worker import Query
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.engine.map import Hex, Map
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.engine.aids.measuring import CheapestWays


class WayFinder(QObject):
    """Keeps the ways from one hex up to date, asking anew once an edit has been checked."""

    changed = Signal()

    def __init__(self, document: MapDocument, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._asked: Map | None = None
        self._query = Query(document.workers.checks, self)
        self._query.answered.connect(self._take)
        self._query.failed.connect(self._fail)
        self.start: Hex | None = None
        self.ways: CheapestWays | None = None
        """None until the worker answers. During an edit, those of the map before it."""
        document.reviewed.connect(self._ask)

    @property
    def is_up_to_date(self) -> bool:
        return self._asked is self._document.map and not self._query.busy

    def measure_from(self, start: Hex | None) -> None:
        """With None, it rests."""
        if start != self.start:
            self.start, self.ways, self._asked = start, None, None
            self._query.cancel()
            self._ask()
            self.changed.emit()

    def _ask(self) -> None:
        map = self._document.map
        if self.start is not None and self._asked is not map:
            from dampfross.engine.aids.measuring import cheapest_ways

            self._asked = map
            self._query.ask(cheapest_ways, map, self.start)

    def _take(self, ways: "CheapestWays") -> None:
        self.ways = ways
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        self._document.refused.emit(tr("The map could not be measured: {why}", why=repr(error)))
