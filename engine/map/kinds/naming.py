"""The printed names of the hexes, which stay on their hexes when the sheet changes."""

from dampfross.engine.map.document import Map
from dampfross.engine.map.features import Edge, Naming
from dampfross.engine.map.hexes import Hex
from dampfross.engine.map.kinds.base import Kind, Relocation
from dampfross.engine.map.kinds.codecs import AS_IS, Record, Scalar
from dampfross.engine.map.names import (
    MAX_LETTER,
    MAX_NUMBER,
    counted,
    first_line,
    make_naming,
    period,
)


class NamingKind(Kind[Naming | None]):
    def relocate(self, map: Map, move: Relocation) -> Naming | None:
        """Letters and numbers each stay as far as they can: there is no letter before A."""
        old, motion, sheet = map.naming, move.motion, move.sheet
        if not (old and old.is_sound and motion and sheet):
            return old
        (right, askew), (_, down) = motion.offset(1, 0), motion.offset(0, 1)
        if abs(askew) > 0.1:
            return old  # After a turn, rows are rows no more.

        def followed(edge: Edge) -> tuple[Edge, int]:
            """The edge to count from now, and by how much the count there has to begin higher."""
            new = edge.opposite if (down if edge.counts_rows else right) < 0 else edge
            at = Hex(0, 0)
            return new, counted(map.grid, edge, at) - counted(sheet, new, motion(at))

        (letters, lines), (numbers, places) = followed(old.letters), followed(old.numbers_edge)
        line = first_line(old) + lines
        number = max((1 if old.first_number is None else old.first_number) + places, 0)
        if period(old) and number + old.add * (line // period(old)) >= 0:
            restarts, line = divmod(line, period(old))
            number += old.add * restarts
        stated = numbers if old.numbers or numbers is not old.numbers_edge else None
        first = min(max(line, 0), MAX_LETTER), min(number, MAX_NUMBER)
        is_same = (letters, numbers, lines, places) == (old.letters, old.numbers_edge, 0, 0)
        return old if is_same else make_naming(letters, stated, old.restart_after, old.add, *first)


_EDGE, _LETTERS = Scalar(Edge, str), Scalar(lambda text: text.strip().upper())
NAMING = NamingKind(
    "naming",
    Record(
        Naming,
        letters=_EDGE,
        numbers=_EDGE,
        restart_after=_LETTERS,
        add=AS_IS,
        first_letter=_LETTERS,
        first_number=AS_IS,
    ),
)
