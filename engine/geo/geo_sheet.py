"""The hexes that a region is laid on."""

import math
from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial import cKDTree

from dampfross.engine.geo.globe import EARTH_KM, Floats, Ints, Mask, Projector, to_cartesian
from dampfross.engine.geo.graphs import components
from dampfross.engine.geo.homeland import Homeland
from dampfross.engine.geo.request import RegionError
from dampfross.engine.map import MAX_SIZE, NO_HEX, Grid, Hex, Layout, Projection
from dampfross.engine.map.layout import PITCH
from dampfross.engine.messages import Message

_MARGIN = 2.5
"""Hexes around the home land, for the sea and the neighbours."""
_EMPTIEST = 10
"""Scattered islands get a coarser scale, so that the sheet is at most so many times the size."""
_FINEST_METRES = 300
_LOCAL_KM = 12
_WIDEST_KM = 1.25 * EARTH_KM
_SAMPLES = np.array(
    sorted(
        (
            (0.22 * (q + r / 2), 0.22 * r * PITCH)
            for q in range(-2, 3)
            for r in range(-2, 3)
            if abs(q + r) <= 2
        ),
        key=lambda it: round(math.hypot(*it), 3),
    )
)


class GeoSheet:
    """Arrays are indexed by hex id."""

    def __init__(self, grid: Grid, projection: Projection) -> None:
        self.grid = grid
        self.projection = projection
        self.projector = Projector(projection)
        self.hex_km = projection.hex_metres / 1000
        self.is_local = self.hex_km <= _LOCAL_KM
        """Whether its players will know every town."""
        self.centres = np.array([grid.layout.centre(at) for at in grid])
        self.tree = cKDTree(self.centres)
        self.neighbours = grid.neighbour_ids.astype(np.int64)
        here, direction = np.nonzero(self.neighbours != NO_HEX)
        self.steps: Ints = np.stack([here, self.neighbours[here, direction]], axis=1)
        """Every pair of neighbours, both ways round."""
        self.pairs: Ints = self.steps[self.steps[:, 0] < self.steps[:, 1]]
        degrees = self.projector.to_globe(self.centres[:, None] + _SAMPLES)
        # Beyond the rim of the projection there is sea, as at 0 N 0 E.
        self.samples: Floats = np.nan_to_num(degrees, posinf=0, neginf=0)
        """19 points on the globe in each hex, from its centre outwards."""

    def __len__(self) -> int:
        return len(self.grid)

    def at(self, hex_id: int) -> Hex:
        return self.grid.hex_of(int(hex_id))

    def around(self, hex_id: int) -> list[int]:
        return [it for it in self.neighbours[hex_id].tolist() if it != NO_HEX]

    def touching(self, mask: Mask) -> Mask:
        """The hexes that have a neighbour in `mask`."""
        return np.asarray((mask[self.neighbours] & (self.neighbours != NO_HEX)).any(axis=1))

    def patches(self, kinds: Ints | Mask) -> Ints:
        """A label for each hex, the same throughout each connected patch of one kind."""
        return components(len(self), self.pairs[kinds[self.pairs[:, 0]] == kinds[self.pairs[:, 1]]])


def lay_out(home: Homeland, size: int) -> GeoSheet:
    """Centred on the home land, north at the top, at the scale that gives it `size` hexes."""
    degrees = shapely.get_coordinates(home.shapes)
    spots = to_cartesian(*degrees.T)
    middle = (spots.min(axis=0) + spots.max(axis=0)) / 2
    middle *= EARTH_KM / max(math.hypot(*middle), 1e-9)
    if np.linalg.norm(spots - middle, axis=1).max() > _WIDEST_KM:
        raise RegionError(
            Message(
                "region-too-wide",
                "This reaches too far around the globe for one board. "
                "Choose a continent at most, or places that lie together.",
            )
        )
    x, y, z = middle
    latitude, longitude = np.degrees([math.atan2(z, math.hypot(x, y)), math.atan2(y, x)])
    in_metres = Projection(round(1000 * latitude), round(1000 * longitude), 1, 0, 0)
    flat = shapely.transform(home.shapes, Projector(in_metres).to_board)
    left, top, right, bottom = shapely.total_bounds(flat)
    width, height = right - left, bottom - top
    area = max(shapely.area(flat).sum(), width * height / _EMPTIEST)
    longest = max(width, height / PITCH) / (MAX_SIZE / 2)
    metres = round(max(math.sqrt(area / size / PITCH), longest, _FINEST_METRES))

    rows = math.ceil((height / metres + 2 * _MARGIN) / PITCH)
    grid = Grid(Layout.ODD_R, rows, math.ceil(width / metres + 2 * _MARGIN))
    x, y = (np.array(grid.extent) - np.array([left + right, top + bottom]) / metres) / 2
    return GeoSheet(grid, replace(in_metres, hex_metres=metres, x=round(100 * x), y=round(100 * y)))
