import json
from unicodedata import normalize

import pytest
import yaml
from jsonschema import Draft202012Validator

from dampfross.engine.checks import ProblemError
from dampfross.engine.files import load, load_map, read_map, schema_of, validate, validate_file
from dampfross.engine.map import Hex
from tests.files.samples import HOUSE_RULES, ISLAND, SCENARIO

ROWS = "  . . ~ ~ . . . .\n   . . ~ ~ . ^ . .\n  . ^ . . . o . .\n"


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("at: A5", "at: a5"),
        ("C3-C4", "c4 – C3"),
        ("[C3-C4]", "C3-C4"),
        ("[13]", '"13"'),
        ("[13]", "13,"),
        ("[11, 12]", "['11', 12.0]"),
        ("start: true", "start: Yes"),
        ("odd-r", "ODD-R"),
        ("to: [Ostland]", "to: Ostland"),
        ("  - {text: Sund, at: B3}", "  {text: Sund, at: B3}"),
        ("Sundfähre", normalize("NFD", "Sundfähre")),
        (ROWS, ROWS.replace(" .", "\t.").replace(" \t", "  ")),
        (ROWS, "  ..~~....\n  ..~~.^..\n\n  .^...o..\n"),
        (ROWS, " " + ROWS.replace("\n   ", "\n  ")),
        (ROWS, ROWS + " # a comment\n"),
        (ROWS, ROWS.replace("  .", "    .") + "  # a comment\n"),
        ("|  # seen from the south", ""),
        ("|  # seen", ">  # seen"),
        ("x-version: 7", "x-old:\n  terrain: |\n    . .\n"),
        ("# My first board", "---"),
    ],
)
def test_typed_forms_read_like_the_clean_one(clean, typed):
    assert clean in ISLAND
    assert read_map(ISLAND.replace(clean, typed)) == read_map(ISLAND)


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_json_is_read(indent):
    data = yaml.safe_load(ISLAND) | {"author": "🚂"}
    map = read_map(json.dumps(data, indent=indent))
    assert (map.cities, map.author) == (read_map(ISLAND).cities, "🚂")


@pytest.mark.parametrize("name", ["No", "On", "Null", "1860", "0711", "1.50", "2001-01-01"])
def test_a_name_is_the_text_as_typed(name):
    assert read_map(ISLAND.replace("Altdorf", name)).cities[0].name == name


def test_the_values_of_a_map():
    map = read_map(ISLAND)
    assert map.terrain == ("..~~....", "..~~.^..", ".^...o..")
    assert (map.cities[0].at, map.cities[0].numbers) == (Hex(0, 0), (11, 12))
    assert (map.ferries[0].distance, map.terrains[0].build, map.special_runs.every) == (3, 2, 4)
    assert map.rules == {"ferry": {"max_per_player": 1}}


@pytest.mark.parametrize(
    ("clean", "typed", "code", "line", "words"),
    [
        ("x-version: 7", "name: Twice", "syntax", 4, "given twice, here and in line 3"),
        ("x-version: 7", "author: !!python/name:os.system", "syntax", 4, "Tags"),
        ("x-version: 7", "author: 'Me", "syntax", 4, "never closed"),
        ("x-version: 7", "author: a: b", "syntax", 4, "colon"),
        ("    numbers: [13]", "\tnumbers: [13]", "syntax", 21, "tab"),
        ("[C3-C4]", "[C3-C4", "syntax", 24, "bracket"),
        ("# the end", "---\nname: More", "syntax", 44, "second document"),
        ("# My first board", "```yaml", "syntax", 1, "Delete this line"),
        ("# My first board", "// My first board", "syntax", 1, "begins with “#”"),
        ("format: ", "format:\xa0", "syntax", 2, "no-break space"),
        ("layout: ", "layout:\xa0", "syntax", 5, "no-break space"),
        ("# My first board", "// My first board\n{", "syntax", 1, "begins with “#”"),
        ("x-version: 7", "author: one\u2028two", "syntax", 4, "U+2028"),
        ("x-version: 7", "x-ä: 1\nx-a\u0308: 2", "syntax", 5, "given twice"),
        (ROWS, ROWS.replace("  .", "."), "syntax", 7, "Indent the rows"),
        ("at: A2}", "at:A2}", "schema", 15, "blank after the colon"),
        ("[11, 12]", "[11 12]", "schema", 14, "Put commas"),
        ("[A2, A3, A4, A5]", "A2-A3-A4-A5", "schema", 33, "Put commas"),
        ("map/1", "map/1.1", "schema", 2, "Update the program"),
        ("rivers:", "rivres:", "schema", 23, "Did you mean “rivers”?"),
        ("at: A5", "at: 5A", "schema", 20, "such as B12"),
        ("Westhafen, at: A2", "Westhafen", "schema", 15, "“at” is missing"),
        ("[11, 12]", "11, 12", "schema", 14, "square brackets"),
        ('"#9bb88a"', "green", "schema", 11, "#9bb88a"),
        ("map/1", "map/2", "schema", 2, "dampfross-map/2"),
        ("max_per_player: 1", "price: -1", "schema", 42, "0 to 1000"),
        ("ferry: {max_per_player: 1", "runs: {dice: 1000000d6", "schema", 42, "10d100"),
        ("ferry: {max_per_player: 1", "runs: {dice: [0, 1]", "schema", 42, "1 to 100"),
    ],
)
def test_a_bad_file_gets_its_line_and_a_remedy(clean, typed, code, line, words):
    assert clean in ISLAND
    [problem] = validate(ISLAND.replace(clean, typed), "m.yaml")
    assert problem.code == code
    assert str(problem).startswith(f"m.yaml:{line}: ")
    assert words in str(problem)


def test_a_word_that_yaml_drops_is_reported():
    def dropped(text):
        return [it.line for it in validate(text) if it.code == "dropped-word"]

    anchored = ISLAND.replace("Inselland", "&Co Land")
    assert dropped(anchored) == [3]
    assert dropped(anchored + "author: *Co\n") == dropped(ISLAND) == []


def test_all_faults_of_form_come_at_once():
    text = ISLAND.replace("odd-r", "odd").replace("at: A5", "at: ?5").replace("every", "each")
    assert {it.line for it in validate(text)} == {5, 20, 36, 37}


LAUGHS = "x-0: &a0 [a, a, a, a, a, a, a, a, a, a]\n" + "".join(
    f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12)
)
SHEET = "format: dampfross-map/1\nname: M\nterrain: |\n"
TOO_LARGE = {
    "rows": lambda: SHEET + "  .\n" * 501,
    "columns": lambda: SHEET + "  " + "." * 501,
    "cities": lambda: SHEET + "  .\ncities:\n" + "- {name: C, at: A1}\n" * 1001,
    "bytes": lambda: ISLAND + "#" * 2**24,
    "nesting": lambda: ISLAND + "x-deep: " + "[" * 32 + "]" * 32,
    "endless nesting": lambda: "[" * 100_000,
    "aliases": lambda: ISLAND + LAUGHS,
    "aliases of a long text": lambda: ISLAND + f"x-a: &a [{'a' * 64_000}]\nx-b: [{'*a,' * 1000}]",
    "values": lambda: ISLAND + "x-many: [" + "1," * 1_000_000 + "]",
}


@pytest.mark.parametrize("case", TOO_LARGE)
def test_beyond_the_limits(write, case):
    assert [it.code for it in validate_file(write("m.yaml", TOO_LARGE[case]()))] == ["too-large"]


def test_at_the_limits():
    text = SHEET + ("  " + "." * 500 + "\n") * 500 + "x-deep: " + "[" * 31 + "]" * 31
    map = read_map(text + "\ncities:\n" + "- {name: C, at: A1}\n" * 1000)
    assert (len(map.grid), len(map.cities)) == (250_000, 1000)


@pytest.mark.parametrize(
    "content", [b"", b"\x89PNG\r\n\x1a\n\0\0", b"just words", b"a: &a [*a]", b"\xff\xfea"]
)
def test_other_files_are_refused(write, content):
    with pytest.raises(ProblemError, match=r"m\.yaml:1: "):
        load(write("m.yaml", content))


def test_the_wrong_kind_of_file_and_a_missing_one(write, tmp_path):
    with pytest.raises(ProblemError, match="holds rules, not a map"):
        load_map(write("r.yaml", HOUSE_RULES))
    with pytest.raises(ProblemError, match="Did you mean “germany-draft”"):
        load_map("germany-drat")
    with pytest.raises(ProblemError, match="cannot be read"):
        load_map(tmp_path)


@pytest.mark.parametrize(
    ("kind", "text"), [("map", ISLAND), ("rules", HOUSE_RULES), ("game", SCENARIO)]
)
def test_the_schemas_serve_other_tools_too(kind, text):
    Draft202012Validator.check_schema(schema_of(kind))
    validator, data = Draft202012Validator(schema_of(kind)), yaml.safe_load(text)
    validator.validate(data)
    assert not validator.is_valid(data | {"colour": "red"})
