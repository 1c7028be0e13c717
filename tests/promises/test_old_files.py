"""What a release stored opens whole in every later one. The files in release-1 never change."""

import hashlib
import json
import shutil
from pathlib import Path

import pytest
import yaml

from dampfross.engine.files import (
    load_game,
    load_map,
    load_rules,
    save_game,
    save_map,
    save_rules,
)
from dampfross.engine.game import Game
from dampfross.engine.geo import RealCity, load_city_list
from dampfross.engine.map import (
    City,
    Ferry,
    Hex,
    Layout,
    Pin,
    Projection,
    Side,
    Terrain,
    parse_path,
)
from dampfross.engine.rules import rules_data, rules_for
from dampfross.engine.tiled import load_tiled
from tests.editing.support import button
from tests.safety.support import recover

FOLDER = Path(__file__).with_name("release-1")


def test_the_files_are_as_they_were_frozen():
    files = sorted(FOLDER.rglob("*.*"), key=lambda it: it.name)
    assert (
        hashlib.sha256(b"".join(it.read_bytes() for it in files)).hexdigest()[:16]
        == "b901a4ce288a4b4b"
    )


@pytest.mark.parametrize(
    ("name", "load", "save"),
    [
        ("map.yaml", load_map, save_map),
        ("rules.yaml", load_rules, save_rules),
        ("game.yaml", load_game, save_game),
    ],
)
def test_a_file_is_saved_as_it_was(name, load, save, tmp_path):
    copy = Path(shutil.copy(FOLDER / name, tmp_path))
    save(load(copy), copy)
    assert copy.read_bytes() == (FOLDER / name).read_bytes()


def test_a_map():
    map, at = load_map(FOLDER / "map.yaml"), Hex.parse
    assert (map.name, map.author, map.layout) == ("Zwei Ufer", "Dampfross Studio", Layout.EVEN_R)
    assert map.notes == "Two shores and a neighbour."
    assert map.terrain == ("...~~....._", ".^.~~.s....", "...~~..o...", "...~~......")
    assert map.terrains == (Terrain("swamp", "s", "#9bb88a", 1, 2),)
    assert map.cities == (
        City("Süden", at("A1"), (11, 12), True, (0, -80)),
        City("No", at("D3"), (13,)),
        City("Ostby", at("D8"), (14,)),
        City("Hafen", at("A6")),
    )
    assert [(it.name, len(it.sides)) for it in map.rivers] == [("Wend", 2)]
    assert (len(map.borders), map.barriers) == (7, (Side.parse("C1-C2"),))
    assert [(it.name, it.at) for it in map.countries] == [("Fernland", (at("B11"),))]
    assert map.ferries == (Ferry("Schwan", parse_path("A3-A4-A5-A6"), 4),)
    assert [(it.text, it.at) for it in map.labels] == [("Sund", at("C4"))]
    assert map.special_runs.every == 3
    assert [it.to for it in map.special_runs.table] == [("Fernland",), ("Hafen", "D6")]
    assert rules_for(map).ferry.price == 4
    assert map.projection == Projection(54500, 11200, 20000, 500, 150, 60, True)
    assert (Path(map.underlay.image), map.underlay.opacity) == (FOLDER / "photo.png", 40)
    assert map.underlay.pins[2] == Pin(100, 40, 1000, 400)


def test_house_rules():
    written = json.loads(json.dumps(yaml.safe_load((FOLDER / "rules.yaml").read_bytes())))
    played = rules_data(rules_for(load_map("sundland"), load_rules(FOLDER / "rules.yaml")))
    for group in ("money", "build", "costs", "fees", "ferry", "runs", "end"):
        assert {key: played[group][key] for key in written[group]} == written[group]


def test_a_scenario():
    record = load_game(FOLDER / "scenario.yaml")
    assert (record.name, record.players[1].bot) == ("Über den Sund", "greedy")
    game = Game.from_record(record)
    # Red: a bonus of 6, less 1 for the junction with Blue. Together: three quarters of 4 pips.
    assert (game.cash, game.to_move, game.points) == ({"Red": 40, "Blue": 31}, "Blue", 3)
    assert game.state.track.ferry_owners == [1]


def test_a_saved_game_ends_as_it_did():
    assert Game.from_record(load_game(FOLDER / "game.yaml")).cash == {
        "Red": 24,
        "Blue": 103,
        "Green": 212,
        "Yellow": 25,
        "Purple": 223,
    }


def test_a_map_written_for_tiled():
    assert load_tiled(FOLDER / "map.tmx").map() == load_map(FOLDER / "map.yaml")


def test_a_list_of_cities():
    cities = RealCity("Lübeck", 53.87, 10.69), RealCity("Kiel", 54.32, 10.13)
    assert tuple(load_city_list(FOLDER / "cities.csv")) == cities


def test_unsaved_work(window, home):
    shutil.copytree(FOLDER / "recovery", home / "recovery")
    recover(window, button("Recover"))
    assert [it.document.map.terrain for it in window.tabs.pages()] == [(".^", "~.")]
