"""Each mend removes its problem and brings no new error."""

import random
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from dampfross.engine import checks
from dampfross.engine.aids.mends import mends_for
from dampfross.engine.checks import check_map, errors
from dampfross.engine.files import load_map, read_map, review_map
from dampfross.engine.map import Country, Hex, SpecialRow, Terrain, find_territory
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.painting import paint_terrain
from tests.checks.test_features import FAULTS
from tests.checks.test_playable import ISLET
from tests.checks.test_problems import SOUND, SWAN
from tests.files.samples import ISLAND

BASE = read_map(SOUND)
RUNS = BASE.special_runs
GORGE = read_map(
    "format: dampfross-map/1\nname: Gorge\nterrain: . ^ ^ .\nrivers: [{sides: [A2-A3]}]\n"
    "cities: [{name: A, at: A1, numbers: [11], start: true}, {name: B, at: A4, numbers: [12]}]"
)


def typed(*changes):
    text = SOUND
    for clean, wrong in zip(changes[::2], changes[1::2], strict=True):
        assert text.count(clean) == 1
        text = text.replace(clean, wrong)
    return read_map(text)


def with_ferry(**changes):
    return replace(BASE, ferries=(replace(BASE.ferries[0], **changes),))


def with_cities(*changes):
    return replace(
        BASE, cities=tuple(replace(c, **it) for c, it in zip(BASE.cities, changes, strict=True))
    )


NONE, DUCK = {"numbers": ()}, SWAN + "\n  - {name: Duck, route: [%s]}"
FEW = {"numbers": (66,)}
EMPTY_ROW = replace(RUNS, table=(*RUNS.table, SpecialRow((), "", ())))
NO_TABLE = replace(BASE, special_runs=None, rules={"runs": {"special": True}})
RUNS_ABROAD = replace(read_map(ISLAND), rules={"runs": {"special": True}})
ABROAD, SHORE = "at: [A10]}", "Find it a route from shore to shore"
START_ON_ISLE = "66]", "66], start: true"
CASES = [
    ("ragged-terrain", typed("   . . . ~ ~ . . . . .", "   . . . ~ ~ . . . ."), "Fill up the s"),
    ("ragged-terrain", typed("   . . . ~ ~ . . . . .", "   . . . ~ ~ . . . . . ."), "Fill up"),
    ("unknown-terrain", typed("   . . . ~", "   . x x ~"), "Make them plain"),
    ("duplicate-symbol", replace(BASE, terrains=(Terrain("bog", "o"),)), "Give it the symbol “b”"),
    ("bad-terrain", replace(BASE, terrains=(Terrain("bog", "b", build=200),)), "Bring its costs"),
    ("bad-terrain", replace(BASE, terrains=(Terrain("bog", "bg"),)), "Give it the symbol “b”"),
    ("duplicate-name", replace(BASE, terrains=(Terrain("sea", "s"),)), "Call the second “sea 2”"),
    ("duplicate-name", typed("Hamlet", "Home"), "Call the second “Home 2”"),
    ("duplicate-name", typed(SWAN, DUCK.replace("Duck", "Swan") % "C3, C4, C5, C6"), "Call the"),
    ("duplicate-name", typed(ABROAD, ABROAD + "\n  - {name: Abroad, at: [B10]}"), "Make them one"),
    ("missing-name", with_cities({}, {}, {}, {"name": " "}), "Call it “City 1”"),
    ("missing-name", with_ferry(name=""), "Call it “Ferry 1”"),
    ("off-map", typed("at: C7", "at: D7"), "Move Isle to the nearest land"),
    ("off-map", typed("barriers: []", "barriers: [C1-D1]"), "Delete the side C1-D1"),
    ("off-map", typed("C8-C9]", "C8-C9, C9-D9]"), "Delete the side C9-D9"),
    ("off-map", typed("A3-B2]", "A3-B2, C1-D1]"), "Delete the side C1-D1"),
    ("off-map", typed("at: [A10]", "at: [A11]"), "Move the mark"),
    ("off-map", typed("at: [A10]", "at: [A10, A11]"), "Delete this mark"),
    ("off-map", typed("at: B4", "at: Z4"), "Move it onto the map"),
    ("off-map", typed("Isle, B7", "Isle, B77"), "Take B77 out"),
    ("off-map", typed("A3, A4, A5, A6", "C3, D3, D4, D5, C6"), SHORE),
    ("not-adjacent", typed("A3-B2]", "A3-B2, A2-C1]"), "Delete the side A2-C1"),
    ("not-adjacent", typed("barriers: []", "barriers: [A1-C3]"), "Delete the side A1-C3"),
    ("bad-number", typed("66]", "66, 67]"), "Take 67 away"),
    ("bad-number", typed("66]", "67]"), "Change it to 66"),
    (
        "duplicate-number",
        typed("66]", "66, 11]"),
        "Leave 11 to Home",
        "Leave 11 to Isle",
        "Let them share 11",
    ),
    ("duplicate-number", typed("66]", "66, 66]"), "Leave 66 to Isle"),
    ("city-on-water", typed("at: C7", "at: C5"), "Move Isle to", "Paint land under Isle"),
    ("shared-hex", typed("at: C1", "at: C3"), "Move Hamlet aside"),
    ("cities-too-close", typed("at: C3", "at: B1"), "Move Port aside"),
    ("missing-number", typed(", 66]", "]"), "Hand out the free numbers"),
    ("too-few-cities", with_cities(NONE, NONE, NONE, NONE), "Give the cities numbers"),
    ("no-start-city", with_cities({"start": False}, FEW, NONE, {}), "Let players start in Home"),
    ("unreachable-city", typed(SWAN, ""), "Lay the shortest ferry", "Lay the shortest bridge"),
    ("unreachable-city", typed("at: C7", "at: C10"), "Take the numbers from Isle"),
    ("unreachable-city", typed("barriers: []", "barriers: [C2-C3, B2-C3, B3-C3]")),
    ("no-way-out", read_map(ISLET), "Let nobody start in Helgoland"),
    ("unreachable-row", RUNS_ABROAD, "Change the rules: allow building", "Change the rules: no sp"),
    ("ferry-limit", typed("rules: {}", "rules: {ferry: {max_per_player: 0}}"), "Change the rules"),
    ("link-too-dear", GORGE, "Change the rules: no link costs more than 6"),
    ("bad-ferry", typed("A3, A4, A5", "A3, A5"), SHORE),
    ("bad-ferry", typed("A5, A6]", "A5]"), SHORE),
    ("bad-ferry", typed("[A3, A4", "[A2, A3, A4"), SHORE),
    ("bad-ferry", typed("Swan", "'Swan '"), "Call it “Swan”"),
    ("bad-ferry", with_ferry(length=0), "Let its steps be its length"),
    ("bad-ferry", typed(SWAN, DUCK % "A3, A4, B3"), "Delete the ferry Duck"),
    ("bad-ferry", typed(SWAN, DUCK % "A6, A5, A4, A3"), "Delete the ferry Duck"),
    ("river-gap", typed("A2-B1, ", ""), "Join the pieces"),
    ("open-border", typed(*START_ON_ISLE, "B8-B9, ", ""), "Close the gap"),
    ("open-border", typed(*START_ON_ISLE, ", B8-C9, C8-C9", ""), "Close the gap"),
    ("open-border", typed("at: [A10]", "at: [A2]")),
    ("open-border", typed(", start: true", "", "at: C7", "at: C10"), "Take the numbers from Isle"),
    ("country-overlap", typed(ABROAD, ABROAD + "\n  - {name: Far, at: [B10]}")),
    ("landless-country", typed("at: [A10]", "at: [A10, A4]"), "Delete this mark"),
    ("landless-country", replace(BASE, countries=(*BASE.countries, Country("X", ()))), "Delete X"),
    ("unknown-place", typed("Isle, B7", "Ilse, B7"), "Change it to Isle", "Take Ilse out"),
    ("unknown-place", typed("to: [Abroad]", "to: [Xyzzy]")),
    ("incomplete-table", typed("[4, 5, 6]", "[3, 4, 5, 6]"), "Take 3 from row 2"),
    ("incomplete-table", typed("[1, 2, 3]", "[1, 2, 3 odd]", "[4, 5", "[3, 4, 5"), "Take 3 odd"),
    ("incomplete-table", typed("[4, 5, 6]", "[4, 5, 6, 9]"), "Take 9 from row 2"),
    ("incomplete-table", typed("[4, 5, 6]", "[4, 5]")),
    ("incomplete-table", replace(BASE, special_runs=replace(RUNS, every=0)), "Make one run in 4"),
    ("incomplete-table", replace(BASE, special_runs=EMPTY_ROW), "Remove the row"),
    ("no-special-table", NO_TABLE, "Change the rules: no special"),
    ("too-large", replace(BASE, terrain=("." * 501,))),
    ("schema", replace(BASE, rules={"ferry": {"speed": 1}})),
]


def codes(problems):
    return Counter(problem.code for problem in problems)


def first(map, code):
    return next(problem for problem in check_map(map) if problem.code == code)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_a_mend_removes_its_problem_and_brings_no_error(case):
    code, map, *titles = case
    mends = mends_for(map, first(map, code))
    assert len(mends) == len(titles)
    for mend, title in zip(mends, titles, strict=True):
        assert str(mend.title).startswith(title)
        after = review_map(mend.apply()).problems
        assert code not in codes(after)
        assert errors(after) == []


def test_every_code_of_the_checks_has_a_case():
    source = "".join(it.read_text("utf-8") for it in Path(checks.__file__).parent.glob("*.py"))
    found = set(re.findall(r'Message(?:\.counted)?\(\s*"([a-z-]+)"', source))
    phrases = {"others", "range", "either", "count", "other-players"}
    phrases |= {"idle-rule", "contradiction"}  # Of rules, not maps: tests/rules/test_in_words.py.
    assert found - phrases - {case[0] for case in (*CASES, *FAULTS)} == set()


def test_a_mend_that_would_do_harm_is_refused():
    map = typed("at: C1}", "at: C1}\n  - {name: Buoy, at: A4}")
    _, paint = mends_for(map, first(map, "city-on-water"))
    with pytest.raises(EditError, match="another error: The ferry Swan runs over land at A4"):
        paint.apply()


@pytest.mark.parametrize("missing", [1, 2, 4])
def test_gaps_in_a_real_border_close(missing):
    germany = load_map("germany-draft")
    land = find_territory(germany)
    polish = [it for it in germany.borders if {land.get(it.a), land.get(it.b)} == {"Polen", None}]
    gap = sorted(polish)[12 : 12 + missing]
    map = replace(germany, borders=tuple(it for it in germany.borders if it not in gap))
    [mend] = mends_for(map, first(map, "open-border"))
    mended = mend.apply()
    assert errors(check_map(mended)) == []
    assert len(find_territory(mended).items() ^ land.items()) <= missing // 2


def test_a_gap_between_two_countries_closes():
    germany = load_map("germany-draft")
    land = find_territory(germany)
    pair = {"Polen", "Tschechien"}
    gap = sorted(it for it in germany.borders if {land.get(it.a), land.get(it.b)} == pair)[1]
    map = replace(germany, borders=tuple(it for it in germany.borders if it != gap))
    [mend] = mends_for(map, first(map, "country-overlap"))
    assert set(mend.apply().borders) == set(germany.borders)


def test_a_missing_number_goes_to_a_city_of_its_region():
    germany = load_map("germany-draft")
    cities = [replace(it, numbers=(65,)) if it.name == "München" else it for it in germany.cities]
    map = replace(germany, cities=tuple(cities))
    [mend] = mends_for(map, first(map, "missing-number"))
    [(old, new)] = [it for it in zip(cities, mend.apply().cities, strict=True) if it[0] != it[1]]
    assert new.numbers == (*old.numbers, 66)
    assert old.numbers[0] // 10 == 6


@pytest.mark.parametrize("seed", range(25))
def test_mends_of_a_map_with_many_faults(seed):
    lot = random.Random(seed)

    def anywhere():
        return Hex(lot.randrange(4), lot.randrange(11))

    map = BASE
    for _ in range(lot.randrange(7)):
        map = paint_terrain(map, [anywhere()], lot.choice("~~.^_x"))
    cities = [replace(it, at=anywhere()) if lot.random() < 0.4 else it for it in map.cities]
    map = replace(map, cities=tuple(cities), borders=tuple(lot.sample(map.borders, 4)))
    before = check_map(map)
    for problem in before:
        for mend in mends_for(map, problem):
            try:
                after = check_map(mend.apply())
            except EditError:
                continue
            assert problem not in after
            assert not codes(errors(after)) - codes(errors(before))
