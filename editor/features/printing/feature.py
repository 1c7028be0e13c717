"""Print and Export in the window."""

from functools import partial
from typing import TYPE_CHECKING

from dampfross.editor.base.command import Command
from dampfross.editor.base.notice import Notice
from dampfross.editor.base.page import Page
from dampfross.editor.base.window import Window
from dampfross.editor.editing.map_page import DocumentPage, document_of
from dampfross.engine.game import Game
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.features.printing.subject import Subject


def install(window: Window) -> None:
    to_paper, to_file = partial(_open, window, True), partial(_open, window, False)
    export = tr("Export or send…")
    window.commands.add(
        Command("print", tr("Print…"), Page, to_paper, "print", "printer-outline", "Ctrl+P"),
        Command("export", export, Page, to_file, "print", "file-export-outline", "Ctrl+E"),
    )


def _open(window: Window, to_print: bool, page: Page) -> None:
    from dampfross.editor.features.printing.dialog import PrintDialog

    page.settle()
    subject, moves = _subject_of(page)
    verdicts = (
        it.verdict_on(subject.map) for it in window.tabs.pages() if isinstance(it, DocumentPage)
    )
    subject = subject._replace(verdict=next(filter(None, verdicts), ()))
    dialog = PrintDialog(window, window.settings, subject, moves, to_print=to_print)
    if dialog.exec():
        (page.canvas.findChild(Notice) or Notice(page.canvas)).say(dialog.outcome)
    dialog.deleteLater()


def _subject_of(page: Page) -> tuple["Subject", int]:
    """What the page shows, and for a game after how many moves."""
    from dampfross.editor.features.play.game_page import GamePage
    from dampfross.editor.features.play.record_page import RecordPage
    from dampfross.editor.features.printing.subject import Subject

    if not isinstance(page, RecordPage):
        document = document_of(page)
        return Subject.of_map(document.map if document else page.canvas.map), 0
    # A copy, since bots may play on behind the dialog.
    record = page.record()
    shown = len(page.play.shown.moves if isinstance(page, GamePage) else record.moves)
    return Subject.of_game(Game.from_record(record), record.name, record.notes), shown
