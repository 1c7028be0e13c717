"""A map's cities as the rows of a table. A changed cell is an undo step."""

import re
import unicodedata
from collections.abc import Callable
from enum import IntEnum
from typing import Any, TypeAlias

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt

from dampfross.editor.base.plain_text import as_tooltip
from dampfross.editor.editing.document import items
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.engine.map import City, HexNameError
from dampfross.engine.map.edits import numbering
from dampfross.engine.map.kinds import cities
from dampfross.engine.messages import tr

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()


class Field(IntEnum):
    NAME = 0
    HEX = 1
    NUMBERS = 2
    START = 3


def alphabetical(name: str) -> str:
    """
    >>> sorted(["Zell", "City 10", "Überlingen", "city 9"], key=alphabetical)
    ['city 9', 'City 10', 'Überlingen', 'Zell']
    """
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(it for it in letters if not unicodedata.combining(it))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), plain)


def numbers_text(city: City) -> str:
    return ", ".join(map(str, city.numbers))


_ORDERS: dict[int, Callable[[City], Any]] = {
    Field.NAME: lambda city: alphabetical(city.name),
    Field.HEX: lambda city: city.at,
    Field.NUMBERS: lambda city: (not city.numbers, sorted(city.numbers)),
    Field.START: lambda city: (not city.start, alphabetical(city.name)),
}


class CityRows(QAbstractTableModel):
    def __init__(self, document: MapDocument) -> None:
        super().__init__()
        self._document = document
        self._cities: tuple[City, ...] = ()
        self._column, self._descending = int(Field.NAME), False
        self.is_editing = False
        """Whether a cell is changing the map just now."""
        self.order: list[int] = []
        """For each row, its city's index in the map."""

    def refresh(self) -> None:
        now = self._document.map.cities
        if len(now) != len(self._cities):
            self.beginResetModel()
            self._cities, self.order = now, self._sorted(now)
            self.endResetModel()
        elif now is not self._cities:
            self._cities = now
            self._rearrange()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column, self._descending = column, order == Qt.SortOrder.DescendingOrder
        self._rearrange()

    def rowCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _TOP) -> int:
        return 0 if parent.isValid() else len(Field)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == _Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return (tr("Name"), tr("Hex"), tr("Numbers"), tr("Start"))[section]
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag
        change = flag.ItemIsUserCheckable if index.column() == Field.START else flag.ItemIsEditable
        return super().flags(index) | change

    def data(self, index: Index, role: int = 0) -> Any:
        city = self._cities[self.order[index.row()]]
        if index.column() == Field.START:
            state = Qt.CheckState.Checked if city.start else Qt.CheckState.Unchecked
            return state if role == _Role.CheckStateRole else None
        if role not in (_Role.DisplayRole, _Role.EditRole, _Role.ToolTipRole):
            return None
        text = (city.name, self._document.map.names.of(city.at), numbers_text(city))[index.column()]
        return (as_tooltip(text) if len(text) > 12 else None) if role == _Role.ToolTipRole else text

    def setData(self, index: Index, value: Any, role: int = 0) -> bool:
        if index.column() != Field.START and value == self.data(index):
            return True
        self.is_editing = True
        try:
            return self._edit(self.order[index.row()], index.column(), value)
        finally:
            self.is_editing = False

    def _edit(self, place: int, column: int, value: Any) -> bool:
        document = self._document
        document.select(Selection(ItemType.CITY, place))
        match column:
            case Field.NAME:
                return items.rename_selected(document, value)
            case Field.HEX:
                return self._move(place, value)
            case Field.NUMBERS:
                return document.edit(
                    tr("Number city"),
                    lambda map: numbering.set_numbers(map, place, numbering.parse_numbers(value)),
                )
        items.toggle_start(document)
        return True

    def _move(self, place: int, typed: str) -> bool:
        try:
            to = self._document.map.names.parse(typed)
        except HexNameError as fault:
            self._document.refused.emit(str(fault))
            return False
        return self._document.edit(tr("Move city"), lambda map: cities.move_city(map, place, to))

    def _sorted(self, among: tuple[City, ...]) -> list[int]:
        key = _ORDERS[self._column]
        return sorted(range(len(among)), key=lambda it: key(among[it]), reverse=self._descending)

    def _rearrange(self) -> None:
        """The current cell and the selection stay with their city."""
        self.layoutAboutToBeChanged.emit()
        before, self.order = self.order, self._sorted(self._cities)
        for old in self.persistentIndexList():
            new = self.index(self.order.index(before[old.row()]), old.column())
            self.changePersistentIndex(old, new)
        self.layoutChanged.emit()
