"""Best routes along the track of a game."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.search import search_in
from dampfross.engine.bots.ways import ANY, Route, Ways
from dampfross.engine.game import Game
from dampfross.engine.game.track import Team, mask_of

Weights: TypeAlias = tuple[int, int]
"""How much a search minds a route's length, and how much its fares."""
FASTEST, BALANCED, CHEAPEST = (4, 1), (1, 1), (1, 4)

_Ints: TypeAlias = NDArray[np.int32]
_NOTHING = np.empty(0, np.int32)


class Rails:
    """Get one with `rails_in`, so that the bots of a game share the routes found for a run."""

    def __init__(self, game: Game) -> None:
        from dampfross.engine.bots import route_kernel

        search = search_in(game)
        self.state, self.charts = game.state, search.charts
        self._kernel: Any = route_kernel
        self.owners, self.present = search.owners, search.present
        self._sold: dict[object, _Ints] = {}
        self._run = 0
        self._best_route: Callable[..., tuple[_Ints, int, int, bool]]
        self._routes: dict[object, Route | None] = {}

    @property
    def sold(self) -> _Ints:
        """The table of sold ferries."""
        board, track = self.state.board, self.state.track
        key = tuple(track.ferry_owners)
        if key not in self._sold:
            rows = [
                (*ends, board.length[it.leg], board.fare[it.leg], track.owners[it.leg])
                for ends, it in board.crossing_between.items()
                if track.owners[it.leg]
            ]
            self._sold[key] = np.array(rows, np.int32).reshape(-1, 5)
        return self._sold[key]

    def ways(self, team: Team, sources: Iterable[int]) -> Ways:
        """The ways along anyone's track, by length plus fares."""
        charts, own = self.charts, mask_of(team)
        track = charts.running, charts.fares(own), self.owners, self.present, self.sold, own
        ends = np.array(sorted(sources), np.int32), _NOTHING, charts.length_to, _NOTHING
        tree, _ = self._kernel.ways_by_rail(*track, *BALANCED, *ends, 0)
        return Ways(*tree)

    def route(self, team: Team, weights: Weights, most_for_detour: int = ANY) -> Route | None:
        """The team's best route for the current run, if one is found.

        A detour over its own track is tried only if the plain way costs `most_for_detour` or less.
        """
        if self._run != self.state.run:
            self._begin_run()
        key = team, weights, most_for_detour
        if key in self._routes:
            return self._routes[key]
        own = mask_of(team)
        found = self._best_route(own, self.charts.fares(own), *weights, most_for_detour)
        route = self._routes[key] = Route._make(found) if found[1] else None
        return route

    def _begin_run(self) -> None:
        state, charts = self.state, self.charts
        assert state.draw
        start, targets = state.draw.start, state.draw.targets
        self._run, self._routes = state.run, {}
        self._best_route = partial(
            self._kernel.best_route,
            charts.running,
            self.owners,
            self.present,
            self.sold,
            start,
            *charts.aim_at(targets),
            1 + 7919 * state.run + len(state.track.lines),
        )


rails_in = lru_cache(maxsize=1)(Rails)
