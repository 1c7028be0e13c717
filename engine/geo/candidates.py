"""The towns that a board can have, with those that the designer pins or excludes."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np
from scipy.spatial import cKDTree

from dampfross.engine.checks.wording import brief
from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Towns
from dampfross.engine.geo.globe import Floats, Ints, Mask, to_cartesian
from dampfross.engine.geo.request import ListedCity, RegionError, RegionRequest
from dampfross.engine.geo.spelling import folded, likely_spellings, spellings
from dampfross.engine.map import KEY_NUMBERS, MAX_CITIES
from dampfross.engine.map.editing import tidy_name, unused_name
from dampfross.engine.messages import Message

_SAME_TOWN_KM = 5
_LANDMARKS = 30


class Town(NamedTuple):
    name: str
    degrees: Floats
    importance: float
    port: bool
    people: float = 0

    @classmethod
    def of(cls, towns: Towns, index: int, language: str) -> "Town":
        facts = towns.importance[index], bool(towns.port[index]), towns.people[index]
        return cls(towns.names(index)[language], towns.degrees[index], *facts)


class Candidates(NamedTuple):
    wanted: list[Town]
    """The designer's own cities, and then the pinned ones."""
    others: Towns
    """Those that may be added, the greatest first: from a long list, or else from the atlas."""
    remarks: list[Message]

    @property
    def total(self) -> int:
        return len(self.wanted) + len(self.others.lines)


def by_importance(among: Ints) -> Ints:
    return among[np.argsort(-atlas.towns().importance[among], kind="stable")]


def towns_by_spelling(among: Iterable[int]) -> dict[str, list[int]]:
    index, lines = defaultdict(list), atlas.towns().lines
    for town in among:
        for form in sorted(spellings(lines[town].split("\t"))):
            index[form].append(town)
    return dict(index)


def candidate_towns(
    request: RegionRequest, at_home: Ints, is_home: Callable[[Floats], Mask]
) -> Candidates:
    """A name means the greatest town that bears it. Pinning goes before excluding."""
    at_home = by_importance(at_home)
    known, remarks = atlas.towns().take(at_home), []
    listed = [ListedCity(*it) for it in (*request.own_cities, *request.geography.towns)]
    is_long = len(listed) > MAX_CITIES or len(request.geography.towns) > len(KEY_NUMBERS)
    is_sized = len(listed) > len(KEY_NUMBERS) and any(it.population for it in listed)
    if is_long or is_sized:
        here = list(compress(listed, is_home(_degrees(listed))))
        remarks += [_part_of_list(len(here), len(listed))] * (len(here) < len(listed))
        listed = sorted(here, key=lambda it: -(it.population or 0))
    own = _own(listed, known)
    is_choice = (is_long or is_sized) and len(listed) > len(KEY_NUMBERS)
    places = {name: n for n, name in enumerate(own.lines)}
    first = [places[it] for it in request.pinned if it in places] if is_choice else places.values()
    first = [
        n for n in first if own.lines[n] in request.pinned or own.lines[n] not in request.excluded
    ]
    wanted = {own.lines[it]: Town.of(own, it, "local") for it in first}

    index = towns_by_spelling(at_home.tolist()) if request.pinned or request.excluded else {}
    own_names = {tidy_name(it.name) for it in (*request.own_cities, *request.geography.towns)}
    own_names |= {it for it in request.pinned + request.excluded if it.split(" (")[0] in own_names}
    pinned, excluded = (
        [_town_called(it, index, request.language) for it in names]
        for names in (
            [it for it in request.pinned if it not in own_names and it not in places],
            [
                it
                for it in request.excluded
                if folded(it) in index or not (it in own_names or it in places)
            ],
        )
    )
    for town in (Town.of(atlas.towns(), it, request.language) for it in pinned):
        wanted.setdefault(town.name, town)
    if is_choice:
        order = np.argsort(-own.importance, kind="stable")
        others = own.take(order[~np.isin(order, [places.get(it, -1) for it in request.excluded])])
    else:
        others = known.take(np.flatnonzero(~np.isin(at_home, pinned + excluded)))
    return Candidates(list(wanted.values()), others, remarks)


def _degrees(cities: Sequence[ListedCity]) -> Floats:
    return np.reshape([(it.longitude, it.latitude) for it in cities], (-1, 2))


def _own(cities: Sequence[ListedCity], known: Towns) -> Towns:
    """What the list does not say is taken from the atlas's greatest town on that spot."""
    degrees, count = _degrees(cities), len(cities)
    tree = cKDTree(to_cartesian(*known.degrees.T))
    near = tree.query(to_cartesian(*degrees.T), 8, distance_upper_bound=_SAME_TOWN_KM)[1].min(
        axis=1
    )
    importance, port, people = (
        np.append(it, 0)[near] for it in (known.importance, known.port, known.people)
    )
    stated = np.array([it.population or 0 for it in cities], float)
    if stated.any():
        # On the atlas's scale, which adds a town's fame.
        importance, people = 1.25 * np.log(stated + 100), stated
    suburb = np.zeros(count, bool)
    return Towns(
        degrees,
        np.zeros(count, int),
        importance,
        port > 0,
        people,
        suburb,
        _told_apart(cities, known),
    )


def _told_apart(cities: Sequence[ListedCity], known: Towns) -> list[str]:
    """A second of one name is called after the nearest of the great towns."""
    great, names = to_cartesian(*known.degrees[:_LANDMARKS].T), dict[str, None]()
    for city in cities:
        name = tidy_name(city.name)
        if name in names and len(great):
            away = np.linalg.norm(great - to_cartesian(city.longitude, city.latitude), axis=1)
            landmark = known.names(int(away.argmin()))["local"]
            name = name if landmark == name else f"{name} ({landmark})"
        names[unused_name(name, names)] = None
    return list(names)


def _part_of_list(here: int, count: int) -> Message:
    return Message(
        "part-of-list",
        "Towns of your list that lie in the region: {here} of {count}.",
        here=here,
        count=count,
    )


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
