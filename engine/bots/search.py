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
    return max(turn.points, turn.state.rules.build.dice.best)


class Search:
    """Searches the position as it is when asked. Get one with `search_in`, to share it."""

    def __init__(self, game: Game) -> None:
        self.state, self.tables, track = game.state, tables_of(game.board), game.state.track
        self.track = [np.frombuffer(it, np.uint8) for it in (track.owners, track.present)]
        self.track.append(np.frombuffer(track.network, np.uint8))
        """The last three arrays of a `Graph`, which follow the game."""
        self._graphs: dict[object, Graph] = {}

    def graph(self, team: Team) -> Graph:
        """The links that a team may build, with their fees, and the ferries that it may buy."""
        state, tables = self.state, self.tables
        key = team, *state.track.ferry_owners
        if not (graph := self._graphs.get(key)):
            legs, own = state.board.legs, mask_of(team)
            prices = {
                it.leg: legs.price[it.leg]
                for it in state.board.crossings
                if len(team) == 1 and not why_not_own(state, team[0], it)
            }
            parts = tables.building, tables.fees(own), tables.spans(legs.points, prices)
            graph = self._graphs[key] = Graph._make([*parts, *self.track, own])
        if not state.track.hexes_of[team[0]] and (taken := taken_exits(state, team[0])):
            graph = graph._replace(links=graph.links.copy())
            graph.links[list(taken), POINTS] = -1
        return graph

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
        bounds = tables.points_to
        way = compiled.paths.way_to_nearest(graph[:], scale[:], start, places, bounds, unless)
        return Way(*way.tolist()) if way.size else None


search_in = lru_cache(maxsize=1)(Search)
