"""Which cities the designer wants on the board, and which not."""

from collections.abc import Mapping
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from dampfross.engine.geo.request import ListedCity, RegionRequest
from dampfross.engine.map import KEY_NUMBERS


class Mark(Enum):
    PINNED = auto()
    EXCLUDED = auto()


class CityChoices(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.listed: tuple[ListedCity, ...] = ()
        """The designer's own list."""
        self.own: set[str] = set()
        """Its names, if it is short. These count as pinned, unless they are excluded."""
        self._marks: dict[str, Mark] = {}

    def of(self, name: str) -> Mark | None:
        return self._marks.get(name, Mark.PINNED if name in self.own else None)

    def mark(self, name: str, mark: Mark | None) -> None:
        self._marks.pop(name, None)
        if mark:
            self._marks[name] = mark
        self.changed.emit()

    def toggle(self, name: str, mark: Mark) -> None:
        self.mark(name, None if self.of(name) is mark else mark)

    def bring_in(self, cities: tuple[ListedCity, ...]) -> None:
        """In place of any earlier list."""
        self.listed = cities
        self.own = {it.name for it in cities} if len(cities) <= len(KEY_NUMBERS) else set()
        self._marks = {name: it for name, it in self._marks.items() if name not in self.own}
        self.changed.emit()

    def rename(self, names: Mapping[str, str]) -> None:
        """Follow a change of language."""
        self._marks = {
            name if name in self.own else names.get(name, name): mark
            for name, mark in self._marks.items()
        }

    def applied_to(self, request: RegionRequest) -> RegionRequest:
        marks = self._marks.items()
        return replace(
            request,
            pinned=tuple(it for it, mark in marks if mark is Mark.PINNED and it not in self.own),
            excluded=tuple(it for it, mark in marks if mark is Mark.EXCLUDED),
            own_cities=self.listed,
        )
