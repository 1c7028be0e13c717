"""All that a feature may know of the main window."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QSettings
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QWidget

from dampfross.editor.base.command import Actions
from dampfross.editor.base.page import Page
from dampfross.editor.base.tabs import Tabs
from dampfross.editor.base.worker import Workers
from dampfross.engine.files.disk import StrPath
from dampfross.engine.map import Map


class PanelType(NamedTuple):
    name: str
    """Of the panel's class. The settings know its dock by this name."""
    title: str
    place: Literal["top", "middle", "bottom", "left"]
    """Docks in one place are tabs. Those on the left begin closed; the others are on the right."""
    make: Callable[[Any], QWidget]
    """Given a map's page, when its panel is first seen."""


class Importer(NamedTuple):
    """Opens files that hold no map or game of the program's own."""

    accepts: Callable[[Path], bool]
    open: Callable[[Path], Page | None]


class Window(QMainWindow):
    """A feature's `install(window)` adds to `commands`, `panels`, `page_types` and `importers`."""

    settings: QSettings

    def __init__(self, workers: Workers) -> None:
        super().__init__()
        self.workers = workers
        self.tabs = Tabs(self)
        self.commands = Actions(self.tabs)
        self.panels: list[PanelType] = []
        self.page_types: dict[str, Callable[[Any, Path | None], Page]] = {}
        """By `Page.kind`, what gives a tab to such content and the file that it came from."""
        self.importers: list[Importer] = []

    @property
    def page(self) -> Page | None:
        """The page in front."""
        return self.tabs.page

    def add_map(self, map: Map, path: Path | None = None) -> Page:
        raise NotImplementedError

    def open_files(self, files: Iterable[StrPath]) -> None:
        """The user is told of those that cannot be opened."""
        raise NotImplementedError

    def open_panel(self, name: str) -> QWidget:
        """Show the front map's panel."""
        raise NotImplementedError

    def panel_opener(self, name: str) -> Callable[[Page], object]:
        """The handler of a command that only opens a panel."""
        return lambda _: self.open_panel(name)

    def closed_panels(self) -> list[QAction]:
        """The actions that would open them."""
        raise NotImplementedError

    def menu_actions(self) -> dict[str, list[QAction]]:
        """By the title of each menu, without those of its submenus."""
        raise NotImplementedError
