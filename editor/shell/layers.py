"""Hiding parts of a map while it is edited. Games, files and prints always show them all."""

from dataclasses import replace

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QMenu, QToolButton

from dampfross.editor.base.icons import icon
from dampfross.editor.drawing.style import Layer
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.shell.actions import Actions, layer_titles
from dampfross.editor.shell.tabs import Tabs
from dampfross.engine.messages import tr, trn

_KEY = "view/hidden"


class LayersMenu(QMenu):
    def __init__(self, tabs: Tabs, actions: Actions, settings: QSettings) -> None:
        super().__init__(tr("Layers"), tabs)
        self.setIcon(icon("layers-outline"))
        self._tabs, self._settings = tabs, settings
        self._all = actions["all_layers"]
        self._ticks = {it: actions[f"layer_{it.name.lower()}"] for it in layer_titles()}
        self.reminder = QToolButton(autoRaise=True)
        """For the status bar, so that nobody takes what is hidden for lost."""
        self.reminder.setIcon(icon("eye-off-outline"))
        self.reminder.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reminder.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.reminder.setToolTip(self._all.toolTip())
        self.reminder.clicked.connect(self._show_all)
        hidden = str(settings.value(_KEY, "")).split()
        for layer, tick in self._ticks.items():
            tick.setChecked(layer.name not in hidden)
            tick.triggered.connect(self._change)
            self.addAction(tick)
        self.addSeparator()
        self.addAction(self._all)
        actions.bind(all_layers=self._show_all)
        tabs.switched.connect(self.apply)

    def apply(self) -> None:
        page, hidden = self._tabs.page, self._hidden()
        self.setEnabled(isinstance(page, MapPage))
        self.reminder.setVisible(isinstance(page, MapPage) and bool(hidden))
        self.reminder.setText(trn("{n} layer hidden", "{n} layers hidden", len(hidden)))
        if isinstance(page, MapPage):
            page.canvas.set_style(replace(page.canvas.board_style, hidden=hidden))

    def _hidden(self) -> frozenset[Layer]:
        return frozenset(layer for layer, tick in self._ticks.items() if not tick.isChecked())

    def _show_all(self) -> None:
        for tick in self._ticks.values():
            tick.setChecked(True)
        self._change()

    def _change(self) -> None:
        self._settings.setValue(_KEY, " ".join(sorted(layer.name for layer in self._hidden())))
        self.apply()
