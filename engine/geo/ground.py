"""Land, sea and lakes, and whose each hex is."""

import numpy as np

from dampfross.engine.geo import atlas
from dampfross.engine.geo.atlas import NOWHERE
from dampfross.engine.geo.globe import Ints, Mask
from dampfross.engine.geo.graphs import Graph
from dampfross.engine.geo.homeland import Homeland
from dampfross.engine.geo.sheet import Sheet

_LAND_SHARE = 0.45
_LAKE_SHARE = 0.35
_LONGEST_NECK = 3


class Ground:
    """What lies in each hex. The steps of drafting change `land`, `home` and `mountain`."""

    def __init__(self, sheet: Sheet, homeland: Homeland) -> None:
        self.sheet = sheet
        masses = atlas.layer("land").locate(sheet.samples)
        in_lake = atlas.layer("lakes").locate(sheet.samples) != NOWHERE
        units = atlas.layer("units").locate(sheet.samples)
        self.dry_samples: Mask = (masses != NOWHERE) & ~in_lake & (units != NOWHERE)
        masses[~self.dry_samples] = NOWHERE
        self.dry = self.dry_samples.mean(axis=1)

        # The landmass that has most of a hex speaks for it, from its sample nearest the centre.
        votes = (masses[:, :, None] == masses[:, None]).sum(axis=2) * self.dry_samples
        speaker = np.arange(len(sheet)), votes.argmax(axis=1)
        self.anchor = sheet.samples[speaker]
        self.mass: Ints = masses[speaker]
        self.unit: Ints = units[speaker]

        at_home = homeland.holds(sheet.samples, units) & self.dry_samples
        self.home_share = at_home.mean(axis=1)
        lake = in_lake.mean(axis=1)
        self.fresh: Mask = lake > (masses == NOWHERE).mean(axis=1) - lake
        """Whether its water, if it is or becomes water, is a lake."""
        self.land: Mask = (self.dry >= _LAND_SHARE) & (lake < _LAKE_SHARE)
        self.home: Mask = self.land & at_home[speaker]
        self.mountain: Mask = np.zeros(len(sheet), bool)

    def make_home(self, hexes: list[int] | Mask) -> None:
        self.land[hexes] = self.home[hexes] = True

    def drown(self, hex_id: int) -> None:
        self.land[hex_id] = self.home[hex_id] = False

    def islands(self) -> Ints:
        """A label for each piece of home land that hangs together; `NOWHERE` elsewhere."""
        return np.where(self.home, self.sheet.patches(self.home), NOWHERE)


def join_necks(ground: Ground) -> None:
    """Restore each isthmus and corridor of home land that is too thin to have got its hexes."""
    sheet = ground.sheet
    here, there = sheet.steps.T
    open_ = (ground.home_share[there] > 0) & (ground.mass[here] == ground.mass[there])
    islands = ground.islands()
    labels, sizes = np.unique(islands[ground.home], return_counts=True)
    for label in labels[np.argsort(sizes, kind="stable")][:-1]:
        current = ground.islands()
        own = current == current[np.argmax(islands == label)]
        costs = np.where(ground.home, 0.01, 1.25 - ground.home_share)[there[open_]]
        reach = 1.25 * min(own.sum() / 2, _LONGEST_NECK)
        ways = Graph(len(sheet), sheet.steps[open_], costs).ways(np.flatnonzero(own), reach)
        if (end := ways.nearest(np.flatnonzero(ground.home & ~own))) is not None:
            ground.make_home(ways.to(end))
