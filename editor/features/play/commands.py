"""From a map to a game and back. The game's code is loaded only when it is first needed."""

from pathlib import Path
from typing import TYPE_CHECKING

from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.page import Page
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.problems import ProblemsPanel
from dampfross.engine.checks import errors
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.features.play.game_page import GamePage
    from dampfross.editor.features.play.record_page import RecordPage
    from dampfross.editor.shell.window import MainWindow
    from dampfross.engine.game import GameRecord

_MAY_DEPEND_ON_RULES = {"unreachable-city", "link-too-dear", "ferry-limit", "no-way-out"}


def play_or_return(window: "MainWindow") -> None:
    """What F5 does."""
    page = window.tabs.page
    if isinstance(page, MapPage):
        _play(window, page)
    elif page:
        _return_to_map(window, page)


def open_game(window: "MainWindow", record: "GameRecord", path: Path | None = None) -> "GamePage":
    from dampfross.editor.features.play.start import game_page

    page = game_page(record, path, window.workers, window.settings)
    _add(window, page, "train")
    return page


def open_scenario(window: "MainWindow", record: "GameRecord") -> "RecordPage":
    from dampfross.editor.features.scenario.page import ScenarioPage

    _add(window, page := ScenarioPage(record, window.settings), "flag-outline")
    return page


def _add(window: "MainWindow", page: "RecordPage", icon_name: str) -> None:
    page.game_wanted.connect(lambda record: open_game(window, record))
    page.scenario_wanted.connect(lambda record: open_scenario(window, record))
    page.map_wanted.connect(lambda: play_or_return(window))
    window.tabs.add(page, icon_name)


def _play(window: "MainWindow", page: MapPage) -> None:
    page.settle()
    page.document.review_now()
    faults = errors(page.document.problems)
    # The dialog says so too, and there the rules can be changed.
    if any(fault.code not in _MAY_DEPEND_ON_RULES for fault in faults):
        window.docks.open(ProblemsPanel)
        headline = tr("This map cannot be played until its errors are mended.")
        show_error(window, headline, "\n".join(f"• {fault.message}" for fault in faults))
        return
    from dampfross.editor.features.play.start import ask_new_game, follow_map

    new = ask_new_game(page.document, window.settings, window)
    if new and new.as_scenario:
        open_scenario(window, new.record)
    elif new:
        follow_map(open_game(window, new.record), page.document, new.house)


def _return_to_map(window: "MainWindow", game: Page) -> None:
    """If the map has no tab, and its file none either, the game's board opens as a new map."""
    board, path = game.own_map(), game.document.path if game.document else None
    maps = [page for page in window.tabs.pages() if isinstance(page, MapPage)]
    homes = [it for it in maps if it.document is game.document]
    homes += [it for it in maps if it.document.began_as is board or (path and it.file() == path)]
    homes += [it for it in maps if it.document.map is board]
    window.tabs.setCurrentWidget(homes[0] if homes else window.add_map(board))
