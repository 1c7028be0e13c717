"""The tab for scenarios, which games and recovery ask for."""

from functools import partial
from pathlib import Path

from dampfross.editor.base.page import Page
from dampfross.editor.base.window import Window
from dampfross.editor.features.play.feature import add_record_page
from dampfross.engine.game import GameRecord


def install(window: Window) -> None:
    window.page_types["scenario"] = partial(open_scenario, window)


def open_scenario(window: Window, record: GameRecord, path: Path | None = None) -> Page:
    from dampfross.editor.features.scenario.page import ScenarioPage

    add_record_page(window, page := ScenarioPage(record, window.settings), "flag-outline")
    page.path = path
    return page
