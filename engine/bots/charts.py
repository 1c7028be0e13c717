"""A board and its rules as the arrays that the compiled searches read."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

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
        self.numbered = np.array(sorted(board.numbered), np.int32)
        self.nowhere = self.flags(())
        self.odds = OddsTable(board.rules.runs, kernel.weigh_finishes)
        self.fees = lru_cache(maxsize=None)(self._fees)
        self.fares = lru_cache(maxsize=None)(self._fares)

    def flags(self, hexes: Iterable[int]) -> NDArray[np.uint8]:
        flags = np.zeros(len(self.board.hexes), np.uint8)
        flags[list(hexes)] = 1
        return flags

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
