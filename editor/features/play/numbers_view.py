"""The grid on which drawn key numbers are crossed off when runs are counted."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from dampfross.editor.base.plain_text import as_tooltip
from dampfross.engine.game import Game
from dampfross.engine.game.draw import number_allowance
from dampfross.engine.map import KEY_NUMBERS
from dampfross.engine.messages import tr

_MOST_DOTS = 3


class NumbersView(QTableWidget):
    def __init__(self) -> None:
        super().__init__(6, 6)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for header in self.horizontalHeader(), self.verticalHeader():
            header.setMinimumSectionSize(14)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.hide()
        self.cells = {number: QTableWidgetItem() for number in KEY_NUMBERS}
        for number, cell in self.cells.items():
            cell.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            self.setItem(number // 10 - 1, number % 10 - 1, cell)

    def show_game(self, game: Game) -> None:
        allowed, board = number_allowance(game.state) or 0, game.board
        for number, cell in self.cells.items():
            at, used = board.number_hexes.get(number), game.state.used_numbers[number]
            left = 0 if at is None else allowed - used
            tally = "●" * used + "○" * left if allowed <= _MOST_DOTS else f"{used}/{allowed}"
            cell.setText("" if at is None else f"{number} {tally}")
            font = cell.font()
            font.setStrikeOut(not left)
            cell.setFont(font)
            role = QPalette.ColorRole.Base if left else QPalette.ColorRole.Mid
            cell.setBackground(self.palette().brush(role))
            if at is not None:
                city = board.places_name(at)
                words = tr("{city}: drawn {n} of {most} times", city=city, n=used, most=allowed)
                cell.setToolTip(as_tooltip(words))
