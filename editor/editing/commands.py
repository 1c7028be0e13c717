"""What the actions that need a map do, and when they can be used."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtGui import QActionGroup, QCursor
from PySide6.QtWidgets import QMenu

from dampfross.editor.editing.dialogs.details import DetailsDialog
from dampfross.editor.editing.dialogs.terrains import TerrainsDialog
from dampfross.editor.editing.document import areas, items
from dampfross.editor.editing.document.selection import Kind
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.tools.catalogue import tool_entries
from dampfross.editor.editing.tools.choices import ToolChoices
from dampfross.editor.shell.actions import TERRAIN_KEYS, Actions
from dampfross.editor.shell.tabs import Tabs
from dampfross.engine.map import Map
from dampfross.engine.map.edits.painting import paintable_terrains
from dampfross.engine.messages import tr

_ITEM_ACTIONS = "rename start reset_name delete"
_AREA_ACTIONS = "cut copy paste delete turn_right turn_left flip_across flip_down crop select_none"


class MapCommands(QObject):
    def __init__(
        self, tabs: Tabs, actions: Actions, choices: ToolChoices, settings: QSettings
    ) -> None:
        super().__init__(tabs)
        self._tabs, self._actions, self._choices, self._settings = tabs, actions, choices, settings
        tools = QActionGroup(self)
        for entry in tool_entries():
            tools.addAction(actions[entry.name])
            actions.bind(**{entry.name: partial(choices.choose_tool, entry.name)})
        actions.bind(
            **{f"terrain_{key}": partial(self._choose_terrain, key - 1) for key in TERRAIN_KEYS},
            smaller=lambda: choices.choose_radius(choices.radius - 1),
            larger=lambda: choices.choose_radius(choices.radius + 1),
            rename=self._rename,
            delete=self._delete,
            start=lambda: items.toggle_start(self._page.document),
            details=lambda: self._ask(DetailsDialog, tr("Change name, author or notes")),
            terrains=lambda: self._ask(TerrainsDialog, tr("Change terrains")),
            house_rules=self._house_rules,
        )
        # Del in a panel's list must not delete a city.
        actions["delete"].setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        tabs.window().removeAction(actions["delete"])
        tabs.addAction(actions["delete"])
        tabs.switched.connect(self._switch)
        tabs.changed.connect(self._refresh)
        self._switch()

    @property
    def _page(self) -> MapPage:
        assert isinstance(self._tabs.page, MapPage)
        return self._tabs.page

    def show_item_menu(self) -> None:
        menu = QMenu(self._tabs)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        names = _AREA_ACTIONS if self._page.tool is self._page.selector else _ITEM_ACTIONS
        menu.addActions([it for name in names.split() if (it := self._actions[name]).isEnabled()])
        menu.popup(QCursor.pos())

    def _switch(self) -> None:
        self._actions.allow("map", isinstance(self._tabs.page, MapPage))

    def _refresh(self) -> None:
        if not isinstance(page := self._tabs.page, MapPage):
            return
        actions, chosen = self._actions, page.tool.chosen
        city = None if page.tool.kind is not Kind.CITY else chosen
        # No tool is at hand while the pins of a picture are moved.
        actions[self._choices.tool].setChecked(page.canvas.tool is page.tool)
        actions["rename"].setEnabled(chosen is not None)
        actions["delete"].setEnabled(chosen is not None or bool(page.document.area))
        actions["start"].setEnabled(city is not None)
        actions["start"].setChecked(city is not None and page.document.map.cities[city].start)

    def _choose_terrain(self, index: int) -> None:
        terrains = paintable_terrains(self._page.document.map)
        if index < len(terrains):
            self._choices.choose_terrain(terrains[index])

    def _delete(self) -> None:
        if self._page.tool.chosen is None:
            areas.clear_area(self._page.document, tr("Delete selection"))
        else:
            items.remove_selected(self._page.document)

    def _rename(self) -> None:
        self._page.settle()
        self._page.tool.rename()

    def _ask(
        self, make: Callable[[MapPage, Map], DetailsDialog | TerrainsDialog], step: str
    ) -> None:
        page = self._page
        page.settle()
        dialog = make(page, page.document.map)
        known = {it.symbol for it in paintable_terrains(page.document.map)}
        if dialog.ask() and page.document.edit(step, dialog.apply):
            for terrain in paintable_terrains(page.document.map):
                if terrain.symbol not in known:
                    self._choices.choose_terrain(terrain)

    def _house_rules(self) -> None:
        from dampfross.editor.features.rules.dialog import edit_house_rules

        self._page.settle()
        edit_house_rules(self._page.document, self._settings, self._tabs.window())
