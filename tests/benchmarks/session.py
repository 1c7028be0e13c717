"""The real program in a process of its own, at 1920 by 1080, measuring itself.

`python -m tests.benchmarks.session TASK [FILE]` prints one line of JSON.
"""

import json
import multiprocessing
import os
import random
import sys
import time
from pathlib import Path

from dampfross.editor.cli.tuning import tune_python


def clocks():
    return time.time(), time.process_time()


def show_frame(window):
    from PySide6.QtWidgets import QApplication

    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()


def start(window, begin, files):
    begin(window, files)
    show_frame(window)
    now, busy = clocks()
    return {"seconds": now - float(os.environ["LAUNCHED_AT"]), "busy": busy}


def opening(window, begin, files):
    """The first file of a session, a second after the welcome page has come."""
    begin(window, [])
    show_frame(window)
    _wait(lambda: not any(card.picture.isNull() for card in window.welcome.maps.values()))
    end = time.monotonic() + 1
    _wait(lambda: time.monotonic() > end)
    before = clocks()
    window.opener.open(files[0])
    show_frame(window)
    seconds, busy = (now - then for now, then in zip(clocks(), before, strict=True))
    return {"seconds": seconds, "busy": busy}


def editing(window, begin, files):
    """Strokes of terrain, rivers and borders all over the map, with checks and recovery on."""
    from tests.editing.support import drag, press

    begin(window, files)
    page, lot = window.page, random.Random(1)
    while page.undo_stack.count() < 1000:
        press(page, *lot.choice([*["B1", "B2"] * 7, "B3", "B4", "B4", "V", "X", "O"]))
        x, y = lot.uniform(10, 190), lot.uniform(10, 125)
        drag(page, (x, y), (x + lot.uniform(-4, 4), y + lot.uniform(-4, 4)))
    _wait(lambda: page.document.is_reviewed)
    workers = [_peak_megabytes(it.pid) for it in multiprocessing.active_children()]
    return {"editor": _peak_megabytes("self"), "workers": sum(workers)}


def _wait(condition):
    from PySide6.QtWidgets import QApplication

    while not condition():
        QApplication.processEvents()
        time.sleep(0.01)


def _peak_megabytes(process):
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def measure(task, files):
    tune_python()  # As `main` does before it imports anything.
    from dampfross.editor.cli.main import main
    from dampfross.editor.shell.window import MainWindow

    def begin_with(window, files, begin=MainWindow.begin_with):
        try:
            window.resize(1920, 1080)
            print(json.dumps(task(window, begin, files)))
        finally:
            window.leave()
            window.close()

    MainWindow.begin_with = begin_with
    return main(files)


if __name__ == "__main__":
    tasks = {task.__name__: task for task in (start, opening, editing)}
    sys.exit(measure(tasks[sys.argv[1]], sys.argv[2:]))
