"""The lab on payments, and on the gallery of ready rules."""

import json
from dataclasses import replace

import pytest

from dampfross.editor.cli.main import main
from dampfross.engine.game import Player
from dampfross.engine.lab import Experiment, Kind, Measure, load_results, save_results, sweep
from dampfross.engine.lab.measures import measures_of
from dampfross.engine.lab.observer import Observer
from dampfross.engine.lab.overview import overview
from dampfross.engine.lab.rule_effects import gallery_variants, ranking
from dampfross.engine.lab.sections import chapters
from dampfross.engine.messages import DampfrossError
from dampfross.engine.rules import HouseRules
from dampfross.engine.rules.gallery import Grievance
from tests.editing.support import click_button, fill_in
from tests.game.support import FLAT, new_game, row
from tests.lab.support import PAIR, TWINS, TWINS_TEXT, played
from tests.lab.test_view import card_about, choose, finish, open_lab

pytestmark = pytest.mark.usefixtures("no_processes")
PAYMENTS = [
    {"name": "St. Gift", "when": "building-ends", "amount": 4},
    {"when": "game-ends", "amount": -1},
]
PAID = HouseRules("Paid", {"payments": PAYMENTS, "runs": {"entry_fee": 1}})


def test_a_payments_amount_is_swept_and_each_payment_has_its_line(tmp_path):
    variants = sweep(TWINS, PAID, "payments.st. gift.amount", "4, 30")
    save_results(played(Experiment(variants, PAIR, 40, 1)), tmp_path / "paid.yaml")
    results = load_results(tmp_path / "paid.yaml")
    money = {
        it.label: [c.estimate.value for c in it.cells]
        for it in chapters(results)[2].sections[0].lines
    }
    assert (money["St. Gift"], money["Payment 2"]) == ([4, 30], [-1, -1])
    assert money["Entry fees"][0] < 0
    [effect] = [str(it.message) for it in overview(results) if it.message.code == "rule-effect"]
    assert "games are shorter" in effect


def test_tables_and_whole_lists_are_swept():
    tables = sweep(TWINS, None, "runs.prizes_by_trains", "null, {1: [10], 2: [20, 10]}")
    assert [it.board.rules.runs.prizes_for(1) for it in tables] == [(20, 10), (10,)]
    house = HouseRules("Table", {"runs": {"prizes_by_trains": {"1": [10], "2": [20, 10]}}})
    row = sweep(TWINS, house, "runs.prizes_by_trains.2", "[30], [40]")[1]
    assert row.board.rules.runs.prizes_by_trains == ((1, (10,)), (2, (40,)))
    lists = sweep(TWINS, PAID, "payments", "[], [{when: run-ends, amount: 1}]")
    assert [len(it.board.rules.payments) for it in lists] == [0, 1]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("payments.3.amount", "no payment “3”"),
        ("payments.2.amuont", "amount"),
        ("payments.2.every", "once"),
    ],
)
def test_a_wrong_part_of_a_payment_is_refused(key, words):
    with pytest.raises(DampfrossError, match=words):
        sweep(TWINS, PAID, key, "1, 2")


def test_what_may_be_dull_is_counted():
    moves = (
        f"roll 6, Red build {row(1, 7)}, Red done, roll 1, Blue build B1-A2, Blue done, "
        f"roll 2, Blue done, roll 4, Red build {row(7, 9)}, Red build {row(9, 11)}, Red done, "
        "roll 1 1, roll 1 3, Blue pass, Red pass"
    )
    players = [Player("Red", "greedy"), Player("Blue", "greedy")]
    game = new_game(FLAT, moves, players, {"build.cities_left": 1, "end.runs": 1})
    observer = Observer(game.board, PAIR)
    observer.add(game, [None, None])
    sample = observer.sample()
    figures = dict(
        zip(measures_of(game.board, PAIR), (sample.amounts / sample.bases.clip(1))[0], strict=True)
    )
    kinds = Kind.NO_RACE, Kind.THIN_TURNS, Kind.UNDRAWN
    assert [figures[Measure(it)] for it in kinds] == [1, 2 / 4, 2 / 4]


def test_the_gallery_is_ranked_and_what_cannot_matter_is_not_said_to_help(tmp_path):
    long = replace(TWINS, rules={**TWINS.rules, "end": {"target": 320}, "build": {"carry_over": 3}})
    variants = gallery_variants(long)
    assert len(variants) == 12
    assert "Saving up" not in [it.name for it in variants]
    results = played(Experiment(variants, PAIR, 16, 1, grievance=Grievance.LOW_ROLLS))
    save_results(results, tmp_path / "gallery.yaml")
    ranked = ranking(load_results(tmp_path / "gallery.yaml"))
    assert [it.estimate.value for it in ranked] == sorted(it.estimate.value for it in ranked)
    # The rules about runs leave the greedy bots' building as it is.
    assert {variants[it.variant].name for it in ranked if it.clear} <= {"Average die"}


def test_the_command_ranks_the_gallery(tmp_path, capsys):
    (path := tmp_path / "twins.yaml").write_text(TWINS_TEXT.replace("target: 60", "target: 400"))
    options = "--gallery too-long --games 10 --players 2 --bots greedy --seed 1 --json"
    assert main(["lab", str(path), *options.split()]) == 0
    out, err = capsys.readouterr()
    first = json.loads(out)["findings"][0]
    assert first["message"].startswith("1. “Eighteen runs” helps: the number of runs is 1")
    assert "games are shorter" in first["advice"]
    assert not err


def test_the_gallery_is_tried_in_the_window(window):
    lab = open_lab(window, TWINS, 1000)
    choose(lab.form.comparison.kind, "Try the gallery")
    assert lab.form.games.value() == 200
    choose(lab.form.comparison.grievances, "The game drags on")
    fill_in(lab.form.games, "10")
    click_button(lab, "Start")
    finish(lab)
    assert card_about(lab, "12. “Eighteen runs” makes it worse").advice.text().startswith("With")


def test_the_maps_payments_are_offered_for_a_sweep(window):
    lab = open_lab(window, replace(TWINS, rules={**TWINS.rules, "payments": PAYMENTS}), 2)
    choose(lab.form.comparison.kind, "Values of one rule")
    choose(lab.form.comparison.key, "Payments – St. Gift")
    click_button(lab, "Start")
    assert [it.name for it in finish(lab).tallies] == ["St. Gift: 4", "St. Gift: 2"]
