"""The map that a Tiled file was written from, which the file carries as a property."""

from dataclasses import replace

from dampfross.engine.checks import ProblemError, sound_territory
from dampfross.engine.files import read_map
from dampfross.engine.map import MAX_SIZE, VOID, Grid, Hex, Map
from dampfross.engine.map.edits.resizing import Margins, resize
from dampfross.engine.messages import Message
from dampfross.engine.tiled.geometry import Geometry
from dampfross.engine.tiled.parts import Part
from dampfross.engine.tiled.shapes import Kind, Shape

SOURCE = "dampfross-map"
"""The property that holds the text of the map that was written."""


def written_map(root: Part) -> Map | None:
    if not (stated := root.properties().get(SOURCE)):
        return None
    try:
        return read_map(stated.text("value"), root.file)
    except ProblemError as fault:
        message = Message(
            fault.message.code,
            "The map property “{name}” is damaged in its line {line}: {reason} Mend it, or "
            "delete it to do without the rules, special runs and comments that it holds.",
            name=SOURCE,
            line=fault.problems[0].line or 1,
            reason=fault.message,
        )
        raise stated.refusal(message, "value") from None


def origin_among(shapes: list[Shape], geometry: Geometry) -> Hex:
    """Where the written map's A1 is now. Resizing in Tiled moves it with all other objects."""
    return next((it.hexes(geometry)[0] for it in shapes if it.kind is Kind.ORIGIN), Hex(0, 0))


def moved_to(written: Map, origin: Hex, grid: Grid) -> Map:
    """For the sake of what has no object: the table's hexes, the picture and the projection."""
    if origin == (0, 0) or max(map(abs, origin)) > MAX_SIZE:
        return written
    bottom = grid.rows - written.grid.rows - origin.row
    right = grid.columns - written.grid.columns - origin.column
    margins = Margins(origin.row, bottom, origin.column, right)
    moved = resize(written, sound_territory(written) or {}, margins, VOID).map
    return replace(
        written,
        special_runs=moved.special_runs,
        underlay=moved.underlay,
        projection=moved.projection,
    )
