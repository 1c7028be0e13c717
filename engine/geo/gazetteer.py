"""Adding real cities to a map that knows where on earth it lies."""

import math
from functools import lru_cache

import numpy as np

from dampfross.engine.geo import atlas
from dampfross.engine.geo.candidates import by_importance, towns_by_spelling
from dampfross.engine.geo.globe import Projector
from dampfross.engine.geo.request import RealCity
from dampfross.engine.geo.spelling import likely_spellings
from dampfross.engine.map import Grid, Map, Projection
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.kinds.cities import place_city, site_refusal
from dampfross.engine.messages import Message


def find_real_cities(
    map: Map, typed: str, language: str = "local", count: int = 10
) -> list[RealCity]:
    """Towns within the map whose names complete or correct what was typed, the best first."""
    index, towns = _towns_within(projection_of(map), map.grid), atlas.towns()
    found = dict.fromkeys(
        it for form in likely_spellings(typed, index, count) for it in index[form]
    )
    return [
        RealCity(towns.names(it)[language], *towns.degrees[it, ::-1].tolist())
        for it in list(found)[:count]
    ]


def add_real_city(map: Map, city: RealCity) -> Map:
    """The city goes last in the list, without numbers, in its own hex or the nearest free one
    beside that. Raises `EditError` if there is none, or if its name is taken.
    """
    x, y = Projector(projection_of(map)).to_board([city.longitude, city.latitude]).tolist()
    own = map.layout.hex_at(x, y)
    near = sorted(
        map.layout.around(own, 1), key=lambda it: math.dist(map.layout.centre(it), (x, y))
    )
    if not any(map.is_land(it) for it in near):
        raise EditError(
            Message("city-beyond", "This map has no land where {city} lies.", city=city.name)
        )
    free = (it for it in near if not site_refusal(map, it))
    return place_city(map, next(free, own), city.name)


def projection_of(map: Map) -> Projection:
    if map.projection is None:
        raise EditError(
            Message(
                "no-projection",
                "This map was not drafted from a region, so real places cannot be put on it.",
            )
        )
    return map.projection


@lru_cache(maxsize=1)
def _towns_within(projection: Projection, grid: Grid) -> dict[str, list[int]]:
    points = Projector(projection).to_board(atlas.towns().degrees)
    within = np.flatnonzero(((points > 0) & (points < grid.extent)).all(axis=1))
    return towns_by_spelling(by_importance(within).tolist())
