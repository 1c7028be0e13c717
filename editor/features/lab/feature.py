"""The lab's command in the window, and its saved results."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dampfross.editor.base.command import Command
from dampfross.editor.base.page import Page
from dampfross.editor.base.window import Importer, Window
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.map_page import document_of
from dampfross.editor.features.play.feature import open_game, return_to_map
from dampfross.engine.files.reading import holds_results
from dampfross.engine.game import GameRecord
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.engine.lab import Results


def install(window: Window) -> None:
    show = partial(_open_lab, window)
    window.commands.add(
        Command("lab", tr("Play-test lab"), Page, show, "play", "flask-outline", "F6")
    )
    window.importers.append(Importer(holds_results, partial(_open_results, window)))


def _open_lab(window: Window, front: Page) -> None:
    """Show the lab of the map in front, or start its games if it is in front itself."""
    from dampfross.editor.features.lab.page import LabPage

    if isinstance(front, LabPage):
        front.start_or_stop()
        return
    if not document_of(front):
        return_to_map(window, front)  # A game from a file: its board becomes a map.
    document = document_of(window.page)
    if not document:
        return

    labs = (it for it in window.tabs.pages() if isinstance(it, LabPage))
    if lab := next((it for it in labs if it.document is document), None):
        window.tabs.setCurrentWidget(lab)
    else:
        _add_lab(window, document)


def _open_results(window: Window, path: Path) -> Page:
    """In a lab of their own, whose map is that of their last variant."""
    from dampfross.engine.lab import load_results

    results = load_results(path)
    document = MapDocument(results.tallies[-1].board.map, None, window.workers)
    return _add_lab(window, document, (results, path))


def _add_lab(
    window: Window, document: MapDocument, saved: "tuple[Results, Path] | None" = None
) -> Page:
    from dampfross.editor.features.lab.page import LabPage

    def show_game(record: GameRecord) -> None:
        open_game(window, record).document = document

    lab = LabPage(document, window.workers, window.settings)
    lab.view.findings.balance_wanted.connect(window.commands["balance"].trigger)
    lab.exporter.game_ready.connect(show_game)
    if saved:
        lab.show_saved(*saved)
    window.tabs.add(lab, "flask-outline")
    return lab
