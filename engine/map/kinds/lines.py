"""Edits of what lies on hex sides: rivers, borders and barriers."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import filterfalse

from dampfross.engine.map.chains import corners_of, pieces
from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import tidy_name, with_entry, without_entry
from dampfross.engine.map.features import River
from dampfross.engine.map.hexes import Side


def sides_on_board(map: Map, sides: Iterable[Side]) -> list[Side]:
    return [side for side in sides if map.is_on_board(side.a) and map.is_on_board(side.b)]


def sides_ashore(map: Map, sides: Iterable[Side]) -> list[Side]:
    """The sides that a river can take: it ends where it meets open water."""
    return [it for it in sides_on_board(map, sides) if map.is_land(it.a) or map.is_land(it.b)]


def draw_border(map: Map, sides: Iterable[Side]) -> Map:
    return replace(map, borders=_adding(map.borders, sides_on_board(map, sides)))


def erase_border(map: Map, sides: Collection[Side]) -> Map:
    return replace(map, borders=_without(map.borders, sides))


def draw_barrier(map: Map, sides: Iterable[Side]) -> Map:
    return replace(map, barriers=_adding(map.barriers, sides_on_board(map, sides)))


def erase_barrier(map: Map, sides: Collection[Side]) -> Map:
    return replace(map, barriers=_without(map.barriers, sides))


def _adding(sides: tuple[Side, ...], more: Iterable[Side]) -> tuple[Side, ...]:
    there = set(sides)
    return (*sides, *(side for side in dict.fromkeys(more) if side not in there))


def _without(sides: tuple[Side, ...], erased: Collection[Side]) -> tuple[Side, ...]:
    return tuple(filterfalse(erased.__contains__, sides))


def draw_river(map: Map, sides: Iterable[Side]) -> Map:
    """Sides that go on from a river's end join it; others, a tributary too, make a new river.

    Where they link two rivers, these become one unless both have a name.
    """
    new = _adding((), (side for side in sides_ashore(map, sides) if side not in map.river_sides))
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
    river = replace(parts[0], sides=_adding(parts[0].sides, more), absorbed=tuple(origins))
    rivers = with_entry(map.rivers, keeper, river)
    return replace(map, rivers=tuple(it for i, it in enumerate(rivers) if i not in absorbed))


def erase_river(map: Map, sides: Collection[Side]) -> Map:
    """A nameless river that is cut becomes several, so that each can be named."""
    rivers: list[River] = []
    cut_off: list[River] = []
    for river in map.rivers:
        left = _without(river.sides, sides)
        if len(left) == len(river.sides):
            rivers.append(river)
        elif left:
            first, *others = [list(left)] if river.name else pieces(map.layout, left)
            rivers.append(replace(river, sides=tuple(first)))
            cut_off += (River("", tuple(piece)) for piece in others)
    return replace(map, rivers=(*rivers, *cut_off))


def name_river(map: Map, index: int, name: str) -> Map:
    """The name may be empty. If another river bears it, this one becomes part of that."""
    name = tidy_name(name)
    for other, river in enumerate(map.rivers):
        if name and river.name == name and other != index:
            return _joined(map, other, [index])
    renamed = replace(map.rivers[index], name=name)
    return replace(map, rivers=with_entry(map.rivers, index, renamed))


def remove_river(map: Map, index: int) -> Map:
    return replace(map, rivers=without_entry(map.rivers, index))


def river_on(map: Map, side: Side) -> int | None:
    """The index of the river that runs along this side."""
    return next((index for index, river in enumerate(map.rivers) if side in river.sides), None)
