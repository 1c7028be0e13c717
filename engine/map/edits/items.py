"""Renaming and removing an item of any kind, which other kinds must follow if they name it."""

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.map.kinds import ITEM_KINDS, rebuilt
from dampfross.engine.map.kinds.base import Relocation


def rename_item(map: Map, key: str, index: int, name: str) -> Map:
    """`key` names one of the `ITEM_KINDS`."""
    kind = ITEM_KINDS[key]
    renamed = kind.rename(map, index, name)
    if not kind.is_place:
        return renamed
    return rename_references(renamed, kind.name_of(kind.of(map)[index]), tidy_name(name))


def remove_item(map: Map, key: str, index: int) -> Map:
    """A country's land and border stay; `remove_country` sees to those."""
    return update_references(ITEM_KINDS[key].without(map, index), Relocation(map, lambda at: at))


def rename_references(map: Map, old: str, new: str) -> Map:
    """For a city or a country that has just been renamed."""
    return map if old == new else rebuilt(map, lambda kind: kind.rename_references(map, old, new))


def update_references(map: Map, move: Relocation) -> Map:
    """Hexes that are named go where they are sent, and what is gone is no longer named."""
    return rebuilt(map, lambda kind: kind.update_references(map, move))
