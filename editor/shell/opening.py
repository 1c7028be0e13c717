"""How maps and games get into the window: new, from a file, or from those that are shipped."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QMenu, QWidget

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.dialogs.files import ask_open_paths
from dampfross.editor.base.dialogs.questions import show_error
from dampfross.editor.base.page import Page
from dampfross.editor.base.plain_text import as_caption, shortened
from dampfross.editor.base.window import Window
from dampfross.editor.editing.dialogs.new_map import NewMapDialog
from dampfross.editor.shell.examples import example_maps, example_scenarios
from dampfross.engine.files import load
from dampfross.engine.files.disk import StrPath
from dampfross.engine.files.shipped import find_file, shipped_files
from dampfross.engine.game import GameRecord
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message, tr

_KEY = "files/recent"
_MOST = 10


class Opener(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._tabs = window, window.tabs
        self._noted: Path | None = None
        self.recent = RecentMenu(window.settings, window)
        self.recent.chosen.connect(self.open)
        self.shipped = QMenu(tr("Open an example"), window)
        self.shipped.aboutToShow.connect(self._list_shipped)
        self._tabs.changed.connect(self._note_file)
        window.commands.add(
            Command(
                "new",
                tr("New map…"),
                ALWAYS,
                self._ask_new,
                "new",
                "file-plus-outline",
                "Ctrl+N",
                summary=tr("A blank sheet"),
            ),
            Command(
                "open", tr("Open…"), ALWAYS, self._ask_open, "open", "folder-open-outline", "Ctrl+O"
            ),
        )

    def _ask_new(self, _: object) -> None:
        dialog = NewMapDialog(self._window)
        if dialog.ask():
            self._window.add_map(dialog.map())

    def _ask_open(self, _: object) -> None:
        self.open_all(ask_open_paths(self._window, self._window.settings, tr("Open a map or game")))

    def open_all(self, files: Iterable[StrPath]) -> None:
        for file in files:
            self.open(file)

    def open(self, file: StrPath, *, again: bool = False) -> Page | None:
        """Open a path or a shipped name. If that fails, say why and return None.

        A file that has a tab comes to the front, unless it is to be read `again`.
        """
        try:
            path = Path(find_file(file, shipped_files())).absolute()
            known = None if again else self.page_of(path)
            for importer in self._window.importers:
                if not known and importer.accepts(path):
                    return importer.open(path)
            # What is shipped opens as a copy, without a file to save to.
            own = None if _is_shipped(path) else path
            page = known or self.add(load(path), own)
        except DampfrossError as fault:
            name = shortened(Path(file).name, 80)
            show_error(self._window, tr("“{file}” cannot be opened.", file=name), fault)
            if not os.path.exists(file):  # noqa: PTH110 (it never raises)
                self.recent.remove(Path(file))
            return None
        self._tabs.setCurrentWidget(page)
        if own:
            self.recent.add(own)
        return page

    def page_of(self, path: Path) -> Page | None:
        return next((it for it in self._tabs.pages() if _same(it.file(), path)), None)

    def add(self, content: object, path: Path | None, *, as_scenario: bool = False) -> Page:
        """Give a tab to what a file held. Raises `DampfrossError` if there can be none."""
        if isinstance(content, Map):
            return self._window.add_map(content, path)
        if isinstance(content, GameRecord):
            return self._window.page_types["scenario" if as_scenario else "game"](content, path)
        raise DampfrossError(
            Message(
                "rules-file",
                "It holds house rules, not a map or a game. "
                "Open a map, then choose “House rules” in the Map menu.",
            )
        )

    def _list_shipped(self) -> None:
        if self.shipped.isEmpty():
            for group in (example_maps(), example_scenarios()):
                self.shipped.addSeparator()
                for path, title, _ in group:
                    self.shipped.addAction(as_caption(title), partial(self.open, path))

    def _note_file(self) -> None:
        file = self._tabs.page.file() if self._tabs.page else None
        if file and file != self._noted:
            self.recent.add(file)
        self._noted = file


def _is_shipped(path: Path) -> bool:
    return any(_same(it, path) for it in shipped_files().values())


def _same(one: Path | None, other: Path) -> bool:
    return one is not None and os.path.realpath(one) == os.path.realpath(other)


class RecentMenu(QMenu):
    chosen = Signal(object)
    changed = Signal()

    def __init__(self, settings: QSettings, parent: QWidget) -> None:
        super().__init__(tr("Open recent"), parent)
        self._settings = settings
        self.aboutToShow.connect(self._fill)
        self.setEnabled(bool(self.paths()))

    def paths(self) -> list[Path]:
        """The latest first."""
        stored = self._settings.value(_KEY, [], list)
        return [Path(str(it)) for it in stored] if isinstance(stored, list) else []

    def add(self, path: Path) -> None:
        path = path.absolute()
        self._store([path, *(it for it in self.paths() if it != path)][:_MOST])

    def remove(self, path: Path) -> None:
        self._store([it for it in self.paths() if it != path])

    def _store(self, paths: list[Path]) -> None:
        self._settings.setValue(_KEY, [str(path) for path in paths])
        self.setEnabled(bool(paths))
        self.changed.emit()

    def _fill(self) -> None:
        self.clear()
        for path in self.paths():
            title = f"{shortened(path.name, 60)} – {shortened(path.parent.name)}"
            self.addAction(as_caption(title), partial(self.chosen.emit, path))
        self.addSeparator()
        self.addAction(tr("Clear this list"), lambda: self._store([]))
