"""The docks around the board. Each shows the front map's own panel."""

from typing import TypeVar

from PySide6.QtCore import QByteArray, QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QDockWidget,
    QMenu,
    QStackedWidget,
    QTabBar,
    QToolBar,
    QWidget,
)

from dampfross.editor.base.command import Command
from dampfross.editor.base.page import Page
from dampfross.editor.base.screen import Scroller, is_screen_low
from dampfross.editor.base.window import PanelType, Window
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.base import Panel
from dampfross.engine.messages import tr

AnyPanel = TypeVar("AnyPanel", bound=Panel)

_WIDTH = 320
_HEIGHTS = {"top": 185, "middle": 245, "bottom": 240}
_SETTING = "window/docks"
_OWN_CHILDREN = Qt.FindChildOption.FindDirectChildrenOnly


class Dock(QDockWidget):
    """Makes a map's panel only when it is seen or asked for."""

    def __init__(self, entry: PanelType) -> None:
        super().__init__(entry.title)
        self.setObjectName(entry.name)
        self.entry = entry
        self._page: MapPage | None = None
        self._panels: dict[Page, QWidget] = {}
        self._seen = False
        self._stack = QStackedWidget()
        self.setWidget(Scroller(self._stack))
        self.visibilityChanged.connect(self.set_seen)

    def panel(self) -> QWidget:
        assert self._page is not None
        if self._page not in self._panels:
            panel = self._panels[self._page] = self.entry.make(self._page)
            self._stack.addWidget(panel)
            panel.hide()
        return self._panels[self._page]

    def show_page(self, page: MapPage | None) -> None:
        self._page = page
        self.set_seen(self._seen)

    def set_seen(self, seen: bool) -> None:
        """Qt counts a dock behind another's tab as visible, so its panel is hidden here."""
        self._seen = seen
        if seen and self._page:
            self._stack.setCurrentWidget(self.panel())
            self.panel().show()
        elif current := self._stack.currentWidget():
            current.hide()

    def forget(self, page: Page) -> None:
        if panel := self._panels.pop(page, None):
            self._stack.removeWidget(panel)
            panel.deleteLater()


class Docks(QObject):
    """They and the bar of tools are there only while a map is in front."""

    def __init__(self, window: Window, tool_bar: QToolBar) -> None:
        super().__init__(window)
        self._window, self._tool_bar = window, tool_bar
        self._docks = {entry.name: Dock(entry) for entry in window.panels}
        self._put_away: list[QByteArray] = []
        """While they are hidden, the arrangements to restore, one over the other."""
        self.menu = QMenu(tr("Panels"), window)
        self.menu.addActions([dock.toggleViewAction() for dock in self._docks.values()])
        title = tr("Reset the panels")
        window.commands.add(
            Command(
                "reset_panels", title, MapPage, lambda _: self.reset(), "panels", separated=True
            )
        )
        self.reset()
        self._hide()
        # A dock that the last run's arrangement does not know keeps its usual place.
        if isinstance(stored := window.settings.value(_SETTING), QByteArray):
            self._put_away.append(stored)
        window.installEventFilter(self)

    def reset(self) -> None:
        """Put every dock where it was at first."""
        areas, first = Qt.DockWidgetArea, dict[str, QDockWidget]()
        for dock in self._docks.values():
            dock.setFloating(False)
            self._window.removeDockWidget(dock)
        is_low = is_screen_low(self._window)
        for dock in self._docks.values():
            # A low screen has room for one panel on the right, not for three.
            place = "top" if is_low and dock.entry.place != "left" else dock.entry.place
            if first.setdefault(place, dock) is dock:
                area = areas.LeftDockWidgetArea if place == "left" else areas.RightDockWidgetArea
                self._window.addDockWidget(area, dock)
            else:
                self._window.tabifyDockWidget(first[place], dock)
        for dock in self._docks.values():
            dock.setVisible(dock.entry.place != "left")
        heights = {first[place]: height for place, height in _HEIGHTS.items() if place in first}
        column = list(heights)
        for front in column:
            front.raise_()
        self._window.resizeDocks(column, list(heights.values()), Qt.Orientation.Vertical)
        self._window.resizeDocks(column, [_WIDTH] * len(column), Qt.Orientation.Horizontal)

    def panel(self, kind: type[AnyPanel]) -> AnyPanel:
        """The front map's panel of this kind."""
        panel = self._docks[kind.__name__].panel()
        assert isinstance(panel, kind)
        return panel

    def open(self, kind: type[AnyPanel]) -> AnyPanel:
        self.open_named(kind.__name__)
        return self.panel(kind)

    def open_named(self, name: str) -> QWidget:
        """Like `open`, for those who have not imported the panel's class."""
        dock = self._docks[name]
        dock.show()
        dock.raise_()
        dock.set_seen(True)
        return dock.panel()

    def closed(self) -> list[QAction]:
        actions = (dock.toggleViewAction() for dock in self._docks.values())
        return [it for it in actions if self.menu.isEnabled() and not it.isChecked()]

    def show_page(self, page: MapPage | None) -> None:
        self.menu.setEnabled(page is not None)
        if page is None:
            self._hide()
        else:
            self._bring_back()
        for dock in self._docks.values():
            dock.show_page(page)

    def forget(self, page: Page) -> None:
        for dock in self._docks.values():
            dock.forget(page)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            state = self._put_away[-1] if self._put_away else self._window.saveState()
            self._window.settings.setValue(_SETTING, state)
        return False

    def _hide(self) -> None:
        if not self._put_away:
            self._put_away = [self._window.saveState()]
            parts: list[QWidget] = [self._tool_bar, *self._docks.values()]
            for part in parts:
                part.hide()

    def _bring_back(self) -> None:
        while self._put_away:
            # Qt makes new tab bars, and shows the old ones until it gets round to deleting them.
            for bar in self._window.findChildren(QTabBar, options=_OWN_CHILDREN):
                bar.hide()
            self._window.restoreState(self._put_away.pop(0))
