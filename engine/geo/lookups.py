"""Completing names as they are typed, and finding pinned towns again in a later draft."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Place
from dampfross.engine.geo.candidates import by_importance, towns_by_spelling
from dampfross.engine.geo.drafting import towns_at_home
from dampfross.engine.geo.geo_sheet import lay_out
from dampfross.engine.geo.homeland import find_homeland, without_far_off
from dampfross.engine.geo.places import find_places, place_label
from dampfross.engine.geo.request import RealCity, RegionError, RegionRequest
from dampfross.engine.geo.spelling import folded, likely_spellings

_JOINT = re.compile(r"[,;+&]|\s(?:and|und)\s", re.IGNORECASE)
_MOST_JOINTS = 3
"""Within one name, as in “Sarajevo, Bosnia and Herzegovina”."""
_WELL_KNOWN = 20_000


def split_places(text: str) -> list[str]:
    """The names in a line. A comma or an “and” divides them, unless it belongs to one.

    >>> split_places("Bayern, Deutschland, Tirol"), split_places("Bosnia and Herzegovina + Xy")
    (['Bayern, Deutschland', 'Tirol'], ['Bosnia and Herzegovina', 'Xy'])
    """
    joints = list(_JOINT.finditer(text))
    starts, ends = [0, *(it.end() for it in joints)], [*(it.start() for it in joints), len(text)]
    parts = [folded(text[start:end]) for start, end in zip(starts, ends, strict=True)]
    names, first = [], 0
    while first < len(starts):
        last = first
        for further in range(first + 1, min(first + _MOST_JOINTS + 1, len(starts))):
            if joints[further - 1][0] in ";+" or not (parts[first] and parts[further]):
                break
            if place_called(text[starts[first] : ends[further]]):
                last = further
        names.append(text[starts[first] : ends[last]].strip())
        first = last + 1
    return [it for it in names if it]


def place_called(name: str) -> Place | None:
    """The one country or state that it names, as it stands."""
    try:
        place, *others = find_places([name])
    except RegionError:
        return None
    return None if others else place


def place_at(longitude: float, latitude: float, language: str) -> str | None:
    """The country there, or the state if a draft of the country would leave it out.

    >>> place_at(14, 47.5, "de"), place_at(-150, 65, "en").split(",")[0], place_at(-30, 40, "en")
    ('Österreich', 'Alaska', None)
    """
    unit = int(atlas.layer("units").locate(np.array([[longitude, latitude]]))[0])
    if unit == atlas.NOWHERE:
        return None
    place = atlas.places()[atlas.unit_countries()[unit]]
    if unit not in atlas.layer("units").owners[without_far_off(place)]:
        holding = (it for it in atlas.places() if unit in it.units)
        place = min(holding, key=lambda it: len(it.units))
    return place_label(place, language)


def suggest_towns(request: RegionRequest, typed: str, count: int = 8) -> list[str]:
    """Towns that could be pinned or excluded, which complete or correct what was typed."""
    index = _home_towns(_land_of(request))
    towns = (index[form][0] for form in likely_spellings(typed, index, 2 * count))
    return list(dict.fromkeys(atlas.towns().names(it)[request.language] for it in towns))[:count]


def home_names(request: RegionRequest, names: Iterable[str]) -> dict[str, str]:
    """For those of the towns that lie in the region, what the draft calls them."""
    found = ((it, _home_towns(_land_of(request)).get(folded(it))) for it in names)
    return {name: atlas.towns().names(it[0])[request.language] for name, it in found if it}


def great_towns(count: int) -> list[RealCity]:
    """The greatest on earth, by their English names."""
    return [_real(it) for it in _by_importance()[:count]]


def well_known_town(name: str) -> RealCity | None:
    """The greatest of this name anywhere, unless it is a small one."""
    towns = _well_known().get(folded(name))
    return _real(towns[0]) if towns else None


def _real(town: int) -> RealCity:
    towns = atlas.towns()
    return RealCity(towns.names(town)["en"], *towns.degrees[town, ::-1].tolist())


def _land_of(request: RegionRequest) -> RegionRequest:
    return RegionRequest(
        request.places,
        request.box,
        request.size,
        own_cities=request.own_cities,
        geography=request.geography,
    )


@lru_cache(maxsize=1)
def _home_towns(land: RegionRequest) -> dict[str, list[int]]:
    homeland = find_homeland(land)
    at_home = towns_at_home(lay_out(homeland, land.size), homeland)
    return towns_by_spelling(by_importance(at_home).tolist())


@cache
def _by_importance() -> list[int]:
    return list(by_importance(np.arange(len(atlas.towns().lines)))[:_WELL_KNOWN].tolist())


@cache
def _well_known() -> dict[str, list[int]]:
    return towns_by_spelling(_by_importance())
