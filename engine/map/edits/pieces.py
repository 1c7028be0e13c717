"""Lifting a piece out of a map, to move it or to put it on the clipboard."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from dampfross.engine.map.areas import Area
from dampfross.engine.map.document import Map
from dampfross.engine.map.edits.painting import paint_symbols, paint_terrain
from dampfross.engine.map.edits.relocate import Reshaped
from dampfross.engine.map.edits.resizing import Margins, resize
from dampfross.engine.map.features import PLAIN, VOID
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds import ITEM_LISTS, KINDS, PLACED_KINDS, held_hexes, rebuilt
from dampfross.engine.map.kinds.base import Cut
from dampfross.engine.map.kinds.countries import refit_countries
from dampfross.engine.map.territory import Territory, find_territory


@dataclass(frozen=True)
class Piece:
    """A part of a map, itself a map: what is not part of the piece is off its board."""

    map: Map
    territory: Territory

    @classmethod
    def of(cls, map: Map) -> "Piece":
        """A whole map, as from the clipboard. Its items are new to any file that they come into."""
        fresh: dict[str, Any] = {
            key: tuple(replace(it, origin=None) for it in getattr(map, key)) for key in ITEM_LISTS
        }
        things = {kind.key: kind.of(map) for kind in PLACED_KINDS} | fresh
        things["shared_numbers"] = map.shared_numbers
        return cls(Map(map.name, map.terrain, map.layout, **things), find_territory(map))

    @cached_property
    def area(self) -> Area:
        return frozenset(at for at in self.map.grid if self.map.is_on_board(at))

    def cropped(self) -> Map:
        """On the smallest sheet that holds it. The piece must have a hex."""
        margins = Margins.around(self.map.grid, self.area | held_hexes(self.map))
        return resize(self.map, self.territory, margins, VOID).map


def copy(map: Map, territory: Territory, area: Area) -> Piece:
    """The area with all that lies within it.

    Foreign land stays foreign if the area holds a whole country or reaches across a border.
    Otherwise the piece is mere ground, and will belong to whoever owns the place where it lands.
    """
    cut = _cut(map, territory, area)
    empty = Map.blank(map.name, map.grid.rows, map.grid.columns, map.layout, VOID)
    ground = paint_symbols(empty, ((at, map.symbol_at(at)) for at in area))
    things = {kind.key: part for kind in KINDS if (part := kind.copy(map, cut)) is not None}
    piece = replace(ground, **things)
    return Piece(*refit_countries(piece, cut.foreign, cut.foreign, (), (), cut=True))


def clear(map: Map, territory: Territory, area: Area) -> Reshaped:
    """Remove what `copy` takes. The gap is filled like its surroundings: plain, water or nothing.

    A country that reaches beyond the area keeps its land, and so its border.
    """
    cut, board = _cut(map, territory, area), [at for at in area if map.is_on_board(at)]
    emptied = rebuilt(map, lambda kind: kind.clear(map, cut))
    filled = paint_terrain(emptied, board, _surroundings(map, board))
    owners = {at: name for at, name in territory.items() if name not in cut.whole_countries}
    drained = [at for at in board if not map.is_land(at)]
    cleared, land = refit_countries(filled, territory, owners, area, drained)
    return Reshaped(rebuilt(cleared, lambda kind: kind.tidy(cleared, map)), land)


def _cut(map: Map, territory: Territory, area: Area) -> Cut:
    beyond = {name for at, name in territory.items() if at not in area}
    whole = {it.name for it in map.countries if it.at and area.issuperset(it.at)} - beyond
    land = [at for at in area if map.is_land(at)]
    is_ground = len({territory.get(at) for at in land}) < 2 and not whole
    foreign = {} if is_ground else {at: territory[at] for at in land if at in territory}
    return Cut(area, territory, foreign, whole)


def _surroundings(map: Map, hexes: Sequence[Hex]) -> str:
    around = {other for at in hexes for other in map.grid.neighbours(at)}.difference(hexes)
    kinds = Counter(PLAIN.symbol if map.is_land(at) else map.symbol_at(at) for at in around)
    return max(sorted(kinds), key=kinds.__getitem__, default=PLAIN.symbol)
