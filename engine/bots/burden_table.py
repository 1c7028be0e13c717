"""How well the track of a game serves a team, kept up to date as it grows."""

from copy import copy
from functools import lru_cache

import numpy as np

from dampfross.engine.bots import compiled
from dampfross.engine.bots.estimates import estimates_of
from dampfross.engine.bots.graph import Burdens, Ints, Masks
from dampfross.engine.bots.search import Search


class BurdenTable:
    """Get one with `burden_table`, so that bots who reckon alike share it."""

    def __init__(self, search: Search, team: int, fare_burden: float, crooked: float) -> None:
        self._search, self._team = search, team
        self._estimates = estimates_of(search.tables)
        self._by_leg = self._estimates.on_own(fare_burden), self._estimates.on_rivals(fare_burden)
        self.burdens = self._estimates.without_track(fare_burden, crooked).copy()
        """From each hex to each place, as of the last `update`."""
        self.pairs: Burdens = self.burdens[:0]
        """From each city to each place, likewise."""
        self._legs, self._lines, self._sold = np.empty(0, np.int32), 0, set[int]()

    def update(self, slack: int = 0) -> None:
        """Take in new track, unless there are no more than `slack` new legs."""
        state = self._search.state
        sold = {leg for leg in state.board.legs.spans if state.track.owners[leg]}
        sold.update(it.leg for it in state.board.crossing_legs if it.crossing.points is None)
        lines = state.track.lines
        if len(self.pairs) and len(lines) - self._lines + len(sold - self._sold) <= slack:
            return
        new = [link for link, _ in lines[self._lines :]] + sorted(sold - self._sold)
        self._lines, self._sold = len(lines), sold
        owners, _, network = self._search.track
        self._add(np.array(new, np.int32), owners, network)

    def extended(self, legs: Ints, owners: Masks, network: Masks) -> "BurdenTable":
        """A copy with legs that are not built yet, but are in `owners` and `network`."""
        table = copy(self)
        table.burdens = self.burdens.copy()
        table._add(legs, owners, network)
        return table

    def _add(self, legs: Ints, owners: Masks, network: Masks) -> None:
        """New track only ever lowers a burden, so the old ones are where to begin."""
        estimates, known = self._estimates, len(self._legs)
        self._legs = np.concatenate([self._legs, legs])
        burdens = estimates.ends, *self._by_leg
        compiled.burdens.follow_track(self.burdens, self._legs, known, *burdens, owners, self._team)
        places, cities = self._search.tables.place_hexes, len(estimates.usual)
        self.pairs = compiled.burdens.pairs_on(self.burdens, places, cities, network, self._team)


@lru_cache(maxsize=1)
def _tables_in(search: Search) -> dict[object, BurdenTable]:
    return {}


def burden_table(search: Search, team: int, fare_burden: float, crooked: float) -> BurdenTable:
    tables, key = _tables_in(search), (team, fare_burden, crooked)
    if key not in tables:
        tables[key] = BurdenTable(search, *key)
    return tables[key]
