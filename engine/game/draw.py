"""Drawing a run: where it starts, and where it goes."""

from collections.abc import Collection, Generator, Sequence
from math import ceil
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.game.board import Board
from dampfross.engine.game.events import PrizeRaised, Purpose, RunDrawn, Shuffled
from dampfross.engine.game.state import State
from dampfross.engine.game.steps import DiceStep, Pips, Step
from dampfross.engine.map import SpecialRow
from dampfross.engine.map.territory import place_title
from dampfross.engine.rules import Dice, Rules
from dampfross.engine.rules.towns import Town

Hexes: TypeAlias = frozenset[int]
_KEY_DICE = Dice(2)


class Draw(NamedTuple):
    """A run from any of the hexes `starts` to any of `targets`."""

    starts: Hexes
    targets: Hexes
    destination: str
    start: int
    """One of `starts` from which a train can get there."""
    special: bool = False
    extra: int = 0
    """What its distance adds to the first prize."""


def number_allowance(state: State) -> int | None:
    return allowance_under(state.rules, len(state.board.key_numbers))


def allowance_under(rules: Rules, numbers: int) -> int | None:
    """How often each of so many key numbers may be drawn, or None if there is no limit."""
    if rules.runs.deck:
        return 1
    return ceil(2 * rules.end.runs / numbers) if rules.end.runs and numbers else None


def run_chances(
    board: Board, towns: Sequence[Town], distances: NDArray[Any], drawn: Collection[int] = ()
) -> NDArray[Any]:
    """The chance that a run goes from each town to each town, and then to each special place.

    `distances` has that shape, with 0 where no track can lead. The numbers in `drawn` stay out.
    """
    carriers = board.towns.with_number
    numbers = [
        sum((it not in drawn) / len(carriers[it]) for it in town.city.numbers) for town in towns
    ]
    rows = [len(row.rolls) for row in board.special_places]
    fits = distances >= max(board.rules.runs.min_distance, 1)
    chances = np.outer(numbers, numbers + rows) * (fits if fits.any() else distances > 0)
    special = len(cycle) / cycle[-1] if (cycle := _special_cycle(board)) else 0
    parts = zip(np.hsplit(chances, [len(numbers)]), (1 - special, special), strict=True)
    return np.hstack([it * share / max(it.sum(), 1) for it, share in parts])


def draw_run(state: State, previous: Draw | None) -> Generator[Step, None, Draw | None]:
    """Roll for the start and the destination. Returns None if no run is possible."""
    choice = _Choice(state, state.rules.runs.min_distance)
    chained = previous and state.rules.runs.chain and not previous.special
    start = previous.targets if previous and chained else None
    if start is None or not choice.has_destination(start):
        if state.rules.runs.deck and state.used_numbers.total() and not choice.has_start():
            state.used_numbers.clear()
            state.events.append(Shuffled())
            choice = _Choice(state, state.rules.runs.min_distance)
        if not choice.has_start():
            choice = _Choice(state, 0)
        if not choice.has_start():
            return None
        roll = DiceStep(state, _KEY_DICE, Purpose.START, fits=choice.fits_start)
        yield roll
        start = _use_number(state, roll.pips)

    draw = yield from _draw_special(state, choice, start)
    if not draw:
        roll = DiceStep(
            state, _KEY_DICE, Purpose.DESTINATION, fits=lambda it: choice.fits_after(start, it)
        )
        yield roll
        destination = _use_number(state, roll.pips)
        draw = _draw(state, start, destination, state.board.places_name(destination))
    state.events.append(RunDrawn(state.board.places_name(start), draw.destination, draw.special))
    if unit := state.rules.runs.distance_per_unit:
        distance = state.track.distance(start, draw.targets)
        draw = draw._replace(extra=distance // unit)
        state.events += [PrizeRaised(distance, draw.extra)] * bool(draw.extra)
    return draw


def _special_cycle(board: Board) -> tuple[int, ...]:
    table = board.map.special_runs
    return board.rules.runs.special_runs(table.every) if table and board.special_places else ()


def _draw(state: State, starts: Hexes, targets: Hexes, name: str, special: bool = False) -> Draw:
    return Draw(starts, targets, name, min(starts & state.track.reachable_from(targets)), special)


def _draw_special(
    state: State, choice: "_Choice", start: Hexes
) -> Generator[Step, None, Draw | None]:
    special, places = state.board.map.special_runs, state.board.special_places
    cycle = _special_cycle(state.board)
    if not special or not cycle or (state.run - 1) % cycle[-1] + 1 not in cycle:
        return None
    targets: dict[SpecialRow | None, frozenset[int]] = {
        row: frozenset(at for at in hexes if choice.far_enough(start, frozenset({at})))
        for row, hexes in places.items()
    }
    faces = range(1, 7)
    if not any(targets.get(special.row_for(red, white)) for red in faces for white in faces):
        return None
    roll = DiceStep(
        state,
        Dice(special.dice),
        Purpose.TABLE,
        fits=lambda pips: bool(targets.get(special.row_for(*pips))),
    )
    yield roll
    row = special.row_for(*roll.pips)
    assert row
    name = row.name or ", ".join(place_title(state.board.map, it) for it in row.to)
    return _draw(state, start, targets[row], name, special=True)


def _key_number(pips: Pips) -> int:
    red, white = pips
    return 10 * red + white


def _use_number(state: State, pips: Pips) -> Hexes:
    number = _key_number(pips)
    state.used_numbers[number] += 1
    return state.board.number_hexes[number]


class _Choice:
    """Which key numbers fit in this run, under one minimum distance."""

    def __init__(self, state: State, minimum: int) -> None:
        self._track = state.track
        self._least_between = state.board.least_between
        self._minimum = minimum
        self._cities = state.board.number_hexes
        if allowance := number_allowance(state):
            used = state.used_numbers
            self._cities = {n: at for n, at in self._cities.items() if used[n] < allowance}
        self._near: dict[Hexes, set[int]] = {}
        self._reachable = state.track.reachable_from

    def far_enough(self, start: Hexes, place: Hexes) -> bool:
        if not place.isdisjoint(start) or self._reachable(start).isdisjoint(place):
            return False
        if self._least_between(start, place) >= self._minimum:
            return True
        if start not in self._near:
            self._near[start] = self._track.nearer_than(start, self._minimum)
        return self._near[start].isdisjoint(place)

    def has_destination(self, start: Hexes) -> bool:
        cities, reachable = self._cities.values(), self._reachable(start)
        # Any city that is far off as the crow flies saves measuring along the track.
        for it in cities:
            if not reachable.isdisjoint(it) and self._least_between(start, it) > self._minimum:
                return True
        return any(self.far_enough(start, it) for it in cities)

    def has_start(self) -> bool:
        return any(map(self.has_destination, self._cities.values()))

    def fits_start(self, pips: Pips) -> bool:
        start = self._cities.get(_key_number(pips))
        return start is not None and self.has_destination(start)

    def fits_after(self, start: Hexes, pips: Pips) -> bool:
        destination = self._cities.get(_key_number(pips))
        return destination is not None and self.far_enough(start, destination)
