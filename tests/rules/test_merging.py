from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from dampfross.engine.files import load_rules
from dampfross.engine.map import Map
from dampfross.engine.messages import DampfrossError
from dampfross.engine.rules import Dice, HouseRules, Rules, rules_data, rules_for

SHEET = Map.blank("Sheet", 2, 2)


def merged(of_map, of_house):
    return rules_for(replace(SHEET, rules=of_map), HouseRules("House", of_house))


def test_a_file_that_spells_out_a_default_overrules_the_map():
    rules = merged(
        {"ferry": {"max_per_player": 1, "price": 9}}, {"ferry": {"max_per_player": None}}
    )
    assert (rules.ferry.max_per_player, rules.ferry.price) == (None, 9)


def test_one_target_stands_for_all_player_counts_and_merges_count_by_count():
    rules = merged({"end": {"target": 100}}, {"end": {"target": {"4": 50}}})
    assert [rules.end.target_for(n) for n in range(2, 7)] == [100, 100, 50, 100, 100]


def test_rules_that_are_spelt_out_in_full_mean_the_same_on_any_map():
    rules = merged({}, {"build": {"dice": [2, 3, 3]}, "runs": {"prizes": [9]}})
    assert merged({"costs": {"river": 9}}, rules_data(rules)) == rules


def test_equal_house_rules_are_one_key():
    assert len({HouseRules("House", {"ferry": {"price": price}}) for price in (2, 2, 3)}) == 2


def test_an_unknown_rule_is_refused():
    with pytest.raises(DampfrossError, match=r"fees\.toll"):
        merged({"fees": {"toll": 1}}, {})


@pytest.mark.parametrize(
    ("preset", "changes"),
    [
        ("dampfross", {}),
        (
            "dampfross-expert",
            {"build": {"abroad": True}, "runs": {"special": True}, "end": {"runs": 18}},
        ),
        ("quick", {"build": {"dice": "2d6", "shared_roll": True}, "end": {"target": 150}}),
        ("rivals-3rd-edition", {"costs": {"slope": 4, "mountain": 6}}),
    ],
)
def test_the_presets_differ_in_just_this(preset, changes):
    assert rules_for(SHEET, load_rules(preset)) == merged({}, changes)
    assert (merged({}, changes) == Rules()) == (preset == "dampfross")


def test_the_chances_of_two_dice():
    assert Dice.parse("2d6").chances == {n: (6 - abs(7 - n)) / 36 for n in range(2, 13)}


@pytest.mark.parametrize("count", [1, 2])
def test_dice_show_every_face_equally_often(count):
    random = Random(1)
    seen = Counter(pips for _ in range(6000 // count) for pips in Dice(count).roll(random))
    # 1000 each is fair, give or take 29.
    assert seen == pytest.approx(dict.fromkeys(range(1, 7), 1000), abs=100)


@pytest.mark.parametrize("text", ["d6", "0d6", "2d", "six", [], [0, 1]])
def test_what_is_no_dice_is_refused(text):
    with pytest.raises(DampfrossError, match="are not dice"):
        Dice.parse(text)
