"""Finding the planner's next line. The figures here were tuned in games against greedy."""

from random import Random

import numpy as np

from dampfross.engine.bots import compiled
from dampfross.engine.bots.estimates import estimates_of, runs_left
from dampfross.engine.bots.graph import Floats, Forecast, Graph, Scale, Way
from dampfross.engine.bots.search import dearest_link, search_in
from dampfross.engine.game import BuildTurn, Game, Phase
from dampfross.engine.game.links import origins
from dampfross.engine.game.track import Team

_BEST_GAIN = 0.75
"""What a run on good track of one's own brings, as a share of the first prize."""
_GAIN_PER_BURDEN = 0.75
_EARNINGS = 0.35
"""The fares that a line earns from rivals, for each unit of burden that it saves its owner."""
_OVERHEAD = 2.5
"""Is added to what each way takes, so that scraps do not always look best."""
_LEAST_RATIO = {Phase.BUILD: 0.2, Phase.RUN: 0.1}
_REACH = 28
"""In links on the plain: how far from its network the planner looks."""
_CASH_PER_POINT = 2
_RIVALS_INTEREST, _HEAD_START, _SPREAD = 0.75, 2, 3
"""How likely a rival is to go for a given city; the points by which we lead; how sure that is."""
_FURTHEST = 40


class LinePlanner:
    """Serves one team in one phase of a game."""

    def __init__(self, game: Game, team: Team, random: Random) -> None:
        self.serves = game, team, game.phase
        self._state, self._team, self._random = game.state, team, random
        self._search = search_in(game)
        tables = self._tables = self._search.tables
        it = self._estimates = estimates_of(tables)
        self._burdens = it.without_track[game.phase].copy()
        self._legs, self._lines, self._sold = np.empty(0, np.int32), 0, set[int]()
        self._chances = np.ones((len(tables.towns), _FURTHEST), np.float32)
        fixed = tables.place_hexes, it.lengths, it.usual, it.demand, it.bonuses, it.effort
        self._forecast = Forecast(*fixed, self._burdens, self._chances)

    def best_way(self, turn: BuildTurn, tie_seed: int) -> Way | None:
        state, estimates = self._state, self._estimates
        searched = graph = self._search.graph(self._team)
        self._follow_track(graph)
        self._follow_rivals(graph)
        most, reach, per_point = dearest_link(turn), _REACH * state.rules.costs.plain, 1
        sources = compiled.paths.hexes_on(graph.network, graph.team)
        if not len(sources):
            sources = np.array([self._best_start(graph)], np.int32)
        elif not turn.on_budget:
            most = round(float(estimates.effort[min(most, len(estimates.effort) - 1)]))
            searched, per_point = graph._replace(links=estimates.slow_links), _CASH_PER_POINT
        scale = Scale(per_point, 1, most, reach * per_point, tie_seed)
        tree = self._search.tree(searched, scale, sources)
        best_gain = _BEST_GAIN * max(state.rules.runs.prizes)
        terms = best_gain, _GAIN_PER_BURDEN, _EARNINGS, runs_left(state), _OVERHEAD, reach / 3
        way, ratio = compiled.evaluation.best_way(
            graph,
            tree,
            self._forecast,
            np.array(terms, np.float32),
            turn.points,
            turn.on_budget,
            tie_seed,
        )
        return Way(*way.tolist()) if ratio > _LEAST_RATIO[state.phase] else None

    def _follow_track(self, graph: Graph) -> None:
        """New track only ever lowers a burden, so the old ones are where to begin."""
        track, estimates = self._state.track, self._estimates
        sold = [leg for leg in self._state.board.legs.spans if track.owners[leg]]
        new = [link for link, _ in track.lines[self._lines :]] + sorted({*sold} - self._sold)
        if not new:
            return
        known, self._lines, self._sold = len(self._legs), len(track.lines), {*sold}
        self._legs = np.concatenate([self._legs, np.array(new, np.int32)])
        burdens = estimates.ends, estimates.lengths, estimates.on_rivals
        compiled.burdens.follow_track(
            self._burdens, self._legs, known, *burdens, graph.owners, graph.team
        )

    def _follow_rivals(self, graph: Graph) -> None:
        """For each city, and each number of points to go: the chance of getting there first."""
        if self._state.track.unlinked:
            known = graph.network, self._tables.points_to, _NOT_BEATEN
            compiled.evaluation.follow_rivals(self._chances, ~graph.team, *known)

    def _best_start(self, graph: Graph) -> int:
        """The start city with most bonuses near it that rivals leave."""
        cities = self._tables.city_hexes[:, 0]
        unlinked = graph.network[cities] == 0

        def promise(start: int) -> float:
            away = np.minimum(self._tables.points_to[start, : len(cities)], _FURTHEST - 1)
            first = self._chances[np.arange(len(cities)), away] * unlinked * (cities != start)
            return float(first @ np.exp(-(away / (_REACH / 2)))) * self._random.uniform(0.85, 1.15)

        return max(origins(self._state, self._team), key=promise)


def _not_beaten() -> Floats:
    """By a rival's points to a city, and ours beyond this turn."""
    theirs, ours = np.ogrid[: 2 * _FURTHEST, :_FURTHEST]
    beaten = _RIVALS_INTEREST / (1 + np.exp((theirs + _HEAD_START - ours) / _SPREAD))
    return np.where(ours, 1 - beaten, 1).astype(np.float32)


_NOT_BEATEN = _not_beaten()
