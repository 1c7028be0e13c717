"""The panel of special runs, which also opens at a problem with one of them."""

from dampfross.editor.base.command import Command
from dampfross.editor.base.page import Page
from dampfross.editor.base.window import PanelType, Window
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.features.special_runs.panel import SpecialRunsPanel
from dampfross.engine.checks import Problem
from dampfross.engine.messages import tr

_PANEL = "SpecialRunsPanel"


def install(window: Window) -> None:
    def watch(page: Page) -> None:
        if isinstance(page, MapPage):
            page.problem_shown.connect(follow)

    def follow(problem: Problem) -> None:
        if problem.pointer[:1] == ("special_runs",):
            match window.open_panel(_PANEL), problem.pointer:
                case SpecialRunsPanel() as panel, (_, "table", int(row), *_):
                    panel.choose_row(row)

    title, show = tr("Special runs"), window.panel_opener(_PANEL)
    window.panels.append(PanelType(_PANEL, title, "left", SpecialRunsPanel))
    window.commands.add(
        Command("special_runs", title, MapPage, show, "map", "dice-multiple-outline")
    )
    window.tabs.added.connect(watch)
