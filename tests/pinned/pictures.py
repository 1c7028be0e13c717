"""The look of the four boards. `python -m tests.pinned.pictures` pins a look that is meant."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from dampfross.editor.drawing.board import Style
from dampfross.editor.features.play.position_view import track_painter
from dampfross.engine.bots import play_game
from dampfross.engine.files import load_board
from tests.drawing.support import Picture
from tests.pinned.games import BOARDS


def picture_of(name):
    """After a game, and halved, so that another Qt's smoothing of edges makes no difference."""
    game = play_game(load_board(name), ["greedy"] * 4, seed=1)
    image = Picture(game.board.map, 24, Style(), track_painter(game)).image
    image = image.scaledToWidth(image.width() // 2, Qt.TransformationMode.SmoothTransformation)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def pin_of(name):
    return str(Path(__file__).with_name(f"{name}.png"))


if __name__ == "__main__":
    application = QGuiApplication(["pictures", "-platform", "offscreen"])
    for board in BOARDS:
        picture_of(board).save(pin_of(board))
