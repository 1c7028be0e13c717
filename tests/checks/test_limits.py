"""The checks just within and just beyond what the rules allow."""

import pytest

from dampfross.engine.checks import Severity, check_map
from dampfross.engine.rules import HouseRules, rules_for
from tests.game.support import changes, map_of

ERROR, WARNING = [Severity.ERROR], [Severity.WARNING]


def found(code, terrain, rest="", rules=None, second="[12]"):
    """How grave the problems with this code are, on one row with a city at each end."""
    map = map_of(f"""
terrain: {terrain}
cities:
  - {{name: A, at: A1, numbers: [11], start: true}}
  - {{name: B, at: A{len(terrain)}, numbers: {second}}}
{rest}
""")
    problems = check_map(map, rules_for(map, HouseRules("", changes(rules))))
    return [it.severity for it in problems if it.code == code]


@pytest.mark.parametrize(("cost", "expected"), [(6, []), (7, WARNING), (9, WARNING), (10, ERROR)])
def test_one_player_builds_for_up_to_six_and_partners_for_up_to_nine(cost, expected):
    assert found("link-too-dear", ".^^.", rules={"costs.mountain": cost}) == expected


def test_a_phase_with_a_last_round_cannot_stall():
    rules = {"costs.mountain": 10, "build.max_rounds": 20}
    assert found("link-too-dear", ".^^.", rules=rules) == WARNING


def test_nobody_has_a_partner_for_their_first_link():
    assert found("link-too-dear", ".^.", rules={"costs.slope": 7}) == ERROR


@pytest.mark.parametrize(("distinct", "expected"), [(False, []), (True, ERROR)])
def test_a_way_that_needs_two_ferries_from_one_port(distinct, expected):
    ferries = "ferries: [{name: W, route: [A4, A3, A2]}, {name: E, route: [A4, A5, A6]}]"
    assert found("ferry-limit", "..~.~..", ferries, {"ferry.distinct_ports": distinct}) == expected


def test_a_ferry_may_be_one_long():
    assert found("bad-ferry", "..~..", "ferries: [{name: F, route: [A2, A3, A4], length: 1}]") == []


@pytest.mark.parametrize(("numbers", "expected"), [("[]", ERROR), ("[12]", [])])
def test_a_game_needs_two_numbered_cities(numbers, expected):
    assert found("too-few-cities", "....", second=numbers) == expected
