"""From a map to a game and back. The game's code is loaded only when it is first needed."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from dampfross.editor.base.command import Command
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.page import Page
from dampfross.editor.base.window import Window
from dampfross.editor.editing.map_page import MapPage, document_of
from dampfross.engine.checks import errors
from dampfross.engine.game import GameRecord
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.features.play.game_page import GamePage
    from dampfross.editor.features.play.record_page import RecordPage

_MAY_DEPEND_ON_RULES = {"unreachable-city", "link-too-dear", "ferry-limit", "no-way-out"}


def install(window: Window) -> None:
    def play_or_return(page: Page) -> None:
        if isinstance(page, MapPage):
            _play(window, page)
        else:
            return_to_map(window, page)

    def relabel() -> None:
        if window.page is None or isinstance(window.page, MapPage):
            window.commands.relabel("play", tr("Play"), "play")
        else:
            window.commands.relabel("play", tr("Back to the map"), "pencil-outline")

    window.page_types["game"] = partial(open_game, window)
    window.commands.add(Command("play", tr("Play"), Page, play_or_return, "play", "play", "F5"))
    window.tabs.switched.connect(relabel)


def open_game(window: Window, record: GameRecord, path: Path | None = None) -> "GamePage":
    from dampfross.editor.features.play.start import game_page

    page = game_page(record, path, window.workers, window.settings)
    add_record_page(window, page, "train")
    return page


def add_record_page(window: Window, page: "RecordPage", icon_name: str) -> None:
    page.game_wanted.connect(lambda record: open_game(window, record))
    page.scenario_wanted.connect(lambda record: window.page_types["scenario"](record, None))
    page.map_wanted.connect(lambda: return_to_map(window, page))
    window.tabs.add(page, icon_name)


def _play(window: Window, page: MapPage) -> None:
    page.settle()
    page.document.review_now()
    faults = errors(page.document.problems)
    # The dialog says so too, and there the rules can be changed.
    if any(fault.code not in _MAY_DEPEND_ON_RULES for fault in faults):
        window.open_panel("ProblemsPanel")
        headline = tr("This map cannot be played until its errors are mended.")
        show_error(window, headline, "\n".join(f"• {fault.message}" for fault in faults))
        return
    from dampfross.editor.features.play.start import ask_new_game, follow_map

    new = ask_new_game(page.document, window.settings, window)
    if new and new.as_scenario:
        window.page_types["scenario"](new.record, None)
    elif new:
        follow_map(open_game(window, new.record), page.document, new.house)


def return_to_map(window: Window, game: Page) -> None:
    """If the map has no tab, and its file none either, the game's board opens as a new map."""
    board, source = game.own_map(), document_of(game)
    path = source.path if source else None
    maps = [page for page in window.tabs.pages() if isinstance(page, MapPage)]
    homes = [it for it in maps if it.document is source]
    homes += [it for it in maps if it.document.began_as is board or (path and it.file() == path)]
    homes += [it for it in maps if it.document.map is board]
    window.tabs.setCurrentWidget(homes[0] if homes else window.add_map(board))
