"""What a designer could do about a finding."""

from collections.abc import Sequence

from dampfross.engine.lab.analysis import Finding, Topic
from dampfross.engine.lab.measures import Kind
from dampfross.engine.lab.results import Results, VariantTally
from dampfross.engine.messages import tr

_SLIGHT = 0.2
"""Of the fair share. The shipped boards' starts stray about so far from it."""


def advice_on(found: Sequence[Finding], results: Results) -> list[str]:
    """One for each finding. It is empty if there is none, or if it has been given already."""
    given: list[str] = []
    for finding in found:
        # What only the first of several variants suffers from is no longer the designer's worry.
        is_past = finding.variant == 0 and results.pairings
        advice = "" if is_past else _advice(finding, results.tallies[finding.variant])
        given.append("" if advice in given else advice)
    return given


def _advice(finding: Finding, tally: VariantTally) -> str:
    if finding.message.code == "as-fair-starts":
        return tr("A comparison with more games will tell.")
    if finding.topic not in (Topic.FAIRNESS, Topic.BOARD) or not finding.measure:
        return ""
    match finding.measure.kind:
        case Kind.START | Kind.SEAT if _is_slight(tally[finding.measure].value * tally.players):
            return tr("That is near enough to fair for most tables.")
        case Kind.START if tally[finding.measure].value > 1 / tally.players:
            return tr("Move some of its key numbers to the weakest start.")
        case Kind.START:
            return tr("Give it more key numbers, or choose another start.")
        case Kind.SEAT:
            return tr(
                "Seat 1 builds first. Check this with other bots: it may be a habit of these."
            )
        case Kind.LEADER:
            return tr("A higher target or a lower city bonus gives the runs more weight.")
        case Kind.NO_TRAIN | Kind.ONE_TRAIN | Kind.ENDING:
            return tr("Few can afford these runs. Open more ways, or lower the fare in the rules.")
        case Kind.CITY_LATE:
            return tr(
                "Late means in the last fifth of the building rounds, or after. Some city must "
                "be last, so change it only if the wait is dull."
            )
        case Kind.CITY_NEVER:
            return tr("Ease the way there, or move its key numbers to another city.")
        case Kind.SPECIAL:
            return tr("Give it more throws in the table, or a place that is easier to reach.")
        case Kind.FERRY_BOUGHT if _leads_nowhere(finding.measure.name, tally):
            return tr("It leads abroad, and these rules have no special runs to go there.")
        case Kind.FERRY_BOUGHT:
            return tr("Shorten it, or put key numbers where it leads.")
    return ""


def _is_slight(share_of_fair: float) -> bool:
    return abs(share_of_fair - 1) <= _SLIGHT


def _leads_nowhere(ferry: str, tally: VariantTally) -> bool:
    board = tally.board
    crossing = board.crossing_named(ferry)
    assert crossing
    abroad = board.survey.foreign[crossing.port] or board.survey.foreign[crossing.far_port]
    return bool(abroad) and not board.special_places
