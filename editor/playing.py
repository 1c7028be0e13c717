"""From a map to a game and back. The game's code is loaded only when it is first needed."""

from pathlib import Path
from typing import TYPE_CHECKING

from dampfross.editor.dialogs.questions import show_error
from dampfross.editor.map_page import MapPage
from dampfross.editor.page import Page
from dampfross.editor.panels.problems import ProblemsPanel
from dampfross.engine.checks import errors
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.window import MainWindow
    from dampfross.engine.game import GameRecord

_ICON = "train"


def play_or_return(window: "MainWindow") -> None:
    """What F5 does."""
    page = window.tabs.page
    if isinstance(page, MapPage):
        _play(window, page)
    elif page:
        _return_to_map(window, page)


def open_game(window: "MainWindow", record: "GameRecord", path: Path | None) -> Page:
    from dampfross.editor.play.start import open_game_page

    page: Page = open_game_page(record, path, window.workers, window.settings, window)
    window.tabs.add(page, _ICON)
    return page


def _play(window: "MainWindow", page: MapPage) -> None:
    page.settle()
    page.document.review_now()
    if faults := errors(page.document.problems):
        window.docks.open(ProblemsPanel)
        headline = tr("This map cannot be played until its errors are mended.")
        show_error(window, headline, "\n".join(f"• {fault.message}" for fault in faults))
        return
    from dampfross.editor.play.start import new_game_page

    if game := new_game_page(page.document, window.workers, window.settings, window):
        window.tabs.add(game, _ICON)


def _return_to_map(window: "MainWindow", game: Page) -> None:
    """If the map has no tab, and its file none either, the game's board opens as a new map."""
    board, path = game.canvas.map, game.document.path if game.document else None
    maps = [page for page in window.tabs.pages() if isinstance(page, MapPage)]
    homes = [it for it in maps if it.document is game.document]
    homes += [it for it in maps if it.document.began_as is board or (path and it.file() == path)]
    window.tabs.setCurrentWidget(homes[0] if homes else window.add_map(board))
