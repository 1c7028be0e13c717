"""Edits of the kinds of terrain that a map declares."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from string import ascii_letters, digits

from dampfross.engine.map.document import Map
from dampfross.engine.map.editing import EditError, checked_name
from dampfross.engine.map.features import PLAIN, STANDARD_TERRAINS, Terrain
from dampfross.engine.messages import Message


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
