"""Each fault, made in a sound map, gives one problem with its line and its hexes."""

import pickle
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from dampfross.engine.checks import Severity, check_map, errors
from dampfross.engine.files import read_map, review_map, validate
from dampfross.engine.map import Hex
from dampfross.engine.rules import HouseRules, rules_for

SOUND = """\
format: dampfross-map/1
name: Sound
terrain: |
  . . . ~ ~ . . . . .
   . . . ~ ~ . . . . .
  . . . ~ ~ . . . . .
terrains: []
cities:
  - {name: Home, at: A1, numbers: [11, 12, 13, 14, 15, 16, 21, 22, 23, 24, 25, 26], start: true}
  - {name: Port, at: C3, numbers: [31, 32, 33, 34, 35, 36, 41, 42, 43, 44, 45, 46]}
  - {name: Isle, at: C7, numbers: [51, 52, 53, 54, 55, 56, 61, 62, 63, 64, 65, 66]}
  - {name: Hamlet, at: C1}
rivers: [{name: Aa, sides: [A1-B1, A2-B1, A2-B2, A3-B2]}]
borders: [A8-A9, A9-B8, B8-B9, B8-C9, C8-C9]
barriers: []
countries:
  - {name: Abroad, at: [A10]}
ferries:
  - {name: Swan, route: [A3, A4, A5, A6]}
labels: [{text: Sound, at: B4}]
special_runs:
  every: 2
  table:
    - {roll: [1, 2, 3], to: [Abroad]}
    - {roll: [4, 5, 6], to: [Isle, B7]}
rules: {}
"""
SWAN = "  - {name: Swan, route: [A3, A4, A5, A6]}"
ERRORS = [
    ("   . . . ~ ~ . . . . .", "   . . . ~ ~ . . . .", "ragged-terrain", 5, "B10"),
    ("   . . . ~", "   . x x ~", "unknown-terrain", 5, "B2 B3"),
    ("terrains: []", "terrains: [{name: bog, symbol: o}]", "duplicate-symbol", 7, ""),
    ("at: C7", "at: D7", "off-map", 11, "D7"),
    ("barriers: []", "barriers: [C1-D1]", "off-map", 15, "C1 D1"),
    ("at: [A10]", "at: [A11]", "off-map", 17, "A11"),
    ("at: B4", "at: Z4", "off-map", 20, "Z4"),
    ("Isle, B7", "Isle, B77", "off-map", 25, "B77"),
    ("A2-B1,", "A2-C1,", "not-adjacent", 13, "A2 C1"),
    ("66]", "66, 67]", "bad-number", 11, "C7"),
    ("66]", "66, 11]", "duplicate-number", 11, "A1 C7"),
    ("Hamlet", "Home", "duplicate-name", 12, "A1 C1"),
    ("at: C7", "at: C5", "city-on-water", 11, "C5"),
    ("at: C1", "at: C3", "shared-hex", 12, "C3"),
    (SWAN, "", "unreachable-city", 11, "C7"),
    ("barriers: []", "barriers: [C2-C3, B2-C3, B3-C3]", "unreachable-city", 10, "C3"),
    ("at: C7", "at: C10", "unreachable-city", 11, "C10"),
    ("A3, A4, A5", "A3, A5", "bad-ferry", 19, "A3 A5"),
    ("Swan", "'Swan '", "bad-ferry", 19, "A3 A4 A5 A6"),
    ("A5, A6]", "A5]", "bad-ferry", 19, "A5"),
    ("[A3, A4", "[A2, A3, A4", "bad-ferry", 19, "A3"),
    (SWAN, SWAN + "\n  - {name: Duck, route: [A3, A4, B3]}", "bad-ferry", 20, "A3 A4 B3"),
    (SWAN, SWAN + "\n  - {name: Duck, route: [A6, A5, A4, A3]}", "bad-ferry", 20, "A6 A5 A4 A3"),
    ("at: [A10]}", "at: [A10]}\n  - {name: Far, at: [B10]}", "country-overlap", 18, "A10 B10"),
    ("Isle, B7", "Ilse, B7", "unknown-place", 25, ""),
    ("[4, 5, 6]", "[4, 5]", "incomplete-table", 23, ""),
    ("[4, 5, 6]", "[3, 4, 5, 6]", "incomplete-table", 25, ""),
    ("[4, 5, 6]", "[4, 5, 6 even]", "incomplete-table", 23, ""),
    ("rules: {}", "rules: {ferry: {max_per_player: 0}}", "ferry-limit", 11, "C7"),
]
WARNINGS = [
    (", 66]", "]", "missing-number", 8, ""),
    (", start: true", "", "no-start-city", 8, ""),
    ("at: C3", "at: B1", "cities-too-close", 10, "A1 B1"),
    ("A2-B1, ", "", "river-gap", 13, None),
    ("at: [A10]", "at: [A4]", "landless-country", 17, "A4"),
]


def test_the_map_is_sound():
    assert validate(SOUND) == []


@pytest.mark.parametrize(("clean", "typed", "code", "line", "hexes"), ERRORS + WARNINGS)
def test_one_fault_gives_one_problem(clean, typed, code, line, hexes):
    assert SOUND.count(clean) == 1
    text = SOUND.replace(clean, typed)
    [problem] = validate(text, "m.yaml")
    is_error = (clean, typed, code, line, hexes) in ERRORS
    assert problem.severity is (Severity.ERROR if is_error else Severity.WARNING)
    assert (problem.code, problem.file, problem.line) == (code, "m.yaml", line)
    if hexes is None:
        assert {Hex.parse("A2"), Hex.parse("B1")} <= set(problem.hexes)
    else:
        assert " ".join(map(str, problem.hexes)) == hexes
    assert review_map(read_map(text)).problems == (replace(problem, file=None),)


def test_all_problems_come_at_once_errors_first():
    text = SOUND.replace("66]", "67]").replace("Hamlet", "Home").replace("at: B4", "at: Z4")
    codes = [it.code for it in validate(text)]
    assert sorted(codes[:3]) + codes[3:] == [
        "bad-number",
        "duplicate-name",
        "off-map",
        "missing-number",
    ]


def test_an_open_border_shows_the_way_through_the_gap():
    map = read_map(SOUND.replace("66]", "66], start: true").replace("B8-B9, ", ""))
    review = pickle.loads(pickle.dumps(review_map(map)))
    [problem] = review.problems
    way = [str(at) for at in problem.hexes]
    assert (problem.code, way[0], way[-1]) == ("open-border", "A10", "C7")
    assert ("B9", "B8") in pairwise(way)
    assert all(map.layout.adjacent(*step) for step in pairwise(problem.hexes))
    assert "B8-B9" in str(problem)
    assert review.territory is None


def test_a_review_has_the_foreign_land():
    territory = review_map(read_map(SOUND)).territory
    assert {str(at) for at in territory} == {"A9", "A10", "B9", "B10", "C9", "C10"}


def test_a_map_that_cannot_be_saved_is_still_reviewed():
    map = read_map(SOUND)
    lost = replace(map.cities[3], at=Hex(-1, 0))
    [problem] = review_map(replace(map, cities=(*map.cities[:3], lost))).problems
    assert problem.code == "off-map"


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        ({"joint": False}, [Severity.ERROR]),
        ({"joint": True}, [Severity.WARNING]),
        ({"joint": False, "cities_left": 1}, [Severity.WARNING]),
        ({"joint": False, "max_link_cost": 5}, []),
        ({"joint": False, "dice": "2d6"}, []),
    ],
)
def test_a_link_dearer_than_the_best_roll(build, expected):
    # Mountain, river, mountain costs 7.
    map = read_map(
        "format: dampfross-map/1\nname: Gorge\nterrain: . ^ ^ .\nrivers: [{sides: [A2-A3]}]\n"
        "cities: [{name: A, at: A1, numbers: [11], start: true}, {name: B, at: A4, numbers: [12]}]"
    )
    problems = check_map(map, rules_for(map, HouseRules("", {"build": build})))
    assert [it.severity for it in problems if it.code == "link-too-dear"] == expected
    assert len(errors(problems)) == expected.count(Severity.ERROR)


def test_checking_needs_neither_qt_nor_numba():
    script = (
        "import sys; from dampfross.editor.cli.main import main;"
        "sys.exit(main(['validate', 'germany-draft']) or 'numba' in sys.modules"
        " or 'PySide6' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
