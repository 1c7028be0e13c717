"""The commands and the panel for tracing, and beginning a map from a picture."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QBoxLayout, QWidget

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.dialogs.files import ask_picture_path
from dampfross.editor.base.image_files import ENDINGS
from dampfross.editor.base.page import Page
from dampfross.editor.base.plain_text import plain_label
from dampfross.editor.base.window import Importer, PanelType, Window
from dampfross.editor.editing.dialogs.new_map import NewMapDialog
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.map import Hex
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.features.tracing.tracer import Tracer

_PANEL = "TracingPanel"


def install(window: Window) -> None:
    def begin(_: object) -> None:
        if file := ask_picture_path(window):
            _open(window, file)

    title = tr("Trace a picture")
    window.panels.append(PanelType(_PANEL, title, "left", _panel))
    window.importers.append(
        Importer(lambda it: it.suffix.lower() in ENDINGS, partial(_open, window))
    )
    window.commands.add(
        Command(
            "new_traced",
            tr("New map from a picture…"),
            ALWAYS,
            begin,
            "new",
            "image-outline",
            summary=tr("Trace a printed board"),
        ),
        Command("tracing", title, MapPage, window.panel_opener(_PANEL), "picture", "image-outline"),
    )
    window.tabs.added.connect(lambda it: _watch(window, it) if isinstance(it, MapPage) else None)


def _panel(page: MapPage) -> QWidget:
    from dampfross.editor.features.tracing.panel import TracingPanel

    return TracingPanel(page)


def _watch(window: Window, page: MapPage) -> None:
    """Lay the map's picture on the board whenever it has one, and keep the examples safe."""

    def tracer() -> "Tracer | None":
        if not page.document.map.underlay:
            return None  # Most maps never need its code.
        from dampfross.editor.features.tracing.tracer import Tracer

        return Tracer.of(page)

    def restore(examples: dict[Hex, str]) -> None:
        if found := tracer():
            found.examples.restore(examples)
            window.open_panel(_PANEL)

    page.marks = lambda: found.examples.symbols if (found := tracer()) else {}
    page.recovered.connect(restore)
    page.map_shown.connect(tracer)
    tracer()


def _open(window: Window, file: Path) -> Page | None:
    """Lay it over a new sheet, unless it cannot be read or the user thinks better of it."""
    from dampfross.editor.features.tracing.panel import TracingPanel, read_picture

    if not (picture := read_picture(window, file)):
        return None
    dialog = _SheetDialog(window, file.stem)
    if not dialog.ask():
        return None
    page = window.add_map(dialog.map())
    panel = window.open_panel(_PANEL)
    assert isinstance(panel, TracingPanel)
    panel.tracer.load(picture)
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
        assert isinstance(column, QBoxLayout)
        column.insertWidget(0, plain_label(words, wrap=True))
