"""The kinds of terrain that a map declares beyond the standard ones."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QHeaderView,
    QLineEdit,
    QPushButton,
    QTableWidget,
    QToolButton,
    QWidget,
)

from dampfross.editor.base.dialogs.form import FormDialog
from dampfross.editor.base.icons import icon
from dampfross.editor.base.number_box import NumberBox
from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.widgets import icon_button
from dampfross.editor.drawing.board import terrain_colour, terrain_icon
from dampfross.engine.checks import sound_territory
from dampfross.engine.checks.terrain import MAX_TERRAIN_COST
from dampfross.engine.map import Map, Terrain
from dampfross.engine.map.editing import EditError, unused_name
from dampfross.engine.map.kinds.countries import keep_countries
from dampfross.engine.map.kinds.terrains import declare_terrains, free_symbol
from dampfross.engine.messages import tr

_OFFERED_COLOURS = ("#9bb88a", "#e8c77b", "#6f9a6a", "#e9eef2", "#c9a58f", "#b7a6c9")


def _titles() -> list[str]:
    return [tr("Colour"), tr("Name"), tr("Symbol"), tr("Build"), tr("Climb"), tr("Impassable")]


class TerrainRow:
    """The fields of one terrain."""

    def __init__(self, was: Terrain | None, terrain: Terrain) -> None:
        self.was, self._terrain = was, terrain
        self.colour = QToolButton(autoRaise=True)
        self.colour.setIconSize(QSize(24, 24))
        self.colour.setToolTip(tr("Choose a colour"))
        self.colour.clicked.connect(self._ask_colour)
        self.name = QLineEdit(terrain.name)
        self.symbol = QLineEdit(terrain.symbol, maxLength=2)
        self.symbol.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.symbol.setToolTip(tr("The character that stands for it in the file"))
        self.build = NumberBox(maximum=MAX_TERRAIN_COST, value=terrain.build)
        self.climb = NumberBox(maximum=MAX_TERRAIN_COST, value=terrain.climb)
        self.impassable = QCheckBox()
        self.impassable.setChecked(terrain.impassable)
        self.impassable.setToolTip(tr("No track and no ferry, as in a park or a glacier"))
        self.impassable.toggled.connect(self._show_colour)
        tooltip = tr("Remove this terrain. Its hexes become plain.")
        self.remove = icon_button("delete-outline", tr("Delete"), tooltip, flat=True)
        self.fields = (
            self.colour,
            self.name,
            self.symbol,
            self.build,
            self.climb,
            self.impassable,
            self.remove,
        )
        for field, title in zip(self.fields, _titles(), strict=False):
            field.setAccessibleName(title)
        self._show_colour()

    def terrain(self) -> Terrain:
        return replace(
            self._terrain,
            name=self.name.text(),
            symbol=self.symbol.text().strip(),
            build=self.build.value(),
            climb=self.climb.value(),
            impassable=self.impassable.isChecked(),
        )

    def _ask_colour(self) -> None:
        colour = QColorDialog.getColor(terrain_colour(self._terrain), self.colour)
        if colour.isValid():
            self._terrain = replace(self._terrain, colour=colour.name())
            self._show_colour()

    def _show_colour(self) -> None:
        self.colour.setIcon(QIcon(terrain_icon(self.terrain(), 48)))
        for cost in self.build, self.climb:
            cost.setEnabled(not self.impassable.isChecked())


class TerrainsDialog(FormDialog):
    def __init__(self, parent: QWidget, map: Map) -> None:
        super().__init__(parent, tr("Terrains"), tr("OK"))
        self._map = map
        self.rows: list[TerrainRow] = []
        titles = [*_titles(), ""]
        self._table = QTableWidget(0, len(titles))
        self._table.setAccessibleName(tr("Terrains"))
        self._table.setTabKeyNavigation(False)
        self._table.setHorizontalHeaderLabels(titles)
        self._table.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self._table.setShowGrid(False)
        self._table.verticalHeader().hide()
        self._table.horizontalHeader().setDefaultSectionSize(68)
        self._table.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self._table.resizeColumnToContents(len(titles) - 2)
        self._table.setColumnWidth(len(titles) - 1, 36)
        add = QPushButton(icon("plus"), tr("Add a terrain"), autoDefault=False)
        add.clicked.connect(self._add_new)
        self.refusal = plain_label(wrap=True)
        explanation = tr(
            "A terrain of your own, such as swamp or forest, counts as plain and then costs more. "
            "“Build” is added for each end of a link that lies in it, and “Climb” for a train that "
            "enters it from other terrain. Impassable terrain takes no track at all."
        )
        self.form.addRow(plain_label(explanation, wrap=True))
        self.form.addRow(self._table)
        self.form.addRow(add, self.refusal)
        for terrain in map.terrains:
            self._add(TerrainRow(terrain, terrain))
        resize_within_screen(self, QSize(660, 380))

    def apply(self, map: Map) -> Map:
        declared = declare_terrains(map, [(row.was, row.terrain()) for row in self.rows])
        if declared.impassable_symbols <= map.impassable_symbols:
            return declared
        # Like a lake, it may cut a country in two.
        territory = sound_territory(map) or {}
        return keep_countries(declared, territory, territory)

    def accept(self) -> None:
        try:
            self.apply(self._map)
        except EditError as refusal:
            self.refusal.setText(str(refusal))
        else:
            super().accept()

    def _add_new(self) -> None:
        name = unused_name(tr("Terrain"), [row.name.text() for row in self.rows], numbered=True)
        colour = _OFFERED_COLOURS[len(self.rows) % len(_OFFERED_COLOURS)]
        row = TerrainRow(None, Terrain(name, "", colour, build=1))
        self._add(row)

        def offer_symbol() -> None:
            if not row.symbol.isModified():
                taken = [other.symbol.text() for other in self.rows if other is not row]
                row.symbol.setText(free_symbol(row.name.text(), {*taken, *self._map.symbols}))

        offer_symbol()
        row.name.textEdited.connect(offer_symbol)
        row.name.selectAll()
        row.name.setFocus()

    def _add(self, row: TerrainRow) -> None:
        self._table.insertRow(len(self.rows))
        for column, field in enumerate(row.fields):
            self._table.setCellWidget(len(self.rows), column, field)
        self.rows.append(row)
        row.remove.clicked.connect(lambda: self._remove(row))

    def _remove(self, row: TerrainRow) -> None:
        self._table.removeRow(self.rows.index(row))
        self.rows.remove(row)
