"""A guess, without games, at what a change to the map does to each start.

A start is taken to be worth the key numbers that it is nearer to than its rivals are, less for
lying far from them all. The constants were fitted to 1,344 club games from random starts on six
drafts. That explains about two thirds of the variance between starts, so it only suggests what
to try, and games decide.
"""

from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from dampfross.engine.balance.scope import seats_at
from dampfross.engine.balance.strength import Floats, Strength, Strengths
from dampfross.engine.map import Hex, Map
from dampfross.engine.rules import Rules
from dampfross.engine.rules.survey import Survey

_LEAD = 12
"""The building points by which a start must be nearer to get e times as much of a city."""
_CITY, _FURTHER_NUMBER, _REMOTENESS = 3.8, 9.6, 0.67
_FURTHEST = 150
_ERROR_NEW, _ERROR_RIVAL, _ERROR_SHARE = 14, 7, 0.6
"""In cash, for a new start and for one with new rivals; and as a share of the change foreseen."""


class TerritoryModel:
    """Foresees the strengths on maps that differ a little from one on which they are known."""

    def __init__(self, map: Map, rules: Rules, known: Strengths) -> None:
        self._rules, self._known = rules, known
        self._graphs: dict[object, csr_array] = {}
        self._points = lru_cache(maxsize=None)(self._search)
        self._errors = {
            n: dict(zip(it.seats, it.cash - self._worth(map, n), strict=True))
            for n, it in known.items()
        }

    def foresee(self, map: Map) -> Strengths:
        return {players: self._foresee(map, players) for players in self._known}

    def points_from(self, map: Map, at: Hex) -> Floats:
        """By hex id: what it costs to build there."""
        land = map.terrain, map.crossings
        if land not in self._graphs:
            self._graphs[land] = _graph(Survey(map, self._rules))
        return self._points(land, at.row * len(map.terrain[0]) + at.column)

    def _search(self, land: object, start: int) -> Floats:
        return np.asarray(np.minimum(dijkstra(self._graphs[land], indices=start), _FURTHEST))

    def _foresee(self, map: Map, players: int) -> Strength:
        known, errors, seats = self._known[players], self._errors[players], seats_at(map, players)
        usual = sum(errors.values()) / len(errors)
        cash = self._worth(map, players) + [errors.get(it, usual) for it in seats]
        before = dict(zip(known.seats, zip(known.cash, known.variance, strict=True), strict=True))
        shift, rivals = cash.mean() - known.cash.mean(), _ERROR_RIVAL * (seats != known.seats)
        variance = [
            before[name][1] + (_ERROR_SHARE * (it - shift - before[name][0])) ** 2 + rivals**2 + 4
            if name in before
            else _ERROR_NEW**2
            for name, it in zip(seats, cash, strict=True)
        ]
        return Strength(seats, cash, np.array(variance, float), known.odds)

    def _worth(self, map: Map, players: int) -> Floats:
        seats, cities = seats_at(map, players), map.numbered_cities
        by_name, width = {it.name: it for it in map.cities}, len(map.terrain[0])
        ids = [it.at.row * width + it.at.column for it in cities]
        points = np.array([self.points_from(map, by_name[it].at)[ids] for it in seats])
        numbers = np.array([len(it.numbers) for it in cities])
        is_start = np.array([it.name in seats for it in cities])
        values = _FURTHER_NUMBER * numbers - (_FURTHER_NUMBER - _CITY) * ~is_start
        taken = np.array(list(seats.values()), float)[:, None]
        pull, own = np.exp(-points / _LEAD), np.minimum(taken, 1)
        rivals = ((taken * pull).sum(axis=0) - own * pull) * (players - 1) / (players - own)
        bonuses = [by_name[it].start_bonus for it in seats]
        remoteness = points @ numbers / numbers.sum()
        return np.asarray(pull / (pull + rivals) @ values - _REMOTENESS * remoteness + bonuses)


def _graph(survey: Survey) -> csr_array:
    legs, size = survey.legs, len(survey.foreign)
    there = legs.points >= 0
    back = there & (np.arange(len(there)) >= legs.links)
    ends = (
        np.r_[legs.near_end[there], legs.far_end[back]],
        np.r_[legs.far_end[there], legs.near_end[back]],
    )
    costs = legs.points + legs.price + 1e-3  # A weight of 0 would be no edge.
    return csr_array((np.r_[costs[there], costs[back]], ends), shape=(size, size))
