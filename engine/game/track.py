"""Who owns which links and ferries."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

from dampfross.engine.game.board import Board, Crossing

Team: TypeAlias = tuple[int, ...]
"""The seats that act together: one player, or a leader and a partner."""

SEATS_IN = tuple(tuple(seat for seat in range(6) if mask >> seat & 1) for mask in range(64))
"""The seats whose bits are set in a mask."""


def mask_of(team: Team) -> int:
    return 1 << team[0] | 1 << team[-1]


class Line(NamedTuple):
    """A link as it was built, by one player or by two jointly."""

    link: int
    team: Team


class Track:
    """The networks of all players. Sets of players are masks, with one bit a seat."""

    def __init__(self, board: Board, players: int) -> None:
        self._board = board
        self.owners = bytearray(len(board.far_end))
        """By link, the same from either end."""
        self.present = bytearray(len(board.hexes))
        """By hex: who has a link in it."""
        self.network = bytearray(len(board.hexes))
        """By hex: who has a link in it or a ferry to it."""
        self.hexes_of: list[list[int]] = [[] for _ in range(players)]
        """Each seat's network."""
        self.lines: list[Line] = []
        self.ferry_owners: list[int | None] = [None] * len(board.crossings)
        self.unlinked = set(board.numbered)
        self._ways: dict[int, dict[int, int]] = {}
        self._parts: dict[int, set[int]] = {}

    def lay(self, link: int, team: Team) -> None:
        here, there, mask = link // 6, self._board.far_end[link], mask_of(team)
        self.owners[link] |= mask
        self.owners[self._board.way_back(link)] |= mask
        self.present[here] |= mask
        self.present[there] |= mask
        self.lines.append(Line(link, team))
        self._connect(here, there, 1, mask)

    def sell(self, crossing: Crossing, seat: int) -> None:
        self.ferry_owners[crossing.number] = seat
        self._connect(crossing.port, crossing.far_port, crossing.ferry.distance, 1 << seat)

    def ferries_of(self, seat: int) -> Iterator[Crossing]:
        return (it for it in self._board.crossings if self.ferry_owners[it.number] == seat)

    def shared_hexes(self, team: Team) -> list[int]:
        """The hexes that are on the network of everyone in the team."""
        if len(team) == 1:
            return self.hexes_of[team[0]]
        mask, network = mask_of(team), self.network
        return [at for at in self.hexes_of[team[0]] if network[at] & mask == mask]

    def ways_from(self, here: int) -> Mapping[int, int]:
        """The hexes one link or sold ferry away, and how far that is."""
        return self._ways.get(here, {})

    def reachable_from(self, start: int) -> set[int]:
        """The hexes connected to `start` by anyone's links and ferries. Do not change the set."""
        return self._parts.get(start, set())

    def nearer_than(self, start: int, distance: int) -> set[int]:
        """`start`, and the hexes that are less than `distance` from it along anyone's track."""
        near = set()
        queue = [(0, start)]
        while queue:
            so_far, here = heappop(queue)
            if here not in near:
                near.add(here)
                for there, step in self.ways_from(here).items():
                    if so_far + step < distance and there not in near:
                        heappush(queue, (so_far + step, there))
        return near

    def _connect(self, here: int, there: int, distance: int, mask: int) -> None:
        for at, other in (here, there), (there, here):
            if not self.network[at]:
                self.unlinked.discard(at)
                self._ways[at] = {}
                self._parts[at] = {at}
            self._ways[at][other] = distance
            for seat in SEATS_IN[mask & ~self.network[at]]:
                self.hexes_of[seat].append(at)
            self.network[at] |= mask
        large, small = self._parts[here], self._parts[there]
        if large is not small:
            if len(large) < len(small):
                large, small = small, large
            large |= small
            for at in small:
                self._parts[at] = large
