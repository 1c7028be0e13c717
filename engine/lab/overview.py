"""The findings as people read them: the answers first, and nothing twice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dampfross.engine.bots import bot_label
from dampfross.engine.lab.analysis import Finding, Topic, deduplicated, findings
from dampfross.engine.lab.comparison import as_close, differences, on_the_starts
from dampfross.engine.lab.measures import MEANS, Kind, Measure
from dampfross.engine.lab.quality import quality_of
from dampfross.engine.lab.results import ComparedResults, Results
from dampfross.engine.lab.rule_effects import effect_of
from dampfross.engine.lab.starts import unfairness
from dampfross.engine.lab.wording import circumstances, value_of
from dampfross.engine.map import Map
from dampfross.engine.messages import Message
from dampfross.engine.rules import rules_data
from dampfross.engine.rules.gallery import Grievance

_NOTICEABLE = 0.01


def overview(results: Results) -> list[Finding]:
    """With a word on fairness in any case, and on whether the game is a good one.

    A comparison begins with what it was most likely made for, even if nothing is clear.
    """
    if grievance := results.experiment.grievance:
        return [Finding(Topic.CAVEAT, _about_ranking(grievance, results)), *findings(results)]
    found = deduplicated(findings(results), Topic.FAIRNESS)
    found = [it for it in found if not _is_negligible(it, results)]
    place = sum(it.topic is Topic.TROUBLE for it in found)
    found[place:place] = _answers(results)
    if results.games and (calm := _no_finding(results, found)):
        place = sum(it.topic in (Topic.TROUBLE, Topic.COMPARISON) for it in found)
        found.insert(place, Finding(Topic.CALM, calm))
    place = sum(it.topic is Topic.TROUBLE for it in found)
    found[place:place] = (Finding(Topic.CAVEAT, it) for it in caveats(results))
    # Of several later variants none is the designer's choice yet, and the figures have them all.
    if (last := len(results.pairings)) <= 1:
        place = sum(it.topic is not Topic.BOARD for it in found)
        quality = quality_of(results.tallies[last])
        found[place:place] = (Finding(Topic.QUALITY, it, last) for it in quality)
    return found


def caveats(results: Results) -> Iterator[Message]:
    """What to know before believing the figures."""
    if any(it.like_bots for it in results.tallies):
        yield Message(
            "like-bots",
            "These bots play alike in every game, so the win rates of starts and seats show their "
            "habits. Other players may find the opposite. To judge the map, let club play.",
        )
    if isinstance(results, ComparedResults):
        one, other = (
            sorted(map(bot_label, it.experiment.bots)) for it in (results.earlier, results)
        )
        if one != other:
            yield Message(
                "other-bots",
                "Other bots played in “{name}”, so a difference may be due to the bots.",
                name=results.tallies[0].name,
            )
        if rules_data(results.tallies[0].board.rules) != rules_data(results.tallies[1].board.rules):
            yield Message(
                "other-rules",
                "“{name}” was played under other rules.",
                name=results.tallies[0].name,
            )


def _about_ranking(grievance: Grievance, results: Results) -> Message:
    return Message(
        "gallery",
        "“{grievance}”: {n} ready rules, the best first. Among so many, one may look good by "
        "chance, so a rule is said to help only if it stands out beyond that.",
        grievance=grievance.words,
        n=len(results.pairings),
    )


def _is_negligible(finding: Finding, results: Results) -> bool:
    """Paired games can prove a change that nobody would notice. The figures still show it."""
    if finding.topic is not Topic.COMPARISON or not (measure := finding.measure):
        return False
    before, after = (results.tallies[it][measure].value for it in (0, finding.variant))
    whole = abs(before) if measure.kind in MEANS else 1
    return measure.kind is not Kind.MARGIN and abs(after - before) < _NOTICEABLE * whole


def _answers(results: Results) -> Iterator[Finding]:
    """Which other map is fairest, and what do other rules do?"""
    first = results.tallies[0].board
    differing = differences(results)
    margins = {it.variant: it for it in differing if it.measure.kind is Kind.MARGIN}
    later = list(enumerate(results.tallies))[1:]
    for variant, tally in sorted(later, key=lambda it: unfairness(it[1])):
        if tally.board.map != first.map and (message := on_the_starts(results, variant)):
            starts = tuple(city.at for city in tally.board.map.start_cities)
            yield Finding(Topic.COMPARISON, message, variant, Measure(Kind.START), starts)
    for variant, tally in later:
        margin = margins.get(variant)
        if tally.board.rules != first.rules and margin:
            yield Finding(Topic.COMPARISON, effect_of(variant, differing, results), variant)
        if tally.board.rules != first.rules and margin and not margin.clear:
            yield Finding(Topic.COMPARISON, as_close(margin, results), variant)


def _no_finding(results: Results, found: Sequence[Finding]) -> Message | None:
    """What to say if nothing is unfair, which with few games is no proof that all is fair."""
    if any(it.topic is Topic.FAIRNESS and it.message.code != "uneven-bot" for it in found):
        return None
    kinds = [Kind.SEAT, *[Kind.START] * results.experiment.deal_starts]
    rates = [tally[it] for tally in results.tallies for it in tally.measures(*kinds)]
    # The games must at least rule out that a seat wins twice its share, or nearly always.
    most = min(2 / len(results.experiment.bots), 0.75)
    seats = (tally[it] for tally in results.tallies for it in tally.measures(Kind.SEAT))
    if not all(it.games for it in rates) or any(it.high > most for it in seats):
        return Message("too-few", "Too few games have finished to judge fairness.")
    reach = {
        "low": value_of(Kind.SEAT, min(it.low for it in rates)),
        "high": value_of(Kind.SEAT, max(it.high for it in rates)),
    }
    if not results.experiment.deal_starts:
        return Message(
            "seems-fair",
            "No seat is clearly favoured. The games leave room for win rates from {low} to {high}.",
            **reach,
        )
    return Message(
        "seems-fair",
        "No seat and no start city is clearly favoured. The games leave room for win rates from "
        "{low} to {high}.",
        **reach,
    )


def verdict_on(map: Map, results: Results) -> tuple[str, ...]:
    """The findings in sentences, after what they rest on. Empty unless this very map was played."""
    played = [replace(it.board.map, underlay=None) for it in results.own.experiment.variants]
    if replace(map, underlay=None) not in played or not results.games:
        return ()
    return circumstances(results), *(it.words(results) for it in overview(results))
