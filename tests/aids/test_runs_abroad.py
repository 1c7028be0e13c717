from dataclasses import replace

from dampfross.engine.aids.own_rules import lead_runs_to, runs_lead_to
from dampfross.engine.checks import check_map
from dampfross.engine.files import load_map
from dampfross.engine.map import Country, Hex, Map


def test_countries_share_the_rolls_and_then_the_rows():
    names = "ABCDEFG"
    countries = tuple(Country(name, (Hex(0, 2 * n),)) for n, name in enumerate(names))
    map = Map("Isles", (".~" * len(names),), countries=countries)
    shares = []
    for name in names:
        assert not runs_lead_to(map, name)
        map = lead_runs_to(map, name)
        assert runs_lead_to(map, name)
        assert "incomplete-table" not in [problem.code for problem in check_map(map)]
        shares.append([len(row.rolls) for row in map.special_runs.table])
    assert shares[:3] == [[6], [3, 3], [2, 3, 1]]
    assert shares[5] == shares[6] == [1] * 6
    assert map.special_runs.table[0].to == ("A", "G")


def test_a_country_in_the_table_only_needs_the_rules():
    map = load_map("sundland")
    rules = {**map.rules, "build": {"abroad": True}, "runs": {"special": True}}
    assert lead_runs_to(map, "Ostland") == replace(map, rules=rules)
