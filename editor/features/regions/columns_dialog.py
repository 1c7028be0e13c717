"""Showing a list of cities, and asking which column is which."""

from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from dampfross.editor.base.plain_text import plain_label, shortened
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import vbox
from dampfross.engine.checks import ProblemError
from dampfross.engine.geo.city_list import CityTable
from dampfross.engine.geo.columns import Columns, likely_columns
from dampfross.engine.messages import tr

UNUSED, NAME, LATITUDE, LONGITUDE, BOTH, POPULATION = range(6)
_MOST_COLUMNS = 100


class ColumnsDialog(QDialog):
    def __init__(self, parent: QWidget, table: CityTable, columns: Columns | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Which column is which?"))
        self._table = table
        rows, width = (
            [*filter(None, [table.headings]), *table.sample],
            min(table.width, _MOST_COLUMNS),
        )
        self.cells = QTableWidget(len(rows) + 1, width)
        self.cells.setAccessibleName(tr("Your list"))
        self.cells.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.cells.verticalHeader().hide()
        self.cells.horizontalHeader().setDefaultSectionSize(130)
        for line, row in enumerate(rows, 1):
            for column, cell in enumerate(row[:width]):
                self.cells.setItem(line, column, QTableWidgetItem(shortened(cell)))
        roles = _roles(columns or likely_columns(table.headings, table.sample))
        self.roles = [self._role_box(it, roles.get(it, UNUSED)) for it in range(width)]
        self.outcome = plain_label(wrap=True)
        buttons = QDialogButtonBox(self)
        self._accept = buttons.addButton(
            tr("Use these columns"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        hint = tr(
            "Choose above each column what it holds. If degrees, minutes and N or S have columns "
            "of their own, choose “Latitude” for each."
        )
        vbox(
            plain_label(hint, wrap=True),
            self.cells,
            self.outcome,
            buttons,
            on=self,
            grow=self.cells,
        )
        self._accept.setDefault(True)
        resize_within_screen(self, QSize(min(max(130 * width + 60, 560), 1100), 440))
        self._try()

    def ask(self) -> Columns | None:
        accepted = self.exec()
        self.deleteLater()
        return self._columns() if accepted else None

    def _role_box(self, column: int, role: int) -> QComboBox:
        box = QComboBox()
        box.addItems(
            [
                tr("Not used"),
                tr("Name"),
                tr("Latitude"),
                tr("Longitude"),
                tr("Both angles"),
                tr("Population"),
            ]
        )
        box.setAccessibleName(tr("Column {number}", number=column + 1))
        box.setCurrentIndex(role)
        box.currentIndexChanged.connect(lambda: self._chose(box))
        self.cells.setCellWidget(0, column, box)
        return box

    def _chose(self, box: QComboBox) -> None:
        if (role := box.currentIndex()) in (NAME, BOTH, POPULATION):
            for other in (it for it in self.roles if it is not box and it.currentIndex() == role):
                other.setCurrentIndex(UNUSED)
        self._try()

    def _columns(self) -> Columns | None:
        name, north, east, both, people = (
            tuple(n for n, it in enumerate(self.roles) if it.currentIndex() == role)
            for role in (NAME, LATITUDE, LONGITUDE, BOTH, POPULATION)
        )
        north, east = both or north, both or east
        return (
            Columns(name[0], north, east, next(iter(people), None))
            if name and north and east
            else None
        )

    def _try(self) -> None:
        words, works = tr("It takes a name, a latitude and a longitude."), False
        if columns := self._columns():
            try:
                first = replace(self._table, rows=self._table.rows[:3]).cities(columns).cities[0]
            except ProblemError as fault:
                words = str(fault.problems[0].message)
            else:
                works = True
                words = tr(
                    "The first is {city}, at latitude {north} and longitude {east}.",
                    city=shortened(first.name),
                    north=round(first.latitude, 2),
                    east=round(first.longitude, 2),
                )
        self.outcome.setText(words)
        self._accept.setEnabled(works)


def _roles(columns: Columns) -> dict[int | None, int]:
    roles: dict[int | None, int] = {columns.name: NAME, columns.population: POPULATION}
    roles.update(dict.fromkeys(columns.latitude, LATITUDE))
    roles.update({it: BOTH if it in columns.latitude else LONGITUDE for it in columns.longitude})
    return roles
