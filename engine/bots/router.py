"""Best routes along the track of a game."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from dampfross.engine.bots import compiled
from dampfross.engine.bots.graph import ANY, Graph, Route, Scale, WayTree
from dampfross.engine.bots.search import search_in
from dampfross.engine.bots.stakes import most_at_stake, payouts
from dampfross.engine.game import Game, Odds
from dampfross.engine.game.track import Team, mask_of

Weights: TypeAlias = tuple[int, int]
"""How much a search minds a route's length, and how much its fares."""
FASTEST, BALANCED, CHEAPEST = (4, 1), (1, 1), (1, 4)


class Router:
    """Get one with `router_in`, so that the bots of a game share the routes found for a run."""

    def __init__(self, game: Game) -> None:
        self._search = search_in(game)
        self.state, self.tables = game.state, self._search.tables
        self._graphs: dict[object, Graph] = {}
        self._run = self._first_prize = 0
        self._is_plain = not (game.rules.payments or game.rules.runs.distance_per_unit)
        """Whether all runs have the same stakes."""
        self._routes: dict[object, Route | None] = {}

    def graph(self, team: Team) -> Graph:
        """Anyone's track, with the fares and tolls that a team pays on it."""
        track, tables = self.state.track, self.tables
        key = team, track.span_changes
        if not (graph := self._graphs.get(key)):
            legs, own = tables.board.legs, mask_of(team)
            sold = [leg for leg in legs.spans if track.owners[leg]]
            fares = {leg: 0 if track.owners[leg] & own else legs.fare[leg] for leg in sold}
            fares = tables.board.toll | fares
            parts = tables.running, tables.fares(own), tables.spans(legs.length, fares)
            graph = self._graphs[key] = Graph._make([*parts, *self._search.track, own])
        return graph

    def ways(self, team: Team, sources: Iterable[int]) -> WayTree:
        """The ways along anyone's track, by length plus fares."""
        begin = np.array(sorted(sources), np.int32)
        return WayTree(*self._search.tree(self.graph(team), Scale(*BALANCED), begin))

    def route(self, team: Team, weights: Weights, any_fare: bool = False) -> Route | None:
        """The team's best route for the current run, if one is found.

        A detour over its own track only adds to the fares. So unless `any_fare`, none is tried
        where they are hard enough to win back.
        """
        if self._run != self.state.run:
            self._begin_run()
        key = team, weights, any_fare
        if key in self._routes:
            return self._routes[key]
        graph = self._in_run.get(team) or self._in_run.setdefault(team, self.graph(team))
        most = ANY if any_fare else self._first_prize // 2
        found = compiled.routes.best_route(graph[:], weights, self._course, most)
        hexes, length, fare, has_choice = found
        fare += self.state.rules.runs.entry_fee
        route = self._routes[key] = Route(hexes, length, fare, has_choice) if length else None
        return route

    def odds(self, team: Team, length: int, fare: int, rivals: Sequence[int]) -> Odds:
        """Of a train in the current run. Its prize counts in what the run does to payments."""
        prizes = () if self._is_plain else payouts(self.state, team, fare, len(rivals) + 1)
        return self.tables.odds.of(length, rivals, prizes)

    @property
    def at_stake(self) -> int:
        """The most that a train can win in the current run."""
        if self._run != self.state.run:
            self._begin_run()
        return self._first_prize

    def _begin_run(self) -> None:
        state = self.state
        assert state.draw
        self._run, self._routes, self._in_run = state.run, {}, dict[Team, Graph]()
        if not (self._is_plain and self._first_prize):
            self._first_prize = most_at_stake(state)
        tie_seed = 1 + 7919 * state.run + len(state.track.lines)
        targets, aim = self.tables.aim_at(state.draw.targets)
        starts = self.tables.aim_at(state.draw.starts)[0]
        self._course = tie_seed, starts, targets, *aim


router_in = lru_cache(maxsize=1)(Router)
