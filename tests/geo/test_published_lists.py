"""Lists of cities in the forms in which they are published."""

from pathlib import Path
from random import Random

import pytest

from dampfross.engine.files import load_map
from dampfross.engine.geo import load_city_list
from tests.cli.conftest import dampfross  # noqa: F401 (a fixture)
from tests.geo.support import city, hex_at, names

# ruff: noqa: F811

LISTS = Path(__file__).with_name("lists")


@pytest.mark.parametrize(
    ("file", "angles"),
    [
        ("blank_minutes", [50 + 5 / 60, 14 + 25 / 60, 49.2, 16 + 37 / 60]),
        ("other_heading", [50.08, 14.42, 49.2, 16.61]),
        ("split_degrees", [39.75, -105, 38 + 50 / 60, -104 - 49 / 60]),
    ],
)
def test_these_need_no_help(file, angles):
    cities = load_city_list(LISTS / f"{file}.csv")
    assert [it.name for it in cities] == ["Aham", "Beeton"]
    assert [angle for it in cities for angle in it[1:]] == pytest.approx(angles)


def test_without_headings_the_table_is_shown_and_the_columns_can_be_named(dampfross):
    words = (
        "region",
        "Austria",
        "--size",
        300,
        "--city-list",
        LISTS / "no_headings.csv",
        "-o",
        "a.yaml",
    )
    refused = dampfross(*words)
    assert (refused.status, "3: Aham | Beeton" in refused.err) == (1, True)
    assert "--columns name=3,latitude=4,longitude=5,population=6" in refused.err
    assert "no column “9”" in dampfross(*words, "--columns", "name=9,lat=4,lon=5").err
    assert "Write --columns as" in dampfross(*words, "--columns", "name=3,lat=4").err
    assert dampfross(*words, "--columns", "name=3,lat=4,lon=5").status == 0
    map = load_map("a.yaml")
    assert map.layout.distance(city(map, "Beeton").at, hex_at(map, 47.07, 15.44)) <= 1


def test_towns_of_one_name_are_kept_apart(dampfross):
    dampfross("region", "Czechia", "--city-list", LISTS / "same_name.csv", "-o", "a.yaml")
    assert {"Aham", "Aham (Brno)"} <= names(load_map("a.yaml").cities)


def test_of_too_many_the_largest_comes_first(dampfross):
    dampfross("region", "Colorado", "--city-list", LISTS / "crowded.csv", "-o", "a.yaml")
    map = load_map("a.yaml")
    assert (len(map.cities), len(city(map, "Zenith").numbers), city(map, "Zenith").start) == (
        30,
        4,
        True,
    )


def test_of_a_long_list_the_part_in_the_region_is_taken(dampfross):
    lot = Random(1)
    rows = [
        f"T{n},{lot.uniform(30, 60):.3f},{lot.uniform(-10, 30):.3f},{lot.randrange(9000)}"
        for n in range(100_000)
    ]
    rows += ["Greatest,51.05,13.74,500000", "Abroad,48.14,11.58,900000", "Nowhere,,,5"]
    Path("all.csv").write_text("\n".join(["name,lat,lon,population", *rows]))
    result = dampfross("region", "Sachsen", "--city-list", "all.csv", "-o", "a.yaml", "--json")
    assert [it["code"] for it in result.data["remarks"]] == ["rows-left-out", "part-of-list"]
    cities = names(load_map("a.yaml").cities)
    assert (len(cities), {it for it in cities if not it.startswith("T")}) == (30, {"Greatest"})
