"""Any map survives saving, and any text gets an answer."""

import contextlib
import json
import re
from dataclasses import fields, replace
from unicodedata import normalize
from unittest.mock import patch

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from dampfross.engine.checks import ProblemError
from dampfross.engine.files import (
    load,
    map_text,
    read_game,
    read_map,
    review_map,
    saving,
    schema_of,
    validate,
)
from dampfross.engine.files.fitting import surely_fits
from dampfross.engine.files.limits import where_values_overflow
from dampfross.engine.files.parsing import parse
from dampfross.engine.files.reading import typed_data
from dampfross.engine.game import Game, IllegalMoveError, NotationError, parse_move
from dampfross.engine.geo import read_city_list
from dampfross.engine.map import (
    City,
    Country,
    Ferry,
    Hex,
    Label,
    Layout,
    Map,
    River,
    Side,
    SpecialRow,
    SpecialRuns,
    TableRoll,
    Terrain,
)
from dampfross.engine.map.features import ITEM_LISTS
from dampfross.engine.messages import DampfrossError
from tests.files.samples import HOUSE_RULES, ISLAND, SCENARIO
from tests.game.support import snapshot


def some(strategy, most=3):
    return st.lists(strategy, max_size=most).map(tuple)


awkward = st.sampled_from(["No", "null", "~", "007", "a: b", "a #b", "- a", "one\ntwo\n", "*a"])
names = (awkward | st.text(max_size=6)).map(lambda it: normalize("NFC", it))
hexes = st.builds(Hex, st.integers(0, 5), st.integers(0, 8))
sides = some(st.builds(Side.between, hexes, hexes), 20)
rolls = st.builds(TableRoll, st.integers(1, 7), st.sampled_from([None, "even", "odd"]))
rows = st.builds(SpecialRow, some(rolls), names, some(names))
costs = st.integers(0, 2)
maps = st.builds(
    Map,
    name=names,
    terrain=st.lists(st.text(".^o~_s#", min_size=1, max_size=8), min_size=1, max_size=5).map(tuple),
    layout=st.sampled_from(Layout),
    author=names,
    notes=names,
    terrains=some(
        st.builds(
            Terrain, names, st.sampled_from("s#-"), st.sampled_from([None, "#123"]), costs, costs
        )
    ),
    cities=some(st.builds(City, names, hexes, some(st.integers(0, 70)), st.booleans())),
    rivers=some(st.builds(River, names, sides)),
    borders=sides,
    barriers=sides,
    countries=some(st.builds(Country, names, some(hexes))),
    ferries=some(st.builds(Ferry, names, some(hexes), st.none() | st.integers(1, 9))),
    labels=some(st.builds(Label, names, hexes)),
    special_runs=st.none() | st.builds(SpecialRuns, st.integers(1, 9), some(rows)),
    rules=st.sampled_from(
        [{"ferry": {"price": 1}}, {}, {"end": {"target": {"2": 9}, "runs": None}}]
    ),
)


@settings(max_examples=60)
@given(maps)
def test_any_map_survives_saving_and_can_be_reviewed(map):
    text = map_text(map)
    assert read_map(text) == map
    assert yaml.safe_load(text)["name"] == map.name
    assert list(review_map(map).problems) == validate(text)


DATA = yaml.safe_load(ISLAND)


def commented(text):
    return re.sub(r"(?m)^(?! *[.^]).*[^\n]$", lambda it: f"{it[0]}  # at {it.start()}", text)


class Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" * ("\n" in text) or None)


Dumper.add_representer(str, Dumper.represent_str)
STYLES = {
    "typed": ISLAND,
    "blocks": commented(yaml.dump(DATA, Dumper=Dumper, indent=4)),
    "brackets": commented(json.dumps(DATA, indent=1)),
    "json": json.dumps(DATA),
    "single values": re.sub(r"\[([\w-]+)\]", r"\1", ISLAND).replace("  - {text", "  {text"),
}


@pytest.mark.parametrize("style", STYLES)
@settings(max_examples=25)
@given(other=maps, random=st.randoms(use_true_random=True))
def test_any_edit_is_patched_in(style, other, random):
    map = read_map(STYLES[style])
    edits = {it.name: getattr(other, it.name) for it in fields(Map) if it.compare}
    deleting = random.random() < 0.5
    for key in ITEM_LISTS:
        fresh = list(edits[key])
        kept = [
            replace(fresh.pop(), origin=item.origin) if fresh else item
            for item in getattr(map, key)
            if not deleting or random.random() < 0.5
        ]
        edits[key] = tuple(random.sample(kept + fresh, len(kept + fresh)))
    edits["borders"] = (*random.sample(map.borders, random.randint(0, 5)), *other.borders)
    if not deleting:
        edits["special_runs"] = replace(map.special_runs, every=2)
    edited = replace(map, **{key: it for key, it in edits.items() if random.random() < 0.6})

    with patch.object(saving, "_written_anew", side_effect=AssertionError):
        text = map_text(edited)
    assert read_map(text) == edited
    assert yaml.safe_load(text)["rules"]["ferry"]["x-why"] == "too strong"
    if not deleting:
        assert "x-people" in text
        assert "move, perhaps" in text
        if style == "typed":
            assert all(it in text for it in re.findall("# .*", ISLAND))
    if style == "json":
        json.loads(text)


BITS = [*"[]{}:,-#&*!|>'\"%@?\t\n \\0\x85\ufeff", "<<: ", "&a ", "*a ", "null", "999", "\n  ", ""]
GAME = SCENARIO.replace(" island.yaml", "\n" + re.sub("(?m)^", "  ", ISLAND).rstrip())


samples = pytest.mark.parametrize(
    "sample", [ISLAND, HOUSE_RULES, GAME], ids=["map", "rules", "game"]
)
randoms = st.randoms(use_true_random=True)


def mutated(text, random, bits=BITS):
    for _ in range(random.randint(1, 3)):
        words = list(re.finditer(r"\w+|\W|^$", text))
        word = random.choice(words)
        bit = random.choice(bits) if random.random() < 0.5 else random.choice(words)[0]
        text = text[: word.start()] + bit + text[random.choice(word.span()) :]
    return text


@samples
@settings(max_examples=200)
@given(random=randoms)
def test_a_mutated_file_gives_problems_or_a_result(sample, random):
    text = mutated(sample, random)
    problems = validate(text, "f.yaml")
    assert all(it.line and str(it.message) for it in problems)
    if sample is ISLAND and not {"syntax", "schema"} & {it.code for it in problems}:
        map = read_map(text)
        edited = replace(map, terrain=(*map.terrain, "."), cities=map.cities[1:], borders=())
        assert read_map(map_text(edited)) == edited


@samples
@settings(max_examples=60)
@given(random=randoms, encoding=st.sampled_from(["utf-8", "utf-16", "cp1252"]))
def test_a_damaged_file_gives_problems_or_a_result(tmp_path_factory, sample, random, encoding):
    content = bytearray(sample.encode(encoding))
    at = random.randrange(len(content))
    content[at : random.choice([at + 1, len(content)])] = random.randbytes(random.randint(0, 2))
    path = tmp_path_factory.getbasetemp() / "damaged.yaml"
    path.write_bytes(content)
    try:
        load(path)
    except ProblemError as refusal:
        problems = refusal.problems
    else:
        problems = ()
    assert all(it.file == str(path) and it.line and str(it.message) for it in problems)


TOWNS = 'Meine Städte;;\nOrt;Breite (°);Länge\nKöln;50,94;6,96\n"São; Paulo";23° 33′ S;-46.6\n'


@settings(max_examples=200)
@given(randoms)
def test_a_mutated_table_gives_problems_or_cities_on_the_globe(random):
    text = mutated(TOWNS, random, [*BITS, *";\r°′²٣", "1e99", "NaN", "x" * 131_073])
    try:
        towns, problems = read_city_list(text, "f.csv"), ()
    except ProblemError as refusal:
        towns, problems = (), refusal.problems
    assert towns or problems
    assert all(it.name and abs(it.latitude) <= 90 and abs(it.longitude) <= 180 for it in towns)
    assert all(it.line and str(it.message) for it in problems)


MOVES = ["roll 6 5", "Red build A2-B1-C2", "Red buy Sundfähre", "Red done", "Red close"]
MOVES += ["Red+Blue joint", "Red+Blue run A1-A2 Blue:A2-A5", "Red run A1-A2-A5", "Blue pass"]
MOVE_BITS = [*"+:-– \n0²٣", "", "Blue", "roll", "dice", "A0", "ZZZZ999999", "9" * 5000, "A1", "A5"]


@settings(max_examples=60)
@given(randoms)
def test_a_mutated_move_is_made_or_changes_nothing(random):
    game = Game.from_record(read_game(GAME))
    for _ in range(40):
        # The sound ones lead on into the runs.
        for sound in ("roll 4", "roll 1 1", "roll 1 3", "Red close", "Blue done"):
            with contextlib.suppress(IllegalMoveError):
                game.play(parse_move(sound if random.random() < 0.2 else "roll 0"))
        before = snapshot(game)
        try:
            game.play(parse_move(mutated(random.choice(MOVES), random, MOVE_BITS)))
        except (NotationError, IllegalMoveError):
            assert snapshot(game) == before


@settings(max_examples=100)
@given(randoms)
def test_the_short_cut_past_the_validator_lets_no_fault_through(random):
    with contextlib.suppress(DampfrossError):
        data = typed_data(parse(mutated(ISLAND, random, ["-1", "100", "x", "[]", "true"])), "map")
        for key, schema in schema_of("map")["properties"].items():
            if surely_fits(data.get(key), schema):
                Draft202012Validator(schema).validate(data[key])


PROSE = (
    "notes: one, two [3] it's\n  - a, b\nauthor: |\n  a, \"b\n\n  [c, d]\nx-a: &a 'b, c'  # d, e\n"
)


@pytest.mark.parametrize("text", [*STYLES.values(), GAME, PROSE], ids=len)
def test_skimming_finds_most_values_and_never_too_many(text):
    count = sum(isinstance(it, yaml.NodeEvent) for it in yaml.parse(text))
    assert where_values_overflow(text, count) is None
    assert where_values_overflow(text, count * 3 // 4)
