"""Putting a guess at the terrain on a map, without undoing a correction.

A hex whose terrain is not the one that was read has been corrected, by whatever tool.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from string import ascii_lowercase, ascii_uppercase
from typing import TYPE_CHECKING, Any

from dampfross.engine.map import PLAIN, Hex, Map, Territory
from dampfross.engine.map.editing import with_entry
from dampfross.engine.map.edits.painting import paint_symbols
from dampfross.engine.map.features import SETTLED, Reading
from dampfross.engine.map.kinds.countries import keep_countries
from dampfross.engine.map.kinds.terrains import add_terrains
from dampfross.engine.map.kinds.underlay import letters_of, rows_of
from dampfross.engine.messages import tr

if TYPE_CHECKING:
    from dampfross.engine.tracing.filling import Guess


def reading_of(map: Map) -> Reading:
    return (map.underlay and map.underlay.reading) or Reading()


def with_reading(map: Map, **changes: Any) -> Map:
    assert map.underlay
    return replace(map, underlay=replace(map.underlay, reading=replace(reading_of(map), **changes)))


def is_bare(map: Map) -> bool:
    """Whether it has none of the things that reading the whole board would replace."""
    return not (map.cities or map.rivers or map.borders or map.countries)


def what_was_read(map: Map) -> str:
    return tr(
        "Hexes: {hexes}. Cities: {cities}. Key numbers: {numbers} of 36.",
        hexes=sum(map.is_on_board(at) for at in map.grid),
        cities=len(map.cities),
        numbers=len({number for it in map.cities for number in it.numbers}),
    )


def present_letters(map: Map) -> dict[Hex, str]:
    """Each hex's letter, or `SETTLED` if it has been corrected or holds a city."""
    reading = reading_of(map)
    symbols = dict(zip(ascii_lowercase, reading.looks, strict=False))
    return {
        at: it if symbols.get(it.lower()) == map.symbol_at(at) and not map.city_at(at) else SETTLED
        for at, it in letters_of(reading).items()
        if at in map.grid
    }


def doubtful_hexes(map: Map) -> list[Hex]:
    """As `present_letters` has them, but quick enough for every step of a brush."""
    reading = reading_of(map)
    symbols = dict(zip(ascii_uppercase, reading.looks, strict=False))
    capitals = (
        (Hex(row, it.start()), it[0])
        for row, letters in enumerate(reading.hexes)
        for it in re.finditer("[A-Z]", letters)
    )
    return [
        at for at, it in capitals if symbols.get(it) == map.symbol_at(at) and not map.city_at(at)
    ]


def hexes_by_look(map: Map) -> dict[int, list[Hex]]:
    """The commonest look first, and in each the sure hexes."""
    looks: dict[int, list[Hex]] = {}
    for at, letter in sorted(present_letters(map).items(), key=lambda it: it[1].isupper()):
        if letter != SETTLED and map.is_on_board(at):
            looks.setdefault(ascii_lowercase.index(letter.lower()), []).append(at)
    return dict(sorted(looks.items(), key=lambda it: -len(it[1])))


def fill_terrain(
    map: Map, territory: Territory, guess: "Guess", examples: Iterable[Hex] = ()
) -> Map:
    settled = _corrected(map)
    own = tuple(
        dict.fromkeys(it for it in guess.terrains if it not in map.terrain_by_symbol.values())
    )
    map, symbols = add_terrains(map, Map("", (), terrains=own), [])
    looks = tuple(symbols[it.symbol] if it in own else it.symbol for it in guess.terrains)
    return _painted(
        with_reading(map, named=""),
        territory,
        looks,
        guess.letters | dict.fromkeys([*settled, *examples], SETTLED),
    )


def name_look(map: Map, territory: Territory, look: int, symbol: str) -> Map:
    """All hexes of this look become that terrain."""
    reading = reading_of(map)
    map = with_reading(map, named="".join(sorted({*reading.named, ascii_lowercase[look]})))
    return _painted(map, territory, with_entry(reading.looks, look, symbol), present_letters(map))


def _corrected(map: Map) -> list[Hex]:
    reading, letters = reading_of(map), present_letters(map)
    added = (at for at in map.grid if at not in letters and map.is_on_board(at))
    return [
        *(at for at, it in letters.items() if it == SETTLED or it in reading.named),
        *(at for at in added if reading.hexes and map.symbol_at(at) != PLAIN.symbol),
    ]


def _painted(
    map: Map, territory: Territory, looks: tuple[str, ...], letters: Mapping[Hex, str]
) -> Map:
    by_letter = dict(zip(ascii_lowercase, looks, strict=False))
    symbols = {at: by_letter[it.lower()] for at, it in letters.items() if it != SETTLED}
    map = keep_countries(paint_symbols(map, symbols.items()), territory, symbols)
    return with_reading(map, looks=looks, hexes=rows_of(map.grid, dict(letters)))
