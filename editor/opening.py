"""How maps and games get into the window: new, from a file, or from those that are shipped."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from dampfross.editor import playing
from dampfross.editor.dialogs.files import ask_open_paths
from dampfross.editor.dialogs.new_map import NewMapDialog, blank_sheet
from dampfross.editor.dialogs.questions import show_error
from dampfross.editor.map_page import MapPage
from dampfross.editor.page import Page
from dampfross.editor.plain_text import as_caption, shortened
from dampfross.editor.recent import RecentMenu
from dampfross.engine.files import load, shipped_maps, shipped_scenarios
from dampfross.engine.files.disk import StrPath
from dampfross.engine.files.shipped import find_file, shipped_files
from dampfross.engine.game import GameRecord
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message, tr

if TYPE_CHECKING:
    from dampfross.editor.window import MainWindow


class Opener(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._tabs = window, window.tabs
        self._stand_in: MapPage | None = None
        """The blank sheet of a window that was given nothing to open."""
        self._noted: Path | None = None
        self.recent = RecentMenu(window.settings, window)
        self.recent.chosen.connect(self.open)
        self.shipped = QMenu(tr("Open an example"), window)
        for group in (shipped_maps(), shipped_scenarios()):
            self.shipped.addSeparator()
            for name, path in group.items():
                self.shipped.addAction(as_caption(name), partial(self.open, path))
        self._tabs.changed.connect(self._note_file)

    def begin_with(self, files: Iterable[StrPath]) -> None:
        """Show the window with these files, or with a blank sheet if none opens."""
        self._window.show()
        for file in files:
            self.open(file)
        if not self._tabs.count():
            self._stand_in = self._window.add_map(blank_sheet())

    def ask_new(self) -> None:
        dialog = NewMapDialog(self._window)
        if dialog.ask():
            self._window.add_map(dialog.map())
            self._drop_stand_in()

    def ask_open(self) -> None:
        for path in ask_open_paths(self._window, self._window.settings, tr("Open a map or game")):
            self.open(path)

    def open(self, file: StrPath) -> Page | None:
        """Open a path or a shipped name. If that fails, say why and return None."""
        try:
            path = Path(find_file(file, shipped_files())).absolute()
            page = next((it for it in self._tabs.pages() if _same(it.file(), path)), None)
            page = page or self._add(path)
        except DampfrossError as fault:
            name = shortened(Path(file).name, 80)
            show_error(self._window, tr("“{file}” cannot be opened.", file=name), fault)
            return None
        self._tabs.setCurrentWidget(page)
        if not _is_shipped(path):
            self.recent.add(path)
        self._drop_stand_in()
        return page

    def _add(self, path: Path) -> Page:
        content = load(path)
        # What is shipped opens as a copy, without a file to save to.
        own = None if _is_shipped(path) else path
        if isinstance(content, Map):
            return self._window.add_map(content, own)
        if isinstance(content, GameRecord):
            return playing.open_game(self._window, content, own)
        raise DampfrossError(
            Message(
                "rules-file",
                "It holds house rules, not a map or a game. "
                "Open a map, then choose “House rules” in the Map menu.",
            )
        )

    def _drop_stand_in(self) -> None:
        page, self._stand_in = self._stand_in, None
        if page and page in self._tabs.pages() and page is not self._tabs.page:
            untouched = not page.document.undo_stack.count() and not page.file()
            if untouched:
                self._tabs.remove(page)

    def _note_file(self) -> None:
        file = self._tabs.page.file() if self._tabs.page else None
        if file and file != self._noted:
            self.recent.add(file)
        self._noted = file


def _is_shipped(path: Path) -> bool:
    return any(_same(it, path) for it in shipped_files().values())


def _same(one: Path | None, other: Path) -> bool:
    return one is not None and os.path.realpath(one) == os.path.realpath(other)
