"""A map on the disk, and editors in processes of their own."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtTest import QTest

from dampfross.editor.shell.recovery import autosave, watcher
from tests.editing.support import answering, button, choose_in_menu, wait_until

TEXT = """\
format: dampfross-map/1
name: Inselland  # for the club evening
terrain: |
  . . . .
   . . . .
"""
PAINTED = TEXT.replace("|\n  . . . .", "|\n  . ^ . .")
THEIRS = TEXT.replace("   . . . .", "   ~ ~ ~ ~")

_EDITOR = """
import sys
from dampfross.editor.shell import app
from dampfross.editor.cli.main import main
from dampfross.editor.shell.recovery import autosave
from tests.editing.support import *

autosave.TICK_MS = 20

def begin_with(window, files, begin=app.MainWindow.begin_with, script=sys.argv[1]):
    exec(script, globals() | {"window": window, "begin": lambda: begin(window, files)})
    print("ready", flush=True)

app.MainWindow.begin_with = begin_with
sys.exit(main(sys.argv[2:]))
"""


@contextmanager
def editor_process(script, *files):
    """The real program, in which `script` calls `begin()` and then acts as the user."""
    process = subprocess.Popen(
        [sys.executable, "-c", _EDITOR, script, *map(str, files)],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
    )
    try:
        os.set_blocking(process.stdout.fileno(), False)
        wait_until(lambda: process.stdout.readline(), seconds=60)
        yield process
    finally:
        process.kill()
        print(process.communicate()[1], file=sys.stderr)


def kept(home):
    """The texts of the recovery files."""
    texts = []
    for file in (home / "recovery").glob("*.yaml"):
        try:
            texts.append(file.read_text())
        except FileNotFoundError:
            continue
    return sorted(texts)


def let_it_look():
    """Wait for longer than the autosaver and the watcher need to notice anything."""
    QTest.qWait(8 * max(autosave.TICK_MS, watcher.TICK_MS))


def recover(window, *answers):
    with answering(*answers or [button("Recover")]):
        choose_in_menu(window, "File", "Recover unsaved work…")


def nothing_to_recover(window):
    said = []
    recover(window, button("OK", said))
    return said[0].startswith("There is no work to recover.")
