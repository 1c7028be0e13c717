"""The docks around the board. Each shows the front map's own panel."""

from typing import NamedTuple, TypeVar

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu, QStackedWidget, QToolBar, QWidget

from dampfross.editor.map_page import MapPage
from dampfross.editor.page import Page
from dampfross.editor.panels.base import Panel
from dampfross.editor.panels.numbers import NumbersPanel
from dampfross.editor.panels.problems import ProblemsPanel
from dampfross.editor.panels.special_runs import SpecialRunsPanel
from dampfross.editor.panels.tool import ToolPanel
from dampfross.editor.tracing.panel import TracingPanel
from dampfross.engine.checks import Problem
from dampfross.engine.messages import tr

AnyPanel = TypeVar("AnyPanel", bound=Panel)

_WIDTH = 320


class _Entry(NamedTuple):
    panel: type[Panel]
    title: str
    height: int | None
    """At first, in the column on the right. A dock without one waits on the left, closed."""


def _entries() -> list[_Entry]:
    return [
        _Entry(ToolPanel, tr("Tool"), 185),
        _Entry(NumbersPanel, tr("Key numbers"), 235),
        _Entry(ProblemsPanel, tr("Problems"), 240),
        _Entry(SpecialRunsPanel, tr("Special runs"), None),
        _Entry(TracingPanel, tr("Trace a picture"), None),
    ]


class Dock(QDockWidget):
    def __init__(self, entry: _Entry) -> None:
        super().__init__(entry.title)
        self.setObjectName(entry.panel.__name__)
        self._kind = entry.panel
        self._panels: dict[Page, Panel] = {}
        self.stack = QStackedWidget()
        self.setWidget(self.stack)

    def show_page(self, page: MapPage) -> Panel | None:
        """Return the panel if it is new."""
        new = None
        if page not in self._panels:
            new = self._panels[page] = self._kind(page)
            self.stack.addWidget(new)
        self.stack.setCurrentWidget(self._panels[page])
        return new

    def forget(self, page: Page) -> None:
        if panel := self._panels.pop(page, None):
            self.stack.removeWidget(panel)
            panel.deleteLater()


class Docks:
    """They and the bar of tools are there only while a map is in front."""

    def __init__(self, window: QMainWindow, tool_bar: QToolBar) -> None:
        self._window, self._tool_bar = window, tool_bar
        self._docks = {entry.panel: Dock(entry) for entry in _entries()}
        self._put_away: QByteArray | None = None
        """How they were arranged, while they are hidden."""
        self.menu = QMenu(tr("Panels"), window)
        for entry in _entries():
            dock, areas = self._docks[entry.panel], Qt.DockWidgetArea
            area = areas.RightDockWidgetArea if entry.height else areas.LeftDockWidgetArea
            window.addDockWidget(area, dock)
            dock.setVisible(entry.height is not None)
            self.menu.addAction(dock.toggleViewAction())
        heights = {self._docks[it.panel]: it.height for it in _entries() if it.height}
        docks = list[QDockWidget](heights)
        window.resizeDocks(docks, list(heights.values()), Qt.Orientation.Vertical)
        window.resizeDocks(docks, [_WIDTH] * len(docks), Qt.Orientation.Horizontal)

    def panel(self, kind: type[AnyPanel]) -> AnyPanel:
        """The front map's panel of this kind."""
        panel = self._docks[kind].stack.currentWidget()
        assert isinstance(panel, kind)
        return panel

    def open(self, kind: type[AnyPanel]) -> AnyPanel:
        self._docks[kind].show()
        self._docks[kind].raise_()
        return self.panel(kind)

    def show_page(self, page: MapPage | None) -> None:
        self.menu.setEnabled(page is not None)
        if page is None:
            self._hide()
            return
        for dock in self._docks.values():
            if isinstance(new := dock.show_page(page), ProblemsPanel):
                new.jumped.connect(self._follow)
        if self._put_away is not None:
            self._window.restoreState(self._put_away)
            self._put_away = None

    def forget(self, page: Page) -> None:
        for dock in self._docks.values():
            dock.forget(page)

    def _hide(self) -> None:
        if self._put_away is None:
            self._put_away = self._window.saveState()
            parts: list[QWidget] = [self._tool_bar, *self._docks.values()]
            for part in parts:
                part.hide()

    def _follow(self, problem: Problem) -> None:
        match problem.pointer:
            case ("special_runs", "table", int(row), *_):
                self.open(SpecialRunsPanel).choose_row(row)
            case ("special_runs", *_):
                self.open(SpecialRunsPanel)
