"""What a good player knows of a board before the first roll, and how long a game has left."""

from collections.abc import Collection
from functools import lru_cache
from math import exp, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.graph import FAR, POINTS, Burdens, Floats, Ints
from dampfross.engine.bots.search_tables import SearchTables
from dampfross.engine.bots.stakes import first_prize, leaders_income
from dampfross.engine.game.draw import run_chances
from dampfross.engine.game.state import State

_UNSERVED = 12
"""Is added on the way to a special place, since unlike a city it may never get any track."""
_USUAL_DETOUR = 1.1
_SWING = 0.3
"""How far one run may move a player against the others, as a share of the first prize."""


class Estimates:
    """Get them with `estimates_of`. They go by the places of the search tables; see `Forecast`."""

    def __init__(self, tables: SearchTables) -> None:
        board, legs = tables.board, tables.board.legs
        straight = np.array([tables.length_to[list(it.hexes)].min(axis=0) for it in tables.towns])
        self.usual = _padded(straight * _USUAL_DETOUR)
        self._distances = straight * (straight < FAR)
        self.demand = self._demand(tables, ())

        self._tables = tables
        self.without_track = lru_cache(maxsize=4)(self._without_track)
        self.on_own = lru_cache(maxsize=4)(self._on_own)
        self.on_rivals = lru_cache(maxsize=4)(self._on_rivals)
        self.slow_links = lru_cache(maxsize=16)(self._slow_links)

        backwards = np.concatenate([legs.length[board.way_back], legs.length[legs.links :]])
        self.lengths = _as_burdens((legs.length + backwards) / 2)
        """By leg, as the mean of both directions."""
        self.ends = np.column_stack([legs.near_end, legs.far_end])
        self.bonuses = np.array([town.bonus for town in tables.towns], np.float32)
        ready = [it.leg for it in board.crossing_legs if it.crossing.points is None]
        self._fares = legs.fare.copy()
        self._fares[ready] = legs.toll[ready]
        self._ready = ready

    def demand_in(self, state: State) -> Floats:
        """With a deck, the next runs go between the numbers that are left in it."""
        if not (state.rules.runs.deck and state.used_numbers):
            return self.demand
        left = len(state.board.number_hexes) - len(state.used_numbers)
        soon = min(left / 2 / max(runs_left(state), 1), 1)
        return soon * self._demand(self._tables, state.used_numbers) + (1 - soon) * self.demand

    def _demand(self, tables: SearchTables, drawn: Collection[int]) -> Floats:
        """The chance of each run, and more of it where its distance raises the prize."""
        board = tables.board
        chances = run_chances(board, tables.towns, self._distances, drawn)
        if unit := board.rules.runs.distance_per_unit:
            prizes = max(*board.rules.runs.prizes, 1) + self._distances / unit
            chances = chances * prizes / max((chances * prizes).sum(), 1)
        return _padded(chances)

    def _on_own(self, fare_burden: float) -> Burdens:
        """By leg: its burden to those who have it. A ready-built crossing is nobody's own."""
        burdens = self.lengths.copy()
        burdens[self._ready] = self.on_rivals(fare_burden)[self._ready]
        return burdens

    def _on_rivals(self, fare_burden: float) -> Burdens:
        """By leg: its burden to those who do not own it."""
        return _as_burdens(self.lengths / 2 + fare_burden * self._fares)

    def _without_track(self, fare_burden: float, crooked: float) -> Burdens:
        """The burdens from each hex to each place on an empty board."""
        tables, legs = self._tables, self._tables.board.legs
        per_link, lengths = 1 + fare_burden * int(legs.fare[0]), tables.length_to
        if legs.crossings:
            # A crossing counts as so many of a rival's links as its own fare or toll makes it.
            as_links, spans = self.on_rivals(fare_burden) / 2 / per_link, legs.length.copy()
            spans[legs.crossings] = np.maximum(np.rint(as_links[legs.crossings]), 1)
            lengths = tables.length_with(spans)
        by_rival = _padded(lengths) * per_link
        unserved = _UNSERVED * (by_rival > 0) * (np.arange(by_rival.shape[1]) >= len(tables.towns))
        return _as_burdens(by_rival * crooked + unserved)

    def _slow_links(self, waiting: float) -> tuple[Floats, Ints]:
        """The points that a link takes if it may have to wait for a roll: by cost, and by link."""
        tables = self._tables
        rules = tables.board.rules.build
        chances = [(total + rules.carry_over, it) for total, it in rules.dice.chances.items()]
        effort = np.zeros(tables.board.dearest_link + 1, np.float32)
        for cost in range(len(effort)):
            chance = sum(it for total, it in chances if total >= cost)
            effort[cost] = cost * (1 + waiting * (1 / max(chance, 0.05) - 1))
        links = tables.building.copy()
        links[:, POINTS] = np.where(links[:, POINTS] < 0, -1, np.rint(effort[links[:, POINTS]]))
        return effort, links


def _as_burdens(points: NDArray[Any]) -> NDArray[np.int16]:
    """In half points, and so small that the sum of two still fits."""
    burdens: NDArray[np.int16] = np.minimum(2 * points + 0.5, 16_000).astype(np.int16)
    return burdens


def _padded(by_place: NDArray[Any]) -> NDArray[np.float32]:
    """Compiled loops are several times quicker over rows of 32 than over rows of 30."""
    return np.pad(by_place.astype(np.float32), [(0, 0), (0, -by_place.shape[1] % 32)])


estimates_of = lru_cache(maxsize=8)(Estimates)


def runs_left(state: State) -> float:
    """How many more runs new track is likely to serve."""
    rules, players = state.rules, len(state.names)
    target = rules.end.target_for(players)
    if target is None:
        return (rules.end.runs or 0) - state.run
    bonuses = len(state.track.unlinked) * rules.money.city_bonus / players
    return max(target - max(state.cash) - bonuses, 0) / leaders_income(state)


def threats(state: State, seat: int) -> list[float]:
    """By seat: the chance that this is the rival whom `seat` has to beat."""
    swing = _SWING * max(first_prize(state), 1) * sqrt(runs_left(state) + 1)
    rivals = {n: cash for n, cash in enumerate(state.cash) if n != seat}
    richest = max(rivals.values())
    weights = {n: exp((cash - richest) / swing) for n, cash in rivals.items()}
    return [weights.get(n, 0) / sum(weights.values()) for n in range(len(state.cash))]
