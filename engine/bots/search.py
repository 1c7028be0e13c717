"""Cheapest ways to build in a game."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.charts import charts_of
from dampfross.engine.bots.ways import ANY, Way, Ways
from dampfross.engine.game import BuildTurn, Game
from dampfross.engine.game.ferries import why_not_own
from dampfross.engine.game.links import origins, taken_exits
from dampfross.engine.game.track import Team, mask_of

_ANYONE = 0b111111
_NO_AIMS = np.empty(0, np.int32)
_NO_FERRIES = np.empty((0, 3), np.int32)


def dearest_link(turn: BuildTurn) -> int:
    """The most that a link may cost for the team to build it, now or with a later roll."""
    return max(turn.points, turn.state.rules.build.dice.best)


class Search:
    """Searches the position as it is when asked. A `lot` other than 0 breaks ties.

    Get one with `search_in`, so that the bots of a game share it.
    """

    def __init__(self, game: Game) -> None:
        # Imported here, because numba takes half a second to load.
        from dampfross.engine.bots import kernel

        self.state, self.charts, self._kernel = game.state, charts_of(game.board), kernel
        track = game.state.track
        self.owners, self.present, self.network = (
            np.frombuffer(it, np.uint8) for it in (track.owners, track.present, track.network)
        )
        self._for_sale: dict[object, NDArray[np.int32]] = {}

    def ways(self, team: Team, most_points: int = ANY, sources: Sequence[int] = ()) -> Ways:
        """The ways on which a team can build, by points plus fees and the price of ferries.

        Links dearer than `most_points` are avoided. The ways begin wherever the rules allow,
        unless `sources` narrows that down.
        """
        return Ways(*self.tree(team, most_points, sources, 0, ANY))

    def tree(
        self,
        team: Team,
        most_points: int,
        sources: Sequence[int],
        lot: int,
        limit: int,
        links: NDArray[np.int32] | None = None,
        point_weight: int = 1,
    ) -> NDArray[np.int32]:
        """`ways` up to a `limit`, as compiled code reads them. `links` may have other points."""
        tree, _ = self._kernel.cheapest_ways(
            self.links_for(team[0]) if links is None else links,
            most_points,
            point_weight,
            self.charts.fees(mask_of(team)),
            1,
            self.owners,
            self.present,
            self.ferries_for(team),
            np.array(sources, np.int32) if sources else self._origins(team),
            self.charts.nowhere,
            self.charts.points_to,
            _NO_AIMS,
            limit,
            lot,
        )
        return tree

    def way_to_nearest(
        self,
        team: Team,
        linking: bool,
        most_points: int,
        lot: int,
        limit: int = ANY,
        start: int = -1,
    ) -> Way | None:
        """The cheapest way on from a team's network, or from `start`, if it is within `limit`.

        With `linking` it leads to an unlinked city, and otherwise to a city or a place of special
        runs that the team lacks.
        """
        charts, own = self.charts, mask_of(team)
        way = self._kernel.way_to_nearest(
            charts.building if start < 0 else self.links_for(team[0]),
            most_points,
            charts.fees(own),
            self.owners,
            self.present,
            self.network,
            self.ferries_for(team),
            own,
            start,
            charts.city_hexes if linking else charts.place_hexes,
            charts.points_to,
            _ANYONE if linking else own,
            limit,
            lot,
        )
        return Way(*way.tolist()) if way.size else None

    def _origins(self, team: Team) -> NDArray[np.int32]:
        shared = self._kernel.hexes_on(self.network, mask_of(team))
        return shared if len(shared) else np.array(origins(self.state, team), np.int32)

    def links_for(self, seat: int) -> NDArray[np.int32]:
        """The table of links, without those that the seat may not begin with."""
        links = self.charts.building
        if not self.state.track.hexes_of[seat] and (taken := taken_exits(self.state, seat)):
            links = links.copy()
            links[list(taken), self._kernel.POINTS] = -1
        return links

    def ferries_for(self, team: Team) -> NDArray[np.int32]:
        """Rows of (from, to, price) for the ferries that the team may buy."""
        state = self.state
        key = team, *state.track.ferry_owners
        if key not in self._for_sale:
            rows = [
                (*ends, state.rules.ferry.price)
                for ends, crossing in state.board.crossing_between.items()
                if len(team) == 1 and not why_not_own(state, team[0], crossing)
            ]
            self._for_sale[key] = np.array(rows, np.int32) if rows else _NO_FERRIES
        return self._for_sale[key]


search_in = lru_cache(maxsize=1)(Search)
