"""The fields of one row of the special-run table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QToolButton,
)

from dampfross.editor.base.icons import icon
from dampfross.editor.base.widgets import hbox
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel, TextField, choice_button
from dampfross.engine.map import Map, TableRoll
from dampfross.engine.map.kinds import special_runs
from dampfross.engine.map.territory import place_title
from dampfross.engine.messages import tr


def roll_words(roll: TableRoll) -> str:
    if roll.white is None:
        return str(roll.red)
    return tr("{n} even", n=roll.red) if roll.white == "even" else tr("{n} odd", n=roll.red)


class SpecialRowForm(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self._row: int | None = None
        self._offered: list[str] = []
        self.name = TextField(page, self._rename)
        self.rolls: dict[TableRoll, QToolButton] = {}
        grid = QGridLayout()
        grid.setSpacing(2)
        for roll in special_runs.all_rolls(1) + special_runs.all_rolls(2):
            tooltip = tr("Give this roll to the row, or take it away")
            button = self.rolls[roll] = choice_button(roll_words(roll), tooltip)
            button.clicked.connect(partial(self._toggle, roll))
            grid.addWidget(button, (None, "even", "odd").index(roll.white), roll.red - 1)
        self.places = QListWidget()
        self.places.setMaximumHeight(60)
        self.places.setWrapping(True)
        self.places.setSpacing(2)
        self.places.setIconSize(QSize(14, 14))
        self.places.setFlow(QListWidget.Flow.LeftToRight)
        self.places.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.places.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.places.setToolTip(tr("Click a place to remove it from the row."))
        self.places.itemClicked.connect(self._remove_place)
        self.new_place = QComboBox(editable=True, maxVisibleItems=20)
        self.new_place.setAccessibleName(tr("Add a city, a country or a hex"))
        self.new_place.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.new_place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.new_place.activated.connect(self._add_place)
        self.new_place.installEventFilter(self)
        typed = self.new_place.lineEdit()
        assert typed
        typed.setPlaceholderText(tr("Add a city, a country or a hex"))
        typed.returnPressed.connect(self._add_place)
        self.lowland = QCheckBox(tr("Lowland only"))
        self.lowland.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lowland.setToolTip(tr("Leaves out the mountain hexes among these places."))
        self.lowland.clicked.connect(self._set_lowland)
        form = QFormLayout(self)
        form.setContentsMargins(0, 4, 0, 0)
        form.addRow(grid)
        form.addRow(tr("Name:"), self.name)
        form.addRow(tr("Places:"), self.places)
        form.addRow("", hbox(self.new_place, self.lowland, grow=self.new_place))
        self.document.changed.connect(self._offer_places)
        self._offer_places()

    def show_row(self, index: int | None) -> None:
        runs, self._row = self.document.map.special_runs, index
        self.setVisible(index is not None)
        if runs is None or index is None:
            return
        row = runs.table[index]
        self.name.show_value(row.name)
        for roll, button in self.rolls.items():
            button.setVisible(roll in special_runs.all_rolls(runs.dice))
            button.setChecked(roll in special_runs.rolls_of(row, runs.dice))
        self.places.clear()
        for place in row.to:
            item = QListWidgetItem(
                icon("close"), place_title(self.document.map, place), self.places
            )
            item.setData(Qt.ItemDataRole.UserRole, place)
        self.lowland.setChecked(row.lowland)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The box would add each place that the wheel passes.
        return event.type() == QEvent.Type.Wheel

    def _offer_places(self) -> None:
        names = special_runs.place_names(self.document.map)
        if names != self._offered:
            self._offered = names
            self.new_place.clear()
            self.new_place.addItems(names)
            self.new_place.setCurrentIndex(-1)

    def _edit(self, name: str, change: Callable[[Map, int], Map]) -> bool:
        row = self._row
        return row is not None and self.document.edit(name, lambda map: change(map, row))

    def _rename(self, name: str) -> None:
        self._edit(tr("Name special run"), partial(special_runs.name_row, name=name))

    def _toggle(self, roll: TableRoll) -> None:
        self._edit(tr("Change roll of special run"), partial(special_runs.toggle_roll, roll=roll))

    def _set_lowland(self, lowland: bool) -> None:
        self._edit(tr("Change special run"), partial(special_runs.set_lowland, lowland=lowland))

    def _add_place(self) -> None:
        typed = self.new_place.currentText()
        change = partial(special_runs.add_place, typed=typed)
        if typed and self._edit(tr("Add place to special run"), change):
            self.new_place.setCurrentIndex(-1)

    def _remove_place(self, item: QListWidgetItem) -> None:
        change = partial(special_runs.remove_place, place=item.data(Qt.ItemDataRole.UserRole))
        self._edit(tr("Remove place from special run"), change)
