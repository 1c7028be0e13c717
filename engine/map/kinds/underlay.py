"""The picture to trace. Its pins, and what was read from it, move with the sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from dampfross.engine.map.document import Map
from dampfross.engine.map.features import SETTLED, UNREAD, Doubt, Pin, Reading, Topic, Underlay
from dampfross.engine.map.grid import Grid
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds.base import Kind, Relocation
from dampfross.engine.map.kinds.codecs import AS_IS, HEX, TEXT, ListOf, Record, Scalar


class UnderlayKind(Kind[Underlay | None]):
    def relocate(self, map: Map, move: Relocation) -> Underlay | None:
        if not (map.underlay and move.motion):
            return map.underlay
        pins, reading = [], map.underlay.reading
        for pin in map.underlay.pins:
            x, y = move.motion.point((pin.x / 100, pin.y / 100))
            pins.append(pin._replace(x=round(100 * x), y=round(100 * y)))
        if reading and move.sheet:
            letters = {to: it for at, it in letters_of(reading).items() if (to := move.where(at))}
            moved = ((it, move.hexes(it.at)) for it in reading.doubts)
            doubts = tuple(replace(it, at=to) for it, to in moved if len(to) == len(it.at))
            reading = replace(reading, hexes=rows_of(move.sheet, letters), doubts=doubts)
        return replace(map.underlay, pins=tuple(pins), reading=reading)


_DOUBT = Record(Doubt, about=Scalar(Topic, str), at=ListOf(HEX))
UNDERLAY = UnderlayKind(
    "underlay",
    Record(
        Underlay,
        image=TEXT,
        opacity=AS_IS,
        pins=ListOf(Scalar(Pin._make, list)),
        bend=ListOf(Scalar(tuple, list)),
        reading=Record(
            Reading, looks=ListOf(AS_IS), named=AS_IS, hexes=ListOf(AS_IS), doubts=ListOf(_DOUBT)
        ),
    ),
)


def letters_of(reading: Reading) -> dict[Hex, str]:
    return {
        Hex(row, column): letter
        for row, letters in enumerate(reading.hexes)
        for column, letter in enumerate(letters)
        if letter != UNREAD
    }


def rows_of(grid: Grid, letters: dict[Hex, str]) -> tuple[str, ...]:
    return tuple(
        "".join(letters.get(Hex(row, column), UNREAD) for column in range(grid.columns))
        for row in range(grid.rows)
    )


def settle(map: Map, hexes: Iterable[Hex]) -> Map:
    """If the map was read from a picture, no further reading will change these."""
    if not (map.underlay and (reading := map.underlay.reading)):
        return map
    rows = rows_of(map.grid, letters_of(reading) | dict.fromkeys(hexes, SETTLED))
    return replace(map, underlay=replace(map.underlay, reading=replace(reading, hexes=rows)))


def pins_hold(pins: Sequence[Pin]) -> bool:
    """Whether a flat picture can lie like this: no three pins in a line, and no fold."""

    def turn(a: Sequence[int], b: Sequence[int], c: Sequence[int]) -> int:
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    turns = [turn(a, b, c) * turn(a[2:], b[2:], c[2:]) for a, b, c in combinations(pins, 3)]
    return min(turns) > 0 or max(turns) < 0
