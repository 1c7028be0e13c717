import pytest
from PySide6.QtGui import QImage

from tests.drawing.support import differing
from tests.pinned.games import BOARDS
from tests.pinned.pictures import picture_of, pin_of


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_with_track_looks_as_pinned(qapp, board):
    assert differing(picture_of(board), QImage(pin_of(board)), within=48) < 5
