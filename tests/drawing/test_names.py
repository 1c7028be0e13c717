import math
from dataclasses import replace
from itertools import combinations

import pytest
from shapely import Point, affinity, box

from dampfross.editor.drawing.board import BoardPainter
from dampfross.engine.files import load_map
from dampfross.engine.map import City, Hex, Label, Layout, Map, find_territory
from tests.drawing.support import H, Picture, differing, sample_map


def captions(map, scale=40):
    return list(BoardPainter(map, find_territory(map)).names.captions(scale))


def outline(caption):
    x, y, half, high = caption.x, caption.y, caption.width / 2, 0.45 * caption.size
    return affinity.rotate(box(x - half, y - high, x + half, y + high), caption.angle)


def crowded(layout):
    hexes = [Hex(row, column) for row in range(0, 30, 3) for column in range(0, 30, 3)]
    cities = (City(f"Neuhof {n}", at, (11,)) for n, at in enumerate(hexes))
    return replace(Map.blank("", 28, 28, layout), cities=tuple(cities))


@pytest.mark.parametrize("scale", [10.5, 14, 17, 40])
@pytest.mark.parametrize("make", [lambda: load_map("germany-draft"), lambda: crowded(Layout.ODD_Q)])
def test_no_name_overlaps_another_or_a_city(make, scale):
    map = make()
    written = {it.text: outline(it) for it in captions(map, scale)}
    assert len(written) > 3
    for one, other in combinations(written, 2):
        assert not written[one].intersects(written[other]), (one, other)
    for city in map.cities:
        ring = Point(map.layout.centre(city.at)).buffer(0.45 if city.numbers else 0.25)
        assert [text for text, shape in written.items() if shape.intersects(ring)] == []


@pytest.mark.parametrize("layout", Layout)
def test_even_in_a_crowd_every_city_is_named_beside_itself(layout):
    map = crowded(layout)
    written = {it.text: outline(it) for it in captions(map)}
    for city in map.cities:
        assert written[city.name].distance(Point(layout.centre(city.at))) < 1.5


def test_germany_names_its_cities_countries_and_great_rivers():
    map = load_map("germany-draft")
    territory = find_territory(map)
    written = {it.text: it for it in captions(map)}
    assert {city.name for city in map.cities} <= written.keys()
    for name in ("Polen", "Tschechien", "Frankreich", "Schweiz", "Dänemark", "Luxemburg"):
        caption = written[name.upper()]
        assert territory[map.layout.hex_at(caption.x, caption.y)] == name
    for river in map.rivers[:3]:
        caption = written[river.name]
        banks = (map.layout.centre(at) for side in river.sides for at in side)
        assert min(math.dist(bank, (caption.x, caption.y)) for bank in banks) < 1.2
        assert abs(caption.angle) <= 90, "never upside down"


def test_a_label_keeps_its_place_and_a_name_gives_way():
    city, label = City("Altdorf", H("E5"), (11,)), Label("Moor\nund Heide", H("E7"))
    map = replace(Map.blank("", 9, 12), cities=(city,), labels=(label,))
    written = {it.text: it for it in captions(map)}
    x, y = map.layout.centre(label.at)
    assert written["Moor"].x == written["und Heide"].x == x
    assert written["Moor"].y < y < written["und Heide"].y
    assert written["Altdorf"].x < map.layout.centre(city.at)[0]


@pytest.mark.parametrize("name", ["<b>Ulm</b>", "&Ulm", "Ulm%s", "Ulm{0}"])
def test_names_are_drawn_as_typed(name):
    def named(text):
        return replace(sample_map(), cities=(City(text, H("H5"), (11,)),))

    assert name in [it.text for it in captions(named(name))]
    assert differing(Picture(named(name), 30).image, Picture(named("Ulm"), 30).image) > 30
