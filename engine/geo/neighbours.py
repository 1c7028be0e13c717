"""Foreign land, its names and its borders."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import name_in
from dampfross.engine.geo.globe import Ints
from dampfross.engine.geo.homeland import Homeland
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.map import Country, Side
from dampfross.engine.map.editing import unused_name

HOME, WATER = -1, -2
_SMALLEST = 3
"""A patch of fewer hexes goes to the land around it."""
_MOST_STATES = 10
"""Rather than with more neighbouring states than this, the rest of a country is shown as one."""


class Neighbours(NamedTuple):
    owner: Ints
    """For each hex an index into the atlas's places, or `HOME` or `WATER`."""
    names: dict[int, str]


def find_neighbours(cover: LandCover, homeland: Homeland, language: str) -> Neighbours:
    """This may move a few hexes into or out of the home land, to tidy the borders."""
    owner = np.where(cover.land, _owners(cover, homeland)[cover.unit], WATER)
    owner[cover.home] = HOME
    patches = cover.sheet.patches(owner)
    sizes = np.bincount(patches)
    for patch in np.unique(patches[cover.land & (sizes[patches] < _SMALLEST)]):
        hexes = np.flatnonzero(patches == patch).tolist()
        around = Counter(int(owner[it]) for at in hexes for it in cover.sheet.around(at))
        del around[WATER], around[int(owner[hexes[0]])]
        # Foreign land must not become a bridge or a coast of the home land.
        if len(around) > 1 or sum(around.values()) < 4 * len(hexes):
            del around[HOME]
        if around:
            owner[hexes] = around.most_common(1)[0][0]
    cover.home = owner == HOME

    names: dict[int, str] = {}
    for index in np.unique(owner[owner >= 0]).tolist():
        place = atlas.places()[index]
        # A country is called what the people at home call it.
        wanted = homeland.spoken if (language, place.kind) == ("local", "country") else language
        names[index] = unused_name(name_in(place.names, wanted), names.values())
    return Neighbours(owner, names)


def _owners(cover: LandCover, homeland: Homeland) -> Ints:
    """For each unit the place that it is shown as: in the home country a region or a state."""
    owners = atlas.unit_countries().copy()
    beside = cover.unit[cover.land & ~cover.home & cover.sheet.touching(cover.home)]
    kinds = ["state"] if all(it.kind == "state" for it in homeland.places) else ["state", "region"]
    for country in {it.country for it in homeland.places}:
        finer = owners.copy()
        for kind in kinds:
            for index, place in enumerate(atlas.places()):
                if place.country == country and place.kind == kind:
                    finer[place.units] = index
        if len(set(finer[beside[owners[beside] == country]])) <= _MOST_STATES:
            owners = finer
    return owners


def borders(cover: LandCover, neighbours: Neighbours) -> tuple[Side, ...]:
    sheet = cover.sheet
    one, other = neighbours.owner[sheet.pairs].T
    pairs = sheet.pairs[(one != other) & (one != WATER) & (other != WATER)]
    return tuple(sorted(Side(sheet.at(a), sheet.at(b)) for a, b in pairs))


def countries(cover: LandCover, neighbours: Neighbours) -> tuple[Country, ...]:
    """Each is marked in the middle of each of its parts."""
    sheet = cover.sheet
    patches = sheet.patches(neighbours.owner)

    def middle(patch: int) -> int:
        hexes = np.flatnonzero(patches == patch)
        points = sheet.centres[hexes]
        return int(hexes[np.linalg.norm(points - points.mean(axis=0), axis=1).argmin()])

    return tuple(
        Country(
            name,
            tuple(sheet.at(middle(it)) for it in np.unique(patches[neighbours.owner == index])),
        )
        for index, name in sorted(neighbours.names.items(), key=lambda it: it[1])
    )
