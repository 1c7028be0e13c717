"""The commands that use the atlas."""

from functools import partial

from dampfross.editor.base.command import ALWAYS, Command
from dampfross.editor.base.window import Window
from dampfross.editor.editing.document.selection import ItemType, Selection
from dampfross.editor.editing.map_page import MapPage
from dampfross.engine.map.edits.numbering import next_free_number
from dampfross.engine.map.kinds.cities import place_city
from dampfross.engine.messages import tr


def install(window: Window) -> None:
    new, add = partial(_new_from_region, window), partial(_add_real_city, window)
    window.commands.add(
        Command(
            "new_region",
            tr("New map from a region…"),
            ALWAYS,
            new,
            "new",
            "earth",
            "Ctrl+Shift+N",
            summary=tr("Your own country, ready to play"),
        ),
        Command(
            "real_city",
            tr("Add a real city…"),
            MapPage,
            add,
            "atlas",
            "map-marker-plus-outline",
            "Shift+C",
        ),
        Command(
            "geojson",
            tr("Bring in GeoJSON…"),
            MapPage,
            partial(_add_geography, window),
            "atlas",
            "layers-plus",
        ),
    )


def _new_from_region(window: Window, _: object) -> None:
    from dampfross.editor.features.regions.dialog import RegionDialog

    if map := RegionDialog(window, window.workers, window.settings).ask():
        window.add_map(map).mark_unsaved()


def _lies_on_earth(page: MapPage) -> bool:
    page.settle()
    if page.document.map.projection is None:
        page.notice.say(
            tr(
                "This map does not know where on earth it lies. "
                "Real places can be added to a map made with “New map from a region”."
            )
        )
    return page.document.map.projection is not None


def _add_geography(window: Window, page: MapPage) -> None:
    if _lies_on_earth(page):
        from dampfross.editor.features.regions.geography import add_to

        add_to(page, window.settings)


def _add_real_city(window: Window, page: MapPage) -> None:
    document = page.document
    if not _lies_on_earth(page):
        return
    from dampfross.editor.features.regions.real_city_dialog import RealCityDialog

    dialog = RealCityDialog(page, document, window.settings)
    if not (dialog.ask() and (city := dialog.city)):
        return
    number = next_free_number(document.map)
    added = Selection(ItemType.CITY, len(document.map.cities))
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
