"""Edits of free labels."""

from dataclasses import replace

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError, tidy_name, with_entry, without_entry
from dampfross.engine.map.features import Label
from dampfross.engine.map.hexes import Hex
from dampfross.engine.messages import Message


def label_on(map: Map, at: Hex) -> int | None:
    """The index of the label in this hex."""
    return next((index for index, label in enumerate(map.labels) if label.at == at), None)


def place_label(map: Map, at: Hex, text: str) -> Map:
    """The new label is the last of the list. It may stand on a hex that is off the board."""
    return replace(map, labels=(*map.labels, Label(_checked_text(text), _on_sheet(map, at))))


def move_label(map: Map, index: int, to: Hex) -> Map:
    label = replace(map.labels[index], at=_on_sheet(map, to))
    return replace(map, labels=with_entry(map.labels, index, label))


def reword_label(map: Map, index: int, text: str) -> Map:
    label = replace(map.labels[index], text=_checked_text(text))
    return replace(map, labels=with_entry(map.labels, index, label))


def remove_label(map: Map, index: int) -> Map:
    return replace(map, labels=without_entry(map.labels, index))


def _checked_text(text: str) -> str:
    if not (text := tidy_name(text)):
        raise EditError(Message("label-empty", "Type some text, or delete the label."))
    return text


def _on_sheet(map: Map, at: Hex) -> Hex:
    if at not in map.grid:
        raise EditError(Message("label-off-sheet", "A label must stay on the sheet."))
    return at
