"""Which one of a map's cities, rivers, countries, ferries or labels is being worked on."""

from enum import StrEnum
from typing import NamedTuple

from dampfross.engine.map import Map


class Kind(StrEnum):
    """The values are the names of the map's lists, as in a problem's pointer."""

    CITY = "cities"
    RIVER = "rivers"
    COUNTRY = "countries"
    FERRY = "ferries"
    LABEL = "labels"


class Selection(NamedTuple):
    kind: Kind
    place: int
    """The item's index in its list."""

    def exists_in(self, map: Map) -> bool:
        return 0 <= self.place < len(getattr(map, self.kind))

    def name_in(self, map: Map) -> str:
        item = getattr(map, self.kind)[self.place]
        name: str = item.text if self.kind is Kind.LABEL else item.name
        return name
