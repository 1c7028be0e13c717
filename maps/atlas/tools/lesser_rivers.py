"""The nameless rivers and canals of World Data Bank II, each joined into one line."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

import h5py
import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from dampfross.engine.geo.globe import to_cartesian
from dampfross.engine.geo.graphs import Graph, components

_RANKS = {1: 8, 2: 9, 3: 10, 4: 11, 5: 12, 8: 9, 9: 12}
"""By the source's class: four of rivers, great rivers that run dry, and two of canals. Ranks
are like Natural Earth's. Left out are the banks of wide rivers, lesser wadis, and ditches."""
_CANALS = (8, 9)
_BIN_DEGREES, _BINS_AROUND, _STEPS = 2, 180, 65535
_GAP_KM = 1.5
_SHORTEST_KM = 12


def lesser_river_table(file: Path) -> tuple[list[int], list[shapely.Geometry]]:
    """The rank and the line of each."""
    pieces = [it for it in _pieces(file) if it[0] in _RANKS]
    ranks, lines = [], []
    for is_canal in (False, True):
        own = [it for it in pieces if (it[0] in _CANALS) == is_canal]
        lengths = np.array([_km(points) for _, points in own])
        for stem in _stems([points for _, points in own], lengths):
            if lengths[stem].sum() >= _SHORTEST_KM:
                ranks.append(_RANKS[own[max(stem, key=lengths.__getitem__)][0]])
                lines.append(
                    shapely.line_merge(shapely.MultiLineString([own[it][1] for it in stem]))
                )
    return ranks, lines


def _pieces(file: Path) -> Iterator[tuple[int, NDArray[Any]]]:
    """The source cuts its lines at the edges of bins, and counts from each bin's corner."""
    with h5py.File(file) as data:
        bins = np.repeat(np.arange(data["N_bins_in_file"][0]), data["N_segments_in_a_bin"][:])
        x, y = (
            data[f"Relative_{it}_from_SW_corner_of_bin"][:].astype(np.uint16)
            for it in ("longitude", "latitude")
        )
        names = (
            "Hierarchial_level_of_a_segment",
            "Id_of_first_point_in_a_segment",
            "N_points_for_a_segment",
        )
        levels, firsts, counts = (data[it][:].tolist() for it in names)
    offsets = np.c_[x, y] * (_BIN_DEGREES / _STEPS)
    for number, level, first, count in zip(bins.tolist(), levels, firsts, counts, strict=True):
        row, column = divmod(number, _BINS_AROUND)
        corner = (_BIN_DEGREES * column + 180) % 360 - 180, 90 - _BIN_DEGREES * (row + 1)
        if count > 1:
            yield level, offsets[first : first + count] + corner


def _km(points: NDArray[Any]) -> float:
    return float(np.linalg.norm(np.diff(to_cartesian(*points.T), axis=0), axis=1).sum())


def _stems(pieces: list[NDArray[Any]], lengths: NDArray[Any]) -> Iterator[list[int]]:
    """The longest way through each system of pieces, then the longest through what is left."""
    ends = to_cartesian(*np.array([it[[0, -1]] for it in pieces]).reshape(-1, 2).T)
    joints = components(len(ends), cKDTree(ends).query_pairs(_GAP_KM, output_type="ndarray"))
    links = joints.reshape(-1, 2)
    waiting = [np.flatnonzero(links[:, 0] != links[:, 1])]
    while waiting:
        among = waiting.pop()
        nodes, local = np.unique(links[among], return_inverse=True)
        local, systems = local.reshape(-1, 2), defaultdict(list)
        for piece, system in zip(
            among.tolist(), components(len(nodes), local)[local[:, 0]].tolist(), strict=True
        ):
            systems[system].append(piece)
        if len(systems) > 1:
            waiting += map(np.array, systems.values())
            continue
        # Of two arms between the same joints, one will do.
        by_step = {
            step: piece
            for piece, (a, b) in zip(among.tolist(), local.tolist(), strict=True)
            for step in ((a, b), (b, a))
        }
        graph = Graph(len(nodes), np.array([*by_step]), lengths[[*by_step.values()]])
        paths = graph.paths(graph.paths(0).cost.argmax())
        yield (stem := [by_step[it] for it in pairwise(paths.to(int(paths.cost.argmax())))])
        if left := sorted({*by_step.values()} - {*stem}):
            waiting.append(np.array(left))
