"""All that the lab has learnt so far. Games are not stored, but played again from their seeds."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from dampfross.engine.files import game_text
from dampfross.engine.game import GameRecord
from dampfross.engine.lab.chunks import Chunk
from dampfross.engine.lab.experiment import Experiment, Variant
from dampfross.engine.lab.measures import measures_of
from dampfross.engine.lab.observer import KEPT, Failure, Sample
from dampfross.engine.lab.table import GameTable
from dampfross.engine.lab.tally import PairedTally, Tally
from dampfross.engine.messages import Message


class GameRef(NamedTuple):
    """One of an experiment's games."""

    number: int
    variant: int = 0


class VariantTally(Tally):
    """Also counts what happened on each link, and the games that did not finish."""

    def __init__(self, variant: Variant, experiment: Experiment) -> None:
        super().__init__(measures_of(variant.board, experiment.bots), len(experiment.bots))
        self.name, self.board = variant
        self.track = np.zeros(6 * len(self.board.hexes), np.int64)
        """By link: in how many games it was built."""
        self.trains = self.track.copy()
        self.causes: Counter[str] = Counter()
        """How many games did not finish, by the code of the cause."""
        self.failures: list[Failure] = []
        """The first few of each cause."""

    def add_sample(self, sample: Sample) -> None:
        self.add(sample.amounts, sample.bases)
        for total, (links, counts) in (self.track, sample.track), (self.trains, sample.trains):
            total[links] += counts
        for failure in sample.failures:
            self.causes[failure.why.code] += 1
            if self.causes[failure.why.code] <= KEPT:
                self.failures.append(failure)


class Results:
    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.tallies = [VariantTally(it, experiment) for it in experiment.variants]
        self.pairings = [PairedTally(self.tallies[0], it) for it in self.tallies[1:]]
        """Each later variant with the first."""
        self.table = GameTable(len(experiment.bots))
        self.seconds = 0.0
        self.given_up: Message | None = None
        """Why the lab could not go on."""

    @property
    def games(self) -> int:
        """How many of each variant have been played."""
        return self.tallies[0].games

    @property
    def complete(self) -> bool:
        return self.games == self.experiment.games

    @property
    def risks(self) -> tuple[float, float]:
        """The significance levels: for the main questions, and for the rest.

        Whoever watches the figures and stops on seeing something tests many times over, so
        incomplete results get stricter levels.
        """
        return (0.04, 0.01) if self.complete else (0.004, 0.001)

    def add(self, chunk: Chunk) -> None:
        first, *others = chunk.samples
        for tally, sample in zip(self.tallies, chunk.samples, strict=True):
            tally.add_sample(sample)
        for pairing, other in zip(self.pairings, others, strict=True):
            pairing.add((first.amounts, first.bases), (other.amounts, other.bases))
        self.table.add(
            [number, self.experiment.seed_of(number), tally.name, *sample.rows[row]]
            for row, number in enumerate(chunk.numbers)
            for tally, sample in zip(self.tallies, chunk.samples, strict=True)
        )

    def kept(self, game: GameRef) -> GameRecord | None:
        """An unfinished game as it was played, since a failing bot may not fail that way again."""
        tally = self.tallies[game.variant]
        for failure in tally.failures:
            if failure.number == game.number and failure.players:
                board = tally.board
                return GameRecord(board.map, board.rules, failure.players, moves=failure.moves)
        return None

    def file_name(self, game: GameRef) -> str:
        variant = f"-{game.variant + 1}" if self.pairings else ""
        return f"lab-{self.experiment.seed}-game-{game.number}{variant}.yaml"


def wanted_games(results: Results, games: Iterable[GameRef]) -> dict[GameRef, GameRecord | None]:
    """With the records of those that were kept."""
    return {game: results.kept(game) for game in games}


def game_record(experiment: Experiment, game: GameRef, kept: GameRecord | None) -> GameRecord:
    return kept or experiment.game(*game).record()


def game_files(
    experiment: Experiment, wanted: Mapping[GameRef, GameRecord | None]
) -> dict[GameRef, str]:
    """The text of each game's file."""
    return {game: game_text(game_record(experiment, game, kept)) for game, kept in wanted.items()}
