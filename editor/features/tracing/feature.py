"""The commands and the panel for tracing, and beginning a map from a picture."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.dialogs.files import ask_picture_path
from dampfross.editor.base.image_files import ENDINGS
from dampfross.editor.base.page import Page
from dampfross.editor.base.window import Importer, PanelType, Window
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.map import Hex, Map
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.features.tracing.panel import TracingPanel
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

    def offer_review() -> None:
        if window.page is page:
            _open_panel(window).begin_review()

    page.marks = lambda: found.examples.symbols if (found := tracer()) else {}
    page.recovered.connect(restore)
    page.map_shown.connect(tracer)
    if (found := tracer()) and found.has_questions:
        QTimer.singleShot(0, page, offer_review)


def _open_panel(window: Window) -> "TracingPanel":
    return cast("TracingPanel", window.open_panel(_PANEL))


def _open(window: Window, file: Path) -> Page | None:
    """Unless it cannot be read, or the user thinks better of it."""
    from dampfross.editor.features.tracing.new_map import counted, traced
    from dampfross.editor.features.tracing.panel import read_picture

    def show(map: Map) -> "TracingPanel":
        window.add_map(map)
        return _open_panel(window)

    if not ((picture := read_picture(window, file)) and (answer := traced(window, picture))):
        return None
    if not isinstance(answer, Exception):
        map, remark = answer
        panel = show(map)
        panel.page.mark_unsaved()
        panel.page.notice.say(remark)
        panel.begin_review()
    elif sheet := counted(window, picture, answer):
        panel = show(sheet)
        panel.tracer.load(picture)
    else:
        return None
    return panel.page
