"""The table of special runs. The places of the chosen row are marked on the board."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QCheckBox, QComboBox, QLabel, QPushButton, QTreeWidgetItem, QWidget

from dampfross.editor.base.icons import icon
from dampfross.editor.base.plain_text import as_tooltip
from dampfross.editor.base.widgets import hbox, vbox
from dampfross.editor.drawing.marks import mark_hexes
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import MarkingPanel, NumberField, aside, striped_table
from dampfross.editor.editing.tools.base import MOST_OUTLINED
from dampfross.editor.features.special_runs.row_form import SpecialRowForm, roll_words
from dampfross.engine.aids.own_rules import plays_special_runs, switch_special_runs
from dampfross.engine.map import Hex, HexNames, Map, SpecialRuns
from dampfross.engine.map.kinds import special_runs
from dampfross.engine.map.territory import row_hexes, row_places
from dampfross.engine.messages import tr, trc, trn

_MARKED = "#8250df"
_RAREST = 1000


class SpecialRunsPanel(MarkingPanel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self._runs: SpecialRuns | None = None
        self.played = QCheckBox(tr("Play special runs on this map"))
        self.played.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.played.setToolTip(tr("House rules can still switch them on or off for a game."))
        self.played.clicked.connect(self._switch)
        self.every = NumberField(self.document, _RAREST, self._set_every)
        self.every.setAccessibleName(tr("How often a run is special"))
        self.dice = QComboBox()
        self.dice.setAccessibleName(tr("Dice"))
        self.dice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.dice.addItems([tr("one"), tr("two")])
        self.dice.setToolTip(tr("With two dice, the white one counts only as even or odd."))
        self.dice.activated.connect(self._set_dice)
        self.table = striped_table()
        self.table.setAccessibleName(tr("Special runs"))
        self.table.setHeaderLabels([trc("noun", "Roll"), tr("Name"), tr("Places")])
        self.table.setMinimumWidth(340)
        self.table.currentItemChanged.connect(self._show_row)
        self.table.itemClicked.connect(lambda: page.canvas.show_hexes(self.marked()))
        self.add = QPushButton(icon("plus"), tr("Add a row"))
        self.add.clicked.connect(self._add_row)
        self.remove = QPushButton(icon("minus"), tr("Remove the row"))
        self.remove.clicked.connect(self._remove_row)
        self.form = SpecialRowForm(page)
        self._head = _side_by_side(QLabel(tr("Every:")), self.every, QLabel(tr("Dice:")), self.dice)
        advice = aside(tr("Every few runs, the destination is rolled on this table."))
        buttons = _side_by_side(self.add, self.remove)
        parts = advice, self.played, self._head, self.table, buttons, self.form
        vbox(*parts, on=self, grow=self.table)
        self.follow(self._refresh, self.document.changed)
        self._fill()

    @property
    def row(self) -> int | None:
        index = self.table.currentIndex().row()
        return index if index >= 0 else None

    def choose_row(self, index: int) -> None:
        if item := self.table.topLevelItem(min(index, self.table.topLevelItemCount() - 1)):
            self.table.setCurrentItem(item)

    def marked(self) -> list[Hex]:
        map, territory = self.document.map, self.document.territory
        if not self._runs or self.row is None:
            return []
        return [
            at for at in row_hexes(map, territory, self._runs.table[self.row]) if at in map.grid
        ]

    def paint_board(self, painter: QPainter) -> None:
        mark_hexes(painter, self.document.map.layout, self.marked()[:MOST_OUTLINED], _MARKED)

    def _refresh(self) -> None:
        self.played.setChecked(plays_special_runs(self.document.map))
        if (
            self.document.map.special_runs is not self._runs
            or self.document.map.names != self._names
        ):
            self._fill()

    def _fill(self) -> None:
        row, scrolled = self.row, self.table.verticalScrollBar().value()
        runs = self._runs = self.document.map.special_runs
        self._names: HexNames = self.document.map.names
        with QSignalBlocker(self.table):
            self.table.clear()
            for it in runs.table if runs else ():
                rolls = ", ".join(map(roll_words, it.rolls)) or "–"
                texts = [rolls, it.name, row_places(self.document.map, it)]
                item = QTreeWidgetItem(self.table, texts)
                item.setSizeHint(1, QSize(0, self.fontMetrics().height() + 7))
                for column, text in enumerate(texts):
                    item.setToolTip(column, as_tooltip(text))
            self.choose_row(row or 0)
        self.table.resizeColumnToContents(0)
        self.table.setColumnWidth(0, min(self.table.columnWidth(0) + 8, 120))
        self.table.verticalScrollBar().setValue(scrolled)
        self._head.setEnabled(runs is not None)
        if runs:
            self.every.show_value(runs.every)
            self.every.setSuffix(" " + trn("run", "runs", runs.every))
            self.dice.setCurrentIndex(runs.dice - 1)
        self._show_row()

    def _show_row(self) -> None:
        self.form.show_row(self.row)
        self.remove.setEnabled(self.row is not None)
        self.page.canvas.update()

    def _edit(self, name: str, change: Callable[[Map, int], Map], number: int) -> None:
        self.document.edit(name, lambda map: change(map, number))

    def _switch(self, on: bool) -> None:
        self.document.edit(tr("Switch special runs"), lambda map: switch_special_runs(map, on))

    def _set_every(self, every: int) -> None:
        self._edit(tr("Change how often runs are special"), special_runs.set_every, every)

    def _set_dice(self, index: int) -> None:
        self._edit(tr("Change dice of special runs"), special_runs.set_dice, index + 1)

    def _add_row(self) -> None:
        self.document.edit(tr("Add special run"), special_runs.add_row)
        self.choose_row(self.table.topLevelItemCount() - 1)
        self.form.name.setFocus()

    def _remove_row(self) -> None:
        if self.row is not None:
            self._edit(tr("Remove special run"), special_runs.remove_row, self.row)


def _side_by_side(*widgets: QWidget) -> QWidget:
    row = hbox(on=(holder := QWidget()), margin=0)
    for widget in widgets:
        row.addWidget(widget, 0 if isinstance(widget, QLabel) else 1)
    return holder
