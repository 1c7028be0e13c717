"""What a designer could do about a finding, with the map and the rules as they are."""

from collections.abc import Sequence

from dampfross.engine.lab.analysis import Finding, Topic
from dampfross.engine.lab.comparison import differences
from dampfross.engine.lab.measures import Kind
from dampfross.engine.lab.results import Results, VariantTally
from dampfross.engine.lab.rule_effects import effect_of
from dampfross.engine.lab.starts import other_starts, win_rates
from dampfross.engine.map import City, Map
from dampfross.engine.map.kinds.special_runs import rolls_of
from dampfross.engine.messages import tr
from dampfross.engine.rules import Rules

_SLIGHT = 0.2
"""Of the fair share. The shipped boards' starts stray about so far from it."""
_SHORTEST_FERRY = 2


def advice_on(found: Sequence[Finding], results: Results) -> list[str]:
    """One for each finding. It is empty if there is none, or if it has been given already."""
    if results.experiment.grievance:
        differing = differences(results)
        return [
            str(effect_of(it.variant, differing, results)) if it.measure else "" for it in found
        ]
    given: list[str] = []
    for finding in found:
        # What only the first of several variants suffers from is no longer the designer's worry.
        is_past = finding.variant == 0 and results.pairings
        advice = "" if is_past else _advice(finding, results.tallies[finding.variant])
        given.append("" if advice in given else advice)
    return given


def _advice(finding: Finding, tally: VariantTally) -> str:
    if not finding.measure:
        return ""
    (kind, name), board = finding.measure, tally.board
    if kind in (Kind.START, Kind.SEAT) and tally.like_bots:
        return ""
    if finding.message.code == "as-fair-starts":
        return tr("A comparison with more games will tell.")
    if finding.message.code == "start-depends":
        return tr("It rewards the right plan. Try it at a table before you change it.")
    if finding.topic not in (Topic.FAIRNESS, Topic.BOARD):
        return ""
    match kind:
        case Kind.START | Kind.SEAT if _is_slight(tally[finding.measure].value * tally.players):
            return tr("That is near enough to fair for most tables.")
        case Kind.START:
            return (_strong_start if finding.above else _weak_start)(_city(board.map, name), tally)
        case Kind.SEAT if not board.rules.build.rotate_first:
            return tr("Seat 1 builds first in every round. A house rule lets that go round.")
        case Kind.SEAT:
            return tr("Draw the seats by lot, or play one game from each.")
        case Kind.LEADER:
            return _early_leader(board.rules)
        case Kind.NO_TRAIN | Kind.ONE_TRAIN | Kind.ENDING if board.rules.runs.fare:
            return tr("Few can afford these runs. Open more ways, or lower the fare in the rules.")
        case Kind.NO_TRAIN | Kind.ONE_TRAIN | Kind.ENDING:
            return tr("Open more ways between the cities.")
        case Kind.CITY_LATE:
            return tr(
                "Late means in the last fifth of the building rounds, or after. Some city must "
                "be last, so change it only if the wait is dull."
            )
        case Kind.CITY_NEVER if len(_city(board.map, name).numbers) > 1:
            return tr("Ease the way there, or move some of its key numbers to another city.")
        case Kind.CITY_NEVER:
            return tr("Ease the way there.")
        case Kind.SPECIAL if _has_rolls_to_spare(board.map, name):
            return tr("Give it more throws in the table, or a place that is easier to reach.")
        case Kind.SPECIAL:
            return tr("Give it a place that is easier to reach.")
        case Kind.FERRY_BOUGHT:
            return _unsold_ferry(name, tally)
        case Kind.CROSSING_USED if any(it.points for it in board.map.crossings if it.name == name):
            return tr("Let it take fewer points, or put it where it saves a longer way round.")
        case Kind.CROSSING_USED:
            return tr("Put it where it saves a longer way round, or lower its toll.")
        case Kind.CROSSING_GAIN if finding.above:
            return tr("If that is too much for the first to get there, lower its fare.")
    return ""


def _is_slight(share_of_fair: float) -> bool:
    return abs(share_of_fair - 1) <= _SLIGHT


def _city(map: Map, name: str) -> City:
    return next(it for it in map.cities if it.name == name)


def _strong_start(start: City, tally: VariantTally) -> str:
    rates = win_rates(tally)
    if len(start.numbers) > 1:
        weakest = min(rates, key=rates.__getitem__)
        return tr("Move one of its key numbers to {city}, the weakest start.", city=weakest)
    if other_starts(tally.board.map):
        return tr("Choose another start in its place.")
    return tr("Make the ways out of it dearer, with mountains or a river.")


def _weak_start(start: City, tally: VariantTally) -> str:
    """Of the cities with a number to spare, a start that wins too often gives first."""
    map, rates, fair = tally.board.map, win_rates(tally), 1 / tally.players
    donors = [it for it in map.cities if len(it.numbers) > 1 and rates.get(it.name, fair) >= fair]
    if donors:
        donor = max(donors, key=lambda it: (rates.get(it.name, 0), len(it.numbers)))
        return tr("Give it one of the key numbers of {city}.", city=donor.name)
    if other_starts(map):
        return tr("Choose another start in its place.")
    return tr("Move it nearer to the other cities.")


def _early_leader(rules: Rules) -> str:
    if rules.end.runs:
        return tr("A game of more runs gives them more weight.")
    if rules.money.city_bonus:
        return tr("A higher target or a lower city bonus gives the runs more weight.")
    return tr("A higher target gives the runs more weight.")


def _has_rolls_to_spare(map: Map, name: str) -> bool:
    runs = map.special_runs
    assert runs
    return any(len(rolls_of(it, runs.dice)) > 1 for it in runs.table if it.name != name)


def _unsold_ferry(name: str, tally: VariantTally) -> str:
    board = tally.board
    ferry = board.ferry_named(name)
    assert ferry
    abroad = board.survey.foreign[ferry.port] or board.survey.foreign[ferry.far_port]
    if abroad and not board.special_places:
        return tr("It leads abroad, and these rules have no special runs to go there.")
    if ferry.ferry.distance > _SHORTEST_FERRY:
        return tr("Try a shorter ferry, or one between busier places.")
    return tr("Try a ferry between busier places.")
