"""Cheapest ways to build in a game."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from dampfross.engine.bots import compiled
from dampfross.engine.bots.graph import ANY, POINTS, Graph, Ints, Scale, Way, WayTree
from dampfross.engine.bots.search_tables import tables_of
from dampfross.engine.game import BuildTurn, Game
from dampfross.engine.game.ferries import why_not_own
from dampfross.engine.game.links import origins, taken_exits
from dampfross.engine.game.track import Team, mask_of

_ANYONE = 0b111111


def dearest_link(turn: BuildTurn) -> int:
    """The most that a link may cost for the team to build it, now or with a later roll."""
    return max(turn.points, turn.state.rules.build.dice.best + turn.can_carry)


class Search:
    """Searches the position as it is when asked. Get one with `search_in`, to share it."""

    def __init__(self, game: Game) -> None:
        self.state, self.tables, track = game.state, tables_of(game.board), game.state.track
        self.track = [np.frombuffer(it, np.uint8) for it in (track.owners, track.present)]
        self.track.append(np.frombuffer(track.network, np.uint8))
        """The last three arrays of a `Graph`, which follow the game."""
        self._graphs: dict[object, Graph] = {}

    def graph(self, team: Team) -> Graph:
        """The links that a team may build, with their fees, and the spans that it may have."""
        state, tables = self.state, self.tables
        key = team, state.track.span_changes
        if not (graph := self._graphs.get(key)):
            own = mask_of(team)
            parts = tables.building, tables.fees(own), self.spans(team)
            graph = self._graphs[key] = Graph._make([*parts, *self.track, own])
        if not state.track.hexes_of[team[0]] and (taken := taken_exits(state, team[0])):
            graph = graph._replace(links=graph.links.copy())
            graph.links[list(taken), POINTS] = -1
        return graph

    def spans(self, team: Team) -> Ints:
        """Unsold ferries at their price, and crossings for the points that are missing."""
        state, board, seat = self.state, self.state.board, team[0]
        points, prices = board.legs.points.copy(), {}
        for ferry in board.ferry_legs if len(team) == 1 else ():
            if not why_not_own(state, seat, ferry):
                prices[ferry.leg] = board.legs.price[ferry.leg]
        for crossing in board.crossing_legs if len(team) == 1 else ():
            if not state.track.owners[crossing.leg]:
                points[crossing.leg], prices[crossing.leg] = state.track.missing(crossing, seat), 0
        return self.tables.spans(points, prices)

    def ways(self, team: Team, most_points: int = ANY, sources: Sequence[int] = ()) -> WayTree:
        """The ways on which a team can build, by points plus fees and the price of ferries.

        Links dearer than `most_points` are avoided. The ways begin wherever the rules allow,
        unless `sources` narrows that down.
        """
        begin = np.array(sources or sorted(origins(self.state, team)), np.int32)
        return WayTree(*self.tree(self.graph(team), Scale(most_points=most_points), begin))

    def tree(self, graph: Graph, scale: Scale, sources: Ints) -> Ints:
        return compiled.paths.cheapest_ways(graph, scale, sources, self.tables.anywhere)[0]

    def way_to_nearest(
        self, team: Team, linking: bool, scale: Scale, start: int = -1
    ) -> Way | None:
        """The cheapest way on from a team's network, or from `start`.

        With `linking` it leads to an unlinked city, and otherwise to a city or a place of special
        runs that the team lacks.
        """
        tables, graph = self.tables, self.graph(team)
        places = tables.city_hexes if linking else tables.place_hexes
        unless = _ANYONE if linking else graph.team
        bounds = tables.least_points_to
        way = compiled.paths.way_to_nearest(graph[:], scale[:], start, places, bounds, unless)
        return Way(*way.tolist()) if way.size else None


search_in = lru_cache(maxsize=1)(Search)
