"""The commands that use the atlas."""

from typing import TYPE_CHECKING

from dampfross.editor.base.command import Command
from dampfross.editor.editing.document.selection import Kind, Selection
from dampfross.editor.editing.map_page import MapPage
from dampfross.editor.shell.recovery.work import mark_unsaved
from dampfross.engine.map.edits.numbering import next_free_number
from dampfross.engine.map.kinds.cities import place_city
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.editor.shell.window import MainWindow


def commands() -> list[Command]:
    region, city = tr("New map from a region…"), tr("Add a real city…")
    return [
        Command("new_region", region, "earth", ("Ctrl+Shift+N",), "nothing", group="new"),
        Command("real_city", city, "map-marker-plus-outline", ("Shift+C",), "map", group="aids"),
    ]


def install(window: "MainWindow") -> None:
    window.commands.bind(
        new_region=lambda: _new_from_region(window),
        real_city=lambda: _add_real_city(window),
    )


def _new_from_region(window: "MainWindow") -> None:
    from dampfross.editor.features.regions.dialog import RegionDialog

    if map := RegionDialog(window, window.workers, window.settings).ask():
        mark_unsaved(window.add_map(map))


def _add_real_city(window: "MainWindow") -> None:
    page = window.page
    assert isinstance(page, MapPage)
    page.settle()
    document = page.document
    if document.map.projection is None:
        page.notice.say(
            tr(
                "This map does not know where on earth it lies. "
                "Real cities can be added to a map made with “New map from a region”."
            )
        )
        return
    from dampfross.editor.features.regions.real_city_dialog import RealCityDialog

    dialog = RealCityDialog(page, document, window.settings)
    if not (dialog.ask() and (city := dialog.city)):
        return
    number = next_free_number(document.map)
    added = Selection(Kind.CITY, len(document.map.cities))
    if not document.edit(
        tr("Add {city}", city=city.name),
        lambda map: place_city(map, city.at, city.name, (number,) if number else ()),
    ):
        return
    page.reveal(added, [city.at])
    if number is None:
        page.notice.say(
            tr(
                "{city} has no key number, because all 36 are taken. "
                "“Number the cities” in the Map menu shares them out anew.",
                city=city.name,
            )
        )
