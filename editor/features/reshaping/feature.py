"""The commands for the selection, the clipboard and the size of the sheet."""

from collections.abc import Callable
from functools import partial

from dampfross.editor.base.command import Command
from dampfross.editor.base.window import Window
from dampfross.editor.editing.document import items
from dampfross.editor.editing.document.areas import reshape
from dampfross.editor.editing.document.selection import ItemType
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.editing.tools.board_shaper import take_off
from dampfross.editor.editing.tools.choices import Picking
from dampfross.editor.features.reshaping import clipboard
from dampfross.engine.map import Terrain
from dampfross.engine.map.areas import Area
from dampfross.engine.map.edits.resizing import Margins, resize, resizing_losses
from dampfross.engine.map.motion import Turn
from dampfross.engine.messages import tr


def install(window: Window) -> None:
    def add(
        name: str,
        title: str,
        run: Callable[[MapPage], object],
        *place: str,
        enabled: Callable[[MapPage], bool] | None = _has_area,
    ) -> None:
        window.commands.add(Command(name, title, MapPage, run, *place, enabled=enabled))

    always = partial(add, enabled=None)
    add("cut", tr("Cut"), clipboard.cut, "clipboard", "content-cut", "Ctrl+X")
    add("copy", tr("Copy"), clipboard.copy, "clipboard", "content-copy", "Ctrl+C")
    always("paste", tr("Paste"), clipboard.paste, "clipboard", "content-paste", "Ctrl+V")

    menu = "selection"
    everything = partial(_select, lambda whole, _: whole)
    inverse = partial(_select, lambda whole, area: whole - area)
    lasso, alike = partial(_pick, Picking.LASSO), partial(_pick, Picking.TERRAIN)
    always("select_all", tr("Select all"), everything, menu, "select-all", "Ctrl+A")
    add("select_none", tr("Select none"), _cancel, menu, "select-off", "Ctrl+Shift+A")
    always("invert", tr("Invert the selection"), inverse, menu, "select-inverse", "Ctrl+I")
    always("lasso", tr("Select with the lasso"), lasso, menu, "lasso", "L")
    always("like_terrain", tr("Select like terrain"), alike, menu, "auto-fix", "W")
    for name, title, turn, icon, key in [
        ("turn_left", tr("Turn left by 60°"), Turn.LEFT, "rotate-left", "Shift+Z"),
        ("turn_right", tr("Turn right by 60°"), Turn.RIGHT, "rotate-right", "Z"),
        ("flip_across", tr("Flip left to right"), Turn.LEFT_TO_RIGHT, "flip-horizontal", "Shift+X"),
        ("flip_down", tr("Flip top to bottom"), Turn.TOP_TO_BOTTOM, "flip-vertical", "Shift+Y"),
    ]:
        add(name, title, partial(_turn, turn), "selection selection_panel", icon, key)
    add("reset_name", tr("Place the name automatically"), _reset_name, menu, enabled=_name_is_moved)

    always("resize", tr("Resize…"), _ask_resize, "reshape", "resize", "Ctrl+R")
    add("crop", tr("Crop to the selection"), _crop, "reshape selection_panel", "crop")
    add("take_off", tr("Take the selection off the board"), _take_off, "reshape", "select-remove")


def _has_area(page: MapPage) -> bool:
    return bool(page.document.area) or page.selector.is_busy


def _pick(picking: Picking, page: MapPage) -> None:
    page.choices.choose_picking(picking)


def _cancel(page: MapPage) -> None:
    page.tool.cancel()


def _select(choose: Callable[[Area, Area], Area], page: MapPage) -> None:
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


def _reset_name(page: MapPage) -> None:
    items.reset_name_place(page.document)


def _name_is_moved(page: MapPage) -> bool:
    city = page.document.chosen(ItemType.CITY)
    return city is not None and page.document.map.cities[city].name_offset is not None


def _ask_resize(page: MapPage) -> None:
    page.settle()
    _ask(page, tr("Resize map"), Margins())


def _crop(page: MapPage) -> None:
    """If anything but terrain would fall off, the dialog shows what."""
    page.settle()
    document, step = page.document, tr("Crop map")
    if document.area:
        margins = Margins.around(document.map.grid, document.area)
        if resizing_losses(document.map, document.exact_territory(), margins):
            _ask(page, step, margins)
        else:
            _resize(page, step, margins, None)


def _ask(page: MapPage, step: str, margins: Margins) -> None:
    from dampfross.editor.features.reshaping.resize_dialog import ResizeDialog

    dialog = ResizeDialog(page, page.document.map, page.document.exact_territory(), margins)
    if dialog.ask():
        _resize(page, step, dialog.margins, dialog.ground)


def _resize(page: MapPage, step: str, margins: Margins, ground: Terrain | None) -> None:
    if any(margins):
        reshape(page.document, step, partial(resize, margins=margins, ground=ground))
        page.canvas.fit()
