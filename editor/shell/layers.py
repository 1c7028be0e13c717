"""Hiding parts of a map while it is edited. Games, files and prints always show them all."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton

from dampfross.editor.base.command import Command
from dampfross.editor.base.icons import icon
from dampfross.editor.base.window import Window
from dampfross.editor.drawing.style import Layer
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.messages import tr, trn

_KEY = "view/hidden"


def layer_titles() -> dict[Layer, str]:
    return {
        Layer.TERRAIN: tr("Show terrain"),
        Layer.COUNTRIES: tr("Show countries"),
        Layer.RIVERS: tr("Show rivers"),
        Layer.BORDERS: tr("Show borders"),
        Layer.BARRIERS: tr("Show barriers"),
        Layer.FERRIES: tr("Show ferries"),
        Layer.CITIES: tr("Show cities"),
        Layer.NAMES: tr("Show names"),
        Layer.LABELS: tr("Show labels"),
        Layer.COORDINATES: tr("Show the margin's letters and numbers"),
    }


class LayersMenu(QMenu):
    def __init__(self, window: Window) -> None:
        super().__init__(tr("Layers"), window)
        self.setIcon(icon("layers-outline"))
        self._tabs, self._settings, actions = window.tabs, window.settings, window.commands
        self._ticks: dict[Layer, QAction] = {}
        hidden = str(self._settings.value(_KEY, "")).split()
        for layer, title in layer_titles().items():
            name = f"layer_{layer.name.lower()}"
            actions.add(Command(name, title, MapPage, self._change, "layers", checkable=True))
            self._ticks[layer] = actions[name]
            actions[name].setChecked(layer.name not in hidden)
        actions.add(
            Command(
                "all_layers",
                tr("Show all layers"),
                MapPage,
                self._show_all,
                "layers",
                "eye-outline",
                separated=True,
            )
        )
        self.reminder = QToolButton(autoRaise=True)
        """For the status bar, so that nobody takes what is hidden for lost."""
        self.reminder.setIcon(icon("eye-off-outline"))
        self.reminder.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reminder.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.reminder.setToolTip(actions["all_layers"].toolTip())
        self.reminder.clicked.connect(actions["all_layers"].trigger)
        self._tabs.switched.connect(self.apply)

    def apply(self) -> None:
        page, hidden = self._tabs.page, self._hidden()
        self.setEnabled(isinstance(page, MapPage))
        self.reminder.setVisible(isinstance(page, MapPage) and bool(hidden))
        self.reminder.setText(trn("{n} layer hidden", "{n} layers hidden", len(hidden)))
        if isinstance(page, MapPage):
            page.canvas.set_style(replace(page.canvas.board_style, hidden=hidden))

    def _hidden(self) -> frozenset[Layer]:
        return frozenset(layer for layer, tick in self._ticks.items() if not tick.isChecked())

    def _show_all(self, page: MapPage) -> None:
        for tick in self._ticks.values():
            tick.setChecked(True)
        self._change(page)

    def _change(self, _: MapPage) -> None:
        self._settings.setValue(_KEY, " ".join(sorted(layer.name for layer in self._hidden())))
        self.apply()
