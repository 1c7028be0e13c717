import os
import subprocess
import sys
from pathlib import Path

import pytest

from dampfross.editor.cli import info
from dampfross.editor.cli.main import windowed
from dampfross.engine.messages import tr
from tests.files.samples import HOUSE_RULES, ISLAND

MAIN = "import sys; from dampfross.editor.cli.main import main; sys.exit(main())"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's screens and pipes")


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def start(*words, before="", stdout=subprocess.PIPE, **environment):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: it for key, it in os.environ.items() if key not in screens} | environment
    command = [sys.executable, "-c", before + MAIN, *words]
    return subprocess.run(
        command, stdout=stdout, stderr=subprocess.PIPE, env=environment, text=True, timeout=60
    )


def test_warnings_do_not_fail_validation(dampfross):
    result = dampfross("validate", write("m.yaml", ISLAND), write("r.yaml", HOUSE_RULES))
    assert result.status == 0
    assert result.out.startswith("m.yaml:12: Warning: No city has the numbers 14, ")


def test_validate_reports_on_every_file(dampfross):
    bad = write("m.yaml", ISLAND.replace("at: A5", "at: A4"))
    result = dampfross("validate", "gone.yaml", bad, "--json")
    missing, wet, *_ = result.data["problems"]
    assert (result.status, missing["file"], missing["code"]) == (1, "gone.yaml", "not-found")
    assert "Osthafen" in wet.pop("message")
    assert wet == {
        "file": "m.yaml",
        "severity": "error",
        "code": "city-on-water",
        "line": 20,
        "hexes": ["A4"],
    }


def test_validate_under_other_rules(dampfross):
    rules = write("r.yaml", "format: dampfross-rules/1\nname: R\nbuild: {dice: 1d1}")
    result = dampfross("validate", "germany-draft", "--rules", rules, "--json")
    assert (result.status, result.data["problems"][0]["code"]) == (1, "link-too-dear")


def test_info(dampfross):
    data = dampfross("info", write("m.yaml", ISLAND), "--json").data
    assert [data[key] for key in ("name", "layout", "rows", "columns")] == [
        "Inselland",
        "odd-r",
        3,
        8,
    ]
    assert data["terrain"] == {"plain": 17, "mountain": 2, "lake": 1, "sea": 4, "swamp": 0}
    assert (data["river_sides"], data["border_sides"]) == (1, 5)
    assert data["cities"][0] == {"name": "Altdorf", "at": "A1", "numbers": [11, 12], "start": True}
    assert data["ferries"][0]["name"] == "Sundfähre"
    assert data["countries"] == [{"name": "Ostland", "hexes": 3}]


def test_names_stay_text(dampfross):
    text = ISLAND.replace("Altdorf", r'"<b>[red]%s{0}&\e[2J"')
    assert r"<b>[red]%s{0}&\x1b[2J" in dampfross("info", write("m.yaml", text)).out


def test_a_terminal_without_umlauts():
    result = start("info", "germany-draft", PYTHONIOENCODING="ascii")
    assert (result.returncode, r"M\xfcnchen" in result.stdout) == (0, True)


@pytest.mark.parametrize("command", ["info", "replay", "play"])
def test_a_bad_file_gives_json_too(dampfross, command):
    result = dampfross(command, write("f.yaml", "name: [a\n"), "--json")
    assert (result.status, result.data["problems"][0]["code"]) == (1, "syntax")
    assert result.err.startswith("f.yaml:1: ")


def test_a_map_with_errors_is_described_but_not_played(dampfross):
    bad = write("m.yaml", ISLAND.replace("at: A5", "at: A4"))
    assert dampfross("info", bad).status == 0
    result = dampfross("play", bad)
    assert (result.status, result.err[:11]) == (1, "m.yaml:20: ")


@pytest.mark.parametrize(
    "words",
    [
        "validate",
        "valdate m.yaml",
        "m.yaml --seed 1",
        "--frobnicate",
        "play m.yaml --players 7",
        "play m.yaml --bots bot.py",
        "play m.yaml --players 2 --bots greedy,greedy,greedy",
        "play m.yaml -o ./m.yaml",
    ],
)
def test_wrong_usage(dampfross, words):
    write("m.yaml", ISLAND)
    result = dampfross(*words.split())
    assert (result.status, result.out, "usage:" in result.err) == (2, "", True)


@pytest.mark.parametrize("command", [[], ["validate"], ["info"], ["replay"], ["play"]])
def test_help_has_examples(dampfross, command):
    result = dampfross(*command, "--help")
    assert result.status == 0
    assert " ".join(["examples:\n  dampfross", *command]) in result.out


def test_version(dampfross):
    assert dampfross("--version").out.startswith("dampfross 0.")


def test_ctrl_c_is_quiet(dampfross, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(info, "load_map", interrupt)
    result = dampfross("info", "germany-draft")
    assert (result.status, result.err) == (130, "")


@linux_only
@pytest.mark.parametrize("words", [["info", "germany-draft"], ["--help"]])
def test_a_closed_pipe_is_quiet(words):
    reader, writer = os.pipe()
    os.close(reader)
    result = start(*words, stdout=writer)
    os.close(writer)
    assert result.stderr == ""


@linux_only
@pytest.mark.parametrize(
    ("how", "advice"),
    [
        ({}, "apt install xvfb"),
        ({"QT_QPA_PLATFORM": "missing"}, "libxcb-cursor0"),
        (
            {
                "QT_QPA_PLATFORM": "offscreen",
                "before": "import sys; sys.modules['PySide6'] = None;",
            },
            "pip install PySide6",
        ),
    ],
)
def test_without_a_window_the_message_says_what_to_install(how, advice):
    result = start("germany-draft", **how)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert advice in result.stderr


def test_without_a_console_the_editor_still_speaks_the_users_language(monkeypatch):
    monkeypatch.setenv("DAMPFROSS_LANGUAGE", "de")
    monkeypatch.setattr("sys.stderr", None)
    monkeypatch.setattr("dampfross.editor.cli.main.tune_python", lambda: None)
    monkeypatch.setattr("dampfross.editor.app.run", lambda files: tr("Country"))
    assert windowed() == "Land"
