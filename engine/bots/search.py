"""Cheapest ways in a game: where to build, and where to run."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.bots.ways import Ways
from dampfross.engine.game import Board, Game
from dampfross.engine.game.fees import link_fees
from dampfross.engine.game.ferries import why_not_own
from dampfross.engine.game.links import origins, taken_exits
from dampfross.engine.game.routes import leg_between
from dampfross.engine.game.track import Team, mask_of
from dampfross.engine.rules.values import FeeRules

ANY_COST = 1 << 20


class Search:
    """Searches the current position of one game. `lot` breaks ties; 0 breaks them plainly."""

    def __init__(self, game: Game, lot: int = 0) -> None:
        # Imported here, because numba takes half a second to load.
        from dampfross.engine.bots import kernel

        self.game = game
        self._kernel = kernel
        self._lot = lot
        self._kinds = _link_kinds(game.board)
        self._owners = np.frombuffer(game.state.track.owners, np.uint8)
        self._present = np.frombuffer(game.state.track.present, np.uint8)

    def for_building(
        self,
        team: Team,
        goals: Collection[int] = (),
        most_points: int = ANY_COST,
        ferries: bool = False,
        sources: Sequence[int] = (),
    ) -> Ways:
        """The ways on which a team can build, by points plus fees, up to the nearest goal.

        Links dearer than `most_points` are avoided. With `ferries`, those for sale count too.
        The ways begin wherever the rules allow, unless `sources` narrows that down.
        """
        state, board, seat = self.game.state, self.game.board, team[0]
        points = board.survey.cost.ravel()
        if not state.track.hexes_of[seat]:
            points = points.copy()
            points[list(taken_exits(state, seat))] = -1
        crossings = [
            (here, there, state.rules.ferry.price)
            for (here, there), crossing in board.crossing_between.items()
            if ferries and not why_not_own(state, seat, crossing)
        ]
        charges = _fee_table(state.rules.fees, mask_of(team))
        sources = sources or origins(state, team)
        return self._search(points, most_points, 1, charges, 1, crossings, sources, goals)

    def for_running(
        self,
        team: Team,
        sources: Sequence[int],
        goals: Collection[int] = (),
        weights: tuple[int, int] = (1, 1),
    ) -> Ways:
        """The ways along anyone's track, by length and fares in the proportion of `weights`."""
        state, board, own = self.game.state, self.game.board, mask_of(team)
        by_length, by_fare = weights
        crossings = [
            (here, there, by_length * leg.length + by_fare * leg.fare * (not leg.owners & own))
            for here, there in board.crossing_between
            if (leg := leg_between(state, here, there))
        ]
        points, charges = board.survey.length.ravel(), _fare_table(state.rules.runs.fare, own)
        return self._search(
            points, ANY_COST, by_length, charges, by_fare, crossings, sources, goals
        )

    def price(self, ways: Ways) -> int:
        """The weight of the way to the goal that a search reached."""
        return int(ways.weights[ways.goal]) // self._kernel.GRAIN

    def _search(
        self,
        points: NDArray[np.int32],
        most_points: int,
        point_weight: int,
        charges: NDArray[np.int32],
        cash_weight: int,
        crossings: list[tuple[int, int, int]],
        sources: Sequence[int],
        goals: Iterable[int],
    ) -> Ways:
        is_goal = bytearray(len(self._present))
        for at in goals:
            is_goal[at] = 1
        return Ways(
            *self._kernel.cheapest_ways(
                self.game.board.survey.neighbours.ravel(),
                points,
                most_points,
                point_weight,
                charges,
                cash_weight,
                self._kinds,
                self._owners,
                self._present,
                np.array(crossings, np.int32).reshape(-1, 3),
                np.array(sources, np.int32),
                np.frombuffer(is_goal, np.uint8),
                self._lot,
            )
        )


@lru_cache(maxsize=2)
def _link_kinds(board: Board) -> NDArray[np.uint8]:
    """For each link: 2 if it leaves a city, plus 1 if it enters one."""
    city = np.zeros(len(board.hexes), np.uint8)
    city[list(board.cities)] = 1
    return (2 * city[:, None] + city[board.survey.neighbours]).astype(np.uint8).ravel()


@lru_cache(maxsize=128)
def _fee_table(rules: FeeRules, builders: int) -> NDArray[np.int32]:
    """The engine's fees for every kind of link, set of owners, and set of players at its end."""
    table = np.full((4, 64, 64), -1, np.int32)
    for owners, present in product(range(64), repeat=2):
        if not owners & builders and owners & present == owners:
            for kind in range(4):
                fees = link_fees(rules, builders, owners, present, kind > 1, kind % 2 == 1)
                table[kind, owners, present] = sum(fee.amount for fee in fees)
    return table


@lru_cache(maxsize=128)
def _fare_table(fare: int, own: int) -> NDArray[np.int32]:
    table = np.full((4, 64, 64), fare, np.int32)
    table[:, 0] = -1
    table[:, np.arange(64) & own > 0] = 0
    return table
