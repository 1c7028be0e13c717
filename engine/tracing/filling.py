"""The terrain of every hex, from the picture alone or from a few examples."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from dampfross.engine.map import LAKE, PLAIN, SEA, VOID, Hex, Map, Side, Terrain
from dampfross.engine.map.areas import pieces_of
from dampfross.engine.messages import DampfrossError, Message
from dampfross.engine.tracing.classifier import Classes, classify
from dampfross.engine.tracing.features import BLUE, BOLDER, Features, features_of
from dampfross.engine.tracing.looks import find_looks, guess_terrains
from dampfross.engine.tracing.overhead import Overhead
from dampfross.engine.tracing.photo import load_photo
from dampfross.engine.tracing.pins import Floats, Ints

_CONFIDENT = 0.95
_CLEAR_ENOUGH = 0.15
_RARE = 0.02
_SMALLEST_SEA = 4


class Guess(NamedTuple):
    terrains: tuple[Terrain, ...]
    """Of the looks a, b, c and so on."""
    letters: dict[Hex, str]
    """A capital where it is doubtful."""

    def doubting(self, map: Map, hexes: Collection[Hex]) -> "Guess":
        """Those of them that are off the board are a look of their own."""
        off = [at for at in hexes if not map.is_on_board(at)]
        letters = self.letters | dict.fromkeys(off, ascii_lowercase[len(self.terrains)])
        letters |= {at: letters[at].upper() for at in hexes if at in letters}
        return Guess(self.terrains + (VOID,) * bool(off), letters)


def guess_from_examples(map: Map, examples: Mapping[Hex, str]) -> Guess:
    """For the hexes that the map's picture shows, but for those that hold a city.

    What is off the board stays so, unless there are examples of it. Raises `DampfrossError` if
    the picture shows examples of fewer than two terrains.
    """
    assert map.underlay
    view = Overhead(load_photo(map.underlay.image), map.underlay, map.grid)
    hexes = _shown(map, view, map.grid if VOID.symbol in examples.values() else _on_board(map))
    given = np.array([examples.get(at, "") for at in hexes])
    symbols = sorted(set(given.tolist()) - {""})[: len(ascii_lowercase)]
    if len(symbols) < 2:
        raise DampfrossError(
            Message(
                "too-few-examples", "Paint a few hexes of at least two terrains on the picture."
            )
        )
    features, seeds = features_of(view, hexes), [np.flatnonzero(given == it) for it in symbols]
    # Examples under lettering say little of their terrain.
    bold = features.boldness
    seeds = [it[bold[it] <= np.sort(bold[it])[:3].mean() + 2 * BOLDER] for it in seeds]
    # One terrain can have several looks, as in the tints of foreign land.
    classes = classify(features, seeds + find_looks(features, seeds))
    kinds = _kinds(classes, seeds)
    classes = classes._replace(probabilities=classes.probabilities @ np.eye(len(seeds))[kinds])
    terrains = tuple(map.terrain_by_symbol.get(it, PLAIN) for it in symbols)
    return Guess(terrains, _letters(hexes, features, classes, terrains))


def guess_from_looks(
    map: Map, view: Overhead, lettering: Iterable[Floats], blue: Collection[Side]
) -> Guess:
    """The same without examples. `blue` sides around hexes make a lake of them."""
    hexes = _shown(map, view, _on_board(map))
    if not hexes:
        return Guess((), {})
    features = features_of(view, hexes, lettering)
    rims = np.array(
        [[Side.between(at, it) in blue for it in map.layout.neighbours(at)] for at in hexes]
    )
    ringed = set(np.flatnonzero(rims.sum(axis=1) >= 5).tolist())
    classes = classify(features, find_looks(features, marked=ringed))
    best = classes.probabilities.argmax(axis=1)
    is_rim = best[features.neighbours] != best[:, None]
    counts, outlines, blue_outlines = (
        np.bincount(best, it, len(classes.means))
        for it in (None, is_rim.sum(1), (is_rim & rims).sum(1))
    )
    means = classes.means.copy()
    means[:, BLUE] += np.bincount(best, features.lost_blue, len(means)) / np.maximum(counts, 1)
    terrains = guess_terrains(means, counts / len(hexes), blue_outlines / (outlines + 1))
    return _with_seas(map, Guess(tuple(terrains), _letters(hexes, features, classes, terrains)))


def _kinds(classes: Classes, seeds: Sequence[Ints]) -> list[int]:
    """For each look, which of the terrains with examples it is. Their own looks come first."""
    shares, means = classes.probabilities.mean(axis=0), classes.means
    guesses = guess_terrains(means, shares, np.zeros_like(shares))
    weights = classes.probabilities * classes.clear[:, None]
    votes = np.array([weights[it].sum(axis=0) for it in seeds])
    kinds = list(range(len(seeds)))
    for look in range(len(seeds), len(means)):
        away = np.linalg.norm(means[: len(seeds)] - means[look], axis=1)
        own, theirs = guesses[look], guesses[: len(seeds)]
        if own is LAKE and all(
            far > 1.3 * away.min() for it, far in zip(theirs, away, strict=True) if it is LAKE
        ):
            own = theirs[away.argmin()]  # Only a bluish tint of the land.
        is_other = np.array([(it != own) + 3 * ((it is LAKE) != (own is LAKE)) for it in theirs])
        scores = votes[:, look] - 0.3 * is_other - 0.2 * away / away.max()
        # Where the guess and the likeness agree, one stray example does not outvote them.
        scores[away.argmin()] += not is_other[away.argmin()]
        kinds.append(int(scores.argmax()))
    return kinds


def _on_board(map: Map) -> Iterable[Hex]:
    return filter(map.is_on_board, map.grid)


def _shown(map: Map, view: Overhead, among: Iterable[Hex]) -> list[Hex]:
    hexes = [at for at in among if not map.city_at(at)]
    return [at for at, it in zip(hexes, view.shows(view.centres(hexes)), strict=True) if it]


def _letters(
    hexes: Sequence[Hex], features: Features, classes: Classes, terrains: Sequence[Terrain]
) -> dict[Hex, str]:
    neighbours, is_lettered = features.neighbours, features.hidden.any(axis=1)
    best = classes.probabilities.argmax(axis=1)
    is_same = np.array([[one == other for one in terrains] for other in terrains])[best]
    is_sure = (classes.probabilities * is_same).sum(axis=1) >= _CONFIDENT
    # A rare second look of a terrain may as well be a shadow.
    counts = np.bincount(best, minlength=len(terrains))
    is_minor = (counts[best] < _RARE * len(best)) & (
        (is_same * counts).max(axis=1) > 5 * counts[best]
    )
    is_sure &= ~is_minor | np.array([it is PLAIN for it in terrains])[best]
    # A hex of which little shows is taken on trust only amid its like.
    is_amid = np.take_along_axis(is_same, best[neighbours], 1).all(axis=1)
    is_sure &= classes.clear >= np.where(is_amid & is_lettered, 0, _CLEAR_ENOUGH)
    letters = (ascii_lowercase[it] for it in best)
    return {
        at: it if sure else it.upper() for at, it, sure in zip(hexes, letters, is_sure, strict=True)
    }


def _with_seas(map: Map, guess: Guess) -> Guess:
    """Water that reaches the board's edge is sea, which becomes a look of its own."""
    terrains, letters = list(guess.terrains), dict(guess.letters)
    water = [
        at for at, it in letters.items() if terrains[ascii_lowercase.index(it.lower())] is LAKE
    ]
    for piece in pieces_of(map.layout, water):
        around = (it for at in piece for it in map.layout.neighbours(at))
        if len(piece) >= _SMALLEST_SEA and not all(map.is_on_board(it) for it in around):
            terrains += [SEA] * (SEA not in terrains)
            sea = ascii_lowercase[terrains.index(SEA)]
            letters |= {at: sea if letters[at].islower() else sea.upper() for at in piece}
    return Guess(tuple(terrains), letters)
