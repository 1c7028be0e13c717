"""How each later variant differs from the first, on the same seeds."""

import math
from typing import NamedTuple

from dampfross.engine.lab.measures import SPREAD, WINS, Kind, Measure
from dampfross.engine.lab.results import Results
from dampfross.engine.lab.statistics import Mean, borne_out, doubt_either_way

_MAIN = {*WINS, *SPREAD, Kind.UNFINISHED, Kind.LEADER, Kind.NO_TRAIN, Kind.ONE_TRAIN}


class Difference(NamedTuple):
    variant: int
    measure: Measure
    estimate: Mean
    clear: bool
    """Whether it stands out from chance, given how many things were compared."""

    @property
    def main(self) -> bool:
        return self.measure.kind in _MAIN


def differences(results: Results) -> list[Difference]:
    """The main ones come first."""
    # A bot that has all seats wins all games.
    idle = Kind.BOT if len(results.tallies[0].measures(Kind.BOT)) == 1 else None
    everything = [
        Difference(variant, measure, estimate, False)
        for variant, pairing in enumerate(results.pairings, 1)
        for measure in pairing.columns
        if measure.kind is not idle and not math.isnan((estimate := pairing[measure]).value)
    ]
    judged = []
    for main, risk in zip((True, False), results.risks, strict=True):
        family = [it for it in everything if it.main is main]
        verdicts = borne_out([doubt_either_way(it.estimate, 0) for it in family], risk)
        judged += [it._replace(clear=clear) for it, clear in zip(family, verdicts, strict=True)]
    return judged
