"""Who owns which links, ferries and crossings."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import TypeAlias

from dampfross.engine.game.board import Board, CrossingLeg, FerryLeg
from dampfross.engine.rules.towns import Town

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
        """By hex: who has a link in it or a span to it."""
        self.hexes_of: list[list[int]] = [[] for _ in range(players)]
        """Each seat's network."""
        self.met = bytearray(players)
        """By seat: whose networks share a hex with theirs."""
        self.lines: list[tuple[int, Team]] = []
        """The links as they were built, each by one player or by two jointly."""
        self.ferry_owners: list[int | None] = [None] * len(board.ferry_legs)
        self.work: dict[tuple[int, int], int] = {}
        """By leg and seat: the points that have gone into an unfinished crossing."""
        self.joined: set[tuple[int, int]] = set()
        """The leg and the seat for each ready-built crossing that has been joined."""
        self.span_changes = 0
        """Counts up with each change to a span, for those who keep a table of them."""
        self.unlinked = set(board.numbered)
        self._parts: dict[int, set[int]] = {}
        for it in board.crossing_legs:
            if it.leg in board.toll:
                self._connect(it.ends[1], self._connect(it.ends[0], set()))

    def is_unlinked(self, at: int) -> bool:
        """Whether this is a hex of a numbered city that is on nobody's network."""
        return self._board.first_hex.get(at) in self.unlinked

    def holders(self, town: Town) -> int:
        """Who has any hex of a city on their network."""
        mask = 0
        for at in town.hexes:
            mask |= self.network[at]
        return mask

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

    def sell(self, ferry: FerryLeg, seat: int) -> None:
        self.ferry_owners[ferry.number] = seat
        self.owners[ferry.leg] = 1 << seat
        self._span((ferry.port, ferry.far_port), seat)

    def ferries_of(self, seat: int) -> Iterator[FerryLeg]:
        return (it for it in self._board.ferry_legs if self.ferry_owners[it.number] == seat)

    def missing(self, crossing: CrossingLeg, seat: int) -> int:
        """The points that a player has yet to put into a crossing."""
        return (crossing.crossing.points or 0) - self.work.get((crossing.leg, seat), 0)

    def work_on(self, crossing: CrossingLeg, seat: int, points: int) -> None:
        """With the last point it is the player's, and what others put in is lost."""
        key = crossing.leg, seat
        self.work[key] = self.work.get(key, 0) + points
        self.span_changes += 1
        if not self.missing(crossing, seat):
            self.work = {key: it for key, it in self.work.items() if key[0] != crossing.leg}
            self.owners[crossing.leg] = 1 << seat
            self._span(crossing.ends, seat)

    def join(self, crossing: CrossingLeg, seat: int) -> None:
        self.joined.add((crossing.leg, seat))
        self._span(crossing.ends, seat)

    def crossings_of(self, seat: int) -> Iterator[CrossingLeg]:
        return (it for it in self._board.crossing_legs if self.owners[it.leg] >> seat & 1)

    def shared_hexes(self, team: Team) -> list[int]:
        """The hexes that are on the network of everyone in the team."""
        if len(team) == 1:
            return self.hexes_of[team[0]]
        mask, network = mask_of(team), self.network
        return [at for at in self.hexes_of[team[0]] if network[at] & mask == mask]

    def ways_from(self, here: int) -> Mapping[int, int]:
        """The hexes that a train can reach in one step, each with that leg."""
        board, owners = self._board, self.owners
        ways = {board.far_end[it]: it for it in range(6 * here, 6 * here + 6) if owners[it]}
        if here in board.spans_from:
            for there, leg in board.spans_from[here].items():
                if owners[leg] or leg in board.toll:
                    ways[there] = leg
        return ways

    def reachable_from(self, starts: Iterable[int]) -> set[int]:
        """The hexes that a train can reach from any of `starts`. Do not change the set."""
        reached = set[int]()
        for start in starts:
            if start in self._parts and start not in reached:
                reached = reached | self._parts[start] if reached else self._parts[start]
        return reached

    def nearer_than(self, starts: Collection[int], distance: int) -> set[int]:
        """`starts`, and the hexes that a train reaches from them in less than `distance`."""
        return set(starts).union(*islice(self._rings(starts), distance))

    def distance(self, starts: Collection[int], targets: Collection[int]) -> int:
        """Of the shortest way along track from any of `starts` to any of `targets`."""
        return next(n for n, it in enumerate(self._rings(starts)) if not it.isdisjoint(targets))

    def _rings(self, starts: Collection[int]) -> Iterator[set[int]]:
        """The hexes at each distance from `starts`, from 0 on."""
        seen, distance_of, so_far = set[int](), self._board.legs.distance.item, 0
        by_distance = defaultdict(list, {0: list(starts)})
        while by_distance:
            yield (ring := set(by_distance.pop(so_far, ())) - seen)
            seen |= ring
            for here in ring:
                for there, leg in self.ways_from(here).items():
                    by_distance[so_far + distance_of(leg)].append(there)
            so_far += 1

    def _span(self, ends: tuple[int, int], seat: int) -> None:
        self.span_changes += 1
        self._reach(ends[0], 1 << seat, set())
        self._reach(ends[1], 1 << seat, self._parts[ends[0]])

    def _reach(self, at: int, mask: int, part: set[int]) -> None:
        """Add a hex to the networks in `mask`, coming from the hexes of `part`."""
        before = self.network[at]
        if not before:
            self.unlinked.discard(self._board.first_hex.get(at))
        elif mask & ~before:
            for seat in SEATS_IN[before | mask]:
                self.met[seat] |= before | mask
        if at in self._parts:
            self._connect(at, part)
        else:  # Most hexes are new, and a call for each would be felt.
            self._parts[at] = part
            part.add(at)
        self.network[at] = before | mask
        for seat in SEATS_IN[mask & ~before]:
            self.hexes_of[seat].append(at)

    def _connect(self, at: int, part: set[int]) -> set[int]:
        """Let trains run between a hex and those of `part`. Returns what they all are part of."""
        own = self._parts.setdefault(at, part)
        if own is part:
            part.add(at)
        elif part:
            small, own = sorted((part, own), key=len)
            own |= small
            self._parts.update(dict.fromkeys(small, own))
        return own
