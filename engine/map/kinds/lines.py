"""Borders and barriers, and what else lines along hex sides share."""

from collections.abc import Collection, Iterable, Sequence
from itertools import filterfalse

from dampfross.engine.map.areas import Area
from dampfross.engine.map.chains import connected_groups
from dampfross.engine.map.document import Map
from dampfross.engine.map.hexes import Hex, Side
from dampfross.engine.map.kinds.base import Cut, Form, Paste, PlacedKind, Relocation
from dampfross.engine.map.kinds.codecs import SIDE, ListOf
from dampfross.engine.map.layout import Layout
from dampfross.engine.messages import Message


class LineKind(PlacedKind[tuple[Side, ...]]):
    """Sides without names."""

    form = Form.SIDES

    def draw(self, map: Map, sides: Iterable[Side]) -> Map:
        return self.put(map, with_sides(self.of(map), sides_on_board(map, sides)))

    def erase(self, map: Map, sides: Collection[Side]) -> Map:
        return self.put(map, without_sides(self.of(map), sides))

    def hexes(self, map: Map) -> Iterable[Hex]:
        return (at for side in self.of(map) for at in side)

    def relocate(self, map: Map, move: Relocation) -> tuple[Side, ...]:
        sides = move.sides(self.of(map))
        move.losses[self.key] = len(self.of(map)) - len(sides)
        return sides

    def copy(self, map: Map, cut: Cut) -> tuple[Side, ...]:
        return sides_within(map.layout, self.of(map), cut.area)

    def clear(self, map: Map, cut: Cut) -> tuple[Side, ...]:
        return without_sides(self.of(map), set(sides_within(map.layout, self.of(map), cut.area)))

    def paste(self, map: Map, paste: Paste) -> tuple[Side, ...]:
        kept = tuple(filterfalse(paste.area.issuperset, self.of(map)))
        return with_sides(kept, sides_on_board(map, self.of(paste.piece)))

    def tidy(self, map: Map, before: Map) -> tuple[Side, ...]:
        """In their old order, so that saving changes few lines."""
        rank = {side: index for index, side in enumerate(self.of(before))}
        kept = without_sides(self.of(map), stray_sides(map, before, self.of(map)))
        return tuple(sorted(kept, key=lambda side: rank.get(side, len(rank))))


class BorderKind(LineKind):
    noun, colour = "border", "#d0203f"

    def copy(self, map: Map, cut: Cut) -> tuple[Side, ...]:
        """A piece that is mere ground leaves the countries' borders behind."""
        owner, sides = cut.territory.get, super().copy(map, cut)
        return tuple(it for it in sides if cut.foreign or owner(it.a) == owner(it.b))

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted("lost-borders", "{n} border side", "{n} border sides", n)


class BarrierKind(LineKind):
    noun, colour = "barrier", "#57402f"

    def describe_loss(self, n: int, names: list[object]) -> Message:
        return Message.counted("lost-barriers", "{n} barrier side", "{n} barrier sides", n)


BORDERS = BorderKind("borders", ListOf(SIDE))
BARRIERS = BarrierKind("barriers", ListOf(SIDE))


def stray_sides(map: Map, before: Map, sides: Collection[Side]) -> set[Side]:
    """Those beside a hex that has just left the board."""
    gone = {at for side in sides for at in side if not map.is_on_board(at)}
    gone = set(filter(before.is_on_board, gone))
    return set(filterfalse(gone.isdisjoint, sides))


def sides_within(layout: Layout, sides: Sequence[Side], area: Area) -> tuple[Side, ...]:
    """Those inside the area, and those along its rim unless their line leads on from there."""
    inside = {side for side in sides if side.a in area and side.b in area}
    touching = {side for side in sides if side.a in area or side.b in area}
    if touching != inside:
        lines = connected_groups(layout, sides)
        inside.update(side for line in lines if touching.issuperset(line) for side in line)
    return tuple(side for side in sides if side in inside)


def sides_on_board(map: Map, sides: Iterable[Side]) -> list[Side]:
    return [side for side in sides if map.is_on_board(side.a) and map.is_on_board(side.b)]


def with_sides(sides: tuple[Side, ...], more: Iterable[Side]) -> tuple[Side, ...]:
    there = set(sides)
    return (*sides, *(side for side in dict.fromkeys(more) if side not in there))


def without_sides(sides: tuple[Side, ...], erased: Collection[Side]) -> tuple[Side, ...]:
    return tuple(filterfalse(erased.__contains__, sides))
