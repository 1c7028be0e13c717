"""Putting a piece down: on another map, or elsewhere on its own."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from dampfross.engine.map.areas import Area
from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits import merging
from dampfross.engine.map.edits.painting import paint_symbols
from dampfross.engine.map.edits.pieces import Piece, clear, copy, lies_within, without_stray_sides
from dampfross.engine.map.edits.relocate import Losses, Outcome, follow, lost_countries
from dampfross.engine.map.hexes import Hex, Side
from dampfross.engine.map.kinds.countries import refit_countries
from dampfross.engine.map.kinds.ferries import find_route, remove_ferry, with_ferry
from dampfross.engine.map.kinds.lines import draw_barrier, draw_border, erase_river
from dampfross.engine.map.kinds.special_runs import move_places
from dampfross.engine.map.motion import Motion
from dampfross.engine.map.territory import Territory
from dampfross.engine.messages import Message

_Entry = TypeVar("_Entry")


def paste(map: Map, territory: Territory, piece: Piece, motion: Motion) -> Outcome:
    """The piece replaces all that it covers, except for labels."""
    landed = _land(map, territory, piece, motion)
    pasted, _ = move_places(map, landed.map, lambda at: at)
    notes = landed.notes
    if motion.source.pointy != motion.target.pointy:
        turned = Message(
            "piece-turned", "This map's hexes stand the other way, so the piece turns by 30°."
        )
        notes = (turned, *notes)
    return landed._replace(map=pasted, notes=notes)


class Move:
    """An area lifted from its map. Each `to` starts from that map, so no harm adds up."""

    def __init__(self, map: Map, territory: Territory, area: Area) -> None:
        self._map, self._territory, self._area = map, territory, area
        self.piece = copy(map, territory, area)

    @cached_property
    def _rest(self) -> Outcome:
        return clear(self._map, self._territory, self._area)

    def to(self, motion: Motion) -> Outcome:
        """Ferries with an end in the area, and hexes of the special-run table, follow."""
        before = self._map
        if motion == Motion(before.layout, before.layout):
            return Outcome(before, self._territory, self._area)

        def where(at: Hex) -> Hex | None:
            if at not in self._area:
                return at
            return to if (to := motion(at)) in before.grid else None

        landed = _land(self._rest.map, self._rest.territory, self.piece, motion)
        map, destinations = move_places(before, landed.map, where)
        for index, ferry in enumerate(map.ferries):
            stayed = ferry.route and any(ferry is it for it in self._rest.map.ferries)
            if stayed and not self._area.isdisjoint(ferry.ends):
                map = _rerouted(map, index, *(where(at) for at in ferry.ends))
        map = replace(
            map,
            cities=_ordered(map.cities, before.cities, lambda it: it.name),
            rivers=_ordered(map.rivers, before.rivers, lambda it: (it.origin, it.name)),
            countries=_ordered(map.countries, before.countries, lambda it: it.name),
            ferries=_ordered(map.ferries, before.ferries, lambda it: it.name),
            labels=_ordered(map.labels, before.labels, lambda it: (it.origin, it.text)),
        )
        # A country whose moved part falls off may live on in the part that stayed.
        losses = replace(
            landed.losses, countries=lost_countries(before, map), destinations=tuple(destinations)
        )
        notes = tuple(it for it in landed.notes if it.code not in merging.JOINS)
        return Outcome(map, landed.territory, landed.area, losses, notes)


def _land(map: Map, territory: Territory, piece: Piece, motion: Motion) -> Outcome:
    def where(at: Hex) -> Hex | None:
        return to if (to := motion(at)) in map.grid else None

    def is_covered(side: Side) -> bool:
        return side.a in area and side.b in area

    arrived = follow(piece.map, piece.territory, where, motion)
    symbols = {to: piece.map.symbol_at(at) for at in piece.area if (to := where(at))}
    area, notes = frozenset(symbols), list[Message]()
    board = replace(
        erase_river(map, {side for side in map.river_sides if is_covered(side)}),
        cities=tuple(it for it in map.cities if it.at not in area),
        ferries=tuple(it for it in map.ferries if not lies_within(it, area)),
        borders=tuple(side for side in map.borders if not is_covered(side)),
        barriers=tuple(side for side in map.barriers if not is_covered(side)),
    )
    board, local = merging.add_terrains(board, piece.map, notes)
    board = paint_symbols(board, ((at, local.get(it, it)) for at, it in symbols.items()))
    board = merging.add_items(board, arrived.map, notes)
    board = draw_barrier(draw_border(board, arrived.map.borders), arrived.map.barriers)
    if piece.territory:
        owners = {at: name for at, name in territory.items() if at not in area}
        board, land = refit_countries(board, territory, {**owners, **arrived.territory}, area, ())
    else:
        drained = [at for at in area if not map.is_land(at)]
        board, land = refit_countries(board, territory, territory, area, drained)
    covered = Losses(
        cities=tuple(it.name for it in map.cities if it.at in area),
        countries=lost_countries(map, board),
        ferries=tuple(it.name for it in map.ferries if lies_within(it, area)),
        hexes=len(piece.area) - len(area),
    )
    board = without_stray_sides(map, board)
    return Outcome(board, land, area, arrived.losses + covered, tuple(notes))


def _rerouted(map: Map, index: int, start: Hex | None, end: Hex | None) -> Map:
    """Where no water joins its new ends, the ferry stays as it was and the checks point to it."""
    with suppress(EditError):
        if start and end:
            route = find_route(remove_ferry(map, index), start, end)
            return with_ferry(map, index, replace(map.ferries[index], route=route))
    return map


def _ordered(
    entries: tuple[_Entry, ...], before: tuple[_Entry, ...], key: Callable[[_Entry], Hashable]
) -> tuple[_Entry, ...]:
    rank = {key(it): index for index, it in enumerate(before)}
    return tuple(sorted(entries, key=lambda it: rank.get(key(it), len(before))))
