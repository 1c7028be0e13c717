"""Real processes, really killed."""

import os
import signal
import subprocess
import sys
import time

import pytest

from dampfross.engine.files.disk import write_text
from tests.editing.support import press, wait_until
from tests.safety.support import (
    PAINTED,
    TEXT,
    editor_process,
    kept,
    nothing_to_recover,
    recover,
)

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")

PROMISE = "Your unsaved work will be offered when you start the editor again."
AN_EVENING = """
begin()
click(window.page, "A2")
click(new_map(window, "No", 2, 3), "B3")
game = window.opener.open("first-game")
wait_until(lambda: game.table.open_step)
press(game, "Return")
click_button(game, "Make a scenario")
fill_in(window.page.name, "Mine")
"""
RECOVERING = """
with answering(button("Recover")):
    begin()
"""


def test_an_untitled_map_and_all_other_work_survive_two_crashes(window, home, path):
    with editor_process(AN_EVENING, path):
        wait_until(lambda: len(kept(home)) == 4 and "name: Mine" in "".join(kept(home)))
        for lock in home.glob("recovery/*.lock"):
            os.utime(lock, (0, 0))  # However long an editor has been running, its work is its own.
        assert nothing_to_recover(window)
    with editor_process(RECOVERING):
        assert nothing_to_recover(window)
    recover(window)

    pages = {page.title(): page for page in window.tabs.pages()}
    assert sorted(pages) == ["Inselland", "No", "Scenario: Mine", "Your first game"]
    assert all(page.is_modified() for page in pages.values())
    assert (pages["No"].document.map.terrain, pages["No"].file()) == (("...", "..^"), None)
    assert str(pages["Your first game"].record().moves[0]).startswith("roll")
    assert path.read_text() == TEXT
    window.tabs.setCurrentWidget(pages["Inselland"])
    press(window, "Ctrl+S")
    assert path.read_text() == PAINTED
    wait_until(lambda: len(kept(home)) == 3)


def test_an_interrupt_ends_the_editor_quietly_and_keeps_the_work(home, path):
    # Without the autosaver's timer, and with a dialog open, while the worker is still starting.
    script = """
begin()
window.recovery.autosaver._timer.stop()
click(window.page, "A2")
QTimer.singleShot(0, window.commands["new"].trigger)
"""
    with editor_process(script, path) as process:
        os.killpg(process.pid, signal.SIGINT)
        lines = process.communicate(timeout=60)[1].splitlines()
    assert [line for line in lines if "This plugin" not in line] == [PROMISE]
    assert (process.returncode, kept(home)) == (128 + signal.SIGINT, [PAINTED])


def test_the_program_reports_a_fault_and_goes_on_until_it_is_told_to_end(home, path):
    script = """
begin()
click(window.page, "A2")
window.recovery.autosaver._timer.stop()
window.page.canvas.add_overlay(lambda painter: 1 / 0)
"""
    with editor_process(script, path) as process:
        wait_until(lambda: kept(home) == [PAINTED])
        process.terminate()
        said = process.communicate(timeout=60)[1]
    assert (said.count("ZeroDivisionError"), PROMISE in said) == (1, True)
    assert (process.returncode, kept(home)) == (128 + signal.SIGTERM, [PAINTED])


DYING = """
import resource, signal, sys
from dampfross.engine.files import load_map, save_map

map = load_map("sundland")
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
save_map(map, sys.argv[1])
"""


def test_a_crash_during_a_save_leaves_the_file_whole_and_a_later_save_tidies_up(path):
    """The system kills the process as it writes its 1,001st byte."""
    result = subprocess.run([sys.executable, "-B", "-c", DYING, path], timeout=60)
    assert result.returncode == -signal.SIGXFSZ
    [leftover] = path.parent.glob(".dampfross-*")
    assert (leftover.stat().st_size, path.read_text()) == (1000, TEXT)

    users_own = path.with_name(".dampfross-notes.tmp")
    users_own.touch()
    write_text(path, TEXT)
    assert leftover.exists()  # So young a one may be of a save under way.
    for file in (leftover, users_own):
        os.utime(file, (time.time() - 120,) * 2)
    write_text(path, TEXT)
    assert list(path.parent.glob(".dampfross-*")) == [users_own]
