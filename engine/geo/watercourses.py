"""Where real rivers run on a sheet: the designer's own, the named ones and the lesser ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Names
from dampfross.engine.geo.geo_sheet import GeoSheet
from dampfross.engine.geo.globe import KM_PER_DEGREE, Floats, Ints, Mask
from dampfross.engine.geo.request import OwnRiver

SHORTEST = 6
"""Sides that a river must have along home land."""
_ASTRAY_KM = 4
"""How far apart two sources may put one river."""
_ALONGSIDE = 2.5
"""A river that stays near another for so many times that distance is the same one there."""


class Ground(NamedTuple):
    sheet: GeoSheet
    land: Mask
    home: Mask
    dry: Floats
    """The share of each hex that is really land."""


class Source(Enum):
    ON_THE_MAP = auto()
    OWN = auto()
    NAMED = auto()
    LESSER = auto()


@dataclass(frozen=True, eq=False)
class RealRiver:
    names: Names
    source: Source
    line: shapely.Geometry
    points: Floats
    """Close-set, along it on the sheet."""
    at_home: bool = True


def own_rivers(ground: Ground, rivers: Sequence[OwnRiver]) -> list[RealRiver]:
    """Those with a name count as greater."""
    parts, owners = shapely.get_parts(
        shapely.from_wkb([it.line for it in rivers]), return_index=True
    )
    facts = [{"names": {"en": it.name}, "rank": 0 if it.name else 3} for it in rivers]
    long = _are_long(ground.sheet, parts, owners)
    return _on_sheet(ground, Source.OWN, parts[long], owners[long], facts)


def named_rivers(ground: Ground) -> list[RealRiver]:
    layer = atlas.layer("rivers")
    near = layer.near(ground.sheet.samples.reshape(-1, 2))
    return _on_sheet(
        ground, Source.NAMED, layer.parts[near], layer.owners[near], atlas.table("rivers")
    )


def lesser_rivers(ground: Ground) -> list[RealRiver]:
    layer = atlas.layer("lesser-rivers")
    near = layer.near(ground.sheet.samples[ground.home].reshape(-1, 2))
    near = near[_are_long(ground.sheet, layer.parts[near], layer.owners[near])]
    ranks = atlas.table("lesser-rivers")
    facts = {it: {"names": {"en": ""}, "rank": ranks[it] / 2} for it in layer.owners[near].tolist()}
    return _on_sheet(ground, Source.LESSER, layer.parts[near], layer.owners[near], facts)


def astray(sheet: GeoSheet) -> float:
    """In hexes."""
    return max(_ASTRAY_KM / sheet.hex_km, 0.6)


def doubled(river: RealRiver, others: Sequence[RealRiver], reach: float) -> Mask:
    """Those of its points that only repeat a river from another source."""
    found, points = np.zeros(len(river.points), bool), shapely.points(river.points)
    for other in (it for it in others if it.source is not river.source):
        shapely.prepare(other.line)
        near = np.flatnonzero(shapely.dwithin(other.line, points, reach))
        for run in np.split(near, np.flatnonzero(np.diff(near) > 1) + 1):
            if len(run) and np.linalg.norm(np.ptp(river.points[run], axis=0)) > _ALONGSIDE * reach:
                found[run] = True
    return found


def share_along(points: Floats, line: shapely.Geometry, reach: float) -> float:
    return float(shapely.dwithin(line, shapely.points(points), reach).mean())


def _are_long(sheet: GeoSheet, parts: NDArray[Any], owners: Ints) -> Mask:
    hexes = np.bincount(owners, shapely.length(parts)) * KM_PER_DEGREE / sheet.hex_km
    return np.asarray(hexes[owners] > SHORTEST / 3)


def _on_sheet(
    ground: Ground, source: Source, parts: NDArray[Any], owners: Ints, facts: Any
) -> list[RealRiver]:
    """First those at home, by their rank and their length there."""
    sheet = ground.sheet
    fine = shapely.segmentize(parts, sheet.hex_km / KM_PER_DEGREE / 5)
    lines = shapely.transform(fine, sheet.projector.to_board)
    points, part = shapely.get_coordinates(lines, return_index=True)
    distance, hexes = sheet.tree.query(points, distance_upper_bound=0.58)
    on_sheet = np.isfinite(distance)
    points, hexes, owner = points[on_sheet], hexes[on_sheet], owners[part[on_sheet]]
    homely = ground.home | sheet.touching(ground.home)
    ranked = []
    for river in np.unique(owner).tolist():
        length = homely[np.unique(hexes[owner == river])].sum()
        order = facts[river]["rank"] - 2.5 * np.log(max(length, 1))
        ranked.append((bool(length < SHORTEST / 2), order, river))
    return [
        RealRiver(
            facts[river]["names"],
            source,
            shapely.multilinestrings(lines[owners == river]),
            points[owner == river],
            not abroad,
        )
        for abroad, _, river in sorted(ranked)
    ]
