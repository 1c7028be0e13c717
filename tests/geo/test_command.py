from pathlib import Path

import pytest

from dampfross.engine.files import load_map
from tests.cli.conftest import dampfross  # noqa: F401 (a fixture)
from tests.geo.support import names

# ruff: noqa: F811


def test_every_option_reaches_the_saved_map(dampfross):
    Path("own.csv").write_text("Ort;Breite;Länge\nMein Dorf;49,0;11,0\nFern;0;0\n", "utf-8")
    words = "region Bayern -o b.yaml --size 400 --mountains 0 --rivers 1 --cities 12 --language EN"
    more = "--pin Hof,Lindau --pin Passau --exclude Augsburg --city-list own.csv --name No --json"
    result = dampfross(*words.split(), *more.split())
    map = load_map("b.yaml")
    assert result.status == 0
    assert result.data["home_hexes"] == pytest.approx(400, rel=0.05)
    assert (result.data["mountains"], result.data["rivers"]) == (0, ["Danube"])
    assert [it["code"] for it in result.data["remarks"]] == ["cities-left-out"]
    assert (map.name, len(map.cities)) == ("No", 12)
    assert {"Hof", "Lindau", "Passau", "Mein Dorf", "Munich"} <= names(map.cities)
    assert "Augsburg" not in names(map.cities)


@pytest.mark.parametrize("box", ["-9.6,37,-6,42", "−9,6; 37; -6; 42"])
def test_a_box(dampfross, box):
    result = dampfross("region", f"--bbox={box}", "--size", 300, "-o", "p.yaml")
    assert "is saved in p.yaml" in result.out
    assert {"Lisboa", "Porto"} <= names(load_map("p.yaml").cities)


def test_a_guessed_encoding_is_named_and_can_be_overruled(dampfross):
    Path("own.csv").write_text("name;lat;lon\nPlzeň;49,0;11,0\nTřebíč;49,5;12,0\n", "cp1250")
    words = ["region", "Bayern", "--size", "300", "--city-list", "own.csv", "-o", "b.yaml"]
    assert "read as Windows-1250, which gives “Plzeň”" in dampfross(*words).err
    assert "read as" not in dampfross(*words, "--encoding", "windows-1252").err
    assert "Plzeò" in names(load_map("b.yaml").cities)
    assert dampfross(*words, "--encoding", "base64").status == 2


def test_any_command_says_which_encoding_it_took(dampfross):
    Path("m.yaml").write_text("format: dampfross-map/1\nterrain: . .\nname: Café", "cp1252")
    assert "m.yaml:3: Warning: The file is not in Unicode" in dampfross("info", "m.yaml").err


def test_a_refusal_leaves_the_old_file_alone(dampfross):
    Path("b.yaml").write_text("old")
    result = dampfross("region", "Baiern", "-o", "b.yaml", "--json")
    assert (result.status, result.data["problems"][0]["code"]) == (1, "unknown-region")
    assert "Bayern" in result.err
    assert Path("b.yaml").read_text() == "old"


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("-o m.yaml", "Name a country"),
        ("Bayern", "--output"),
        ("--bbox=1,2,3 -o m.yaml", "west, south, east and north"),
        ("Bayern --cities 99 -o m.yaml", "from 6 to 36"),
        ("--city-list own.csv -o own.csv", "does not write .csv"),
    ],
)
def test_wrong_usage(dampfross, words, advice):
    Path("own.csv").write_text("Ulm,48.4,9.9")
    result = dampfross("region", *words.split())
    assert result.status == 2
    assert advice in result.err
