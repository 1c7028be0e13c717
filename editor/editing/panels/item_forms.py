"""The fields of the selected city, river, country, ferry or label."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QFormLayout, QPushButton, QToolButton, QWidget

from dampfross.editor.base.icons import icon
from dampfross.editor.base.widgets import hbox, icon_button
from dampfross.editor.editing.document import items
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import NumberField, Panel, TextField, aside
from dampfross.engine.aids.own_rules import lead_runs_to, runs_lead_to
from dampfross.engine.map.edits import numbering
from dampfross.engine.map.kinds import ferries
from dampfross.engine.messages import tr

_LONGEST_FERRY = 9999


class ItemForm(Panel):
    """The name and a button to delete. A kind with more to it adds rows."""

    def __init__(self, page: MapPage, kind: ItemType, when_empty: str) -> None:
        super().__init__(page)
        self._kind = kind
        self.name = TextField(page, lambda name: items.rename_selected(self.document, name))
        self.name.setAccessibleName(tr("Text") if kind is ItemType.LABEL else tr("Name"))
        self.delete = icon_button("delete-outline", tr("Delete"), tr("Delete (Del)"), flat=True)
        self.delete.clicked.connect(lambda: items.remove_selected(self.document))
        first = hbox(self.name, self.delete)
        self._fields, self._empty = QWidget(), aside(when_empty)
        self.form = QFormLayout(self._fields)
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.addRow(tr("Text:") if kind is ItemType.LABEL else tr("Name:"), first)
        self.add_rows()
        hbox(self._fields, self._empty, on=self, margin=0)
        self.document.changed.connect(self._refresh)
        self.document.selected.connect(self._refresh)
        self._refresh()

    def add_rows(self) -> None:
        pass

    def show_item(self, index: int) -> None:
        pass

    def _refresh(self) -> None:
        index = self.document.chosen(self._kind)
        self._empty.setVisible(index is None)
        self._fields.setVisible(index is not None)
        if index is not None:
            self.name.show_value(Selection(self._kind, index).name_in(self.document.map))
            self.show_item(index)


class CityForm(ItemForm):
    def add_rows(self) -> None:
        self.numbers = TextField(self.page, self._set_numbers)
        self.numbers.setPlaceholderText(tr("none, or such as 11, 12"))
        self.start = QCheckBox(tr("Start city"))
        self.start.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.start.setToolTip(tr("Players may begin to build here (S)"))
        self.start.clicked.connect(lambda: items.toggle_start(self.document))
        self.form.addRow(tr("Numbers:"), self.numbers)
        self.reset_name = QToolButton()
        self.reset_name.setText(tr("Reset name"))
        self.reset_name.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.reset_name.setToolTip(tr("Let the program find a place for the name again"))
        self.reset_name.clicked.connect(lambda: items.reset_name_place(self.document))
        self.form.addRow("", hbox(self.start, self.reset_name, grow=self.start))
        self.setTabOrder(self.name, self.numbers)

    def show_item(self, index: int) -> None:
        city = self.document.map.cities[index]
        self.numbers.show_value(", ".join(map(str, city.numbers)))
        self.start.setChecked(city.start)
        self.reset_name.setVisible(city.name_offset is not None)

    def _set_numbers(self, text: str) -> None:
        if (index := self.document.chosen(ItemType.CITY)) is not None:
            self.document.edit(
                tr("Number city"),
                lambda map: numbering.set_numbers(map, index, numbering.parse_numbers(text)),
            )


class FerryForm(ItemForm):
    def add_rows(self) -> None:
        self.length = NumberField(self.document, _LONGEST_FERRY, self._set_length)
        self.length.setToolTip(tr("How long the crossing counts in the game"))
        self.form.addRow(tr("Length:"), self.length)

    def show_item(self, index: int) -> None:
        self.length.show_value(self.document.map.ferries[index].distance)

    def _set_length(self, length: int) -> None:
        if (index := self.document.chosen(ItemType.FERRY)) is not None:
            self.document.edit(
                tr("Change ferry's length"),
                lambda map: ferries.set_ferry_length(map, index, length),
            )


class CountryForm(ItemForm):
    def add_rows(self) -> None:
        self.role = aside()
        self.lead_runs = QPushButton(icon("train"), tr("Let trains run here"))
        self.lead_runs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lead_runs.setToolTip(
            tr("Adds it to the special runs, switches them on, and allows track into it.")
        )
        self.lead_runs.clicked.connect(self._lead_runs)
        self.form.addRow(self.role)
        self.form.addRow(self.lead_runs)

    def show_item(self, index: int) -> None:
        map = self.document.map
        is_reached = runs_lead_to(map, map.countries[index].name)
        reached = tr("Trains run here: see Map ▸ Special runs.")
        self.role.setText(reached if is_reached else tr("No special run leads here yet."))
        self.lead_runs.setVisible(not is_reached)

    def _lead_runs(self) -> None:
        if (index := self.document.chosen(ItemType.COUNTRY)) is not None:
            self.document.edit(
                tr("Add special run"), lambda map: lead_runs_to(map, map.countries[index].name)
            )


def item_forms(page: MapPage) -> dict[ItemType, ItemForm]:
    cities = tr(
        "Click the land to place a city, or a city to change it. "
        "Its key numbers are the rolls of two dice that pick it for a run."
    )
    countries = tr(
        "Foreign land lies beyond a border. Draw one with the border pen and name the land, "
        "or paint both at once with the country brush."
    )
    forms = (
        (CityForm, ItemType.CITY, cities),
        (ItemForm, ItemType.RIVER, tr("Drag to draw a river, or click one to name it.")),
        (CountryForm, ItemType.COUNTRY, countries),
        (
            FerryForm,
            ItemType.FERRY,
            tr("Click two shores to lay a ferry, or a ferry to change it."),
        ),
        (ItemForm, ItemType.LABEL, tr("Click the board to write on it, or a label to change it.")),
    )
    return {kind: form(page, kind, when_empty) for form, kind, when_empty in forms}
