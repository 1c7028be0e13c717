"""What a good player knows of a board before the first roll, and how long a game has left."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.graph import FAR, POINTS
from dampfross.engine.bots.search_tables import SearchTables
from dampfross.engine.game import Phase
from dampfross.engine.game.draw import run_chances
from dampfross.engine.game.state import State

_FARE_BURDEN = 1.5
"""The length that a train would as soon run as pay one fare."""
_CROOKED = {Phase.BUILD: 1.3, Phase.RUN: 2.0}
"""How much longer than a straight line the track is taken to be where there is none yet."""
_UNSERVED = 12
"""Is added on the way to a special place, since unlike a city it may never get any track."""
_USUAL_DETOUR = 1.1
_WAITING = 0.25
"""The share of a roll that is too small which cannot be put to good use elsewhere."""
_LEADERS_SHARE = 1.5
"""How much faster than the average the richest player gets richer."""


class Estimates:
    """Get them with `estimates_of`. They go by the places of the search tables; see `Forecast`."""

    def __init__(self, tables: SearchTables) -> None:
        board, legs = tables.board, tables.board.legs
        cities = [town.hexes[0] for town in tables.towns]
        straight = tables.length_to[cities]
        self.usual = _padded(straight * _USUAL_DETOUR)
        self.demand = _padded(run_chances(board, tables.towns, straight * (straight < FAR)))

        by_rival = _padded(tables.length_to) * (1 + _FARE_BURDEN * int(legs.fare[0]))
        unserved = _UNSERVED * (by_rival > 0) * (np.arange(by_rival.shape[1]) >= len(cities))
        self.without_track = {
            phase: _as_burdens(by_rival * it + unserved) for phase, it in _CROOKED.items()
        }
        """By phase: the burdens from each hex to each place on an empty board."""

        self.effort = np.array(
            [_effort(cost, tables) for cost in range(board.dearest_link + 1)], np.float32
        )
        self.slow_links = tables.building.copy()
        costs = self.slow_links[:, POINTS]
        costs[:] = np.where(costs < 0, -1, np.rint(self.effort[costs]))

        backwards = np.concatenate([legs.length[board.way_back], legs.length[legs.links :]])
        self.lengths = _as_burdens((legs.length + backwards) / 2)
        """By leg, as the mean of both directions."""
        self.ends = np.column_stack([legs.near_end, legs.far_end])
        self.on_rivals = _as_burdens(self.lengths / 2 + _FARE_BURDEN * legs.fare)
        self.bonuses = np.zeros(len(board.hexes), np.float32)
        self.bonuses[list(board.towns.at)] = [it.bonus for it in board.towns.at.values()]


def _as_burdens(points: NDArray[Any]) -> NDArray[np.int16]:
    """In half points, and so small that the sum of two still fits."""
    burdens: NDArray[np.int16] = np.minimum(2 * points + 0.5, 16_000).astype(np.int16)
    return burdens


def _padded(by_place: NDArray[Any]) -> NDArray[np.float32]:
    """Compiled loops are several times quicker over rows of 32 than over rows of 30."""
    return np.pad(by_place.astype(np.float32), [(0, 0), (0, -by_place.shape[1] % 32)])


def _effort(cost: int, tables: SearchTables) -> float:
    """A dear link waits for a roll that is high enough, though small rolls find other uses."""
    dice = tables.board.rules.build.dice
    chance = sum(it for total, it in dice.chances.items() if total >= cost)
    return cost * (1 + _WAITING * (1 / max(chance, 0.05) - 1))


estimates_of = lru_cache(maxsize=8)(Estimates)


def runs_left(state: State) -> float:
    """How many more runs new track is likely to serve."""
    rules, players = state.rules, len(state.names)
    target = rules.end.target_for(players)
    if target is None:
        return (rules.end.runs or 0) - state.run
    bonuses = len(state.track.unlinked) * rules.money.city_bonus / players
    pace = _LEADERS_SHARE * max(sum(rules.runs.prizes[:players]), 1) / players
    return max(target - max(state.cash) - bonuses, 0) / pace
