"""Whether a start's win rate depends on the temperament of its player."""

import math
from itertools import permutations

from dampfross.engine.bots.temperaments import TEMPERAMENTS, temperament_title
from dampfross.engine.lab.measures import WHOLE, Kind, Measure, start_by_temperament
from dampfross.engine.lab.tally import Tally


def title_of(temperament: str) -> str:
    """Saved results may name one that this version no longer has."""
    return temperament_title(temperament) if temperament in TEMPERAMENTS else temperament


def by_temperament(tally: Tally, start: str) -> dict[str, Measure]:
    """A start's win rates, for the temperaments that have begun there."""
    keys = (it.name for it in tally.measures(Kind.TEMPERAMENT))
    measures = {key: start_by_temperament(start, key) for key in keys}
    return {key: it for key, it in measures.items() if tally[it].games}


def on_both_sides(tally: Tally, start: str) -> tuple[str, str] | None:
    """A temperament whose whole interval lies above fair here, and one whose lies below."""
    rates = {key: tally[it] for key, it in by_temperament(tally, start).items()}
    if not rates:
        return None
    high = max(rates, key=lambda it: rates[it].low)
    low = min(rates, key=lambda it: rates[it].high)
    return (high, low) if rates[low].high < 1 / tally.players < rates[high].low else None


def dependence(tally: Tally, start: str) -> tuple[float, str, str] | None:
    """The p-value of the claim that one temperament wins above fair here and another below.

    Also those two. The gap between them must be wider here than at the other starts, or a
    temperament that simply plays better would make every start depend on it. All three tests
    must pass, so the largest p-value counts, and Bonferroni's correction pays for choosing the two.
    """
    measures, fair = by_temperament(tally, start), 1 / tally.players
    count, candidates = len(measures), []
    for high, low in permutations(measures, 2):
        p_value = max(
            count * tally[measures[high]].p_value(fair, above=True),
            count * tally[measures[low]].p_value(fair, above=False),
            count * (count - 1) * _interaction(tally, start, high, low),
        )
        candidates.append((min(p_value, 1), high, low))
    return min(candidates, default=None)


def _interaction(tally: Tally, start: str, high: str, low: str) -> float:
    """One-sided Wald test that the odds ratio of the two is greater here than elsewhere."""
    contrast = variance = 0.0
    for temperament, sign in (high, 1), (low, -1):
        here = tally.sums(start_by_temperament(start, temperament))
        anywhere = tally.sums(Measure(Kind.TEMPERAMENT, temperament))
        elsewhere = anywhere.y - here.y, anywhere.x - here.x
        for (won, played), side in ((here.y, here.x), sign), (elsewhere, -sign):
            # Haldane's half keeps the logarithm finite.
            wins, losses = (max(it, 0) / WHOLE + 0.5 for it in (won, played - won))
            contrast += side * math.log(wins / losses)
            variance += 1 / wins + 1 / losses
    return math.erfc(contrast / math.sqrt(2 * variance)) / 2
