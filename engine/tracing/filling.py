"""Fill from picture: the terrain of every hex, from a few examples."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from dampfross.engine.map import VOID, Hex, Map, Territory
from dampfross.engine.map.edits.painting import paint_terrain
from dampfross.engine.map.grid import NO_HEX
from dampfross.engine.map.kinds.countries import keep_countries
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.tracing.classifier import class_probabilities
from dampfross.engine.tracing.features import (
    LIGHTNESS,
    SCALES,
    Photo,
    features_of,
    illumination,
    ink_contrast,
)
from dampfross.engine.tracing.pins import project

_CONFIDENT = 0.9
_FIRST_EXAMPLES = 7
_CLEAR_ENOUGH = 0.3
"""Where ink leaves less of a hex than this, its features count for less."""


class Guess(NamedTuple):
    symbols: dict[Hex, str]
    doubtful: frozenset[Hex]


def guess_terrain(map: Map, photo: Photo, examples: Mapping[Hex, str]) -> Guess:
    """The terrain of the hexes that the photo shows, but for those that hold a city.

    What is off the board stays so, unless there are examples of it. Raises `DampfrossError` if
    the photo shows examples of fewer than two terrains.
    """
    grid, (height, width, _) = map.grid, photo.pixels.shape
    centres = np.array([grid.layout.centre(at) for at in grid]).reshape(-1, 2)
    xs, ys = project(photo.to_pixels, *centres.T)
    seen = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height) & (min(height, width) > 1)
    if VOID.symbol not in examples.values():
        seen &= np.array(list(map.symbols)) != VOID.symbol
    ids, centres = np.flatnonzero(seen), centres[seen]
    hexes = [grid.hex_of(it) for it in ids.tolist()]
    place_of = {at: place for place, at in enumerate(hexes)}
    given = np.array([place_of[at] for at in examples if at in place_of], dtype=np.int64)
    symbols, kinds = np.unique([examples[hexes[it]] for it in given], return_inverse=True)
    if len(symbols) < 2:
        raise DampfrossError(
            Message(
                "too-few-examples", "Paint a few hexes of at least two terrains on the picture."
            )
        )

    places = np.full(len(grid) + 1, NO_HEX)
    places[ids] = np.arange(len(ids))
    neighbours = places[grid.neighbour_ids[ids]]
    neighbours = np.where(neighbours == NO_HEX, places[ids, None], neighbours)
    # Later examples are often corrections, of hexes under names.
    firsts = (given[kinds == kind][:_FIRST_EXAMPLES] for kind in range(len(symbols)))
    ink = ink_contrast(photo, (centres[it] for it in firsts))
    features, clear = features_of(photo, centres, ink)
    features[:, LIGHTNESS] -= illumination(features[:, LIGHTNESS], neighbours)
    reliability = np.minimum(clear / _CLEAR_ENOUGH, 1)
    probabilities = class_probabilities(features / SCALES, reliability, neighbours, given, kinds)

    best = zip(hexes, symbols[probabilities.argmax(axis=1)].tolist(), strict=True)
    found = {at: symbol for at, symbol in best if not map.city_at(at)}
    unsure = np.flatnonzero((probabilities.max(axis=1) < _CONFIDENT) | (reliability < 0.5))
    return Guess(found, frozenset({hexes[it] for it in unsure} & found.keys() - examples.keys()))


def fill_terrain(map: Map, territory: Territory, symbols: Mapping[Hex, str]) -> Map:
    for symbol in set(symbols.values()):
        map = paint_terrain(map, (at for at, it in symbols.items() if it == symbol), symbol)
    return keep_countries(map, territory, symbols)
