"""Finding the planner's next line. The figures here were tuned in games against greedy."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.outlook import outlook_of, runs_left
from dampfross.engine.bots.search import dearest_link, search_in
from dampfross.engine.bots.ways import Way
from dampfross.engine.game import BuildTurn, Game, Phase
from dampfross.engine.game.links import origins
from dampfross.engine.game.track import Team, mask_of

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
_RIVALS_INTEREST, _HEAD_START, _DOUBT = 0.75, 2, 3
"""How likely a rival is to go for a given city; the points by which we lead; how sure that is."""
_FURTHEST = 40


class Surveyor:
    """Serves one team in one phase of a game."""

    def __init__(self, game: Game, team: Team, random: Random) -> None:
        from dampfross.engine.bots import appraisal, burdens

        self.serves = game, team, game.phase
        self._appraisal, self._lower_burdens, self._random = appraisal, burdens.follow_track, random
        self._state, self._team, self._search = game.state, team, search_in(game)
        self._charts = self._search.charts
        self._outlook = outlook_of(self._charts)
        self._burdens = self._outlook.without_track[game.phase].copy()
        self._legs, self._lines, self._sold = np.empty(0, np.int32), 0, set[int]()
        self._chances = np.ones((len(self._charts.city_hexes), _FURTHEST), np.float32)

    def best_way(self, turn: BuildTurn, lot: int) -> Way | None:
        state, search, charts, outlook = self._state, self._search, self._charts, self._outlook
        rules, own = state.rules, mask_of(self._team)
        self._follow_track()
        self._follow_rivals()
        most, reach = dearest_link(turn), _REACH * rules.costs.plain
        if not state.track.hexes_of[turn.seat]:
            tree = search.tree(self._team, most, [self._best_start()], lot, reach)
        elif turn.on_budget:
            tree = search.tree(self._team, most, (), lot, reach)
        else:
            slowest = round(float(outlook.effort[min(most, len(outlook.effort) - 1)]))
            weighed = outlook.slow_links, _CASH_PER_POINT
            tree = search.tree(self._team, slowest, (), lot, reach * _CASH_PER_POINT, *weighed)
        best_gain = _BEST_GAIN * max(rules.runs.prizes)
        terms = best_gain, _GAIN_PER_BURDEN, _EARNINGS, runs_left(state), _OVERHEAD, reach / 3
        way, ratio = self._appraisal.best_way(
            charts.building,
            charts.fees(own),
            search.owners,
            search.present,
            search.network,
            search.ferries_for(self._team),
            own,
            tree,
            charts.place_hexes,
            self._burdens,
            outlook.ends,
            outlook.lengths,
            outlook.usual,
            outlook.demand,
            outlook.bonuses,
            self._chances,
            outlook.effort,
            turn.points,
            turn.on_budget,
            np.array(terms, np.float32),
            lot,
        )
        return Way(*way.tolist()) if ratio > _LEAST_RATIO[state.phase] else None

    def _follow_track(self) -> None:
        """New track only ever lowers a burden, so the old ones are where to begin."""
        track, outlook = self._state.track, self._outlook
        sold = [it.leg for it in self._state.board.crossings if track.owners[it.leg]]
        new = [link for link, _ in track.lines[self._lines :]] + sorted({*sold} - self._sold)
        if not new:
            return
        known, self._lines, self._sold = len(self._legs), len(track.lines), {*sold}
        self._legs = np.concatenate([self._legs, np.array(new, np.int32)])
        burdens = outlook.ends, outlook.lengths, outlook.on_rivals
        self._lower_burdens(
            self._burdens, self._legs, known, *burdens, self._search.owners, mask_of(self._team)
        )

    def _follow_rivals(self) -> None:
        """For each city, and each number of points to go: the chance of getting there first."""
        track, rivals = self._state.track, ~mask_of(self._team)
        if track.unlinked:
            known = self._search.network, self._charts.points_to, _NOT_BEATEN
            self._appraisal.follow_rivals(self._chances, rivals, *known)

    def _best_start(self) -> int:
        """The start city with most bonuses near it that rivals leave."""
        cities = self._charts.city_hexes[:, 0]
        unlinked = self._search.network[cities] == 0

        def promise(start: int) -> float:
            away = np.minimum(self._charts.points_to[start, : len(cities)], _FURTHEST - 1)
            first = self._chances[np.arange(len(cities)), away] * unlinked * (cities != start)
            return float(first @ np.exp(-(away / (_REACH / 2)))) * self._random.uniform(0.85, 1.15)

        return max(origins(self._state, self._team), key=promise)


def _not_beaten() -> NDArray[np.float32]:
    """By a rival's points to a city, and ours beyond this turn."""
    theirs, ours = np.ogrid[: 2 * _FURTHEST, :_FURTHEST]
    beaten = _RIVALS_INTEREST / (1 + np.exp((theirs + _HEAD_START - ours) / _DOUBT))
    return np.where(ours, 1 - beaten, 1).astype(np.float32)


_NOT_BEATEN = _not_beaten()
