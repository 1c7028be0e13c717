"""The commands of the designer's aids."""

from typing import TYPE_CHECKING

from dampfross.editor.base.command import Command
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.features.aids.cost_overlay import CostOverlay
    from dampfross.editor.shell.window import MainWindow


def commands() -> list[Command]:
    def aid(name: str, title: str, icon: str, *keys: str, checkable: bool = False) -> Command:
        return Command(name, title, icon, keys, "map", checkable, "aids")

    return [
        aid("city_table", tr("Table of cities"), "table-large"),
        aid("number_cities", tr("Number the cities…"), "numeric"),
        aid("facts", tr("Facts about the map"), "chart-box-outline"),
        aid("costs", tr("Building costs from a city"), "radar", "Shift+M", checkable=True),
        aid("tracing", tr("Trace a picture"), "image-outline"),
        Command("reset_panels", tr("Reset the panels"), needs="map"),
    ]


def install(window: "MainWindow") -> None:
    docks, costs = window.docks, window.commands["costs"]
    docks.remember_in(window.settings)
    docks.menu.addSeparator()
    docks.menu.addAction(window.commands["reset_panels"])
    overlays: dict[object, CostOverlay] = {}

    def front() -> MapPage:
        assert isinstance(window.page, MapPage)
        return window.page

    def tick_costs() -> None:
        costs.setChecked(window.page in overlays and overlays[window.page].is_on)

    def toggle_costs() -> None:
        from dampfross.editor.features.aids.cost_overlay import CostOverlay

        if front() not in overlays:
            overlays[front()] = CostOverlay(front())
            overlays[front()].toggled.connect(tick_costs)
        overlays[front()].toggle()

    window.tabs.switched.connect(tick_costs)
    window.tabs.closing.connect(lambda page: overlays.pop(page, None))
    window.commands.bind(
        city_table=lambda: docks.open_named("CitiesPanel"),
        number_cities=lambda: number_the_cities(front()),
        facts=lambda: docks.open_named("FactsPanel"),
        costs=toggle_costs,
        tracing=lambda: docks.open_named("TracingPanel"),
        reset_panels=docks.reset,
    )


def number_the_cities(page: MapPage) -> None:
    from dampfross.editor.features.aids.numbering_dialog import NumberingDialog

    page.settle()
    if not page.document.map.cities:
        page.notice.say(tr("Place some cities first."))
        return
    dialog = NumberingDialog(page, page.document.map, page.document.territory)
    if dialog.ask():
        page.document.edit(tr("Number the cities"), lambda map: dialog.numbered)
