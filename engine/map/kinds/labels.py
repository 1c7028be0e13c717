"""Free labels, and their edits."""

from collections.abc import Hashable, Iterable
from dataclasses import replace

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError, tidy_name
from dampfross.engine.map.features import Label
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds.base import Form, ItemKind, Paste
from dampfross.engine.map.kinds.codecs import HEX, TEXT, Record
from dampfross.engine.messages import Message


class LabelKind(ItemKind[Label]):
    noun, form = "label", Form.TEXT
    name_field = "text"
    needs_board = False

    def identity(self, item: Label) -> Hashable:
        return item.origin, item.text

    def merge(self, old: tuple[Label, ...], paste: Paste) -> Iterable[Label]:
        return (it for it in paste.piece.labels if it not in old)

    def rename(self, map: Map, index: int, name: str) -> Map:
        return self.edit(map, index, text=_checked_text(name))

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted(
            "lost-labels", "the label {names}", "{n} labels ({names})", n, names=names
        )


LABELS = LabelKind("labels", Record(Label, text=TEXT, at=HEX))


def label_on(map: Map, at: Hex) -> int | None:
    """The index of the label in this hex."""
    return next((index for index, label in enumerate(map.labels) if label.at == at), None)


def place_label(map: Map, at: Hex, text: str) -> Map:
    """The new label is the last of the list. It may stand on a hex that is off the board."""
    return replace(map, labels=(*map.labels, Label(_checked_text(text), _on_sheet(map, at))))


def move_label(map: Map, index: int, to: Hex) -> Map:
    return LABELS.edit(map, index, at=_on_sheet(map, to))


def _checked_text(text: str) -> str:
    if not (text := tidy_name(text)):
        raise EditError(Message("label-empty", "Type some text, or delete the label."))
    return text


def _on_sheet(map: Map, at: Hex) -> Hex:
    if at not in map.grid:
        raise EditError(Message("label-off-sheet", "A label must stay on the sheet."))
    return at
