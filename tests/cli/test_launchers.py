import importlib.util
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

LAUNCHERS = Path(__file__).parents[2] / "editor" / "launchers"
needs_shell = pytest.mark.skipif(os.name == "nt", reason="needs a shell")


@needs_shell
@pytest.mark.parametrize("launcher", ["dampfross-linux.sh", "dampfross-macos.command"])
def test_a_python_that_does_not_run_is_passed_over(launcher):
    # Shell functions, since the launcher for macOS puts its own folders first on the PATH.
    stubs = "".join(f"python3{it}() {{ return 127; }}; " for it in ("", ".14", ".13", ".12"))
    working = 'python3.11() { [ "$1" = -c ] || { echo "$1"; exit; }; }; '
    script = stubs + working + 'exec() { "$@"; }; . "$0"'
    done = subprocess.run(
        ["bash", "-c", script, LAUNCHERS / launcher],
        env=os.environ | {"DAMPFROSS_TERMINAL": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert Path(done.stdout.strip()).name == "launch.py"


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """The launcher's script, with its environment and its logs in `tmp_path`."""
    spec = importlib.util.spec_from_file_location("launch", LAUNCHERS / "launch.py")
    launch = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(launch)
    launch.ENVIRONMENT = launch.PROGRAMS = tmp_path / "environment"
    launch.STAMP = launch.ENVIRONMENT / "stamp"
    launch.ENVIRONMENT.mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return launch


def program(file, script):
    file.write_text(f"#!/bin/sh\n{script}\n")
    file.chmod(0o755)


def under_python(launch, minor):
    """One that notes down how it is asked for an environment."""
    python = launch.ENVIRONMENT.with_name("python")
    program(python, f'echo "$@" > "{python}.words"')
    launch.sys = SimpleNamespace(**vars(sys) | {"version_info": (3, minor), "executable": python})
    return python.with_suffix(".words")


def ending(job, folder):
    """Its last words, and the log that they name."""
    with pytest.raises(SystemExit) as end:
        job()
    [log] = folder.glob("dampfross-start-*.log")
    assert str(log) in end.value.code
    return end.value.code, log.read_text("utf-8")


@needs_shell
@pytest.mark.parametrize(
    ("minor", "complaint", "names_python", "names_internet"),
    [
        (14, "ERROR: Failed building wheel for llvmlite", True, False),
        (13, "proj executable not found", True, False),
        (12, "ERROR: Failed building wheel for llvmlite", False, False),
        (14, "WARNING: Retrying (Retry(total=4)) after connection broken", False, True),
    ],
)
def test_a_failed_setup_names_its_cause(
    launch, tmp_path, minor, complaint, names_python, names_internet
):
    under_python(launch, minor)
    program(launch.PROGRAMS / "python", f'echo "$@" "{complaint}" >&2; exit 1')
    said, log = ending(launch.set_up, tmp_path)
    assert ("Install Python 3.12" in said, "internet" in said) == (names_python, names_internet)
    assert "pip install --prefer-binary" in log
    assert complaint in log
    assert not launch.is_set_up()


@needs_shell
@pytest.mark.parametrize("status", [0, 1])
def test_reading_text_is_installed_where_it_can_be_had(launch, tmp_path, capsys, status):
    under_python(launch, 12)
    script = f'echo "$@" >> "{tmp_path}/asked"; case "$*" in *"[text]"*) exit {status};; esac'
    program(launch.PROGRAMS / "python", script)
    launch.set_up()
    assert "[text]" in (tmp_path / "asked").read_text()
    assert ("All the rest works" in capsys.readouterr().out) == bool(status)
    assert launch.is_set_up()


@needs_shell
@pytest.mark.parametrize(("version", "is_emptied"), [("3.14.0", True), ("3.12.1", False)])
def test_only_another_pythons_environment_is_emptied(launch, version, is_emptied):
    words = under_python(launch, 12)
    program(launch.PROGRAMS / "python", "exit 0")
    (launch.ENVIRONMENT / "pyvenv.cfg").write_text(f"home = /usr/bin\nversion = {version}\n")
    launch.set_up()
    assert ("--clear" in words.read_text()) == is_emptied
    assert launch.is_set_up()


@needs_shell
@pytest.mark.parametrize(
    ("python", "reason"),
    [("echo DLL load failed >&2; exit 1", "DLL load failed"), ("exit 0", "dampfross-studio")],
)
def test_a_failed_start_leaves_a_message_and_a_log(launch, tmp_path, capsys, python, reason):
    program(launch.PROGRAMS / "python", python)
    said, log = ending(launch.start_and_leave, tmp_path)
    assert "could not start" in said
    assert reason in log
    assert reason in capsys.readouterr().err


@needs_shell
def test_a_sound_environment_passes_the_trial_and_the_editor_starts(launch, monkeypatch):
    started = launch.PROGRAMS / "started"
    os.mkfifo(started)
    program(launch.PROGRAMS / "python", f'exec "{sys.executable}" "$@"')
    program(launch.PROGRAMS / "dampfross-studio", f'echo "$@" > "{started}"')
    monkeypatch.setattr("sys.argv", ["launch.py", "island.yaml"])
    launch.start_and_leave()
    assert started.read_text() == "island.yaml\n"


WITHOUT_CONSOLE = """
import ctypes, sys
from types import SimpleNamespace
from dampfross.editor.cli.main import windowed

show = lambda parent, text, title, icon: print(text, flush=True)
ctypes.windll = SimpleNamespace(user32=SimpleNamespace(MessageBoxW=show))
sys.modules.update(dict.fromkeys(sys.argv[1:]))
sys.stderr = None
sys.exit(windowed())
"""


@pytest.mark.parametrize(
    ("broken", "reason"),
    [(["numpy"], "numpy"), (["PySide6.QtWidgets"], "QtWidgets"), ([], "platform plugin")],
)
def test_without_a_console_a_failed_start_gets_a_message_box_and_a_log(tmp_path, broken, reason):
    done = subprocess.run(
        [sys.executable, "-c", WITHOUT_CONSOLE, *broken],
        env=os.environ | {"QT_QPA_PLATFORM": "missing", "TMPDIR": str(tmp_path)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    [log] = tmp_path.glob("dampfross-start-*.log")
    assert done.returncode == 1
    assert all(it in done.stdout for it in ("cannot run", reason, str(log)))
    assert reason in log.read_text("utf-8")
