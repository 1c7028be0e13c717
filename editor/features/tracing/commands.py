"""Beginning a map from the picture of a printed board."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QVBoxLayout, QWidget

from dampfross.editor.base.command import Command
from dampfross.editor.base.dialogs.files import ask_picture_path
from dampfross.editor.base.image_files import ENDINGS
from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.editing.dialogs.new_map import NewMapDialog
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.shell.window import MainWindow


def commands() -> list[Command]:
    title = tr("New map from a picture…")
    return [Command("new_traced", title, "image-outline", (), "nothing", group="new")]


def install(window: "MainWindow") -> None:
    def begin() -> None:
        if file := ask_picture_path(window):
            open_picture(window, file)

    window.commands.bind(new_traced=begin)


def is_picture_file(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS


def open_picture(window: "MainWindow", file: Path) -> MapPage | None:
    """Lay it over a new sheet, unless it cannot be read or the user thinks better of it."""
    from dampfross.editor.features.tracing.panel import TracingPanel, read_picture

    if not (picture := read_picture(window, file)):
        return None
    dialog = _SheetDialog(window, file.stem)
    if not dialog.ask():
        return None
    page = window.add_map(dialog.map())
    window.docks.open(TracingPanel)
    page.tracer().load(picture)
    return page


class _SheetDialog(NewMapDialog):
    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("New map from a picture"))
        self.name.setText(name)
        self.name.selectAll()
        words = tr(
            "Count the rows and columns of hexes on the printed board, and see how they are "
            "shifted. “Resize” in the Map menu can still mend a wrong count."
        )
        column = self.layout()
        assert isinstance(column, QVBoxLayout)
        column.insertWidget(0, plain_label(words, wrap=True))
