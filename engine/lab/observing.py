"""From the games of one variant to the numbers that a worker sends home."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.game import Board, Game, Move, Player
from dampfross.engine.lab.measures import WHOLE, Flow, Kind, measures_of
from dampfross.engine.lab.story import Story
from dampfross.engine.lab.table import Row, finished_cells
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]

LATE = 0.8
"""A city is late if it is still unlinked after this share of the building rounds."""
KEPT = 3
"""So many unfinished games of each cause are kept for replay."""
_PARTS = 60  # divides evenly among any number of winners


class Mishap(NamedTuple):
    """A game that did not finish. Without players, it was not kept."""

    number: int
    why: Message
    players: tuple[Player, ...] = ()
    moves: tuple[Move, ...] = ()


class Sample(NamedTuple):
    """Some games of one variant. `amounts` and `bases` have a row a game and a column a measure."""

    amounts: Floats
    bases: Floats
    rows: list[Row]
    mishaps: list[Mishap]
    track: tuple[Ints, Ints]
    """Links, and in how many games each was built."""
    trains: tuple[Ints, Ints]
    """Links, and how many trains took each."""


class Observer:
    """Takes note of games one by one, and hands the notes over as a sample."""

    def __init__(self, board: Board, bots: Sequence[str]) -> None:
        self._board = board
        self._columns: dict[Kind, dict[str, int]] = {kind: {} for kind in Kind}
        measures = measures_of(board, bots)
        for column, (kind, name) in enumerate(measures):
            self._columns[kind][name] = column
        self._width = len(measures)
        self._amounts: list[list[int]] = []
        self._bases: list[list[int]] = []
        self._rows: list[Row] = []
        self._mishaps: list[Mishap] = []
        self._built: list[list[int]] = []
        self._run: list[int] = []

    def add(self, game: Game) -> None:
        story = Story(game)
        self._next_game(finished_cells(story), finished=True)
        self._note_players(story)
        self._note_course(story)
        self._note_places(story)
        self._built.append(self._trail(story.paths))
        self._run += self._trail(train.route for train in story.trains())

    def add_unfinished(self, number: int, why: Message, game: Game | None = None) -> None:
        self._next_game([why.code], finished=False)
        if game and sum(it.why.code == why.code for it in self._mishaps) < KEPT:
            self._mishaps.append(Mishap(number, why, game.players, tuple(game.moves)))
        else:
            self._mishaps.append(Mishap(number, why))

    def sample(self) -> Sample:
        built = [np.unique(self._links(trail)) for trail in self._built]
        return Sample(
            np.array(self._amounts, float),
            np.array(self._bases, float),
            self._rows,
            self._mishaps,
            np.unique(np.concatenate([np.zeros(0, np.int64), *built]), return_counts=True),
            np.unique(self._links(self._run), return_counts=True),
        )

    def _next_game(self, row: Row, finished: bool) -> None:
        self._amounts.append([0] * self._width)
        self._bases.append([0] * self._width)
        self._rows.append(row)
        self._note(Kind.UNFINISHED, "", not finished)

    def _note(self, kind: Kind, name: str, amount: int, base: int = 1) -> None:
        column = self._columns[kind][name]
        self._amounts[-1][column] += amount
        self._bases[-1][column] += base

    def _note_players(self, story: Story) -> None:
        note, players, winners = self._note, story.game.players, story.game.winners
        for seat, player in enumerate(players, 1):
            win = WHOLE // len(winners) if player.name in winners else 0
            note(Kind.SEAT, str(seat), win, WHOLE)
            note(Kind.BOT, player.bot or "", win, WHOLE)
            if start := player.start or story.starts.get(player.name):
                note(Kind.START, start, win, WHOLE)
        both = sum(name in winners for name in story.leaders)
        note(Kind.LEADER, "", both * WHOLE // len(winners) // len(story.leaders), WHOLE)
        for flow in Flow:
            note(Kind.MONEY, flow, sum([it[flow] for it in story.money.values()]), len(players))
            won = sum([story.money[name][flow] for name in winners])
            note(Kind.WINNERS_MONEY, flow, won * _PARTS // len(winners), _PARTS)

    def _note_course(self, story: Story) -> None:
        note, runs, outcome = self._note, len(story.runs), story.game.outcome
        assert outcome
        note(Kind.ROUNDS, "", story.rounds)
        note(Kind.RUNS, "", runs)
        note(Kind.MARGIN, "", story.margin)
        note(Kind.NO_TRAIN, "", story.runs_with(0), runs)
        note(Kind.ONE_TRAIN, "", story.runs_with(1), runs)
        for ending in self._columns[Kind.ENDING]:
            note(Kind.ENDING, ending, ending == outcome.why)
        for row in self._columns[Kind.SPECIAL]:
            note(Kind.SPECIAL, row, row in story.special_runs)

    def _note_places(self, story: Story) -> None:
        note, in_time = self._note, max(LATE * story.rounds, 1)
        for city in self._columns[Kind.CITY_ROUND]:
            round = story.linked.get(city)
            if round:
                note(Kind.CITY_ROUND, city, round)
            note(Kind.CITY_LATE, city, not round or round > in_time)
            note(Kind.CITY_NEVER, city, city not in story.linked)
        for ferry in self._columns[Kind.FERRY_BOUGHT]:
            note(Kind.FERRY_BOUGHT, ferry, ferry in story.ferry_owners)
            if ferry in story.ferry_owners:
                note(Kind.FERRY_TRAINS, ferry, story.ferry_trains[ferry])
                note(Kind.FERRY_GAIN, ferry, story.ferry_gains[ferry])

    def _trail(self, paths: Iterable[Sequence[Hex]]) -> list[int]:
        """The ids of the paths' hexes in one list, with -1 after each path."""
        trail, id_of = list[int](), self._board.ids.__getitem__
        for path in paths:
            trail += map(id_of, path)
            trail.append(-1)
        return trail

    def _links(self, trail: list[int]) -> Ints:
        """Each link as seen from its end with the lower id. Steps by ferry are left out."""
        ids = np.array(trail, np.int64)
        low, high = np.minimum(ids[:-1], ids[1:]), np.maximum(ids[:-1], ids[1:])
        low, high = low[low >= 0], high[low >= 0]
        step, direction = np.nonzero(self._board.map.grid.neighbour_ids[low] == high[:, None])
        links: Ints = 6 * low[step] + direction
        return links
