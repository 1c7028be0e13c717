"""Against Tiled itself, where it is installed. In CI it must be."""

import math
import os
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
from tests.tiled.support import chunked, layer, objects, pixel_centre
from tests.tiled.test_placing import ALIGNMENTS, with_templates
from tests.tiled.test_round_trip import FAULTY

KINDS = tuple(Terrain(it, it, f"#{40 + 20 * n:02x}40c0") for n, it in enumerate("abcdefghi"))


@pytest.fixture(autouse=True)
def _tiled_without_screen_or_network(tmp_path, monkeypatch):
    if not all(map(shutil.which, ("tiled", "tmxrasterizer"))):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("Tiled is not installed")
    settings = tmp_path / "config" / "mapeditor.org" / "tiled.conf"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    for kind in "config", "data", "cache":
        monkeypatch.setenv(f"XDG_{kind.upper()}_HOME", str(tmp_path / kind))
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")


def run(*words):
    subprocess.run([str(it) for it in words], check=True, capture_output=True, timeout=60)


def drawn_centres(file, kinds=KINDS):
    """Where Tiled draws each terrain, as y and x."""
    run("tmxrasterizer", file, file.with_suffix(".png"))
    image = QImage(str(file.with_suffix(".png"))).convertToFormat(QImage.Format.Format_ARGB32)
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1)
    return {it.symbol: np.argwhere(pixels == int(f"ff{it.colour[1:]}", 16)).mean(0) for it in kinds}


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


def with_layers(file, layout, more):
    """Nine by nine plain hexes, and then `more`."""
    save_tiled(Map("A", ("." * 9,) * 9, layout, terrains=KINDS), file)
    text = re.sub("(?s)<objectgroup.*</objectgroup>", "", file.read_text())
    file.write_text(text.replace("</map>", f"{more}</map>"))


def hex_drawn(file, terrain):
    """The hex of the plain ground over which Tiled draws the one tile of a terrain."""
    y, x = drawn_centres(file, [terrain])[terrain.symbol]
    map = load_tiled(file).map()
    return min(
        map.grid,
        key=lambda at: math.dist((x, y), pixel_centre(map.layout, at.column, at.row, 56, 48, 64)),
    )


@pytest.mark.parametrize("layout", Layout)
def test_a_moved_layer_is_read_as_tiled_draws_it(tmp_path, layout):
    file, gids = tmp_path / "a.tmx", [0] * 81
    gids[2 * 9 + 2], gids[3 * 9 + 5] = 5, 6
    offset = 'offsetx="84" offsety="48"' if layout.pointy else 'offsetx="48" offsety="84"'
    with_layers(file, layout, f"<group {offset}>{layer(gids, width=9)}</group>")
    map = load_tiled(file).map()
    assert [map.symbol_at(hex_drawn(file, it)) for it in KINDS[:2]] == ["a", "b"]


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_tile_object_is_read_as_tiled_draws_it(tmp_path, alignment):
    file = tmp_path / "a.tmx"
    city = '<object name="A" gid="5" x="250" y="220" width="112" height="128" rotation="90"/>'
    with_layers(file, Layout.ODD_R, objects(city, more='name="Cities"'))
    head = f'<tileset objectalignment="{alignment}" \\1><tileoffset x="20" y="0"/>'
    file.write_text(re.sub("<tileset ([^>]*)>", head, file.read_text()))
    assert [it.at for it in load_tiled(file).map().cities] == [hex_drawn(file, KINDS[0])]


@pytest.mark.parametrize("form", ["tmx", "json"])
def test_templates_give_what_tiled_takes_from_them(tmp_path, form):
    file, detached = with_templates(tmp_path), tmp_path / f"detached.{form}"
    run("tiled", "--export-map", form, "--detach-templates", file, detached)
    assert ".tx" not in detached.read_text()
    assert len(load_tiled(file).map().cities) == 3
    assert load_tiled(detached).map().cities == load_tiled(file).map().cities
