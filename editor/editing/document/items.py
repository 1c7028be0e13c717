"""Undo steps for the selected item, which tools, panels and menus all offer."""

from dampfross.editor.editing.document.map_document import MapDocument
from dampfross.editor.editing.document.selection import ItemType, Selection, wording
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.map.edits.items import remove_item, rename_item
from dampfross.engine.map.kinds import cities, countries
from dampfross.engine.messages import tr


def rename_selected(document: MapDocument, name: str) -> bool:
    """Return whether the name was accepted."""
    if document.selection is None:
        return False
    kind, index = document.selection
    old, name = document.selection.name_in(document.map), tidy_name(name)
    if name == tidy_name(old):
        return True

    def follow() -> None:
        if kind is ItemType.COUNTRY:
            land = {at: name if it == old else it for at, it in document.territory.items()}
            document.draft(document.map, land)
        elif kind is ItemType.RIVER and name:
            # It may have become part of another river.
            names = [river.name for river in document.map.rivers]
            document.select(Selection(kind, names.index(name)))

    return document.edit(
        wording(kind).rename, lambda map: rename_item(map, kind, index, name), follow
    )


def remove_selected(document: MapDocument) -> None:
    document.settle()
    if document.selection is None:
        return
    (kind, index), map = document.selection, document.map
    if kind is ItemType.COUNTRY:
        land, name = document.exact_territory(), map.countries[index].name
        left = {at: owner for at, owner in land.items() if owner != name}
        document.draft(countries.remove_country(map, land, index), left)
    else:
        document.draft(remove_item(map, kind, index))
    document.select(None)
    document.commit(wording(kind).delete)


def reset_name_place(document: MapDocument) -> None:
    document.settle()
    if (index := document.chosen(ItemType.CITY)) is not None:
        document.edit(
            tr("Place name automatically"), lambda map: cities.place_name(map, index, None)
        )


def toggle_start(document: MapDocument) -> None:
    document.settle()
    index = document.chosen(ItemType.CITY)
    if index is not None:
        start = not document.map.cities[index].start
        step = tr("Mark start city") if start else tr("Unmark start city")
        document.edit(step, lambda map: cities.CITIES.edit(map, index, start=start))
