"""Every command of the window, in one table: its words, its icon and its keys."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.command import Command, Needs, key_name
from dampfross.editor.base.icons import icon
from dampfross.editor.base.keyboards import OtherKeyboards
from dampfross.editor.base.plain_text import as_caption, as_tooltip
from dampfross.editor.drawing.style import Layer
from dampfross.editor.editing.tools.catalogue import tool_entries
from dampfross.editor.shell.features import FEATURES
from dampfross.engine.messages import tr

TERRAIN_KEYS = range(1, 10)
"""The digits that choose from the palette."""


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


def commands() -> list[Command]:
    it = Command
    return [
        it("new", tr("New map…"), "file-plus-outline", ("Ctrl+N",), "nothing"),
        it("open", tr("Open…"), "folder-open-outline", ("Ctrl+O",), "nothing"),
        it("save", tr("Save"), "content-save-outline", ("Ctrl+S",)),
        it("save_as", tr("Save as…"), "content-save-edit-outline", ("Ctrl+Shift+S",)),
        it("recover", tr("Recover unsaved work…"), "backup-restore", (), "nothing"),
        it("close", tr("Close"), "close", ("Ctrl+W",)),
        it("quit", tr("Quit"), "exit-to-app", ("Ctrl+Q",), "nothing"),
        it("undo", tr("Undo"), "undo", ("Ctrl+Z",)),
        it("redo", tr("Redo"), "redo", ("Ctrl+Shift+Z", "Ctrl+Y")),
        it("rename", tr("Rename"), "rename-box", ("F2",), "map"),
        it("delete", tr("Delete"), "delete-outline", ("Del", "Ctrl+Backspace"), "map"),
        it("start", tr("Start city"), "", ("S",), "map", checkable=True),
        it("find", tr("Find…"), "magnify", ("Ctrl+F", "Ctrl+K"), "nothing"),
        it("zoom_in", tr("Zoom in"), "magnify-plus-outline", ("Ctrl++", "Ctrl+=")),
        it("zoom_out", tr("Zoom out"), "magnify-minus-outline", ("Ctrl+-",)),
        it("fit", tr("Fit the board"), "fit-to-screen-outline", ("Ctrl+0", "Ctrl+B")),
        it("grid", tr("Grid"), "hexagon-multiple-outline", ("Ctrl+G",), checkable=True),
        it("hex_names", tr("Hex names"), "alphabetical-variant", ("Ctrl+Shift+G",), checkable=True),
        it("details", tr("Name, author and notes…"), "card-text-outline", (), "map"),
        it("terrains", tr("Terrains…"), "palette-outline", (), "map"),
        it("special_runs", tr("Special runs"), "dice-multiple-outline", (), "map"),
        it("house_rules", tr("House rules…"), "tune-variant", (), "map"),
        it("play", tr("Play"), "play", ("F5",)),
        it("smaller", tr("Smaller brush"), "", ("J", "["), "map"),
        it("larger", tr("Larger brush"), "", ("K", "]"), "map"),
        it("shortcuts", tr("Keyboard shortcuts"), "keyboard-outline", ("F1",), "nothing"),
        it("all_layers", tr("Show all layers"), "eye-outline", (), "map"),
        *(
            it(f"layer_{layer.name.lower()}", title, needs="map", checkable=True)
            for layer, title in layer_titles().items()
        ),
        *(command for feature in FEATURES for command in feature.commands()),
        *(it(t.name, t.title, t.icon, (t.key,), "map", checkable=True) for t in tool_entries()),
        *(it(f"terrain_{n}", tr("Terrain {n}", n=n), "", (str(n),), "map") for n in TERRAIN_KEYS),
    ]


class Actions(dict[str, QAction]):
    """The table's commands as a window's actions, by name."""

    def __init__(self, window: QWidget) -> None:
        self._commands = commands()
        for command in self._commands:
            action = self[command.name] = QAction(window)
            action.setShortcuts([QKeySequence(key) for key in command.keys])
            action.setCheckable(command.checkable)
            self.relabel(command.name, command.title, command.icon)
            window.addAction(action)
        OtherKeyboards(window)

    def bind(self, **handlers: Callable[[], object]) -> None:
        for name, handler in handlers.items():
            self[name].triggered.connect(lambda _=False, handler=handler: handler())

    def relabel(self, name: str, title: str, icon_name: str = "") -> None:
        action = self[name]
        action.setText(as_caption(title))
        action.setToolTip(with_key(title.rstrip("…"), action.shortcut()))
        if icon_name:
            action.setIcon(icon(icon_name))

    def allow(self, needs: Needs, allowed: bool) -> None:
        """Enable or disable all that needs this. A disabled action leaves its keys to the page."""
        for command in self._commands:
            if command.needs == needs:
                self[command.name].setEnabled(allowed)


def title_of(action: QAction) -> str:
    return action.text().replace("&&", "&")


def key_of(action: QAction) -> str:
    return key_name(action.shortcut())


def with_key(title: str, key: QKeySequence) -> str:
    """A tooltip that names the key, if there is one."""
    words = key_name(key)
    return as_tooltip(f"{title} ({words})" if words else title)
