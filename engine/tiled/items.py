"""From Tiled's objects to the things on a map.

`base` is the map that the Tiled file was written from, or a blank one. The objects decide what
there is and where. The base adds what they cannot show: order, comments, and faulty places.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from dampfross.engine.checks.wording import brief
from dampfross.engine.map import Grid, Hex, Map, Side, Structure
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.map.edits.items import rename_references
from dampfross.engine.map.kinds.base import Form, ItemKind
from dampfross.engine.messages import Message
from dampfross.engine.tiled.geometry import Geometry
from dampfross.engine.tiled.shapes import (
    ALSO,
    OBJECT_KINDS,
    Shape,
    is_shown,
    shown_text,
    side_is_shown,
)

_Place = TypeVar("_Place")

_MOST = 9999
_NUMBERS = re.compile(r"[\s\[]*+(?:-?[0-9]{1,15}+[\s,;/\]]*+){0,1000}+\]?")


def text_or_original(found: str, original: str) -> str:
    """The original, unless it was changed in Tiled."""
    return original if tidy_name(found) == tidy_name(shown_text(original)) else found


class Items:
    def __init__(self, base: Map, shapes: Iterable[Shape], geometry: Geometry, grid: Grid) -> None:
        self._base, self._geometry, self._grid = base, geometry, grid
        self._shapes: dict[str, list[Shape]] = defaultdict(list)
        for shape in shapes:
            self._shapes[shape.kind].append(shape)
        self.beyond_edge: list[str] = []
        """The names of the objects that were left out for lying there."""
        self.left_over = 0
        """How many further hexes have no city."""
        self._renamed: list[tuple[str, str]] = []

    def map(self) -> Map:
        values: dict[str, Any] = {
            kind.key: self._merged(kind)
            if isinstance(kind, ItemKind)
            else self._sides(kind.of(self._base), self._shapes[kind.noun])
            for kind in reversed(OBJECT_KINDS.values())
        }
        map = replace(self._base, **values)
        for old, new in self._renamed:
            map = rename_references(map, old, new)
        return map

    def _merged(self, kind: ItemKind[Any]) -> tuple[Any, ...]:
        """The old items that are left, in their order, and then the new ones."""
        old = kind.of(self._base)
        names = [kind.name_of(it) for it in old]
        shown: dict[int | None, str] = {n: tidy_name(shown_text(it)) for n, it in enumerate(names)}
        groups = list(self._groups(kind))
        # A copy made in Tiled claims the same entry. The original kept its name, or is older.
        owners: dict[int | None, list[Shape]] = {}
        for group in sorted(
            groups, key=lambda it: (tidy_name(it[0].name) != shown.get(it[0].entry), it[0].id)
        ):
            owners.setdefault(group[0].entry, group)
        items = []
        for entry, (item, name) in enumerate(zip(old, names, strict=True)):
            if owner := owners.get(entry):
                found = tidy_name(owner[0].name)
                if found != shown[entry] and kind.is_place:
                    self._renamed.append((name, found))
                items.append(
                    self._item(kind, item, name if found == shown[entry] else found, owner)
                )
            elif not is_shown(kind, item, self._base.grid):
                items.append(item)
        for group in groups:
            if group[0].entry not in shown or owners[group[0].entry] is not group:
                items.append(self._item(kind, None, tidy_name(group[0].name), group))
        return tuple(it for it in items if it)

    def _groups(self, kind: ItemKind[Any]) -> Iterator[list[Shape]]:
        """The objects of each item. A river, a country or a city may have several."""
        groups: dict[object, list[Shape]] = defaultdict(list)
        shapes, has_several = self._shapes[kind.noun], kind.form in (Form.SIDES, Form.MARKS)
        entries = {it.name: it.entry for it in shapes if it.entry is not None}
        further = [it for it in shapes if kind.form is Form.POINT and it.is_further_hex]
        for place, shape in enumerate(shapes):
            if kind.form is Form.POINT and shape.is_further_hex:
                continue
            if has_several and shape.name and shape.entry is None:
                shape = shape._replace(entry=entries.get(shape.name))
            joins = has_several and (shape.name or shape.entry is not None)
            groups[(shape.entry, shape.name) if joins else place].append(shape)
        for shape in further:
            self._city_of(shape, list(groups.values())).append(shape)
        return iter(groups.values())

    def _city_of(self, further: Shape, cities: list[list[Shape]]) -> list[Shape]:
        """The nearest with its entry, so that a renamed one keeps its hexes, or else its name."""
        same = [it for it in cities if further.entry is not None and it[0].entry == further.entry]
        same = same or [it for it in cities if it[0].name == further.name]
        if not same:
            self.left_over += 1
        return min(same, key=lambda it: math.dist(it[0].pixels[0], further.pixels[0]), default=[])

    def _on_sheet(self, shape: Shape, hexes: list[Hex]) -> list[Hex]:
        if all(at in self._grid for at in hexes):
            return hexes
        self.beyond_edge.append(shape.name)
        return []

    def _hexes(self, shapes: list[Shape]) -> list[Hex]:
        return [at for it in shapes for at in self._on_sheet(it, it.hexes(self._geometry))]

    def _item(self, kind: ItemKind[Any], old: Any, name: str, shapes: list[Shape]) -> Any:
        """None if nothing of it lies on the sheet."""
        if not (place := self._place(kind.form, getattr(old, kind.place_field, ()), shapes)):
            return None
        if kind.form is Form.ROUTE and not (old or name):
            name = f"{kind.title()} {place[0]}-{place[-1]}"
        values = {kind.name_field: name, kind.place_field: place}
        values |= {
            key: it.read(shapes[0]) for key, it in PROPERTIES.items() if key in kind.record.keys
        }
        if ALSO in kind.record.keys:
            shown = self._base.grid.__contains__
            found, was = self._hexes(shapes[1:]), getattr(old, ALSO, ())
            values[ALSO] = was if found == list(filter(shown, was)) else _updated(was, found, shown)
        return replace(old, **values) if old else kind.record.cls(**values)

    def _place(self, form: Form, old: Any, shapes: list[Shape]) -> Any:
        if form is Form.SIDES:
            return self._sides(old, shapes)
        if form is Form.MARKS:
            return _updated(old, self._hexes(shapes), self._base.grid.__contains__)
        if form is not Form.ROUTE:
            return next(iter(self._hexes(shapes[:1])), None)
        [shape] = shapes
        is_same = tuple(shape.hexes(self._geometry)) == old
        return old if is_same else tuple(self._on_sheet(shape, shape.route(self._geometry)))

    def _sides(self, old: tuple[Side, ...], shapes: list[Shape]) -> tuple[Side, ...]:
        drawn = (side for shape in shapes for side in shape.sides(self._geometry))
        found = [it for it in drawn if side_is_shown(it, self._grid)]
        return _updated(old, found, lambda side: side_is_shown(side, self._base.grid))


def _updated(
    old: tuple[_Place, ...], found: list[_Place], was_shown: Callable[[_Place], bool]
) -> tuple[_Place, ...]:
    before, now = set(old), dict.fromkeys(found)
    kept = [it for it in old if it in now or not was_shown(it)]
    return (*kept, *(it for it in now if it not in before))


def _key_numbers(city: Shape) -> tuple[int, ...]:
    if not (stated := city.properties.get("numbers")):
        return ()
    text = stated.text("value")
    if not _NUMBERS.fullmatch(text):
        message = Message(
            "bad-number",
            "The property “numbers” of {city} is “{value}”. Write key numbers, such as “11 12”.",
            city=brief(city.name),
            value=brief(text),
        )
        raise stated.file_error(message, "value")
    return tuple(map(int, re.findall("-?[0-9]{1,15}", text)))


def _start(city: Shape) -> bool:
    return "start" in city.properties and city.properties["start"].flag("value")


def _figure(key: str, least: int, shape: Shape) -> int | None:
    """None if it is left out, left empty, or below the least that makes sense."""
    if not (stated := shape.properties.get(key)) or not stated.text("value").strip():
        return None
    figure = min(stated.integer("value", 0, least=-_MOST if least < 0 else 0), _MOST)
    return figure if figure >= least else None


def _structure(crossing: Shape) -> Structure:
    stated = crossing.properties.get("kind")
    return Structure(
        stated.word("value", list(Structure), Structure.BRIDGE) if stated else "bridge"
    )


class Property(NamedTuple):
    read: Callable[[Shape], Any]
    write: Callable[[Any], str | int | bool | None]
    """None leaves it out."""


PROPERTIES = {
    "numbers": Property(_key_numbers, lambda numbers: " ".join(map(str, numbers))),
    "start": Property(_start, bool),
    "bonus": Property(partial(_figure, "bonus", 0), lambda it: it),
    "start_bonus": Property(
        lambda it: _figure("start_bonus", -_MOST, it) or 0, lambda it: it or None
    ),
    "length": Property(partial(_figure, "length", 1), lambda it: it or 0),
    "kind": Property(_structure, str),
    "points": Property(partial(_figure, "points", 1), lambda it: it or 0),
    "fare": Property(partial(_figure, "fare", 0), lambda it: it),
    "toll": Property(partial(_figure, "toll", 0), lambda it: it),
}
"""The fields that can be edited in Tiled, on any kind that has them. Others come from `base`."""
