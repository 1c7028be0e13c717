"""Figures and measures in words."""

import math
from dataclasses import replace

from dampfross.engine.bots import bot_label
from dampfross.engine.game import Ending
from dampfross.engine.lab.measures import MEANS, OF_TEMPERAMENTS, PAYMENT, Flow, Kind, Measure
from dampfross.engine.lab.results import ComparedResults, Results
from dampfross.engine.lab.statistics import Estimate
from dampfross.engine.lab.temperaments import title_of
from dampfross.engine.messages import UNKNOWN, number, percent, tr, trn
from dampfross.engine.rules.payments import payment_title


def value_of(kind: Kind, value: float) -> str:
    return number(value, _mean_digits(kind)) if kind in MEANS else percent(value)


def _mean_digits(kind: Kind) -> int:
    return 2 if kind is Kind.WINNERS_MULTIPLE else 1


def figure(kind: Kind, estimate: Estimate) -> str:
    """Such as “34% (31 to 37)”. A share gets a decimal only if its interval is that narrow."""
    if kind in MEANS:
        digits = _mean_digits(kind) if abs(estimate.value) < 50 else 0
        return _with_interval(number(estimate.value, digits), estimate, 1, digits)
    digits = _digits(estimate)
    if estimate.value in (0, 1):
        # Rounded outwards, so that “never” is not taken for certain.
        low, high = math.floor(100 * estimate.low) / 100, math.ceil(100 * estimate.high) / 100
        estimate, digits = replace(estimate, low=low, high=high), 0
    return _with_interval(percent(estimate.value, digits), estimate, 100, digits)


def change(kind: Kind, difference: Estimate) -> str:
    """Such as “+5 percentage points (+2 to +8)”."""
    if kind in MEANS:
        digits = _mean_digits(kind)
        return _with_interval(number(difference.value, digits, True), difference, 1, digits, True)
    digits = _digits(difference)
    n = number(100 * difference.value, digits, True)
    is_one = n[1:] == "1"
    points = tr("{n} percentage point", n=n) if is_one else tr("{n} percentage points", n=n)
    return _with_interval(points, difference, 100, digits, True)


def _digits(estimate: Estimate) -> int:
    return int(0 < estimate.high - estimate.low < 0.02)


def _with_interval(
    value: str, estimate: Estimate, scale: int, digits: int, signed: bool = False
) -> str:
    if math.isnan(estimate.value):
        return UNKNOWN
    if not estimate.low < estimate.high:
        return value
    low, high = (number(scale * it, digits, signed) for it in (estimate.low, estimate.high))
    return tr("{value} ({low} to {high})", value=value, low=low, high=high)


def circumstances(results: Results) -> str:
    """What every report begins with: games, bots and seed."""
    if isinstance(results, ComparedResults):
        return tr(
            "{later} Compared with “{name}”: {earlier}",
            later=circumstances(results.own),
            name=results.tallies[0].name,
            earlier=circumstances(results.earlier),
        )
    experiment = results.experiment
    labels = [bot_label(bot) for bot in experiment.bots]
    if results.complete:
        games = trn("{n} game", "{n} games", results.games)
    else:
        games = tr("{played} of {wanted} games", played=results.games, wanted=experiment.games)
    return tr(
        "{games} by {bots}; seed {seed}; {starts}.",
        games=tr("{games} each", games=games) if results.pairings else games,
        bots=[f"{labels.count(it)} × {it}" for it in dict.fromkeys(labels)],
        seed=experiment.seed,
        starts=tr("start cities dealt by lot")
        if experiment.deal_starts
        else tr("start cities chosen by the bots"),
    )


def how_to_read(results: Results) -> str:
    words = tr("In brackets is the 95% interval: the range that the games leave open.")
    if not results.pairings:
        return words
    return tr(
        "{intervals} Differences are from “{name}”, and are called clear only if they stand out "
        "among all that were compared.",
        intervals=words,
        name=results.tallies[0].name,
    )


def label(measure: Measure) -> str:
    """For a row under a heading that says what is measured."""
    kind, name = measure
    if kind is Kind.SEAT:
        return tr("Seat {n}", n=name)
    if kind in OF_TEMPERAMENTS:
        return title_of(name.rpartition("/")[2])
    if kind in (Kind.MONEY, Kind.WINNERS_MONEY):
        if name.startswith(PAYMENT):
            return str(payment_title(name.removeprefix(PAYMENT)))
        return {
            Flow.PRIZES: tr("Prizes"),
            Flow.BONUSES: tr("City bonuses"),
            Flow.FARES_IN: tr("Fares received"),
            Flow.FEES_IN: tr("Fees received"),
            Flow.FARES_OUT: tr("Fares paid"),
            Flow.FEES_OUT: tr("Fees paid"),
            Flow.TRACK: tr("Track after runs"),
            Flow.FERRIES: tr("Ferries bought"),
            Flow.STARTS: tr("Start bonuses"),
            Flow.CROSSINGS: tr("Crossings after runs"),
            Flow.TOLLS: tr("Tolls"),
            Flow.LATER_BONUSES: tr("Bonuses for later arrivals"),
            Flow.ENTRY_FEES: tr("Entry fees"),
        }[Flow(name)]
    if kind is Kind.ENDING:
        return {
            Ending.TARGET: tr("Target reached"),
            Ending.LAST_RUN: tr("Last run played"),
            Ending.NO_TRAINS: tr("Nobody runs any more"),
            Ending.NO_RUN: tr("No run is possible"),
        }[Ending(name)]
    unnamed = {
        Kind.UNFINISHED: tr("Unfinished games"),
        Kind.ROUNDS: tr("Building rounds"),
        Kind.RUNS: tr("Runs"),
        Kind.MARGIN: tr("Winner's margin"),
        Kind.LEADER: tr("Leader after building wins"),
        Kind.LEAD_CHANGES: tr("Lead changes"),
        Kind.DECIDED: tr("Runs until it is decided"),
        Kind.SKILL: tr("A weaker bot wins"),
        Kind.WINNERS_MULTIPLE: tr("Times the mean"),
        Kind.NO_TRAIN: tr("Runs without a train"),
        Kind.ONE_TRAIN: tr("Runs with only one train"),
        Kind.NO_RACE: tr("Runs without a race"),
        Kind.THIN_TURNS: tr("Turns of one link or none"),
        Kind.UNDRAWN: tr("Numbered cities in no run"),
    }
    return unnamed.get(kind, name)


def subject(measure: Measure) -> str:
    """For the middle of a sentence."""
    name, row = measure.name, label(measure)
    return {
        Kind.SEAT: tr("the win rate of seat {name}", name=name),
        Kind.START: tr("the win rate of a start in {name}", name=name),
        Kind.BOT: tr("the win rate of the bot {name}", name=name),
        Kind.UNFINISHED: tr("the share of unfinished games"),
        Kind.ROUNDS: tr("the number of building rounds"),
        Kind.RUNS: tr("the number of runs"),
        Kind.MARGIN: tr("the winner's margin"),
        Kind.LEADER: tr("the win rate of the leader after building"),
        Kind.LEAD_CHANGES: tr("the number of lead changes"),
        Kind.DECIDED: tr("the share of the runs until the winner leads for good"),
        Kind.SKILL: tr("the win rate of a weaker bot"),
        Kind.WINNERS_MULTIPLE: tr("the winner's cash as a multiple of the mean"),
        Kind.NO_TRAIN: tr("the share of runs without a train"),
        Kind.ONE_TRAIN: tr("the share of runs with only one train"),
        Kind.NO_RACE: tr("the share of runs without a race"),
        Kind.THIN_TURNS: tr("the share of turns with one link or none"),
        Kind.UNDRAWN: tr("the share of numbered cities in no run"),
        Kind.ENDING: tr("the share of games that end as “{row}”", row=row),
        Kind.SPECIAL: tr("the share of games with the special run {name}", name=name),
        Kind.MONEY: tr("a player's “{row}”", row=row),
        Kind.WINNERS_MONEY: tr("the winner's “{row}”", row=row),
        Kind.CITY_ROUND: tr("the round in which {name} is linked", name=name),
        Kind.CITY_LATE: tr("the share of games in which {name} is linked late", name=name),
        Kind.CITY_NEVER: tr("the share of games in which {name} is never linked", name=name),
        Kind.FERRY_BOUGHT: tr("the share of games in which {name} is bought", name=name),
        Kind.FERRY_TRAINS: tr("the number of trains on {name}", name=name),
        Kind.FERRY_GAIN: tr("what {name} earns its owner", name=name),
        Kind.CROSSING_USED: tr("the share of games in which {name} is built or used", name=name),
        Kind.CROSSING_TRAINS: tr("the number of trains on {name}", name=name),
        Kind.CROSSING_GAIN: tr("what {name} earns its owner", name=name),
        Kind.CROSSING_LOST: tr("the number of points lost on {name}", name=name),
    }[measure.kind]
