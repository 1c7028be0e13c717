"""Which one of a map's cities, rivers, countries, spans or labels is being worked on."""

from enum import StrEnum
from typing import NamedTuple

from dampfross.engine.map import Map
from dampfross.engine.map.kinds import ITEM_KINDS
from dampfross.engine.messages import tr


class ItemType(StrEnum):
    """The values are the keys of the engine's `ITEM_KINDS`, as in a problem's pointer."""

    CITY = "cities"
    RIVER = "rivers"
    COUNTRY = "countries"
    FERRY = "ferries"
    CROSSING = "crossings"
    LABEL = "labels"


class Wording(NamedTuple):
    rename: str
    delete: str
    icon: str


def wording(kind: ItemType) -> Wording:
    """The names of its undo steps, and its icon in the find box."""
    return {
        ItemType.CITY: Wording(tr("Rename city"), tr("Delete city"), "home-city-outline"),
        ItemType.RIVER: Wording(tr("Name river"), tr("Delete river"), "waves"),
        ItemType.COUNTRY: Wording(tr("Rename country"), tr("Delete country"), "flag-outline"),
        ItemType.FERRY: Wording(tr("Rename ferry"), tr("Delete ferry"), "ferry"),
        ItemType.CROSSING: Wording(tr("Rename crossing"), tr("Delete crossing"), "bridge"),
        ItemType.LABEL: Wording(tr("Edit label"), tr("Delete label"), "format-text"),
    }[kind]


class Selection(NamedTuple):
    kind: ItemType
    place: int
    """The item's index in its list."""

    def exists_in(self, map: Map) -> bool:
        return 0 <= self.place < len(getattr(map, self.kind))

    def name_in(self, map: Map) -> str:
        return ITEM_KINDS[self.kind].name_of(getattr(map, self.kind)[self.place])
