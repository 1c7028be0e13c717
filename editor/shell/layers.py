"""Hiding parts of a board. Maps and games each have their own choice, and prints show all."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolButton

from dampfross.editor.base.command import Command
from dampfross.editor.base.icons import icon
from dampfross.editor.base.page import Page
from dampfross.editor.base.window import Window
from dampfross.editor.drawing.style import Layer
from dampfross.engine.messages import tr, trn


def layer_titles() -> dict[Layer, str]:
    return {
        Layer.TERRAIN: tr("Show terrain"),
        Layer.COUNTRIES: tr("Show countries"),
        Layer.RIVERS: tr("Show rivers"),
        Layer.BORDERS: tr("Show borders"),
        Layer.BARRIERS: tr("Show barriers"),
        Layer.FERRIES: tr("Show ferries"),
        Layer.CROSSINGS: tr("Show crossings"),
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
        command = partial(Command, needs=Page, menu="layers", enabled=_has_layers)
        for layer, title in layer_titles().items():
            name = f"layer_{layer.name.lower()}"
            actions.add(command(name, title, run=self._change, checkable=True))
            self._ticks[layer] = actions[name]
        title, show_all = tr("Show all layers"), self._show_all
        actions.add(command("all_layers", title, run=show_all, icon="eye-outline", separated=True))
        self.reminder = QToolButton(autoRaise=True)
        """For the status bar, so that nobody takes what is hidden for lost."""
        self.reminder.setIcon(icon("eye-off-outline"))
        self.reminder.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.reminder.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.reminder.setToolTip(actions["all_layers"].toolTip())
        self.reminder.clicked.connect(actions["all_layers"].trigger)
        self._tabs.switched.connect(self.apply)

    def apply(self) -> None:
        page = self._tabs.page
        key = page.layers_key if page else ""
        names = str(self._settings.value(key, "")).split() if key else []
        hidden = frozenset(layer for layer in Layer if layer.name in names)
        for layer, tick in self._ticks.items():
            tick.setChecked(layer not in hidden)
        self.setEnabled(bool(key))
        self.reminder.setVisible(bool(hidden))
        self.reminder.setText(trn("{n} layer hidden", "{n} layers hidden", len(hidden)))
        if page and key:
            page.canvas.set_style(replace(page.canvas.board_style, hidden=hidden))

    def _show_all(self, page: Page) -> None:
        self._settings.setValue(page.layers_key, "")
        self.apply()

    def _change(self, page: Page) -> None:
        hidden = sorted(layer.name for layer, tick in self._ticks.items() if not tick.isChecked())
        self._settings.setValue(page.layers_key, " ".join(hidden))
        self.apply()


def _has_layers(page: Page) -> bool:
    return bool(page.layers_key)
