"""The lab's command in the window."""

from typing import TYPE_CHECKING

from dampfross.editor.base.command import Command
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.shell.window import MainWindow


def commands() -> list[Command]:
    return [Command("lab", tr("Play-test lab"), "flask-outline", ("F6",), group="lab")]


def install(window: "MainWindow") -> None:
    window.commands.bind(lab=lambda: _open_lab(window))


def _open_lab(window: "MainWindow") -> None:
    """Show the lab of the map in front, or start its games if it is in front itself."""
    from dampfross.editor.editing.map_page import MapPage
    from dampfross.editor.features.lab.page import LabPage
    from dampfross.editor.features.play import commands as playing
    from dampfross.editor.shell.recovery.work import mark_unsaved
    from dampfross.engine.game import GameRecord

    front = window.page
    if isinstance(front, LabPage):
        front.start_or_stop()
        return
    if front and not front.document:
        playing.play_or_return(window)  # A game from a file: its board becomes a map.
    document = window.page.document if window.page else None
    if not document:
        return

    def open_game(record: GameRecord) -> None:
        game = playing.open_game(window, record)
        game.document = document

    def keep_edit() -> None:
        """The map's tab may have been closed meanwhile."""
        pages = window.tabs.pages()
        if not any(isinstance(it, MapPage) and it.document is document for it in pages):
            mark_unsaved(window.add_map(document.map))

    labs = (it for it in window.tabs.pages() if isinstance(it, LabPage))
    if lab := next((it for it in labs if it.document is document), None):
        window.tabs.setCurrentWidget(lab)
    else:
        lab = LabPage(document, window.workers, window.settings)
        lab.edited.connect(keep_edit)
        lab.handouts.game_ready.connect(open_game)
        window.tabs.add(lab, "flask-outline")
