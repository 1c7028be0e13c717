"""What might be said of one variant, each with how far chance could explain it."""

from collections.abc import Iterator
from typing import NamedTuple

from dampfross.engine.game import Ending
from dampfross.engine.lab.measures import Kind, Measure
from dampfross.engine.lab.statistics import doubt_either_way
from dampfross.engine.lab.tally import Tally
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
_TOO_SELDOM = {Kind.FERRY_BOUGHT: 0.1, Kind.SPECIAL: 0.05}
_DEAD_ENDS = Ending.NO_TRAINS, Ending.NO_RUN


class Claim(NamedTuple):
    """That a figure lies above a bar, or below it."""

    measure: Measure
    bar: float
    above: bool
    doubt: float


def fairness_claims(tally: Tally, starts_dealt: bool) -> list[Claim]:
    """Where bots choose their starts, a start's win rate says as much about who chose it."""
    kinds = [Kind.SEAT, Kind.BOT, *[Kind.START] * starts_dealt]
    measures = [it for it in tally.measures(*kinds) if tally[it].low < tally[it].high]
    if tally.players == 2:  # One seat's luck is the other's.
        measures = [it for it in measures if it.kind is not Kind.SEAT or it.name == "1"]
    return [_either_way(tally, it, 1 / tally.players) for it in measures]


def other_claims(tally: Tally, map: Map) -> Iterator[Claim]:
    # Halfway between a fair share and certainty, the runs decide little.
    bars = {**_TOO_OFTEN, **_TOO_SELDOM, Kind.LEADER: (1 + 1 / tally.players) / 2}
    numbered = {city.name for city in map.numbered_cities}
    for measure in tally.measures(*bars):
        kind, name = measure
        if kind is Kind.ENDING and name not in _DEAD_ENDS:
            continue
        if kind in (Kind.CITY_LATE, Kind.CITY_NEVER) and name not in numbered:
            continue
        above = kind not in _TOO_SELDOM
        yield Claim(measure, bars[kind], above, tally[measure].doubt(bars[kind], above))
    for measure in tally.measures(Kind.FERRY_GAIN):
        yield _either_way(tally, measure, 0)


def _either_way(tally: Tally, measure: Measure, bar: float) -> Claim:
    estimate = tally[measure]
    return Claim(measure, bar, estimate.value > bar, doubt_either_way(estimate, bar))


def sentence(claim: Claim, tally: Tally) -> Message:
    kind, name = claim.measure
    words = {"name": name, "figure": figure(kind, tally[claim.measure])}
    fair = percent(1 / tally.players)
    match kind:
        case Kind.SEAT:
            return Message(
                "unfair-seat", "Seat {name} wins {figure}; fair is {fair}.", fair=fair, **words
            )
        case Kind.START if claim.above:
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
        case Kind.FERRY_BOUGHT if not tally[claim.measure].value:
            return Message("unsold-ferry", "Nobody ever bought the ferry {name}.", name=name)
        case Kind.FERRY_BOUGHT:
            return Message(
                "unsold-ferry", "The ferry {name} is bought in only {figure} of the games.", **words
            )
    if claim.above:
        return Message(
            "ferry-pays",
            "The ferry {name} earns its owner {figure} more than it costs.",
            **words,
        )
    return Message(
        "ferry-loses",
        "The ferry {name} does not pay for itself: fares and bonus leave its owner at {figure}.",
        **words,
    )
