"""Any map survives saving, and any text gets an answer."""

import contextlib
import json
import re
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from unittest.mock import patch

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from dampfross.engine.checks import ProblemError
from dampfross.engine.files import (
    load,
    load_map,
    map_text,
    read_game,
    read_map,
    review_map,
    save_map,
    saving,
    schema_of,
    validate,
)
from dampfross.engine.files.parsing import parse
from dampfross.engine.files.reading import typed_data
from dampfross.engine.files.schema_fast_path import is_surely_valid
from dampfross.engine.files.yaml.limits import where_values_overflow
from dampfross.engine.game import Game, IllegalMoveError, NotationError, parse_move
from dampfross.engine.geo import read_city_list
from dampfross.engine.map import (
    Map,
)
from dampfross.engine.map.kinds import ITEM_LISTS
from tests.files.any_map import maps, patched_text
from tests.files.samples import HOUSE_RULES, ISLAND, SCENARIO
from tests.game.support import snapshot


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

    text = patched_text(edited)
    assert read_map(text) == edited
    assert yaml.safe_load(text)["rules"]["ferry"]["x-why"] == "too strong"
    if not deleting:
        assert "x-people" in text
        assert "move, perhaps" in text
        if style == "typed":
            assert all(it in text for it in re.findall("# .*", ISLAND))
    if style == "json":
        json.loads(text)


def edited_like(value, other, random):
    """`value` with some of its fields or entries, however deep, taken from `other`."""
    if random.random() < 0.3:
        return random.choice([value, other])
    if is_dataclass(value) and is_dataclass(other):
        names = [it.name for it in fields(value) if it.compare]
        pairs = {it: (getattr(value, it), getattr(other, it)) for it in names}
        return replace(value, **{it: edited_like(*pair, random) for it, pair in pairs.items()})
    if type(value) is tuple and type(other) is tuple:
        mixed = (edited_like(a, b, random) for a, b in zip(value, other, strict=False))
        return (*mixed, *random.choice([value, other])[min(len(value), len(other)) :])
    return random.choice([value, other])


@settings(max_examples=30)
@given(st.lists(maps, min_size=4, max_size=4), st.randoms(use_true_random=True))
def test_any_field_can_be_edited_and_saved_after_each_reopening(tmp_path_factory, drawn, random):
    path = tmp_path_factory.getbasetemp() / "reopened.yaml"
    save_map(drawn[0], path)
    assert load_map(path) == drawn[0]
    for other in drawn[1:]:
        edited = edited_like(load_map(path), other, random)
        with patch.object(saving, "_rewritten") as tidy_form:
            save_map(edited, path)
        assert not tidy_form.called
        assert load_map(path) == edited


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


def test_the_short_cut_past_the_validator_lets_no_fault_through():
    seen = Counter()

    @settings(max_examples=300)
    @given(randoms)
    def compare(random):
        try:
            tree = parse(mutated(ISLAND, random, ["-1", "100", "x", "[]", "true"]))
        except ProblemError:
            return
        data = typed_data(tree, "map")
        for key, schema in schema_of("map")["properties"].items():
            if isinstance(data, dict) and key in data:
                is_valid = Draft202012Validator(schema).is_valid(data[key])
                seen[is_surely_valid(data[key], schema), is_valid] += 1

    compare()
    assert seen[True, False] == 0
    # It proves something only if the short cut was taken, and was offered faults to take it with.
    assert seen[True, True] > 100
    assert seen[False, False] > 20


PROSE = (
    "notes: one, two [3] it's\n  - a, b\nauthor: |\n  a, \"b\n\n  [c, d]\nx-a: &a 'b, c'  # d, e\n"
)


@pytest.mark.parametrize("text", [*STYLES.values(), GAME, PROSE], ids=len)
def test_skimming_finds_most_values_and_never_too_many(text):
    count = sum(isinstance(it, yaml.NodeEvent) for it in yaml.parse(text))
    assert where_values_overflow(text, count) is None
    assert where_values_overflow(text, count * 3 // 4)
