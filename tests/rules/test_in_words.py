"""Rules as sentences, and the warnings about those that do nothing."""

from dataclasses import replace

import pytest
import yaml

from dampfross.engine.checks.rules import check_rules
from dampfross.engine.files import (
    game_text,
    load_rules,
    map_text,
    read_game,
    read_map,
    read_rules,
    save_rules,
    validate,
)
from dampfross.engine.files.comments import tidied
from dampfross.engine.game import Board, Game
from dampfross.engine.messages import speaking
from dampfross.engine.rules import HouseRules, Rules, merge_changes, rules_for
from dampfross.engine.rules.gallery import Grievance, gallery
from dampfross.engine.rules.sentences import house_rules
from tests.game.support import FLAT, rules_with
from tests.game.test_rules_keys import TRIALS

HEAD = "format: dampfross-rules/1\nname: Ours\n"


def rules_of(text):
    return rules_for(FLAT, read_rules(HEAD + text))


@pytest.mark.parametrize("key", TRIALS)
def test_each_key_is_said_in_a_whole_sentence_in_both_languages(key):
    given = TRIALS[key].table.get("rules", {})
    before, after = (rules_with(FLAT, given | it) for it in ({}, {key: TRIALS[key].value}))
    [english] = set(house_rules(after)) - set(house_rules(before))
    with speaking("de"):
        [german] = set(house_rules(after)) - set(house_rules(before))
    assert english != german
    assert english[-1] == german[-1] == "."


def test_the_sentences_of_some_house_rules():
    rules = rules_of("""
notes: |
  Whoever spills a drink pays 5.
  Tea at nine.
runs: {reinvest: fixed, budget: 7, prizes_by_trains: {1: [10], 2: [20, 10], 4: [16, 9, 5]}}
payments:
  - {when: run-ends, every: 3, who: poorest, amount: 5}
  - {name: Upkeep, when: round-ends, amount: -1, per: link, each: 40}
""")
    assert house_rules(Rules()) == []
    assert house_rules(rules) == [
        "After each run, everyone may spend up to 7 on track.",
        "The prizes are: with 1 train, 10; with 2 to 3 trains, 20 and 10; "
        "with 4 or more trains, 16, 9 and 5.",
        "After every 3rd run, the poorest gets 5.",
        "Upkeep: After each round but the last, everyone pays the bank 1 for every 40 of their "
        "links.",
        "Whoever spills a drink pays 5.",
        "Tea at nine.",
    ]
    with speaking("de"):
        assert house_rules(rules)[2] == "Nach jeder 3. Fahrt erhält der Ärmste 5."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("runs: {budget: 7}", "counts only if"),
        ("runs: {special_cycle: [2]}", "switched off"),
        ("runs: {special_cycle: [2], special: true}", "no table"),
        ("runs: {prizes: [9], prizes_by_trains: {1: [5]}}", "never count"),
        ("runs: {prizes: [0]}", "No race has a prize"),
        ("runs: {entry_fee: 20}", "nobody will enter"),
        ("end: {runs: 9, target: 99}", "target does not count"),
        ("payments: {when: run-ends, amount: 0}", "“Payment 1” does nothing"),
        ("end: {runs: 9}\npayments: {when: run-ends, every: 10, amount: 1}", "only 9 runs"),
        ("build: {max_rounds: 4}\npayments: {when: round-ends, every: 4, amount: 1}", "round 4"),
        ("payments: {when: run-ends, amount: 1, per: ferry}", "own a ferry"),
        ("payments: {when: run-ends, amount: 1, per: city, each: 30}", "fewer numbered"),
        ("payments: {when: run-ends, amount: 1, each: 30}", "paid once"),
        ("payments: {when: game-ends, amount: 1}", "all get the same"),
        (
            "runs: {prizes: [9, 8, 7, 6, 5, 4]}\n"
            "payments: {when: run-ends, who: losers, amount: 1}",
            "every train wins",
        ),
        ("payments: [{when: run-ends, amount: 2}, {when: run-ends, amount: -2}]", "undoes"),
        ("payments: {when: run-ends, amount: -1, per: cash, each: 10}", "never be reached"),
    ],
)
def test_what_is_idle_or_contradictory_is_named(text, words):
    [problem] = check_rules(rules_of(text), FLAT)
    assert words in str(problem)


def test_a_warning_and_an_error_have_their_lines():
    payments = "payments:\n  - {when: run-ends, amount: 1}\n  - when: game-ends\n    amount: 0\n"
    assert [(it.severity, it.line) for it in validate(HEAD + payments)] == [("warning", 5)]
    in_map = "format: dampfross-map/1\nname: M\nterrain: .\nrules:\n"
    for fault in "every: 2", "who: losers":
        text = f"{payments}    {fault}\n"
        assert [(it.severity, it.line) for it in validate(HEAD + text)] == [("error", 7)]
        indented = "".join(f"  {it}" for it in text.splitlines(keepends=True))
        assert [(it.severity, it.line) for it in validate(in_map + indented)] == [("error", 9)]


def test_the_gallery_has_a_dozen_that_go_together():
    assert len(gallery()) == 12
    assert {it.grievance for it in gallery()} == set(Grievance)
    changes = {}
    for ready in gallery():
        assert check_rules(rules_for(FLAT, ready.house), FLAT) == []
        present = rules_for(FLAT, HouseRules("All", changes))
        changes = merge_changes(changes, ready.on_top_of(present))
    everything = rules_for(FLAT, HouseRules("All", changes))
    assert (len(house_rules(everything)), check_rules(everything, FLAT)) == (12, [])


def test_a_later_file_replaces_the_whole_table_and_the_whole_list(tmp_path):
    base = "extends: catch-up\nruns: {prizes_by_trains: {1: [5], 3: [9, 4]}}\n"
    (tmp_path / "base.yaml").write_text(HEAD + base)
    own = "extends: base.yaml\nruns: {prizes_by_trains: {2: [7]}}\npayments: []  # none\n"
    (path := tmp_path / "own.yaml").write_text(HEAD + own)
    assert len(rules_for(FLAT, load_rules(tmp_path / "base.yaml")).payments) == 1
    house = load_rules(path)
    rules = rules_for(FLAT, house)
    assert (rules.payments, rules.runs.prizes_by_trains) == ((), ((2, (7,)),))
    save_rules(HouseRules("Ours", {**house.changes, "notes": "No"}), path)
    assert path.read_text().replace('notes: "No"\n', "") == HEAD + own
    assert load_rules(path).changes["notes"] == "No"


def test_a_saved_game_overrules_its_maps_payments_and_lists_no_key_that_it_does_not_need():
    payments = [{"when": "run-ends", "amount": 1}]
    map = replace(FLAT, rules={"payments": payments, "notes": "Tea", "runs": {"deck": True}})
    text = game_text(Game(Board(map, Rules()), ["Red", "Blue"]))
    assert read_game(text).rules == Rules()
    assert "entry_fee" not in yaml.safe_load(text)["rules"]["runs"]


def test_each_later_bonus_is_said_for_its_own_place():
    [said] = house_rules(rules_of("money: {later_bonus: [3, 2]}"))
    assert said.endswith("gets 3. The 3rd gets 2.")


def test_a_tax_that_income_from_cities_can_outweigh_is_not_called_hopeless():
    both = "[{when: run-ends, amount: -12}, {when: run-ends, amount: 5, per: city}]"
    assert check_rules(rules_of(f"payments: {both}"), FLAT) == []


def test_what_is_written_with_a_payment_follows_it_when_it_is_moved_or_tidied(tmp_path):
    first = "  - {when: run-ends, amount: 1, x-why: one}  # first\n"
    second = "  # second\n  - {when: run-ends, amount: 2, x-why: two}\n"
    (path := tmp_path / "ours.yaml").write_text(f"{HEAD}payments:\n{first}{second}")
    save_rules(HouseRules("Ours", {"payments": load_rules(path).changes["payments"][::-1]}), path)
    assert path.read_text() == f"{HEAD}payments:\n{second}{first}"
    map = read_map(f"format: dampfross-map/1\nname: M\nterrain: .\nrules:\n  payments:\n{first}")
    assert "x-why: one" in map_text(tidied(map))
