"""The key numbers in the signs of cities. They run from 11 to 66, and seldom repeat."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from dampfross.engine.map import KEY_NUMBERS
from dampfross.engine.map.edits.numbering import parse_numbers
from dampfross.engine.tracing.city_signs import Sign
from dampfross.engine.tracing.ocr import read_lines
from dampfross.engine.tracing.overhead import Overhead
from dampfross.engine.tracing.pins import Floats

SURE = 0.9
_LOOKALIKES = str.maketrans("IlL|!/iZzSsGbA–—~一", "11111112255664----")
_PIXELS = 96


class Numbers(NamedTuple):
    values: tuple[int, ...] = ()
    confidence: float = 0


def read_numbers(view: Overhead, signs: Sequence[Sign], turns: int = 0) -> list[Numbers]:
    """After quarter turns of the signs, clockwise."""
    # A river beside a sign makes it seem larger.
    largest = float(np.median([it.radius for it in signs[:20]] or [0])) + 0.03
    found = [Numbers()] * len(signs)
    for more in (0, -0.06, -0.12):
        unsure = [n for n, it in enumerate(found) if it.confidence < SURE]
        insides = (
            _inside(view, signs[n].centre, min(signs[n].radius, largest) + more) for n in unsure
        )
        ways = [_ways(it.rotate(-90 * turns)) for it in insides]
        read = iter(read_lines([line for sign in ways for way in sign for line in way]))
        for n, sign in zip(unsure, ways, strict=True):
            first, *others = [_parsed([next(read) for _ in way]) for way in sign]
            # Two lines that are read as one give one of their numbers.
            answers = [
                found[n],
                first,
                *(it._replace(confidence=0.85 * it.confidence) for it in others),
            ]
            found[n] = max(answers, key=lambda it: it.confidence + 0.2 * len(it.values))
    return found


def reconciled(signs: Sequence[Sign], numbers: Sequence[Numbers]) -> list[Numbers]:
    """A number that is missing goes to a city that has none or one twice, if it fits there.

    What is changed, and what stays twice, loses its confidence.
    """
    sure = {number for it in numbers if it.confidence >= SURE for number in it.values}
    # The rim of a sign can read as a further number.
    found = [
        it
        if it.confidence >= SURE
        else it._replace(values=tuple(n for n in it.values if n not in sure) or it.values)
        for it in numbers
    ]
    counts = Counter(number for it in found for number in it.values)

    for n, it in enumerate(found):
        # The dash of “11-14” is easily lost.
        between = [
            key for key in KEY_NUMBERS if len(it.values) == 2 and it.values[0] < key < it.values[1]
        ]
        if 0 < len(between) < 5 and not any(counts[key] for key in between):
            found[n] = Numbers(tuple(sorted([*it.values, *between])))
            counts.update(between)

    def away(place: int, number: int) -> float:
        """From the other cities of that number's region."""
        region = (
            n for n, it in enumerate(numbers) if any(own // 10 == number // 10 for own in it.values)
        )
        return min(
            (math.dist(signs[place].centre, signs[n].centre) for n in region if n != place),
            default=20,
        )

    def misfit(place: int, old: int, new: int) -> float:
        digits = (old // 10 != new // 10) + (old % 10 != new % 10) if old else 0
        return (
            away(place, new)
            - away(place, old or new) / 2
            + 8 * digits
            + 10 * numbers[place].confidence
        )

    is_nearly_whole = len(counts) >= 28
    while is_nearly_whole and (missing := [it for it in KEY_NUMBERS if not counts[it]]):
        spare = [
            (n, old) for n, it in enumerate(found) for old in it.values or [0] if counts[old] != 1
        ]
        choices = [
            (misfit(place, old, new), place, old, new) for place, old in spare for new in missing
        ]
        if not choices or min(choices)[0] > 26:
            break
        _, place, old, new = min(choices)
        found[place] = Numbers(tuple(sorted({*found[place].values, new} - {old})))
        counts.update({new: 1, old: -bool(old)})
    return [Numbers(it.values) if any(counts[n] > 1 for n in it.values) else it for it in found]


def _inside(view: Overhead, centre: Floats, radius: float) -> Image.Image:
    """Dark on white, without the rim."""
    grey = np.asarray(view.crop(centre, 1, 1, _PIXELS).convert("L"), float)
    radii = np.hypot(*(np.indices(grey.shape) + 0.5) / _PIXELS - 0.5)
    reach = max(radius - 0.03, 0.22)
    dark, light = np.quantile(grey[radii < reach - 0.05], [0.04, 0.96])
    shares = (grey - dark) / (light - dark + 1e-6)
    around = (radii < reach - 0.03) & (radii > 0.65 * reach)
    shares = ((shares if np.median(shares[around]) < 0.5 else 1 - shares) * 1.15 - 0.15).clip(0, 1)
    parts, count = ndimage.label((shares > 0.45) & (radii < reach))
    inner = np.flatnonzero(ndimage.mean(radii, parts, np.arange(1, count + 1)) < reach - 0.07) + 1
    shares *= ndimage.binary_dilation(np.isin(parts, inner), iterations=3) & (radii < reach)
    return Image.fromarray((255 - 255 * shares).astype(np.uint8))


def _ways(image: Image.Image) -> list[list[Image.Image]]:
    """It may be one line, or two."""
    ink = (255 - np.asarray(image, float)) / 255
    rows = np.flatnonzero((ink > 0.5).sum(axis=1) > 2)
    top, bottom = (int(rows[0]), int(rows[-1]) + 1) if len(rows) else (0, _PIXELS)

    def line(top: int, bottom: int) -> Image.Image:
        margin = (bottom - top) // 4 + 1
        padded = Image.new("L", (_PIXELS, bottom - top + 2 * margin), 255)
        padded.paste(image.crop((0, top, _PIXELS, bottom)), (0, margin))
        return padded

    if bottom - top < 0.38 * _PIXELS:
        return [[line(top, bottom)]]
    third = (bottom - top) // 3
    gap = top + third + int(ink.sum(axis=1)[top + third : bottom - third].argmin())
    two = [line(top, gap), line(gap, bottom)]
    return [two] if (ink[gap] > 0.5).sum() < 2 else [two, [line(top, bottom)]]


def _parsed(lines: Sequence[tuple[str, float]]) -> Numbers:
    """
    >>> _parsed([("11", 1.0), ("-14", 0.9)]), _parsed([("51 S2", 1.0)]).values
    (Numbers(values=(11, 12, 13, 14), confidence=0.9), (51, 52))
    """
    raw = " ".join(words for words, _ in lines)
    text = re.sub(r"[\s.,·:;']", "", raw.translate(_LOOKALIKES)).strip("-")
    is_whole = all(len(re.findall(r"\w", words)) >= 2 for words, _ in lines)
    if not (is_whole and re.fullmatch("[1-6]{2}(-?[1-6]{2})*", text) and re.search(r"\d", raw)):
        return Numbers()
    values = sorted(set(parse_numbers(" ".join(re.findall(r"\d\d(?:-\d\d)?", text)))))
    confidence = min(it for _, it in lines) * (0.8 if re.search("[A-Za-z]", raw) else 1)
    return Numbers(tuple(values), confidence) if len(values) <= 6 else Numbers()
