import os
import shlex
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from dampfross.editor.cli import info
from dampfross.editor.cli.commands import COMMANDS, make_parser
from dampfross.editor.cli.main import windowed
from dampfross.engine.messages import tr
from tests.files.samples import HOUSE_RULES, ISLAND

MAIN = "import sys; from dampfross.editor.cli.main import main; sys.exit(main())"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's screens and pipes")


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def start(*words, stdout=subprocess.PIPE, **environment):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: it for key, it in os.environ.items() if key not in screens} | environment
    command = [sys.executable, "-c", MAIN, *words]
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
    ("words", "advice"),
    [
        ("validate", "required: FILE"),
        ("valdate m.yaml", "Did you mean “validate”?"),
        ("print m.yaml", "The commands are validate, "),
        ("m.yaml --seed 1", "needs a command"),
        ("--frobnicate", "“dampfross --help”"),
        ("play m.yaml quick", "dampfross play: error: unrecognized arguments: quick"),
        ("play m.yaml --player=3", "Did you mean --players?"),
        ("play m.yaml --players 7", "from 2 to 6"),
        ("lab m.yaml --games 1.000", "digits only"),
        ("play m.yaml --bots bot.py", "file.py:Class"),
        ("play m.yaml --players 2 --bots greedy,greedy,greedy", "more bots than seats"),
        ("play m.yaml -o ./m.yaml", "overwrite m.yaml"),
        ("lab m.yaml --csv a --report ./a", "overwrite ./a"),
        ("play m.yaml -o game.PDF", "does not write .pdf"),
        ("lab m.yaml -o report.html", "does not write .html"),
        ("region Wales -o wales.png", "does not write .png"),
    ],
)
def test_wrong_usage_gets_a_few_lines_of_advice(dampfross, words, advice):
    write("m.yaml", ISLAND)
    result = dampfross(*words.split())
    assert (result.status, result.out, os.listdir()) == (2, "", ["m.yaml"])  # noqa: PTH208
    assert advice in result.err
    assert len(result.err.splitlines()) <= 4


def test_a_missing_file_is_named_once(dampfross):
    assert dampfross("info", "gone.yaml").err == "There is no file “gone.yaml”. [not-found]\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_that_fit(dampfross, command):
    result = dampfross(command, "--help")
    assert dampfross("help", command) == result
    examples = result.out.partition("examples:\n")[2].splitlines()
    parsed = [make_parser().parse_args(shlex.split(it)[1:]) for it in examples]
    assert (result.status, {it.command for it in parsed}) == (0, {command})


@pytest.mark.parametrize("word", ["--version", "version"])
def test_version(dampfross, word):
    assert dampfross(word).out.startswith("dampfross 0.")


def test_arguments_as_people_type_them():
    parse = make_parser().parse_args
    assert parse(["region", "--bbox", "-10,36,4,44", "-o", "a"]).bbox.west == -10
    assert parse(["export", "a", "-o", "a.pdf", "--style", "Color"]).style == "colour"


def test_a_region_of_two_words_needs_no_quotation_marks(dampfross):
    words = "region", "New", "Jersey", "--size", 200, "--cities", 9, "-o", "a.yaml", "--json"
    assert dampfross(*words).data["name"] == "New Jersey"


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
    ],
)
def test_without_a_window_the_message_says_what_to_install(how, advice):
    result = start("germany-draft", **how)
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert advice in result.stderr


@pytest.mark.parametrize("words", ["sundland", "export sundland -o a.pdf"])
@pytest.mark.parametrize(
    ("fault", "advice"),
    [(ModuleNotFoundError, "pip install PySide6"), (ImportError, "apt install libegl1")],
)
def test_without_qt_the_message_says_what_to_install(dampfross, monkeypatch, words, fault, advice):
    monkeypatch.setattr("dampfross.editor.cli.qt.import_module", Mock(side_effect=fault))
    result = dampfross(*words.split())
    assert (result.status, advice in result.err) == (1, True)


def test_without_a_console_the_editor_still_speaks_the_users_language(monkeypatch):
    monkeypatch.setenv("DAMPFROSS_LANGUAGE", "de")
    monkeypatch.setattr("sys.stderr", None)
    monkeypatch.setattr("dampfross.editor.cli.main.tune_python", lambda: None)
    monkeypatch.setattr("dampfross.editor.shell.app.run", lambda files: tr("Country"))
    assert windowed() == "Land"
