"""Mountains, by how far the ground rises above its surroundings, and the passes through them."""

import numpy as np
from scipy.ndimage import map_coordinates

from dampfross.engine.geo import atlas
from dampfross.engine.geo.globe import KM_PER_DEGREE, Floats
from dampfross.engine.geo.graphs import Graph, components
from dampfross.engine.geo.land_cover import LandCover
from dampfross.engine.map import NO_HEX

_METRES_A_STEP = 28
_CELLS_A_DEGREE = 12
_HILL, _ALP = 110, 350
"""Metres of relief within 20 km."""
_USUAL_SHARE, _ALPINE_SHARE = 0.22, 0.35
_SMOOTHINGS = 24


def heights(degrees: Floats) -> Floats:
    """In metres above the lowest ground on earth."""
    rows = (90 - degrees[..., 1]) * _CELLS_A_DEGREE - 0.5
    columns = (degrees[..., 0] + 180) % 360 * _CELLS_A_DEGREE - 0.5
    steps: Floats = map_coordinates(atlas.elevation(), [rows, columns], float, 1, "nearest")
    return steps * _METRES_A_STEP


def raise_mountains(cover: LandCover, per_cent: int | None) -> Floats:
    """Returns each hex's relief in metres."""
    radius = float(np.clip(1.5 * cover.sheet.hex_km, 9, 20))
    points = cover.sheet.samples[cover.land]
    stretch = np.stack([1 / np.cos(np.radians(points[..., 1])), np.ones(points.shape[:2])], axis=-1)
    lowest = own = heights(points)
    for angle in np.radians(range(0, 360, 45)):
        step = np.array([np.cos(angle), np.sin(angle)]) * radius / KM_PER_DEGREE
        lowest = np.minimum(lowest, heights(points + step * stretch))
    relief = np.zeros(len(cover.sheet))
    relief[cover.land] = (own - lowest).mean(axis=1)

    if per_cent is None:
        scale = radius / 20
        share = np.clip((relief[cover.home] > _ALP * scale).mean(), _USUAL_SHARE, _ALPINE_SHARE)
        # A range fills only a part of a large hex.
        least = _HILL * scale * float(np.interp(cover.sheet.hex_km, (20, 80), (1, 0.55)))
    else:
        share, least = per_cent / 100, 0
    if share:
        prominence = _prominence(cover, relief)
        bold = prominence > np.quantile(prominence[cover.home], 1 - share)
        cover.mountain = cover.land & bold & (relief > least)
    return relief


def _prominence(cover: LandCover, relief: Floats) -> Floats:
    """Relief counts for more where all around is low.

    So the Rockies leave some mountains for the Appalachians, and keep their own valleys.
    """
    neighbours, land = cover.sheet.neighbours, cover.land
    beside = (neighbours != NO_HEX) & land[neighbours]
    around = relief
    for _ in range(_SMOOTHINGS):
        around = (around + (around[neighbours] * beside).sum(axis=1)) / (1 + beside.sum(axis=1))
    return np.asarray(relief / (around + 20) ** 0.45)


def open_passes(cover: LandCover, relief: Floats, stops: list[int]) -> None:
    """Let each of the stops reach the others of its island without two mountains in a row.

    A pass follows the lowest ground, and keeps its highest hex as a mountain.
    """
    sheet, islands = cover.sheet, cover.islands()
    cover.mountain[stops] = False
    steps = sheet.steps[cover.home[sheet.steps].all(axis=1)]
    steepness = 2 + 6 * relief / max(relief[cover.home].max(), 1)
    for stop in stops:
        others = np.array([it for it in stops if islands[it] == islands[stop]])
        while True:
            side = components(len(sheet), steps[~cover.mountain[steps].all(axis=1)])
            beyond = others[side[others] != side[stop]]
            if not len(beyond):
                break
            costs = np.where(cover.mountain, steepness, 0.5)[steps[:, 1]]
            paths = Graph(len(sheet), steps, costs).paths(others[side[others] == side[stop]])
            way = np.array(paths.to(beyond[paths.cost[beyond].argmin()]))
            for stretch in np.split(way, np.flatnonzero(~cover.mountain[way])):
                peaks = stretch[cover.mountain[stretch]]
                cover.mountain[peaks[np.argsort(relief[peaks], kind="stable")[:-1]]] = False
