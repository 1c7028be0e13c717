"""The work in a tab, whether that is a map, a game or a scenario."""

from typing import TYPE_CHECKING, TypeAlias, cast

from dampfross.editor.base.page import Page
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.game import GameRecord
from dampfross.engine.map import Map

if TYPE_CHECKING:
    from dampfross.editor.features.play.record_page import RecordPage
    from dampfross.editor.features.tracing.tracer import Tracer

Content: TypeAlias = Map | GameRecord


def content_of(page: Page) -> Content | None:
    """What saving would write."""
    if isinstance(page, MapPage):
        return page.document.map
    game = _game(page)
    return game.record() if game else None


def is_scenario(page: Page) -> bool:
    return page.inherits("ScenarioPage")


def tracer_of(page: Page) -> "Tracer | None":
    return page.tracer() if isinstance(page, MapPage) and page.document.map.underlay else None


def mark_unsaved(page: Page) -> None:
    """No file holds what the page shows, however much is undone."""
    if game := _game(page):
        game.saved = None
    if page.undo_stack:
        page.undo_stack.resetClean()
    page.changed.emit()


def leave_file(page: Page) -> None:
    """Turn the page into an unsaved copy, so that saving asks where."""
    if isinstance(page, MapPage):
        page.document.path = None
    elif game := _game(page):
        game.path = None
    mark_unsaved(page)


def _game(page: Page) -> "RecordPage | None":
    # By name, because the game's code is loaded only when it is first needed.
    return cast("RecordPage", page) if page.inherits("RecordPage") else None
