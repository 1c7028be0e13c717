"""Finding the lines that are worth building, by the lights of a style."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots import compiled
from dampfross.engine.bots.burden_table import BurdenTable, burden_table
from dampfross.engine.bots.crossing_race import contested
from dampfross.engine.bots.estimates import estimates_of, runs_left, threats
from dampfross.engine.bots.graph import ANY, FAR, Floats, Forecast, Graph, Ints, Way
from dampfross.engine.bots.search import search_in
from dampfross.engine.bots.stakes import first_prize, rewards
from dampfross.engine.bots.styles import PLANNER, Style, Valuation
from dampfross.engine.game import Game, Phase
from dampfross.engine.game.links import bonus_for, origins
from dampfross.engine.game.track import Team, mask_of

_OF_THE_RULES = "on_budget", "budget", "per_link", "per_ferry"
TERMS = np.dtype([(name, np.float32) for name in Valuation._fields + _OF_THE_RULES], align=True)
"""For the compiled code: a `Valuation`, the usual budget, and what payments make track worth."""

_FURTHEST = 40
_USUAL_BUDGET = 8
_CITY_IN_PRIZES = 0.6
_RIVALS_SLACK = 24
"""How many links may be built before the rivals' burdens are worked out anew."""


class Position(NamedTuple):
    """The track as it is, or as it would be with some more of one's own."""

    graph: Graph
    burdens: BurdenTable
    sources: Ints
    runs: float
    """How many runs new track is taken to serve."""
    behind: int = 0
    """The points that it takes to get there."""
    can_wait: bool = False
    """Whether a way counts although its first link needs a later roll."""


class Plan(NamedTuple):
    way: Way
    gain: float
    points: float
    ratio: float


class LinePlanner:
    """Serves one team in one phase of a game."""

    def __init__(self, game: Game, team: Team, style: Style, random: Random) -> None:
        self.state, self.team, self.style, self._random = game.state, team, style, random
        self.on_budget = game.phase is Phase.RUN
        it = self.valuation = style.running if self.on_budget else style.building
        search = self.search = search_in(game)
        tables = search.tables
        self._table = burden_table(search, mask_of(team), style.fare_burden, it.crooked)
        plain = PLANNER.running if self.on_budget else PLANNER.building
        self._rivals = [
            burden_table(search, 1 << seat, PLANNER.fare_burden, plain.crooked)
            for seat in range(len(game.players))
            if seat not in team and (it.over_best or it.over_second or it.tolls)
        ]
        known = self._known = estimates_of(tables)
        effort, self._slow_links = known.slow_links(style.waiting)
        self._forecast = Forecast(
            *(tables.place_hexes, known.on_own(style.fare_burden), known.usual, known.demand),
            known.bonuses,
            *(effort, tables.points_to, np.ones((len(tables.towns), _FURTHEST), np.float32)),
            np.zeros((2, *known.usual.shape), np.float32),
            np.zeros(len(game.players), np.float32),
            np.zeros(len(tables.towns), np.float32),
        )
        self._not_beaten = _not_beaten(style.rivals_interest, style.head_start, style.spread)
        self._effort: list[float] = effort.tolist()
        self._plain, self._best_roll = game.rules.costs.plain, game.rules.build.dice.best
        self._best_roll += 0 if self.on_budget else game.rules.build.carry_over
        in_cash = it._replace(best_gain=it.best_gain * first_prize(game.state))
        runs = game.rules.runs
        budget = max(runs.budget, 1) if runs.reinvest == "fixed" else _USUAL_BUDGET
        self._terms = np.array([(*in_cash, self.on_budget, budget, 0, 0)], TERMS)

    def position(self, fresh: bool = True) -> Position:
        """The game as it stands. Unless `fresh`, the burdens and the forecast stay as they were."""
        state, graph = self.state, self.search.graph(self.team)
        if fresh:
            self._table.update()
            self._follow_rivals(graph)
            self._follow_house_rules()
        unlinked = len(state.track.unlinked) / len(self.search.tables.towns)
        runs = runs_left(state) * self.valuation.horizon * (1 + (self.style.early - 1) * unlinked)
        if state.track.hexes_of[self.team[0]]:
            sources = compiled.paths.hexes_on(graph.network, graph.team)
        else:
            worth = self._territory if self.style.territory else self._bonuses_near
            sources = np.array([max(origins(state, self.team), key=worth)], np.int32)
        return Position(graph, self._table, sources, runs)

    def plans(
        self, position: Position, points: int, tie_seed: int, count: int = 1, reach: float = inf
    ) -> list[Plan]:
        """The ways that bring most for what they take, best first, if they bring enough.

        `points` are those of this turn. `reach` can narrow that of the style.
        """
        graph, table, sources, runs, behind, can_wait = position
        if self.state.board.crossing_legs:
            now = 0 if behind else points
            spans = contested(self.state, self.team[0], graph.spans, self.style, now)
            graph = graph._replace(spans=spans)
        links, per_point, most = graph.links, 1, max(points, self._best_roll)
        if not self.on_budget and (behind or self.state.track.hexes_of[self.team[0]]):
            links, per_point = self._slow_links, round(self.style.cash_per_point)
            most = round(self._effort[min(most, len(self._effort) - 1)])
        limit = round(min(reach, self.valuation.reach) * self._plain)
        found = compiled.evaluation.best_ways(
            graph,
            links,
            (per_point, most, limit, tie_seed),
            sources,
            self._forecast,
            (table.burdens, table.pairs),
            self._terms,
            (points, ANY if can_wait else points, behind, runs),
            count,
        )
        return [Plan(Way(*way.tolist()), *worth) for way, worth in found]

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
        if self._rivals:
            forecast.rivals.fill(FAR)
        for rival in self._rivals:
            rival.update(_RIVALS_SLACK)
            compiled.rivals.rank_rival(forecast.rivals, rival.pairs, forecast.usual)

    def _follow_house_rules(self) -> None:
        state, known, towns = self.state, self._known, self.search.tables.towns
        if state.rules.runs.deck:
            self._forecast = self._forecast._replace(demand=known.demand_in(state))
        if not (state.rules.payments or state.rules.money.later_bonus):
            return
        worth = rewards(state, self.team[0], runs_left(state))
        self._terms["per_link"], self._terms["per_ferry"] = worth.link, worth.ferry
        second = state.rules.money.bonus_after(1) * np.array([it.pays for it in towns], np.float32)
        self._forecast = self._forecast._replace(bonuses=known.bonuses - second)
        for city, town in enumerate(towns):
            holders = state.track.holders(town)
            bonus = bonus_for(state, self.team, town.hexes[0]) if holders else second[city]
            self._forecast.sure[city] = 0 if holders >> self.team[0] & 1 else bonus + worth.city

    def _bonuses_near(self, start: int) -> float:
        """What the rivals who have begun will leave near a start city."""
        tables, chances = self.search.tables, self._forecast.chances
        cities = np.array([town.hexes[0] for town in tables.towns])
        unlinked = np.array([it in self.state.track.unlinked for it in cities.tolist()])
        points = tables.points_to[start, : len(cities)]
        away = np.minimum(points, _FURTHEST - 1)
        first = (
            chances[np.arange(len(cities)), away]
            * unlinked
            * (cities != tables.board.first_hex[start])
        )
        bonuses = float(first @ np.exp(-(away / (self.valuation.reach / 2))))
        bonuses += self._start_bonus(start)
        remoteness = float(np.minimum(points, 2 * _FURTHEST).mean()) + 1
        return float(bonuses / remoteness**self.style.centrality * self._random.uniform(0.85, 1.15))

    def _territory(self, start: int) -> float:
        """The cities that fall to a start city, if rivals who have yet to begin take any start."""
        state, tables = self.state, self.search.tables

        def pull(hexes: Sequence[int]) -> NDArray[np.float64]:
            points = tables.points_to[list(hexes), : len(tables.towns)]
            return np.exp(-(np.minimum(points, 4 * _FURTHEST) / self.style.territory))

        own = everyone = pull([start])[0]
        for seat, network in enumerate(state.track.hexes_of):
            if seat not in self.team:
                theirs = pull(origins(state, (seat,)))
                everyone = everyone + (theirs.max(axis=0) if network else theirs.mean(axis=0))
        cities = float((own / everyone).sum()) + self._start_bonus(start)
        return cities * self._random.uniform(0.99, 1.01)

    def _start_bonus(self, start: int) -> float:
        """In cities, each of which is worth its bonus and the runs that it brings."""
        rules = self.state.rules
        city = rules.money.city_bonus + _CITY_IN_PRIZES * max(first_prize(self.state), 1)
        return self.state.board.cities[start].start_bonus / city


@lru_cache(maxsize=128)
def _not_beaten(interest: float, head_start: float, spread: float) -> Floats:
    """By a rival's points to a city, and ours beyond this turn."""
    theirs, ours = np.ogrid[: 2 * _FURTHEST, :_FURTHEST]
    beaten = interest / (1 + np.exp((theirs + head_start - ours) / spread))
    return np.where(ours, 1 - beaten, 1).astype(np.float32)
