"""The command for house rules."""

from dampfross.editor.base.command import Command
from dampfross.editor.base.window import Window
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.messages import tr


def install(window: Window) -> None:
    def edit(page: MapPage) -> None:
        from dampfross.editor.features.rules.dialog import edit_house_rules

        page.settle()
        edit_house_rules(page.document, window.settings, window)

    window.commands.add(
        Command("house_rules", tr("House rules…"), MapPage, edit, "map", "tune-variant")
    )
