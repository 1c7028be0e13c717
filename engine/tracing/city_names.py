"""Which of the words on a board is the name of which city."""

import re
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from scipy.optimize import linear_sum_assignment

from dampfross.engine.tracing.city_signs import Sign
from dampfross.engine.tracing.hex_names import HEX_NAME
from dampfross.engine.tracing.ocr import Text
from dampfross.engine.tracing.overhead import Overhead, tones
from dampfross.engine.tracing.pins import Floats

_FURTHEST = 1.4
"""From a city's centre to the nearest edge of its name."""
_FURTHEST_GUESS = 2.4
"""The name of a city of several hexes stands beyond them."""
_CLEARLY = 0.15


def city_names(view: Overhead, cities: Sequence[Sign], texts: Sequence[Text]) -> list[Text | None]:
    """Where another word might as well be meant, the confidence is 0."""
    words = [it._replace(words=_tidied(it.words)) for it in texts]
    words = _stacked(view, [it for it in words if sum(map(str.isalpha, it.words)) >= 2], cities)
    if not (words and cities):
        return [None] * len(cities)
    away = np.array([[_away(sign, it) for it in words] for sign in cities])
    # Names of cities are alike in ink, and those of rivers and ranges differ.
    inks = np.array([_ink(view, it) for it in words])
    odd = np.linalg.norm(inks - np.median(inks[away.argmin(axis=1)], axis=0), axis=1)
    unsure = np.array([1 - it.confidence + 0.2 * (len(it.words) < 3) for it in words])
    costs = np.minimum(away + (odd - 0.15).clip(0) + unsure, _FURTHEST)
    names: list[Text | None] = [None] * len(cities)
    places, chosen = linear_sum_assignment(costs)
    for place, word in zip(places, chosen, strict=True):
        if costs[place, word] < _FURTHEST:
            is_clear = (np.delete(costs[place], chosen) > costs[place, word] + _CLEARLY).all()
            names[place] = words[word]._replace(confidence=words[word].confidence * is_clear)
            away[:, word] = np.inf
    away[:, unsure > 0.05] = np.inf
    for place, row in enumerate(away):
        if not names[place] and row[word := row.argmin()] < _FURTHEST_GUESS:
            names[place] = words[word]._replace(confidence=0)
            away[:, word] = np.inf
    return names


def _tidied(words: str) -> str:
    """
    >>> _tidied("-ST.PÖLTEN F39"), _tidied("BAD ISCHL"), _tidied("Le Havre")
    ('St. Pölten', 'Bad Ischl', 'Le Havre')
    """
    words = re.sub(
        r"^[\W\d_]+|[^\w)]+$|\s\d+$",
        "",
        re.sub(r"^[A-Z]{1,2}\d+|[A-Z]\d+$", "", HEX_NAME.sub("", words)).strip(),
    )
    words = " ".join(re.sub(r"\s*-\s*", "-", words).replace(".", ". ").split())
    is_capitals = sum(map(str.isupper, words)) > 2 * sum(map(str.islower, words))
    return words.title() if is_capitals else words


def _away(sign: Sign, text: Text) -> float:
    """A name stands level with its city or centred on it, more often than aslant."""
    gap = np.maximum(text.box[0] - sign.centre, sign.centre - text.box[1]).clip(0)
    return float(np.linalg.norm(gap) + 0.25 * abs(text.centre - sign.centre).min())


def _stacked(view: Overhead, texts: list[Text], cities: Sequence[Sign]) -> list[Text]:
    """With the two lines of one name joined."""

    def nearest(text: Text) -> int:
        return min(range(len(cities)), key=lambda n: _away(cities[n], text), default=0)

    joined, left = [], dict(enumerate(sorted(texts, key=lambda it: it.centre[1])))
    levels = [(n, it, float(it.centre[1]), it.height) for n, it in left.items()]
    for (first, upper, top, one), (second, lower, bottom, other) in combinations(levels, 2):
        height = min(one, other)
        if not 0.5 * height < bottom - top < 1.25 * height or max(one, other) >= 1.5 * height:
            continue
        offsets = abs(np.r_[upper.box[:, 0] - lower.box[:, 0], upper.centre[0] - lower.centre[0]])
        if (
            offsets.min() < 0.2
            and {first, second} <= left.keys()
            and np.linalg.norm(_ink(view, upper) - _ink(view, lower)) < 0.2
            and nearest(upper) == nearest(lower)
        ):
            del left[first], left[second]
            corners = np.r_[upper.box, lower.box]
            words = f"{upper.words} {lower.words}"
            box = np.array([corners.min(axis=0), corners.max(axis=0)])
            joined.append(Text(words, min(upper.confidence, lower.confidence), box))
    return [*left.values(), *joined]


def _ink(view: Overhead, text: Text) -> Floats:
    """How dark its darkest pixels are against its ground, and their hue."""
    points = np.stack(np.meshgrid(*np.linspace(text.box[0], text.box[1], 32).T), axis=-1)
    tone = tones(view.colours(points)).reshape(3, -1)
    ink: Floats = tone[:, tone[0].argsort()[:50]].mean(axis=1)
    ink[0] = (ink[0] - np.quantile(tone[0], 0.8)) / 2
    return ink
