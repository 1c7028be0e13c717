"""The commands and panels for drawing a map."""

from collections.abc import Callable
from functools import partial

from dampfross.editor.base.command import Command
from dampfross.editor.base.window import PanelType, Window
from dampfross.editor.editing.dialogs.details import DetailsDialog
from dampfross.editor.editing.dialogs.naming import NamingDialog
from dampfross.editor.editing.dialogs.starts import StartsDialog
from dampfross.editor.editing.dialogs.terrains import TerrainsDialog
from dampfross.editor.editing.document import areas, items
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.panels.minimap import MinimapPanel
from dampfross.editor.editing.panels.numbers import NumbersPanel
from dampfross.editor.editing.panels.options import TERRAIN_KEYS
from dampfross.editor.editing.panels.problems import ProblemsPanel
from dampfross.editor.editing.panels.tool import ToolPanel
from dampfross.editor.editing.tools.catalogue import ToolEntry, tool_groups
from dampfross.editor.editing.tools.choices import Picking
from dampfross.engine.map import City, Map
from dampfross.engine.map.edits.painting import paintable_terrains
from dampfross.engine.messages import tr


def install(window: Window) -> None:
    window.panels += [
        PanelType("ToolPanel", tr("Tool"), "top", lambda page: ToolPanel(page, window.commands)),
        PanelType("NumbersPanel", tr("Key numbers"), "middle", NumbersPanel),
        PanelType("MinimapPanel", tr("Minimap"), "middle", MinimapPanel),
        PanelType("ProblemsPanel", tr("Problems"), "bottom", ProblemsPanel),
    ]
    details = partial(_ask, DetailsDialog, tr("Change name, author or notes"))
    terrains = partial(_ask, TerrainsDialog, tr("Change terrains"))
    starts = partial(_ask, StartsDialog, tr("Change players and starts"))
    naming = partial(_ask, NamingDialog, tr("Change hex names"))
    smaller, larger = partial(_resize_brush, -1), partial(_resize_brush, 1)
    window.commands.add(
        Command(
            "rename",
            tr("Rename"),
            MapPage,
            _rename,
            "item",
            "rename-box",
            "F2",
            enabled=lambda page: page.tool.chosen is not None,
        ),
        Command(
            "delete",
            tr("Delete"),
            MapPage,
            _delete,
            "item",
            "delete-outline",
            "Del Ctrl+Backspace",
            enabled=lambda page: page.tool.chosen is not None or bool(page.document.area),
            page_only=True,
        ),
        Command(
            "start",
            tr("Start city"),
            MapPage,
            lambda page: items.toggle_start(page.document),
            "item",
            keys="S",
            enabled=lambda page: _chosen_city(page) is not None,
            checked=lambda page: bool((city := _chosen_city(page)) and city.start),
        ),
        Command(
            "details", tr("Name, author and notes…"), MapPage, details, "map", "card-text-outline"
        ),
        Command("terrains", tr("Terrains…"), MapPage, terrains, "map", "palette-outline"),
        Command(
            "starts", tr("Players and starts…"), MapPage, starts, "map", "account-group-outline"
        ),
        Command("naming", tr("Hex names…"), MapPage, naming, "map", "alphabetical-variant"),
        Command("smaller", tr("Smaller brush"), MapPage, smaller, "brush", keys="J ["),
        Command("larger", tr("Larger brush"), MapPage, larger, "brush", keys="K ]"),
    )
    for index, group in enumerate(tool_groups()):
        window.commands.add(*(_tool_command(it, index > 0 and it is group[0]) for it in group))
    for n in TERRAIN_KEYS:
        choose = partial(_choose_terrain, n - 1)
        window.commands.add(
            Command(f"terrain_{n}", tr("Terrain {n}", n=n), MapPage, choose, keys=str(n))
        )


def _tool_command(tool: ToolEntry, separated: bool) -> Command[MapPage]:
    def choose(page: MapPage) -> None:
        page.choices.choose_tool(tool.name)
        if "picking" in tool.options:
            page.choices.choose_picking(Picking.RECTANGLE)

    def in_use(page: MapPage) -> bool:
        # No tool is at hand while the pins of a picture are moved.
        return page.choices.tool == tool.name and page.canvas.tool is page.tool

    return Command(
        tool.name,
        tool.title,
        MapPage,
        choose,
        "tools",
        tool.icon,
        tool.key,
        checked=in_use,
        separated=separated,
    )


def _chosen_city(page: MapPage) -> City | None:
    index = page.tool.chosen if page.tool.kind is ItemType.CITY else None
    return None if index is None else page.document.map.cities[index]


def _resize_brush(change: int, page: MapPage) -> None:
    page.choices.choose_radius(page.choices.radius + change)


def _choose_terrain(index: int, page: MapPage) -> None:
    terrains = paintable_terrains(page.document.map)
    if index < len(terrains):
        page.choices.choose_terrain(terrains[index])


def _delete(page: MapPage) -> None:
    if page.tool.chosen is None:
        areas.clear_area(page.document, tr("Delete selection"))
    else:
        items.remove_selected(page.document)


def _rename(page: MapPage) -> None:
    page.settle()
    page.tool.rename()


def _ask(
    make: Callable[[MapPage, Map], DetailsDialog | TerrainsDialog | StartsDialog | NamingDialog],
    step: str,
    page: MapPage,
) -> None:
    page.settle()
    dialog = make(page, page.document.map)
    known = {it.symbol for it in paintable_terrains(page.document.map)}
    if dialog.ask() and page.document.edit(step, dialog.apply):
        for terrain in paintable_terrains(page.document.map):
            if terrain.symbol not in known:
                page.choices.choose_terrain(terrain)
