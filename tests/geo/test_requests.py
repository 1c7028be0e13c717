import pickle
from dataclasses import replace

import pytest

from dampfross.engine.checks import check_map
from dampfross.engine.files import map_text, read_map
from dampfross.engine.geo import (
    Box,
    RealCity,
    RegionError,
    RegionRequest,
    add_real_city,
    draft_map,
    find_real_cities,
    suggest_places,
)
from dampfross.engine.geo.places import find_places
from dampfross.engine.map import MOUNTAIN, Map
from dampfross.engine.map.editing import EditError
from tests.geo.support import city, drafted, hex_at, names, reached


def test_every_control_is_followed():
    draft = drafted("Bayern", size=500, mountains=10, rivers=2, cities=18, language="en", name="B")
    map = draft.map
    home = reached(map, city(map, "Munich").at)
    assert len(home) == pytest.approx(500, rel=0.05)
    mountains = sum(map.symbols[map.grid.id_of(it)] == MOUNTAIN.symbol for it in home)
    assert mountains / len(home) == pytest.approx(0.1, abs=0.015)
    assert names(map.rivers) == {"Danube", "Main"}
    assert (len(map.numbered_cities), map.name) == (18, "B")
    assert "Austria" in names(map.countries)
    assert check_map(map) == []


def test_none_of_a_thing_is_none():
    map = drafted("Bayern", size=300, mountains=0, rivers=0).map
    assert MOUNTAIN.symbol not in map.symbols
    assert not map.rivers


def test_towns_are_pinned_and_excluded_by_any_of_their_names():
    map = drafted("Bayern", size=500, pinned=("fuessen", "Dachau"), excluded=("Nuremberg",)).map
    assert city(map, "Füssen").numbers
    assert city(map, "Dachau").numbers
    assert "Nürnberg" not in names(map.cities)


def test_own_cities_stand_where_they_lie_and_one_outside_is_reported():
    own = (RealCity("<b>Mein & Dorf {0}", 49.0, 11.0), RealCity("Paris", 48.86, 2.35))
    draft = drafted("Bayern", size=500, own_cities=own)
    map = read_map(map_text(draft.map))
    assert city(map, own[0].name).at == hex_at(map, 49.0, 11.0)
    assert [it.code for it in draft.remarks] == ["cities-left-out"]
    assert "Paris" in str(draft.remarks[0])


def test_own_cities_alone_make_a_region():
    own = (RealCity("West", 50.9, 6.0), RealCity("East", 52.3, 9.5))
    assert {"West", "East", "Münster"} <= names(drafted(size=400, own_cities=own).map.cities)


def test_a_request_and_its_draft_can_be_sent_and_are_repeatable():
    request = RegionRequest(("Bayern",), size=300, mountains=0, rivers=0)
    draft = pickle.loads(pickle.dumps(draft_map(pickle.loads(pickle.dumps(request)))))
    assert draft == drafted("Bayern", size=300, mountains=0, rivers=0)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (["GROSSBRITANNIEN"], ["Great Britain"]),
        (["Oesterreich"], ["Austria"]),
        (["Kalifornien"], ["California"]),
        (["Spain, Portugal"], ["Spain", "Portugal"]),
        (["NRW"], ["North Rhine-Westphalia"]),
    ],
)
def test_places_are_found_as_people_type_them(typed, meant):
    assert [it.names["en"] for it in find_places(typed)] == meant


def test_georgia_is_the_country_unless_the_company_says_otherwise():
    asked = (["Georgia"], ["Georgia, USA"], ["Georgia", "Alabama"])
    assert [find_places(it)[0].kind for it in asked] == ["country", "state", "state"]


def test_every_suggestion_names_one_place():
    for typed in ("Limb", "Sachs", "Congo"):
        assert {len(find_places([it])) for it in suggest_places(typed)} == {1}


@pytest.mark.parametrize(
    ("settings", "code", "advice"),
    [
        ({"places": ("Itlay",)}, "unknown-region", "Italy"),
        ({"places": ("Limburg",)}, "ambiguous-region", "Limburg, Netherlands"),
        ({"box": Box(-40, 20, -35, 25)}, "no-land", "Move it"),
        ({"places": ("Spain",), "box": Box(10, 45, 15, 50)}, "no-land", "Move the box"),
        ({"box": Box(5, 50, 10, 45)}, "bad-box", "south is less than north"),
        ({"box": Box(float("nan"), 45, 10, 50)}, "bad-box", "from -180 to 180"),
        ({"places": ("Vatican",)}, "too-few-towns", "Add a neighbouring"),
        ({"places": ("Spain", "New Zealand")}, "region-too-wide", "lie together"),
        ({"places": ("Austria", "Belgium"), "size": 300}, "regions-apart", "lies between"),
        ({"places": ("Bayern",), "pinned": ("Münchn",)}, "unknown-town", "München"),
        ({"places": ("Bayern",), "size": 10}, "out-of-range", "from 200 to 5000"),
        ({}, "no-region", "Name a country"),
    ],
)
def test_a_refusal_says_what_to_try(settings, code, advice):
    with pytest.raises(RegionError, match=advice) as refusal:
        draft_map(RegionRequest(**settings))
    assert pickle.loads(pickle.dumps(refusal.value)).message.code == code


def test_a_real_city_is_added_by_name_to_a_saved_draft():
    map = replace(read_map(map_text(drafted("Germany").map)), cities=())
    found = find_real_cities(map, "luebeck")[0]
    assert found == ("Lübeck", pytest.approx(53.87, abs=0.05), pytest.approx(10.69, abs=0.05))
    assert add_real_city(map, found).cities[0].at in map.layout.around(hex_at(map, 53.87, 10.69), 1)
    with pytest.raises(EditError, match="no land where Madrid lies"):
        add_real_city(map, RealCity("Madrid", 40.4, -3.7))
    with pytest.raises(EditError, match="not drafted from a region"):
        add_real_city(Map.blank("Sheet", 5, 5), found)
