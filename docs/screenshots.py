"""Makes the pictures of the manual anew: `python docs/screenshots.py`. It needs no screen."""

import os
import tempfile
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from dampfross.editor import playing
from dampfross.editor.app import dress
from dampfross.editor.regions.dialog import RegionDialog
from dampfross.editor.regions.wishes import Wish
from dampfross.editor.window import MainWindow
from dampfross.editor.worker import Workers
from dampfross.engine.bots import play_game
from dampfross.engine.files import load_board
from dampfross.engine.game import Game

PICTURES = Path(__file__).with_name("pictures")


def in_a_race() -> Game:
    """A game in which three trains are half way through a long run."""
    whole = play_game(load_board("germany-draft"), ["planner"] * 4, seed=1)
    game = whole.rewound(0)
    for move in whole.moves:
        game.play(move)
        trains = game.state.entries
        if len(trains) > 2 and all(20 < it.length < 2 * it.points for it in trains):
            break
    return game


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


def main() -> None:
    application, workers = QApplication([]), Workers()
    dress(application)
    window = MainWindow(workers)
    window.resize(1280, 860)
    window.show()
    shoot_region(window)
    window.opener.open("germany-draft")
    shoot(window, "editor")
    playing.open_game(window, in_a_race().record())
    shoot(window, "race")
    window.close()
    workers.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["DAMPFROSS_HOME"]:
        main()
