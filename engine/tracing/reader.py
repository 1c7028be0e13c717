"""A whole board from its picture."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np

from dampfross.engine.geo.spelling import folded
from dampfross.engine.map import KEY_NUMBERS, VOID, City, Hex, Map, River, Underlay
from dampfross.engine.map.chains import connected_groups
from dampfross.engine.map.editing import tidy_name, unused_name
from dampfross.engine.map.edits.numbering import with_shared_numbers
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.features import PLAIN, Doubt, Topic
from dampfross.engine.messages import tr
from dampfross.engine.tracing.city_names import city_names
from dampfross.engine.tracing.city_signs import Sign, find_signs, likeness
from dampfross.engine.tracing.countries import with_countries
from dampfross.engine.tracing.filling import guess_from_looks
from dampfross.engine.tracing.grid_finder import find_grid
from dampfross.engine.tracing.hex_names import printed_naming
from dampfross.engine.tracing.key_numbers import SURE, Numbers, read_numbers, reconciled
from dampfross.engine.tracing.lettering import read_lettering
from dampfross.engine.tracing.lines import border_chains, find_inks, river_chains
from dampfross.engine.tracing.locating import Location, locate
from dampfross.engine.tracing.ocr import Text, can_read_text, without_text
from dampfross.engine.tracing.overhead import Overhead
from dampfross.engine.tracing.photo import load_photo
from dampfross.engine.tracing.readings import (
    fill_terrain,
    is_bare,
    what_was_read,
    with_reading,
)

_OPACITY = 35
_SOMEWHAT_ALIKE, _ALIKE, _VERY_ALIKE = 0.4, 0.55, 0.7
_CLEAREST, _SURELY_CITIES = 8, 5


def trace_picture(path: str) -> Map:
    """The map of the board in a picture, which is its underlay, with all that is doubtful.

    Raises `DampfrossError` if the picture cannot be read or shows no grid.
    """
    photo = load_photo(path)
    grid = find_grid(photo)
    name = tidy_name(Path(path).stem) or tr("New map")

    def laid_out(turns: int) -> tuple[Map, Overhead, list[Sign], Collection[Hex]]:
        map, pins, unsure = grid.sheet(name, turns)
        underlay = Underlay(path, pins, _OPACITY, bend=grid.bend.rows)
        view = Overhead(photo, underlay, map.grid)
        return replace(map, underlay=underlay), view, _signs(map, view), unsure

    _, view, signs, _ = as_it_lies = laid_out(0)
    turns = _turns_to_upright(view, signs[:_CLEAREST])
    return _read(*(laid_out(turns) if turns else as_it_lies))


def trace_with_remark(path: str) -> tuple[Map, str]:
    """For a worker, which alone knows whether it could read text."""
    map = trace_picture(path)
    return map, what_was_read(map) if can_read_text() else without_text()


def read_pinned(map: Map) -> Map:
    """The same for a picture that was pinned by hand. Terrain is read only on a blank sheet."""
    assert map.underlay
    assert is_bare(map)
    view = Overhead(load_photo(map.underlay.image), map.underlay, map.grid)
    return _read(map, view, _signs(map, view))


def _signs(map: Map, view: Overhead) -> list[Sign]:
    """A filled hex at the edge has no lines, so it may not have counted as part of the board."""
    near = (at for at in map.grid if any(map.is_on_board(it) for it in map.layout.around(at, 1)))
    return find_signs(view, list(near))


def _turns_to_upright(view: Overhead, signs: Sequence[Sign]) -> int:
    if not can_read_text():
        return 0
    legible = []
    for turns in range(4):
        legible.append(sum(it.confidence**4 for it in read_numbers(view, signs, turns)))
        if legible[-1] > 0.8 * len(signs):
            break
    return int(np.argmax(legible)) if max(legible) > legible[0] + 1 else 0


def _read(map: Map, view: Overhead, signs: list[Sign], unsure: Collection[Hex] = ()) -> Map:
    if is_blank := len(set(map.symbols) - {VOID.symbol}) < 2:
        map = with_reading(map, looks=(), hexes=(), named="")
    signs, numbers, doubts = _cities_among(view, signs)
    texts = read_lettering(view, signs) if can_read_text() else []
    names = city_names(view, signs, texts)
    points = [map.layout.centre(it.at) for it in signs]
    location = locate({at: it.words for at, it in zip(points, names, strict=True) if it})
    map = _with_cities(map, signs, numbers, _spelt(map, signs, names, location, doubts))
    inks = find_inks(map, view)
    blue = {side for side, it in inks.rivers.items() if it > 0}
    lettering = [it.box for it in texts if it.confidence > 0.7]
    if is_blank:
        map = fill_terrain(
            map, {}, guess_from_looks(map, view, lettering, blue).doubting(map, unsure)
        )
    rivers, borders = river_chains(map, inks), border_chains(map, inks)
    doubts += (Doubt(Topic.SIDE, it) for it in sorted({*rivers.doubtful, *borders.doubtful}))
    map = replace(
        map,
        rivers=tuple(River("", tuple(it)) for it in connected_groups(map.layout, rivers.sides)),
        borders=tuple(borders.sides),
        naming=map.naming or printed_naming(map, texts),
    )
    return with_countries(with_reading(map, doubts=tuple(doubts)), _others(texts, names), location)


def _others(texts: Sequence[Text], names: Sequence[Text | None]) -> list[Text]:
    """Those that are no part of a city's name."""
    lows, highs = np.reshape([it.box for it in names if it], (-1, 2, 2)).swapaxes(0, 1)
    return [it for it in texts if not ((lows <= it.centre) & (it.centre <= highs)).all(1).any()]


def _cities_among(
    view: Overhead, signs: list[Sign]
) -> tuple[list[Sign], list[Numbers], list[Doubt]]:
    """Those with a key number, and those that look like them."""
    usual = median([it.strength for it in signs[:_SURELY_CITIES]] or [0])
    signs = [it for it in signs if it.strength > 0.35 * usual]
    numbers = read_numbers(view, signs) if can_read_text() else [Numbers()] * len(signs)
    sure = [sign for sign, it in zip(signs, numbers, strict=True) if it.confidence >= SURE]
    models = sure if len(sure) >= 3 else signs[:_SURELY_CITIES]
    taken = {number for it in numbers if it.confidence >= SURE for number in it.values}
    is_whole = len({number for it in numbers for number in it.values}) == len(KEY_NUMBERS)
    cities, own, doubts = [], [], []
    for sign, it in zip(signs, numbers, strict=True):
        # A number that is still missing speaks for a city.
        needed = _VERY_ALIKE if is_whole and not it.values else _ALIKE
        needed = _SOMEWHAT_ALIKE if it.values and taken.isdisjoint(it.values) else needed
        is_alike = likeness(sign, models) > needed and sign.strength > 0.5 * usual
        if is_alike or it.confidence >= SURE:
            cities.append(sign)
            own.append(it)
            if not it.values:
                doubts.append(Doubt(Topic.CITY, (sign.at,)))
    own = reconciled(cities, own)
    unsure = (sign for sign, it in zip(cities, own, strict=True) if it.confidence < SURE)
    return cities, own, doubts + [Doubt(Topic.NUMBERS, (it.at,)) for it in unsure]


def _spelt(
    map: Map,
    signs: Sequence[Sign],
    names: Sequence[Text | None],
    location: Location | None,
    doubts: list[Doubt],
) -> list[str]:
    spelt: list[str] = []
    for sign, text in zip(signs, names, strict=True):
        name = tidy_name(text.words) if text else ""
        real = (
            location
            and text
            and location.spelling(name, map.layout.centre(sign.at), text.confidence)
        )
        is_sure = folded(real) == folded(name) if real else text and text.confidence >= 0.95
        spelt.append(unused_name(real or name or tr("City"), spelt, numbered=not name))
        if not is_sure or spelt[-1] != (real or name):
            doubts.append(Doubt(Topic.NAME, (sign.at,)))
    return spelt


def _with_cities(
    map: Map, signs: Sequence[Sign], numbers: Sequence[Numbers], names: Sequence[str]
) -> Map:
    cities = [
        City(name, sign.at, it.values) for sign, it, name in zip(signs, numbers, names, strict=True)
    ]
    cities.sort(key=lambda it: (it.numbers or (99,), it.at))
    map = paint_terrain(map, (it.at for it in cities if not map.is_land(it.at)), PLAIN.symbol)
    return with_shared_numbers(replace(map, cities=tuple(cities)))
