"""The commands for the find box and the list of keys."""

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.window import Window
from dampfross.editor.features.finding.box import FindBox
from dampfross.editor.features.finding.shortcuts import ShortcutsDialog
from dampfross.engine.messages import tr


def install(window: Window) -> None:
    def find(_: object) -> None:
        FindBox(window).show()

    def list_keys(_: object) -> None:
        dialog = window.findChild(ShortcutsDialog) or ShortcutsDialog(window)
        dialog.show()
        dialog.activateWindow()

    title = tr("Keyboard shortcuts")
    window.commands.add(
        Command("find", tr("Find…"), ALWAYS, find, "find", "magnify", "Ctrl+F Ctrl+K"),
        Command("shortcuts", title, ALWAYS, list_keys, "help", "keyboard-outline", "Shift+F1"),
    )
