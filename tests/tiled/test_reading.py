"""Maps that were made in Tiled."""

import json
import math
from itertools import combinations, product

import pytest

from dampfross.engine.files import map_text, read_map
from dampfross.engine.map import MOUNTAIN, PLAIN, City, Hex, Side, Terrain
from dampfross.engine.tiled import is_tiled, load_tiled, read_tiled
from dampfross.engine.tiled.tiles import guess_terrain
from tests.map.worlds import where
from tests.tiled.support import (
    GIDS,
    ROWS,
    STAGGERS,
    TILES,
    chunked,
    json_layer,
    layer,
    objects,
    packed,
    pixel_centre,
    point,
    tmj,
    tmx,
)

FORMS = ["csv", "xml", "base64", "zlib", "gzip"]


def codes(tiled):
    return [it.code for it in tiled.remarks]


@pytest.mark.parametrize("form", FORMS)
def test_every_encoding_with_flipped_tiles(form):
    flags = [0x80000000, 0x40000000, 0x80000000, 0x20000000, 0x10000000, 0xF0000000]
    gids = [gid | flag for gid, flag in zip(GIDS, flags, strict=True)]
    assert read_tiled(tmx(layer(gids, form))).map().terrain == ROWS
    cells = {(place % 3 - 2, place // 3 - 1): gid for place, gid in enumerate(gids)}
    assert read_tiled(tmx(chunked(cells, form), infinite=1)).map().terrain == ROWS


@pytest.mark.parametrize(
    "data",
    [
        {},
        {"data": [float(it) for it in GIDS], "type": " TileLayer"},
        {"data": [str(it) for it in GIDS], "width": "3"},
        {"data": packed(GIDS), "encoding": "base64", "compression": ""},
        {"data": packed(GIDS, "gzip"), "encoding": "base64", "compression": "gzip"},
        {"data": None, "chunks": [{"x": 0, "y": 0, "width": 3, "height": 2, "data": GIDS}]},
    ],
)
def test_json(data):
    assert read_tiled(tmj(json_layer(**data))).map().terrain == ROWS


@pytest.mark.parametrize("layout", STAGGERS)
@pytest.mark.parametrize("first", [None, (0, 0), (-1, -1), (-17, -2), (-2, -33), (5, 7)])
def test_hexes_that_touch_in_tiled_are_neighbours(layout, first):
    """Each tile has a terrain of its own and a city, by which it is found again."""
    left, top = first or (0, 0)
    cells = {(left + x, top + y): 1 + x + 4 * y for y, x in product(range(4), repeat=2)}
    pixels = {gid: pixel_centre(layout, *at) for at, gid in cells.items()}
    ground = chunked(cells) if first else layer(list(cells.values()), width=4)
    cities = objects(*(point(gid, x + 9, y - 6) for gid, (x, y) in pixels.items()))
    text = tmx(ground, cities, layout=layout, width=4, height=4, infinite=int(bool(first)))
    map = read_tiled(text).map({gid: Terrain(str(gid), "") for gid in pixels})
    hexes = {int(map.terrain_by_symbol[map.symbol_at(at)].name): at for at in map.grid}
    assert {int(it.name): it.at for it in map.cities} == hexes
    for one, other in combinations(pixels, 2):
        touch = math.dist(pixels[one], pixels[other]) < 30
        assert map.layout.adjacent(hexes[one], hexes[other]) == touch
    assert first or map.layout == layout


def test_squashed_hexes_of_an_odd_height_far_from_the_corner():
    x, y = pixel_centre("even-q", 1, 99, along=38, step=45, across=60)
    size = {"width": 3, "height": 100, "tilewidth": 60, "tileheight": 39, "hexsidelength": 30}
    text = tmx(layer([1] * 300), objects(point("Ulm", x, y)), layout="even-q", **size)
    assert read_tiled(text).map().cities == (City("Ulm", Hex(99, 1)),)


@pytest.mark.parametrize(
    ("name", "terrain"),
    [
        ("Water_03", "sea"),
        ("lake water", "lake"),
        ("hexForestMountains", "mountain"),
        ("Hu\u0308gel", "mountain"),
        ("Berge", "mountain"),
        ("See", "lake"),
        ("Nordsee", "sea"),
        ("PLAINS", "plain"),
        ("season", None),
        ("chill", None),
    ],
)
def test_guesses(name, terrain):
    assert getattr(guess_terrain([name]), "name", None) == terrain


@pytest.mark.parametrize("ending", ["tsx", "tsj"])
def test_external_tilesets_and_where_names_come_from(tmp_path, ending):
    (tmp_path / "Über all").mkdir()
    (tmp_path / "Über all" / "a b.tsx").write_text(
        '<tileset><tile id="0" class="Ocean"><image source="hill.png"/></tile>'
        '<tile id="7"><image source="..\\art\\hill.png"/></tile><tile id="8" type="sea">'
        '<properties><property name="Terrain" value="lake"/></properties></tile></tileset>'
    )
    lake = {"id": 8, "type": "sea", "properties": [{"name": "terrain", "value": "lake"}]}
    tiles = [{"id": 0, "type": "Ocean"}, {"id": 7, "image": "art/hill.png"}, lake]
    (tmp_path / "Über all" / "a b.tsj").write_text(json.dumps({"tiles": tiles}))
    tilesets = (
        f'<tileset firstgid="1">{TILES}</tileset>'
        f'<tileset firstgid="10" source="Über all/a b.{ending}"/>'
    )
    text = tmx(layer([1, 10, 17, 18, 11, 2]), tileset=tilesets)
    tiled = read_tiled(text, str(tmp_path / "map.tmx"))
    assert (tiled.map().terrain, tiled.remarks) == ((".~^", "o.^"), ())
    assert [it.number for it in tiled.tiles if not it.is_recognised] == [11]


@pytest.mark.parametrize("source", ["gone.tsx", ".", "https://example.invalid/a.tsx", "//a/b.tsx"])
def test_a_tileset_that_is_not_here_only_takes_the_names(tmp_path, source):
    text = tmx(tileset=f'<tileset firstgid="1" source="{source}"/>')
    tiled = read_tiled(text, str(tmp_path / "map.tmx"))
    assert (tiled.map({2: MOUNTAIN}).terrain, codes(tiled)) == ((".^_", "..."), ["missing-file"])


def test_the_top_tile_counts_unless_it_is_an_ornament_or_hidden():
    hidden = f'<group visible="0">{layer([2] * 6)}</group>'
    tiled = read_tiled(tmx(layer(), f"<group>{layer([4, 0, 5, 5, 0, 0])}</group>", hidden))
    assert (tiled.map().terrain, codes(tiled)) == (("~^.", "~o."), ["hidden-layer"])
    assert tiled.map({5: PLAIN, 4: None}).terrain == (".^.", ".o.")


def test_only_named_points_become_cities(tmp_path):
    (tmp_path / "town.tx").write_text('<template><object name="Hof"><point/></object></template>')
    numbers = '<property name="numbers" value="11, 12"/><property name="start" value="true"/>'
    text = tmx(
        layer(),
        objects(
            point("No", 14, 16, f"<properties>{numbers}</properties>"),
            '<object template="town.tx" x="42" y="16"/>',
            point("", 14, 16),
            '<object name="Zone" x="14" y="16" width="9" height="9"/>',
            point("Far", -40, 16),
        ),
        '<group offsetx="14">' + objects(point("1860", 14, 16), more='offsety="24"') + "</group>",
    )
    tiled = read_tiled(text, str(tmp_path / "map.tmx"))
    assert read_map(map_text(tiled.map())).cities == (
        City("No", Hex(0, 0), (11, 12), start=True),
        City("Hof", Hex(0, 1)),
        City("1860", Hex(1, 0)),
    )
    assert [str(it) for it in tiled.remarks] == [
        "“Far” lies beyond the edge of the map and is left out.",
        "2 objects are left out. A city is a point with a name.",
    ]


def test_a_rough_line_becomes_a_river():
    line = '<object name="Aa" type="river" x="29" y="7"><polyline points="0,0 12,24"/></object>'
    [river] = read_tiled(tmx(layer(), objects(line))).map().rivers
    assert (river.name, river.sides) == ("Aa", (Side.parse("A1-A2"), Side.parse("A2-B1")))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, end):
    name = "Köln <b>&%s{0}"
    city = {"name": name, "x": 14, "y": 16, "point": True}
    texts = {
        "a.TMX": "\n" + tmx(layer(form="zlib"), objects(point("Köln &lt;b>&amp;%s{0}", 14, 16))),
        "a.json": tmj(json_layer(), {"type": "objectgroup", "objects": [city]}),
    }
    for file, text in texts.items():
        (tmp_path / file).write_bytes(text.replace("\n", end).encode(encoding))
        assert is_tiled(tmp_path / file)
        map = load_tiled(tmp_path / file).map()
        assert (map.name, map.terrain, where(map)) == ("a", ROWS, {name: "A1"})


def test_the_doctype_of_old_files_is_passed_over():
    text = tmx().replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map')
    assert read_tiled(text).map().terrain == ROWS


def test_our_own_json_is_not_taken_for_tileds(tmp_path):
    ours = {"format": "dampfross-map/1", "name": "A", "terrain": "..", "x-art": {"layers": 2}}
    (tmp_path / "a.json").write_text(json.dumps(ours))
    assert not is_tiled(tmp_path / "a.json")
