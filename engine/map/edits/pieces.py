"""Lifting a piece out of a map, to move it or to put it on the clipboard."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from dampfross.engine.map import chains
from dampfross.engine.map.areas import Area
from dampfross.engine.map.document import Map
from dampfross.engine.map.edits.painting import paint_symbols, paint_terrain
from dampfross.engine.map.edits.relocate import Outcome
from dampfross.engine.map.edits.resizing import Margins, resize
from dampfross.engine.map.features import ITEM_LISTS, PLAIN, VOID, Ferry
from dampfross.engine.map.hexes import Hex, Side
from dampfross.engine.map.kinds.countries import refit_countries
from dampfross.engine.map.kinds.lines import erase_barrier, erase_border, erase_river
from dampfross.engine.map.layout import Layout
from dampfross.engine.map.territory import Territory, find_territory


@dataclass(frozen=True)
class Piece:
    """A part of a map, itself a map: what is not part of the piece is off its board."""

    map: Map
    territory: Territory

    @classmethod
    def of(cls, map: Map) -> "Piece":
        """A whole map, as from the clipboard. Its items are new to any file that they come into."""
        fresh = {
            key: tuple(replace(it, origin=None) for it in getattr(map, key)) for key in ITEM_LISTS
        }
        return cls(replace(map, special_runs=None, **fresh), find_territory(map))  # type: ignore[arg-type]

    @cached_property
    def area(self) -> Area:
        return frozenset(at for at in self.map.grid if self.map.is_on_board(at))

    def cropped(self) -> Map:
        """On the smallest sheet that holds it. The piece must have a hex."""
        map = self.map
        rim = {at for side in (*map.river_sides, *map.borders, *map.barriers) for at in side}
        used = self.area | rim | {it.at for it in map.labels} | {it.at for it in map.cities}
        return resize(map, self.territory, Margins.around(map.grid, used), VOID).map


def copy(map: Map, territory: Territory, area: Area) -> Piece:
    """The area with all that lies within it.

    Foreign land stays foreign if the area holds a whole country or reaches across a border.
    Otherwise the piece is mere ground, and will belong to whoever owns the place where it lands.
    """
    layout, land = map.layout, [at for at in area if map.is_land(at)]
    owners = {territory.get(at) for at in land}
    whole = _whole_countries(map, territory, area)
    foreign = {at: territory[at] for at in land if at in territory}
    if len(owners) < 2 and not whole:
        foreign = {}
    borders = [
        side
        for side in _within(layout, map.borders, area)
        if foreign or territory.get(side.a) == territory.get(side.b)
    ]
    empty = Map.blank(map.name, map.grid.rows, map.grid.columns, layout, VOID)
    symbols = {at: map.symbol_at(at) for at in area}
    used, carried = set(symbols.values()), whole.union(foreign.values())
    piece = replace(
        paint_symbols(empty, symbols.items()),
        terrains=tuple(it for it in map.terrains if it.symbol in used),
        cities=tuple(it for it in map.cities if it.at in area),
        labels=tuple(it for it in map.labels if it.at in area),
        rivers=tuple(
            replace(it, sides=sides)
            for it in map.rivers
            if (sides := _within(layout, it.sides, area))
        ),
        borders=tuple(borders),
        barriers=_within(layout, map.barriers, area),
        countries=tuple(
            replace(it, at=tuple(at for at in it.at if at in area))
            for it in map.countries
            if it.name in carried
        ),
        ferries=tuple(it for it in map.ferries if lies_within(it, area)),
    )
    return Piece(*refit_countries(piece, foreign, foreign, (), (), cut=True))


def clear(map: Map, territory: Territory, area: Area) -> Outcome:
    """Remove what `copy` takes. The gap is filled like its surroundings: plain, water or nothing.

    A country that reaches beyond the area keeps its land, and so its border.
    """
    layout, whole = map.layout, _whole_countries(map, territory, area)
    board = [at for at in area if map.is_on_board(at)]
    cleared = replace(
        paint_terrain(map, board, _surroundings(map, board)),
        cities=tuple(it for it in map.cities if it.at not in area),
        labels=tuple(it for it in map.labels if it.at not in area),
        countries=tuple(it for it in map.countries if it.name not in whole),
        ferries=tuple(it for it in map.ferries if not lies_within(it, area)),
    )
    rivers = {side for it in map.rivers for side in _within(layout, it.sides, area)}
    cleared = erase_river(cleared, rivers)
    cleared = erase_border(cleared, set(_within(layout, map.borders, area)))
    cleared = erase_barrier(cleared, set(_within(layout, map.barriers, area)))
    owners = {at: name for at, name in territory.items() if name not in whole}
    drained = [at for at in board if not map.is_land(at)]
    cleared, land = refit_countries(cleared, territory, owners, area, drained)
    return Outcome(without_stray_sides(map, cleared), land)


def lies_within(ferry: Ferry, area: Area) -> bool:
    return bool(ferry.route) and area.issuperset(ferry.route)


def without_stray_sides(before: Map, map: Map) -> Map:
    """Drop the sides that have just left the board, and keep the others in their old order."""

    def is_stray(side: Side) -> bool:
        return not all(map.is_on_board(at) or not before.is_on_board(at) for at in side)

    def tidy(sides: tuple[Side, ...], old: tuple[Side, ...]) -> tuple[Side, ...]:
        rank = {side: index for index, side in enumerate(old)}
        kept = (side for side in sides if not is_stray(side))
        return tuple(sorted(kept, key=lambda side: rank.get(side, len(rank))))

    return replace(
        erase_river(map, {side for side in map.river_sides if is_stray(side)}),
        borders=tidy(map.borders, before.borders),
        barriers=tidy(map.barriers, before.barriers),
    )


def _within(layout: Layout, sides: Sequence[Side], area: Area) -> tuple[Side, ...]:
    """Those inside the area, and those along its rim unless their line leads on from there."""
    inside = {side for side in sides if side.a in area and side.b in area}
    touching = {side for side in sides if side.a in area or side.b in area}
    if touching != inside:
        lines = chains.pieces(layout, sides)
        inside.update(side for line in lines if touching.issuperset(line) for side in line)
    return tuple(side for side in sides if side in inside)


def _whole_countries(map: Map, territory: Territory, area: Area) -> set[str]:
    beyond = {name for at, name in territory.items() if at not in area}
    return {it.name for it in map.countries if it.at and area.issuperset(it.at)} - beyond


def _surroundings(map: Map, hexes: Sequence[Hex]) -> str:
    around = {other for at in hexes for other in map.grid.neighbours(at)}.difference(hexes)
    kinds = Counter(PLAIN.symbol if map.is_land(at) else map.symbol_at(at) for at in around)
    return max(sorted(kinds), key=kinds.__getitem__, default=PLAIN.symbol)
