"""From the games of one variant to the numbers that a worker returns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from dampfross.engine.game import Board, Game, Move, Player
from dampfross.engine.lab.experiment import WEAKER_BOT
from dampfross.engine.lab.game_summary import GameSummary
from dampfross.engine.lab.measures import WHOLE, Kind, measures_of, start_by_temperament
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


class Failure(NamedTuple):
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
    failures: list[Failure]
    track: tuple[Ints, Ints]
    """Links, and in how many games each was built."""
    trains: tuple[Ints, Ints]
    """Links, and how many trains took each."""


class Observer:
    """Measures games one by one, and returns the measurements as a sample."""

    def __init__(self, board: Board, bots: Sequence[str]) -> None:
        self._board = board
        self._columns: dict[Kind, dict[str, int]] = {kind: {} for kind in Kind}
        measures = measures_of(board, bots)
        for column, (kind, name) in enumerate(measures):
            self._columns[kind][name] = column
        self._numbered = set(map(board.places_name, board.number_hexes.values()))
        self._width = len(measures)
        self._amounts: list[list[int]] = []
        self._bases: list[list[int]] = []
        self._rows: list[Row] = []
        self._failures: list[Failure] = []
        self._built: list[list[int]] = []
        self._run: list[int] = []

    def add(self, game: Game, temperaments: Sequence[str | None]) -> None:
        """`temperaments` has one for each seat."""
        summary = GameSummary(game)
        self._next_game(finished_cells(summary, temperaments), finished=True)
        self._note_players(summary, temperaments)
        self._note_course(summary)
        self._note_places(summary)
        self._note_spans(summary)
        self._built.append(self._flat_ids(summary.paths))
        self._run += self._flat_ids(train.route for train in summary.trains())

    def add_skill_game(self, game: Game) -> None:
        """It goes with the game that was added last, and counts for one figure only."""
        won = sum(it.bot == WEAKER_BOT and it.name in game.winners for it in game.players)
        self._note(Kind.SKILL, "", won * WHOLE // len(game.winners), WHOLE)

    def add_unfinished(self, number: int, why: Message, game: Game | None = None) -> None:
        self._next_game([why.code], finished=False)
        if game and sum(it.why.code == why.code for it in self._failures) < KEPT:
            self._failures.append(Failure(number, why, game.players, tuple(game.moves)))
        else:
            self._failures.append(Failure(number, why))

    def sample(self) -> Sample:
        built = [np.unique(self._links(flat)) for flat in self._built]
        return Sample(
            np.array(self._amounts, float),
            np.array(self._bases, float),
            self._rows,
            self._failures,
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

    def _note_players(self, summary: GameSummary, temperaments: Sequence[str | None]) -> None:
        note, players, winners = self._note, summary.game.players, summary.game.winners
        for seat, player in enumerate(players, 1):
            win = WHOLE // len(winners) if player.name in winners else 0
            note(Kind.SEAT, str(seat), win, WHOLE)
            note(Kind.BOT, player.bot or "", win, WHOLE)
            if start := player.start or summary.starts.get(player.name):
                note(Kind.START, start, win, WHOLE)
            if temperament := temperaments[seat - 1]:
                note(Kind.TEMPERAMENT, temperament, win, WHOLE)
                if start:
                    note(*start_by_temperament(start, temperament), win, WHOLE)
        both = sum(name in winners for name in summary.leaders)
        note(Kind.LEADER, "", both * WHOLE // len(winners) // len(summary.leaders), WHOLE)
        for flow in self._columns[Kind.MONEY]:
            note(Kind.MONEY, flow, sum([it[flow] for it in summary.money.values()]), len(players))
            won = sum([summary.money[name][flow] for name in winners])
            note(Kind.WINNERS_MONEY, flow, won * _PARTS // len(winners), _PARTS)

    def _note_course(self, summary: GameSummary) -> None:
        note, runs, outcome = self._note, len(summary.runs), summary.game.outcome
        assert outcome
        note(Kind.ROUNDS, "", summary.rounds)
        note(Kind.RUNS, "", runs)
        note(Kind.MARGIN, "", summary.margin)
        note(Kind.LEAD_CHANGES, "", summary.lead_changes)
        note(Kind.DECIDED, "", summary.decided_after, runs)
        if sum(cash := summary.game.state.cash) > 0:
            note(Kind.WINNERS_MULTIPLE, "", max(cash) * len(cash), sum(cash))
        note(Kind.NO_TRAIN, "", summary.runs_with(0), runs)
        note(Kind.ONE_TRAIN, "", summary.runs_with(1), runs)
        note(Kind.NO_RACE, "", summary.runs_with(0) + summary.runs_with(1), runs)
        turns = summary.links_by_turn()
        note(Kind.THIN_TURNS, "", sum(it < 2 for it in turns), len(turns))
        note(Kind.UNDRAWN, "", len(self._numbered - summary.drawn), len(self._numbered))
        for ending in self._columns[Kind.ENDING]:
            note(Kind.ENDING, ending, ending == outcome.why)
        for row in self._columns[Kind.SPECIAL]:
            note(Kind.SPECIAL, row, row in summary.special_runs)

    def _note_places(self, summary: GameSummary) -> None:
        note, in_time = self._note, max(LATE * summary.rounds, 1)
        for city in self._columns[Kind.CITY_ROUND]:
            round = summary.linked.get(city)
            if round:
                note(Kind.CITY_ROUND, city, round)
            note(Kind.CITY_LATE, city, not round or round > in_time)
            note(Kind.CITY_NEVER, city, city not in summary.linked)

    def _note_spans(self, summary: GameSummary) -> None:
        note, board = self._note, self._board
        for it in board.ferry_legs:
            name, is_sold = it.ferry.name, it.leg in summary.span_owners
            note(Kind.FERRY_BOUGHT, name, is_sold)
            if is_sold:
                note(Kind.FERRY_TRAINS, name, summary.span_trains[it.leg])
                note(Kind.FERRY_GAIN, name, summary.span_gains[it.leg])
        for crossing, _, leg in board.crossing_legs:
            name, is_built, trains = (
                crossing.name,
                leg in summary.span_owners,
                summary.span_trains[leg],
            )
            is_used = is_built if crossing.points else bool(trains or leg in summary.joined)
            note(Kind.CROSSING_USED, name, is_used)
            if is_built or leg in board.toll:
                note(Kind.CROSSING_TRAINS, name, trains)
            if is_built:
                note(Kind.CROSSING_GAIN, name, summary.span_gains[leg])
            if crossing.points:
                note(Kind.CROSSING_LOST, name, summary.points_lost[leg])

    def _flat_ids(self, paths: Iterable[Sequence[Hex]]) -> list[int]:
        """The ids of the paths' hexes in one list, with -1 after each path."""
        flat, id_of = list[int](), self._board.ids.__getitem__
        for path in paths:
            flat += map(id_of, path)
            flat.append(-1)
        return flat

    def _links(self, flat: list[int]) -> Ints:
        """Each link as seen from its end with the lower id. Longer steps are left out."""
        ids = np.array(flat, np.int64)
        low, high = np.minimum(ids[:-1], ids[1:]), np.maximum(ids[:-1], ids[1:])
        low, high = low[low >= 0], high[low >= 0]
        step, direction = np.nonzero(self._board.map.grid.neighbour_ids[low] == high[:, None])
        links: Ints = 6 * low[step] + direction
        return links
