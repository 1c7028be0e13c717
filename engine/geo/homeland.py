"""Which part of the earth is home."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import Place
from dampfross.engine.geo.globe import KM_PER_DEGREE, Floats, Ints, Mask, to_cartesian
from dampfross.engine.geo.graphs import components
from dampfross.engine.geo.places import find_places
from dampfross.engine.geo.request import Box, RegionError, RegionRequest
from dampfross.engine.messages import Message

_CHIEF_SHARE = 2 / 3
"""A country with so much of a box's land makes the others in it foreign."""
_SPECK = 0.005
_TOWNS_ENOUGH, _HOP_KM = 20, 250


@dataclass(frozen=True)
class Homeland:
    places: list[Place]
    """As named, or the countries in the box, the largest first."""
    named: bool
    box: Box | None
    shapes: NDArray[Any]
    """What the board must show. Far-off territory is not among it."""
    outline: shapely.Geometry | None = None

    @property
    def units(self) -> list[int]:
        return [unit for place in self.places for unit in place.units]

    @property
    def spoken(self) -> str:
        return atlas.places()[self.places[0].country].language

    def holds(self, degrees: Floats, units: Ints) -> Mask:
        """Whether these points, which lie in these units, are at home."""
        inside = np.isin(units, self.units)
        if self.box:
            west, south, east, north = self.box
            x, y = degrees[..., 0], degrees[..., 1]
            across = (x >= west) & (x <= east) if west < east else (x >= west) | (x <= east)
            inside &= across & (y >= south) & (y <= north)
        if self.outline:
            shapely.prepare(self.outline)
            inside[inside] = shapely.contains_xy(self.outline, *degrees[inside].T)
        return inside


def find_homeland(request: RegionRequest) -> Homeland:
    units, places = atlas.layer("units"), find_places(request.places)
    outline = shapely.from_wkb(request.geography.outline or None)
    if places and not (request.box or outline):
        parts = np.unique(np.concatenate([without_far_off(it) for it in places]))
        return Homeland(places, True, None, units.parts[parts])

    box = Box(*(request.box or (outline.bounds if outline else _box_around(_own_points(request)))))
    shapes, owners = _within(box)
    if outline:
        shapes = shapely.intersection(shapely.make_valid(shapes), outline)
        shapes, owners = (it[shapely.area(shapes) > 0] for it in (shapes, owners))
    places = places or _countries_of(shapes, owners)
    shapes = shapes[np.isin(owners, [unit for it in places for unit in it.units])]
    if len(shapes):
        shapes = shapes if request.own_cities else _without_specks(shapes)
        return Homeland(places, bool(request.places), box, shapes, outline)
    if outline:
        raise RegionError(
            Message(
                "no-land",
                "The outline in your GeoJSON holds no land, or none of the region that you chose.",
            )
        )
    if request.places:
        message = Message(
            "no-land",
            "No land of {places} lies in this box. Move the box, or do without it.",
            places=list(request.places),
        )
    else:
        message = Message(
            "no-land",
            "There is no land in this box. Move it or make it larger. "
            "Its edges are west, south, east and north, in that order.",
        )
    raise RegionError(message)


def _own_points(request: RegionRequest) -> Floats:
    own = request.geography
    waters = shapely.from_wkb([*own.lakes, *(it.line for it in own.rivers)])
    towns = [(it.longitude, it.latitude) for it in (*request.own_cities, *own.towns)]
    return np.array(towns) if towns else np.asarray(shapely.get_coordinates(waters))


def _box_around(points: Floats) -> Box:
    """It is open where the gap between the longitudes is widest."""
    x, y = np.sort(points[:, 0]), points[:, 1].tolist()
    gaps = np.diff(x, append=x[0] + 360)
    west, width = x[(gaps.argmax() + 1) % len(x)], 360 - gaps.max()
    pad_x, pad_y = (max(0.08 * it, 0.15) for it in (width, max(y) - min(y)))
    west, east = ((it + 180) % 360 - 180 for it in (west - pad_x, west + width + pad_x))
    return Box(west, max(min(y) - pad_y, -90), east, min(max(y) + pad_y, 90))


def _within(box: Box) -> tuple[NDArray[Any], Ints]:
    """The units' parts as far as they lie in the box, and the unit of each."""
    units = atlas.layer("units")
    west, south, east, north = box
    shapes, owners = [], []
    for left, right in [(west, east)] if west < east else [(west, 181), (-181, east)]:
        window = shapely.box(left, south, right, north)
        near = units.near(shapely.get_coordinates(window))
        cut = units.parts[near]
        edge = ~shapely.covers(window, shapely.envelope(cut))
        cut[edge] = shapely.intersection(shapely.make_valid(cut[edge]), window)
        kept = shapely.area(cut) > 0
        shapes.append(shapely.segmentize(cut[kept], 1))
        owners.append(units.owners[near[kept]])
    return np.concatenate(shapes), np.concatenate(owners)


def _countries_of(shapes: NDArray[Any], owners: Ints) -> list[Place]:
    """All in a box; but beside one that fills most of it, only those that lie mostly inside."""
    units, country = atlas.layer("units"), atlas.unit_countries()
    inside = np.bincount(country[owners], square_km(shapes))
    found = [it for it in np.argsort(-inside, kind="stable") if inside[it] > 0]
    if found and inside[found[0]] > _CHIEF_SHARE * inside.sum():
        whole = np.bincount(country[units.owners], square_km(units.parts))
        found[1:] = [it for it in found[1:] if inside[it] > 0.8 * whole[it]]
    return [atlas.places()[it] for it in found]


def square_km(shapes: NDArray[Any]) -> Floats:
    latitude = np.radians(shapely.bounds(shapes)[:, 1::2].mean(axis=1))
    areas: Floats = shapely.area(shapes) * np.cos(latitude) * KM_PER_DEGREE**2
    return areas


def without_far_off(place: Place) -> Ints:
    """The parts where most people live, and those that are near for the people that they have."""
    units, towns = atlas.layer("units"), atlas.towns()
    parts = np.flatnonzero(np.isin(units.owners, place.units))
    own = np.isin(towns.unit, place.units)
    if not own.any():
        return parts
    spots, spot_group, part_group = _groups(units.parts[parts])
    _, nearest = cKDTree(spots).query(to_cartesian(*towns.degrees[own].T))
    people = np.bincount(spot_group[nearest], np.exp(0.7 * towns.importance[own]))
    share = people / people.sum()
    kept = [int(share.argmax())]
    waiting = [it for it in np.flatnonzero(share > 0.0005).tolist() if it != kept[0]]
    while waiting:
        shown = spots[np.isin(spot_group, kept)]
        tree, extent = cKDTree(shown), np.linalg.norm(np.ptp(shown, axis=0))
        reach = extent * (0.03 + 1.6 * np.sqrt(share))
        # A country of small islands needs more of them.
        if np.isin(spot_group[nearest], kept).sum() < _TOWNS_ENOUGH:
            reach = np.maximum(reach, _HOP_KM)
        near = [it for it in waiting if tree.query(spots[spot_group == it])[0].min() < reach[it]]
        kept += near
        waiting = [it for it in waiting if it not in near] if near else []
    return parts[np.isin(part_group, kept)]


def _without_specks(shapes: NDArray[Any]) -> NDArray[Any]:
    """An islet in a far corner of the box must not fill the board with sea."""
    spots, spot_group, part_group = _groups(shapes)
    areas = np.bincount(part_group, square_km(shapes))
    large = areas > min(_SPECK * areas.sum(), areas.max() / 2)
    shown = spots[large[spot_group]]
    distances, _ = cKDTree(shown).query(spots)
    large[spot_group[distances < 0.15 * np.linalg.norm(np.ptp(shown, axis=0))]] = True
    return np.asarray(shapes[large[part_group]])


def _groups(shapes: NDArray[Any]) -> tuple[Floats, Ints, Ints]:
    """Points on the outlines, and a group for each point and each shape: those that touch."""
    step = max(np.sqrt(square_km(shapes).sum()) / 150, 0.5)
    degrees, shape = shapely.get_coordinates(shapes, return_index=True)
    points = to_cartesian(*degrees.T)
    cells = np.round(points / step).astype(np.int64) @ [1, 2**20, 2**40]
    _, first, cell = np.unique(cells, return_index=True, return_inverse=True)
    close = cKDTree(points[first]).query_pairs(1.5 * step, output_type="ndarray")
    links = np.concatenate([close, np.stack([cell, len(first) + shape], axis=1)])
    group = components(len(first) + len(shapes), links)
    return points[first], group[: len(first)], group[len(first) :]
