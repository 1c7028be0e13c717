"""The fields of the selected city, river, country, ferry, crossing or label."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QLabel,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from dampfross.editor.base.command import control_key
from dampfross.editor.base.icons import icon
from dampfross.editor.base.widgets import hbox, icon_button
from dampfross.editor.editing.document import items
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import (
    NumberField,
    OptionalField,
    Panel,
    TextField,
    aside,
    choice_button,
)
from dampfross.engine.aids.own_rules import lead_runs_to, own_rules, runs_lead_to
from dampfross.engine.checks.crossings import MAX_FIGURE
from dampfross.engine.map import Map, Structure
from dampfross.engine.map.edits import numbering
from dampfross.engine.map.kinds import ITEM_KINDS, crossings, ferries
from dampfross.engine.messages import tr


class ItemForm(Panel):
    """The name and a button to delete. A kind with more to it adds rows."""

    def __init__(self, page: MapPage, kind: ItemType, when_empty: str) -> None:
        super().__init__(page)
        self._kind = kind
        self.name = TextField(page, lambda name: items.rename_selected(self.document, name))
        self.name.setAccessibleName(tr("Text") if kind is ItemType.LABEL else tr("Name"))
        self.delete = icon_button("delete-outline", tr("Delete"), tr("Delete (Del)"), flat=True)
        self.delete.clicked.connect(lambda: items.remove_selected(self.document))
        first = hbox(self.name, self.delete, spacing=6)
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

    def change(self, step: str, edit: Callable[[Map, int], Map]) -> None:
        """One undo step for the selected item, whose index `edit` gets."""
        if (index := self.document.chosen(self._kind)) is not None:
            self.document.edit(step, lambda map: edit(map, index))

    def set_field(self, step: str, field: str, value: object) -> None:
        self.change(
            step, lambda map, index: ITEM_KINDS[self._kind].edit(map, index, **{field: value})
        )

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
        self.numbers.setAccessibleName(tr("Key numbers"))
        self.numbers.setPlaceholderText(tr("none, or such as 11, 12"))
        self.start = QCheckBox(tr("Start city"))
        self.start.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.start.setToolTip(tr("Players may begin to build here (S)"))
        self.start.clicked.connect(lambda: items.toggle_start(self.document))
        self.shared = QCheckBox(tr("Shared"))
        self.shared.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.shared.setToolTip(tr("Other cities may have these numbers too. A train picks one."))
        self.shared.clicked.connect(self._share)
        self.bonus = OptionalField(
            self.document, MAX_FIGURE, partial(self.set_field, tr("Change city's bonus"), "bonus")
        )
        self.bonus.setAccessibleName(tr("Bonus"))
        self.bonus.setToolTip(tr("What the first to link this city gets"))
        set_start_bonus = partial(self.set_field, tr("Change start bonus"), "start_bonus")
        self.start_bonus = NumberField(self.document, MAX_FIGURE, set_start_bonus, -MAX_FIGURE)
        self.start_bonus.setAccessibleName(tr("Start bonus"))
        self.start_bonus.setToolTip(tr("What each player gets who begins here. It may be below 0."))
        self._start_bonus_title = QLabel(tr("Start bonus:"))
        self.grow = choice_button(
            tr("More hexes"),
            tr(
                "Click hexes to add them to the city or take them away ({ctrl}+click)",
                ctrl=control_key(),
            ),
        )
        self.grow.clicked.connect(self.page.choices.choose_growing)
        self.page.choices.changed.connect(self._show_growing)
        self.reset_name = QToolButton()
        self.reset_name.setText(tr("Reset name"))
        self.reset_name.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.reset_name.setToolTip(tr("Let the program find a place for the name again"))
        self.reset_name.clicked.connect(lambda: items.reset_name_place(self.document))
        self.form.setVerticalSpacing(4)
        self.form.addRow(
            tr("Numbers:"), hbox(self.numbers, self.shared, grow=self.numbers, spacing=6)
        )
        self.form.addRow(tr("Bonus:"), hbox(self.bonus, self.grow, spacing=6))
        self.form.addRow(
            hbox(self.start, self._start_bonus_title, self.start_bonus, grow=self.start, spacing=6)
        )
        self.form.addRow("", self.reset_name)
        self.setTabOrder(self.name, self.numbers)

    def show_item(self, index: int) -> None:
        map = self.document.map
        city = map.cities[index]
        self.numbers.show_value(", ".join(str(it) for it in city.numbers))
        self.shared.setEnabled(bool(city.numbers))
        self.shared.setChecked(any(it in map.shared_numbers for it in city.numbers))
        self.bonus.show_optional(city.bonus, tr("usual ({n})", n=own_rules(map).money.city_bonus))
        self.start.setChecked(city.start)
        self.start_bonus.show_value(city.start_bonus)
        for part in self.start_bonus, self._start_bonus_title:
            part.setVisible(city.start or bool(city.start_bonus))
        self.form.setRowVisible(self.reset_name, city.name_offset is not None)

    def _show_growing(self) -> None:
        self.grow.setChecked(self.page.choices.growing)

    def _set_numbers(self, text: str) -> None:
        self.change(
            tr("Number city"),
            lambda map, index: numbering.set_numbers(map, index, numbering.parse_numbers(text)),
        )

    def _share(self, shared: bool) -> None:
        def share(map: Map, index: int) -> Map:
            for number in map.cities[index].numbers:
                map = (numbering.share_number if shared else numbering.stop_sharing)(
                    map, index, number
                )
            return map

        self.change(tr("Share numbers") if shared else tr("Stop sharing numbers"), share)


class FerryForm(ItemForm):
    def add_rows(self) -> None:
        self.length = NumberField(self.document, MAX_FIGURE, self._set_length)
        self.length.setToolTip(tr("How long the ferry counts in the game"))
        self.form.addRow(tr("Length:"), self.length)

    def show_item(self, index: int) -> None:
        self.length.show_value(self.document.map.ferries[index].distance)

    def _set_length(self, length: int) -> None:
        self.change(tr("Change ferry's length"), partial(ferries.set_ferry_length, length=length))


class CrossingForm(ItemForm):
    def add_rows(self) -> None:
        step = tr("Change crossing")
        self.structure = QComboBox()
        self.structure.setAccessibleName(tr("Kind"))
        self.structure.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.structure.setToolTip(tr("It changes only the drawing."))
        self.structure.addItems([crossings.structure_title(it) for it in Structure])
        self.structure.activated.connect(
            lambda it: self.set_field(step, "kind", list(Structure)[it])
        )
        self.ready = QCheckBox(tr("Ready-built"))
        self.ready.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.ready.setToolTip(tr("It is there from the start, for everyone, and nobody owns it."))
        self.ready.clicked.connect(
            lambda ready: self.change(step, partial(crossings.set_ready_built, ready=ready))
        )
        self.points = NumberField(
            self.document, MAX_FIGURE, partial(self.set_field, step, "points")
        )
        self.length = NumberField(
            self.document,
            MAX_FIGURE,
            lambda length: self.change(step, partial(crossings.set_crossing_length, length=length)),
        )
        self.fare, self.toll = (
            OptionalField(self.document, MAX_FIGURE, partial(self.set_field, step, it))
            for it in ("fare", "toll")
        )
        fields = {
            self.points: (tr("Points:"), tr("What it takes to build, over any number of turns")),
            self.length: (tr("Length:"), tr("How long the crossing counts in the game")),
            self.fare: (tr("Fare:"), tr("What a rival pays its builder")),
            self.toll: (
                tr("Toll:"),
                tr(
                    "What a train pays the bank while nobody owns it. Without a toll, "
                    "one that players build is closed until then."
                ),
            ),
        }
        for field, (title, tooltip) in fields.items():
            field.setAccessibleName(title)
            field.setToolTip(tooltip)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.form.setVerticalSpacing(4)
        self.form.addRow(
            tr("Kind:"), hbox(self.structure, self.ready, grow=self.structure, spacing=6)
        )
        for left, right in (self.points, self.length), (self.fare, self.toll):
            row = hbox(left, QLabel(fields[right][0]), right, grow=left, spacing=6)
            row.setStretch(2, 1)
            self.form.addRow(fields[left][0], row)

    def show_item(self, index: int) -> None:
        map = self.document.map
        crossing = map.crossings[index]
        is_ready = crossing.points is None
        self.structure.setCurrentIndex(list(Structure).index(crossing.kind))
        self.ready.setChecked(is_ready)
        self.points.show_value(
            crossing.points or crossings.usual_points(crossing.kind, crossing.route)
        )
        self.length.show_value(crossing.distance)
        usual = own_rules(map).runs.fare * crossing.distance
        self.fare.show_optional(crossing.fare, tr("usual ({n})", n=usual))
        self.toll.show_optional(crossing.toll, tr("none"))
        for field in self.points, self.fare:
            field.setEnabled(not is_ready)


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
        self.change(
            tr("Add special run"), lambda map, index: lead_runs_to(map, map.countries[index].name)
        )


def item_form(page: MapPage, kind: ItemType) -> ItemForm:
    cities = tr(
        "Click the land to place a city, or a city to change it. "
        "Its key numbers are the rolls of two dice that pick it for a run."
    )
    countries = tr(
        "Foreign land lies beyond a border. Draw one with the border pen and name the land, "
        "or paint both at once with the country brush."
    )
    spans = tr(
        "Click two hexes of land to join them, whatever lies between. "
        "Players race to build it, or it is ready-built for all."
    )
    form, when_empty = {
        ItemType.CITY: (CityForm, cities),
        ItemType.RIVER: (ItemForm, tr("Drag to draw a river, or click one to name it.")),
        ItemType.COUNTRY: (CountryForm, countries),
        ItemType.FERRY: (
            FerryForm,
            tr("Click two shores to lay a ferry, or a ferry to change it."),
        ),
        ItemType.CROSSING: (CrossingForm, spans),
        ItemType.LABEL: (ItemForm, tr("Click the board to write on it, or a label to change it.")),
    }[kind]
    return form(page, kind, when_empty)
