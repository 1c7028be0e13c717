"""The main window, which puts the parts together."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDropEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from dampfross.editor import PRODUCT
from dampfross.editor.base.keyboards import OtherKeyboards
from dampfross.editor.base.plain_text import shortened
from dampfross.editor.base.screen import resize_within_screen
from dampfross.editor.base.user_folders import user_settings
from dampfross.editor.base.window import Window
from dampfross.editor.base.worker import Workers
from dampfross.editor.editing import commands as editing
from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.problems import ProblemsPanel
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.editor.editing.tools.choices import ToolChoices
from dampfross.editor.shell import menus
from dampfross.editor.shell.commands import PageCommands
from dampfross.editor.shell.docks import Docks
from dampfross.editor.shell.features import FEATURES
from dampfross.editor.shell.language_menu import LanguageMenu
from dampfross.editor.shell.layers import LayersMenu
from dampfross.editor.shell.opening import Opener
from dampfross.editor.shell.recovery.recovery import Recovery
from dampfross.editor.shell.status import StatusBar
from dampfross.editor.shell.welcome.page import WelcomePage
from dampfross.editor.shell.wheel import guard_fields_from_the_wheel
from dampfross.engine.files.disk import StrPath
from dampfross.engine.map import Map

_SIZE = QSize(1360, 860)
_GEOMETRY = "window/geometry"


class MainWindow(Window):
    """It begins without pages. `settings` are the user's own unless others are given."""

    def __init__(self, workers: Workers, settings: QSettings | None = None) -> None:
        guard_fields_from_the_wheel()
        super().__init__(workers)
        OtherKeyboards(self)
        self.settings = settings or user_settings(self)
        self.choices = ToolChoices(self)
        self.status = StatusBar(self.tabs)
        self.setStatusBar(self.status)
        self.opener = Opener(self)
        self.welcome = WelcomePage(self.commands, self.opener, workers.checks)
        self._middle = QStackedWidget()
        self._middle.addWidget(self.welcome)
        self._middle.addWidget(self.tabs)
        self.setCentralWidget(self._middle)
        PageCommands(self)
        self.recovery = Recovery(self, self.opener, self.status)
        self.layers = LayersMenu(self)
        self.status.insertPermanentWidget(1, self.layers.reminder)
        for install in (editing.install, *FEATURES):
            install(self)
        menus.add_main_bar(self)
        tools = menus.add_tool_bar(self)
        tools.visibilityChanged.connect(
            lambda shown: self.tabs.indent(0 if shown else tools.sizeHint().width())
        )
        self.docks = Docks(self, tools)
        self.languages = LanguageMenu(self)
        submenus = {"recent": self.opener.recent, "shipped": self.opener.shipped}
        submenus |= {"layers": self.layers, "panels": self.docks.menu, "language": self.languages}
        self._menu_actions = menus.add_menus(self, submenus)
        self.status.problems_wanted.connect(lambda: self.docks.open(ProblemsPanel))
        self.tabs.switched.connect(self._switch)
        self.tabs.changed.connect(self._show_title)
        self.tabs.closing.connect(self.docks.forget)
        resize_within_screen(self, _SIZE)
        if isinstance(geometry := self.settings.value(_GEOMETRY), QByteArray):
            self.restoreGeometry(geometry)
        self.setAcceptDrops(True)
        self.layers.apply()
        self._switch()
        self._show_title()

    def begin_with(self, files: Iterable[StrPath]) -> None:
        """Show the window with these files, and offer what an earlier run left unsaved."""
        if files := list(files):
            self._middle.setCurrentWidget(self.tabs)  # Spares filling the welcome page.
        self.show()
        self.opener.open_all(files)
        self._show_middle()
        self.recovery.offer()

    def add_map(self, map: Map, path: Path | None = None) -> MapPage:
        page = MapPage(MapDocument(map, path, self.workers), self.choices, self.settings)
        page.menu_wanted.connect(lambda: menus.show_context_menu(self, page))
        page.name_box.tabbed.connect(self._go_on_to_numbers)
        self.tabs.add(page, "map-outline")
        return page

    def open_files(self, files: Iterable[StrPath]) -> None:
        self.opener.open_all(files)

    def open_panel(self, name: str) -> QWidget:
        return self.docks.open_named(name)

    def closed_panels(self) -> list[QAction]:
        return self.docks.closed()

    def menu_actions(self) -> dict[str, list[QAction]]:
        return self._menu_actions

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            # A widget with a style sheet keeps the old theme's colours until the sheet is set anew.
            for widget in self.findChildren(QWidget):
                if sheet := widget.styleSheet():
                    widget.setStyleSheet(sheet)

    def closeEvent(self, event: QCloseEvent) -> None:
        event.ignore()  # It comes accepted, and would stay so after an exception.
        if self.tabs.close_all():
            self.leave()
            event.accept()

    def leave(self) -> None:
        """The program ends. Unsaved work that is still open is left to be recovered."""
        self.settings.setValue(_GEOMETRY, self.saveGeometry())
        self.recovery.autosaver.close()
        for page in self.tabs.pages():
            self.tabs.remove(page)

    def dragEnterEvent(self, event: QDropEvent) -> None:
        if _files_in(event.mimeData()):
            # If it were a move, the file manager might delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragEnterEvent(event)
        files = _files_in(event.mimeData())
        # The program that they came from waits until this returns, and opening may ask something.
        QTimer.singleShot(0, self, lambda: self.opener.open_all(files))

    def _go_on_to_numbers(self) -> None:
        if isinstance(self.page, MapPage) and self.page.document.chosen(ItemType.CITY) is not None:
            self.docks.open(ToolPanel).type_numbers()

    def _switch(self) -> None:
        page = self.page
        self._show_middle()
        self.docks.show_page(page if isinstance(page, MapPage) else None)

    def _show_middle(self) -> None:
        self._middle.setCurrentWidget(self.tabs if self.page else self.welcome)
        self._middle.updateGeometry()  # Before the docks come back and ask how much room there is.

    def _show_title(self) -> None:
        parts = [PRODUCT]
        if page := self.page:
            file, mark = page.file(), "• " if page.is_modified() else ""
            parts[:0] = [mark + shortened(page.title(), 80), *([file.name] if file else [])]
        # Qt takes “[*]” for the place of its own modified mark, and “[*][*]” for “[*]”.
        self.setWindowTitle(" – ".join(parts).replace("[*]", "[*][*]"))


def _files_in(data: QMimeData) -> list[str]:
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()]
