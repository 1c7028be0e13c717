"""What is said about figures that are made up, on maps that lack one thing or another."""

from dataclasses import replace

import pytest

from dampfross.engine.lab import Finding, Kind, Measure, Results
from dampfross.engine.lab.advice import advice_on
from dampfross.engine.lab.analysis import Topic
from dampfross.engine.lab.overview import overview
from dampfross.engine.lab.quality import quality_of
from dampfross.engine.lab.statistics import Sums
from dampfross.engine.messages import Message
from tests.lab.support import CLUBS, TWINS, experiment_on

GAMES = 1000
OTHER_START = "Choose another start in its place."


def note(tally, measure, rate, games=GAMES):
    """As if that share of the games had an amount of one unit, and the others none."""
    unit, hits = measure.unit, rate * games
    sums = Sums(games, hits * unit, games * unit, *[hits * unit**2] * 2, games * unit**2)
    tally.restore(measure, sums, {})


def results_on(map, like_bots=False):
    """West wins a fifth of the games, and the first seat seven in ten."""
    results = Results(experiment_on(map, bots=CLUBS, games=GAMES))
    tally = results.tallies[0]
    tally.games = GAMES
    for measure, rate in zip(tally.measures(Kind.SEAT), (0.7, 0.3), strict=True):
        note(tally, measure, rate)
    for name, rate in ("West", 0.2), ("East", 0.8):
        note(tally, Measure(Kind.START, name), rate)
    for measure in [] if like_bots else tally.measures(Kind.TEMPERAMENT)[:2]:
        note(tally, measure, 0.5)
    return results


def advice(results):
    found = [it for it in overview(results) if it.topic is Topic.FAIRNESS]
    return {it.measure.name: advice_on([it], results)[0] for it in found}


def numbered(*counts):
    """The twins, with only so many key numbers in each city."""
    pairs = zip(TWINS.cities, counts, strict=True)
    return replace(TWINS, cities=tuple(replace(it, numbers=it.numbers[:n]) for it, n in pairs))


def test_like_bots_give_figures_and_a_warning_but_no_advice():
    results = results_on(TWINS, like_bots=True)
    warning, *found = overview(results)
    assert warning.message.code == "like-bots"
    assert all(str(it.message).startswith("Among these bots, ") for it in found)
    assert advice(results) == {"1": "", "West": "", "East": ""}


def test_a_mixed_table_gets_advice_and_no_warning():
    results = results_on(TWINS)
    assert Topic.CAVEAT not in [it.topic for it in overview(results)]
    assert advice(results) == {
        "1": "Draw the seats by lot, or play one game from each.",
        "West": "Give it one of the key numbers of East.",
        "East": "Move one of its key numbers to West, the weakest start.",
    }


@pytest.mark.parametrize(
    ("counts", "weak", "strong"),
    [
        ((1, 1, 1, 2, 1, 1), "Give it one of the key numbers of Northeast.", OTHER_START),
        ((6, 1, 1, 1, 1, 1), OTHER_START, OTHER_START),
        (
            (1, 1, 0, 0, 0, 0),
            "Move it nearer to the other cities.",
            "Make the ways out of it dearer, with mountains or a river.",
        ),
    ],
)
def test_no_city_is_asked_for_its_only_number_and_no_start_for_a_city_that_is_not_there(
    counts, weak, strong
):
    given = advice(results_on(numbered(*counts)))
    assert (given["West"], given["East"]) == (weak, strong)


@pytest.mark.parametrize(("count", "moves"), [(1, False), (2, True)])
def test_a_city_that_is_never_linked_keeps_its_only_number(count, moves):
    finding = Finding(Topic.BOARD, Message("", ""), 0, Measure(Kind.CITY_NEVER, "Northwest"))
    [words] = advice_on([finding], results_on(numbered(6, 6, count, 6, 6, 6)))
    assert ("key numbers" in words, words.startswith("Ease the way")) == (moves, True)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({}, "A higher target or a lower city bonus"),
        ({"money": {"city_bonus": 0}}, "A higher target gives"),
        ({"end": {"runs": 6}}, "A game of more runs"),
    ],
)
def test_advice_names_only_rules_that_are_in_force(rules, words):
    finding = Finding(Topic.BOARD, Message("", ""), 0, Measure(Kind.LEADER))
    assert advice_on([finding], results_on(replace(TWINS, rules=rules)))[0].startswith(words)


@pytest.mark.parametrize(
    ("kind", "rate", "games", "words"),
    [
        (Kind.SKILL, 0.1, 100, "Skill counts for more than luck. In 100 extra games"),
        (Kind.SKILL, 0.25, 100, "Both skill and luck count."),
        (Kind.SKILL, 0.48, 100, "Luck counts for more than skill."),
        (Kind.SKILL, 0.3, 10, "It takes more games"),
        (Kind.DECIDED, 0.2, 100, "The winner is known early"),
        (Kind.DECIDED, 0.3, 100, "The winner leads for good after 30%"),
        (Kind.DECIDED, 0.8, 100, "The game stays open"),
        (Kind.LEAD_CHANGES, 0.4, 100, "The lead seldom changes hands: 0.4"),
    ],
)
def test_a_verdict_on_the_game_needs_the_whole_interval(kind, rate, games, words):
    tally = results_on(TWINS).tallies[0]
    note(tally, Measure(kind), rate, games)
    [sentence] = quality_of(tally)
    assert str(sentence).startswith(words)
