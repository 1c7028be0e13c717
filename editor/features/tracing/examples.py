"""The hexes that the designer has painted as examples, and those that a fill was unsure of."""

from collections import Counter
from collections.abc import Iterable, Mapping

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand

from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.tools.terrain import Eraser, TerrainBrush
from dampfross.engine.map import VOID, Hex
from dampfross.engine.tracing.pins import hexes_after

_MOST_TAKEN_OVER = 100


class Examples(QObject):
    """Whatever the brush passes over is an example, so plain can be one on a sheet of plain.

    Neither examples nor doubts are part of the map, but both go when their step is undone.
    """

    changed = Signal()

    def __init__(self, document: MapDocument, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._map = document.map
        self._painted: dict[Hex, str] = {}
        self._doubted: dict[Hex, str] = {}
        self._fill: tuple[int, QUndoCommand | None] | None = None
        """The place and identity of the undo step that ended in the last fill."""
        document.changed.connect(self._follow_sheet)
        document.undo_stack.indexChanged.connect(self.changed)
        self.take_over()

    @property
    def symbols(self) -> dict[Hex, str]:
        return self._unchanged(self._painted)

    @property
    def doubtful(self) -> dict[Hex, str]:
        stack = self._document.undo_stack
        if not self._fill:
            return {}
        index, step = self._fill
        stands = stack.index() >= index and stack.command(index - 1) is step
        return self._unchanged(self._doubted) if stands else {}

    def take_over(self) -> None:
        """Count what was painted before the picture came, if the sheet is still nearly blank."""
        grid, symbols = self._document.map.grid, self._document.map.symbols
        rare = dict(Counter(symbols.replace(VOID.symbol, "")).most_common()[1:])
        if sum(rare.values()) <= min(_MOST_TAKEN_OVER, len(symbols) // 4):
            self._painted = {grid.hex_of(n): it for n, it in enumerate(symbols) if it in rare}

    def note_stroke(self, brush: TerrainBrush, hexes: Iterable[Hex]) -> None:
        for at in hexes:
            self._doubted.pop(at, None)
            if isinstance(brush, Eraser):
                self._painted.pop(at, None)
            else:
                self._painted[at] = brush.terrain().symbol
        self.changed.emit()

    def note_fill(self, doubtful: Iterable[Hex]) -> None:
        map, stack = self._document.map, self._document.undo_stack
        self._doubted = {at: map.symbol_at(at) for at in doubtful}
        self._fill = stack.index(), stack.command(stack.index() - 1)
        self.changed.emit()

    def restore(self, symbols: Mapping[Hex, str]) -> None:
        """After a crash. The map alone cannot tell where plain was brushed on plain."""
        self._painted = dict(symbols)
        self.changed.emit()

    def accept_doubtful(self) -> None:
        """They do not become examples, since few of them show their terrain well."""
        self._doubted = {}
        self.changed.emit()

    def forget(self) -> None:
        self._painted, self._doubted = {}, {}
        self.changed.emit()

    def _follow_sheet(self) -> None:
        """The marks go with the picture when the sheet is resized, turned or flipped."""
        old, new = self._map, self._document.map
        self._map = new
        # Aligning moves the picture alone, and painting changes the terrain alone.
        both = old.underlay != new.underlay and old.terrain is not new.terrain
        if both or old.grid != new.grid:
            to = hexes_after(old, new, [*self._painted, *self._doubted])
            self._painted, self._doubted = (
                {to[at]: symbol for at, symbol in marks.items() if at in to}
                for marks in (self._painted, self._doubted)
            )

    def _unchanged(self, symbols: dict[Hex, str]) -> dict[Hex, str]:
        symbol_at = self._document.map.symbol_at
        return {at: symbol for at, symbol in symbols.items() if symbol_at(at) == symbol}
