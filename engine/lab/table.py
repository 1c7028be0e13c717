"""One row a game, for a spreadsheet. The rows wait on the disk, so they take no memory."""

import csv
import shutil
import tempfile
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import TypeAlias

from dampfross.engine.files.disk import BOM, StrPath, write_text
from dampfross.engine.lab.story import Story
from dampfross.engine.messages import DampfrossError, Message, trc

Row: TypeAlias = list[str | float]

_OF_GAME = (
    "game seed variant result ending rounds runs margin runs_without_train runs_with_one_train"
)
_OF_SEAT = "bot start cash win led"
_FORMULA_SIGNS = tuple("=+-@")


def finished_cells(story: Story) -> Row:
    """A game's cells from `result` on."""
    game, outcome = story.game, story.game.outcome
    assert outcome
    cells: Row = ["finished", outcome.why.value, story.rounds, len(story.runs), story.margin]
    cells += [story.runs_with(0), story.runs_with(1)]
    for player, cash in zip(game.players, game.state.cash, strict=True):
        win = round(1 / len(outcome.winners), 4) if player.name in outcome.winners else 0
        start = player.start or story.starts.get(player.name, "")
        cells += [player.bot or "", start, cash, win, int(player.name in story.leaders)]
    return cells


class GameTable:
    def __init__(self, players: int) -> None:
        seats = (f"seat{n + 1}_{it}" for n in range(players) for it in _OF_SEAT.split())
        self._columns = [*_OF_GAME.split(), *seats]
        self._file = tempfile.TemporaryFile("w+", encoding="utf-8", newline="")  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._writer = csv.writer(self._file, quoting=csv.QUOTE_NONNUMERIC)

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            blanks = [""] * (len(self._columns) - len(row))
            self._writer.writerow([*map(_inert, row), *blanks])

    def save(self, path: StrPath) -> None:
        """Raises `DampfrossError`. The byte order mark lets Excel read umlauts."""
        write_text(path, f"{BOM}{','.join(self._columns)}\r\n")
        try:
            self._file.seek(0)
            with Path(path).open("a", encoding="utf-8", newline="") as target:
                shutil.copyfileobj(self._file, target)
        except OSError as fault:
            message = Message(
                "unwritable",
                "{file} could not be saved in full: {reason}.",
                file=str(path),
                reason=trc("system", fault.strerror or str(fault)),
            )
            raise DampfrossError(message) from fault
        finally:
            self._file.seek(0, 2)


def _inert(cell: str | float) -> str | float:
    """A spreadsheet would take a name such as `=A1` for a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell
