"""Cheapest ways in a game: where to build, and where to run."""

from collections.abc import Sequence
from typing import TypeAlias
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.charts import charts_of
from dampfross.engine.bots.ways import UNREACHED, Route, Way, Ways
from dampfross.engine.game import Game
from dampfross.engine.game.ferries import why_not_own
from dampfross.engine.game.links import origins, taken_exits
from dampfross.engine.game.state import State
from dampfross.engine.game.track import Team, mask_of

ANY = UNREACHED - 1
ANYONE = 0b111111
FASTEST, BALANCED, CHEAPEST = (4, 1), (1, 1), (1, 4)
"""How much a search minds a route's length, and how much its fares."""

_Ints: TypeAlias = NDArray[np.int32]
Rails: TypeAlias = tuple[_Ints, _Ints, NDArray[np.uint8], NDArray[np.uint8], _Ints, int]

_NO_HEXES = np.empty(0, np.int32)
_NO_FERRIES = np.empty((0, 3), np.int32)
_searches: "WeakKeyDictionary[Game, Search]" = WeakKeyDictionary()


def search_in(game: Game) -> "Search":
    """The one search of a game, which all its bots share."""
    return _searches.get(game) or _searches.setdefault(game, Search(game.state))


class Search:
    """Searches the position as it is when asked. A `lot` other than 0 breaks ties."""

    def __init__(self, state: State) -> None:
        # Imported here, because numba takes half a second to load.
        from dampfross.engine.bots import kernel, route_kernel

        self.state, self.charts = state, charts_of(state.board)
        self._kernel, self._route_kernel = kernel, route_kernel
        track = state.track
        self.owners, self.present, self.network = (
            np.frombuffer(it, np.uint8) for it in (track.owners, track.present, track.network)
        )
        self._ferry_owners: list[int | None] | None = None
        self._for_sale: list[NDArray[np.int32]] = []
        self._sold = _NO_FERRIES
        self._run = 0
        self._start = self._targets = _NO_HEXES
        self._routes: dict[object, Route | None] = {}

    def for_building(
        self,
        team: Team,
        most_points: int = ANY,
        ferries: bool = False,
        sources: Sequence[int] = (),
        lot: int = 0,
    ) -> Ways:
        """The ways on which a team can build, by points plus fees.

        Links dearer than `most_points` are avoided. With `ferries`, those for sale count too.
        The ways begin wherever the rules allow, unless `sources` narrows that down.
        """
        tree, _ = self._kernel.cheapest_ways(
            self.links_for(team[0]),
            most_points,
            1,
            self.charts.fees(mask_of(team)),
            1,
            self.owners,
            self.present,
            self.ferries_for(team) if ferries else _NO_FERRIES,
            np.array(sources or origins(self.state, team), np.int32),
            self.charts.nowhere,
            ANY,
            lot,
        )
        return Ways(*tree)

    def way_to_nearest(
        self,
        team: Team,
        wanted: NDArray[np.int32],
        unless: int,
        most_points: int,
        lot: int,
        limit: int = ANY,
    ) -> Way | None:
        """The cheapest way on from a team's network, ferries included, if within `limit`.

        It leads to a hex that is `wanted` and not on the network of anyone in the mask `unless`.
        """
        own = mask_of(team)
        way = self._kernel.way_to_nearest(
            self.charts.building,
            most_points,
            self.charts.fees(own),
            self.owners,
            self.present,
            self.network,
            self.ferries_for(team),
            own,
            wanted,
            unless,
            limit,
            lot,
        )
        return Way(*way.tolist()) if way.size else None

    def for_running(self, team: Team, source: int) -> Ways:
        """The ways along anyone's track, by length plus fares."""
        sources = np.array([source], np.int32)
        tree, _ = self._route_kernel.ways_by_rail(
            *self.rails(team), *BALANCED, sources, _NO_HEXES, 0
        )
        return Ways(*tree)

    def route(
        self, team: Team, weights: tuple[int, int], most_for_detour: int = ANY
    ) -> Route | None:
        """The team's best route for the current run, if one is found.

        A detour over its own track is tried only if the plain way costs `most_for_detour` or less.
        """
        state, key = self.state, (team, weights, most_for_detour)
        assert state.draw
        if self._run != state.run:
            self._run, self._routes = state.run, {}
            self._start = np.array([state.draw.start], np.int32)
            self._targets = np.array(sorted(state.draw.targets), np.int32)
        if key not in self._routes:
            lot = 1 + 7919 * state.run + len(state.track.lines)
            found = self._route_kernel.best_route(
                *self.rails(team), *weights, self._start, self._targets, most_for_detour, lot
            )
            self._routes[key] = Route(*found) if found[1] else None
        return self._routes[key]

    def links_for(self, seat: int) -> NDArray[np.int32]:
        """The table of links, without those that the seat may not begin with."""
        links = self.charts.building
        if not self.state.track.hexes_of[seat] and (taken := taken_exits(self.state, seat)):
            links = links.copy()
            links[list(taken), self._kernel.POINTS] = -1
        return links

    def ferries_for(self, team: Team) -> NDArray[np.int32]:
        """Rows of (from, to, price) for the ferries that the team may buy."""
        self._follow_ferries()
        return self._for_sale[team[0]] if len(team) == 1 else _NO_FERRIES

    def rails(self, team: Team) -> Rails:
        """The first arguments of the compiled searches along track."""
        self._follow_ferries()
        own = mask_of(team)
        return (
            self.charts.running,
            self.charts.fares(own),
            self.owners,
            self.present,
            self._sold,
            own,
        )

    def _follow_ferries(self) -> None:
        state, crossings = self.state, self.state.board.crossing_between
        if self._ferry_owners == state.track.ferry_owners:
            return
        self._ferry_owners, price = list(state.track.ferry_owners), state.rules.ferry.price
        self._for_sale = [
            np.array(
                [
                    (*ends, price)
                    for ends, it in crossings.items()
                    if not why_not_own(state, seat, it)
                ],
                np.int32,
            ).reshape(-1, 3)
            for seat in range(len(state.names))
        ]
        board, owners = state.board, state.track.owners
        sold = [
            (*ends, board.length[it.leg], board.fare[it.leg], owners[it.leg])
            for ends, it in crossings.items()
            if owners[it.leg]
        ]
        self._sold = np.array(sold, np.int32).reshape(-1, 5)
