"""One's own outline, rivers, lakes and towns."""

from dataclasses import replace
from pathlib import Path

import pytest
from pyproj import Transformer

from dampfross.engine.checks import ProblemError, check_map, errors
from dampfross.engine.files import load_map, save_map
from dampfross.engine.geo import RegionError, add_geography, load_geography
from dampfross.engine.map import LAKE, find_territory
from dampfross.engine.map.editing import EditError
from dampfross.engine.map.edits.resizing import turn_sheet
from dampfross.engine.map.motion import Turn
from tests.cli.conftest import dampfross  # noqa: F401 (a fixture)
from tests.geo.support import drafted, hex_at, names
from tests.geo.test_local import rivers_near
from tests.geo.vermont import WATERS, WINOOSKI, feature, osm, ring, written

# ruff: noqa: F811


@pytest.fixture
def waters(tmp_path):
    return written(tmp_path / "export.geojson", WATERS)


def has_it_all(map):
    assert [it.name for it in rivers_near(map, 44.34, -72.76)] == ["Winooski"]
    # The file has only the middle of it.
    for place in (44.6, -71.55), (43.85, -72.2), (43, -72.48):
        assert [it.name for it in rivers_near(map, *place)] == ["Connecticut"]
    assert names(map.rivers) <= {"Winooski", "Connecticut", ""}
    assert map.symbol_at(hex_at(map, 43.77, -72.67)) == LAKE.symbol
    assert map.is_land(hex_at(map, 43.25, -72.8))
    assert names(map.cities) & {"<b>Eden</b> & Co", "School"} == {"<b>Eden</b> & Co"}
    assert map.notes.count("© OpenStreetMap contributors") == 1
    return errors(check_map(map)) == []


def test_for_a_new_draft(dampfross, waters):
    assert dampfross("region", "Vermont", "--geojson", waters, "-o", "v.yaml").status == 0
    assert has_it_all(load_map("v.yaml"))


def test_into_a_drafted_map_that_was_turned_and_not_twice(dampfross, waters):
    map = drafted("Vermont", cities=12).map
    save_map(turn_sheet(map, find_territory(map), Turn.RIGHT).map, "v.yaml")
    Path("v.yaml").write_text("# Mine\n" + Path("v.yaml").read_text("utf-8"), "utf-8")
    words = "region", "--into", "v.yaml", "--geojson", waters, "-o", "v.yaml"
    assert "New rivers: 1." in dampfross(*words).out
    assert has_it_all(load_map("v.yaml"))
    assert Path("v.yaml").read_text("utf-8").startswith("# Mine")
    assert "Nothing in it is new" in dampfross(*words).err


def test_a_nameless_river_gets_its_name(waters):
    map = drafted("Vermont").map
    map = replace(map, rivers=tuple(replace(it, name="") for it in map.rivers))
    assert [it.name for it in add_geography(map, load_geography(waters))[0].rivers] == [
        "Connecticut",
        "Winooski",
    ]


def test_an_outline_with_a_hole_is_the_home_land(tmp_path):
    shape = ring(-73.1, 43, -72.5, 44.6) + ring(-72.9, 43.5, -72.7, 43.7)
    own = load_geography(
        written(
            tmp_path / "a.json", [osm("Polygon", shape, boundary="administrative", name="Spine")]
        )
    )
    map = drafted(geography=own, size=400).map
    abroad = find_territory(map)
    assert [hex_at(map, *it) in abroad for it in [(44, -72.8), (43.6, -72.8), (44, -72.42)]] == [
        False,
        True,
        True,
    ]
    assert (map.name, check_map(map)) == ("Spine", [])
    with pytest.raises(RegionError, match="none of the region"):
        drafted("Texas", geography=own)
    vermont = drafted("Vermont").map
    with pytest.raises(EditError, match="would leave out"):
        add_geography(vermont, own)
    cut, _ = add_geography(replace(vermont, cities=(), special_runs=None), own)
    assert [find_territory(cut).get(hex_at(cut, 44.3, it)) for it in (-72.8, -72.3)] == [
        None,
        "Outside",
    ]


def test_layers_of_qgis_in_their_own_coordinate_system(tmp_path):
    to_metres = Transformer.from_crs(4326, 32618, always_xy=True).transform
    crs = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32618"}}
    line = [[[*to_metres(*it), 12.5] for it in WINOOSKI]]
    rivers = written(
        tmp_path / "a.geojson", [feature("MultiLineString", line, NAME="Winooski", x=None)], crs=crs
    )
    lakes = written(
        tmp_path / "b.geojson",
        [feature("Polygon", ring(-72.75, 43.72, -72.58, 43.82))],
        name="my_lakes",
    )
    map = drafted("Vermont", geography=load_geography(rivers, lakes)).map
    assert [it.name for it in rivers_near(map, 44.34, -72.76)] == ["Winooski"]
    assert map.symbol_at(hex_at(map, 43.77, -72.67)) == LAKE.symbol
    assert "a.geojson and b.geojson" in map.notes


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("name,lat,lon", "not GeoJSON"),
        ('{"version": 0.6, "elements": []}', "not GeoJSON"),
        ('{"features": 3}', "not GeoJSON"),
        ("[" * 100_000, "not GeoJSON"),
        ('{"features": [\n{"geo', ":2: The file is cut short"),
        ('{"features": []}', "no outline, river, lake or named town"),
        ('{"features": [{"geometry": null}, 7]}', "feature 2 is damaged"),
        ('{"type": "LineString", "coordinates": [[1, 2]]}', "feature 1 is damaged"),
        ('{"type": "Blob", "coordinates": []}', "feature 1 is damaged"),
        ('{"type": "Point", "coordinates": [500000, 5600000]}', "WGS 84"),
        ('{"type": "Point", "coordinates": [NaN, 1]}', "WGS 84"),
        ('{"crs": {"name": "Mars"}, "features": []}', "WGS 84"),
        ('{"features": [' + "[]," * 3_000_001 + "[]]}", "smaller area"),
    ],
    ids=lambda it: it[:30],
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, text, words):
    (file := tmp_path / "a.geojson").write_text(text)
    with pytest.raises(ProblemError, match=f"a.geojson.*{words}"):
        load_geography(file)
