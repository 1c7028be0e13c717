"""From objects to cities, rivers, borders, barriers, ferries, countries and labels.

`base` is the map that the Tiled file was written from, or a blank one. The objects decide what
there is and where. The base adds what they cannot show: order, comments, and faulty places.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from dampfross.engine.checks.wording import brief
from dampfross.engine.map import City, Country, Ferry, Grid, Hex, Label, Map, River, Side
from dampfross.engine.map.editing import rename_place, tidy_name
from dampfross.engine.messages import Message, tr
from dampfross.engine.tiled.geometry import Geometry
from dampfross.engine.tiled.shapes import Kind, Shape
from dampfross.engine.tiled.showing import is_shown, shown_text, side_is_shown

_Item = TypeVar("_Item", City, Country, Ferry, Label, River)
_Place = TypeVar("_Place")

_NUMBERS = re.compile(r"[\s\[]*+(?:-?[0-9]{1,15}+[\s,;/\]]*+){0,1000}+\]?")


def text_or_original(found: str, original: str) -> str:
    """The original, unless it was changed in Tiled."""
    return original if tidy_name(found) == tidy_name(shown_text(original)) else found


class Items:
    def __init__(self, base: Map, shapes: Iterable[Shape], geometry: Geometry, grid: Grid) -> None:
        self._base, self._geometry, self._grid = base, geometry, grid
        self._shapes: dict[Kind | None, list[Shape]] = defaultdict(list)
        for shape in shapes:
            self._shapes[shape.kind].append(shape)
        self.beyond_edge: list[str] = []
        """The names of the objects that were left out for lying there."""
        self._renamed: list[tuple[str, str]] = []

    def map(self) -> Map:
        base = self._base
        map = replace(
            base,
            cities=self._merged(Kind.CITY, base.cities, self._city),
            labels=self._merged(Kind.LABEL, base.labels, self._label),
            ferries=self._merged(Kind.FERRY, base.ferries, self._ferry),
            countries=self._merged(Kind.COUNTRY, base.countries, self._country),
            rivers=self._merged(Kind.RIVER, base.rivers, self._river),
            borders=self._sides(base.borders, self._shapes[Kind.BORDER]),
            barriers=self._sides(base.barriers, self._shapes[Kind.BARRIER]),
        )
        for old, new in self._renamed:
            map = rename_place(map, old, new)
        return map

    def _merged(
        self,
        kind: Kind,
        old: Sequence[_Item],
        make: Callable[[_Item | None, str, list[Shape]], _Item | None],
    ) -> tuple[_Item, ...]:
        """The old items that are left, in their order, and then the new ones."""
        names = [it.text if isinstance(it, Label) else it.name for it in old]
        shown: dict[int | None, str] = {n: tidy_name(shown_text(it)) for n, it in enumerate(names)}
        groups = list(self._groups(kind))
        # A copy made in Tiled claims the same entry. The original kept its name, or is older.
        owners: dict[int | None, list[Shape]] = {}
        for group in sorted(
            groups, key=lambda it: (tidy_name(it[0].name) != shown.get(it[0].entry), it[0].id)
        ):
            owners.setdefault(group[0].entry, group)
        items: list[_Item | None] = []
        for entry, (item, name) in enumerate(zip(old, names, strict=True)):
            if owner := owners.get(entry):
                found = tidy_name(owner[0].name)
                if found != shown[entry] and kind in (Kind.CITY, Kind.COUNTRY):
                    self._renamed.append((name, found))
                items.append(make(item, name if found == shown[entry] else found, owner))
            elif not is_shown(item, self._base.grid):
                items.append(item)
        for group in groups:
            if group[0].entry not in shown or owners[group[0].entry] is not group:
                items.append(make(None, tidy_name(group[0].name), group))
        return tuple(it for it in items if it)

    def _groups(self, kind: Kind) -> Iterator[list[Shape]]:
        """The objects of each item. A river or a country may have several."""
        groups: dict[object, list[Shape]] = defaultdict(list)
        entries = {it.name: it.entry for it in self._shapes[kind] if it.entry is not None}
        for place, shape in enumerate(self._shapes[kind]):
            if kind in (Kind.RIVER, Kind.COUNTRY) and shape.name and shape.entry is None:
                shape = shape._replace(entry=entries.get(shape.name))
            joins = kind in (Kind.RIVER, Kind.COUNTRY) and (shape.name or shape.entry is not None)
            groups[(shape.entry, shape.name) if joins else place].append(shape)
        return iter(groups.values())

    def _on_sheet(self, shape: Shape, hexes: list[Hex]) -> list[Hex]:
        if all(at in self._grid for at in hexes):
            return hexes
        self.beyond_edge.append(shape.name)
        return []

    def _hexes(self, shapes: list[Shape]) -> list[Hex]:
        return [at for it in shapes for at in self._on_sheet(it, it.hexes(self._geometry))]

    def _city(self, old: City | None, name: str, shapes: list[Shape]) -> City | None:
        [shape] = shapes
        start = "start" in shape.properties and shape.properties["start"].flag("value")
        for at in self._hexes(shapes):
            city = old or City(name, at)
            return replace(city, name=name, at=at, numbers=_key_numbers(shape), start=start)
        return None

    def _label(self, old: Label | None, text: str, shapes: list[Shape]) -> Label | None:
        for at in self._hexes(shapes):
            return replace(old or Label(text, at), text=text, at=at)
        return None

    def _ferry(self, old: Ferry | None, name: str, shapes: list[Shape]) -> Ferry | None:
        [shape] = shapes
        if old and tuple(shape.hexes(self._geometry)) == old.route:
            route = old.route
        elif not (route := tuple(self._on_sheet(shape, shape.route(self._geometry)))):
            return None
        if not (old or name):
            name = f"{tr('Ferry')} {route[0]}-{route[-1]}"
        stated = shape.properties.get("length")
        length = min(stated.whole("value", 0), 9999) if stated else 0
        return replace(old or Ferry(name, route), name=name, route=route, length=length or None)

    def _country(self, old: Country | None, name: str, shapes: list[Shape]) -> Country | None:
        old = old or Country(name, ())
        at = _updated(old.at, self._hexes(shapes), self._base.grid.__contains__)
        return replace(old, name=name, at=at) if at else None

    def _river(self, old: River | None, name: str, shapes: list[Shape]) -> River | None:
        old = old or River(name, ())
        sides = self._sides(old.sides, shapes)
        return replace(old, name=name, sides=sides) if sides else None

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
        raise stated.refusal(message, "value")
    return tuple(map(int, re.findall("-?[0-9]{1,15}", text)))
