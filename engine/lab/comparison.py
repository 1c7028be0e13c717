"""How each later variant differs from the first on the same seeds, in figures and sentences."""

import math
from dataclasses import replace
from typing import NamedTuple

from dampfross.engine.lab.measures import HISTOGRAMS, OF_TEMPERAMENTS, WINS, Flow, Kind, Measure
from dampfross.engine.lab.results import Results, VariantTally
from dampfross.engine.lab.starts import unfairness
from dampfross.engine.lab.statistics import Estimate, Mean, holm, two_sided_p_value
from dampfross.engine.lab.wording import change, subject, value_of
from dampfross.engine.messages import Message, percent, tr

_MAIN = {*WINS, *HISTOGRAMS, Kind.UNFINISHED, Kind.LEADER, Kind.NO_TRAIN, Kind.ONE_TRAIN}
_MAIN |= {Kind.LEAD_CHANGES, Kind.DECIDED, Kind.SKILL}
_PAID = {Flow.FARES_OUT, Flow.FEES_OUT, Flow.TRACK, Flow.FERRIES, Flow.CROSSINGS, Flow.TOLLS}
_PAID |= {Flow.ENTRY_FEES}


class Difference(NamedTuple):
    variant: int
    measure: Measure
    estimate: Mean
    clear: bool
    """Whether it is significant after correcting for multiple comparisons."""

    @property
    def main(self) -> bool:
        return self.measure.kind in _MAIN


def differences(results: Results) -> list[Difference]:
    """The main ones come first."""
    # A bot that has all seats wins all games. Temperaments would be many tests of few games each.
    one_bot = len(results.tallies[0].measures(Kind.BOT)) == 1
    idle = {*OF_TEMPERAMENTS, *[Kind.BOT] * one_bot}
    everything = [
        Difference(variant, measure, estimate, False)
        for variant, pairing in enumerate(results.pairings, 1)
        for measure in pairing.columns
        if measure.kind not in idle and not math.isnan((estimate := pairing[measure]).value)
    ]
    judged = []
    for main, alpha in zip((True, False), results.risks, strict=True):
        family = [it for it in everything if it.main is main]
        verdicts = holm([two_sided_p_value(it.estimate, 0) for it in family], alpha)
        judged += [it._replace(clear=clear) for it, clear in zip(family, verdicts, strict=True)]
    return judged


def on_the_starts(results: Results, variant: int) -> Message | None:
    """Whether a variant's starts are fairer than the first's, also if they are other cities.

    They are if all their intervals lie nearer to the fair share than that of the first's worst.
    None if the starts were not dealt, or if neither has several.
    """
    fair = 1 / len(results.experiment.bots)
    before, after = (_start_rates(results.tallies[it]) for it in (0, variant))
    if not (results.experiment.deal_starts and before and after and len(before + after) > 2):
        return None

    def fairer(one: list[Estimate], other: list[Estimate]) -> bool:
        at_most = max(max(it.high - fair, fair - it.low) for it in one)
        return at_most < max(max(it.low - fair, fair - it.high) for it in other)

    words = {"name": results.tallies[variant].name, "before": _span(before), "after": _span(after)}
    if fairer(after, before):
        return Message(
            "fairer-starts",
            "With “{name}”, the starts are fairer: they win {after} instead of {before}.",
            **words,
        )
    if fairer(before, after):
        return Message(
            "less-fair-starts",
            "With “{name}”, the starts are less fair: they win {after} instead of {before}.",
            **words,
        )
    if looks_fairer(results, variant):
        return Message(
            "as-fair-starts",
            "With “{name}”, the starts look fairer, but it may be chance: they win {after} "
            "instead of {before}.",
            **words,
        )
    return Message(
        "as-fair-starts",
        "With “{name}”, the starts look no fairer: they win {after} instead of {before}.",
        **words,
    )


def looks_fairer(results: Results, variant: int) -> bool:
    """Than the first variant's starts, whether or not chance could explain it."""
    return unfairness(results.tallies[variant]) < unfairness(results.tallies[0])


def as_close(margin: Difference, results: Results) -> Message:
    return Message(
        "as-close",
        "With “{name}”, games are not clearly closer or less close: the winner leads by {after} "
        "instead of {before}, a change of {change}.",
        **in_figures(margin, results),
    )


def changed(difference: Difference, results: Results) -> Message:
    measure, words = difference.measure, in_figures(difference, results)
    rises = _sign(measure) * difference.estimate.value > 0
    if measure.kind is Kind.RUNS and rises:
        return Message(
            "longer",
            "With “{name}”, the game is longer: {after} runs instead of {before}, a change of "
            "{change}.",
            **words,
        )
    if measure.kind is Kind.RUNS:
        return Message(
            "shorter",
            "With “{name}”, the game is shorter: {after} runs instead of {before}, a change of "
            "{change}.",
            **words,
        )
    if measure.kind is Kind.MARGIN and rises:
        return Message(
            "rises",
            "With “{name}”, games are less close: the winner leads by {after} instead of "
            "{before}, a change of {change}.",
            **words,
        )
    if measure.kind is Kind.MARGIN:
        return Message(
            "falls",
            "With “{name}”, games are closer: the winner leads by {after} instead of {before}, a "
            "change of {change}.",
            **words,
        )
    if rises:
        return Message(
            "rises",
            "With “{name}”, {what} rises from {before} to {after}, a change of {change}.",
            **words,
        )
    return Message(
        "falls",
        "With “{name}”, {what} falls from {before} to {after}, a change of {change}.",
        **words,
    )


def in_figures(difference: Difference, results: Results) -> dict[str, str]:
    measure, second = difference.measure, results.tallies[difference.variant]
    sign, estimate = _sign(measure), difference.estimate
    low, high = sorted((sign * estimate.low, sign * estimate.high))
    return {
        "name": second.name,
        "what": subject(measure),
        "before": value_of(measure.kind, sign * results.tallies[0][measure].value),
        "after": value_of(measure.kind, sign * second[measure].value),
        "change": change(
            measure.kind, replace(estimate, value=sign * estimate.value, low=low, high=high)
        ),
    }


def _sign(measure: Measure) -> int:
    """The figures count what is paid as negative, but a sentence says that payments rise."""
    is_money = measure.kind in (Kind.MONEY, Kind.WINNERS_MONEY)
    return -1 if is_money and measure.name in _PAID else 1


def _start_rates(tally: VariantTally) -> list[Estimate]:
    """Empty while one of them has not been dealt."""
    rates = [tally[it] for it in tally.measures(Kind.START)]
    return rates if all(it.games for it in rates) else []


def _span(rates: list[Estimate]) -> str:
    low, high = (percent(pick(it.value for it in rates)) for pick in (min, max))
    return low if low == high else tr("{low} to {high}", low=low, high=high)
