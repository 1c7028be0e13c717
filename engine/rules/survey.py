"""Where links can be built on a map, what they cost, and how long a train takes over them."""

from collections.abc import Iterable
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.map import (
    MOUNTAIN,
    NO_HEX,
    PLAIN,
    VOID,
    City,
    Map,
    Side,
    find_territory,
)
from dampfross.engine.map.features import WATER_SYMBOLS
from dampfross.engine.rules.legs import make_legs
from dampfross.engine.rules.towns import Towns
from dampfross.engine.rules.values import Rules


class Obstacle(IntEnum):
    """Why a link cannot be built."""

    NONE = 0
    EDGE = 1
    WATER = 2
    BARRIER = 3
    ABROAD = 4
    """It would begin in a foreign hex."""
    BORDER = 5
    IMPASSABLE = 6
    CROSSING = 7
    """A crossing joins the same two hexes."""


class Survey:
    """The `legs` and `towns` of a map. Its other arrays go by hex id, or by that and direction.

    The map need not be valid, so that the checks and the game share this one account of it.
    """

    def __init__(self, map: Map, rules: Rules) -> None:
        self.map = map
        self.rules = rules
        self.territory = find_territory(map)
        self.neighbours = map.grid.neighbour_ids
        self.foreign = np.zeros(len(map.grid), dtype=np.bool_)
        self.foreign[[map.grid.id_of(at) for at in self.territory]] = True
        self.towns = Towns(map, rules, self.foreign)

        painted = np.fromiter((ord(it) for it in map.symbols), np.int32, len(map.grid))
        self.obstacle = self._obstacles(painted)

        ground = painted.copy()
        ground[list(self.towns.at)] = ord(PLAIN.symbol)
        cost = np.where(self.obstacle == Obstacle.NONE, self._costs(ground), -1)
        self.legs = make_legs(map, rules, cost.ravel(), self._lengths(ground).ravel())
        self.cost = self.legs.points[: self.legs.links].reshape(-1, 6)
        self.length = self.legs.length[: self.legs.links].reshape(-1, 6)

    def exits(self, hex_id: int) -> list[int]:
        """The links out of a hex that one player can ever pay for."""
        costs, best = self.cost[hex_id].tolist(), self.rules.build.most_points
        return [6 * hex_id + direction for direction, it in enumerate(costs) if 0 <= it <= best]

    def can_begin_in(self, city: City) -> bool:
        """A ferry or a crossing does not help: it is open only to a player with track."""
        return city in self.towns.of and any(map(self.exits, self.towns.of[city].hexes))

    def _obstacles(self, painted: NDArray[np.int32]) -> NDArray[np.int8]:
        there = self.neighbours
        void = painted == ord(VOID.symbol)
        water = np.isin(painted, [ord(symbol) for symbol in WATER_SYMBOLS])
        closed = np.isin(painted, [ord(it) for it in self.map.impassable_symbols if len(it) == 1])
        spanned = [Side(*it.ends) for it in self.map.crossings if it.route]
        may_cross = self.foreign[there] & self.rules.build.abroad
        reasons = {
            Obstacle.EDGE: (there == NO_HEX) | void[:, None] | void[there],
            Obstacle.WATER: water[:, None] | water[there],
            Obstacle.IMPASSABLE: closed[:, None] | closed[there],
            Obstacle.CROSSING: self._across(spanned),
            Obstacle.BARRIER: self._across(self.map.barriers),
            Obstacle.ABROAD: np.broadcast_to(self.foreign[:, None], there.shape),
            Obstacle.BORDER: self._across(self.map.borders) & ~may_cross,
        }
        return np.select(list(reasons.values()), [int(it) for it in reasons]).astype(np.int8)

    def _costs(self, ground: NDArray[np.int32]) -> NDArray[np.int32]:
        costs, there = self.rules.costs, self.neighbours
        mountain = (ground == ord(MOUNTAIN.symbol)).astype(np.int32)
        kinds = self.map.terrain_by_symbol
        extra = self._by_hex(ground, {symbol: kind.build for symbol, kind in kinds.items()})
        by_mountains = np.array([costs.plain, costs.slope, costs.mountain])
        cost: NDArray[np.int32] = by_mountains[mountain[:, None] + mountain[there]]
        cost += extra[:, None] + extra[there] + costs.river * self._across(self.map.river_sides)
        if self.rules.build.max_link_cost is not None:
            cost = np.minimum(cost, self.rules.build.max_link_cost)
        return cost.astype(np.int32)

    def _lengths(self, ground: NDArray[np.int32]) -> NDArray[np.int32]:
        climbs = {symbol: kind.climb for symbol, kind in self.map.terrain_by_symbol.items()}
        climb = self._by_hex(ground, climbs | {MOUNTAIN.symbol: self.rules.runs.climb})
        there = self.neighbours
        return np.where(ground[:, None] != ground[there], 1 + climb[there], 1).astype(np.int32)

    @staticmethod
    def _by_hex(ground: NDArray[np.int32], by_symbol: dict[str, int]) -> NDArray[np.int32]:
        values = np.zeros_like(ground)
        for symbol, value in by_symbol.items():
            values[ground == ord(symbol)] = value
        return values

    def _across(self, sides: Iterable[Side]) -> NDArray[np.bool_]:
        """Which links cross one of these sides."""
        grid = self.map.grid
        pairs = [(grid.id_of(a), grid.id_of(b)) for a, b in sides if a in grid and b in grid]
        crossing = np.zeros(self.neighbours.shape, dtype=np.bool_)
        ends = np.array(pairs, dtype=np.int32).reshape(-1, 2)
        side, direction = np.nonzero(self.neighbours[ends[:, 0]] == ends[:, 1:])
        crossing[ends[side, 0], direction] = True
        crossing[ends[side, 1], (direction + 3) % 6] = True
        return crossing
