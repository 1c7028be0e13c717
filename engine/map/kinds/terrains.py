"""The terrains that a map declares, and their edits."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from string import ascii_letters, digits

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError, checked_name
from dampfross.engine.map.features import (
    LAKE,
    MOUNTAIN,
    PLAIN,
    SEA,
    STANDARD_TERRAINS,
    VOID,
    Terrain,
)
from dampfross.engine.map.kinds.base import Cut, Kind
from dampfross.engine.map.kinds.codecs import AS_IS, TEXT, ListOf, Record, Scalar
from dampfross.engine.messages import Message, some, tr


class TerrainKind(Kind[tuple[Terrain, ...]]):
    """A piece's terrains are pasted with its hexes, by `add_terrains`."""

    def copy(self, map: Map, cut: Cut) -> tuple[Terrain, ...]:
        used = {map.symbol_at(at) for at in cut.area} if map.terrains else ()
        return tuple(it for it in map.terrains if it.symbol in used)


_COLOUR = Scalar(write=lambda colour: colour or None)
TERRAINS = TerrainKind(
    "terrains",
    ListOf(
        Record(
            Terrain,
            name=TEXT,
            symbol=AS_IS,
            colour=_COLOUR,
            build=AS_IS,
            climb=AS_IS,
            impassable=AS_IS,
        )
    ),
)


def terrain_title(terrain: Terrain) -> str:
    """A standard terrain's name in the user's language; a declared one's as its author wrote it."""
    titles = {
        PLAIN: tr("Plain"),
        MOUNTAIN: tr("Mountain"),
        LAKE: tr("Lake"),
        SEA: tr("Sea"),
        VOID: tr("Off the board"),
    }
    return titles.get(terrain, terrain.name)


def free_symbol(name: str, taken: Collection[str]) -> str:
    """A symbol for a new terrain: a letter of its name if one is free, or "" if none at all is.

    >>> free_symbol("Oasis", ["a"])
    's'
    """
    used = {*taken, *(kind.symbol for kind in STANDARD_TERRAINS)}
    letters = (it for it in name.lower() + ascii_letters + digits if it.isalnum())
    return next((it for it in letters if it not in used), "")


def declare_terrains(map: Map, kinds: Sequence[tuple[Terrain | None, Terrain]]) -> Map:
    """Replace the declared terrains. Each comes as what it was (None if it is new) and is now.

    Hexes follow a change of symbol, and those of a terrain that is left out become plain.
    """
    declared: list[Terrain] = []
    for _, kind in kinds:
        others = (*STANDARD_TERRAINS, *declared)
        name = checked_name(kind.name, [other.name for other in others])
        _check_symbol(name, kind.symbol, others)
        declared.append(replace(kind, name=name))
    # Of two terrains with one symbol, only the first has hexes.
    symbols = {
        old.symbol: next((new.symbol for was, new in kinds if was is old), PLAIN.symbol)
        for old in map.terrains
        if len(old.symbol) == 1 and map.terrain_by_symbol[old.symbol] is old
    }
    table = str.maketrans(symbols)
    terrain = tuple(row.translate(table) for row in map.terrain)
    return replace(map, terrains=tuple(declared), terrain=terrain)


def _check_symbol(name: str, symbol: str, others: Sequence[Terrain]) -> None:
    if len(symbol) != 1 or symbol.isspace() or not symbol.isprintable():
        raise EditError(
            Message("symbol-missing", "Give “{name}” a symbol of one character.", name=name)
        )
    for other in others:
        if other.symbol == symbol:
            raise EditError(
                Message(
                    "symbol-taken",
                    "“{symbol}” already stands for {other}. Give “{name}” a symbol of its own.",
                    symbol=symbol,
                    other=other.name,
                    name=name,
                )
            )


def add_terrains(map: Map, piece: Map, notes: list[Message]) -> tuple[Map, dict[str, str]]:
    """Declare the piece's terrains, unless the map has their names. Also gives their symbols."""
    symbols, declared, added = {}, list(map.terrains), []
    for kind in piece.terrains:
        own = next((it for it in declared if it.name == kind.name), None)
        if own is None:
            taken = {*map.terrain_by_symbol, *(it.symbol for it in declared), *"".join(map.terrain)}
            symbol = free_symbol(kind.name, taken) if kind.symbol in taken else kind.symbol
            if not symbol:
                raise EditError(
                    Message("no-symbol", "No symbol is free for “{name}”.", name=kind.name)
                )
            declared.append(own := replace(kind, symbol=symbol))
            added.append(kind.name)
        elif (own.build, own.climb, own.impassable) != (kind.build, kind.climb, kind.impassable):
            notes.append(
                Message("terrain-differs", "“{name}” keeps this map's costs.", name=kind.name)
            )
        if piece.terrain_by_symbol[kind.symbol] is kind:
            symbols[kind.symbol] = own.symbol
    if added:
        notes.append(Message("terrains-added", "New terrain: {names}.", names=some(added)))
    return replace(map, terrains=tuple(declared)), symbols
