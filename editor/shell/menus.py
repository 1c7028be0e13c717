"""The order of the menus' sections, the tool bars and the board's context menu."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QCursor
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from dampfross.editor.base.command import Actions
from dampfross.editor.base.icons import CHOSEN_BUTTON_STYLE
from dampfross.editor.base.window import Window
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.messages import tr

_GAP = "|"
_MAIN_BAR = (
    "new open save | undo redo | zoom_out zoom_in fit grid hex_names | play lab balance print"
)
_ITEM_MENU = "rename start reset_name delete"
_AREA_MENU = "cut copy paste delete turn_right turn_left flip_across flip_down crop select_none"


def menu_sections() -> dict[str, str]:
    """By each menu's title, its sections, submenus and gaps. A command names its own section."""
    return {
        tr("&File"): "new open recent shipped recover | save | print | exchange | close",
        tr("&Edit"): "undo | clipboard | selection | item | find",
        tr("&View"): "zoom | show layers | panels language",
        tr("&Tools"): "tools | brush",
        tr("&Map"): "map | reshape | aids picture atlas | play",
        tr("&Help"): "help",
    }


def add_menus(window: Window, submenus: Mapping[str, QMenu]) -> dict[str, list[QAction]]:
    """Return each menu's own actions. In PySide 6.9.3 to 6.11.1, `QAction.menu()` can delete it."""
    actions: dict[str, list[QAction]] = {}
    for title, sections in menu_sections().items():
        menu = window.menuBar().addMenu(title)
        own = actions[title] = []
        for name in sections.split():
            if name == _GAP:
                menu.addSeparator()
            elif name in submenus:
                menu.addMenu(submenus[name])
                _add_section(submenus[name], window.commands, name)
            else:
                own += _add_section(menu, window.commands, name)
    return actions


def add_main_bar(window: Window) -> None:
    window.addToolBar(bar := _bar(tr("Main tool bar"), "main_bar", 22))
    for name in _MAIN_BAR.split():
        if name == _GAP:
            bar.addSeparator()
        else:
            bar.addAction(window.commands[name])
    # What comes after drawing must be found without hovering over every icon.
    for name in ("play", "lab", "balance", "print"):
        button = bar.widgetForAction(window.commands[name])
        assert isinstance(button, QToolButton)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)


def add_tool_bar(window: Window) -> QToolBar:
    bar, group = _bar(tr("Tools"), "tool_bar", 26), QActionGroup(window)
    for action in _add_section(bar, window.commands, "tools"):
        group.addAction(action)
    window.addToolBar(Qt.ToolBarArea.LeftToolBarArea, bar)
    return bar


def show_context_menu(window: Window, page: MapPage) -> None:
    menu = QMenu(window.tabs)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    names = _AREA_MENU if page.tool is page.selector else _ITEM_MENU
    menu.addActions([it for name in names.split() if (it := window.commands[name]).isEnabled()])
    menu.popup(QCursor.pos())


def _bar(title: str, name: str, icon_size: int) -> QToolBar:
    bar = QToolBar(title, movable=False, iconSize=QSize(icon_size, icon_size))
    bar.setObjectName(name)
    bar.setStyleSheet(CHOSEN_BUTTON_STYLE)
    bar.toggleViewAction().setVisible(False)
    return bar


def _add_section(holder: QMenu | QToolBar, actions: Actions, name: str) -> list[QAction]:
    commands = actions.section(name)
    for command in commands:
        if command.separated:
            holder.addSeparator()
        holder.addAction(actions[command.name])
    return [actions[it.name] for it in commands]
