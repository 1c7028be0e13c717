"""Our maps, written for Tiled, perhaps edited there, and read back."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dampfross.engine.files import load_map, map_text, read_map, save_map, shipped_maps
from dampfross.engine.map import Hex, Layout, Map, Side
from dampfross.engine.messages import DampfrossError
from dampfross.engine.tiled import load_tiled, read_tiled, save_tiled
from tests.map.worlds import TEXT, inselland, where, worlds
from tests.tiled.support import pixel_centre

FAULTY = """\
format: dampfross-map/1
name: "<b>&amp; %s {0} ]]> \\x01"
notes: "two\\r\\n lines "
terrain: |
  _ _ _ _
   . ? "
  . & < .
terrains: [{name: "a\\tb", symbol: "&", colour: "#abc"}, {name: twice, symbol: "&"}]
cities:
  - {name: "=1+1 😀", at: A1, numbers: [99, -3]}
  - {name: "=1+1 😀", at: A1}
  - {name: "", at: B1}
  - {name: " far ", at: ZZ99}
rivers: [{sides: [A1-C4, B1-B2, B1-B2, A1-A2]}, {sides: []}, {name: Aa, sides: [C4-C5]}]
borders: [C1-C2, A1-C1, A3-A4]
countries: [{name: X, at: [C1, Z9, C1]}, {name: X, at: []}]
ferries: [{name: F, route: [A1, C4], length: 7}, {name: G, route: [A1]}]
labels: [{text: "a\\nb", at: C1}, {text: " ", at: C2}]
rules: {ferry: {max_per_player: 1}}
x-mine: {a: [1, "<&>"]}  # kept
"""


@pytest.mark.parametrize("ending", ["tmx", "tmj"])
@pytest.mark.parametrize("text", [TEXT, FAULTY], ids=["sound", "faulty"])
def test_the_very_text_comes_back(tmp_path, text, ending):
    save_tiled(read_map(text), tmp_path / f"a.{ending}")
    tiled = load_tiled(tmp_path / f"a.{ending}")
    assert (map_text(tiled.map()), tiled.remarks) == (text, ())
    assert all(it.is_certain for it in tiled.tiles)


@pytest.mark.parametrize("name", shipped_maps())
def test_the_shipped_maps_come_back(tmp_path, name):
    save_tiled(load_map(name), tmp_path / "a.tmx")
    assert map_text(load_tiled(tmp_path / "a.tmx").map()) == load_map(name).source


@settings(max_examples=8)
@given(st.sampled_from(Layout).flatmap(worlds))
def test_the_objects_alone_hold_all_that_lies_on_the_board(tmp_path_factory, world):
    map, path = world[0], tmp_path_factory.mktemp("tiled") / "a.tmj"
    save_tiled(map, path)
    data = json.loads(path.read_text()) | {"properties": []}
    back = read_tiled(json.dumps(data)).map()
    for key in ("layout", "terrain", "cities", "ferries", "labels", "river_sides", "border_sides"):
        assert getattr(back, key) == getattr(map, key)
    assert (set(back.barriers), back.countries) == (set(map.barriers), map.countries)


class Edited:
    """Inselland in Tiled's JSON."""

    def __init__(self, path):
        save_tiled(inselland(), path)
        self.data = json.loads(path.read_text())
        self.ground, *others = self.data["layers"]
        self.objects = {it["name"]: it["objects"] for it in others}

    def map(self):
        return read_tiled(json.dumps(self.data)).map()


@pytest.fixture
def edited(tmp_path):
    return Edited(tmp_path / "a.tmj")


def at(name):
    row, column = Hex.parse(name)
    return dict(zip("xy", pixel_centre("odd-r", column, row, 56, 48, 64), strict=True))


def test_edits_arrive_and_change_only_their_lines(edited):
    edited.ground["data"][0] = edited.ground["data"][25]  # The swamp.
    altdorf, _, osthafen = edited.objects["Cities"]
    altdorf.update(at("E2"))
    osthafen["name"] = "Kiel"
    edited.objects["Cities"][:] = [
        osthafen | {"name": "Copy", "id": 99} | at("H1"),
        altdorf,
        osthafen,
    ]
    edited.objects["Rivers"][0]["x"] += 56
    edited.objects["Barriers"].clear()
    edited.objects["Labels"][0]["text"]["text"] = "Fen"
    changes = [
        ("|\n  . .", "|\n  s ."),
        ("at: B1", "at: E2"),
        ("  - {name: Westhafen, at: B4, numbers: [12]}  # a port\n", ""),
        ("Osthafen", "Kiel"),
        ("# another\n", "# another\n  - {name: Copy, at: H1, numbers: [13]}\n"),
        ("C2-C3, B2-C3", "C3-C4, B3-C4"),
        ("barriers: [A1-A2]\n", ""),
        ("Moor", "Fen"),
    ]
    expected = TEXT
    for old, new in changes:
        expected = expected.replace(old, new)
    assert map_text(edited.map()) == expected


def test_new_objects_take_the_meaning_of_their_layer(edited):
    edited.objects["Ferries"].append(
        {"name": "Nord", "polyline": [at("A4"), at("A6")], "x": 0, "y": 0}
    )
    edited.objects["Countries"].append({"name": "Ostland", "point": True} | at("A12"))
    edited.objects["Barriers"][0]["y"] += 96
    map = edited.map()
    assert [str(it) for it in map.ferries[1].route] == ["A4", "A5", "A6"]
    assert [[str(at) for at in it.at] for it in map.countries] == [["H12", "A12"]]
    assert map.barriers == (Side.parse("C1-C2"),)


def test_painting_above_an_infinite_map_moves_the_table_too(edited):
    size = {"x": 0, "y": 0, "width": 12, "height": 8}
    above = {"x": 0, "y": -1, "width": 1, "height": 1, "data": [2]}
    edited.ground["chunks"] = [size | {"data": edited.ground.pop("data")}, above]
    edited.data["infinite"] = True
    map = edited.map()
    assert (map.layout, map.terrain[0]) == ("even-r", "^" + "_" * 11)
    assert where(map) == {"Altdorf": "C1", "Westhafen": "C4", "Osthafen": "C6"}
    assert map.special_runs.table[1].to == ("Osthafen", "C2")
    assert map.barriers == (Side.parse("B1-B2"),)
    assert "# the capital" in map_text(map)


def test_the_picture_to_trace_is_found_from_any_folder(tmp_path):
    pins = "[[0, 0, 0, 0], [9, 0, 9, 0], [9, 9, 9, 9], [0, 9, 0, 9]]"
    map = read_map(f"{TEXT}underlay: {{image: scan.png, pins: {pins}}}\n", str(tmp_path / "a.yaml"))
    (tmp_path / "out").mkdir()
    save_tiled(map, tmp_path / "out" / "a.tmx")
    assert "../scan.png" in (tmp_path / "out" / "a.tmx").read_text()
    save_map(load_tiled(tmp_path / "out" / "a.tmx").map(), tmp_path / "b.yaml")
    assert (tmp_path / "b.yaml").read_text() == map.source


def test_a_failed_export_leaves_nothing_behind(tmp_path):
    (tmp_path / "a.tmx").mkdir()
    with pytest.raises(DampfrossError, match="not an ordinary file"):
        save_tiled(Map.blank("A", 1, 1), tmp_path / "a.tmx")
    assert [it.name for it in tmp_path.iterdir()] == ["a.tmx"]
