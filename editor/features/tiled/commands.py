"""Importing and exporting the maps of Tiled."""

from pathlib import Path
from typing import TYPE_CHECKING

from dampfross.editor.base.command import Command
from dampfross.editor.base.dialogs.files import ask_tiled_paths, ask_tiled_save_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.shell.recovery.work import mark_unsaved
from dampfross.engine.messages import DampfrossError, tr

if TYPE_CHECKING:
    from dampfross.editor.shell.window import MainWindow


def commands() -> list[Command]:
    return [
        Command("from_tiled", tr("Import from Tiled…"), "import", (), "nothing", group="exchange"),
        Command("to_tiled", tr("Export to Tiled…"), "export", (), "map", group="exchange"),
    ]


def install(window: "MainWindow") -> None:
    window.commands.bind(
        from_tiled=lambda: window.opener.open_all(ask_tiled_paths(window, window.settings)),
        to_tiled=lambda: _export(window),
    )


def is_tiled_file(path: Path) -> bool:
    if path.suffix.lower() in (".yaml", ".yml"):
        return False  # Spares loading the importer.
    from dampfross.engine.tiled import is_tiled

    return is_tiled(path)


def open_tiled(window: "MainWindow", path: Path) -> MapPage | None:
    """As an unsaved map, so that saving never replaces Tiled's file. Raises `DampfrossError`."""
    from dampfross.editor.features.tiled.dialog import TilesDialog
    from dampfross.engine.tiled import load_tiled

    tiled = load_tiled(path)
    if tiled.remarks or not all(it.is_certain for it in tiled.tiles):
        dialog = TilesDialog(window, tiled)
        if not dialog.ask():
            return None
        map = tiled.map(dialog.choices)
    else:
        map = tiled.map()
    page = window.add_map(map)
    mark_unsaved(page)
    return page


def _export(window: "MainWindow") -> None:
    from dampfross.engine.tiled import save_tiled, tileset_picture

    page = window.page
    assert isinstance(page, MapPage)
    page.settle()
    if not (path := ask_tiled_save_path(window, window.settings, page.file() or page.title())):
        return
    try:
        save_tiled(page.document.map, path)
    except DampfrossError as fault:
        show_error(window, tr("The map was not exported."), fault)
        return
    page.notice.say(
        tr(
            "{file} is ready for Tiled. Keep its tiles, {picture}, in the same folder.",
            file=path.name,
            picture=tileset_picture(path).name,
        )
    )
