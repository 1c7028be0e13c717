"""The hypotheses that are tested on one variant, and a sentence for each."""

from collections.abc import Iterator
from typing import NamedTuple

from dampfross.engine.game import Ending
from dampfross.engine.lab.measures import Kind, Measure, start_by_temperament
from dampfross.engine.lab.statistics import two_sided_p_value
from dampfross.engine.lab.tally import Tally
from dampfross.engine.lab.temperaments import dependence, on_both_sides, title_of
from dampfross.engine.lab.wording import figure
from dampfross.engine.map import Map
from dampfross.engine.messages import Message, percent

_TOO_OFTEN = {
    Kind.NO_TRAIN: 0.1,
    Kind.ONE_TRAIN: 0.33,
    Kind.ENDING: 0.02,
    Kind.CITY_NEVER: 0.1,
    Kind.CITY_LATE: 0.75,
}
_TOO_SELDOM = {Kind.FERRY_BOUGHT: 0.1, Kind.CROSSING_USED: 0.1, Kind.SPECIAL: 0.05}
_DEAD_ENDS = Ending.NO_TRAINS, Ending.NO_RUN


class Hypothesis(NamedTuple):
    """That a figure lies above a threshold, or below it."""

    measure: Measure
    threshold: float
    above: bool
    p_value: float
    temperaments: tuple[str, str] | None = None
    """Or else that it lies above it for the first of these, and below it for the second."""


def fairness_tests(tally: Tally, starts_dealt: bool) -> list[Hypothesis]:
    """Where bots choose their starts, a start's win rate says as much about who chose it."""
    kinds = [Kind.SEAT, Kind.BOT, *[Kind.START] * starts_dealt]
    measures = [it for it in tally.measures(*kinds) if tally[it].low < tally[it].high]
    if tally.players == 2:  # One seat's luck is the other's.
        measures = [it for it in measures if it.kind is not Kind.SEAT or it.name == "1"]
    tests = []
    for measure in measures:
        test = _two_sided(tally, measure, 1 / tally.players)
        if measure.kind is Kind.START and not tally.like_bots:
            if found := dependence(tally, measure.name):
                tests.append(Hypothesis(measure, test.threshold, True, found[0], found[1:]))
            # It takes less proof to withhold “too strong” than to make a finding of its own.
            if sides := on_both_sides(tally, measure.name):
                test = test._replace(above=True, temperaments=sides)
        tests.append(test)
    return tests


def board_tests(tally: Tally, map: Map) -> Iterator[Hypothesis]:
    # Halfway between a fair share and certainty, the runs decide little.
    thresholds = {**_TOO_OFTEN, **_TOO_SELDOM, Kind.LEADER: (1 + 1 / tally.players) / 2}
    numbered = {city.name for city in map.numbered_cities}
    for measure in tally.measures(*thresholds):
        kind, name = measure
        if kind is Kind.ENDING and name not in _DEAD_ENDS:
            continue
        if kind in (Kind.CITY_LATE, Kind.CITY_NEVER) and name not in numbered:
            continue
        above = kind not in _TOO_SELDOM
        threshold = thresholds[kind]
        yield Hypothesis(measure, threshold, above, tally[measure].p_value(threshold, above))
    for measure in tally.measures(Kind.FERRY_GAIN, Kind.CROSSING_GAIN):
        yield _two_sided(tally, measure, 0)


def _two_sided(tally: Tally, measure: Measure, threshold: float) -> Hypothesis:
    estimate = tally[measure]
    return Hypothesis(
        measure, threshold, estimate.value > threshold, two_sided_p_value(estimate, threshold)
    )


def sentence(hypothesis: Hypothesis, tally: Tally) -> Message:
    kind, name = hypothesis.measure
    words = {"name": name, "figure": figure(kind, tally[hypothesis.measure])}
    fair = percent(1 / tally.players)
    match kind:
        case Kind.SEAT if tally.like_bots:
            return Message(
                "unfair-seat",
                "Among these bots, seat {name} wins {figure}; fair is {fair}.",
                fair=fair,
                **words,
            )
        case Kind.SEAT:
            return Message(
                "unfair-seat", "Seat {name} wins {figure}; fair is {fair}.", fair=fair, **words
            )
        case Kind.START if hypothesis.temperaments:
            high, low = hypothesis.temperaments
            return Message(
                "start-depends",
                "{name} depends on how it is played. Starting there, the temperament “{one}” wins "
                "{high} and “{other}” wins {low}; fair is {fair}.",
                name=name,
                one=title_of(high),
                other=title_of(low),
                high=figure(kind, tally[start_by_temperament(name, high)]),
                low=figure(kind, tally[start_by_temperament(name, low)]),
                fair=fair,
            )
        case Kind.START if tally.like_bots:
            return Message(
                "unfair-start",
                "Among these bots, starting in {name} wins {figure}; fair is {fair}.",
                fair=fair,
                **words,
            )
        case Kind.START if hypothesis.above:
            return Message(
                "unfair-start",
                "{name} is too strong. Starting there wins {figure}; fair is {fair}.",
                fair=fair,
                **words,
            )
        case Kind.START:
            return Message(
                "unfair-start",
                "{name} is too weak. Starting there wins {figure}; fair is {fair}.",
                fair=fair,
                **words,
            )
        case Kind.BOT:
            return Message(
                "uneven-bot", "The bot {name} wins {figure}; even is {fair}.", fair=fair, **words
            )
        case Kind.LEADER:
            return Message(
                "early-leader",
                "The leader after building wins {figure}, so the runs seldom turn the game.",
                **words,
            )
        case Kind.NO_TRAIN:
            return Message("empty-runs", "Nobody enters {figure} of the runs.", **words)
        case Kind.ONE_TRAIN:
            return Message("lone-runs", "{figure} of the runs have one train and no race.", **words)
        case Kind.ENDING if name == Ending.NO_TRAINS:
            return Message(
                "dead-end", "{figure} of the games end because nobody runs any more.", **words
            )
        case Kind.ENDING:
            return Message(
                "dead-end", "{figure} of the games end because no run is possible.", **words
            )
        case Kind.SPECIAL:
            return Message(
                "rare-special-run",
                "The special run {name} comes up in only {figure} of the games.",
                **words,
            )
        case Kind.CITY_NEVER:
            return Message(
                "unlinked-city", "{name} is never linked in {figure} of the games.", **words
            )
        case Kind.CITY_LATE:
            return Message("late-city", "{name} is linked late in {figure} of the games.", **words)
        case Kind.FERRY_BOUGHT if not tally[hypothesis.measure].value:
            return Message("unsold-ferry", "Nobody ever bought the ferry {name}.", name=name)
        case Kind.FERRY_BOUGHT:
            return Message(
                "unsold-ferry", "The ferry {name} is bought in only {figure} of the games.", **words
            )
        case Kind.CROSSING_USED:
            return Message(
                "unused-crossing", "{name} is built or used in only {figure} of the games.", **words
            )
        case Kind.CROSSING_GAIN if hypothesis.above:
            return Message(
                "crossing-pays", "{name} earns its builder {figure} more than its points.", **words
            )
        case Kind.CROSSING_GAIN:
            return Message(
                "crossing-loses",
                "Fares and bonus do not make up for the points that {name} takes: they leave its "
                "builder at {figure}.",
                **words,
            )
    if hypothesis.above:
        return Message(
            "ferry-pays", "The ferry {name} earns its owner {figure} more than it costs.", **words
        )
    return Message(
        "ferry-loses",
        "The ferry {name} does not pay for itself: fares and bonus leave its owner at {figure}.",
        **words,
    )
