"""Water that is narrower than a hex: straits, the places to bridge them, and inlets."""

from collections import defaultdict
from contextlib import suppress

import numpy as np
import shapely
from scipy.spatial.distance import cdist

from dampfross.engine.geo import atlas
from dampfross.engine.geo.globe import KM_PER_DEGREE, Floats, Ints, Mask
from dampfross.engine.geo.graphs import Graph
from dampfross.engine.geo.land_cover import LandCover

_ISLET = 2
"""An island of so few hexes, hard by a larger one, is taken as part of that."""
_DETOUR = 2.2
"""Water is a strait, not a bay, if no way around it lies within so many hexes."""
_WIDEST_BRIDGE_KM, _LONGEST_BRIDGE = 1.5, 3.1
"""In truth, or twice that on a local board; and in hexes from end to end."""
_MOST_TRIES = 30
_LONGEST_INLET = 3


def open_straits(cover: LandCover) -> None:
    """Turn hexes into sea until none faces another across a strait, sparing what land it can."""
    facing: dict[int, set[int]] = defaultdict(set)
    for one, other in _across_water(cover).tolist():
        facing[one].add(other)
        facing[other].add(one)

    def loss(at: int) -> float:
        own = [it >= 0 and cover.land[it] and it not in facing[at] for it in neighbours[at]]
        shores = sum(own[side] and not own[side - 1] for side in range(6))
        cuts_off = shores > 1
        return float((cover.dry[at] + 0.3 * cover.home[at] + 3 * cuts_off) / len(facing[at]))

    neighbours = cover.sheet.neighbours.tolist()
    losses = {at: loss(at) for at in facing}
    while losses:
        victim = min(losses, key=losses.__getitem__)
        cover.make_water(victim)
        cover.fresh[victim] = False
        del losses[victim]
        for at in losses.keys() & neighbours[victim]:
            facing[at].discard(victim)
            if facing[at]:
                losses[at] = loss(at)
            else:
                del losses[at]


def open_inlets(cover: LandCover, ports: Floats) -> None:
    """Lead the sea up to those of these places that lie at the head of a narrow firth."""
    sheet = cover.sheet
    if not sheet.is_local:
        return
    homes = sheet.tree.query(sheet.projector.to_board(ports))[1]
    for at in homes[cover.home[homes]].tolist():
        is_wet = (cover.dry < 0.95) & ~cover.fresh & (cover.home | ~cover.land)
        is_wet[homes] &= ~cover.land[homes]
        steps = sheet.steps[is_wet[sheet.steps[:, 1]]]
        paths = Graph(len(sheet), steps, 0.5 + cover.dry[steps[:, 1]]).paths(at)
        sea = paths.nearest(np.flatnonzero(~cover.land))
        inlet, before = [] if sea is None else paths.to(sea)[1:-1], len({*cover.islands()})
        if 0 < len(inlet) <= _LONGEST_INLET:
            cover.make_water(inlet)
            if len({*cover.islands()}) > before:
                cover.make_home(inlet)


def narrowest_crossing(cover: LandCover, near: Mask, far: Mask) -> list[int]:
    """A straight route between these shores where the water could really be bridged, or none."""
    sheet, grid = cover.sheet, cover.sheet.grid
    here, there = (np.flatnonzero(it & sheet.touching(~cover.land)) for it in (near, far))
    apart, routes = cdist(sheet.centres[here], sheet.centres[there]), []
    for a, b in np.argwhere(apart < _LONGEST_BRIDGE).tolist():
        line = grid.layout.line(sheet.at(here[a]), sheet.at(there[b]))
        if all(it in grid and not cover.land[grid.id_of(it)] for it in line[1:-1]):
            routes.append([grid.id_of(it) for it in line])
    widest = _WIDEST_BRIDGE_KM * (1 + sheet.is_local)
    gaps = [(_gap_km(cover, it), it) for it in sorted(routes, key=len)[:_MOST_TRIES]]
    narrow = [(len(it) + gap, it) for gap, it in gaps if gap <= widest]
    return min(narrow)[1] if narrow else []


def _gap_km(cover: LandCover, route: list[int]) -> float:
    sheet, ends = cover.sheet, [route[0], route[-1]]
    masses = cover.mass[ends]
    if masses.min() < 0 or np.ptp(cover.anchor[ends, 0]) > 180:
        return np.inf
    reach = 0.5 * sheet.hex_km / KM_PER_DEGREE
    shores = []
    for mass, anchor in zip(masses, cover.anchor[ends], strict=True):
        pieces = shapely.get_parts(_cut(atlas.layer("land").parts[mass], cover.anchor[ends], reach))
        shores.append(pieces[shapely.distance(pieces, shapely.Point(anchor)).argmin()])
    return float(
        shapely.distance(*shapely.transform(shores, sheet.projector.to_board)) * sheet.hex_km
    )


def _across_water(cover: LandCover) -> Ints:
    pairs = cover.sheet.pairs[cover.land[cover.sheet.pairs].all(axis=1)]
    # The atlas cuts land in two at 180 degrees.
    pairs = pairs[np.ptp(cover.anchor[pairs, 0], axis=1) < 180]
    joined = _with_islets(cover, pairs)
    found = [pairs[joined[pairs[:, 0]] != joined[pairs[:, 1]]]]
    masses = cover.mass[pairs]
    pairs = pairs[masses[:, 0] == masses[:, 1]]
    for mass in np.unique(cover.mass[pairs[:, 0]]):
        own = pairs[cover.mass[pairs[:, 0]] == mass]
        land, ends = atlas.layer("land").parts[mass], cover.anchor[own]
        wet = ~shapely.covers(land, shapely.linestrings(ends))
        if wet.any():
            reach = _DETOUR * cover.sheet.hex_km / KM_PER_DEGREE
            land = _cut(land, ends[wet].reshape(-1, 2), 2 * reach)
            found.append(own[wet][[_apart(land, it, reach) for it in ends[wet]]])
    return np.concatenate(found)


def _with_islets(cover: LandCover, pairs: Ints) -> Ints:
    """The landmass of each hex, or for an islet that of its largest neighbour."""
    sizes = np.bincount(cover.mass[cover.land], minlength=cover.mass.max() + 2)
    host = np.arange(len(sizes))
    # A foreign islet must not give the home land a border that it does not have.
    pairs = pairs[cover.home[pairs[:, 0]] == cover.home[pairs[:, 1]]]
    touching = np.unique(cover.mass[np.concatenate([pairs, pairs[:, ::-1]])], axis=0)
    for islet, other in touching.tolist():
        if sizes[islet] <= _ISLET and sizes[other] > sizes[host[islet]]:
            host[islet] = other
    return host[host[cover.mass]]


def _apart(land: shapely.Geometry, ends: Floats, reach: float) -> bool:
    pieces = shapely.get_parts(_cut(land, ends.mean(axis=0, keepdims=True), reach))
    inside = shapely.contains_xy(pieces[:, None], *ends.T)
    return not inside.all(axis=1).any()


def _cut(land: shapely.Geometry, points: Floats, reach: float) -> shapely.Geometry:
    """What lies within about `reach` degrees of latitude of the rectangle around the points."""
    pad = reach / np.array([np.cos(np.radians(np.abs(points[:, 1]).max())), 1])
    # The quick cut fails on the odd sliver, and that shore then counts as joined.
    with suppress(shapely.errors.GEOSException):
        return shapely.clip_by_rect(land, *(points.min(axis=0) - pad), *(points.max(axis=0) + pad))
    return land
