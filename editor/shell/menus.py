"""Where the actions stand in the menus and tool bars."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMainWindow, QMenu, QToolBar, QToolButton

from dampfross.editor.base.icons import CHOSEN_BUTTON_STYLE
from dampfross.editor.editing.tools.catalogue import tool_groups
from dampfross.editor.shell.actions import Actions, commands
from dampfross.engine.messages import tr

_GAP = "|"


def _tools() -> str:
    return f" {_GAP} ".join(" ".join(entry.name for entry in group) for group in tool_groups())


def menu_entries() -> dict[str, list[str]]:
    """By each menu's title, the names of its commands, submenus and gaps."""
    menus = {
        tr("&File"): (
            "new @new open recent shipped recover | save save_as | @print | @exchange | close quit"
        ),
        tr("&Edit"): "undo redo | @clipboard | @selection | rename delete start | find",
        tr("&View"): "zoom_in zoom_out fit | grid hex_names layers | panels language",
        tr("&Tools"): f"{_tools()} | smaller larger",
        tr("&Map"): "details terrains special_runs house_rules | @reshape | @aids | play @lab",
        tr("&Help"): "shortcuts",
    }
    return {title: _spelt_out(names) for title, names in menus.items()}


def _spelt_out(names: str) -> list[str]:
    """With its commands in the place of each group."""
    spelt = []
    for name in names.split():
        spelt += [it.name for it in commands() if it.group == name[1:]] if "@" in name else [name]
    return spelt


def add_menus(window: QMainWindow, actions: Actions, submenus: Mapping[str, QMenu]) -> None:
    for title, names in menu_entries().items():
        menu = window.menuBar().addMenu(title)
        for name in names:
            if name in submenus:
                menu.addMenu(submenus[name])
            else:
                _fill(menu, actions, [name])


def add_main_bar(window: QMainWindow, actions: Actions) -> None:
    names = "new open save | undo redo | zoom_out zoom_in fit grid hex_names | play lab print"
    bar = _bar(tr("Main tool bar"), "main_bar", actions, names)
    window.addToolBar(bar)
    # What comes after drawing must be found without hovering over every icon.
    for name in ("play", "lab", "print"):
        button = bar.widgetForAction(actions[name])
        assert isinstance(button, QToolButton)
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)


def add_tool_bar(window: QMainWindow, actions: Actions) -> QToolBar:
    bar = _bar(tr("Tools"), "tool_bar", actions, _tools())
    bar.setIconSize(QSize(26, 26))
    window.addToolBar(Qt.ToolBarArea.LeftToolBarArea, bar)
    return bar


def _bar(title: str, name: str, actions: Actions, names: str) -> QToolBar:
    bar = QToolBar(title, movable=False, iconSize=QSize(22, 22))
    bar.setObjectName(name)
    bar.setStyleSheet(CHOSEN_BUTTON_STYLE)
    bar.toggleViewAction().setVisible(False)
    _fill(bar, actions, names.split())
    return bar


def _fill(holder: QMenu | QToolBar, actions: Actions, names: Iterable[str]) -> None:
    for name in names:
        if name == _GAP:
            holder.addSeparator()
        else:
            holder.addAction(actions[name])
