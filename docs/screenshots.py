"""Makes the pictures of the manual anew: `python docs/screenshots.py`. It needs no screen."""

import os
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from dampfross.editor import playing
from dampfross.editor.app import dress
from dampfross.editor.drawing.board import render_image
from dampfross.editor.lab.page import LabPage
from dampfross.editor.regions.dialog import RegionDialog
from dampfross.editor.regions.wishes import Wish
from dampfross.editor.window import MainWindow
from dampfross.editor.worker import Workers
from dampfross.engine.bots import play_game
from dampfross.engine.files import load_board, load_map
from dampfross.engine.game import Game

PICTURES = Path(__file__).with_name("pictures")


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
    QTest.qWait(2000)
    window.grab().save(str(PICTURES / f"{name}.png"))


def shoot_region(window: MainWindow) -> None:
    dialog = RegionDialog(window, window.workers, window.settings)
    dialog.resize(1100, 760)
    dialog.show()
    QTest.keyClicks(dialog.place, "Italy")
    dialog.wishes.mark("Assisi", Wish.PINNED)
    dialog.wishes.mark("Bolzano", Wish.EXCLUDED)
    while dialog.busy:
        QTest.qWait(50)
    shoot(dialog, "region")
    dialog.reject()


def shoot_lab(window: MainWindow) -> None:
    window.commands["lab"].trigger()
    lab = window.page
    assert isinstance(lab, LabPage)
    lab.form.seed.setValue(1)
    lab.start_or_stop()
    while lab.runner.running:
        QTest.qWait(50)
    shoot(window, "lab")


def paint_boards() -> None:
    for name in "germany", "france", "usa-east", "usa-west":
        render_image(load_map(name), 1100).save(str(PICTURES / f"{name}.jpg"), quality=85)


def main() -> None:
    application, workers = QApplication([]), Workers()
    dress(application)
    paint_boards()
    window = MainWindow(workers)
    window.resize(1280, 860)
    window.show()
    shoot_region(window)
    window.opener.open("germany")
    shoot(window, "editor")
    shoot_lab(window)
    playing.open_game(window, in_a_race().record())
    shoot(window, "race")
    window.close()
    workers.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["DAMPFROSS_HOME"]:
        main()
