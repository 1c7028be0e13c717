"""Starting, opening and memory, each in fresh processes. `-s` shows the figures."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import pytest

from dampfross.engine.files import save_map
from tests.benchmarks.large_map import large_map


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs with compiled bytecode, as an installed program does."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(tmp_path_factory.mktemp("bytecode"))}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def run(*words, rounds=5):
        command = [sys.executable, "-m", "tests.benchmarks.session", *map(str, words)]
        results = []
        for _ in range(rounds):
            environment["DAMPFROSS_HOME"] = str(tmp_path_factory.mktemp("home"))
            environment["LAUNCHED_AT"] = str(time.time())
            root = Path(__file__).parents[2]
            output = subprocess.check_output(command, cwd=root, env=environment, timeout=900)
            results.append(json.loads(output))
        return {key: median(it[key] for it in results) for key in results[0]}

    run("start", "germany-draft", rounds=1)
    return run


@pytest.fixture(scope="module")
def large_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("maps") / "large.yaml"
    save_map(large_map(), path)
    return path


def shown(figures):
    print({key: round(it, 2) for key, it in figures.items()})
    return figures


@pytest.mark.parametrize("files", [[], ["germany-draft"]], ids=["welcome", "germany"])
def test_first_window(run, files):
    """From launching Python to the first whole frame. `busy` is the processor's time."""
    assert shown(run("start", *files))["seconds"] <= 1


def test_opening_the_large_map(run, large_file):
    assert shown(run("opening", large_file))["seconds"] <= 0.5


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_memory_after_1000_edits(run, large_file):
    """The most that the editor and its worker each ever held, added up."""
    assert sum(shown(run("editing", large_file, rounds=1)).values()) < 400
