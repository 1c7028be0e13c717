"""Makes the pictures of the manual anew: `python -m docs.tools.screenshots`. It needs no screen."""

import json
import os
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from dampfross.editor.base.worker import Workers
from dampfross.editor.drawing.board import render_image
from dampfross.editor.features.play import feature as playing
from dampfross.editor.features.printing import printers
from dampfross.editor.shell.app import apply_theme
from dampfross.editor.shell.window import MainWindow
from dampfross.engine.bots import play_game
from dampfross.engine.files import load_board, load_map
from dampfross.engine.game import Game
from dampfross.engine.lab import Experiment
from tests.editing.support import close_panel, wait_until
from tests.first_map import make_first_map
from tests.tracing.photos import photograph
from tests.tracing.prints import plain_board, sketched

PICTURES = Path(__file__).parents[1] / "pictures"
_SETTLE_MS = 2000
_SCREEN = {"screens": [{"width": 1366, "height": 860}]}
"""Offscreen Qt's own is so small that it would squeeze the dialogs."""


def in_a_race() -> Game:
    """A game in which three trains are past the middle of a run."""
    board = load_board("germany")
    for seed in range(100):
        whole = play_game(board, ["planner"] * 4, seed)
        game = whole.rewound(0)
        for move in whole.moves:
            game.play(move)
            trains = game.state.entries
            if len(trains) > 2 and all(it.points < it.length < 2 * it.points for it in trains):
                return game
    raise LookupError("no game has such a race")


def shoot(window: QWidget, name: str) -> None:
    QTest.qWait(_SETTLE_MS)
    window.grab().save(str(PICTURES / f"{name}.png"))


def shoot_first_map(window: MainWindow, folder: Path) -> None:
    """Also tells how long the program took, less the pauses for the pictures."""
    printers.printer_names = list
    wait_until(lambda: not any(it.picture.isNull() for it in window.welcome.maps.values()))
    began, pauses = time.monotonic(), []

    def look(widget: QWidget, name: str) -> None:
        paused = time.monotonic()
        print(f"{name}: {paused - began - sum(pauses):.1f} s")
        shoot(widget, name)
        pauses.append(time.monotonic() - paused)

    make_first_map(window, folder, Experiment.games, look)
    print(f"in all: {time.monotonic() - began - sum(pauses):.1f} s")
    for page in window.tabs.pages():
        window.tabs.remove(page)


def shoot_tracing(window: MainWindow, folder: Path) -> None:
    printed = sketched(plain_board(load_map("france")), np.random.default_rng(1))
    (file := folder / "France.jpg").write_bytes(photograph(printed, 1, True, (38, 60)).jpeg)
    window.opener.open(file)
    shoot(window, "tracing")
    close_panel(window.open_panel("TracingPanel"))
    window.tabs.remove(window.tabs.pages()[0])


def paint_boards() -> None:
    for name in "germany", "france", "usa-east", "usa-west", "scotland":
        render_image(load_map(name), 1100).save(str(PICTURES / f"{name}.jpg"), quality=85)


def main(home: Path) -> None:
    os.environ.update(DAMPFROSS_HOME=str(home), XDG_CONFIG_HOME=str(home))
    (home / "screen.json").write_text(json.dumps(_SCREEN))
    application = QApplication(["", "-platform", f"offscreen:configfile={home / 'screen.json'}"])
    workers = Workers()
    apply_theme(application)
    paint_boards()
    window = MainWindow(workers)
    window.resize(1280, 800)
    window.show()
    shoot_first_map(window, home)
    shoot_tracing(window, home)
    window.opener.open("germany")
    window.commands["brush"].trigger()
    shoot(window, "editor")
    playing.open_game(window, in_a_race().record())
    shoot(window, "race")
    window.close()
    workers.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
