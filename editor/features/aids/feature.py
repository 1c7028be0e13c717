"""The commands and panels of the designer's aids."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from dampfross.editor.base.command import Command
from dampfross.editor.base.window import PanelType, Window
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.features.aids.cost_overlay import CostOverlay


def install(window: Window) -> None:
    overlays: dict[MapPage, CostOverlay] = {}

    def toggle_costs(page: MapPage) -> None:
        from dampfross.editor.features.aids.cost_overlay import CostOverlay

        if page not in overlays:
            overlays[page] = CostOverlay(page)
            overlays[page].toggled.connect(window.commands.refresh)
        overlays[page].toggle()

    window.tabs.closing.connect(lambda page: overlays.pop(page, None))
    window.panels += [
        PanelType("FactsPanel", tr("Facts"), "bottom", _facts_panel),
        PanelType("CitiesPanel", tr("Cities"), "left", _cities_panel),
    ]
    cities, facts = window.panel_opener("CitiesPanel"), window.panel_opener("FactsPanel")
    window.commands.add(
        Command("city_table", tr("Table of cities"), MapPage, cities, "aids", "table-large"),
        Command("number_cities", tr("Number the cities…"), MapPage, _number, "aids", "numeric"),
        Command("facts", tr("Facts about the map"), MapPage, facts, "aids", "chart-box-outline"),
        Command(
            "costs",
            tr("Building costs from a city"),
            MapPage,
            toggle_costs,
            "aids",
            "radar",
            "Shift+M",
            checked=lambda page: page in overlays and overlays[page].is_on,
        ),
    )


def _facts_panel(page: MapPage) -> QWidget:
    from dampfross.editor.features.aids.facts_panel import FactsPanel

    return FactsPanel(page)


def _cities_panel(page: MapPage) -> QWidget:
    from dampfross.editor.features.aids.cities_panel import CitiesPanel

    return CitiesPanel(page)


def _number(page: MapPage) -> None:
    from dampfross.editor.features.aids.numbering_dialog import number_the_cities

    number_the_cities(page)
