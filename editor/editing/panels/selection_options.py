"""The Tool panel's part for the selection tool."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolButton, QVBoxLayout

from dampfross.editor.base.command import Actions
from dampfross.editor.base.icons import icon
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel, aside
from dampfross.editor.editing.panels.options import Option
from dampfross.editor.editing.tools.choices import Picking
from dampfross.engine.map.areas import corners
from dampfross.engine.messages import tr, trn


class _Pickings(Option):
    def build(self) -> None:
        self.add_row(
            (tr("Rectangle"), "select-drag", tr("Select a rectangle (R)")),
            (tr("Lasso"), "lasso", tr("Draw around the hexes to select (L)")),
            (tr("Terrain"), "auto-fix", tr("Select like terrain (W)")),
        )
        self.buttons.idClicked.connect(lambda it: self.choices.choose_picking(list(Picking)[it]))

    def refresh(self) -> None:
        self.buttons.button(list(Picking).index(self.choices.picking)).setChecked(True)


class SelectionOptions(Panel):
    def __init__(self, page: MapPage, actions: Actions) -> None:
        super().__init__(page)
        self.buttons: dict[str, QToolButton] = {}
        row = QHBoxLayout()
        row.setSpacing(4)
        for command in actions.section("selection_panel"):
            button = self.buttons[command.name] = QToolButton()
            button.setIcon(icon(command.icon))
            button.setAccessibleName(command.title)
            button.setToolTip(actions[command.name].toolTip())
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.clicked.connect(actions[command.name].trigger)
            row.addWidget(button)
        self.extent = aside()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(_Pickings(page))
        column.addLayout(row)
        column.addWidget(self.extent)
        self.document.area_selected.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        area = self.document.area
        for button in self.buttons.values():
            button.setEnabled(bool(area))
        words = tr("Nothing is selected.")
        if area:
            first, last = corners(area)
            words = trn(
                "{n} hex, {first}",
                "{n} hexes, within {first} to {last}",
                len(area),
                first=first,
                last=last,
            )
        self.extent.setText(words)
