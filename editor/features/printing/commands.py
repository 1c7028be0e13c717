"""Print and Export in the window."""

from typing import TYPE_CHECKING

from dampfross.editor.base.command import Command
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.base.page import Page
    from dampfross.editor.features.printing.subject import Subject
    from dampfross.editor.shell.window import MainWindow


def commands() -> list[Command]:
    export = tr("Export as PDF, SVG or PNG…")
    return [
        Command("print", tr("Print…"), "printer-outline", ("Ctrl+P",), group="print"),
        Command("export", export, "file-export-outline", ("Ctrl+E",), group="print"),
    ]


def install(window: "MainWindow") -> None:
    window.commands.bind(
        print=lambda: _open(window, to_print=True),
        export=lambda: _open(window, to_print=False),
    )


def _open(window: "MainWindow", *, to_print: bool) -> None:
    from dampfross.editor.features.printing.dialog import PrintDialog

    if not (page := window.page):
        return
    page.settle()
    dialog = PrintDialog(window, window.settings, *_subject_of(page), to_print=to_print)
    if dialog.exec():
        _tell(page, dialog.outcome)
    dialog.deleteLater()


def _subject_of(page: "Page") -> tuple["Subject", int]:
    """What the page shows, and for a game after how many moves."""
    from dampfross.editor.features.play.game_page import GamePage
    from dampfross.editor.features.play.record_page import RecordPage
    from dampfross.editor.features.printing.subject import Subject
    from dampfross.engine.game import Game

    if not isinstance(page, RecordPage):
        return Subject.of_map(page.document.map if page.document else page.canvas.map), 0
    # A copy, since bots may play on behind the dialog.
    record = page.record()
    shown = len(page.play.shown.moves if isinstance(page, GamePage) else record.moves)
    return Subject.of_game(Game.from_record(record), record.name, record.notes), shown


def _tell(page: "Page", words: str) -> None:
    from dampfross.editor.base.notice import Notice

    (page.canvas.findChild(Notice) or Notice(page.canvas)).say(words)
