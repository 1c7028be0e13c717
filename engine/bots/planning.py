"""Finding the lines that are worth building, by the lights of a style."""

from random import Random
from typing import NamedTuple

import numpy as np

from dampfross.engine.bots import compiled
from dampfross.engine.bots.burden_table import BurdenTable, burden_table
from dampfross.engine.bots.estimates import estimates_of, runs_left, threats
from dampfross.engine.bots.graph import Floats, Forecast, Graph, Ints, Scale, Way
from dampfross.engine.bots.search import search_in
from dampfross.engine.bots.styles import PLANNER, Style, Valuation
from dampfross.engine.game import Game, Phase
from dampfross.engine.game.links import origins
from dampfross.engine.game.track import Team, mask_of

TERMS = np.dtype(
    [(name, np.float32) for name in (*Valuation._fields, "runs")]
    + [(name, np.int32) for name in ("points", "behind", "on_budget")],
    align=True,
)
"""A `Valuation` and the turn for the compiled code. `behind` are points spent on earlier ways."""

_FURTHEST = 40
_RIVALS_SLACK = 24
"""How many links may be built before the rivals' burdens are worked out anew."""


class Position(NamedTuple):
    """The track as it is, or as it would be with some more of one's own."""

    graph: Graph
    burdens: BurdenTable
    sources: Ints
    behind: int = 0
    """The points that it takes to get there."""


class Plan(NamedTuple):
    way: Way
    gain: float
    points: float
    ratio: float


class LinePlanner:
    """Serves one team in one phase of a game. It minds the routes of `served`, or the team's."""

    def __init__(
        self, game: Game, team: Team, style: Style, random: Random, served: Team = ()
    ) -> None:
        self.state, self.team, self.style, self._random = game.state, team, style, random
        self.on_budget = game.phase is Phase.RUN
        it = self.valuation = style.running if self.on_budget else style.building
        search = self.search = search_in(game)
        tables, served = search.tables, served or team
        self._table = burden_table(search, mask_of(served), style.fare_burden, it.crooked)
        plain = PLANNER.running if self.on_budget else PLANNER.building
        self._rivals = [
            burden_table(search, 1 << seat, PLANNER.fare_burden, plain.crooked)
            for seat in range(len(game.players))
            if seat not in served and (it.over_best or it.over_second or it.tolls)
        ]
        known = estimates_of(tables)
        effort, self._slow_links = known.slow_links(style.waiting)
        self._forecast = Forecast(
            *(tables.place_hexes, known.lengths, known.usual, known.demand, known.bonuses),
            *(effort, tables.points_to, np.ones((len(tables.towns), _FURTHEST), np.float32)),
            np.zeros((2, *known.usual.shape), np.float32),
            np.zeros(len(game.players), np.float32),
        )
        self._not_beaten = _not_beaten(style)
        share, costs = len(served) / len(team), game.rules.costs
        in_cash = it._replace(
            reach=round(it.reach * costs.plain),
            best_gain=it.best_gain * max(game.rules.runs.prizes),
            **{name: getattr(it, name) * share for name in ("bonus", "patience", "fees")},
        )
        self._reach = int(in_cash.reach)
        self._terms = np.array([(*in_cash, 0, 0, 0, self.on_budget)], TERMS)

    def position(self) -> Position:
        """The game as it stands. This brings the forecast up to date as well."""
        state, graph = self.state, self.search.graph(self.team)
        self._table.update()
        self._follow_rivals(graph)
        runs = runs_left(state) * self.valuation.horizon
        unlinked = len(state.track.unlinked) / len(self.search.tables.towns)
        self._terms["runs"] = runs * (1 + (self.style.early - 1) * unlinked)
        sources = compiled.paths.hexes_on(graph.network, graph.team)
        if not len(sources):
            sources = np.array([self._best_start(graph)], np.int32)
        return Position(graph, self._table, sources)

    def plans(self, position: Position, points: int, tie_seed: int, count: int = 1) -> list[Plan]:
        """The ways that bring most for what they take, best first, if they bring enough.

        Only those count whose first link `points` can pay, unless the position is yet to come.
        """
        graph, table, sources, behind = position
        searched, per_point = graph, 1
        most = max(points, self.state.rules.build.dice.best)
        if not self.on_budget and graph.network[sources[0]] & graph.team:
            effort = self._forecast.effort
            most = round(float(effort[min(most, len(effort) - 1)]))
            searched = graph._replace(links=self._slow_links)
            per_point = round(self.style.cash_per_point)
        scale = Scale(per_point, 1, most, self._reach * per_point, tie_seed)
        tree = self.search.tree(searched, scale, sources)
        self._terms["points"], self._terms["behind"] = points, behind
        kernel = compiled.evaluation
        ends, worth = kernel.weigh_ways(
            graph, tree, self._forecast, table.burdens, table.pairs, self._terms, tie_seed
        )
        best = np.argsort(-worth[2], kind="stable")[:count] if count > 1 else [worth[2].argmax()]
        return [
            Plan(Way(*kernel.way_between(graph, tree, *ends[n].tolist()).tolist()), *worth[:, n])
            for n in best
            if worth[2, n] > max(self.valuation.least_ratio, 0)
        ]

    def _follow_rivals(self, graph: Graph) -> None:
        state, style, forecast = self.state, self.style, self._forecast
        if state.track.unlinked:
            last_hexes = [
                hexes[-1] if hexes and seat not in self.team else -1
                for seat, hexes in enumerate(state.track.hexes_of)
            ]
            compiled.rivals.follow_rivals(
                *(forecast.chances, np.array(last_hexes, np.int32), graph.network),
                *(forecast.place_hexes, forecast.points_to, self._not_beaten),
                *(float(style.queue), float(style.heading)),
            )
        if self.valuation.spite:
            forecast.threats[:] = threats(state, self.team[0])
        forecast.rivals.fill(np.finfo(np.float16).max if self._rivals else 0)
        for rival in self._rivals:
            rival.update(_RIVALS_SLACK)
            compiled.rivals.rank_rival(forecast.rivals, rival.pairs, forecast.usual)

    def _best_start(self, graph: Graph) -> int:
        """The start city with most bonuses near it that rivals leave."""
        tables, chances = self.search.tables, self._forecast.chances
        cities = tables.city_hexes[:, 0]
        unlinked = graph.network[cities] == 0

        def promise(start: int) -> float:
            points = tables.points_to[start, : len(cities)]
            away = np.minimum(points, _FURTHEST - 1)
            first = chances[np.arange(len(cities)), away] * unlinked * (cities != start)
            bonuses = float(first @ np.exp(-(away / (self.valuation.reach / 2))))
            remoteness = float(np.minimum(points, 2 * _FURTHEST).mean()) + 1
            return bonuses / remoteness**self.style.centrality * self._random.uniform(0.85, 1.15)

        return max(origins(self.state, self.team), key=promise)


def _not_beaten(style: Style) -> Floats:
    """By a rival's points to a city, and ours beyond this turn."""
    theirs, ours = np.ogrid[: 2 * _FURTHEST, :_FURTHEST]
    lead = theirs + style.head_start - ours
    beaten = style.rivals_interest / (1 + np.exp(lead / style.spread))
    return np.where(ours, 1 - beaten, 1).astype(np.float32)
