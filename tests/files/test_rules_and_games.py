import os
import re
from dataclasses import replace
from unicodedata import normalize

import pytest
import yaml

from dampfross.engine.bots import BOTS, bot_label
from dampfross.engine.checks import ProblemError, errors
from dampfross.engine.files import (
    game_text,
    load,
    load_game,
    load_rules,
    read_game,
    read_map,
    read_rules,
    rules_text,
    save_game,
    save_rules,
    schema_of,
    shipped_maps,
    shipped_rules,
    shipped_scenarios,
    validate_file,
)
from dampfross.engine.game import Game, Player, parse_move
from dampfross.engine.messages import DampfrossError
from dampfross.engine.rules import HouseRules, Rules, rules_data, rules_for
from tests.files.samples import HOUSE_RULES, ISLAND, SCENARIO

RULES = "format: dampfross-rules/1\nname: R\n"


def test_the_presets():
    assert {name: load_rules(name).changes for name in shipped_rules()} == {
        "catch-up": {
            "money": {"later_bonus": [3]},
            "payments": [{"name": "Subsidy", "when": "run-ends", "who": "poorest", "amount": 5}],
        },
        "laurin": {
            "build": {"shared_roll": True, "cities_left": 3, "abroad": True},
            "runs": {"special": True, "special_cycle": [4, 7]},
            "end": {"runs": 21},
        },
        "dampfross": {},
        "dampfross-expert": {
            "build": {"abroad": True},
            "runs": {"special": True},
            "end": {"runs": 18},
        },
        "quick": {
            "build": {"dice": "2d6", "shared_roll": True},
            "end": {"target": dict.fromkeys("23456", 150)},
        },
        "rivals-3rd-edition": {"costs": {"slope": 4, "mountain": 6}},
    }


@pytest.mark.parametrize("name", [*shipped_maps(), *shipped_rules(), *shipped_scenarios()])
def test_shipped_files_have_no_errors(name):
    assert errors(validate_file(name)) == []


def test_rules_merge_key_by_key_along_paths_from_each_file(write):
    write("club/friday.yaml", HOUSE_RULES)
    write("club/late.yaml", RULES + "extends: friday.yaml\nend: {target: {2: 99}}")
    mine = write("mine.yaml", RULES + "extends: club\\late.yaml\nferry: {fare: 1}")
    rules = rules_for(read_map(ISLAND), load_rules(mine))
    assert (rules.ferry.price, rules.ferry.fare, rules.ferry.max_per_player) == (4, 1, 1)
    assert rules.end.target == (99, 150, 150, 150, 150)
    assert (rules.runs.prizes, rules.runs.fare_cap) == ((20, 10, 5), None)


@pytest.mark.parametrize("base", ["a.yaml", "b.yaml", "./club/../b.yaml"])
def test_a_cycle_is_an_error(write, base):
    write("club/unused.yaml", "")
    write("b.yaml", RULES + "extends: a.yaml")
    [problem] = validate_file(write("a.yaml", RULES + f"extends: {base}"))
    assert (problem.code, problem.line) == ("extends-cycle", 3)


def test_a_fault_is_placed_in_the_file_that_has_it(write):
    base = write("base.yaml", RULES + "\n\nferry: {prise: 1}")
    [problem] = validate_file(write("a.yaml", RULES + "extends: base.yaml"))
    assert (problem.file, problem.line) == (str(base), 5)
    [problem] = validate_file(write("a.yaml", RULES + "extends: quik"))
    assert (problem.line, problem.message.params["likely"]) == (3, "quick")


@pytest.mark.parametrize(("on_disk", "typed"), [("NFD", "NFC"), ("NFD", "NFD"), ("NFC", "NFD")])
def test_a_path_is_found_however_its_umlauts_are_spelt(write, tmp_path, on_disk, typed):
    write(normalize(on_disk, "für uns/Grüne Regeln.yml"), HOUSE_RULES)
    name = normalize(typed, "für uns/Grüne Regeln.yml")
    mine = write("Köln/mine.yaml", f"{RULES}extends: ../{name}")
    assert load_rules(mine).changes["ferry"] == {"price": 4}
    assert load_rules(tmp_path / name).name == "Freitag"


NAMING = {
    "extends": RULES + "extends: 'PATH'",
    "map": SCENARIO.replace("island.yaml", "'PATH'"),
    "rules": SCENARIO.replace("{ferry: {price: 4}}", "'PATH'"),
    "underlay": ISLAND + f"underlay: {{image: 'PATH', pins: {[[0, 0, 0, 0]] * 4}}}",
}


@pytest.mark.parametrize("key", NAMING)
@pytest.mark.parametrize("start", ["//", "\\\\", "/\\", "\\??\\UNC\\", "smb://", "https://"])
def test_another_computer_is_not_even_looked_for(write, monkeypatch, key, start):
    def stat(path, usual=os.stat, **options):
        asked.append(str(path))
        return usual(file if "far.invalid" in str(path) else path, **options)

    asked, file = [], write("f.yaml", NAMING[key].replace("PATH", f"{start}far.invalid/a.yaml"))
    monkeypatch.setattr(os, "stat", stat)
    assert any("another computer" in str(it) for it in validate_file(file))
    assert [it for it in asked if "far.invalid" in it] == []


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
@pytest.mark.parametrize("key", NAMING)
@pytest.mark.parametrize("path", ["pipe", os.devnull, "."])
def test_only_an_ordinary_file_is_opened(write, tmp_path, key, path):
    os.mkfifo(tmp_path / "pipe")
    problems = validate_file(write("f.yaml", NAMING[key].replace("PATH", path)))
    assert {"not-found", "missing-picture"} & {it.code for it in problems}


def test_players_need_no_brackets(write):
    text = re.sub("players: .*", "players: Red, Blue", SCENARIO)
    assert load_game(write("g.yaml", text)).players == (Player("Red"), Player("Blue"))


def test_every_rule_survives_saving():
    rules = HouseRules("No", rules_data(Rules()))
    assert read_rules(rules_text(rules)) == rules
    assert yaml.safe_load(rules_text(rules))["end"]["target"][4] == 225


def test_saving_rules_keeps_comments_and_the_base(write):
    path = write("friday.yaml", HOUSE_RULES)
    rules = load_rules(path)
    save_rules(rules, path)
    assert path.read_text() == HOUSE_RULES
    save_rules(replace(rules, changes={**rules.changes, "ferry": {"price": 5}}), path)
    assert path.read_text() == HOUSE_RULES.replace("price: 4", "price: 5")


def test_rules_that_drop_a_key_of_their_base_stop_extending_it(write):
    path = write("friday.yaml", HOUSE_RULES)
    rules = HouseRules("Freitag", {"ferry": {"price": 4}, "build": {"dice": "2d6"}})
    save_rules(rules, path)
    assert load_rules(path) == rules
    assert "price: 4  # six was too dear" in path.read_text()


def test_a_scenario(write):
    record = load(write("lesson.yaml", SCENARIO))
    assert record.map == read_map(ISLAND)
    assert record.players == (Player("Red"), Player("Blue", "greedy", "Altdorf"))
    # 35, less 4 for the ferry, and 6 for Osthafen.
    assert Game.from_record(record).cash == {"Red": 37, "Blue": 20}


def test_a_saved_game_needs_no_other_file(write):
    record = load_game(write("lesson.yaml", SCENARIO))
    text = game_text(record)
    assert read_game(text) == record
    assert yaml.safe_load(text)["rules"]["costs"]["slope"] == 3
    assert "  - roll 4  # Red rolls to build in round 1.\n" in text
    assert game_text(Game.from_record(record)) == text


def test_saving_over_a_typed_game_keeps_its_comments(write):
    path = write("lesson.yaml", SCENARIO)
    game = Game.from_record(load_game(path)).rewound(2)
    for move in ("Red done", "roll 2"):
        game.play(parse_move(move))
    save_game(game, path)
    text = path.read_text(encoding="utf-8")
    assert read_game(text) == game.record()
    assert text.startswith("# A lesson in ferries\n")
    assert "x-level: 1\n" in text
    assert "{Red: 35}  # a head start\n" in text
    assert text.endswith(
        "# to the port\n  - Red done\n  - roll 2  # Blue rolls to build in round 1.\n"
    )


def test_a_game_with_an_illegal_move_can_be_saved(write):
    record = load_game(write("lesson.yaml", SCENARIO + "  - Blue done\n  - roll 1\n"))
    assert read_game(game_text(record)) == record


@pytest.mark.parametrize(
    ("clean", "typed", "code", "line"),
    [
        ("island.yaml", "isle.yaml", "not-found", 3),
        ("{ferry: {price: 4}}", "{extends: slow}", "not-found", 4),
        ("greedy", "evil.py:Bot", "schema", 6),
        ("[Red,", "[dice,", "bad-player", 6),
        ("start: Altdorf", "start: Osthafen", "not-a-start", 6),
        ("{Red: 35}", "{Rot: 35}", None, 8),
        ("A1-B1-C1", "A1-C1", None, 9),
        ("Red build A1-A2", "Red bild A1-A2", "bad-move", 12),
        ("Red build A1-A2", "Red build A1-A2-A3", None, 12),
    ],
)
def test_faults_of_a_game(write, clean, typed, code, line):
    path = write("lesson.yaml", SCENARIO.replace(clean, typed))
    [problem] = errors(validate_file(path))
    assert (problem.file, problem.line) == (str(path), line)
    assert code in (None, problem.code)


def test_faults_of_a_games_map_have_their_own_lines(write):
    island = write("island.yaml", ISLAND.replace("[13]", "[17, 13]"))
    path = write("lesson.yaml", SCENARIO)
    [problem] = errors(validate_file(path))
    assert (problem.code, problem.file, problem.line) == ("bad-number", str(island), 21)
    text = game_text(load_game(path))
    [problem] = errors(validate_file(write("saved.yaml", text)))
    assert "[17, 13]" in text.splitlines()[problem.line - 1]


def test_all_malformed_moves_are_named(write):
    with pytest.raises(ProblemError) as caught:
        load_game(write("lesson.yaml", SCENARIO + "  - Red\n  - roll 1\n  - roll six\n"))
    assert [it.line for it in caught.value.problems] == [14, 16]


def test_the_schema_lists_our_bots():
    bot = schema_of("game")["properties"]["players"]["items"]["properties"]["bot"]
    assert all(re.search(bot["pattern"], name) for name in [*BOTS, bot_label("my/bot.py:Miser")])
    assert not re.search(bot["pattern"], "my/bot.py:Miser")


def test_a_dotted_key_and_a_shipped_file_of_another_kind_are_explained():
    with pytest.raises(DampfrossError, match=r"as: fees: \{parallel_half: …\}"):
        read_rules("format: dampfross-rules/1\nname: Half\nfees.parallel_half: 1\n")
    with pytest.raises(DampfrossError, match=r"not the kind of file.*quick"):
        load_rules("germany")
