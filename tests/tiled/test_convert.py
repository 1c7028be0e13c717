"""`dampfross convert`"""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from dampfross.engine.files import load_map
from tests.map.worlds import TEXT
from tests.tiled.support import ROWS, layer, tmx

TYPED = """\
# By me

name: 'No'   # really
format: dampfross-map/1
cities:
    # the capital
    -   at: a1   # north
        name: 1860
        numbers: "11"
        start: no  # not yet
        x-size: 3
terrain: |
    .^
    ..
# the frontier
borders:
    - b2 – b1  # disputed
x-mine: {a: 007}
# The end
"""
TIDY = """\
# By me
format: dampfross-map/1
name: "No"  # really
layout: odd-r
terrain: |
  . ^
   . .
cities:
  # the capital
  # not yet
  - {name: "1860", at: A1, numbers: [11], x-size: 3}  # north
# the frontier
borders: [B1-B2]  # disputed
x-mine: {a: 007}
# The end
"""


def test_ours_to_ours_is_tidy_and_keeps_comments_and_notes(dampfross):
    Path("a.yaml").write_text(TYPED, encoding="utf-16", newline="\r\n")
    for _ in range(2):
        assert dampfross("convert", "a.yaml", "a.yaml").status == 0
        assert Path("a.yaml").read_bytes() == TIDY.encode()


def test_json_is_read_as_ours_or_as_tileds(dampfross):
    ours = {"terrain": ".^", "name": "A", "format": "dampfross-map/1"}
    Path("ours.json").write_text(json.dumps(ours))
    written = dampfross("convert", "ours.json", "tiled.json", "--json").data
    assert written["files"] == ["tiled.json", "tiled.tileset.png"]
    assert json.loads(Path("tiled.json").read_text())["orientation"] == "hexagonal"
    assert dampfross("convert", "tiled.json", "back.yaml").out == "A is saved in back.yaml.\n"
    assert load_map("back.yaml").terrain == (".^",)


def test_guesses_are_reported_and_options_replace_them(dampfross):
    Path("a.tmx").write_text(tmx())
    result = dampfross("convert", "a.tmx", "a.yaml")
    assert "4 ocean 1 sea guessed from its name" in " ".join(result.out.split())
    assert load_map("a.yaml").terrain == ROWS
    wishes = ["--tile", "*a*=Lake", "--tile", "GRASS=new:Heide", "--tile", "2=void"]
    tiles = dampfross("convert", "a.tmx", "a.yaml", *wishes, "--json").data["tiles"]
    assert tiles[0] == dict(tile=1, name="grass", hexes=2, terrain="Heide", basis="option")  # noqa: C408
    map = load_map("a.yaml")
    assert (map.terrain, [it.name for it in map.terrains]) == (("h__", "ooh"), ["Heide"])


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("a.tmx b.png", "must end in"),
        ("a.tmx a.tmx", "would overwrite"),
        ("a.tmx b.yaml --tile 9=sea", "It uses 1 grass, 2 mountain"),
        ("a.tmx b.yaml --tile 1=moutain", "no terrain “moutain”"),
        ("a.tmx b.yaml --tile sea", "7=mountain"),
        ("sundland b.yaml --tile 1=sea", "only for reading"),
    ],
)
def test_wrong_usage_saves_nothing(dampfross, words, said):
    Path("a.tmx").write_text(tmx())
    result = dampfross("convert", *words.split())
    assert (result.status, [it.name for it in Path().iterdir()]) == (2, ["a.tmx"])
    assert said in result.err


def test_a_refusal_leaves_the_old_file(dampfross):
    Path("a.tmx").write_text(tmx(layer(), orientation="orthogonal"))
    Path("a.yaml").write_text(TEXT)
    result = dampfross("convert", "a.tmx", "a.yaml", "--json")
    [problem] = result.data["problems"]
    assert (result.status, problem["code"], problem["line"]) == (1, "not-hexagonal", 2)
    assert Path("a.yaml").read_text() == TEXT


def test_it_needs_no_qt(tmp_path):
    script = (
        "import sys; sys.modules['PySide6'] = None\n"
        "from dampfross.editor.cli.main import main\n"
        "sys.exit(main('convert sundland a.tmx'.split()) or main('convert a.tmx a.yaml'.split()))"
    )
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True, capture_output=True)
    assert load_map(tmp_path / "a.yaml") == load_map("sundland")
