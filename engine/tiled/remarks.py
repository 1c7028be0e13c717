"""Telling the designer what a Tiled map lacks, and what of it is left out."""

from dampfross.engine.checks.wording import brief
from dampfross.engine.messages import Message, some
from dampfross.engine.tiled.items import Items
from dampfross.engine.tiled.shapes import Shape
from dampfross.engine.tiled.sources import Sources


def remarks_on(
    sources: Sources, hidden: list[str], shapes: list[Shape], items: Items
) -> tuple[Message, ...]:
    def quoted(names: list[str]) -> list[object]:
        return some([Message("quoted", "“{name}”", name=brief(it)) for it in names])

    remarks = [
        Message.counted(
            "missing-file",
            "The tileset or template {names} is missing, so its names are not known.",
            "The tilesets or templates {names} are missing, so their names are not known.",
            len(sources.missing),
            names=quoted(sources.missing),
        ),
        Message.counted(
            "hidden-layer",
            "The hidden tile layer {names} is left out.",
            "The hidden tile layers {names} are left out.",
            len(hidden),
            names=quoted(hidden),
        ),
        Message.counted(
            "object-off-map",
            "{names} lies beyond the edge of the map and is left out.",
            "{names} lie beyond the edge of the map and are left out.",
            len(items.beyond_edge),
            names=quoted(items.beyond_edge),
        ),
        Message.counted(
            "unused-object",
            "{n} object is left out. A city is a point with a name.",
            "{n} objects are left out. A city is a point with a name.",
            sum(it.kind is None for it in shapes),
        ),
    ]
    return tuple(it for it in remarks if it.params["n"])
