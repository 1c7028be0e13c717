"""The list of every key."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from dampfross.editor.base.command import control_key, key_name
from dampfross.editor.base.widgets import add_magnifier, vbox
from dampfross.editor.base.window import Window
from dampfross.editor.features.finding.matches import has_words
from dampfross.engine.messages import tr

Rows = list[tuple[str, str]]

_SPARE_WIDTH = 70
"""For the margins and the scroll bar."""


def _keys(keys: Iterable[QKeySequence | str]) -> str:
    return ",  ".join(map(key_name, keys))


def _beyond_the_menus() -> dict[str, Rows]:
    """The keys and gestures that the board, its tools and a game take for themselves."""
    return {
        tr("Looking around"): [
            (tr("Pan"), tr("Space+drag, middle button, wheel, arrow keys")),
            (tr("Zoom at the pointer"), tr("{ctrl}+wheel, pinch", ctrl=control_key())),
            (tr("Next or previous tab"), _keys(["Ctrl+Tab", "Ctrl+Shift+Tab"])),
        ],
        tr("While drawing"): [
            (tr("Plain, mountain, lake, sea"), _keys("1234")),
            (tr("The map's own terrains"), _keys("56789")),
            (tr("Pick a terrain or a country; erase with a pen"), tr("Right button")),
            (tr("Paint a line from the last hex"), tr("Shift+click")),
            (tr("Place a city without a number"), tr("Shift+click")),
            (tr("Rename a city, river or country"), tr("Double click")),
            (tr("Finish a path or a name"), _keys(["Return"])),
            (tr("Go on from a city's name to its numbers"), _keys(["Tab"])),
            (tr("Take a point back"), _keys(["Backspace"])),
            (tr("Cancel what is half done"), _keys(["Esc"])),
        ],
        tr("Selecting and measuring"): [
            (
                tr("Add to the selection, or take from it"),
                tr("Shift+drag, {ctrl}+drag", ctrl=control_key()),
            ),
            (tr("Move the selection by one hex"), tr("Arrow keys")),
            (tr("Put the selection down"), _keys(["Return"])),
            (tr("Move the end of the ruler"), tr("Shift+click")),
        ],
        tr("Test-play"): [
            (tr("Press the turn's first button"), _keys(["Return"])),
            (tr("Take a point of a route back"), _keys(["Backspace"])),
            (tr("Let go of a starting hex or a route"), _keys(["Esc"])),
            (tr("Pay a shared link's other owner"), tr("Right button")),
            (tr("Ask what the master would do"), _keys(["H"])),
            (tr("Pause"), _keys(["P"])),
            (tr("One move back"), _keys(["PgUp"])),
            (tr("One move on"), _keys(["PgDown"])),
            (tr("To the beginning"), _keys(["Home"])),
            (tr("To the present"), _keys(["End"])),
        ],
    }


def shortcut_groups(window: Window) -> dict[str, Rows]:
    groups = {}
    for title, actions in window.menu_actions().items():
        if rows := [(it.iconText(), _keys(it.shortcuts())) for it in actions if it.shortcuts()]:
            groups[title.replace("&", "")] = rows
    return groups | _beyond_the_menus()


class ShortcutsDialog(QDialog):
    """It can stay open beside the board."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Keyboard shortcuts"))
        self._groups = shortcut_groups(window)
        self.field = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.field.setAccessibleName(tr("Search"))
        add_magnifier(self.field)
        self.list = QTreeWidget(columnCount=2)
        self.list.setAccessibleName(tr("Keyboard shortcuts"))
        self.list.setRootIsDecorated(False)
        self.list.setItemsExpandable(False)
        self.list.setHeaderHidden(True)
        self.list.setAlternatingRowColors(True)
        self.list.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setResizeContentsPrecision(-1)  # All rows, not only those in view.
        vbox(self.field, self.list, on=self)
        self.field.textChanged.connect(self._fill)
        self._fill()
        width = sum(map(self.list.sizeHintForColumn, range(2))) + _SPARE_WIDTH
        self.resize(min(width, window.width()), min(620, window.height() - 60))

    def _fill(self) -> None:
        self.list.clear()
        bold = self.font()
        bold.setBold(True)
        for title, rows in self._groups.items():
            fitting = [it for it in rows if has_words(" ".join([title, *it]), self.field.text())]
            if fitting:
                group = QTreeWidgetItem(self.list, [title])
                group.setFont(0, bold)
                group.addChildren([QTreeWidgetItem(list(row)) for row in fitting])
        self.list.expandAll()
