"""What a house rule does to the game, and which of the ready ones does most for a grievance."""

from collections.abc import Sequence
from math import isnan

from dampfross.engine.checks import check_map, errors
from dampfross.engine.game import Board
from dampfross.engine.lab.comparison import Difference, in_figures
from dampfross.engine.lab.experiment import Variant, variants_named
from dampfross.engine.lab.measures import Kind, Measure
from dampfross.engine.lab.results import Results
from dampfross.engine.lab.statistics import holm, two_sided_p_value
from dampfross.engine.map import Map
from dampfross.engine.messages import Message, tr
from dampfross.engine.rules import HouseRules, merge_changes, rules_for
from dampfross.engine.rules.gallery import Grievance, gallery

MEASURED_BY = {
    Grievance.RUNAWAY: Kind.MARGIN,
    Grievance.NO_RACE: Kind.NO_RACE,
    Grievance.LOW_ROLLS: Kind.THIN_TURNS,
    Grievance.SAME_CITIES: Kind.UNDRAWN,
    Grievance.TOO_LONG: Kind.RUNS,
}
"""Less of it is better."""


def gallery_variants(map: Map, house: HouseRules | None = None) -> list[Variant]:
    """The rules as they are, and then with each ready rule that they lack."""
    house = house or HouseRules()
    present = rules_for(map, house)
    names, boards = [tr("Present rules")], [Board(map, present)]
    for ready in gallery():
        changes = merge_changes(house.changes, ready.on_top_of(present))
        rules = rules_for(map, HouseRules(ready.title, changes))
        # Smaller dice can put a city out of reach.
        if rules != present and not errors(check_map(map, rules)):
            names.append(ready.title)
            boards.append(Board(map, rules))
    return variants_named(names, boards)


def ranking(results: Results) -> list[Difference]:
    """The best first. One is `clear` only if it stands out among all that were tried."""
    assert results.experiment.grievance
    measure = Measure(MEASURED_BY[results.experiment.grievance])
    found = [(n, it[measure]) for n, it in enumerate(results.pairings, 1)]
    found = sorted((it for it in found if not isnan(it[1].value)), key=lambda it: it[1].value)
    verdicts = holm([two_sided_p_value(it, 0) for _, it in found], sum(results.risks))
    return [
        Difference(variant, measure, estimate, clear)
        for (variant, estimate), clear in zip(found, verdicts, strict=True)
    ]


def ranked_in_words(rank: int, difference: Difference, results: Results) -> Message:
    words = in_figures(difference, results)
    if not difference.clear:
        verdict = Message("unclear", "“{name}” makes no clear difference", name=words["name"])
    elif difference.estimate.value < 0:
        verdict = Message("helps", "“{name}” helps", name=words["name"])
    else:
        verdict = Message("harms", "“{name}” makes it worse", name=words["name"])
    return Message(
        f"rule-{verdict.code}",
        "{rank}. {verdict}: {what} is {after} instead of {before}, a change of {change}.",
        rank=rank,
        verdict=verdict,
        **words,
    )


def effect_of(variant: int, differences: Sequence[Difference], results: Results) -> Message:
    """Closeness, length, lead changes, and skill against luck, in one sentence."""
    clear = {it.measure: it for it in differences if it.variant == variant and it.clear}
    aspects = {
        Kind.MARGIN: (tr("closeness"), tr("games are closer"), tr("games are less close")),
        Kind.RUNS: (tr("length"), tr("games are shorter"), tr("games are longer")),
        Kind.LEAD_CHANGES: (
            tr("lead changes"),
            tr("the lead changes hands less often"),
            tr("the lead changes hands more often"),
        ),
        Kind.SKILL: (
            tr("skill against luck"),
            tr("skill counts for more"),
            tr("luck counts for more"),
        ),
    }
    changes, unclear = [], []
    for kind, (aspect, less, more) in aspects.items():
        if found := clear.get(Measure(kind)):
            changes.append(less if found.estimate.value < 0 else more)
        else:
            unclear.append(aspect)
    words = {"name": results.tallies[variant].name, "changes": changes, "unclear": unclear}
    if not changes:
        return Message("rule-effect", "With “{name}”, no clear change shows in {unclear}.", **words)
    if not unclear:
        return Message("rule-effect", "With “{name}”, {changes}.", **words)
    return Message(
        "rule-effect", "With “{name}”, {changes}; no clear change shows in {unclear}.", **words
    )
