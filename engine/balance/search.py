"""The search itself: which boards get how many games, and which mends come of it.

It is a generator that yields tasks for workers, and is sent their results.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from enum import StrEnum
from functools import partial
from math import ceil
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from dampfross.engine.balance.edits import with_start_bonuses
from dampfross.engine.balance.proposing import Proposal, cost, propose
from dampfross.engine.balance.scope import Lever, Scope, seats_at
from dampfross.engine.balance.strength import evening_bonuses, measure, unevenness, worst
from dampfross.engine.balance.trials import Rotation, play_rotation
from dampfross.engine.lab.experiment import MOST_GAMES
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError, Message, tr
from dampfross.engine.rules import Rules

Steps: TypeAlias = Generator[Sequence[Callable[[], Any]], list[Any], None]

SEARCHING = 0.6
"""The share of all games that the search takes. The rest test its mends."""
_SURVEY, _SURE, _FIRST_LOOK, _SECOND_LOOK, _THIRD_LOOK = 0.13, 0.3, 0.011, 0.035, 0.06
"""Shares of all games: for the map as it is, and if that seems fair; for each candidate, for the
best two of a round, and for the best."""
_ROUNDS = 3
_FAIR, _EVEN = 0.12, 0.06
"""A map with every start so near the fair share is left alone, and a mend gets no further edit."""
_LONGER, _FEWER_RACES, _MORE_UNLINKED = 1.15, 0.07, 0.5
"""A candidate's game may be no worse than this: a factor, a share of the runs, and cities."""
_SMALLER = 0.7
"""Edits are worth making for the sake of bonuses that are so much smaller."""
_FAMILIES = (
    ({Lever.NUMBERS}, 1),
    ({Lever.STARTS}, 2),
    ({Lever.TOWNS}, 1),
    ({Lever.PASSES, Lever.CROSSINGS}, 1),
)
"""The levers that candidates begin with, and how many each round gets of them."""


class Means(StrEnum):
    MAP = "map"
    BOTH = "both"
    BONUSES = "bonuses"

    @property
    def words(self) -> str:
        return {
            Means.MAP: tr("Change only the map"),
            Means.BOTH: tr("Change the map, and add start bonuses"),
            Means.BONUSES: tr("Start bonuses alone"),
        }[self]


class Mend(NamedTuple):
    means: Means
    map: Map


class _Candidate:
    def __init__(self, proposal: Proposal, players: Sequence[int]) -> None:
        self.map, self._guess, self.size = proposal
        self.rotations: dict[int, list[Rotation]] = {it: [] for it in players}
        self.dealt = dict.fromkeys(players, 0)
        """How many rotations have been asked for. Those in which a game stalled are not kept."""
        self.strengths = self._guess

    def update(self) -> None:
        strengths = dict(self._guess)
        for players, rotations in self.rotations.items():
            if rotations:
                found = measure(rotations, seats_at(self.map, players))
                guess = self._guess.get(players)
                strengths[players] = found.combined(guess) if guess else found
        self.strengths = strengths

    @property
    def stalls(self) -> float:
        return 1 - sum(map(len, self.rotations.values())) / max(sum(self.dealt.values()), 1)

    def is_worse_game_than(self, other: "_Candidate") -> bool:
        if self.stalls > other.stalls + 0.02:
            return True
        (rounds, runs, no_race, unlinked), before = self._course(), other._course()
        is_longer = rounds > _LONGER * before[0] or runs > _LONGER * before[1]
        is_duller = no_race / max(runs, 1) > before[2] / max(before[1], 1) + _FEWER_RACES
        return is_longer or is_duller or unlinked > before[3] + _MORE_UNLINKED

    def _course(self) -> list[float]:
        means = [np.mean([it.course for it in own], 0) for own in self.rotations.values() if own]
        return list(np.mean(means, axis=0))


class Search:
    """`games` tells how many there are to spend in all, which may change as they are timed."""

    def __init__(
        self, map: Map, rules: Rules, scope: Scope, seed: int, games: Callable[[], float]
    ) -> None:
        self._map, self._rules, self._scope, self._games = map, rules, scope, games
        # The fresh games, which are the lab's for this seed, never get so far.
        self._first_seed = seed * MOST_GAMES + MOST_GAMES // 2
        self._players = [it for it in scope.players if len(seats_at(map, it)) > 1]
        self._base = self._best = _Candidate(Proposal(map, {}, 0), self._players)
        self.played = self.tried = 0
        self.is_fair = not self._players
        self.mends: list[Mend] = []
        """The best so far, with the one to recommend first."""

    def steps(self) -> Steps:
        """Raises `DampfrossError` if bots cannot finish games on the map."""
        base = self._base
        if self.is_fair:
            return
        yield from self._play({base: 0}, least=6)
        if not all(base.rotations.values()):
            raise DampfrossError(
                Message("stalled", "The bots cannot finish games here. The lab can show why.")
            )
        yield from self._play({base: _SURVEY})
        if worst(base.strengths) < 1.5 * _FAIR:
            yield from self._play({base: _SURE})
        self.is_fair = worst(base.strengths) < _FAIR
        if self.is_fair:
            return
        seen = {self._map}
        for _ in range(_ROUNDS):
            self.mends = self._mends()
            if worst(self._best.strengths) > _EVEN:
                yield from self._round(seen)
        self.mends = self._mends()
        if self.mends:
            # The rest goes to the mend that will be recommended, to set its bonuses well.
            last = base if self.mends[0].means is Means.BONUSES else self._best
            own = sum(players * count for players, count in last.dealt.items())
            yield from self._play({last: SEARCHING + (own - self.played) / self._games()})
            self.mends = self._mends()

    def _round(self, seen: set[Map]) -> Steps:
        anchor = self._best.map, self._best.strengths
        ask = partial(propose, self._map, self._rules, self._scope, anchor)
        allowed = [(self._scope.levers & levers, count) for levers, count in _FAMILIES]
        answers = yield [partial(ask, *it) for it in allowed if it[0]]
        proposals = {it.map: it for answer in answers for it in answer if it.map not in seen}
        seen.update(proposals)
        field = [_Candidate(it, self._players) for it in proposals.values()]
        self.tried += len(field)
        for share, kept in (_FIRST_LOOK, 2), (_SECOND_LOOK, 1), (_THIRD_LOOK, 1):
            yield from self._play(dict.fromkeys(field, share))
            field = [it for it in field if not it.is_worse_game_than(self._base)]
            field = sorted(field, key=self._cost)[:kept]
            field = [it for it in field if self._cost(it) < 1.3 * self._cost(self._best)]
        self._best = min([self._best, *field], key=self._cost)

    def _play(self, shares: Mapping[_Candidate, float], least: int = 2) -> Steps:
        """Until each has had that share of all games. Its n-th rotation is everyone's n-th."""
        wanted = []
        for candidate, share in shares.items():
            for players, dealt in candidate.dealt.items():
                count = max(ceil(share * self._games() / len(self._players) / players), least)
                wanted += [(candidate, players, it) for it in range(dealt, count)]
                candidate.dealt[players] = max(count, dealt)
        results = yield [
            partial(play_rotation, it.map, self._rules, players, self._first_seed + number)
            for it, players, number in wanted
        ]
        for (candidate, players, _), rotation in zip(wanted, results, strict=True):
            self.played += players
            candidate.rotations[players] += [rotation] * bool(rotation)
        for candidate in shares:
            candidate.update()

    def _cost(self, candidate: _Candidate) -> float:
        """What bonuses cannot mend, being the same for any number of players, counts twice."""
        return cost(candidate.strengths, candidate.size) + self._paying(candidate)[2]

    def _paying(self, candidate: _Candidate) -> tuple[Map, int, float]:
        """The map with the bonuses that suit it, their range, and the unevenness that is left."""
        map, strengths = candidate.map, candidate.strengths
        in_use = {name for it in strengths.values() for name in it.seats}
        starts = [it for it in map.cities if it.name in in_use]
        present = {it.name: it.start_bonus for it in starts}
        free = [it.name for it in starts if self._scope.is_free(it)]
        allowed = free and Lever.BONUSES in self._scope.levers
        bonuses = present | (evening_bonuses(strengths, present, free) if allowed else {})
        changes = {name: it - present[name] for name, it in bonuses.items()}
        left = unevenness({players: it.plus(changes) for players, it in strengths.items()})
        return with_start_bonuses(map, bonuses), max(bonuses.values()) - min(bonuses.values()), left

    def _mends(self) -> list[Mend]:
        base, best = self._base, self._best
        paid, high, left = self._paying(base)
        alone = [Mend(Means.BONUSES, paid)] * (paid != base.map)
        if unevenness(best.strengths) >= unevenness(base.strengths):
            return alone
        edited, (paid, lower, less) = [Mend(Means.MAP, best.map)], self._paying(best)
        both = [Mend(Means.BOTH, paid)] * (paid != best.map)
        if worst(best.strengths) < _EVEN or not both:
            is_enough = unevenness(best.strengths) < left + _EVEN
            return [*edited, *both, *alone] if is_enough else [*alone, *edited, *both]
        if less < left + 0.02 and (lower <= _SMALLER * high or less < left - 0.02):
            return [*both, *edited, *alone]
        return [*alone, *both, *edited]
