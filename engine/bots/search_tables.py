"""A board's legs and towns as the arrays that the compiled searches read."""

from collections.abc import Iterable
from functools import cached_property, lru_cache, partial
from itertools import product

import numpy as np

from dampfross.engine.bots import compiled
from dampfross.engine.bots.graph import (
    ANY,
    FAR,
    POINTS,
    PORT,
    WEIGHT,
    Aim,
    Bounds,
    Graph,
    Ints,
    Masks,
    Scale,
)
from dampfross.engine.game import Board
from dampfross.engine.game.fees import link_fees
from dampfross.engine.game.odds import OddsTable
from dampfross.engine.rules.values import FeeRules

_MASKS = 64
_NO_PLACES, _ONE_PLACE = np.zeros(0, np.int32), np.zeros(1, np.int32)


class SearchTables:
    """Get them with `tables_of`, so that all games on a board share them."""

    def __init__(self, board: Board) -> None:
        self.board, legs = board, board.legs
        near, far = legs.near_end[: legs.links], legs.far_end[: legs.links]
        city = self.flags(board.towns.at)
        # 2 for a link that leaves a city, plus 1 if it enters one.
        kinds = 2 * city[near] + city[far] + PORT * self.flags(board.spans_from)[near]
        self.building, self.running = (
            np.column_stack([far, np.where(far < 0, -1, it[: legs.links]), kinds]).astype(np.int32)
            for it in (legs.points, legs.length)
        )
        self.towns = sorted((it for it in board.towns if it.city.numbers), key=lambda it: it.hexes)
        self.places = [frozenset(town.hexes) for town in self.towns]
        """Where runs go: each numbered city, and then each row of the table."""
        self.places += board.special_places.values()
        rows = [(at, n) for n, place in enumerate(self.places) for at in sorted(place)]
        self.place_hexes = np.array(rows, np.int32)
        self.city_hexes = self.place_hexes[self.place_hexes[:, 1] < len(self.towns)]
        self.anywhere = Aim(self.flags(()), np.zeros((0, 0), np.uint16), _NO_PLACES)
        self.odds = OddsTable(board.rules.runs, compiled.paths.weigh_finishes)
        self.fees = partial(_fees, board.rules.fees)
        self.fares = lru_cache(maxsize=None)(self._fares)
        self.aim_at = lru_cache(maxsize=256)(self._aim_at)

    def spans(self, points: Ints, cash: dict[int, int]) -> Ints:
        """The table of those spans that have an entry in `cash`. Both go by leg."""
        rows = [
            (far, points[leg], near, cash[leg], leg)
            for (near, far), leg in self.board.span_between.items()
            if leg in cash
        ]
        return np.array(rows, np.int32).reshape(-1, 5)

    @cached_property
    def points_to(self) -> Bounds:
        """By hex and place: what building there costs without fees."""
        legs = self.board.legs
        return self._bounds(self.building[:, POINTS], legs.points + legs.price)

    @cached_property
    def least_points_to(self) -> Bounds:
        """The same if every crossing were all but built, which a search may take for a bound."""
        legs = self.board.legs
        if not legs.crossings:
            return self.points_to
        return self._bounds(self.building[:, POINTS], np.minimum(legs.points, 1) + legs.price)

    @cached_property
    def length_to(self) -> Bounds:
        """By hex and place: how long the shortest track there could be."""
        return self.length_with(self.board.legs.length)

    def length_with(self, of_spans: Ints) -> Bounds:
        """Like `length_to`, with other lengths for the spans. They go by leg."""
        cost, length = self.building[:, POINTS], self.running[:, POINTS]
        buildable = (cost >= 0) | (cost[self.board.way_back] >= 0)
        return self._bounds(np.where(buildable, length, -1), of_spans)

    def _bounds(self, of_links: Ints, of_spans: Ints) -> Bounds:
        """Searches backwards from each place over the empty board."""
        board, links = self.board, self.building.copy()
        links[:, POINTS] = np.where(self.running[:, POINTS] < 0, -1, of_links[board.way_back])
        spans = self.spans(of_spans, dict.fromkeys(board.legs.spans, 0))
        free, nobody = np.zeros((4, 1, 1), np.int32), np.zeros(len(links), np.uint8)
        graph = Graph(links, free, spans, nobody, self.flags(()), self.flags(()), 0)
        bounds = np.zeros((len(board.hexes), len(self.places)), np.uint16)
        for n, place in enumerate(self.places):
            sources = np.array(sorted(place), np.int32)
            tree, _ = compiled.paths.cheapest_ways(graph, Scale(), sources, self.anywhere)
            weights = tree[WEIGHT]
            bounds[:, n] = np.where(weights > ANY, FAR, np.minimum(weights, FAR - 1))
        return bounds

    def flags(self, hexes: Iterable[int]) -> Masks:
        flags = np.zeros(len(self.board.hexes), np.uint8)
        flags[list(hexes)] = 1
        return flags

    def _aim_at(self, hexes: frozenset[int]) -> tuple[Ints, Aim]:
        """The targets of a run as an array, and as the aim of a search along track."""
        around = [n for n, it in enumerate(self.places) if hexes <= it][:1]
        places = around or [n for n, it in enumerate(self.towns) if hexes.issuperset(it.hexes)]
        bounds = self.length_to[:, places].min(axis=1, keepdims=True)
        aim = Aim(self.flags(hexes), np.ascontiguousarray(bounds), _ONE_PLACE)
        return np.array(sorted(hexes), np.int32), aim

    def _fares(self, team: int) -> Ints:
        table = np.full((4, _MASKS, _MASKS), self.board.legs.fare[0], np.int32)
        table[:, 0] = -1
        table[:, np.arange(_MASKS) & team > 0] = 0
        return table


@lru_cache(maxsize=128)
def _fees(rules: FeeRules, builders: int) -> Ints:
    """The engine's fees for every kind of link, set of owners and set of players at its end."""
    table = np.full((4, _MASKS, _MASKS), -1, np.int32)
    for owners, present in product(range(_MASKS), repeat=2):
        if not owners & builders and owners & present == owners:
            for kind in range(4):
                fees = link_fees(rules, builders, owners, present, kind > 1, kind % 2 == 1)
                table[kind, owners, present] = sum(fee.amount for fee in fees)
    return table


tables_of = lru_cache(maxsize=8)(SearchTables)
