"""What objects can show of a map, which may have faults. Writing and reading agree on it."""

import re

from dampfross.engine.map import City, Country, Ferry, Grid, Label, River, Side

_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def shown_text(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


def side_is_shown(side: Side, grid: Grid) -> bool:
    return side.a in grid and side.b in grid and grid.layout.adjacent(*side)


def is_shown(item: City | Country | Ferry | Label | River, grid: Grid) -> bool:
    """Whether it gets at least one object."""
    if isinstance(item, River):
        return any(side_is_shown(it, grid) for it in item.sides)
    if isinstance(item, Ferry):
        return len(item.route) > 1 and all(at in grid for at in item.route)
    if isinstance(item, Country):
        return any(at in grid for at in item.at)
    return item.at in grid
