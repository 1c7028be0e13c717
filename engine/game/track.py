"""Who owns which links and ferries."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from typing import TypeAlias

from dampfross.engine.game.board import Board, Crossing

Team: TypeAlias = tuple[int, ...]
"""The seats that act together: one player, or a leader and a partner."""

SEATS_IN = tuple(tuple(seat for seat in range(6) if mask >> seat & 1) for mask in range(64))
"""The seats whose bits are set in a mask."""


@cache
def mask_of(team: Team) -> int:
    return 1 << team[0] | 1 << team[-1]


class Track:
    """The networks of all players. Sets of players are masks, with one bit a seat."""

    def __init__(self, board: Board, players: int) -> None:
        self._board = board
        self.owners = bytearray(len(board.length))
        """By leg, the same from either end."""
        self.present = bytearray(len(board.hexes))
        """By hex: who has a link in it."""
        self.network = bytearray(len(board.hexes))
        """By hex: who has a link in it or a ferry to it."""
        self.hexes_of: list[list[int]] = [[] for _ in range(players)]
        """Each seat's network."""
        self.met = bytearray(players)
        """By seat: whose networks share a hex with theirs."""
        self.lines: list[tuple[int, Team]] = []
        """The links as they were built, each by one player or by two jointly."""
        self.ferry_owners: list[int | None] = [None] * len(board.crossings)
        self.unlinked = set(board.numbered)
        self._parts: dict[int, set[int]] = {}

    def lay(self, links: Iterable[int], team: Team) -> None:
        """Lay links of which each begins where the one before it ends."""
        far_end, way_back, mask = self._board.far_end, self._board.way_back, mask_of(team)
        owners, present, here = self.owners, self.present, -1
        for link in links:
            if here < 0:
                here = link // 6
                present[here] |= mask
                self._reach(here, mask, set())
            there, back = far_end[link], way_back[link]
            owners[link] = owners[back] = owners[link] | mask
            present[there] |= mask
            self._reach(there, mask, self._parts[here])
            self.lines.append((link, team))
            here = there

    def sell(self, crossing: Crossing, seat: int) -> None:
        here, there = crossing.port, crossing.far_port
        self.ferry_owners[crossing.number] = seat
        self.owners[crossing.leg] = 1 << seat
        self._reach(here, 1 << seat, set())
        self._reach(there, 1 << seat, self._parts[here])

    def ferries_of(self, seat: int) -> Iterator[Crossing]:
        return (it for it in self._board.crossings if self.ferry_owners[it.number] == seat)

    def shared_hexes(self, team: Team) -> list[int]:
        """The hexes that are on the network of everyone in the team."""
        if len(team) == 1:
            return self.hexes_of[team[0]]
        mask, network = mask_of(team), self.network
        return [at for at in self.hexes_of[team[0]] if network[at] & mask == mask]

    def ways_from(self, here: int) -> Mapping[int, int]:
        """The hexes that are one link or sold ferry away, each with that leg."""
        board, owners = self._board, self.owners
        ways = {board.far_end[it]: it for it in range(6 * here, 6 * here + 6) if owners[it]}
        if here in board.ports:
            for (port, far_port), crossing in board.crossing_between.items():
                if port == here and owners[crossing.leg]:
                    ways[far_port] = crossing.leg
        return ways

    def reachable_from(self, start: int) -> set[int]:
        """The hexes connected to `start` by anyone's links and ferries. Do not change the set."""
        return self._parts.get(start, set())

    def nearer_than(self, start: int, distance: int) -> set[int]:
        """`start`, and the hexes that are less than `distance` from it along anyone's track."""
        near, distance_of = set[int](), self._board.legs.distance.item
        by_distance = defaultdict(list, {0: [start]})
        for so_far in range(distance):
            for here in set(by_distance.pop(so_far, ())) - near:
                near.add(here)
                for there, leg in self.ways_from(here).items():
                    by_distance[so_far + distance_of(leg)].append(there)
        return near | {start}

    def _reach(self, at: int, mask: int, part: set[int]) -> None:
        """Add a hex to the networks in `mask`, coming from the hexes of `part`."""
        before = self.network[at]
        if before:
            if mask & ~before:
                for seat in SEATS_IN[before | mask]:
                    self.met[seat] |= before | mask
            if part and part is not self._parts[at]:
                self._unite(part, self._parts[at])
        else:
            self.unlinked.discard(at)
            self._parts[at] = part
            part.add(at)
        self.network[at] = before | mask
        for seat in SEATS_IN[mask & ~before]:
            self.hexes_of[seat].append(at)

    def _unite(self, *parts: set[int]) -> None:
        small, large = sorted(parts, key=len)
        large |= small
        self._parts.update(dict.fromkeys(small, large))
