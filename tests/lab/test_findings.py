"""End to end: real games on boards whose faults are known."""

import re
from dataclasses import replace

import pytest

from dampfross.engine.bots import table
from dampfross.engine.files import load_board, load_rules
from dampfross.engine.game import Game
from dampfross.engine.lab import (
    Experiment,
    Finding,
    Kind,
    Measure,
    Results,
    Variant,
    differences,
    findings,
    sweep,
)
from dampfross.engine.lab.advice import advice_on
from dampfross.engine.lab.analysis import Topic
from dampfross.engine.lab.comparison import Difference, changed, on_the_starts
from dampfross.engine.lab.overview import overview
from dampfross.engine.lab.statistics import Estimate, Mean
from dampfross.engine.lab.wording import change, figure
from dampfross.engine.map import Hex
from dampfross.engine.messages import Message
from tests.lab.support import CLUBS, PAIR, TWINS, experiment_on, played, ringed


def test_a_start_that_is_ringed_by_mountains_is_found_and_levelling_them_helps(quick_club):
    experiment = experiment_on(ringed(), TWINS, bots=CLUBS, games=100, skill_games=False)
    results = played(experiment)
    west = [it for it in findings(results) if it.measure == Measure(Kind.START, "West")]
    helped, weak = west
    assert (weak.message.code, weak.variant, weak.hexes) == ("unfair-start", 0, (Hex.parse("D3"),))
    assert str(weak.message).startswith("West is too weak. Starting there wins ")
    assert str(weak.message).endswith("; fair is 50%.")
    assert results.tallies[0][weak.measure].high < 0.4
    game = experiment.game(*weak.game)
    assert [it.start for it in game.players if it.name in game.winners] == ["East"]
    assert (helped.message.code, helped.variant) == ("rises", 1)
    assert overview(results)[0].message.code == "fairer-starts"
    results.tallies.reverse()
    assert on_the_starts(results, 1).code == "less-fair-starts"


def test_an_edit_that_changes_no_game_is_not_called_fairer():
    results = played(experiment_on(ringed(), replace(ringed(), name="Other"), games=40))
    caveat, answer, *rest = overview(results)
    assert (caveat.message.code, answer.message.code) == ("like-bots", "as-fair-starts")
    unfair = [(it.measure.name, it.variant, it.also) for it in rest if it.topic is Topic.FAIRNESS]
    assert ("West", 1, (0,)) in unfair
    assert len(unfair) == len({name for name, *_ in unfair})


def test_a_ferry_abroad_is_excused_only_where_no_special_run_needs_it():
    def advice(rules):
        board = load_board("france", load_rules(rules))
        results = Results(Experiment([Variant("France", board)]))
        ferries = results.tallies[0].measures(Kind.FERRY_BOUGHT)
        return advice_on(
            [Finding(Topic.BOARD, Message("unsold-ferry", ""), 0, it) for it in ferries], results
        )

    excuse, *repeats = advice("dampfross")
    assert ("no special runs" in excuse, set(repeats)) == (True, {""})
    assert advice("dampfross-expert")[0].startswith("Try a shorter ferry")


def test_figures_at_the_edge_read_well():
    assert figure(Kind.CITY_LATE, Estimate(1, 0.996, 1, 1000)) == "100% (99 to 100)"
    assert figure(Kind.CITY_NEVER, Estimate(0, 0, 0.004, 1000)) == "0% (0 to 1)"
    assert change(Kind.SEAT, Estimate(-0.01, -0.04, 0.02, 100)) == "−1 percentage point (−4 to +2)"


def test_a_lower_target_shortens_the_game_and_leaves_the_building_as_it_was():
    results = played(Experiment(sweep(TWINS, None, "end.target", "100, 60"), PAIR, 20))
    changes = {it.measure.kind: it for it in differences(results)}
    assert changes[Kind.RUNS].clear
    assert changes[Kind.RUNS].estimate.high < 0
    assert (changes[Kind.ROUNDS].estimate.value, changes[Kind.ROUNDS].clear) == (0, False)
    [shorter] = [it for it in findings(results) if it.message.code == "shorter"]
    assert str(shorter.message).startswith("With “end.target = 60”, the game is shorter")


def test_a_rule_that_never_applies_makes_no_clear_difference():
    results = played(Experiment(sweep(TWINS, None, "ferry.price", "6, 1"), PAIR, 15))
    assert {it.estimate.value for it in differences(results)} == {0}
    assert findings(results)[0].message.code == "no-difference"
    effect, margin = (str(it.message) for it in overview(results)[1:3])
    assert effect.endswith("in closeness, length, lead changes and skill against luck.")
    assert "games are not clearly closer" in margin


def test_starts_that_the_bots_chose_are_not_judged():
    results = played(experiment_on(ringed(), games=40, deal_starts=False))
    assert "unfair-start" not in [it.message.code for it in findings(results)]


def test_a_city_that_building_leaves_out_is_named():
    rules = {**TWINS.rules, "build": {"cities_left": 1}, "runs": {"reinvest": "none"}}
    results = played(experiment_on(replace(ringed(city="A5"), rules=rules), games=15))
    [city] = [it for it in findings(results) if it.message.code == "unlinked-city"]
    assert city.hexes == (Hex.parse("A5"),)


def test_games_that_stall_are_counted_with_their_cause_and_kept(monkeypatch):
    monkeypatch.setattr(table, "MOST_MOVES", 200)
    endless = replace(TWINS, rules={"end": {"target": 9999}})
    results = played(experiment_on(endless, games=5))
    tally, [finding] = results.tallies[0], findings(results)
    assert (tally.games, tally.finished, tally.causes) == (5, 0, {"stalled-runs": 5})
    assert str(finding.message).startswith("5 of 5 games did not finish, such as game 1: Nobody")
    assert Game.from_record(results.kept(finding.game)).phase == "run"


@pytest.mark.parametrize(("games", "word"), [(3, "too-few"), (80, "seems-fair")])
def test_a_few_games_do_not_pass_for_proof_of_fairness(games, word):
    assert word in [it.message.code for it in overview(played(experiment_on(games=games)))]


def test_paying_more_is_called_a_rise():
    results = played(Experiment(sweep(TWINS, None, "ferry.price", "6, 1"), PAIR, 2))
    paid = Measure(Kind.MONEY, "fares-paid")
    said = str(changed(Difference(1, paid, Mean(-2, -3, -1, 99, 0.5), True), results))
    assert re.search(
        r"“Fares paid” rises from [\d.]+ to [\d.]+, a change of \+2.0 \(\+1.0 to", said
    )
