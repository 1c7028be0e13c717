"""The findings: what is statistically significant, in sentences.

A report has a family-wise error rate of 5%, most of which is spent on fairness.
"""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from itertools import compress
from typing import NamedTuple

from dampfross.engine.lab.comparison import changed, differences
from dampfross.engine.lab.hypotheses import Hypothesis, board_tests, fairness_tests, sentence
from dampfross.engine.lab.measures import MEANS, OF_CITIES, OF_CROSSINGS, OF_FERRIES, Kind, Measure
from dampfross.engine.lab.results import GameRef, Results, VariantTally
from dampfross.engine.lab.rule_effects import ranked_in_words, ranking
from dampfross.engine.lab.statistics import holm
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message, tr

_OF_A_KIND = 3
"""Of cities that are late or unlinked only the worst are named. The heat map shows them all."""


class Topic(StrEnum):
    TROUBLE = "trouble"
    COMPARISON = "comparison"
    FAIRNESS = "fairness"
    BOARD = "board"
    QUALITY = "quality"
    """No finding, but a word on whether the game is a good one."""
    CAVEAT = "caveat"
    """No finding, but a warning about those that follow."""
    CALM = "calm"
    """No finding, but a word on the lack of one."""


class Finding(NamedTuple):
    topic: Topic
    message: Message
    variant: int = 0
    measure: Measure | None = None
    hexes: tuple[Hex, ...] = ()
    """Its place on the map, unless it is about the whole game."""
    game: GameRef | None = None
    """A game that shows it."""
    also: tuple[int, ...] = ()
    """Earlier variants of which the same can be said."""
    above: bool = True
    """Whether the figure is too high or has risen."""

    @property
    def game_caption(self) -> str:
        return tr("The unfinished game") if self.topic is Topic.TROUBLE else tr("A typical game")

    def words(self, results: Results) -> str:
        """Where variants are compared, it says which one it is about."""
        of_all = self.topic in (Topic.COMPARISON, Topic.CALM, Topic.CAVEAT)
        if of_all or self.message is results.given_up or not results.pairings:
            return str(self.message)
        name = results.tallies[self.variant].name
        if others := [tr("“{name}”", name=results.tallies[it].name) for it in self.also]:
            words = {"name": name, "others": others, "finding": self.message}
            return tr("With “{name}”, as with {others}: {finding}", **words)
        return tr("With “{name}”: {finding}", name=name, finding=self.message)


def findings(results: Results) -> list[Finding]:
    if results.experiment.grievance:
        return [*_failure_findings(results), *_ranked_rules(results)]
    found = [*_failure_findings(results), *_comparisons(results)]
    tallies, dealt = list(enumerate(results.tallies)), results.experiment.deal_starts
    fairness = [(n, it) for n, tally in tallies for it in fairness_tests(tally, dealt)]
    others = [(n, it) for n, tally in tallies for it in board_tests(tally, tally.board.map)]
    families = (Topic.FAIRNESS, fairness), (Topic.BOARD, others)
    for (topic, hypotheses), alpha in zip(families, results.risks, strict=True):
        passed = list(compress(hypotheses, holm([it.p_value for _, it in hypotheses], alpha)))
        for variant, tally in tallies:
            for hypothesis in _most_important([it for n, it in passed if n == variant], tally):
                message = sentence(hypothesis, tally)
                found.append(
                    _finding(topic, message, results, variant, hypothesis.measure, hypothesis.above)
                )
    return deduplicated(found, Topic.BOARD)


def deduplicated(found: list[Finding], topic: Topic) -> list[Finding]:
    """What holds in several variants is said of the last."""
    once: dict[object, Finding] = {}
    for place, finding in enumerate(found):
        same = finding.message.code, finding.measure, finding.above
        key = same if finding.topic is topic else place
        earlier = once.get(key)
        once[key] = finding._replace(also=(*earlier.also, earlier.variant)) if earlier else finding
    return list(once.values())


def _most_important(hypotheses: list[Hypothesis], tally: VariantTally) -> Iterator[Hypothesis]:
    unlinked = {it.measure.name for it in hypotheses if it.measure.kind is Kind.CITY_NEVER}
    # One for each measure, and that it depends on the player rather than that it is high or low.
    ranked = sorted(hypotheses, key=lambda it: bool(it.temperaments))
    hypotheses = list({it.measure: it for it in ranked}.values())
    order, said = list(Kind), Counter[Kind]()
    hypotheses.sort(
        key=lambda it: (order.index(it.measure.kind), -abs(tally[it.measure].value - it.threshold))
    )
    for hypothesis in hypotheses:
        kind, name = hypothesis.measure
        if kind is Kind.CITY_LATE and name in unlinked:
            continue
        said[kind] += 1
        if kind not in OF_CITIES or said[kind] <= _OF_A_KIND:
            yield hypothesis


def _failure_findings(results: Results) -> Iterator[Finding]:
    if results.given_up:
        yield Finding(Topic.TROUBLE, results.given_up)
    for variant, tally in enumerate(results.tallies):
        for code, count in tally.causes.items():
            failure = next(it for it in tally.failures if it.why.code == code)
            message = Message.counted(
                code,
                "{n} of {games} games did not finish. Game {number}: {why}",
                "{n} of {games} games did not finish, such as game {number}: {why}",
                count,
                games=tally.games,
                number=failure.number,
                why=failure.why,
            )
            named = failure.why.params.get("cities")
            cities = [
                it for it in tally.board.map.cities if isinstance(named, list) and it.name in named
            ]
            game = GameRef(failure.number, variant) if failure.players else None
            yield Finding(
                Topic.TROUBLE, message, variant, None, tuple(it.at for it in cities), game
            )


def _comparisons(results: Results) -> Iterator[Finding]:
    clear = [it for it in differences(results) if it.clear]
    for variant, tally in list(enumerate(results.tallies))[1:]:
        own = [it for it in clear if it.variant == variant]
        own.sort(key=lambda it: it.measure.kind is not Kind.MARGIN)
        if not own and results.games:
            message = Message(
                "no-difference",
                "There is no clear difference between “{first}” and “{second}”.",
                first=results.tallies[0].name,
                second=tally.name,
            )
            yield Finding(Topic.COMPARISON, message, variant)
        # The rest mostly follows from these, and the table has it.
        for it in [it for it in own if it.main] or own[:_OF_A_KIND]:
            present = it.estimate.value > 0 or it.measure.kind in MEANS
            message = changed(it, results)
            yield _finding(Topic.COMPARISON, message, results, variant, it.measure, present)


def _ranked_rules(results: Results) -> Iterator[Finding]:
    for rank, it in enumerate(ranking(results), 1):
        message = ranked_in_words(rank, it, results)
        yield _finding(Topic.COMPARISON, message, results, it.variant, it.measure, True)


def _finding(
    topic: Topic, message: Message, results: Results, variant: int, measure: Measure, present: bool
) -> Finding:
    tally = results.tallies[variant]
    number = tally.typical(measure, present) or tally.typical(measure, not present)
    game = GameRef(number, variant) if number else None
    return Finding(topic, message, variant, measure, place_of(measure, tally), game, (), present)


def place_of(measure: Measure, tally: VariantTally) -> tuple[Hex, ...]:
    (kind, name), board = measure, tally.board
    if kind is Kind.START or kind in OF_CITIES:
        return tuple(city.at for city in board.map.cities if city.name == name)
    if kind in OF_FERRIES:
        return tuple(at for ferry in board.map.ferries if ferry.name == name for at in ferry.route)
    if kind in OF_CROSSINGS:
        return tuple(at for it in board.map.crossings if it.name == name for at in it.route)
    if kind is Kind.SPECIAL:
        places = (ids for row, ids in board.special_places.items() if row.name == name)
        return tuple(board.hexes[at] for ids in places for at in sorted(ids))
    return ()
