"""The map's figures, beside those of published boards."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem

from dampfross.editor.base.icons import icon
from dampfross.editor.base.widgets import vbox
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import AMISS, FINE, Panel, striped_table
from dampfross.engine.aids.facts import Fact, map_facts
from dampfross.engine.messages import tr

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class FactsPanel(Panel):
    def __init__(self, page: MapPage) -> None:
        super().__init__(page)
        self.table = striped_table()
        self.table.setAccessibleName(tr("Facts"))
        self.table.setFrameShape(QFrame.Shape.NoFrame)
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.table.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.table.setMinimumHeight(50)
        self.table.setHeaderLabels(["", tr("Here"), tr("Usual")])
        self.table.headerItem().setToolTip(2, tr("What published boards have"))
        header = self.table.header()
        header.setDefaultAlignment(_RIGHT)
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        vbox(self.table, on=self, margin=0)
        self.follow(self._refresh, self.document.reviewed)

    def _refresh(self) -> None:
        for row, fact in enumerate(map_facts(self.document.map, self.document.territory)):
            item = self.table.topLevelItem(row) or QTreeWidgetItem(self.table)
            usual = "–".join(map(str, dict.fromkeys(fact.usual or ())))
            value = "–" if fact.value is None else _with_unit(fact, str(fact.value))
            symbol, words = _verdict(fact)
            item.setIcon(0, symbol)
            for column, text in enumerate([str(fact.title), value, _with_unit(fact, usual)]):
                item.setText(column, text)
                item.setToolTip(column, words)
                if column:
                    item.setTextAlignment(column, _RIGHT)


def _with_unit(fact: Fact, figure: str) -> str:
    return tr("{share}%", share=figure) if fact.per_cent else figure


def _verdict(fact: Fact) -> tuple[QIcon, str]:
    match fact.verdict:
        case "low":
            return icon("arrow-down-bold", AMISS), tr("Less than on published boards")
        case "high":
            return icon("arrow-up-bold", AMISS), tr("More than on published boards")
        case "usual":
            return icon("check", FINE), tr("As on published boards")
    return icon("circle-small"), ""
