"""The command that opens a map's balance."""

from functools import partial

from dampfross.editor.base.command import Command
from dampfross.editor.base.page import Page
from dampfross.editor.base.window import Window
from dampfross.editor.editing.map_page import MapPage, document_of
from dampfross.editor.features.play.feature import return_to_map
from dampfross.engine.messages import tr


def install(window: Window) -> None:
    show = partial(_open_balance, window)
    window.commands.add(
        Command("balance", tr("Balance"), Page, show, "play", "scale-balance", "F7")
    )


def _open_balance(window: Window, front: Page) -> None:
    """Show the balance of the map in front, or start its search if it is in front itself."""
    from dampfross.editor.features.balance.page import BalancePage

    if isinstance(front, BalancePage):
        front.start_or_stop()
        return
    if not document_of(front):
        return_to_map(window, front)  # A game from a file: its board becomes a map.
    if not (document := document_of(window.page)):
        return

    def pages_of(kind: type[BalancePage | MapPage]) -> list[Page]:
        return [
            it for it in window.tabs.pages() if isinstance(it, kind) and it.document is document
        ]

    def keep_edit() -> None:
        """The map's tab may have been closed meanwhile."""
        if not pages_of(MapPage):
            window.add_map(document.map).mark_unsaved()

    if pages := pages_of(BalancePage):
        window.tabs.setCurrentWidget(pages[0])
        return
    page = BalancePage(document, window.settings)
    page.edited.connect(keep_edit)
    window.tabs.add(page, "scale-balance")
