"""Against Tiled itself, where it is installed."""

import math
import re
import shutil
import subprocess
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QImage

from dampfross.engine.files import map_text, read_map
from dampfross.engine.map import Layout, Map, Terrain
from dampfross.engine.tiled import load_tiled, save_tiled
from tests.tiled.support import chunked
from tests.tiled.test_round_trip import FAULTY

pytestmark = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")

KINDS = tuple(Terrain(it, it, f"#{40 + 20 * n:02x}40c0") for n, it in enumerate("abcdefghi"))


def run(*words):
    subprocess.run([str(it) for it in words], check=True, capture_output=True, timeout=60)


def drawn_centres(file):
    """Where Tiled draws each of the nine terrains."""
    run("tmxrasterizer", file, file.with_suffix(".png"))
    image = QImage(str(file.with_suffix(".png"))).convertToFormat(QImage.Format.Format_ARGB32)
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
    return {it.symbol: np.argwhere(pixels == int(f"ff{it.colour[1:]}", 16)).mean(0) for it in KINDS}


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("is_infinite", [False, True])
def test_neighbours_touch_in_tileds_picture(tmp_path, layout, is_infinite):
    map, file = Map("A", ("abc", "def", "ghi"), layout, terrains=KINDS), tmp_path / "a.tmx"
    save_tiled(map, file)
    if is_infinite:
        cells = chunked({(n % 3 - 3, n // 3 - 1): 5 + n for n in range(9)})
        text = re.sub("(?s)<layer.*</objectgroup>", cells, file.read_text())
        file.write_text(text.replace('infinite="0"', 'infinite="1"'))
        map = load_tiled(file).map()
    centres = drawn_centres(file)
    hexes = [at for at in map.grid if map.is_on_board(at)]
    assert len(hexes) == 9
    for pair in combinations(hexes, 2):
        touch = math.dist(*(centres[map.symbol_at(at)] for at in pair)) < 60
        assert map.layout.adjacent(*pair) == touch


@pytest.mark.parametrize(
    ("ours", "theirs", "form"), [("tmj", "tmx", "tmx"), ("tmx", "tmj", "json")]
)
def test_nothing_is_lost_when_tiled_saves_the_map(tmp_path, ours, theirs, form):
    save_tiled(read_map(FAULTY), tmp_path / f"a.{ours}")
    run("tiled", "--export-map", form, tmp_path / f"a.{ours}", tmp_path / f"b.{theirs}")
    assert map_text(load_tiled(tmp_path / f"b.{theirs}").map()) == FAULTY
