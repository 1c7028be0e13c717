"""No command writes over a file that it reads, however it came to read it."""

import os
from pathlib import Path

import pytest

from tests.lab.support import TWINS_TEXT, own_bot

RULES = "format: dampfross-rules/1\n"
TILED = """\
<map orientation="hexagonal" width="2" height="1" tilewidth="60" tileheight="60"
 hexsidelength="30" staggeraxis="y" staggerindex="odd">
 <tileset firstgid="1" source="tiles.json"/>
 <layer name="ground" width="2" height="1"><data encoding="csv">1,1</data></layer>
</map>
"""
FILES = {
    "base.yaml": f"{RULES}name: Base\n",
    "child.yaml": f"{RULES}name: Child\nextends: base.yaml\n",
    "unfinished-game-1.yaml": f"{RULES}name: Oddly named\n",
    "m.yaml": f"{TWINS_TEXT}underlay:\n  image: photo.png\n"
    "  pins: [[0, 0, 0, 0], [60, 0, 400, 0], [60, 60, 400, 260], [0, 60, 0, 260]]\n",
    "photo.png": "a photo",
    "map.svg": TWINS_TEXT,
    "game.yaml": "format: dampfross-game/1\nmap: map.svg\nplayers: [{name: A}, {name: B}]\n",
    "t.tmx": TILED,
    "tiles.json": '{"tilewidth": 60, "tileheight": 60, "image": "t.tileset.png"}',
    "t.tileset.png": "drawn by hand",
    "cities.txt": "Ulm,48.4,9.9",
}


@pytest.fixture
def unchanged(dampfross, tmp_path, qapp):
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    own_bot(tmp_path, "1 / 0")

    def contents():
        return {it.name: it.read_bytes() for it in tmp_path.iterdir() if it.is_file()}

    before = contents()
    return lambda: contents() == before


@pytest.mark.parametrize(
    ("words", "file"),
    [
        ("play sundland --rules child.yaml -o base.yaml", "base.yaml"),
        ("play m.yaml --bots mine.py:Mine -o mine.py", "mine.py"),
        (
            "play m.yaml --bots mine.py:Mine --seed 1 --rules unfinished-game-1.yaml",
            "unfinished-game-1.yaml",
        ),
        ("lab m.yaml --rules child.yaml -o base.yaml", "base.yaml"),
        ("lab m.yaml --vs child.yaml --csv base.yaml", "base.yaml"),
        ("lab sundland --vs-map m.yaml --report photo.png", "photo.png"),
        ("export m.yaml -o photo.png --dpi 30", "photo.png"),
        ("export game.yaml -o map.svg", "map.svg"),
        ("convert t.tmx tiles.json", "tiles.json"),
        ("convert t.tmx t.tmj", "t.tileset.png"),
        ("region Bayern --size 300 --city-list cities.txt -o cities.txt", "cities.txt"),
    ],
)
def test_an_input_is_not_overwritten(dampfross, unchanged, words, file):
    result = dampfross(*words.split())
    assert f"That would overwrite {file}." in result.err
    assert result.status == 2
    assert unchanged()


def test_nor_under_another_name(dampfross, unchanged):
    os.link("base.yaml", "same.yaml")
    result = dampfross("play", "sundland", "--rules", "child.yaml", "-o", "same.yaml")
    assert "That would overwrite same.yaml." in result.err


def test_what_an_earlier_command_read_and_our_own_tileset_may_be_replaced(dampfross, unchanged):
    for words in "m.yaml a.tmx", "a.tmx a.tmj", "a.tmj m.yaml", "m.yaml m.yaml":
        assert dampfross("convert", *words.split()).status == 0
