"""One row a game, for a spreadsheet."""

import csv
import pickle
import tempfile
import weakref
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from typing import IO, Generic, TypeAlias, TypeVar

from dampfross.engine.files.disk import BOM, StrPath, write_bytes
from dampfross.engine.lab.game_summary import GameSummary
from dampfross.engine.messages import Message, decimal, trc

Row: TypeAlias = list[str | float]

_OF_GAME = (
    "game seed variant result ending rounds runs margin runs_without_train runs_with_one_train"
)
_OF_SEAT = "bot start cash win led"
_FORMULA_SIGNS = tuple("=+-@")
Item = TypeVar("Item")


class Spool(Generic[Item]):
    """A list in a temporary file. If that fails, the rest stays in memory, and `fault` says why."""

    def __init__(self) -> None:
        self.fault: OSError | None = None
        self._file: IO[bytes] | None = None
        self._size = 0
        """Of the items that were written in full."""
        self._rest: list[bytes] = []

    def add(self, item: Item) -> None:
        content = pickle.dumps(item)
        if not self.fault:
            try:
                self._write(content)
                return
            except OSError as fault:
                self.fault = fault
        self._rest.append(content)

    def __iter__(self) -> Iterator[Item]:
        if self._file:
            self._file.seek(0)
            while self._file.tell() < self._size:
                yield pickle.load(self._file)
        yield from map(pickle.loads, self._rest)

    def _write(self, content: bytes) -> None:
        if not self._file:
            # A buffer that could not be written would fail again at each later read.
            self._file = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
            weakref.finalize(self, self._file.close)
        self._file.seek(self._size)
        while content:
            content = content[self._file.write(content) :]
        self._size = self._file.tell()


def finished_cells(summary: GameSummary, temperaments: Sequence[str | None]) -> Row:
    """A game's cells from `result` on."""
    game, outcome = summary.game, summary.game.outcome
    assert outcome
    cells: Row = ["finished", outcome.why.value, summary.rounds, len(summary.runs), summary.margin]
    cells += [summary.runs_with(0), summary.runs_with(1)]
    for player, cash in zip(game.players, game.state.cash, strict=True):
        win = round(1 / len(outcome.winners), 4) if player.name in outcome.winners else 0
        start = player.start or summary.starts.get(player.name, "")
        cells += [player.bot or "", start, cash, win, int(player.name in summary.leaders)]
    return [*cells, summary.lead_changes, summary.decided_after, *(it or "" for it in temperaments)]


class GameTable:
    def __init__(self, players: int) -> None:
        seats = (f"seat{n + 1}_{it}" for n in range(players) for it in _OF_SEAT.split())
        # Newer columns come last, so that the others stay where spreadsheets expect them.
        self._columns = [*_OF_GAME.split(), *seats, "lead_changes", "decided_after"]
        self._columns += [f"seat{n + 1}_temperament" for n in range(players)]
        self._spool = Spool[list[Row]]()

    @property
    def warning(self) -> Message | None:
        if not (fault := self._spool.fault):
            return None
        return Message(
            "no-temporary-file",
            "The temporary folder cannot be used: {reason}. The table of games is kept in memory "
            "instead, so nothing is lost.",
            reason=trc("system", fault.strerror or str(fault)),
        )

    def add(self, rows: Iterable[Row]) -> None:
        self._spool.add(list(rows))

    def save(self, path: StrPath) -> None:
        """As a spreadsheet in the present language expects it. Raises `DampfrossError`."""
        write_bytes(path, (it.encode() for it in self._texts()))

    def _texts(self) -> Iterator[str]:
        delimiter = ";" if "," in decimal(0.5) else ","
        # The byte order mark lets Excel read umlauts.
        yield f"{BOM}{delimiter.join(self._columns)}\r\n"
        for rows in self._spool:
            writer = csv.writer(
                text := StringIO(), delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC
            )
            for row in rows:
                writer.writerow([*map(_cell, row), *[""] * (len(self._columns) - len(row))])
            yield text.getvalue()


class _LocalFloat(float):
    """Has the language's decimal sign, and is still a number to `csv`, which quotes all else."""

    def __str__(self) -> str:
        return decimal(float(self), "")


def _cell(cell: str | float) -> str | float:
    """A spreadsheet would take a name such as `=A1` for a formula."""
    if isinstance(cell, float):
        return _LocalFloat(cell)
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell
