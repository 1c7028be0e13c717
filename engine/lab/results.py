"""All that the lab has learnt so far. Games are not stored, but played again from their seeds."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from dampfross.engine.bots.temperaments import TEMPERAMENTS
from dampfross.engine.files import game_text
from dampfross.engine.game import GameRecord
from dampfross.engine.lab.chunks import Chunk
from dampfross.engine.lab.experiment import Experiment, Variant
from dampfross.engine.lab.measures import measures_of
from dampfross.engine.lab.observer import KEPT, Failure, Sample
from dampfross.engine.lab.table import GameTable
from dampfross.engine.lab.tally import PairedTally, Tally
from dampfross.engine.messages import DampfrossError, Message


class GameRef(NamedTuple):
    """One of an experiment's games."""

    number: int
    variant: int = 0


class VariantTally(Tally):
    """Also counts what happened on each link, and the games that did not finish."""

    def __init__(self, variant: Variant, bots: Sequence[str], temperaments: Iterable[str]) -> None:
        super().__init__(measures_of(variant.board, bots, temperaments), len(bots))
        self.name, self.board = variant
        self.track = np.zeros(6 * len(self.board.hexes), np.int64)
        """By link: in how many games it was built."""
        self.trains = self.track.copy()
        self.causes: Counter[str] = Counter()
        """How many games did not finish, by the code of the cause."""
        self.failures: list[Failure] = []
        """The first few of each cause."""
        self.records: dict[int, GameRecord] = {}
        """By number, the games that came with saved results."""

    def add_sample(self, sample: Sample) -> None:
        self.add(sample.amounts, sample.bases)
        for total, (links, counts) in (self.track, sample.track), (self.trains, sample.trains):
            total[links] += counts
        for failure in sample.failures:
            self.causes[failure.why.code] += 1
            if self.causes[failure.why.code] <= KEPT:
                self.failures.append(failure)


class Results:
    def __init__(
        self, experiment: Experiment, *, _temperaments: Collection[str] = TEMPERAMENTS
    ) -> None:
        self.experiment = experiment
        self.tallies = [
            VariantTally(it, experiment.bots, _temperaments) for it in experiment.variants
        ]
        self.pairings = [PairedTally(self.tallies[0], it) for it in self.tallies[1:]]
        """Each later variant with the first."""
        self.table = GameTable(len(experiment.bots))
        self.seconds = 0.0
        self.given_up: Message | None = None
        """Why the lab could not go on."""
        self.from_file = False
        """Then `table` is empty, and no game can be played again but those that were kept."""

    @property
    def own(self) -> "Results":
        """Without any earlier results that these are compared with."""
        return self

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
        """A game that may not go the same way again: an unfinished one, or one from a file."""
        tally = self.tallies[game.variant]
        for failure in tally.failures:
            if failure.number == game.number and failure.players:
                board = tally.board
                return GameRecord(board.map, board.rules, failure.players, moves=failure.moves)
        return tally.records.get(game.number)

    def file_name(self, game: GameRef) -> str:
        variant = f"-{game.variant + 1}" if self.pairings else ""
        return f"lab-{self.experiment.seed}-game-{game.number}{variant}.yaml"


class ComparedResults(Results):
    """The last variant of earlier results, and after it all of later ones, which may still grow.

    They may differ in seed, bots and number of games, so they count as independent samples.
    """

    def __init__(self, earlier: Results, name: str, later: Results) -> None:
        self.earlier, self._later = earlier, later
        self.experiment = compared_experiment(earlier, name, later.experiment)
        first = copy(earlier.tallies[-1])
        first.name = name
        first.limit_typical(first.records)
        self.tallies = [first, *later.tallies]
        self.pairings = [PairedTally(first, it) for it in later.tallies]

    def __getattr__(self, name: str) -> Any:
        """The table, the time and the like are the later results'."""
        return getattr(vars(self).get("_later"), name)

    @property
    def own(self) -> Results:
        return self._later

    @property
    def games(self) -> int:
        return self._later.games

    @property
    def risks(self) -> tuple[float, float]:
        return min(self.earlier.risks, self._later.risks)

    def file_name(self, game: GameRef) -> str:
        if game.variant:
            return self._later.file_name(GameRef(game.number, game.variant - 1))
        return f"lab-{self.earlier.experiment.seed}-game-{game.number}-earlier.yaml"


def compare_results(earlier: Results, later: Results, name: str) -> Results:
    """Results in which the last variant of `earlier`, called `name`, comes before those of `later`.

    Raises `DampfrossError` if they differ in the number of players, or in dealing the starts.
    """
    return ComparedResults(earlier.own, name, later.own)


def compared_experiment(earlier: Results, name: str, later: Experiment) -> Experiment:
    """`later` with the earlier variant in front. Raises `DampfrossError` if that makes no sense."""
    before = earlier.experiment
    if len(before.bots) != len(later.bots):
        why = Message(
            "not-comparable",
            "“{name}” has games of {earlier} players, and these have {later}.",
            name=name,
            earlier=len(before.bots),
            later=len(later.bots),
        )
    elif before.deal_starts != later.deal_starts:
        why = Message(
            "not-comparable",
            "To compare with “{name}”, the start cities must be dealt in both or in neither.",
            name=name,
        )
    elif later.grievance:
        why = Message("not-comparable", "The gallery cannot be compared with earlier results.")
    else:
        return replace(later, variants=[Variant(name, before.variants[-1].board), *later.variants])
    raise DampfrossError(why)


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


def game_records(
    experiment: Experiment, wanted: Mapping[GameRef, GameRecord | None]
) -> dict[GameRef, GameRecord]:
    return {game: game_record(experiment, game, kept) for game, kept in wanted.items()}
