"""Running sums over the games of one variant. They take the same room for any number of games."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from dampfross.engine.lab import statistics
from dampfross.engine.lab.measures import HISTOGRAMS, MEANS, WINS, Kind, Measure
from dampfross.engine.lab.observer import Floats
from dampfross.engine.lab.statistics import Estimate, Mean, Sums

_EXAMPLES = 15


class _Example(NamedTuple):
    value: float
    runs: float
    number: int


class Tally:
    """`tally[measure]` is that figure so far, with its interval."""

    def __init__(self, measures: Sequence[Measure], players: int) -> None:
        self.players = players
        self.games = 0
        self.columns = {measure: column for column, measure in enumerate(measures)}
        self.histograms: dict[Kind, Counter[int]] = {kind: Counter() for kind in HISTOGRAMS}
        """How often each length and each margin came up."""
        self._sums = np.zeros((len(Sums._fields), len(measures)))
        self._examples: dict[tuple[int, int], list[_Example]] = {}
        self._lacking = np.ones((2, len(measures)), bool)
        self._estimates: dict[Measure, Estimate] = {}

    def add(self, y: Floats, x: Floats) -> None:
        """The amounts and the bases of the next games: a row a game, and a column a measure."""
        self._sums += [it.sum(0) for it in (x > 0, y, x, y * y, x * y, x * x)]
        for kind, histogram in self.histograms.items():
            column = self.columns[Measure(kind)]
            histogram.update(y[x[:, column] > 0, column].astype(int).tolist())
        self._keep_examples(y, x)
        self.games += len(y)
        self._estimates.clear()

    def __getitem__(self, measure: Measure) -> Estimate:
        if measure not in self._estimates:
            self._estimates[measure] = self._estimate(measure)
        return self._estimates[measure]

    @property
    def finished(self) -> int:
        return int(self.sums(Measure(Kind.RUNS)).games)

    @property
    def like_bots(self) -> bool:
        """Whether most seats played alike in every game, so that the figures show their habits."""
        seats, styled = (
            sum(self.sums(it).x for it in self.measures(kind))
            for kind in (Kind.SEAT, Kind.TEMPERAMENT)
        )
        return styled < seats / 2

    def measures(self, *kinds: Kind) -> list[Measure]:
        return [it for it in self.columns if it.kind in kinds]

    def sums(self, measure: Measure) -> Sums:
        return Sums(*self._sums[:, self.columns[measure]].tolist())

    def typical(self, measure: Measure, present: bool = True) -> int | None:
        """The number of a game in which the amount was above zero, or was not.

        It is the middle one of the first few, by that amount and then by length.
        """
        examples = sorted(self._examples.get((present, self.columns[measure]), []))
        return examples[len(examples) // 2].number if examples else None

    def restore(self, measure: Measure, sums: Sums, typical: Mapping[bool, int]) -> None:
        """Put back what `sums` and `typical` gave."""
        self._sums[:, self.columns[measure]] = sums
        for present, number in typical.items():
            self._examples[present, self.columns[measure]] = [_Example(0, 0, number)]

    def limit_typical(self, numbers: Collection[int]) -> None:
        """Offer no other games as typical ones."""
        self._examples = {
            key: [it for it in examples if it.number in numbers]
            for key, examples in self._examples.items()
        }

    def _estimate(self, measure: Measure) -> Estimate:
        sums = self.sums(measure)
        if measure.kind in WINS:
            return statistics.win_rate(sums, measure.unit, self.players)
        if measure.kind in MEANS:
            return statistics.mean(sums)
        return statistics.share(sums, measure.unit)

    def _keep_examples(self, y: Floats, x: Floats) -> None:
        runs = y[:, self.columns[Measure(Kind.RUNS)]]
        fits = np.stack([y <= 0, y > 0]) & (x > 0)
        for present, column in np.argwhere(fits.any(1) & self._lacking).tolist():
            kept = self._examples.setdefault((present, column), [])
            rows = fits[present, :, column].nonzero()[0][: _EXAMPLES - len(kept)]
            values, numbers = y[rows, column] / x[rows, column], self.games + rows + 1
            kept += map(_Example, values.tolist(), runs[rows].tolist(), numbers.tolist())
            self._lacking[present, column] = len(kept) < _EXAMPLES


class PairedTally:
    """Two variants played on the same seeds. `pairing[measure]` is the second less the first.

    If nothing is added to it, the two count as independent samples.
    """

    def __init__(self, first: Tally, second: Tally) -> None:
        self.first, self.second = first, second
        shared = [it for it in first.columns if it in second.columns]
        self.columns = {measure: column for column, measure in enumerate(shared)}
        self._theirs = [[tally.columns[it] for it in shared] for tally in (first, second)]
        self.products = np.zeros((4, len(shared)))

    def add(self, first: tuple[Floats, Floats], second: tuple[Floats, Floats]) -> None:
        """What was added to each tally."""
        ones = [it[:, self._theirs[0]] for it in first]
        others = [it[:, self._theirs[1]] for it in second]
        self.products += [(one * other).sum(0) for one in ones for other in others]

    def __getitem__(self, measure: Measure) -> Mean:
        products = self.products[:, self.columns[measure]].tolist()
        sums = self.first.sums(measure), self.second.sums(measure)
        return statistics.difference(*sums, products, of_shares=measure.kind not in MEANS)
