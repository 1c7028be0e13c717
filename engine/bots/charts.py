"""A board and its rules as the arrays that the compiled searches read."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.ways import ANY
from dampfross.engine.game import Board
from dampfross.engine.game.fees import link_fees
from dampfross.engine.game.odds import OddsTable

_MASKS = 64


class Charts:
    """Get one with `charts_of`, so that all games on a board share it."""

    def __init__(self, board: Board) -> None:
        from dampfross.engine.bots import kernel

        self.board = board
        survey = board.survey
        city = self.flags(board.cities)
        # 2 for a link that leaves a city, plus 1 if it enters one.
        kinds = 2 * city[:, None] + city[survey.neighbours]
        kinds += kernel.PORT * self.flags(port for port, _ in board.crossing_between)[:, None]
        lengths = np.where(survey.neighbours < 0, -1, survey.length)
        self.building, self.running = (
            np.stack([survey.neighbours, points, kinds], axis=2).reshape(-1, 3).astype(np.int32)
            for points in (survey.cost, lengths)
        )
        self.nowhere = self.flags(())
        self.places = [frozenset({at}) for at in sorted(board.numbered)]
        """Where runs go: each numbered city, and then each row of the table."""
        self.places += board.special_places.values()
        rows = [(at, n) for n, place in enumerate(self.places) for at in sorted(place)]
        self.place_hexes = np.array(rows, np.int32)
        self.city_hexes = self.place_hexes[: len(board.numbered)]
        self._kernel = kernel
        self.odds = OddsTable(board.rules.runs, kernel.weigh_finishes)
        self.fees = lru_cache(maxsize=None)(self._fees)
        self.fares = lru_cache(maxsize=None)(self._fares)
        self.aim_at = lru_cache(maxsize=256)(self._aim_at)

    @cached_property
    def points_to(self) -> NDArray[np.uint16]:
        """By hex and place: what building there costs without fees."""
        return self._bounds(
            self.building[:, self._kernel.POINTS], lambda _: self.board.rules.ferry.price
        )

    @cached_property
    def length_to(self) -> NDArray[np.uint16]:
        """By hex and place: how long the shortest track there could be."""
        cost, length = self.building[:, self._kernel.POINTS], self.running[:, self._kernel.POINTS]
        buildable = (cost >= 0) | (cost[self.board.way_back] >= 0)
        return self._bounds(np.where(buildable, length, -1), self.board.length.__getitem__)

    def _bounds(self, points: NDArray[np.int32], ferry: Callable[[int], int]) -> NDArray[np.uint16]:
        """Searches backwards from each place over the empty board."""
        board, kernel, links = self.board, self._kernel, self.building.copy()
        links[:, kernel.POINTS] = np.where(links[:, kernel.FAR_END] < 0, -1, points[board.way_back])
        rows = [(*ends, ferry(it.leg)) for ends, it in board.crossing_between.items()]
        ferries, unowned = np.array(rows, np.int32).reshape(-1, 3), np.zeros(len(links), np.uint8)
        bounds = np.zeros((len(board.hexes), len(self.places)), np.uint16)
        free, no_aims = np.zeros((4, 1, 1), np.int32), np.empty(0, np.int32)
        for n, place in enumerate(self.places):
            sources = np.array(sorted(place), np.int32)
            tree, _ = kernel.cheapest_ways(
                links,
                ANY,
                1,
                free,
                1,
                unowned,
                self.nowhere,
                ferries,
                sources,
                self.nowhere,
                bounds,
                no_aims,
                ANY,
                0,
            )
            weights = tree[kernel.WEIGHT]
            bounds[:, n] = np.where(weights > ANY, kernel.FAR, np.minimum(weights, kernel.FAR - 1))
        return bounds

    def flags(self, hexes: Iterable[int]) -> NDArray[np.uint8]:
        flags = np.zeros(len(self.board.hexes), np.uint8)
        flags[list(hexes)] = 1
        return flags

    def _aim_at(self, hexes: frozenset[int]) -> tuple[NDArray[np.int32], NDArray[np.uint16]]:
        """The hexes as an array, and the column of `length_to` for a place that has them all."""
        place = next(n for n, it in enumerate(self.places) if hexes <= it)
        return np.array(sorted(hexes), np.int32), self.length_to[:, [place]].copy()

    def _fees(self, builders: int) -> NDArray[np.int32]:
        """The engine's fees for every kind of link, set of owners and set of players at its end."""
        rules, table = self.board.rules.fees, np.full((4, _MASKS, _MASKS), -1, np.int32)
        for owners, present in product(range(_MASKS), repeat=2):
            if not owners & builders and owners & present == owners:
                for kind in range(4):
                    fees = link_fees(rules, builders, owners, present, kind > 1, kind % 2 == 1)
                    table[kind, owners, present] = sum(fee.amount for fee in fees)
        return table

    def _fares(self, team: int) -> NDArray[np.int32]:
        table = np.full((4, _MASKS, _MASKS), self.board.rules.runs.fare, np.int32)
        table[:, 0] = -1
        table[:, np.arange(_MASKS) & team > 0] = 0
        return table


charts_of = lru_cache(maxsize=8)(Charts)
