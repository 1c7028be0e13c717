"""Land, sea and lakes, and whose each hex is."""

from collections.abc import Sequence

import numpy as np
import shapely

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import NOWHERE
from dampfross.engine.geo.geo_sheet import GeoSheet
from dampfross.engine.geo.globe import Ints, Mask
from dampfross.engine.geo.graphs import Graph
from dampfross.engine.geo.homeland import Homeland

_LAND_SHARE = 0.45
LAKE_SHARE = 0.35
_LONGEST_NECK = 3


class LandCover:
    """What lies in each hex. The steps of drafting change `land`, `home` and `mountain`."""

    def __init__(self, sheet: GeoSheet, homeland: Homeland, lakes: Sequence[bytes] = ()) -> None:
        self.sheet = sheet
        masses = atlas.layer("land").locate(sheet.samples)
        in_lake = atlas.layer("lakes").locate(sheet.samples) != NOWHERE
        in_lake |= in_lakes(sheet, lakes)
        units = atlas.layer("units").locate(sheet.samples)
        self.dry_samples: Mask = (masses != NOWHERE) & ~in_lake & (units != NOWHERE)
        masses[~self.dry_samples] = NOWHERE
        self.dry = self.dry_samples.mean(axis=1)

        # The landmass that has most of a hex represents it, by its sample nearest the centre.
        votes = (masses[:, :, None] == masses[:, None]).sum(axis=2) * self.dry_samples
        representative = np.arange(len(sheet)), votes.argmax(axis=1)
        self.anchor = sheet.samples[representative]
        self.mass: Ints = masses[representative]
        self.unit: Ints = units[representative]

        at_home = homeland.holds(sheet.samples, units) & self.dry_samples
        self.home_share = at_home.mean(axis=1)
        lake = in_lake.mean(axis=1)
        self.fresh: Mask = lake > (masses == NOWHERE).mean(axis=1) - lake
        """Whether its water, if it is or becomes water, is a lake."""
        self.land: Mask = (self.dry >= _LAND_SHARE) & (lake < LAKE_SHARE)
        self.home: Mask = self.land & at_home[representative]
        self.mountain: Mask = np.zeros(len(sheet), bool)

    def make_home(self, hexes: list[int] | Mask) -> None:
        self.land[hexes] = self.home[hexes] = True

    def make_water(self, hexes: int | list[int]) -> None:
        self.land[hexes] = self.home[hexes] = False

    def islands(self) -> Ints:
        """A label for each piece of home land that hangs together; `NOWHERE` elsewhere."""
        return np.where(self.home, self.sheet.patches(self.home), NOWHERE)


def in_lakes(sheet: GeoSheet, lakes: Sequence[bytes]) -> Mask:
    """For each of the sheet's samples."""
    inside = np.zeros(sheet.samples.shape[:2], bool)
    if lakes:
        samples = shapely.STRtree(shapely.points(sheet.samples.reshape(-1, 2)))
        inside.flat[samples.query(shapely.from_wkb(lakes), "contains")[1]] = True
    return inside


def join_necks(cover: LandCover) -> None:
    """Restore each isthmus and corridor of home land that is too thin to have got its hexes."""
    sheet = cover.sheet
    here, there = sheet.steps.T
    open_ = (cover.home_share[there] > 0) & (cover.mass[here] == cover.mass[there])
    islands = cover.islands()
    labels, sizes = np.unique(islands[cover.home], return_counts=True)
    for label in labels[np.argsort(sizes, kind="stable")][:-1]:
        current = cover.islands()
        own = current == current[np.argmax(islands == label)]
        costs = np.where(cover.home, 0.01, 1.25 - cover.home_share)[there[open_]]
        reach = 1.25 * min(own.sum() / 2, _LONGEST_NECK)
        paths = Graph(len(sheet), sheet.steps[open_], costs).paths(np.flatnonzero(own), reach)
        if (end := paths.nearest(np.flatnonzero(cover.home & ~own))) is not None:
            cover.make_home(paths.to(end))
