"""Every field of `Map` survives every edit that must carry it, and every file.

These tests find the fields and their hexes by reflection, and never ask the list of kinds. So a
new field fails here until `EVERYTHING` has a value for it, and then until its kind is right.
"""

import re
from dataclasses import MISSING, fields, is_dataclass, replace

import pytest

from dampfross.editor.features.finding.matches import matching, places
from dampfross.engine.files import map_text, read_map
from dampfross.engine.map import Hex, Layout, Map, find_territory
from dampfross.engine.map.edits import pieces
from dampfross.engine.map.edits.pasting import Move, paste
from dampfross.engine.map.edits.resizing import Margins, resize, turn_sheet
from dampfross.engine.map.motion import Motion, Turn
from dampfross.engine.tiled import load_tiled, read_tiled, save_tiled
from dampfross.engine.tiled.reading import SOURCE

EVERYTHING = read_map(
    """\
format: dampfross-map/1
name: Inselland
author: Ada
notes: One of everything.
players: [2, 3]
layout: even-r
naming:
  {letters: bottom, numbers: right, restart_after: C, add: 20, first_letter: B, first_number: 3}
terrain: |
   . . . . ~ . . .
  . ^ . . ~ . . .
   . s . . ~ . . .
  . . . . . . . .
terrains: [{name: swamp, symbol: s, colour: "#123456", build: 2, climb: 1, impassable: true}]
cities:
  - {name: Altdorf, at: B3, also: [B4], numbers: [11], bonus: 3, start: true, start_bonus: -2,
     name_offset: [150, -50]}
shared_numbers: [11]
starts: {2: [Altdorf, Altdorf]}
rivers: [{name: Aa, sides: [C2-C3]}]
borders: [C8-D8, C7-D8, D7-D8]
barriers: [A2-A3]
countries: [{name: Ostland, at: [D8]}]
ferries: [{name: Sund, route: [B4, B5, B6], length: 5}]
crossings: [{name: Loch, kind: tunnel, route: [A4, A5, A6], points: 7, length: 3, fare: 0, toll: 2}]
labels: [{text: Moor, at: C3}]
special_runs:
  every: 4
  table: [{roll: [1, 2, 3, 4, 5, 6], name: Far, to: [Ostland, Altdorf, B2], lowland: true}]
rules: {name: Cheap, ferry: {price: 1}}
underlay:
  image: /scan.png
  opacity: 30
  pins: [[0, 0, 0, 0], [80, 0, 800, 0], [80, 40, 800, 400], [0, 40, 0, 400]]
  bend: BEND
  reading:
    looks: ["."]
    hexes: [aA......, ........, ........, ........]
    named: a
    doubts: [{about: name, at: [B2]}]
projection:
  {latitude: 50000, longitude: 9000, hex_metres: 9000, x: 300, y: 200, north: 90, mirrored: true}
""".replace("BEND", str([[*range(row, row + 22)] for row in range(11)]))
)
LAND = find_territory(EVERYTHING)

IN_BOARD_UNITS = {"underlay", "projection"}
"""These move with the sheet, but not with its hexes."""
NOT_IN_A_PIECE = {"special_runs"}
"""These name hexes, but belong to the whole map."""
NOT_IN_TILED = {"name_offset"}
"""Fields of items that only the embedded map carries through Tiled."""


def values_of(thing):
    return {it.name: getattr(thing, it.name) for it in fields(thing) if it.compare}


def walk(value):
    """The value and all that is in it."""
    yield value
    if is_dataclass(value) or isinstance(value, dict):
        value = tuple((values_of(value) if is_dataclass(value) else value).values())
    for it in value if isinstance(value, tuple | list) else ():
        yield from walk(it)


def is_hex_name(value):
    return isinstance(value, str) and bool(re.fullmatch("[A-Z][0-9]+", value))


def shifted(value, rows=2, columns=3):
    """With every hex in it further down and to the right."""
    if is_hex_name(value):
        return str(shifted(Hex.parse(value), rows, columns))
    if isinstance(value, Hex):
        return Hex(value.row + rows, value.column + columns)
    if is_dataclass(value) and value is not EVERYTHING.underlay:
        return replace(value, **shifted(values_of(value), rows, columns))
    if isinstance(value, dict):
        return {key: shifted(it, rows, columns) for key, it in value.items()}
    if isinstance(value, tuple | list):
        return getattr(value, "_make", type(value))(shifted(it, rows, columns) for it in value)
    return value


FIELDS = values_of(EVERYTHING)
WITH_HEXES = [key for key, value in FIELDS.items() if shifted(value) != value]
PLACED = [key for key in WITH_HEXES if key not in NOT_IN_A_PIECE]
SHIFT = Motion(Layout.EVEN_R, Layout.EVEN_R).sending(Hex(0, 0), Hex(2, 3))


def test_the_sample_has_a_value_for_every_field():
    unset = [
        f"{type(thing).__name__}.{it.name}"
        for thing in filter(is_dataclass, walk(EVERYTHING))
        for it in fields(thing)
        if it.compare
        and getattr(thing, it.name)
        == (it.default if it.default_factory is MISSING else it.default_factory())
    ]
    assert unset == []


@pytest.mark.parametrize("key", FIELDS)
def test_it_is_saved(key):
    assert getattr(read_map(map_text(replace(EVERYTHING, source=None))), key) == FIELDS[key]


@pytest.mark.parametrize("key", [it for it in FIELDS if it != "terrain"])
def test_it_follows_a_resize(key):
    grown = resize(EVERYTHING, LAND, Margins(top=2, left=3))
    if key in IN_BOARD_UNITS:
        back = resize(grown.map, grown.territory, Margins(top=-2, left=-3))
        assert getattr(grown.map, key) != FIELDS[key] == getattr(back.map, key)
    else:
        assert getattr(grown.map, key) == shifted(FIELDS[key])


@pytest.mark.parametrize("key", FIELDS)
def test_it_comes_back_from_two_flips(key):
    once = turn_sheet(EVERYTHING, LAND, Turn.LEFT_TO_RIGHT)
    twice = turn_sheet(once.map, once.territory, Turn.LEFT_TO_RIGHT)
    assert getattr(twice.map, key) == FIELDS[key]


@pytest.mark.parametrize("key", [it for it in FIELDS if it != "terrain"])
def test_it_follows_a_moved_area(key):
    terrain = (*(row + "___" for row in EVERYTHING.terrain), "_" * 11, "_" * 11)
    moved = Move(replace(EVERYTHING, terrain=terrain), LAND, frozenset(EVERYTHING.grid)).to(SHIFT)
    assert getattr(moved.map, key) == shifted(FIELDS[key])


@pytest.mark.parametrize("key", ["terrains", "shared_numbers", *PLACED])
def test_it_comes_through_the_clipboard(key):
    text = map_text(pieces.copy(EVERYTHING, LAND, frozenset(EVERYTHING.grid)).cropped())
    sea = Map("Sea", ("~" * 11,) * 6, Layout.EVEN_R)
    pasted = paste(sea, {}, pieces.Piece.of(read_map(text)), SHIFT)
    assert getattr(pasted.map, key) == shifted(FIELDS[key])


@pytest.mark.parametrize("key", WITH_HEXES)
def test_its_loss_is_told(key):
    cut = resize(EVERYTHING, LAND, Margins(bottom=-3, right=-7))
    assert not [it for it in walk(getattr(cut.map, key)) if isinstance(it, Hex) or is_hex_name(it)]
    assert key in cut.losses
    assert len(cut.losses.phrases()) == len(cut.losses)


@pytest.mark.parametrize("key", [it for it in PLACED if hasattr(FIELDS[it][0], "name")])
def test_what_has_a_name_is_found(key):
    entries = list(places(EVERYTHING, lambda selection, hexes: (selection.kind, hexes)))
    for item in FIELDS[key]:
        kind, hexes = matching(entries, item.name)[0].go()
        assert kind == key
        assert hexes
        assert set(hexes) <= {it for it in walk(item) if isinstance(it, Hex)}


@pytest.fixture(scope="module", params=["tmx", "tmj"])
def tiled_file(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("tiled") / f"all.{request.param}"
    save_tiled(EVERYTHING, path)
    return path


def test_all_comes_back_from_tiled(tiled_file):
    assert values_of(load_tiled(tiled_file).map()) == FIELDS


@pytest.mark.parametrize("key", PLACED)
def test_it_is_an_object_in_tiled(tiled_file, key):
    """Without the embedded map, which would bring it back unseen."""
    bare = read_tiled(tiled_file.read_text("utf-8").replace(f'"{SOURCE}"', '"other"')).map()

    def shown(item):
        values = values_of(item).items() if is_dataclass(item) else enumerate(item)
        return {name: it for name, it in values if name not in NOT_IN_TILED}

    assert list(map(shown, getattr(bare, key))) == list(map(shown, FIELDS[key]))
