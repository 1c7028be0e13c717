"""Where Tiled draws things, and what objects inherit."""

import json

import pytest

from dampfross.engine.map import City, Hex
from dampfross.engine.tiled import load_tiled, read_tiled
from tests.tiled.support import (
    STAGGERS,
    TILES,
    json_layer,
    layer,
    objects,
    pixel_centre,
    point,
    refused,
    tmj,
    tmx,
)

ALIGNMENTS = {
    "topleft": (-60, -60),
    "top": (0, -60),
    "topright": (60, -60),
    "left": (-60, 0),
    "center": (0, 0),
    "right": (60, 0),
    "bottomleft": (-60, 60),
    "bottom": (0, 60),
    "bottomright": (60, 60),
    "unspecified": (-60, 60),
}
"""From the middle of a tile object of 120 by 120 pixels to its x and y."""
C5 = Hex(2, 4)
X, Y = pixel_centre("odd-r", 4, 2)
FLIPPED = 0x80000000


def both(tileset="", json_tileset=None, **values):
    """A map of 8 by 6 hexes with one object in the layer Cities, as XML and as JSON."""
    attributes = " ".join(f'{key}="{it}"' for key, it in values.items())
    cities = objects(f"<object {attributes}/>", more='name="Cities"')
    yield tmx(layer([1] * 48, width=8), cities, tileset=tileset, width=8, height=6)
    ground = json_layer(width=8, height=6, data=[1] * 48)
    cities = {"type": "objectgroup", "name": "Cities", "objects": [values]}
    yield tmj(ground, cities, tilesets=[json_tileset or {}], width=8, height=6)


def places(text):
    return [it.at for it in read_tiled(text).map().cities]


@pytest.mark.parametrize("alignment", ALIGNMENTS)
def test_a_tile_object_hangs_where_its_tileset_says(alignment):
    dx, dy = ALIGNMENTS[alignment]
    city = {"name": "A", "gid": FLIPPED + 1, "x": X + dx, "y": Y + dy, "width": 120, "height": 120}
    tileset = f'<tileset objectalignment="{alignment}"/>'
    for text in both(tileset, {"objectalignment": alignment}, **city):
        assert places(text) == [C5]


def test_a_tile_object_without_a_size_has_its_tiles_and_is_drawn_with_its_offset():
    xml = '<tileset tilewidth="120" tileheight="120"><tileoffset x="56" y="-48"/></tileset>'
    data = {"tilewidth": 120, "tileheight": 120, "tileoffset": {"x": 56, "y": -48}}
    for text in both(xml, data, name="A", gid=1, x=X - 60 - 56, y=Y + 60 + 48):
        assert places(text) == [C5]


@pytest.mark.parametrize(
    ("alignment", "gid", "word"), [("middle", 1, "middle"), ("top", "x1", "x1")]
)
def test_a_wrong_alignment_or_tile_is_refused(alignment, gid, word):
    tileset = f'<tileset objectalignment="{alignment}"/>'
    for text in both(tileset, {"objectalignment": alignment}, name="A", gid=gid):
        assert f"“{word}”" in str(refused(text).message)


def test_an_empty_coordinate_is_not_taken_for_zero():
    xml, _ = both(name="A", x="", y=Y)
    _, data = both(name="A", x=None, y=Y)
    assert [str(refused(it).message) for it in (xml, data)] == ["“x” is missing here."] * 2


def test_objects_lie_on_the_ground_wherever_that_was_moved():
    ground = layer([1] * 48, width=8, more='offsetx="50" offsety="90"')
    cities = objects(point("A", X + 120, Y + 60), more='offsety="30"')
    text = tmx(layer([0] * 6), f'<group offsetx="70">{ground}</group>', cities, width=8, height=6)
    assert places(text) == [C5]
    ground = json_layer(width=8, height=6, data=[1] * 48, offsetx=50, offsety=90)
    cities = {"objects": [{"name": "A", "x": X + 50, "y": Y + 90, "point": True}]}
    group = {"type": "group", "offsetx": 70, "layers": [ground, cities]}
    assert places(tmj(group, width=8, height=6)) == [C5]


@pytest.mark.parametrize(
    ("offset", "rows"),
    [
        ((0, -8), ("^...", "~...", "....")),
        ((56, 0), ("..^.", "..~.", "....")),
        ((14, 24), ("....", "^...", ".~..")),
        ((-28, 0), ("^....", "~....", "_....")),
    ],
)
def test_an_upper_layers_tiles_count_where_they_are_drawn(offset, rows):
    upper, (x, y) = [2, 0, 0, 0, 4, *[0] * 7], offset
    moved = layer(upper, width=4, more=f'offsetx="{x}" offsety="{y}"')
    assert read_tiled(tmx(layer([1] * 12, width=4), moved, width=4, height=3)).map().terrain == rows
    size = {"width": 4, "height": 3}
    layers = json_layer(data=[1] * 12, **size), json_layer(data=upper, offsetx=x, offsety=y, **size)
    assert read_tiled(tmj(*layers, **size)).map().terrain == rows


@pytest.mark.parametrize("layout", STAGGERS)
@pytest.mark.parametrize(
    ("version", "step"),
    [("", 48), ("1.8.2", 48), ("1.10.0", 48), ("2019.12.02", 48), ("1.10.1", 49), ("1.11.0", 49)],
)
def test_odd_tile_sizes_go_by_the_version_of_tiled(layout, version, step):
    is_pointy = layout.endswith("r")
    at = Hex(50, 50)
    x, y = pixel_centre(layout, at.column, at.row, along=56, step=step, across=65)
    size = {"tilewidth": 57 if is_pointy else 65, "tileheight": 65 if is_pointy else 57}
    head = {"width": 54, "height": 54, "hexsidelength": 33, "tiledversion": version} | size
    assert places(tmx(layer(), objects(point("A", x, y)), layout=layout, **head)) == [at]
    axis, index = STAGGERS[layout]
    cities = {"objects": [{"name": "A", "x": x, "y": y}]}
    assert places(tmj(json_layer(), cities, staggeraxis=axis, staggerindex=index, **head)) == [at]


def properties(**values):
    inside = "".join(f'<property name="{key}" value="{it}"/>' for key, it in values.items())
    return f"<properties>{inside}</properties>"


def test_an_object_takes_class_and_properties_from_its_tile():
    town = f'<tile id="5" type="city">{properties(start="true", numbers="11")}</tile>'
    size = 'width="28" height="32"'
    text = tmx(
        layer(),
        objects(
            f'<object name="Kassel" gid="6" x="0" y="32" {size}/>',
            f'<object name="Hof" gid="6" x="28" y="32" {size}>{properties(numbers="12")}</object>',
            f'<object name="Oak" type="tree" gid="6" x="56" y="32" {size}/>',
        ),
        tileset=f"<tileset>{TILES}{town}</tileset>",
    )
    kassel = City("Kassel", Hex(0, 0), (11,), start=True)
    assert read_tiled(text).map().cities == (kassel, City("Hof", Hex(0, 1), (12,), start=True))
    stated = [{"name": "start", "value": True}, {"name": "numbers", "value": 11}]
    tileset = {"firstgid": 1, "tiles": [{"id": 5, "class": "city", "properties": stated}]}
    town = {"name": "Kassel", "type": "", "gid": 6, "x": 0, "y": 32, "width": 28, "height": 32}
    text = tmj(json_layer(), {"objects": [town]}, tilesets=[tileset])
    assert read_tiled(text).map().cities == (kassel,)


def with_templates(folder):
    """The template's tile 1 is the map's tile 11, and it names its tileset from its own folder."""
    (folder / "kit").mkdir()
    (folder / "kit" / "signs.tsx").write_text(
        '<tileset name="signs" tilewidth="84" tileheight="96" objectalignment="center">'
        f'<tile id="0" type="city">{properties(start="true", numbers="11")}</tile></tileset>'
    )
    (folder / "kit" / "town.tx").write_text(
        '<template><tileset firstgid="1" source="signs.tsx"/>'
        f'<object name="Hof" gid="1" width="84" height="96">{properties(numbers="12")}</object>'
        "</template>"
    )
    towns = objects(
        '<object id="1" template="kit/town.tx" x="14" y="16"/>',
        '<object id="2" template="kit/town.tx" name="" x="42" y="16">'
        f"{properties(numbers='13', start='false')}</object>",
        '<object id="3" template="kit/town.tx" name="Ulm" x="70" y="16"/>',
        '<object id="4" template="kit/town.tx" type="tree" x="28" y="40"/>',
    )
    tilesets = (
        f'<tileset firstgid="1" name="land" tilewidth="28" tileheight="32">{TILES}</tileset>'
        '<tileset firstgid="11" source="kit/signs.tsx"/>'
    )
    (folder / "map.tmx").write_text(tmx(layer(), towns, tileset=tilesets))
    return folder / "map.tmx"


def test_an_object_comes_before_its_template_and_that_before_its_tile(tmp_path):
    assert load_tiled(with_templates(tmp_path)).map().cities == (
        City("Hof", Hex(0, 0), (12,), start=True),
        City("Hof", Hex(0, 1), (13,)),
        City("Ulm", Hex(0, 2), (12,), start=True),
    )


def test_templates_in_json(tmp_path):
    tileset = {"objectalignment": "center", "tiles": [{"id": 0, "type": "city"}]}
    model = {"name": "Hof", "gid": 1, "width": 84, "height": 96}
    files = {
        "signs.tsj": tileset,
        "town.tj": {"tileset": {"firstgid": 1, "source": "signs.tsj"}, "object": model},
        "sign.tj": {"object": {"name": "Bay", "class": "city", "point": True}},
    }
    for name, data in files.items():
        (tmp_path / name).write_text(json.dumps(data))
    found = [
        {"template": "town.tj", "name": "", "type": "", "x": 42, "y": 16},
        {"template": "sign.tj", "type": "label", "x": 14, "y": 16},
    ]
    map = read_tiled(tmj(json_layer(), {"objects": found}), str(tmp_path / "a.tmj")).map()
    assert map.cities == (City("Hof", Hex(0, 1)),)
    assert [(it.text, it.at) for it in map.labels] == [("Bay", Hex(0, 0))]
