"""The table of cities, sorted by any column and edited in place."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QHeaderView, QLineEdit, QPushButton, QTableView

from dampfross.editor.base.icons import icon
from dampfross.editor.base.widgets import vbox
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel, aside
from dampfross.editor.features.aids.city_rows import CityRows, Field
from dampfross.editor.features.aids.numbering_dialog import number_the_cities
from dampfross.engine.messages import tr

_WIDEST = {Field.HEX: "AA000", Field.NUMBERS: "11, 12, 13"}


class _Table(QTableView):
    def finish_typing(self) -> None:
        field = self.indexWidget(self.currentIndex())
        if isinstance(field, QLineEdit) and field.isModified():
            self.commitData(field)
        if field:
            self.closeEditor(field, QAbstractItemDelegate.EndEditHint.NoHint)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and self.state() != self.State.EditingState:
            if self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable:
                self.edit(self.currentIndex())
        else:
            super().keyPressEvent(event)


class CitiesPanel(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self.rows = CityRows(self.document)
        self.table = table = _Table(showGrid=False, wordWrap=False)
        table.setAccessibleName(tr("Cities"))
        table.setAlternatingRowColors(True)
        table.setModel(self.rows)
        table.setMinimumWidth(340)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setEditTriggers(QTableView.EditTrigger.DoubleClicked)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        table.sortByColumn(Field.NAME, Qt.SortOrder.AscendingOrder)
        table.setSortingEnabled(True)
        for column in Field:
            width = self.fontMetrics().horizontalAdvance(_WIDEST.get(column, "")) + 10
            header.resizeSection(column, max(width, header.sectionSizeHint(column)))
        header.setSectionResizeMode(Field.NAME, QHeaderView.ResizeMode.Stretch)
        table.selectionModel().currentRowChanged.connect(self._reveal)
        table.pressed.connect(self._reveal)
        self.number = QPushButton(icon("numeric"), tr("Number the cities…"))
        self.number.clicked.connect(lambda: number_the_cities(page))
        advice = aside(tr("Double-click a cell to change it. Click a heading to sort."))
        vbox(table, advice, self.number, on=self, grow=table)
        self.document.settling.connect(self._settle)
        self.follow(self._refresh, self.document.changed, self.document.selected)

    def _refresh(self) -> None:
        self.rows.refresh()
        chosen = self.document.chosen(ItemType.CITY)
        row = None if chosen is None else self.rows.order.index(chosen)
        if row is None:
            self.table.clearSelection()
        elif not self.table.selectionModel().isRowSelected(row):
            column = max(self.table.currentIndex().column(), 0)
            self.table.setCurrentIndex(self.rows.index(row, column))

    def _reveal(self, index: QModelIndex) -> None:
        place = self.rows.order[index.row()] if index.isValid() else None
        if place is not None and self.table.hasFocus():
            self.page.reveal(Selection(ItemType.CITY, place), [self.document.map.cities[place].at])

    def _settle(self) -> None:
        # The edit that a cell makes settles the document too.
        if not self.rows.is_editing:
            self.table.finish_typing()
