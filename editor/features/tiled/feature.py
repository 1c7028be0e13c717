"""Importing and exporting the maps of Tiled."""

from functools import partial
from pathlib import Path

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.dialogs.files import ask_tiled_paths, ask_tiled_save_path
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.page import Page
from dampfross.editor.base.window import Importer, Window
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.messages import DampfrossError, tr


def install(window: Window) -> None:
    def ask(_: object) -> None:
        window.open_files(ask_tiled_paths(window, window.settings))

    export = partial(_export, window)
    window.importers.append(Importer(_is_tiled, partial(_open, window)))
    window.commands.add(
        Command("from_tiled", tr("Import from Tiled…"), ALWAYS, ask, "exchange", "import"),
        Command("to_tiled", tr("Export to Tiled…"), MapPage, export, "exchange", "export"),
    )


def _is_tiled(path: Path) -> bool:
    if path.suffix.lower() in (".yaml", ".yml"):
        return False  # Spares loading the importer.
    from dampfross.engine.tiled import is_tiled

    return is_tiled(path)


def _open(window: Window, path: Path) -> Page | None:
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
    page.mark_unsaved()
    return page


def _export(window: Window, page: MapPage) -> None:
    from dampfross.engine.tiled import save_tiled, tileset_picture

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
