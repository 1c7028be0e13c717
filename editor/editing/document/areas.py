"""Undo steps for the selected hexes and for the sheet as a whole."""

from collections.abc import Callable

from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.engine.map import Map, Territory
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits import pieces
from dampfross.engine.map.edits.relocate import Reshaped


def reshape(document: MapDocument, step: str, change: Callable[[Map, Territory], Reshaped]) -> None:
    """Like `MapDocument.edit`, for a change that knows its own territory and selection."""
    document.settle()
    try:
        outcome = change(document.map, document.exact_territory())
    except EditError as refusal:
        document.refused.emit(str(refusal))
        return
    document.draft(outcome.map, outcome.territory, outcome.area)
    document.select(None)
    document.commit(step)


def clear_area(document: MapDocument, step: str) -> None:
    reshape(document, step, lambda map, territory: pieces.clear(map, territory, document.area))
