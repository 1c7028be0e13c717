"""A usual board exports in 2 s or less. Run with `-s` to see the times."""

import os
import subprocess
import sys
import time

import pytest

from dampfross.editor.features.printing.options import Ink
from dampfross.engine.files import load_map
from tests.benchmarks.large_map import large_map
from tests.printing.support import exported, pages_of, says

BOARDS = ["germany", "france", "usa-east", "usa-west"]
TARGET = 2


def seconds(map, path, **options):
    """Processor time, so that other programs count for less."""
    began = time.process_time()
    exported(map, path, **options)
    taken = time.process_time() - began
    print(f"\n{map.name} to {path.suffix}: {taken:.2f} s, {path.stat().st_size / 1e6:.1f} MB")
    return taken


@pytest.mark.parametrize("ending", ["pdf", "svg", "png", "html"])
@pytest.mark.parametrize("name", BOARDS)
def test_a_usual_board(qapp, tmp_path, name, ending):
    assert seconds(load_map(name), tmp_path / f"board.{ending}") <= TARGET


def test_black_and_white(qapp, tmp_path):
    assert seconds(load_map("germany"), tmp_path / "a.pdf", ink=Ink.BLACK_AND_WHITE) <= TARGET


def test_the_whole_command(tmp_path):
    """With Python's start and all imports."""
    code = "from dampfross.editor.cli.main import main; raise SystemExit(main())"
    words = [sys.executable, "-c", code, "export", "germany", "-o", tmp_path / "a.pdf"]
    times = []
    for _ in range(3):
        before = os.times()
        subprocess.run(words, check=True, capture_output=True)
        times.append(sum(os.times()[2:4]) - sum(before[2:4]))
    print(f"\nThe command: {min(times):.2f} s")
    assert min(times) <= TARGET


def test_a_large_map_is_all_there(qapp, tmp_path):
    seconds(large_map(), tmp_path / "a.pdf", trim=False)
    pages = pages_of(tmp_path / "a.pdf")
    # 3035 by 2110 mm take 16 by 8 upright sheets.
    assert says(pages[-2:-1], "Sheet H16")
    assert sum(says([it], "if printed at 100% Sheet") for it in pages) == 16 * 8
