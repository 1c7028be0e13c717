"""What a good player knows of a board before the first roll, and how long a game has left."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.charts import Charts
from dampfross.engine.game import Phase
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


class Outlook:
    """Get one with `outlook_of`. Its tables go by the places of the charts."""

    def __init__(self, charts: Charts) -> None:
        from dampfross.engine.bots import kernel

        board, rules = charts.board, charts.board.rules
        cities = charts.city_hexes[:, 0]
        straight = charts.length_to[cities]
        self.usual = _padded(straight * _USUAL_DETOUR)
        """From each city to each place: how long a good route is."""
        self.demand = _padded(_demand(charts, straight, straight < kernel.FAR))
        """The chance that a run goes from that city to that place."""

        by_rival = _padded(charts.length_to) * (1 + _FARE_BURDEN * rules.runs.fare)
        unserved = _UNSERVED * (by_rival > 0) * (np.arange(by_rival.shape[1]) >= len(cities))
        self.without_track = {
            phase: _as_burdens(by_rival * it + unserved) for phase, it in _CROOKED.items()
        }
        """By phase: the burdens from each hex to each place on an empty board."""

        self.effort = np.array(
            [_effort(cost, charts) for cost in range(board.dearest_link + 1)], np.float32
        )
        """By a link's cost: the points that it takes, counting those lost waiting for the roll."""
        self.slow_links = charts.building.copy()
        costs = self.slow_links[:, kernel.POINTS]
        costs[:] = np.where(costs < 0, -1, np.rint(self.effort[costs]))

        backwards = np.array(board.length)
        backwards[: len(board.way_back)] = backwards[board.way_back]
        self.lengths = _as_burdens((np.array(board.length) + backwards) / 2)
        """By leg, as the mean of both directions."""
        links = np.column_stack([np.arange(len(board.far_end)) // 6, board.far_end])
        ferries = np.array([(it.port, it.far_port) for it in board.crossings]).reshape(-1, 2)
        self.ends = np.vstack([links, ferries]).astype(np.int32)
        self.on_rivals = _as_burdens(self.lengths / 2 + _FARE_BURDEN * np.array(board.fare))
        self.bonuses = charts.flags(board.paying).astype(np.float32) * rules.money.city_bonus


def _as_burdens(points: NDArray[Any]) -> NDArray[np.int16]:
    """In half points, and so small that the sum of two still fits."""
    burdens: NDArray[np.int16] = np.minimum(2 * points + 0.5, 16_000).astype(np.int16)
    return burdens


def _padded(by_place: NDArray[Any]) -> NDArray[np.float32]:
    """Compiled loops are several times quicker over rows of 32 than over rows of 30."""
    return np.pad(by_place.astype(np.float32), [(0, 0), (0, -by_place.shape[1] % 32)])


def _demand(
    charts: Charts, straight: NDArray[np.uint16], joinable: NDArray[np.bool_]
) -> NDArray[np.float32]:
    board = charts.board
    numbers = [len(board.cities[at].numbers) for at in charts.city_hexes[:, 0]]
    rows = [len(row.rolls) for row in board.special_places]
    fits = joinable & (straight >= max(board.rules.runs.min_distance, 1))
    chances = np.outer(numbers, numbers + rows) * (
        fits if fits.any() else joinable & (straight > 0)
    )
    special = 1 / board.map.special_runs.every if rows and board.map.special_runs else 0
    parts = zip(np.hsplit(chances, [len(numbers)]), (1 - special, special), strict=True)
    return np.hstack([it * share / max(it.sum(), 1) for it, share in parts]).astype(np.float32)


def _effort(cost: int, charts: Charts) -> float:
    """A dear link waits for a roll that is high enough, though small rolls find other uses."""
    dice = charts.board.rules.build.dice
    chance = sum(it for total, it in dice.chances.items() if total >= cost)
    return cost * (1 + _WAITING * (1 / max(chance, 0.05) - 1))


outlook_of = lru_cache(maxsize=8)(Outlook)


def runs_left(state: State) -> float:
    """How many more runs new track is likely to serve."""
    rules, players = state.rules, len(state.names)
    target = rules.end.target_for(players)
    if target is None:
        return (rules.end.runs or 0) - state.run
    bonuses = len(state.track.unlinked) * rules.money.city_bonus / players
    pace = _LEADERS_SHARE * max(sum(rules.runs.prizes[:players]), 1) / players
    return max(target - max(state.cash) - bonuses, 0) / pace
