"""The commands for the selection, the clipboard and the size of the sheet."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dampfross.editor.base.command import Command
from dampfross.editor.editing.document import items
from dampfross.editor.editing.document.selection import Kind
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.tools.board_shaper import take_off
from dampfross.editor.editing.tools.choices import Picking
from dampfross.editor.features.reshaping import clipboard, sheet
from dampfross.engine.map.areas import Area
from dampfross.engine.map.motion import Turn
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.shell.window import MainWindow

TURNS = {
    "turn_left": Turn.LEFT,
    "turn_right": Turn.RIGHT,
    "flip_across": Turn.LEFT_TO_RIGHT,
    "flip_down": Turn.TOP_TO_BOTTOM,
}
_NEED_AREA = ("cut", "copy", "select_none", "crop", "take_off", *TURNS)


def commands() -> list[Command]:
    groups = {
        "clipboard": [
            ("cut", tr("Cut"), "content-cut", "Ctrl+X"),
            ("copy", tr("Copy"), "content-copy", "Ctrl+C"),
            ("paste", tr("Paste"), "content-paste", "Ctrl+V"),
        ],
        "selection": [
            ("select_all", tr("Select all"), "select-all", "Ctrl+A"),
            ("select_none", tr("Select none"), "select-off", "Ctrl+Shift+A"),
            ("invert", tr("Invert the selection"), "select-inverse", "Ctrl+I"),
            ("lasso", tr("Select with the lasso"), "lasso", "L"),
            ("like_terrain", tr("Select like terrain"), "auto-fix", "W"),
            ("turn_left", tr("Turn left by 60°"), "rotate-left", "Shift+Z"),
            ("turn_right", tr("Turn right by 60°"), "rotate-right", "Z"),
            ("flip_across", tr("Flip left to right"), "flip-horizontal", "Shift+X"),
            ("flip_down", tr("Flip top to bottom"), "flip-vertical", "Shift+Y"),
            ("reset_name", tr("Place the name automatically"), "", ""),
        ],
        "reshape": [
            ("resize", tr("Resize…"), "resize", "Ctrl+R"),
            ("crop", tr("Crop to the selection"), "crop", ""),
            ("take_off", tr("Take the selection off the board"), "select-remove", ""),
        ],
    }
    return [
        Command(name, title, icon, (key,) if key else (), "map", group=group)
        for group, entries in groups.items()
        for name, title, icon, key in entries
    ]


def install(window: "MainWindow") -> None:
    def on_page(command: Callable[[MapPage], object]) -> Callable[[], object]:
        return lambda: isinstance(window.page, MapPage) and command(window.page)

    pick = window.choices.choose_picking
    window.commands.bind(
        cut=on_page(clipboard.cut),
        copy=on_page(clipboard.copy),
        paste=on_page(clipboard.paste),
        select_all=on_page(lambda page: _select(page, lambda whole, _: whole)),
        select_none=on_page(lambda page: page.tool.cancel()),
        invert=on_page(lambda page: _select(page, lambda whole, area: whole - area)),
        select=partial(pick, Picking.RECTANGLE),
        lasso=partial(pick, Picking.LASSO),
        like_terrain=partial(pick, Picking.TERRAIN),
        reset_name=on_page(lambda page: items.reset_name_place(page.document)),
        resize=on_page(sheet.ask_resize),
        crop=on_page(sheet.crop),
        take_off=on_page(_take_off),
        **{name: on_page(partial(_turn, turn)) for name, turn in TURNS.items()},
    )
    window.tabs.changed.connect(on_page(partial(_refresh, window)))


def _select(page: MapPage, choose: Callable[[Area, Area], Area]) -> None:
    page.settle()
    page.choices.choose_tool("select")
    page.document.select_area(choose(frozenset(page.document.map.grid), page.document.area))


def _turn(turn: Turn, page: MapPage) -> None:
    page.choices.choose_tool("select")
    page.selector.turn(turn)


def _take_off(page: MapPage) -> None:
    page.settle()
    document = page.document
    take_off(page.tool, document.map, document.exact_territory(), list(document.area))


def _refresh(window: "MainWindow", page: MapPage) -> None:
    document = page.document
    for name in _NEED_AREA:
        window.commands[name].setEnabled(bool(document.area) or page.selector.is_busy)
    city = document.chosen(Kind.CITY)
    dragged = city is not None and document.map.cities[city].name_offset is not None
    window.commands["reset_name"].setEnabled(dragged)
