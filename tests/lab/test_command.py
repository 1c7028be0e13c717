import csv
import json
import os
import signal
import subprocess
import sys
from base64 import b64decode
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

from dampfross.engine.files import load_map, read_game, save_map
from dampfross.engine.game import Game
from tests.cli.conftest import dampfross as command  # noqa: F401
from tests.lab.support import TWINS, own_bot, renamed, ringed

NASTY = "=1+1 <b>&amp;</b> {0} %s </title><script>"


@pytest.fixture
def dampfross(request):
    return request.getfixturevalue("command")


@pytest.fixture
def lab(dampfross, no_processes):
    save_map(TWINS, "twins.yaml")
    usual = "--bots", "greedy", "--players", 2, "--seed", 1, "--games", 12
    return lambda *words, map="twins.yaml": dampfross("lab", map, *usual, *words)


def rows_of(file):
    with Path(file).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_the_json_agrees_with_the_table_and_a_game_replays(lab, dampfross):
    run = lab("--json", "--csv", "games.csv", "--bots", "greedy,random", "-o", "game.yaml")
    data, rows = run.data, rows_of("games.csv")
    assert (run.status, data["games"], data["finished"], data["seed"]) == (0, 12, 12, 1)
    assert [it["game"] for it in rows] == [str(n + 1) for n in range(12)]
    names = {key: [it["name"] for it in data[key]] for key in ("seats", "start_cities", "bots")}
    assert list(names.values()) == [["1", "2"], ["West", "East"], ["greedy", "random"]]
    for key in names:
        assert sum(it["games"] * it["win_rate"] for it in data[key]) == pytest.approx(12)
        assert all(it["low"] <= it["win_rate"] <= it["high"] for it in data[key])
    assert data["seats"][0]["win_rate"] == sum(float(it["seat1_win"]) for it in rows) / 12
    cash = list(dampfross("replay", "game.yaml", "--json").data["cash"].values())
    assert cash in [[int(it["seat1_cash"]), int(it["seat2_cash"])] for it in rows]


def test_comparing_rules_values_and_maps(lab):
    Path("long.yaml").write_text("format: dampfross-rules/1\nname: Long\nend: {target: 120}\n")
    out = lab("--vs", "long.yaml").out
    assert "12 games each by 2 × greedy; seed 1" in out
    assert "With “Long”, the game is longer" in out
    assert "no clear difference" in out
    data = lab("--sweep", "runs.prizes=[20,10],[40],[30, 5]", "--games", 1, "--json").data
    assert [it["name"][14:] for it in data["variants"]] == ["[20,10]", "[40]", "[30, 5]"]
    save_map(renamed("Other", ringed()), "after.yaml")
    data = lab("--vs-map", "after.yaml", "--games", 3, "--json").data
    assert [it["name"] for it in data["variants"]] == ["twins", "after"]
    assert [it["name"] for it in data["differences"] if it["measure"] == "start-city"] == ["East"]


def test_a_failing_bot_is_named_and_its_game_kept_without_its_path(lab, dampfross, tmp_path):
    bot = own_bot(tmp_path, "1 / (game.state.run - 2)")
    run = lab("--bots", f"{bot},greedy", "--games", 3, "--json")
    assert (run.status, run.data["games"], run.data["unfinished"]) == (1, 3, {"bot-raised": 3})
    [finding] = run.data["findings"]
    assert "own-Mine" in finding["message"]
    assert "ZeroDivisionError" in run.data["problems"][0]["message"]
    assert "mine.py" not in Path(finding["file"]).read_text(encoding="utf-8")
    assert dampfross("replay", finding["file"], "--json").data["phase"] == "run"


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path(file).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_the_report_needs_no_other_file_and_names_stay_text(lab, qapp):
    save_map(renamed(NASTY, ringed()), "nasty.yaml")
    files = "--report", "r.html", "--csv", "r.csv", "--keep", "kept"
    run = lab("--games", 40, *files, map="nasty.yaml")
    page, sentence = Page("r.html"), f"Among these bots, starting in {NASTY} wins"
    assert sentence in page.text
    assert sentence in run.out
    assert "40 games by 2 × greedy; seed 1" in page.text
    assert not {"b", "script", "link"} & {tag for tag, _ in page.tags}
    ids = {f"#{it['id']}" for _, it in page.tags if "id" in it}
    addresses = [it[key] for _, it in page.tags for key in ("src", "href") if key in it]
    assert all(it in ids or it.startswith("data:") for it in addresses)
    pictures = [b64decode(it["src"].partition(",")[2]) for tag, it in page.tags if tag == "img"]
    assert len(pictures) > 12
    assert not any(QImage.fromData(it).allGray() for it in pictures)
    link = next(it for _, it in page.tags if "download" in it)
    text = b64decode(link["href"].partition(",")[2]).decode()
    assert Game.from_record(read_game(text)).winners
    assert Path("kept", link["download"]).read_text(encoding="utf-8") == text
    assert {it["seat1_start"] for it in rows_of("r.csv")} == {"East", f"'{NASTY}"}


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("--games 0", 2, "1 to 1000000 games"),
        ("--jobs 0", 2, "at least 1"),
        ("--sweep end.targit=1,2", 2, "target"),
        ("--sweep end.target=100,soon", 2, "end.target cannot be soon"),
        ("--sweep end.target=100", 2, "List 2 to 8 values"),
        ("--sweep target=100,200", 2, "not the key of a rule"),
        ("--sweep end.target=1,2 --vs quick", 2, "not allowed with"),
        ("--vs quik", 1, "quick"),
        ("--csv twins.yaml", 2, "overwrite twins.yaml"),
        ("--save twins.yaml", 2, "overwrite twins.yaml"),
        ("--save r.html", 2, "--save does not write .html"),
        ("--vs-results twins.yaml", 1, "holds a map, not the lab's results"),
        ("--csv a --report a", 2, "overwrite a"),
        ("--report nowhere/r.html", 1, "folder is missing"),
    ],
)
def test_what_is_wrong_is_said_before_any_game(lab, words, status, said):
    run = lab(*words.split())
    assert (run.status, run.out) == (status, "")
    assert said in run.err


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_ctrl_c_prints_the_results_so_far_and_qt_is_never_loaded(tmp_path):
    save_map(TWINS, tmp_path / "twins.yaml")
    program = (
        "import os, signal, sys\n"
        "from dampfross.editor.cli.main import main\n"
        "from dampfross.engine.lab import Results\n"
        "add = Results.add\n"
        "Results.add = lambda *given: (add(*given), os.killpg(0, signal.SIGINT))\n"
        "status = main(sys.argv[1:])\n"
        "sys.exit(99 if 'PySide6' in sys.modules else status)\n"
    )
    bot = own_bot(tmp_path, "game.state.run or print('thinking')")
    words = f"lab twins.yaml --games 99999 --jobs 1 --json --csv g.csv --bots {bot}".split()
    done = subprocess.run(
        [sys.executable, "-c", program, *words],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=120,
        start_new_session=True,
    )
    data = json.loads(done.stdout)
    assert done.returncode == 128 + signal.SIGINT
    assert 0 < data["finished"] == len(rows_of(tmp_path / "g.csv")) < 99999
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("raise SystemExit(3)", "SystemExit: 3 (mine.py:6)"),
        ("self.random.choice([])", "empty sequence (mine.py:6)"),
        ("raise ValueError('on and on\\n' * 500)", "… (mine.py:6)"),
    ],
)
def test_a_bots_fault_is_told_briefly_with_its_line(lab, tmp_path, body, words):
    run = lab("--bots", f"{own_bot(tmp_path, body)},greedy", "--games", 1, "--json")
    assert run.data["unfinished"] == {"bot-raised": 1}
    [finding] = run.data["findings"]
    assert finding["message"].endswith(words)
    assert len(finding["message"]) < 500


def test_the_heading_of_a_comparison_names_all_its_rules(lab):
    lines = lab("--sweep", "end.target=40,60", "--games", 1).out.splitlines()
    assert "  The game ends when a player has 40; the richest wins." in lines
    heading = [it for it in lines if not it.startswith(" ")][:2]
    assert [it.rpartition(", ")[2] for it in heading] == ["end.target = 40”", "end.target = 60”"]


def test_a_full_temporary_folder_is_mentioned_and_costs_no_results(lab, full_temporary_folder):
    run = lab("--csv", "games.csv")
    assert (run.status, len(rows_of("games.csv"))) == (0, 12)
    assert "Findings" in run.out
    assert "The temporary folder cannot be used: No space left on device." in run.err


def test_the_table_is_in_the_users_language_also_beside_json(lab, monkeypatch):
    monkeypatch.setenv("DAMPFROSS_LANGUAGE", "de")
    lab("--csv", "games.csv", "--games", 1, "--json")
    assert Path("games.csv").read_text(encoding="utf-8-sig").startswith("game;seed;variant;")


def test_the_output_and_the_report_name_the_maps_own_rules(lab, qapp):
    save_map(replace(TWINS, rules={"end": {"runs": 2}}, rules_name="Fridays"), "twins.yaml")
    assert "under its own rules, “Fridays”" in lab("--games", 1, "--report", "r.html").out
    assert "The map's own rules, “Fridays”" in Page("r.html").text


def test_the_report_credits_each_map_once(lab, qapp):
    save_map(replace(TWINS, author="Ann"), "twins.yaml")
    save_map(replace(load_map("germany"), notes="", author="Bob"), "real.yaml")
    lab("--vs-map", "real.yaml", "--games", 1, "--report", "r.html")
    text = Page("r.html").text
    for credit in "Map by Ann.", "Map by Bob.", "GeoNames", "David Watts":
        assert text.count(credit) == 1, credit
