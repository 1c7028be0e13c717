from pathlib import Path

import pytest

from dampfross.editor.features.play.colours import seat_colours
from dampfross.engine.files import load_map, load_rules, replay, save_map, shipped_scenarios
from dampfross.engine.lab.pool import LabPool
from dampfross.engine.messages import number, percent, speaking, tr

pytestmark = pytest.mark.usefixtures("german")


def test_a_problem_is_told_in_german_but_json_stays_english(dampfross):
    assert "Die Datei „nowhere.yaml“ gibt es nicht." in dampfross("info", "nowhere.yaml").err
    [problem] = dampfross("info", "nowhere.yaml", "--json").data["problems"]
    assert problem["message"] == "There is no file “nowhere.yaml”."


def test_json_is_the_same_in_both_languages(dampfross, monkeypatch):
    words = "replay", "shut-out", "--log", "--json"
    in_german = dampfross(*words).out
    monkeypatch.setenv("DAMPFROSS_LANGUAGE", "en")
    assert dampfross(*words).out == in_german


def test_argparse_speaks_german_too(dampfross):
    assert "dampfross info: Fehler: Diese Angaben fehlen: MAP" in dampfross("info").err
    assert dampfross("--help").out.startswith("Aufruf: dampfross")


@pytest.mark.parametrize(
    "command", ["validate", "info", "replay", "play", "lab", "region", "export", "convert"]
)
def test_every_help_can_be_shown(dampfross, command):
    """argparse reads a % in a translation as a format."""
    assert "diese Hilfe anzeigen" in dampfross(command, "--help").out


def test_a_german_game_has_english_moves_and_replays_in_english(dampfross):
    dampfross("play", "sundland", "--players", 3, "--bots", "random", "--seed", 1, "-o", "g.yaml")
    assert "Grün build " in Path("g.yaml").read_text(encoding="utf-8")
    assert "Grün würfelt" in dampfross("replay", "g.yaml", "--log").out
    with speaking("en"):
        game, stop = replay("g.yaml")
    assert game.outcome
    assert not stop


def test_players_named_after_colours_get_them_in_any_language():
    assert seat_colours(["Grün", "Rot"]) == seat_colours(["Green", "Red"])
    assert len({it.name() for it in seat_colours(["Rot", "Red", "Blau"])}) == 3


def test_numbers_get_a_decimal_comma():
    assert (number(-2.26), percent(0.125, 1)) == ("−2,3", "12,5\N{NO-BREAK SPACE}%")


def test_a_lab_worker_speaks_the_same_language(monkeypatch):
    monkeypatch.delenv("DAMPFROSS_LANGUAGE")
    with LabPool(1) as pool:
        assert pool.submit(tr, "Key numbers").result() == "Kennzahlen"


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_shipped_scenario_is_the_same_position_with_german_players(name):
    game, stop = replay(name)
    with speaking("en"):
        original, _ = replay(name)
    assert not stop
    assert {"Rot", "Blau"} <= game.cash.keys()
    assert list(game.cash.values()) == list(original.cash.values())
    assert game.record().setup.track.get("Rot") == original.record().setup.track.get("Red")


def test_shipped_names_are_translated_and_the_users_own_are_not(tmp_path):
    assert load_rules("quick").name == "Schnelles Spiel"
    (tmp_path / "quick.yaml").write_text("format: dampfross-rules/1\nname: Quick game\n")
    assert load_rules(tmp_path / "quick.yaml").name == "Quick game"


def test_a_copy_of_a_shipped_map_is_saved_as_it_was_shown(tmp_path):
    save_map(load_map("france"), tmp_path / "copy.yaml")
    with speaking("en"):
        assert load_map(tmp_path / "copy.yaml").name == "Frankreich"
