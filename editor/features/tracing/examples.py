"""The hexes that the designer has painted as examples."""

from collections import Counter
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject, Signal

from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.tools.terrain import Eraser, TerrainBrush
from dampfross.engine.map import VOID, Hex, Map
from dampfross.engine.tracing.pins import hexes_after
from dampfross.engine.tracing.readings import reading_of

_MOST_TAKEN_OVER = 100


class Examples(QObject):
    """Whatever the brush passes over is an example, so plain can be one on a sheet of plain.

    Examples are not part of the map, but go when their step is undone.
    """

    changed = Signal()

    def __init__(self, document: MapDocument, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._map = document.map
        self._painted: dict[Hex, str] = {}
        document.changed.connect(self._follow_sheet)
        document.undo_stack.indexChanged.connect(self.changed)
        self.take_over()

    @property
    def symbols(self) -> dict[Hex, str]:
        symbol_at = self._document.map.symbol_at
        return {at: symbol for at, symbol in self._painted.items() if symbol_at(at) == symbol}

    def take_over(self) -> None:
        """Count what was painted before the picture came, if the sheet is still nearly blank."""
        grid, symbols = self._document.map.grid, self._document.map.symbols
        rare = dict(Counter(symbols.replace(VOID.symbol, "")).most_common()[1:])
        is_read = bool(reading_of(self._document.map).hexes)
        if not is_read and sum(rare.values()) <= min(_MOST_TAKEN_OVER, len(symbols) // 4):
            self._painted = {grid.hex_of(n): it for n, it in enumerate(symbols) if it in rare}

    def note_stroke(self, brush: TerrainBrush, hexes: Iterable[Hex]) -> None:
        for at in hexes:
            if isinstance(brush, Eraser):
                self._painted.pop(at, None)
            else:
                self._painted[at] = brush.terrain().symbol
        self.changed.emit()

    def restore(self, symbols: Mapping[Hex, str]) -> None:
        """After a crash. The map alone cannot tell where plain was brushed on plain."""
        self._painted = dict(symbols)
        self.changed.emit()

    def forget(self) -> None:
        self._painted = {}
        self.changed.emit()

    def _follow_sheet(self) -> None:
        """The marks go with the picture when the sheet is resized, turned or flipped."""
        old, new = self._map, self._document.map
        self._map = new
        # Aligning moves the picture alone, and painting changes the terrain alone.
        both = _pins(old) != _pins(new) and old.terrain is not new.terrain
        if both or old.grid != new.grid:
            to = hexes_after(old, new, [*self._painted])
            self._painted = {to[at]: it for at, it in self._painted.items() if at in to}


def _pins(map: Map) -> object:
    return map.underlay and map.underlay.pins
