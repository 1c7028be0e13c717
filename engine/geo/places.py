"""Countries and states by name, and the outlines from which a box is picked."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np
import shapely

from dampfross.engine.checks.wording import brief
from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Place, name_in
from dampfross.engine.geo.globe import Floats
from dampfross.engine.geo.request import RegionError
from dampfross.engine.geo.spelling import folded, likely_spellings, spellings
from dampfross.engine.messages import Message

_KINDS = ("country", "group", "region", "state")
_CLEARLY_LARGER = 5


def suggest_places(typed: str, count: int = 10) -> list[str]:
    """Names that complete or correct what was typed, best first. Each can go in a request.

    >>> suggest_places("Baiern", 1), suggest_places("schott", 1)
    (['Bayern, Deutschland'], ['Schottland, Vereinigtes Königreich'])
    """
    forms = likely_spellings(typed.partition(",")[0], _by_spelling(), 3 * count)
    labels: dict[Place, str] = {}
    for form in forms:
        for place in _by_spelling()[form]:
            fitting = (it for it in ("en", "de") if form in spellings([name_in(place.names, it)]))
            labels.setdefault(place, place_label(place, next(fitting, "local")))
    return list(dict.fromkeys(labels.values()))[:count]


def find_places(names: Sequence[str]) -> list[Place]:
    """A country goes before a state of its name, except among other states of the same country."""
    names = [it for name in names for it in _listed(name)]
    meanings = [_meanings(name) for name in names]
    context = {it[0].country for it in meanings if len(it) == 1 and it[0].kind != "country"}
    found = []
    for name, places in zip(names, meanings, strict=True):
        first, *others = [it for it in places if it.country in context] or places
        rivals = [
            it
            for it in others
            if it.kind == first.kind
            and it.country != first.country
            and _CLEARLY_LARGER * _area(it) > _area(first)
        ]
        if rivals:
            raise RegionError(
                Message(
                    "ambiguous-region",
                    "More than one place is called “{name}”. Write one of these: {choices}",
                    name=brief(name),
                    choices="; ".join(place_label(it, "en") for it in (first, *rivals)),
                )
            )
        found.append(first)
    return list(dict.fromkeys(found))


def world_outlines() -> list[Floats]:
    """Coasts and borders, coarsely: closed rings of longitude and latitude. Fill them even-odd."""
    return [shapely.get_coordinates(it) for it in shapely.get_rings(atlas.layer("outlines").parts)]


def _listed(name: str) -> list[str]:
    """A comma comes before a state's country, or else between several places."""
    parts = [it.strip() for it in name.split(",")]
    return parts if not _called(name) and all(map(_called, parts)) else [name]


def _called(name: str) -> list[Place]:
    own, _, country = name.rpartition(",")
    within = _by_spelling().get(folded(country), [])
    return _by_spelling().get(folded(name)) or [
        it for it in _by_spelling().get(folded(own), []) if atlas.places()[it.country] in within
    ]


def _meanings(name: str) -> list[Place]:
    if places := _called(name):
        return sorted(places, key=lambda it: (_KINDS.index(it.kind), -_area(it)))
    if likely := suggest_places(name, 4):
        message = Message(
            "unknown-region",
            "The atlas has no country or state called “{name}”. The nearest matches: {likely}",
            name=brief(name),
            likely="; ".join(likely),
        )
    else:
        message = Message(
            "unknown-region",
            "The atlas has no country or state called “{name}”. "
            "Try its English or German name, or choose a box around it.",
            name=brief(name),
        )
    raise RegionError(message)


def place_label(place: Place, language: str) -> str:
    whole = [place] if place.kind in _KINDS[:2] else [place, atlas.places()[place.country]]
    return ", ".join(name_in(it.names, language) for it in whole)


def _area(place: Place) -> float:
    units = atlas.layer("units")
    return float(shapely.area(units.parts[np.isin(units.owners, place.units)]).sum())


@cache
def _by_spelling() -> dict[str, list[Place]]:
    """Countries come first, and within a kind the places with most towns."""
    towns = np.bincount(atlas.towns().unit, minlength=len(atlas.unit_countries())).tolist()
    index = defaultdict(list)
    for place in sorted(
        atlas.places(), key=lambda it: (_KINDS.index(it.kind), -sum(towns[u] for u in it.units))
    ):
        names = [name_in(place.names, it) for it in ("local", "en", "de")]
        for form in sorted(spellings([*names, *place.aliases])):
            index[form].append(place)
    return dict(index)
