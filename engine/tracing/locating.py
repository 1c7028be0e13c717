"""Where on earth a board lies, going by the names of its towns, and what the atlas calls things."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from dampfross.engine.geo import atlas
from dampfross.engine.geo.candidates import by_importance, towns_by_spelling
from dampfross.engine.geo.spelling import folded, spellings
from dampfross.engine.map import Point
from dampfross.engine.messages import language
from dampfross.engine.tracing.pins import Floats, Ints

_KNOWN = 40_000
"""So many of the greatest towns serve to locate a board."""
_FEWEST = 5
_GREATEST = 3
_ASTRAY = 3.0
"""In hexes. Boards move towns about."""


class Location(NamedTuple):
    to_board: Floats
    """From longitude, latitude and 1."""
    points: Floats
    """Of all the atlas's towns."""

    def spelling(self, name: str, point: Point, confidence: float) -> str | None:
        """Of the real town near there that is meant. A clear reading must be closer to it."""
        away, word, towns = np.linalg.norm(self.points - point, axis=1), folded(name), atlas.towns()
        best, least = None, 0.9 if confidence > 0.98 else 0.7
        for rank, town in enumerate(by_importance(np.flatnonzero(away < _ASTRAY))[:400].tolist()):
            names = towns.lines[town].split("\t")
            if word in spellings(names) - set(map(folded, names)):
                return name
            # Boards say Braunau for Braunau am Inn.
            for form in [*names, *(it.split(" ")[0] for it in names if it.find(" ") > 3)]:
                fit = SequenceMatcher(None, word, folded(form)).ratio()
                # One of the greatest towns is likelier than a village that is spelt more alike.
                fit = 2 if fit == 1 else fit + 0.15 * (rank < _GREATEST)
                if fit > least:
                    best, least = form, fit
        return best

    def country(self, points: Floats) -> str | None:
        """That in which most of these points of the board lie."""
        degrees = (points - self.to_board[2]) @ np.linalg.inv(self.to_board[:2])
        units = atlas.layer("units").locate(degrees)
        if not len(countries := atlas.unit_countries()[units[units != atlas.NOWHERE]]):
            return None
        return atlas.name_in(atlas.places()[np.bincount(countries).argmax()].names, language())


def locate(names: Mapping[Point, str]) -> Location | None:
    """None for a board of no real place, or of one city."""
    if not names:
        return None
    towns = atlas.towns()
    index = towns_by_spelling(by_importance(np.arange(len(towns.lines)))[:_KNOWN].tolist())
    pairs = [(at, it) for at, name in names.items() for it in index.get(folded(name), [])[:3]]
    if len(pairs) < _FEWEST:
        return None
    points = np.array([at for at, _ in pairs])
    places = np.c_[towns.degrees, np.ones(len(towns.lines))]
    known, lot = places[[it for _, it in pairs]], np.random.default_rng(0)

    def agreeing(some: Ints) -> list[int]:
        matrix = np.linalg.lstsq(known[some], points[some], rcond=None)[0]
        long, short = np.linalg.svd(matrix[:2], compute_uv=False)
        is_near = np.linalg.norm(known @ matrix - points, axis=1) < _ASTRAY
        return np.flatnonzero(is_near & (short > 0.3 * long)).tolist()

    best = max((agreeing(lot.choice(len(pairs), 3, replace=False)) for _ in range(200)), key=len)
    if len({pairs[it][0] for it in best}) < max(_FEWEST, len({at for at, _ in pairs}) / 2):
        return None
    matrix = np.linalg.lstsq(known[best], points[best], rcond=None)[0]
    return Location(matrix, places @ matrix)
