"""Rivers, and their edits."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from dataclasses import replace

from dampfross.engine.map.chains import connected_groups, corners_of
from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import tidy_name, with_entry
from dampfross.engine.map.features import River
from dampfross.engine.map.hexes import Hex, Side
from dampfross.engine.map.kinds.base import Cut, Form, ItemKind, Paste, Relocation
from dampfross.engine.map.kinds.codecs import SIDE, TEXT, Key, ListOf, Record
from dampfross.engine.map.kinds.lines import (
    sides_on_board,
    sides_within,
    stray_sides,
    with_sides,
    without_sides,
)
from dampfross.engine.messages import Message, tr


class RiverKind(ItemKind[River]):
    """A river is cut wherever an area ends, and joins its namesake where it is pasted."""

    noun, form, colour = "river", Form.SIDES, "#2f86d0"
    place_field = "sides"

    def title(self) -> str:
        return tr("River")

    def hexes_of(self, item: River) -> list[Hex]:
        return [at for side in item.sides for at in side]

    def identity(self, item: River) -> Hashable:
        return item.origin, item.name

    def rename(self, map: Map, index: int, name: str) -> Map:
        """The name may be empty. If another river bears it, this one becomes part of that."""
        name = tidy_name(name)
        for other, river in enumerate(map.rivers):
            if name and river.name == name and other != index:
                return _joined(map, other, [index])
        return self.edit(map, index, name=name)

    def relocate(self, map: Map, move: Relocation) -> tuple[River, ...]:
        moved = ((it, move.sides(it.sides)) for it in map.rivers)
        rivers = tuple(replace(it, sides=sides) for it, sides in moved if sides or not it.sides)
        move.losses[self.key] = len(map.river_sides) - len({s for it in rivers for s in it.sides})
        return rivers

    def copy(self, map: Map, cut: Cut) -> tuple[River, ...]:
        parts = ((it, sides_within(map.layout, it.sides, cut.area)) for it in map.rivers)
        return tuple(replace(it, sides=sides) for it, sides in parts if sides)

    def clear(self, map: Map, cut: Cut) -> tuple[River, ...]:
        return erase_river(map, {side for it in self.copy(map, cut) for side in it.sides}).rivers

    def paste(self, map: Map, paste: Paste) -> tuple[River, ...]:
        covered = set(filter(paste.area.issuperset, map.river_sides))
        rivers, taken = list(erase_river(map, covered).rivers), map.river_sides - covered
        known = {it.name for it in rivers if it.name}
        paste.joined += [it.name for it in paste.piece.rivers if it.name in known]
        for new in paste.piece.rivers:
            if sides := without_sides(tuple(sides_on_board(map, new.sides)), taken):
                taken = taken.union(sides)
                index = next((i for i, it in enumerate(rivers) if _is_part_of(new, it)), None)
                if index is None:
                    rivers.append(replace(new, sides=sides))
                else:
                    rivers[index] = replace(rivers[index], sides=rivers[index].sides + sides)
        return tuple(rivers)

    def tidy(self, map: Map, before: Map) -> tuple[River, ...]:
        return erase_river(map, stray_sides(map, before, map.river_sides)).rivers

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted("lost-rivers", "{n} river side", "{n} river sides", n)


RIVERS = RiverKind("rivers", Record(River, name=Key(TEXT, default=""), sides=ListOf(SIDE)))


def _is_part_of(new: River, old: River) -> bool:
    same = old.origin == new.origin if new.origin is not None else bool(new.name)
    return same and old.name == new.name


def sides_ashore(map: Map, sides: Iterable[Side]) -> list[Side]:
    """The sides that a river can take: it ends where it meets open water."""
    return [it for it in sides_on_board(map, sides) if map.is_land(it.a) or map.is_land(it.b)]


def draw_river(map: Map, sides: Iterable[Side]) -> Map:
    """Sides that go on from a river's end join it; others, a tributary too, make a new river.

    Where they link two rivers, these become one unless both have a name.
    """
    new = with_sides((), (side for side in sides_ashore(map, sides) if side not in map.river_sides))
    if not new:
        return map
    touched = set(corners_of(map.layout, new))
    nearby = {at for corner in touched for at in corner}

    def ends_here(river: River) -> bool:
        meeting = Counter(corners_of(map.layout, [it for it in river.sides if it.a in nearby]))
        return any(meeting[corner] == 1 for corner in meeting.keys() & touched)

    continued = [index for index, river in enumerate(map.rivers) if ends_here(river)]
    if not continued:
        return replace(map, rivers=(*map.rivers, River("", new)))
    keeper = next((index for index in continued if map.rivers[index].name), continued[0])
    absorbed = [index for index in continued if index != keeper and not map.rivers[index].name]
    return _joined(map, keeper, absorbed, new)


def _joined(map: Map, keeper: int, absorbed: list[int], new: tuple[Side, ...] = ()) -> Map:
    more = (*new, *(side for index in absorbed for side in map.rivers[index].sides))
    parts = [map.rivers[index] for index in (keeper, *absorbed)]
    origins = (it for part in parts for it in (part.origin, *part.absorbed) if it is not None)
    river = replace(parts[0], sides=with_sides(parts[0].sides, more), absorbed=tuple(origins))
    rivers = with_entry(map.rivers, keeper, river)
    return replace(map, rivers=tuple(it for i, it in enumerate(rivers) if i not in absorbed))


def erase_river(map: Map, sides: Collection[Side]) -> Map:
    """A nameless river that is cut becomes several, so that each can be named."""
    rivers: list[River] = []
    cut_off: list[River] = []
    for river in map.rivers:
        left = without_sides(river.sides, sides)
        if len(left) == len(river.sides):
            rivers.append(river)
        elif left:
            first, *others = [list(left)] if river.name else connected_groups(map.layout, left)
            rivers.append(replace(river, sides=tuple(first)))
            cut_off += (River("", tuple(piece)) for piece in others)
    return replace(map, rivers=(*rivers, *cut_off))


def river_on(map: Map, side: Side) -> int | None:
    """The index of the river that runs along this side."""
    return next((index for index, river in enumerate(map.rivers) if side in river.sides), None)
