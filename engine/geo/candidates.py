"""The towns that a board can have, with those that the designer pins or excludes."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from dampfross.engine.checks.wording import brief
from dampfross.engine.geo import atlas
from dampfross.engine.geo.globe import Floats, Ints, to_cartesian
from dampfross.engine.geo.request import RealCity, RegionError, RegionRequest
from dampfross.engine.geo.spelling import folded, likely_spellings, spellings
from dampfross.engine.map.editing import tidy_name
from dampfross.engine.messages import Message

_SAME_TOWN_KM = 5


class Town(NamedTuple):
    name: str
    degrees: Floats
    importance: float
    port: bool

    @classmethod
    def from_atlas(cls, index: int, language: str) -> "Town":
        towns = atlas.towns()
        name = towns.names(index)[language]
        return cls(name, towns.degrees[index], towns.importance[index], bool(towns.port[index]))


class Candidates(NamedTuple):
    wanted: list[Town]
    """The designer's own cities, and then the pinned ones."""
    others: Ints
    """The towns of the atlas that may be added, the greatest first."""


def by_importance(among: Ints) -> Ints:
    return among[np.argsort(-atlas.towns().importance[among], kind="stable")]


def towns_by_spelling(among: Iterable[int]) -> dict[str, list[int]]:
    index, lines = defaultdict(list), atlas.towns().lines
    for town in among:
        for form in sorted(spellings(lines[town].split("\t"))):
            index[form].append(town)
    return dict(index)


def candidate_towns(request: RegionRequest, at_home: Ints) -> Candidates:
    """A name means the greatest town that bears it. Pinning goes before excluding."""
    at_home = by_importance(at_home)
    index = towns_by_spelling(at_home.tolist()) if request.pinned or request.excluded else {}
    pinned, excluded = (
        list(dict.fromkeys(_town_called(name, index, request.language) for name in names))
        for names in (request.pinned, request.excluded)
    )
    spots = to_cartesian(*atlas.towns().degrees[at_home].T)
    wanted = {tidy_name(it.name): _own(it, at_home, spots) for it in request.own_cities}
    for town in (Town.from_atlas(it, request.language) for it in pinned):
        wanted.setdefault(town.name, town)
    return Candidates(list(wanted.values()), at_home[~np.isin(at_home, pinned + excluded)])


def _own(city: RealCity, at_home: Ints, spots: Floats) -> Town:
    """It takes its importance from the atlas's greatest town on that spot."""
    degrees = np.array([city.longitude, city.latitude])
    there = at_home[np.linalg.norm(spots - to_cartesian(*degrees), axis=1) < _SAME_TOWN_KM]
    known = Town.from_atlas(there[0], "local") if len(there) else Town("", degrees, 0, False)
    return known._replace(name=tidy_name(city.name), degrees=degrees)


def _town_called(name: str, index: dict[str, list[int]], language: str) -> int:
    word = folded(name)
    if word in index:
        return index[word][0]
    # People say Frankfurt for Frankfurt am Main.
    for town in (towns[0] for form, towns in index.items() if word and form.startswith(word)):
        if word == folded(atlas.towns().lines[town].replace("-", " ").split()[0]):
            return town
    likely = (index[form][0] for form in likely_spellings(name, index, 4))
    if names := list(dict.fromkeys(atlas.towns().names(it)[language] for it in likely)):
        message = Message(
            "unknown-town",
            "The atlas has no town called “{name}” in this region. The nearest matches: {likely}",
            name=brief(name),
            likely="; ".join(names),
        )
    else:
        message = Message(
            "unknown-town",
            "The atlas has no town called “{name}” in this region. "
            "Check the spelling, or bring it in with a list of your own cities.",
            name=brief(name),
        )
    raise RegionError(message)
